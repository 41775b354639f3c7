from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

_Array: TypeAlias = NDArray[np.float64]
_Parts: TypeAlias = tuple[_Array, _Array | None]
_Warnings: TypeAlias = list[str]
_Summary: TypeAlias = tuple[str, int, int, str]

class InvalidInput(ValueError): ...
class TooLarge(InvalidInput): ...

class ReadError(InvalidInput):
    source: str
    line: int
    cause: str
    code: str
    setting: str
    choices: list[tuple[str, str]]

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
        self,
        seats: _Array,
        others: _Array,
        payouts: Payouts,
        tolerance: float,
        bounties: Bounties | None,
        /,
    ) -> None: ...
    def evaluate(self, outcomes: _Array, equities: _Array, /) -> None: ...
    def showdown(
        self,
        bets: _Array,
        ranks: NDArray[np.intc],
        dead: _Array,
        rounding: float,
        stacks: _Array,
        equities: _Array,
        /,
    ) -> None: ...
    def map(self, first: int, second: int, outcome: _Array, /) -> EquityCurve: ...
    def chip_values(self) -> _Array: ...

class EquityCurve:
    def chips(self) -> float: ...
    def evaluate(self, stacks: _Array, equities: _Array, /) -> None: ...

class FutureOptions:
    def __init__(
        self,
        hands: int,
        posts: list[float] | None,
        next_level_in: int,
        pruning: float | None,
        time_limit: float | None,
        threads: int,
        /,
    ) -> None: ...

class Spot:
    not_dealt_in: list[int]
    away: list[int]
    dead_small_blind: bool
    bounties_unknown: bool
    def __init__(
        self,
        stacks: _Array,
        payouts: _Array,
        stacks_before: _Array,
        bounties: _Array,
        others: _Array,
        others_unknown: bool,
        others_bounty: float | None,
        progressive: float | None,
        names: list[str],
        posts: list[float],
        button: int | None,
        before_posting: bool,
        skill: _Array,
        /,
    ) -> None: ...
    def equities(self, options: Options, /) -> _Parts: ...
    def future_equities(self, future: FutureOptions, /) -> tuple[_Warnings, _Parts]: ...
    def future_bubble_factors(
        self, seats: list[int], future: FutureOptions, /
    ) -> tuple[_Warnings, tuple[_Array, _Array, _Array]]: ...
    def seating(
        self, seats: list[int], /
    ) -> tuple[_Warnings, tuple[_Array, _Array, dict[str, Any]]]: ...
    def price_call(
        self,
        hero: int,
        villain: int,
        pot: float,
        call: float,
        tolerance: float,
        future: FutureOptions,
        /,
    ) -> tuple[_Warnings, tuple[list[float], _Parts, float, float | None]]: ...
    def equity_map(
        self,
        first: int,
        second: int,
        pot: float,
        step: float | None,
        max_error: float | None,
        in_chips: bool,
        tolerance: float,
        future: FutureOptions,
        /,
    ) -> tuple[_Warnings, tuple[_Array, _Parts, list[float], float | None, float | None]]: ...
    def deal(
        self, rule: str, leave: float, unit: float, future: FutureOptions, /
    ) -> tuple[_Warnings, tuple[_Array, float]]: ...

def read_spot(settings: str, line: str | None, /) -> tuple[_Warnings, dict[str, Any]]: ...
def run(command: str, settings: str, line: str | None, /) -> str: ...
def generated_stacks(players: int, average: float, spread: float, /) -> _Array: ...
def pio_script(
    stacks: _Array, equities: _Array, behind: Sequence[float], chips_per_prize: float | None, /
) -> str: ...
def version() -> str: ...
def vector_target() -> str: ...
def equities(field: Field, payouts: Payouts, options: Options, /) -> _Array: ...
def write_equities(stacks: _Array, prizes: _Array, options: Options, values: _Array, /) -> None: ...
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
def showdown(
    ranges: list[str], board: str, dead: str, samples: int | None, seed: int
) -> tuple[_Warnings, tuple[_Array, _Array, _Array, _Array, _Array | None, int]]: ...
def push_fold(
    spot: Spot,
    seats: list[int],
    ranges: list[tuple[tuple[int, list[int]], str]],
    focus: tuple[int, list[int]] | None,
    for_chips: bool,
    accuracy: float,
    run: SamplingOptions,
    future: FutureOptions,
) -> tuple[_Warnings, dict[str, Any]]: ...
