"""One table in a field that stands still."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array, ladder, number, numbers
from ._native import InvalidInput


class Table:
    """Prices the outcomes of a hand at a cost that does not depend on the field.

    Threads may share a table, and it can be pickled for other processes.

    Args:
        seats: The 2 to 10 stacks before the hand, chips already bet included.
        others: The stacks at every other table; may be empty.
        payouts: The prizes from first place down.
        tolerance: The error promised, from 1e-12 to 1e-3.
    """

    def __init__(
        self, seats: ArrayLike, others: ArrayLike, payouts: ArrayLike, tolerance: float = 1e-11
    ) -> None:
        self._seats = numbers(seats, "seats").copy()
        self._others = numbers(others, "others").copy()
        self._payouts = numbers(payouts, "payouts").copy()
        self._tolerance = number(tolerance, "tolerance")
        self._table = _native.Table(
            self._seats, self._others, ladder(self._payouts), self._tolerance
        )

    def __reduce__(self) -> tuple[type["Table"], tuple[Array, Array, Array, float]]:
        return Table, (self._seats, self._others, self._payouts, self._tolerance)

    def __repr__(self) -> str:
        return f"<payjump.Table of {len(self._seats)} seats and {len(self._others)} others>"

    @property
    def seats(self) -> Array:
        """The stacks before the hand."""
        return self._seats.copy()

    @property
    def tolerance(self) -> float:
        """The error promised."""
        return self._tolerance

    def evaluate(self, outcomes: ArrayLike) -> Array:
        """Each seat's prize equity, in the shape of `outcomes`.

        `outcomes` is the seats' stacks after the hand, or a 2-D batch with one outcome a row. One
        that makes or loses chips is refused. Seats that bust finish in the order of their stacks
        before the hand.
        """
        array = numbers(outcomes, "outcomes", rows=True)
        if array.shape[-1] != len(self._seats):
            raise InvalidInput(
                f"an outcome has {array.shape[-1]} stacks, but there are {len(self._seats)} seats"
            )
        equities = np.empty(array.shape)
        self._table.evaluate(array, equities)
        return equities


@dataclass(frozen=True, eq=False)
class BubbleFactors:
    """The result of `bubble_factors`: three matrices, indexed by `[hero, villain]`.

    An entry is NaN on the diagonal, and where the hero has next to nothing to gain, as with a
    satellite seat already locked up.

    Attributes:
        factors: The equity that the hero loses by losing, over what they gain by winning.
        break_even: The chance of winning at which the all-in breaks even.
        risk_premiums: `break_even` less one half.
    """

    factors: Array
    break_even: Array
    risk_premiums: Array


def bubble_factors(
    seats: ArrayLike,
    others: ArrayLike,
    payouts: ArrayLike,
    tolerance: float = 1e-11,
    *,
    bounties: ArrayLike | None = None,
    others_bounty: float | None = None,
    progressive: float | None = None,
) -> BubbleFactors:
    """What an all-in for the smaller stack means to each seat against each other seat.

    The first four arguments are those of `Table`.

    Args:
        bounties: The whole bounty on each seat. Equity is then prizes and bounties together.
        others_bounty: The mean bounty on the others; needed with `bounties` if there are any.
        progressive: The share of a knockout that stays in play; needed with `bounties`. It is 0 for
            a plain knockout and 0.5 for most progressive ones.
    """
    table, rest = numbers(seats, "seats"), numbers(others, "others")
    if bounties is None:
        if others_bounty is not None or progressive is not None:
            raise InvalidInput("others_bounty and progressive need bounties, one for each seat")
        knockouts = None
    elif progressive is None:
        raise InvalidInput("bounties need progressive: 0 for a plain knockout, or most often 0.5")
    elif others_bounty is None and len(rest):
        raise InvalidInput("bounties need others_bounty, the mean bounty on the others")
    else:
        knockouts = _native.Bounties(
            numbers(bounties, "bounties"),
            number(others_bounty or 0, "others_bounty"),
            number(progressive, "progressive"),
        )
    matrices = _native.bubble_factors(
        table, rest, ladder(payouts), number(tolerance, "tolerance"), knockouts
    )
    return BubbleFactors(*(matrix.reshape(len(table), -1) for matrix in matrices))
