"""What the programs that fit the constants of approx/fitted.hpp share."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

HEADER = Path(__file__).resolve().parent.parent / "fitted.hpp"
PI = np.arccos(np.longdouble(-1))
POINTS = np.cos(np.linspace(0, PI, 129))  # where an interpolant is judged, from 1 down to -1


class Fit(NamedTuple):
    constants: dict[str, float]  # the tightest that cover every case
    share: float  # the worst error with the header's constants, over its bound
    where: str
    cost: float  # the header's nodes over the fit's, on average

    def __str__(self) -> str:
        rows = zip(self.constants.items(), shipped(*self.constants), strict=True)
        return "\n".join(
            [
                f"{'':28}{'fitted':>8}{'header':>8}",
                *(f"{name:28}{fitted:8.3f}{value:8.3f}" for (name, fitted), value in rows),
                f"The header's worst error is {self.share:.2f} of its bound, at {self.where}.",
                f"It takes {self.cost:.2f} times the fit's nodes.",
            ]
        )


def shipped(*names: str) -> Array:
    values = dict(re.findall(r"^inline constexpr double (\w+) = (.+?);", HEADER.read_text(), re.M))
    return np.array([float(values[name]) for name in names])


def tightest(terms: Array, needs: Array) -> Array:
    """The x with terms @ x >= needs and the least relative excess, by the dual simplex method."""
    rows, floors = terms / abs(needs)[:, None], np.sign(needs)
    costs = rows.mean(axis=0)
    basis, levels = np.diag(np.sign(costs)), np.full(len(costs), -1e6)
    while True:
        x = np.linalg.solve(basis, levels)
        entering = np.argmax(floors - rows @ x)
        if rows[entering] @ x > floors[entering] - 1e-9:
            return x
        prices, rates = np.linalg.solve(basis.T, np.c_[costs, rows[entering]]).T
        leaving = min(np.flatnonzero(rates > 1e-12), key=lambda i: prices[i] / rates[i])
        basis[leaving], levels[leaving] = rows[entering], floors[entering]


def interpolation_errors(function: Callable[[Array], Array], most: int) -> Iterator[Array]:
    """At each of POINTS, on 1, 2, ... `most` Chebyshev nodes. The function's first axis is x."""
    exact = function(POINTS)
    for count in range(1, most + 1):
        angles = (np.arange(count) + 0.5) * PI / count
        shares = np.sin(angles) * (-1) ** np.arange(count)
        shares = shares / (POINTS[:, None] - np.cos(angles) + 1e-200)
        shares = (shares / shares.sum(axis=1, keepdims=True)).astype(exact.dtype)
        yield abs(np.tensordot(shares, function(np.cos(angles)), 1) - exact).astype(float)


def nodes_needed(errors: Array, accuracy: Array) -> Array:
    """The count from which on errors[case, count - 1] is within exp(-accuracy[case])."""
    fails = errors > np.exp(-accuracy)[:, None]
    assert not fails[:, -1].any(), "a case needs more nodes than were tried"
    return np.asarray(1 + (fails * np.arange(1, errors.shape[1] + 1)).max(axis=1))
