"""From what callers pass to what the native module takes, refusing what NumPy would guess at."""

import warnings
from collections.abc import Iterable
from decimal import Decimal
from numbers import Real
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import InvalidInput

Array: TypeAlias = NDArray[np.float64]


class InputWarning(UserWarning):
    """Input that payjump answers, though it may not be what was meant."""

    __module__ = "payjump"


def warn(messages: Iterable[str]) -> None:
    """Blames the line that called the caller."""
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=3)


def number(value: object, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, (float, int, Real, Decimal)):
        raise InvalidInput(f"{name}: {value!r} is not a real number")
    try:
        return float(value)
    except (OverflowError, ValueError) as error:
        raise InvalidInput(f"{name}: {error}") from None


def optional_number(value: object, name: str) -> float | None:
    return None if value is None else number(value, name)


def whole(value: int | float, name: str, bits: int = 64) -> int:
    """An unsigned integer, which may be written as a float: 1e6."""
    if not (number(value, name).is_integer() and 0 <= int(value) < 1 << bits):
        raise InvalidInput(f"{name} is {value}, but it must be whole, from 0 to 2**{bits} - 1")
    return int(value)


def word(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"{name} is {value!r}, but it must be a string")
    return value


def numbers(values: ArrayLike, name: str, *, rows: bool = False) -> Array:
    """A contiguous array of one dimension, or with `rows` of one or two. It may share memory."""
    return rounded_numbers(values, name, rows=rows)[0]


def rounded_numbers(values: ArrayLike, name: str, *, rows: bool = False) -> tuple[Array, float]:
    """The same, and the share by which a few sums in float32 may have moved them, or 0."""
    # Naming numpy.ma would import it, which takes longer than most calls.
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise InvalidInput(f"{name} has masked entries: fill them in or leave them out")
    try:
        array = np.asarray(values)
    except ValueError:
        raise InvalidInput(f"{name} has rows of different lengths") from None
    if array.ndim != 1 and not (rows and array.ndim == 2):
        found = (
            f"has {array.ndim} dimensions" if array.ndim else f"is of type {type(values).__name__}"
        )
        wanted = "1-D or 2-D" if rows else "1-D"
        raise InvalidInput(f"{name} {found}, but it must be a {wanted} list or array")
    if array.dtype.kind == "O":
        return np.array([number(value, name) for value in array.flat]).reshape(array.shape), 0
    if array.dtype.kind not in "iuf":
        raise InvalidInput(f"{name} holds {array.dtype.name}, but it must hold real numbers")
    rounding = 2.0**-22 if array.dtype.char == "f" else 0
    array = np.ascontiguousarray(array, dtype=np.float64)
    return array if array.flags.aligned else array.copy(), rounding


def field(stacks: ArrayLike, stacks_before: ArrayLike | None) -> _native.Field:
    before = None if stacks_before is None else numbers(stacks_before, "stacks_before")
    return _native.Field(numbers(stacks, "stacks"), before)


def ladder(payouts: ArrayLike) -> _native.Payouts:
    return _native.Payouts(numbers(payouts, "payouts"))


def options(method: str, tolerance: float | None, threads: int) -> _native.Options:
    if word(method, "method") == "montecarlo":
        raise InvalidInput("sampling has calls of its own: sample_equities and sample_places")
    return _native.Options(
        method, optional_number(tolerance, "tolerance"), whole(threads, "threads", bits=32)
    )


def places_wanted(top: int | None) -> int:
    return 2**64 - 1 if top is None else whole(top, "top")
