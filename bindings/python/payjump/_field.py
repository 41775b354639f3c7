"""The calls that take plain stacks and payouts, or cards, and need no Spot."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array, Stacks, named, numbers, report
from ._native import Deal, SampledEquities, ShowdownEquities
from ._options import Deck, OfDeal, OfField, OfSample, Unpack

__all__ = ["deal", "equities", "generated_stacks", "place_probabilities", "showdown"]
__all__ += ["sample_equities", "sample_places"]
Name = TypeVar("Name")


def _field(stacks: Any, payouts: Any, options: Any) -> dict[str, Any]:  # noqa: ANN401
    before = options.pop("stacks_before", None)
    return {"spot": {**named(stacks), "payouts": payouts, "stacks_before": before}, **options}


@overload
def equities(
    stacks: Mapping[Name, float], payouts: ArrayLike, method: str = ..., **options: Unpack[OfField]
) -> dict[Name, float]: ...
@overload
def equities(
    stacks: ArrayLike, payouts: ArrayLike, method: str = ..., **options: Unpack[OfField]
) -> Array: ...
def equities(stacks: Any, payouts: Any, method: str = "auto", **options: Any) -> object:
    """Each player's expected prize, in the shape of `stacks`: a dict for a dict, or else an array.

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
    options["method"] = method
    if isinstance(stacks, Mapping):
        values = _native.equities(**_field(stacks, payouts, options))
        return dict(zip(stacks, values.tolist(), strict=True))
    if options.get("stacks_before") is not None:
        return _native.equities(**_field(stacks, payouts, options))
    options.pop("stacks_before", None)
    array, prizes = numbers(stacks, "stacks", rows=True), numbers(payouts, "payouts")
    if array.ndim == 1:
        values = np.empty(len(array))
        _native.write_equities(array, prizes, values, options)
        return values
    if array.shape[1] == 1 and len(array) > 1:
        reading = f"stacks is one column, which is read as {len(array)} fields of one player each"
        report([f"{reading}; for one field, pass the column itself"])
    return _native.batch(array, prizes, options).reshape(array.shape)


def place_probabilities(
    stacks: Stacks,
    payouts: ArrayLike,
    top: int | None = None,
    method: str = "auto",
    **options: Unpack[OfField],
) -> _native.PlaceProbabilities:
    """As `equities`, for one field's chances of the first `top` places or all. May be TooLarge."""
    return _native.spot_places(**_field(stacks, payouts, options), top=top, method=method)


def sample_equities(stacks: Stacks, payouts: ArrayLike, **how: Unpack[OfSample]) -> SampledEquities:
    """Estimates the equities of one field. `threads` and `stacks_before` are those of `equities`.

    It stops at the first of `samples`, `target_error` and `time_limit` seconds that it reaches.
    With none of them it takes a million samples, or fewer in a field of over 256 players.

    Args:
        estimator: "conditional", the default, or "plain".
        samples: How many tournaments to sample, from 1 to 1e15.
        target_error: The largest standard error wanted, relative to each player's equity.
        seed: A seed and a number of samples decide every bit of the result.
        observer: Called several times a second. Return False to stop with the samples so far.
    """
    return _native.sample_equities(**_field(stacks, payouts, how), method="montecarlo")


def sample_places(
    stacks: Stacks, payouts: ArrayLike, top: int | None = None, **options: Unpack[OfSample]
) -> _native.SampledPlaces:
    """Estimates `place_probabilities` as `sample_equities` does, but `target_error` is absolute."""
    return _native.sample_places(**_field(stacks, payouts, options), top=top, method="montecarlo")


def deal(stacks: Stacks, payouts: ArrayLike, rule: str = "icm", **options: Unpack[OfDeal]) -> Deal:
    """Splits the prizes left into amounts that add up exactly.

    Args:
        rule: "icm"; "chip", in proportion to chips; "saver", last place's prize for everyone and
            the rest by chips; or "even".
        leave: Money kept to play for. It comes off first prize, which it may not exceed.
        leave_below: More of it, off the prizes from second place down.
        unit: Every amount is a whole multiple of this; by default 0.01.
        method, tolerance, threads: As in `equities`. They matter to "icm" alone.
    """
    return _native.deal(**_field(stacks, payouts, options), rule=rule)


def generated_stacks(players: int, average: float, spread: float = _native.SPREAD) -> Array:
    """Stands in for unseen stacks: log-normal quantiles of this mean and sigma, smallest first."""
    return _native.generated_stacks(players=players, average=average, spread=spread)


def showdown(ranges: Sequence[str], board: str = "", **options: Unpack[Deck]) -> ShowdownEquities:
    """The hold'em equities of 2 to 10 hands or ranges that are all in.

    >>> showdown(["AA", "KK"]).equities.round(4)
    array([0.8195, 0.1805])

    A range is as "AhKd", "15%" or "77+ A9o+ KQs:0.5", and the `board` up to five cards, as
    "2h7hJc". Nobody can be dealt the `dead` cards. It takes so many `samples` of boards, or by
    default counts every deal where that is quick.
    """
    return _native.showdown(ranges=ranges, board=board, **options)
