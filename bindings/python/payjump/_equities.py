"""Equities and place probabilities of a whole field."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array, field, ladder, numbers, options, places_wanted, warn
from ._native import InvalidInput


def equities(
    stacks: ArrayLike,
    payouts: ArrayLike,
    method: str = "auto",
    *,
    tolerance: float | None = None,
    threads: int = 0,
    stacks_before: ArrayLike | None = None,
) -> Array:
    """Each player's expected prize, in the shape of `stacks`.

    Args:
        stacks: One field, or a 2-D batch with one field a row.
        payouts: The prizes from first place down.
        method: "auto" or "full" promise each player a relative error of 1e-11, "exact" 1e-12 for up
            to about 30 players, "fast" 1e-5, and the baseline "compressed" nothing.
        tolerance: The error promised in place of the method's own, from 1e-12 to 1e-3.
        threads: The most threads to use, or 0 for all. It changes no bit.
        stacks_before: Among players who busted in one hand, the larger of these finishes higher.
            Without them they share those prizes. Not for batches.
    """
    array = numbers(stacks, "stacks", rows=True)
    chosen = options(method, tolerance, threads)
    if array.ndim == 1 and stacks_before is None:
        values = np.empty(len(array))
        _native.write_equities(array, numbers(payouts, "payouts"), chosen, values)
        return values
    if array.ndim == 1:
        return _native.equities(field(array, stacks_before), ladder(payouts), chosen)
    if stacks_before is not None:
        raise InvalidInput("stacks_before is for one field, not for a batch")
    if array.shape[1] == 1 and len(array) > 1:
        warn(
            [
                f"stacks is one column, which is read as {len(array)} fields of one player each; "
                "for one field, pass the column itself"
            ]
        )
    return _native.batch_equities(array, ladder(payouts), chosen).reshape(array.shape)


@dataclass(frozen=True, eq=False)
class PlaceProbabilities:
    """The result of `place_probabilities`.

    Attributes:
        values: The chance that a player finishes in a place, at `[player, place]`.
        in_the_money: Each player's chance of a prize above 0, whatever `top` was.
        method: The method that ran, never "auto".
        tolerance: The absolute error that it promises.
    """

    values: Array
    in_the_money: Array
    method: str
    tolerance: float | None


def place_probabilities(
    stacks: ArrayLike,
    payouts: ArrayLike,
    top: int | None = None,
    method: str = "auto",
    *,
    tolerance: float | None = None,
    threads: int = 0,
    stacks_before: ArrayLike | None = None,
) -> PlaceProbabilities:
    """Each player's chance of each of the first `top` places, or of every place, in one field.

    The other arguments are those of `equities`. Raises TooLarge where the matrix would not fit.
    """
    values, in_the_money, ran, promised = _native.place_probabilities(
        field(stacks, stacks_before),
        ladder(payouts),
        places_wanted(top),
        options(method, tolerance, threads),
    )
    return PlaceProbabilities(values.reshape(len(in_the_money), -1), in_the_money, ran, promised)
