"""The keywords that calls share. Each is a member of a C++ struct, which has its default."""

import typing
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, TypeAlias, TypedDict

from numpy.typing import ArrayLike

from ._native import PreflopNode, SamplingProgress

if TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    Unpack = getattr(typing, "Unpack", list)  # Python 3.10 has none, and only checkers need it

Seat: TypeAlias = int | str
Decision: TypeAlias = Seat | tuple[Seat, ...]


@dataclass(frozen=True)
class Future:
    """Hands that are played all in or fold before ICM takes over, for a `Spot`'s `future`.

    A plain number of hands will do in its place. They are for a final table: the spot's stacks, in
    seating order, are everyone who has chips.

    Attributes:
        next_blinds: A coming level. With (small, big), the spot's antes rise as the big blind does.
            A third amount is the command's in 300/600/600; four end in the ante and big blind ante.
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

    def _keywords(self) -> dict[str, object]:
        """Those of C++, where no antes in `next_blinds` means that the spot's rise."""
        posts = () if self.next_blinds is None else self.next_blinds
        if len(posts) == 3 or (len(posts) == 4 and not any(posts[2:])):
            return vars(self) | {"next_blinds": posts[:2], "next_ante": posts[2]}
        return vars(self)


Direct = TypedDict("Direct", {"tolerance": float | None, "threads": int}, total=False)
Model = TypedDict("Model", {"tolerance": float, "future": Future | int}, total=False)
Deck = TypedDict("Deck", {"dead": str, "samples": float | None, "seed": int}, total=False)


class Terms(TypedDict, total=False):
    leave: float
    leave_below: Sequence[float]
    unit: float


class Agreement(Terms, total=False):
    agreed: ArrayLike


class Ladder(TypedDict, total=False):
    paid: int | None
    min_cash: float | None
    first: float | None
    unit: float | None


class Staging(TypedDict, total=False):
    at: Sequence[int]
    spread: float
    threads: int


class Running(TypedDict, total=False):
    time_limit: float | None
    seed: int
    threads: int
    observer: Callable[[SamplingProgress], bool | None] | None


class Sampling(Running, total=False):
    estimator: str | None
    samples: float | None
    target_error: float | None


class AnyMethod(Direct, Sampling): ...


class Mapped(Model, total=False):
    pot: float
    step: float | None
    max_error: float | None
    in_chips: bool
    chip_unit: float | None


class Solving(Running, total=False):
    ranges: Mapping[Decision, str] | None
    focus: Decision | None
    for_chips: bool
    future: Future | int
    accuracy: float


class Menu(TypedDict):
    line: Sequence[tuple[Seat, str | float]]
    actions: Sequence[str | float]


class Betting(Running, total=False):
    line: str | None
    ranges: Mapping[str, str] | None
    tree: Sequence[Menu | PreflopNode] | None
    open: Sequence[float]
    sb_open: Sequence[float]
    reraise: Sequence[float]
    limps: str
    callers: int
    all_in_above: float
    for_chips: bool
    accuracy: float


class Knockout(TypedDict, total=False):
    bounties: ArrayLike | None
    others_bounty: float | None
    progressive: float | None


class OfField(Direct, total=False):
    stacks_before: ArrayLike | None


class OfSample(Sampling, total=False):
    stacks_before: ArrayLike | None


class OfDeal(Terms, Direct, total=False):
    method: str
