"""The settings of a future game."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from . import _native
from ._arguments import number, optional_number, whole
from ._native import InvalidInput


@dataclass(frozen=True)
class Future:
    """Hands that are played all in or fold before ICM takes over, for a `Spot`'s `future`.

    They are for a final table: a spot in which others still have chips is refused.

    A plain number of hands will do in its place. The spot's stacks are the table, in seating order.

    Attributes:
        next_blinds: The small and the big of a coming level, and perhaps its ante and its big blind
            ante, which are otherwise 0.
        next_level_in: The hands until then, the spot's own included.
        pruning: How freely like tables are played as one; 0 for never.
        time_limit: In seconds. A run that it stops warns of the depth that it finished.
    """

    hands: int
    _: KW_ONLY
    next_blinds: Sequence[float] | None = None
    next_level_in: int = 1
    pruning: float | None = None
    time_limit: float | None = None


def future_options(future: Future | int, threads: int = 0) -> _native.FutureOptions:
    if not isinstance(future, Future):
        future = Future(future)
    posts = None
    if future.next_blinds is not None:
        posts = [number(post, "a blind or an ante") for post in future.next_blinds]
        if len(posts) not in (2, 3, 4):
            raise InvalidInput("next_blinds must be the small and the big, and perhaps the antes")
        posts += [0] * (4 - len(posts))
    return _native.FutureOptions(
        whole(future.hands, "future"),
        posts,
        whole(future.next_level_in, "next_level_in"),
        optional_number(future.pruning, "pruning"),
        optional_number(future.time_limit, "time_limit"),
        whole(threads, "threads", bits=32),
    )
