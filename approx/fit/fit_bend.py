#!/usr/bin/env python3
"""Fits the time rule's bend, kBendPerAccuracy D + kBendPerPlace paid.

The rule must give every t^m exp(-rate t), for m < paid and rate <= chips = 1, within 2.5 exp(-D).
"""

from itertools import product

import numpy as np
from fitting import PI, Array, Fit, shipped, tightest

NAMES = ("kBendPerAccuracy", "kBendPerPlace")
CASES = list(product((8, 13, 19, 25, 30), (1, 2, 3, 5, 10, 20, 40, 100, 300, 1000)))  # D, paid


def bessel_rule(count: int) -> tuple[Array, Array]:
    """The zeros of J0 over pi, and their weights: McMahon's, and Newton's for the first 64."""
    n = np.arange(count, dtype=np.longdouble) + 0.75
    series = np.array([1 / 8, -31 / 384, 3779 / 15360]) / (PI * n[:, None]) ** [2, 4, 6]
    positions, weights = n * (1 + series.sum(axis=1)), 1 - series @ [1, 3, 5]
    zeros, angles = PI * n[:64], (np.arange(256) + 0.5) * PI / 256
    for _ in range(6):
        j0, j1 = (np.cos(k * angles - np.outer(zeros, np.sin(angles))).mean(axis=1) for k in (0, 1))
        zeros = zeros + j0 / j1
    positions[:64], weights[:64] = zeros / PI, 2 / (PI * zeros * j1**2)
    return positions, weights


POSITIONS, WEIGHTS = bessel_rule(4096)


def share_of_bound(accuracy: float, paid: int, bend: float) -> float:
    step = 2 * PI / np.sqrt(2 * accuracy * (bend + paid))
    # The error swings as a peak slides across the nodes, and is largest at the highest rates.
    swing = 2 * PI / np.sqrt(2 * accuracy * paid)
    rates = np.r_[np.exp(-swing * np.linspace(0, 1.5, 30)), 0.3, 0.1, 0.01]
    worst = 0.0
    for m in {0, paid // 2, paid - 1}:
        end = (m + 10 * np.sqrt(m) + 45) / rates.min()
        count = int(2 * np.arcsinh(np.sqrt(end / bend)) / step) + 1
        u = step * POSITIONS[:count]
        x = np.outer(rates, bend * np.sinh(u / 2) ** 2)
        log_factorial = np.log(np.arange(1, m + 1, dtype=np.longdouble)).sum()
        widths = bend / 2 * np.sinh(u) * step * WEIGHTS[:count]
        integrals = rates * (np.exp(m * np.log(x) - x - log_factorial) @ widths)
        worst = max(worst, abs(integrals - 1).max())
    return float(worst / (2.5 * np.exp(-accuracy)))


def least_bend(accuracy: float, paid: int) -> float:
    """Searches from above, since a bend that is too small can pass by luck."""
    bend = 0.6 * (accuracy + paid)
    while bend > 0.1 * paid and share_of_bound(accuracy, paid, 0.97 * bend) <= 1:
        bend *= 0.97
    return bend


def fit() -> Fit:
    terms = np.array(CASES)
    fitted = tightest(terms, np.array([least_bend(*case) for case in CASES]))
    bends = terms @ shipped(*NAMES)
    share, where = max(
        (share_of_bound(accuracy, paid, bend + extra * paid), f"D = {accuracy}, {paid} paid")
        for (accuracy, paid), bend in zip(CASES, bends, strict=True)
        for extra in (0, 1, 6)  # TimeRule adds up to 6 a place if the integral ends early
    )
    cost = np.sqrt((bends + terms[:, 1]) / (terms @ fitted + terms[:, 1])).mean()  # of the steps
    return Fit(dict(zip(NAMES, fitted, strict=True)), share, where, cost)


if __name__ == "__main__":
    print(fit())
