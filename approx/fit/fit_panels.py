#!/usr/bin/env python3
"""Fits panel_nodes, the Chebyshev nodes on a panel of a table's slow time.

They must interpolate every x^m exp(-x) / m!, for m < 10 and x = rate t with rate <= chips, within
exp(-D).
"""

from functools import partial

import numpy as np
from fitting import Array, Fit, interpolation_errors, nodes_needed, shipped, tightest

NAMES = (
    "kPanelPerAccuracy",
    "kPanelPerAccuracyAndRoot",
    "kPanelPerLength",
    "kPanelPerLengthAndAccuracy",
)
ACCURACIES = np.linspace(10.1, 30.9, 417)  # ErrorBudget::panels, over all tolerances
LENGTHS = np.r_[0.01, 0.03, 0.05, 0.15, 1.001, 1.05, np.linspace(0.1, 2, 20)]
MOST_NODES = 40


def terms_at(length: float, panel: int, points: Array) -> Array:
    """Indexed by point, rate and m. Every term is negligible long before x = 200."""
    times = 4 * np.expm1((panel + (points.astype(float) + 1) / 2) * length)
    end = 4 * np.expm1((panel + 1) * length)
    x = np.outer(times / end, min(end, 200) * np.geomspace(1, 0.03, 40))[..., None]
    return np.cumprod(np.concatenate([np.exp(-x), x / np.arange(1, 10)], axis=2), axis=2)


def errors_on(length: float) -> Array:
    """By the count of nodes. Time is cut into the fewest panels, so short ones are never late."""
    panels = [panel for panel in (0, 1, 2, 5) if panel == 0 or (panel + 1) * length > 2 * panel]
    errors = (interpolation_errors(partial(terms_at, length, p), MOST_NODES) for p in panels)
    return np.asarray(np.max([[error.max() for error in each] for each in errors], axis=0))


def fit() -> Fit:
    length, accuracy = (a.ravel() for a in np.meshgrid(LENGTHS, ACCURACIES, indexing="ij"))
    errors = np.repeat([errors_on(each) for each in LENGTHS], len(ACCURACIES), axis=0)
    terms = np.c_[accuracy, accuracy * np.sqrt(length), length, length * accuracy]
    # The terms give all but two of the nodes. A need of 0 would have no relative excess.
    fitted = tightest(terms, np.maximum(nodes_needed(errors, accuracy) - 2, 0.5))

    def nodes(constants: Array) -> Array:
        return np.asarray(np.minimum(terms @ constants + 2, MOST_NODES), dtype=int)

    counts = nodes(shipped(*NAMES))
    shares = errors[np.arange(len(counts)), counts - 1] * np.exp(accuracy)
    case = shares.argmax()
    where = f"D = {accuracy[case]:.2f}, length {length[case]:.4g}, {counts[case]} nodes"
    cost = (counts / nodes(fitted)).mean()
    return Fit(dict(zip(NAMES, fitted, strict=True)), shares[case], where, cost)


if __name__ == "__main__":
    print(fit())
