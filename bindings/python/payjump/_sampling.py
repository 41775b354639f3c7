"""Equities and places estimated by playing out random tournaments."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _native
from ._arguments import Array, field, ladder, optional_number, places_wanted, whole, word


@dataclass(frozen=True)
class SamplingProgress:
    """What an observer is told.

    Attributes:
        samples: Tournaments sampled so far.
        seconds: Since the call began.
        seconds_left: An estimate, until the nearest limit.
    """

    samples: int
    seconds: float
    seconds_left: float


@dataclass(frozen=True)
class SamplingSummary:
    """What a sampling call did. Asking for `samples` with the same seed gives the same result.

    Attributes:
        stopped_by: "samples", "target_error", "time_limit", or "interrupted" by the observer.
    """

    estimator: str
    samples: int
    seed: int
    stopped_by: str


@dataclass(frozen=True, eq=False)
class SampledEquities:
    """The result of `sample_equities`: each player's estimated prize and its standard error."""

    values: Array
    standard_errors: Array
    summary: SamplingSummary


@dataclass(frozen=True, eq=False)
class SampledPlaces:
    """The result of `sample_places`: the arrays of PlaceProbabilities and their standard errors."""

    values: Array
    standard_errors: Array
    in_the_money: Array
    in_the_money_errors: Array
    summary: SamplingSummary


def sampling_options(
    estimator: str | None,
    samples: float | None,
    target_error: float | None,
    time_limit: float | None,
    seed: int,
    threads: int,
    observer: Callable[[SamplingProgress], bool | None] | None,
) -> _native.SamplingOptions:
    # Passed even without an observer: Python raises KeyboardInterrupt only while it runs code.
    def go_on(done: int, seconds: float, seconds_left: float) -> bool:
        answer = observer(SamplingProgress(done, seconds, seconds_left)) if observer else None
        return answer is None or bool(answer)

    return _native.SamplingOptions(
        None if estimator is None else word(estimator, "estimator"),
        None if samples is None else whole(samples, "samples"),
        optional_number(target_error, "target_error"),
        optional_number(time_limit, "time_limit"),
        whole(seed, "seed"),
        whole(threads, "threads", bits=32),
        go_on,
    )


def sample_equities(
    stacks: ArrayLike,
    payouts: ArrayLike,
    *,
    estimator: str | None = None,
    samples: float | None = None,
    target_error: float | None = None,
    time_limit: float | None = None,
    seed: int = 0,
    threads: int = 0,
    stacks_before: ArrayLike | None = None,
    observer: Callable[[SamplingProgress], bool | None] | None = None,
) -> SampledEquities:
    """Estimates the equities of one field. Ctrl-C raises KeyboardInterrupt.

    It stops at the first of `samples`, `target_error` and `time_limit` that it reaches. With none
    of them it takes a million samples, or fewer in a field of over 256 players. `threads` and
    `stacks_before` are those of `equities`.

    Args:
        estimator: "conditional", the default, or "plain".
        samples: How many tournaments to sample, from 1 to 1e15.
        target_error: The largest standard error wanted, relative to each player's equity.
        time_limit: In seconds.
        seed: A seed and a number of samples decide every bit of the result.
        observer: Called several times a second. Return False to stop with the samples so far.
    """
    values, errors, summary = _native.sample_equities(
        field(stacks, stacks_before),
        ladder(payouts),
        sampling_options(estimator, samples, target_error, time_limit, seed, threads, observer),
    )
    return SampledEquities(values, errors, SamplingSummary(*summary))


def sample_places(
    stacks: ArrayLike,
    payouts: ArrayLike,
    top: int | None = None,
    *,
    samples: float | None = None,
    target_error: float | None = None,
    time_limit: float | None = None,
    seed: int = 0,
    threads: int = 0,
    stacks_before: ArrayLike | None = None,
    observer: Callable[[SamplingProgress], bool | None] | None = None,
) -> SampledPlaces:
    """Estimates each player's chance of each of the first `top` places, or of every place.

    The other arguments are those of `sample_equities`, but `target_error` is absolute.
    """
    values, errors, in_the_money, in_the_money_errors, summary = _native.sample_places(
        field(stacks, stacks_before),
        ladder(payouts),
        places_wanted(top),
        sampling_options(None, samples, target_error, time_limit, seed, threads, observer),
    )
    players = len(in_the_money)
    return SampledPlaces(
        values.reshape(players, -1),
        errors.reshape(players, -1),
        in_the_money,
        in_the_money_errors,
        SamplingSummary(*summary),
    )
