"""The command, C++, C and Python give the same bits and the same warnings."""

import ctypes
import json
import os
import re
import subprocess
import warnings
from functools import cache
from pathlib import Path

import pytest

import payjump

BUILD = Path(os.environ["PAYJUMP_BUILD"])
DATA = Path(__file__).resolve().parents[2] / "data"

SPOTS = {
    "files": {"stacks": f"{DATA}/chips.csv", "payouts": f"{DATA}/lobby.txt"},
    "knockout": {"file": f"{DATA}/knockout.json"},
    "generated": {
        "stacks": "6k 3k 2.5k",
        "payouts": "50,30,20,10",
        "players_left": 40,
        "average_stack": "4,000",
        "bounties": "25",
        "progressive": 0.5,
    },
    "warned of": {"stacks": "6000,3000,2500,10", "payouts": "50,30,35,10,5"},
}

# The command, its options, and where its result holds the answer.
QUESTIONS = {
    "equity": ("equity", {}, lambda result: result["equities"]),
    "bubble": ("bubble", {"seats": "1,3"}, lambda result: result["bubble_factors"][0][1]),
    "call": (
        "bubble",
        {"hero": 1, "villain": 2, "pot": 900, "call": 400},
        lambda result: result["needed_by_icm"],
    ),
    "map": (
        "map",
        {"between": "1,2", "pot": 600},
        lambda result: [value for point in result["points"] for value in point["equities"]],
    ),
    "pio": (
        "map",
        {"between": "1,2", "pot": 600, "units": "chips", "format": "pio"},
        lambda result: result,
    ),
    "showdown": ("map", {"seats": "1,2,3"}, lambda result: result["equities"][0]),
}


def showdown(spot):
    table = spot.table([0, 1, 2])
    return table.showdown(table.seats, [2, 3, 1]).equities.tolist()


IN_PYTHON = {
    "equity": lambda spot: spot.equities().equities.tolist(),
    "bubble": lambda spot: spot.bubble_factors([0, 2]).factors[0, 1],
    "call": lambda spot: spot.price_call(0, 1, pot=900, call=400).needed_by_icm,
    "map": lambda spot: spot.equity_map(0, 1, pot=600).equities.ravel().tolist(),
    "pio": lambda spot: spot.equity_map(0, 1, pot=600, in_chips=True).pio_script(),
    "showdown": showdown,
}


def option(setting):
    return "--" + setting.replace("_", "-")


def from_command(command, settings):
    words = [
        value if name == "file" else f"{option(name)}={value}" for name, value in settings.items()
    ]
    done = subprocess.run(["payjump", command, *words], capture_output=True, text=True, check=True)
    result = json.loads(done.stdout) if settings["format"] == "json" else done.stdout
    return result, re.findall("^payjump: warning: (.*)", done.stderr, re.M)


def from_c(command, settings):
    library = ctypes.CDLL(BUILD / "lib/libpayjump.so")
    text = ctypes.c_char_p()
    assert (
        library.payjump_run(
            command.encode(), json.dumps(settings).encode(), None, ctypes.byref(text)
        )
        == 0
    )
    reply = json.loads(text.value)
    library.payjump_free(text)
    return reply["result"], reply["warnings"]


@cache
def from_cpp(name):
    words = [str(word) for setting in SPOTS[name].items() for word in setting]
    return json.loads(subprocess.check_output([BUILD / "bin/parity_from_cpp", *words]))


def from_python(name, question, pot):
    spot = payjump.read_spot(**SPOTS[name], pot=pot)
    with warnings.catch_warnings(record=True) as issued:
        warnings.simplefilter("always")
        answer = IN_PYTHON[question](spot)
    return [answer, spot.warnings + [str(warning.message) for warning in issued]]


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("name", SPOTS)
def test_every_front_end_says_the_same(name, question, tmp_path):
    command, options, answer_in = QUESTIONS[question]
    settings = {"format": "json"} | SPOTS[name] | options
    if question == "showdown":
        hand = {"bets": payjump.read_spot(**SPOTS[name]).stacks[:3].tolist(), "ranks": [2, 3, 1]}
        (tmp_path / "hands.json").write_text(json.dumps([hand]))
        settings["showdowns"] = str(tmp_path / "hands.json")

    printed, printed_warnings = from_command(command, settings)
    result, said = from_c(command, settings)
    assert answer_in(result) == answer_in(printed)
    assert [
        re.sub(r"`(\w+)`", lambda found: option(found[1]), text) for text in said
    ] == printed_warnings
    assert bool(said) == (name == "warned of")
    assert from_cpp(name)[question] == [answer_in(result), said]
    assert from_python(name, question, options.get("pot", 0)) == [answer_in(result), said]
