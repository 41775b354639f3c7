"""The command's own ways in: files as people have them, and its options as keywords."""

import json
import logging
import os
from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._arguments import warn, word
from ._native import InvalidInput
from ._spot import Spot

Source: TypeAlias = str | os.PathLike[str] | Mapping[str, object] | None


def _plain(value: object) -> object:
    """For what the json module does not know."""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Real | Decimal):
        return float(value)
    if hasattr(value, "__array__"):
        return np.asanyarray(value).tolist()
    raise TypeError(
        f"a value of type {type(value).__name__} is not text, a path, a number or a list"
    )


def _in_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise InvalidInput(str(error)) from None


def _request(spot: Source, options: dict[str, object]) -> tuple[str, str | None]:
    """The settings, and the spot unless they say where it is."""
    if isinstance(spot, Mapping):
        return _in_json(options), _in_json(spot)
    if isinstance(spot, str) and spot.lstrip().startswith("{"):
        return _in_json(options), spot
    if spot is not None and "file" in options:
        raise InvalidInput("give a spot or a file, not both")
    return _in_json({"file": spot} | options), None


def read_spot(spot: Source = None, **options: object) -> Spot:
    """Reads whatever the command does. Raises ReadError, and leaves its warnings in the result.

    >>> read_spot(stacks="5k 3k 2k", payouts=[50, 30, 20]).stacks
    array([5000., 3000., 2000.])

    Args:
        spot: The path of a whole spot, or its JSON, as text or as a dict.
        options: Those of `payjump spot`, such as `stacks`, `payouts` and `players_left`; and `pot`,
            the chips that are in no stack. Text is read as the command reads it.
    """
    said, fields = _native.read_spot(*_request(spot, options))
    return Spot(**fields, warnings=said)


def run(command: str, spot: Source = None, **options: object) -> Any:  # noqa: ANN401
    """What `payjump COMMAND` prints: its JSON, parsed, or a string in any other `format`.

    The other arguments are as for `read_spot`. Seats count from 1 here, as in the command. Its
    warnings are issued as InputWarning, and its notes are logged to "payjump" as INFO.
    """
    reply = json.loads(_native.run(word(command, "command"), *_request(spot, options)))
    for note in reply["notes"]:
        logging.getLogger("payjump").info("%s", note)
    warn(reply["warnings"])
    return reply["result"]
