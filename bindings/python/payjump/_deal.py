"""Deals: the prizes left, split to the cent."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array, field, ladder, number, options, word


@dataclass(frozen=True, eq=False)
class Deal:
    """The result of `deal`.

    Attributes:
        amounts: What each player takes. One who has busted is no party to the deal, and has 0.
        left_to_play_for: `leave`, and whatever the unit does not divide.
    """

    amounts: Array
    left_to_play_for: float


def deal(
    stacks: ArrayLike,
    payouts: ArrayLike,
    rule: str = "icm",
    *,
    leave: float = 0,
    unit: float = 0.01,
    method: str = "auto",
    tolerance: float | None = None,
    threads: int = 0,
) -> Deal:
    """Splits the prizes left into amounts that add up exactly.

    `method`, `tolerance` and `threads` are those of `equities`, and matter to "icm" alone.

    Args:
        rule: "icm"; "chip", in proportion to chips; "saver", last place's prize for everyone and
            the rest by chips; or "even".
        leave: Money kept to play for. It comes off first prize, which it may not exceed.
        unit: Every amount is a whole multiple of this.
    """
    return Deal(
        *_native.deal(
            field(stacks, None),
            ladder(payouts),
            word(rule, "rule"),
            number(leave, "leave"),
            number(unit, "unit"),
            options(method, tolerance, threads),
        )
    )
