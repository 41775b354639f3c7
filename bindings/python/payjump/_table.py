"""One table in a field that stands still."""

from dataclasses import dataclass
from functools import partial
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array, ladder, number, numbers, rounded_numbers, whole
from ._native import InvalidInput


def _knockouts(
    others: Array,
    bounties: ArrayLike | None,
    others_bounty: float | None,
    progressive: float | None,
) -> _native.Bounties | None:
    if bounties is None:
        if others_bounty is not None or progressive is not None:
            raise InvalidInput("others_bounty and progressive need bounties, one for each seat")
        return None
    if progressive is None:
        raise InvalidInput("bounties need progressive: 0 for a plain knockout, or most often 0.5")
    if others_bounty is None and len(others):
        raise InvalidInput("bounties need others_bounty, the mean bounty on the others")
    return _native.Bounties(
        numbers(bounties, "bounties"),
        number(others_bounty or 0, "others_bounty"),
        number(progressive, "progressive"),
    )


def _without_rounding(outcomes: Array, seats: Array, rounding: float) -> Array:
    """Makes each outcome that is out by no more than rounding hold exactly the seats' chips."""
    rows = outcomes.reshape(-1, len(seats)).copy()
    with np.errstate(invalid="ignore"):
        off = np.abs(rows.sum(axis=1) - seats.sum())
    rounded = (off > 0) & (off <= rounding * seats.sum())

    # A seat that sat the hand out must not seem to gain, or it could be paid a bounty.
    moved = np.abs(rows[rounded] - seats) > rounding * seats
    mended = np.where(moved, rows[rounded], seats)
    missing = seats.sum() - mended.sum(axis=1)
    can_take = moved & (np.abs(missing)[:, None] <= len(seats) * rounding * mended)
    taker = np.where(
        can_take.any(axis=1), (mended * can_take).argmax(axis=1), mended.argmax(axis=1)
    )
    mended[np.arange(len(mended)), taker] += missing
    rows[rounded] = mended
    return rows.reshape(outcomes.shape)


@dataclass(frozen=True, eq=False)
class Showdown:
    """The result of `Table.showdown`: each seat's stack and equity after the hand."""

    stacks: Array
    equities: Array


class EquityCurve:
    """The result of `Table.map`. Call it with the first seat's stacks."""

    def __init__(self, curve: _native.EquityCurve) -> None:
        self._curve = curve

    @property
    def chips(self) -> float:
        """What the two share."""
        return self._curve.chips()

    def __call__(self, stacks: ArrayLike) -> Array:
        """Both equities for a stack from 0 to `chips`, or a row of them for each of a list."""
        is_one = np.ndim(stacks) == 0
        array, rounding = rounded_numbers(np.reshape(stacks, 1) if is_one else stacks, "stacks")
        if rounding:  # all in, but for float32
            array = np.where(np.abs(array - self.chips) <= rounding * self.chips, self.chips, array)
        equities = np.empty((len(array), 2))
        self._curve.evaluate(array, equities)
        return equities.reshape(2) if is_one else equities


class Table:
    """Prices the outcomes of a hand at a cost that does not depend on the field.

    Threads may share a table, and it can be pickled for other processes. Amounts in float32 are
    forgiven their rounding.

    Args:
        seats: The 2 to 10 stacks before the hand, chips already bet included.
        others: The stacks at every other table; may be empty.
        payouts: The prizes from first place down.
        tolerance: The error promised, from 1e-12 to 1e-3.
        bounties: The whole bounty on each seat. Equity is then prizes and bounties together.
        others_bounty: The mean bounty on the others; needed with `bounties` if there are any.
        progressive: The share of a knockout that stays in play; needed with `bounties`. It is 0 for
            a plain knockout and 0.5 for most progressive ones.
    """

    def __init__(
        self,
        seats: ArrayLike,
        others: ArrayLike,
        payouts: ArrayLike,
        tolerance: float = 1e-11,
        *,
        bounties: ArrayLike | None = None,
        others_bounty: float | None = None,
        progressive: float | None = None,
    ) -> None:
        stacks, self._rounding = rounded_numbers(seats, "seats")
        self._seats = stacks.copy()
        self._others = numbers(others, "others").copy()
        self._payouts = numbers(payouts, "payouts").copy()
        self._tolerance = number(tolerance, "tolerance")
        self._knockout: dict[str, Any] = {
            "bounties": None if bounties is None else numbers(bounties, "bounties").copy(),
            "others_bounty": others_bounty,
            "progressive": progressive,
        }
        knockouts = _knockouts(self._others, **self._knockout)
        self._table = _native.Table(
            self._seats, self._others, ladder(self._payouts), self._tolerance, knockouts
        )

    def __reduce__(self) -> tuple["partial[Table]", tuple[ArrayLike, Array, Array, float]]:
        seats = self._seats.astype(np.float32) if self._rounding else self._seats
        return partial(Table, **self._knockout), (
            seats,
            self._others,
            self._payouts,
            self._tolerance,
        )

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
        """Each seat's equity, in the shape of `outcomes`.

        `outcomes` is the seats' stacks after the hand, or a 2-D batch with one outcome a row. One
        that makes or loses chips is refused. Seats that bust finish in the order of their stacks
        before the hand. A knockout goes to the one seat that gained, if it covered the busted one;
        any other needs `showdown`.
        """
        array = self._outcomes(outcomes)
        equities = np.empty(array.shape)
        self._table.evaluate(array, equities)
        return equities

    def showdown(
        self, bets: ArrayLike, ranks: ArrayLike, *, dead: ArrayLike | None = None
    ) -> Showdown:
        """Settles one hand, or one a row: side pots, splits, uncalled bets and knockouts.

        An argument of one row serves every hand.

        Args:
            bets: All that each seat put in, blinds and antes included.
            ranks: 1 for the best hand, more for a worse one, the same for a tie, and 0 for a fold.
            dead: The part of each bet that nobody had to match, as a big blind ante is.
        """
        amounts, rounding = self._rows(bets, "bets", "a hand has {} bets")
        given = [amounts, self._rows(ranks, "ranks", "a hand has {} ranks")[0]]
        if dead is not None:
            given.append(self._rows(dead, "dead", "a hand has {} dead amounts")[0])
        try:
            amounts, order, *unmatched = map(np.ascontiguousarray, np.broadcast_arrays(*given))
        except ValueError:
            raise InvalidInput("bets, ranks and dead must have the same number of hands") from None
        with np.errstate(invalid="ignore"):
            whole_ranks = order.astype(np.intc)
        if (whole_ranks != order).any():
            raise InvalidInput("ranks must be 0 for a fold, or whole numbers from 1 to 2**31 - 1")
        result = Showdown(np.empty(amounts.shape), np.empty(amounts.shape))
        self._table.showdown(
            amounts,
            whole_ranks,
            unmatched[0] if unmatched else np.empty(0),
            rounding,
            result.stacks,
            result.equities,
        )
        return result

    def map(self, first: int, second: int, outcome: ArrayLike | None = None) -> EquityCurve:
        """Prepares two seats' equities over every way to share their chips, within the tolerance.

        Either wins the other's bounty by taking them all. `outcome` is any one of those ways, and
        says where the other seats stand; by default it is the stacks before the hand.
        """
        stacks = self._seats if outcome is None else self._outcomes(outcome)
        return EquityCurve(self._table.map(whole(first, "first"), whole(second, "second"), stacks))

    def chip_values(self) -> Array:
        """`[i, j]` is what seat i's equity gains for each chip added to seat j's from outside."""
        return self._table.chip_values().reshape(len(self._seats), -1)

    def _outcomes(self, outcomes: ArrayLike) -> Array:
        array, rounding = self._rows(outcomes, "outcomes", "an outcome has {} stacks")
        return _without_rounding(array, self._seats, rounding) if rounding else array

    def _rows(self, values: ArrayLike, name: str, count: str) -> tuple[Array, float]:
        array, rounding = rounded_numbers(values, name, rows=True)
        if array.shape[-1] != len(self._seats):
            raise InvalidInput(
                f"{count.format(array.shape[-1])}, but there are {len(self._seats)} seats"
            )
        return array, rounding or self._rounding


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

    The arguments are those of `Table`.
    """
    rest = numbers(others, "others")
    knockouts = _knockouts(rest, bounties, others_bounty, progressive)
    matrices = _native.bubble_factors(
        numbers(seats, "seats"), rest, ladder(payouts), number(tolerance, "tolerance"), knockouts
    )
    return BubbleFactors(*(matrix.reshape(isqrt(len(matrix)), -1) for matrix in matrices))
