"""Whole events, and the scoring of other models."""

from collections.abc import Callable
from typing import cast

from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array
from ._options import Ladder, Staging, Unpack

__all__ = ["payouts", "stages", "validate"]


def payouts(entrants: int, prize_pool: float, **options: Unpack[Ladder]) -> Array:
    """A ladder in round amounts and in tiers that never narrow, which adds up to the pool exactly.

    >>> payouts(9, 900)
    array([430., 290., 180.])

    Args:
        paid: The number of places; by default 15% of the entrants.
        min_cash: The last prize; by default about 1.8 entries' share of the pool.
        first: The first prize; by default it follows from the others.
        unit: Every prize is a multiple of this; by default 1, or 0.01 where prizes are small.
    """
    return _native.payouts(entrants=entrants, prize_pool=prize_pool, **options)


def stages(
    entrants: int, starting_stack: float, payouts: ArrayLike, **options: Unpack[Staging]
) -> list[_native.Stage]:
    """An average stack's worth and risk premium, and a late entry's worth, as the field shrinks.

    `at` lists the numbers of players left, and `spread` is that of `generated_stacks`.
    """
    event = _native.stages(
        entrants=entrants, starting_stack=starting_stack, payouts=payouts, **options
    )
    return cast("list[_native.Stage]", event)


def validate(
    model: Callable[[Array, Array], ArrayLike],
    *,
    suite: bool = False,
    max_players: int | None = None,
) -> list[_native.Score]:
    """Scores `model(stacks, payouts)`, which gives each stack's equity, beside payjump's methods.

    The spots are those of HoldemResources' published tables, or those of the `suite`.
    """
    return _native.validate(model, suite, max_players)
