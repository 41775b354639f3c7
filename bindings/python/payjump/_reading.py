"""The command's own ways in: files as people have them, and its options as keywords."""

import json
import os
from collections.abc import Mapping, Sequence
from numbers import Number
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._arguments import Stacks, named, report
from ._native import InvalidInput
from ._options import Solving
from ._spot import Spot

__all__ = ["read_flop", "read_spot", "review", "run"]
Source: TypeAlias = str | os.PathLike[str] | Mapping[str, object] | Stacks | None


def _plain(value: object) -> object:
    """For what the json module does not know."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Number) and not isinstance(value, complex):
        return float(value)  # type: ignore[arg-type]
    if hasattr(value, "__array__"):
        return np.asanyarray(value).tolist()
    raise TypeError(f"a value of type {type(value).__name__} is not text, a number or a list")


def _in_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise InvalidInput(str(error)) from None


def _setting(name: str, value: object, in_run: bool) -> str:
    """The engine opens {"file": ...}, so any other object crosses as text."""
    if name == "file" and isinstance(value, list | tuple):
        return _in_json([os.path.join(os.curdir, os.fsdecode(path)) for path in value])
    if in_run and isinstance(value, Mapping) and list(value) == ["file"]:
        path = value["file"]
    else:
        path = value if name == "file" or isinstance(value, os.PathLike) else None
    if isinstance(path, str | os.PathLike):  # of which "-" would be standard input
        return _in_json({"file": "./-" if os.fsdecode(path) == "-" else os.fsdecode(path)})
    text = _in_json(named(value) if name == "stacks" and "names" in named(value) else value)
    return _in_json(text) if text.startswith("{") else text


def _request(spot: Source, options: dict[str, Any], in_run: bool = False) -> tuple[str, str | None]:
    """The settings, and the spot if it is JSON."""
    is_chips = isinstance(spot, Mapping) and all(isinstance(v, Number) for v in spot.values())
    if isinstance(spot, Mapping) and ("stacks" in options or not is_chips):
        spot = _in_json({**spot, **named(spot["stacks"])} if "stacks" in spot else spot)
    line = spot if isinstance(spot, str) and spot.lstrip().startswith("{") else None
    if line is None and spot is not None:
        name = "file" if isinstance(spot, os.PathLike) else "stacks"
        if options.get(name) is not None:
            raise InvalidInput(f"give a spot or `{name}`, not both")
        options = options | {name: spot}
    members = (f"{_in_json(key)}: {_setting(key, it, in_run)}" for key, it in options.items())
    return "{" + ", ".join(members) + "}", line


def read_spot(spot: Source = None, **options: object) -> Spot:
    """Reads whatever the command does, or raises ReadError. A str is text, and a Path is a file.

    >>> read_spot(stacks="5k 3k 2k", payouts=[50, 30, 20]).stacks
    array([5000., 3000., 2000.])

    `spot` is the Path of a whole spot; its JSON, as text or as a dict; or else the `stacks`. The
    options are those of `payjump spot`, such as `stacks`, `payouts` and `players_left`, and `pot`,
    the chips that are in no stack. Only `file` takes a str for a path.
    """
    return _native.read_spot(*_request(spot, options))


def read_flop(history: str | os.PathLike[str], **options: object) -> _native.FlopSpot:
    """A hand of a history as its flop was dealt, for `Spot.equity_map`. See `read_spot`."""
    return _native.read_flop(_history(history, options))


def _history(history: object, options: dict[str, Any]) -> str:
    given: dict[str, Any] = {"stacks" if isinstance(history, str) else "file": history}
    return _request(None, dict(**given, **options))[0]


def review(
    history: str | os.PathLike[str] | Sequence[os.PathLike[str]], **options: object
) -> _native.Review:
    """What each decision before the flop cost the hero, in a history's text, or in Paths.

    A Path may be a folder or a zip. The options are those of `read_spot`, with `hero`, and those of
    `Spot.push_fold`, less `seats` and `focus`. The time limit is for the whole, and `ranges` are
    for one `hand`.
    """
    solving: dict[str, Any] = {k: options.pop(k) for k in Solving.__annotations__ if k in options}
    return _native.review(reading=_history(history, options), **solving)


def run(command: str, spot: Source = None, **options: object) -> Any:  # noqa: ANN401
    """What `payjump COMMAND` prints: its JSON, parsed, or a string in any other `format`.

    The other arguments are as for `read_spot`, but an option's {"file": ...} is a file too, and
    seats count from 1. Warnings are issued as InputWarning, and notes logged to "payjump" as INFO.
    """
    reply = json.loads(_native.run(str(command), *_request(spot, options, in_run=True)))
    report(reply["warnings"], reply["notes"])
    return reply["result"]
