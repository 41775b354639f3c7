from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

_Array: TypeAlias = NDArray[np.float64]
_Summary: TypeAlias = tuple[str, int, int, str]

class InvalidInput(ValueError): ...
class TooLarge(InvalidInput): ...

class Field:
    def __init__(self, stacks: _Array, stacks_before: _Array | None, /) -> None: ...

class Payouts:
    def __init__(self, prizes: _Array, /) -> None: ...

class Bounties:
    def __init__(self, seats: _Array, others_average: float, progressive: float, /) -> None: ...

class Options:
    def __init__(self, method: str, tolerance: float | None, threads: int, /) -> None: ...

class SamplingOptions:
    def __init__(
        self,
        estimator: str | None,
        samples: int | None,
        target_error: float | None,
        time_limit: float | None,
        seed: int,
        threads: int,
        observer: Callable[[int, float, float], bool],
        /,
    ) -> None: ...

class Table:
    def __init__(
        self, seats: _Array, others: _Array, payouts: Payouts, tolerance: float, /
    ) -> None: ...
    def evaluate(self, outcomes: _Array, equities: _Array, /) -> None: ...

def version() -> str: ...
def vector_target() -> str: ...
def equities(field: Field, payouts: Payouts, options: Options, /) -> _Array: ...
def batch_equities(stacks: _Array, payouts: Payouts, options: Options, /) -> _Array: ...
def place_probabilities(
    field: Field, payouts: Payouts, top: int, options: Options, /
) -> tuple[_Array, _Array, str, float | None]: ...
def deal(
    field: Field, payouts: Payouts, rule: str, leave: float, unit: float, options: Options, /
) -> tuple[_Array, float]: ...
def bubble_factors(
    seats: _Array, others: _Array, payouts: Payouts, tolerance: float, bounties: Bounties | None, /
) -> tuple[_Array, _Array, _Array]: ...
def sample_equities(
    field: Field, payouts: Payouts, options: SamplingOptions, /
) -> tuple[_Array, _Array, _Summary]: ...
def sample_places(
    field: Field, payouts: Payouts, top: int, options: SamplingOptions, /
) -> tuple[_Array, _Array, _Array, _Array, _Summary]: ...
