#!/usr/bin/env python3
"""Fits nodes_for, the Chebyshev nodes that stand for an octave of stacks.

Interpolating log(a + b z) must leave the count's generating function P within exp(-D), on the whole
unit circle and at every time until the top of the octave reaches its exposure.
"""

import numpy as np
from fitting import POINTS, Array, Fit, interpolation_errors, nodes_needed, shipped

NAMES = ("kLeastOctaveGain", "kOctaveReach", "kOctaveReachOffset")
ACCURACIES = np.linspace(9.4, 30.2, 209)  # ErrorBudget::interpolation, over all tolerances
PLAYERS = np.array([4, 10, 30, 128, 1e3, 1e4, 1e5, 1e6, 1e7])
MOST_NODES = 28
CROWD, LOW_EXPOSURE = 128, 0.25  # as in condensed_field.cpp
EXPOSURES = np.r_[np.geomspace(1e-4, 0.1, 10), np.arange(3, 10) / 20, np.geomspace(0.5, 64, 36)]
V = 1 - np.exp(1j * np.pi * np.r_[np.geomspace(1e-3, 0.3, 8), 0.5, 0.75, 1])  # 1 - z


def waiting_logs(points: Array) -> Array:
    """log a, indexed by point, exposure and angle."""
    return -np.outer((3 + points) / 4, EXPOSURES)[..., None]


def log_factors(points: Array) -> Array:
    """log(a + b z), less the constant log z in a late octave, which would drown its digits."""
    logs = waiting_logs(points)
    w = np.where(EXPOSURES[:, None] < 1, np.expm1(logs) * V, -np.exp(logs) * V.conj())
    return np.asarray(2 * np.arctanh(w / (2 + w)))  # numpy's complex log1p loses a small w


def errors_in_p() -> Array:
    """Indexed by players, exposure and nodes. The players share a stack, so their errors add."""
    logs = waiting_logs(POINTS.astype(float))
    doubt = -np.exp(logs) * np.expm1(logs)
    errors = np.array(list(interpolation_errors(log_factors, MOST_NODES)))
    table = []
    for players in PLAYERS:
        worst = []
        for others in (0, max(CROWD - players, 0)):  # the crowd is filled at the least stack
            size = np.exp(-(players * doubt + others * doubt[-1]) * V.real)  # bounds |P|
            worst.append(np.maximum.accumulate((players * errors * size).max(axis=(1, 3)), axis=1))
        table.append(np.where(EXPOSURES <= LOW_EXPOSURE, *worst).T)
    return np.array(table)


def fit() -> Fit:
    grid = np.meshgrid(PLAYERS, EXPOSURES, ACCURACIES, indexing="ij")
    players, exposure, accuracy = (axis.ravel() for axis in grid)
    errors = np.repeat(errors_in_p().reshape(-1, MOST_NODES), len(ACCURACIES), axis=0)
    needed = accuracy + np.log1p(players * np.minimum(1, exposure))
    # The formula never gives under two nodes, so a case that needs no more allows any gain.
    most_gain = needed / np.maximum(nodes_needed(errors, accuracy) - 2, 0.1)

    def nodes(least: float, reach: float, offset: float) -> Array:
        gain = np.maximum(least, np.log(np.maximum(1, reach / exposure - offset)))
        return np.asarray(needed / gain + 2).astype(int)

    # Each offset has a longest reach that covers every case; take the pair with the fewest nodes.
    least, ratio = most_gain.min(), np.exp(most_gain)
    covers = [(least, (exposure * (ratio + offset)).min(), offset) for offset in range(-10, 20)]
    fitted = min(covers, key=lambda constants: nodes(*constants).sum())
    counts = nodes(*shipped(*NAMES))
    shares = errors[np.arange(len(counts)), counts - 1] * np.exp(accuracy)
    case = shares.argmax()
    where = f"D = {accuracy[case]:.2f}, {players[case]:.0f} players, exposure {exposure[case]:.3g}"
    cost = (counts / nodes(*fitted)).mean()
    return Fit(dict(zip(NAMES, fitted, strict=True)), shares[case], where, cost)


if __name__ == "__main__":
    print(fit())
