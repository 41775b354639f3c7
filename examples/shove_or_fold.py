#!/usr/bin/env python3
"""Solves a betting game on the bubble from an equity map, and again for chips.

Two players contest a pot. Each holds one of 20 hands, and the better hand is the favourite. The
first shoves or gives the pot up, and the second calls or folds.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import payjump

SPOT = Path(__file__).resolve().parent.parent / "data/bubble.json"
POT = 1500
HANDS = range(20)

Pair = list[float]  # the shover's, then the caller's
Strategy = list[float]  # how often each hand puts its chips in


class Payoffs(NamedTuple):
    """What each ending is worth to both players. The names are from the shover's side."""

    give_up: Pair
    steal: Pair
    win: Pair
    lose: Pair


def payoffs_for(shover: str, caller: str) -> tuple[Payoffs, Payoffs]:
    """The endings in chips, and in money as read off payjump's map."""
    curve = payjump.read_spot(SPOT, pot=POT).equity_map(shover, caller, pot=POT)
    stacks = curve.stacks[:, 0]
    endings = [curve.behind[0], curve.behind[0] + POT, stacks[-1], stacks[0]]

    def read_off(values: NDArray[np.float64]) -> Payoffs:
        both = [np.interp(endings, stacks, values[:, player]) for player in (0, 1)]
        return Payoffs(*np.transpose(both).tolist())

    return read_off(curve.stacks), read_off(curve.equities)


def showdown(payoffs: Payoffs, player: int, shover: int, caller: int) -> float:
    wins = 0.5 + 0.45 * (shover - caller) / HANDS[-1]
    return wins * payoffs.win[player] + (1 - wins) * payoffs.lose[player]


def shove_gain(payoffs: Payoffs, hand: int, calls: Strategy) -> float:
    """What shoving this hand earns over giving up."""
    values = (
        call * showdown(payoffs, 0, hand, caller) + (1 - call) * payoffs.steal[0]
        for caller, call in enumerate(calls)
    )
    return sum(values) / len(HANDS) - payoffs.give_up[0]


def call_gain(payoffs: Payoffs, hand: int, shoves: Strategy) -> float:
    """What calling with this hand earns over folding, in a hand that may see no shove."""
    gains = (
        shove * (showdown(payoffs, 1, shover, hand) - payoffs.steal[1])
        for shover, shove in enumerate(shoves)
    )
    return sum(gains) / len(HANDS)


def solve(payoffs: Payoffs, rounds: int = 500) -> tuple[Strategy, Strategy]:
    """Fictitious play: each in turn moves a step towards the best reply to the other."""
    shoves, calls = [0.5] * len(HANDS), [0.5] * len(HANDS)
    for done in range(rounds):
        step = 2 / (done + 2)
        for hand in HANDS:
            shoves[hand] += step * ((shove_gain(payoffs, hand, calls) > 0) - shoves[hand])
        for hand in HANDS:
            calls[hand] += step * ((call_gain(payoffs, hand, shoves) > 0) - calls[hand])
    return shoves, calls


def main() -> None:
    print(f"{'':22}{'for chips':>16}{'for money':>16}")
    print(f"{'':22}" + f"{'shoves':>9}{'calls':>7}" * 2)
    for shover, caller in (("Ana", "Ben"), ("Ben", "Ana")):
        row = f"{shover} shoves into {caller}".ljust(22)
        for payoffs in payoffs_for(shover, caller):
            shoves, calls = solve(payoffs)
            row += f"{sum(shoves) / len(HANDS):9.0%}{sum(calls) / len(HANDS):7.0%}"
        print(row)


if __name__ == "__main__":
    main()
