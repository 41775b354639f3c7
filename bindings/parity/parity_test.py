"""The command, C, C++ and Python give the same bits, the same warnings and the same refusals."""

import ctypes
import json
import math
import os
import re
import subprocess
import warnings
from functools import cache
from pathlib import Path

import numpy as np

import payjump

BUILD = Path(os.environ["PAYJUMP_BUILD"])
COMMANDS = {"call": "bubble", "hands": "map"}

# They choose what is shown of a result, or how it is run.
CHANGE_NO_NUMBER = {"help", "format", "all", "cards", "hands", "batch", "threads", "checkpoint"}
CHANGE_NO_NUMBER |= {"part"}


def flat(*parts):
    """Every number, in order, with None for one that is absent."""
    numbers = []
    for part in parts:
        if isinstance(part, list | tuple | np.ndarray):
            numbers += flat(*part)
        else:
            numbers.append(None if part is None or math.isnan(part) else float(part))
    return numbers


def refusal(message):
    """Each front end names a listed hand by where it came from: a line, a file or a list."""
    return {"error": re.sub(r"^\S*(outcome|showdown).*? \d+: ", "", message)}


def numbers_in_json(question, result):
    def each(items, key):
        return [item[key] for item in items]

    if question == "map":
        return flat(each(result["points"], "stacks"), each(result["points"], "equities"))
    if question == "call":
        endings = [result[ending] for ending in ("fold", "win", "lose")]
        return flat(each(endings, "equities"), result["needed_by_icm"])
    if question == "deal":
        return flat(*result["deals"].values())
    if question in ("pushfold", "preflop"):
        return flat(result["equities"], result["exploitability"], each(result["nodes"], "gain"))
    if question == "stages":
        return flat(
            each(result["stages"], "risk_premium"), each(result["stages"], "starting_stack_equity")
        )
    if question == "review":
        judged = [[hand["cost_error"], hand["cost"]] for hand in result["decisions"]]
        return flat(len(result["passed_over"]), judged)
    keys = {
        "payouts": ["payouts"],
        "spot": ["stacks", "payouts"],
        "equity": ["equities", "standard_errors"],
        "places": ["places", "in_the_money", "standard_errors", "standard_deviations"],
        "bubble": ["bubble_factors", "chip_values"],
    }
    return flat([result.get(key, []) for key in keys.get(question, ["equities"])])


def option(setting):
    return "--" + setting.replace("_", "-")


def as_the_command_words(message):
    return re.sub(
        r"`(\w+)(?:='?([^`']*)'?)?`",
        lambda found: option(found[1]) + (f" {found[2]}" if found[2] else ""),
        message,
    )


def from_command(question, settings, directory):
    words = []
    for name, value in settings.items():
        if name in ("outcomes", "showdowns", "tree"):
            (directory / name).write_text(json.dumps(value))
            words.append(f"{option(name)}={name}")
        elif name in ("file", "ranges"):
            words += value if name == "ranges" else [value]
        elif value is True:
            words.append(option(name))
        else:
            values = value if name == "range" else [value]
            words += [
                f"{option(name)}={each['file'] if isinstance(each, dict) else each}"
                for each in values
            ]
    command = ["payjump", COMMANDS.get(question, question), "--format=json", *words]
    done = subprocess.run(command, capture_output=True, text=True, cwd=directory, check=False)
    if done.returncode:
        return refusal(done.stderr.splitlines()[-1].removeprefix("payjump: "))
    said = re.findall("^payjump: warning: (.*)", done.stderr, re.M)
    return {"numbers": numbers_in_json(question, json.loads(done.stdout)), "warnings": said}


def from_c(question, settings):
    library = ctypes.CDLL(BUILD / "lib/libpayjump.so")
    text = ctypes.c_char_p()
    command = COMMANDS.get(question, question)
    library.payjump_run(command.encode(), json.dumps(settings).encode(), None, ctypes.byref(text))
    reply = json.loads(text.value)
    library.payjump_free(text)
    if "error" in reply:
        return refusal(reply["error"])
    return {"numbers": numbers_in_json(question, reply["result"]), "warnings": reply["warnings"]}


def from_cpp(question, settings):
    line = json.dumps([question, settings])
    reply = json.loads(
        subprocess.check_output(BUILD / "bin/parity_from_cpp", input=line, text=True)
    )
    return (
        reply | {"numbers": flat(reply["numbers"])}
        if "numbers" in reply
        else refusal(reply["error"])
    )


def decision_in(text):
    return tuple(int(seat) - 1 for seat in re.split("[:,]", text))


def keywords_in(question, settings):
    """Python's own, from the command's."""
    given = dict(settings)
    for name in {"hero", "villain"} & set(given):
        given[name] -= 1
    if "seats" in given:
        given["seats"] = [seat - 1 for seat in given["seats"]]
    if "between" in given:
        given["first"], given["second"] = (seat - 1 for seat in given.pop("between"))
    if isinstance(given.get("leave"), list):
        given["leave"], *given["leave_below"] = given["leave"]
    if "units" in given:
        given["in_chips"] = given.pop("units") == "chips"
    if "chips" in given:
        given["for_chips"] = given.pop("chips")
    if "decision" in given:
        given["focus"] = decision_in(given.pop("decision"))
    if "range" in given:
        pairs = (text.split("=") for text in given.pop("range"))
        where = str if question == "preflop" else decision_in
        given["ranges"] = {where(decision): hands for decision, hands in pairs}
    if "tree" in given:
        given["tree"] = [
            menu | {"line": [(seat - 1, action) for seat, action in menu["line"]]}
            for menu in given["tree"]
        ]
    if "future" in given:
        own = ["next_blinds", "next_level_in", "pruning"]
        own += [] if question in ("pushfold", "review") else ["time_limit"]
        more = {name: given.pop(name) for name in own if name in given}
        given["future"] = payjump.Future(given["future"], **more)
    return given


def numbers_in_python(question, reading, given):
    if question == "showdown":
        return payjump.showdown(**given).equities
    if question == "payouts":
        return payjump.payouts(**reading, **given)
    if question == "stages":
        got = payjump.stages(**reading, **given)
        return [it.risk_premium for it in got], [it.starting_stack_equity for it in got]
    if given.pop("flop", False):
        flop = payjump.read_flop(Path(reading.pop("file")), **reading)
        got = flop.spot.equity_map(flop.first, flop.second, pot=flop.pot, **given)
        return got.stacks, got.equities
    if question == "review":
        got = payjump.review(Path(reading.pop("file")), **reading, **given)
        judged = [[hand.cost_error, hand.cost] for hand in got.decisions]
        return len(got.passed_over), judged
    spot = payjump.read_spot(**reading)

    def sampled(errors):
        return [] if errors is None else errors

    if question == "spot":
        return spot.stacks, spot.payouts
    if question == "equity":
        got = spot.equities(**given)
        return got.equities, sampled(got.standard_errors)
    if question == "places":
        got = spot.places(**given)
        return (
            got.values,
            got.in_the_money,
            sampled(got.standard_errors),
            sampled(got.standard_deviations),
        )
    if question == "deal":
        future = given.pop("future", None)
        rules = ["icm", "chip", "saver", "even", *(["skill"] if spot.skill is not None else [])]
        rules += ["agreed"] if "agreed" in given else []
        deals = [spot.deal(rule, **given) for rule in rules]
        deals += [spot.deal(future=future, **given)] if future else []
        return [deal.amounts for deal in deals]
    if question == "bubble":
        got = spot.bubble_factors(**given)
        return got.factors, sampled(got.chip_values)
    if question == "call":
        got = spot.price_call(**given)
        return got.equities, got.needed_by_icm
    if question == "map":
        got = spot.equity_map(**given)
        return got.stacks, got.equities
    got = spot.preflop(**given) if question == "preflop" else spot.push_fold(**given)
    return got.equities, got.exploitability, [node.gain for node in got.nodes]


def from_python(question, settings):
    reading = {
        name: Path(value["file"]) if isinstance(value, dict) else value
        for name, value in settings.items()
        if name in settings_of_a_spot() and (question, name) != ("call", "hero")
    }
    rest = {name: value for name, value in settings.items() if name not in reading}
    with warnings.catch_warnings(record=True) as issued:
        warnings.simplefilter("always")
        try:
            if question == "hands":  # Python's typed way is a Table, which has no future.
                numbers = numbers_in_json(question, payjump.run("map", **reading, **rest))
            else:
                numbers = flat(numbers_in_python(question, reading, keywords_in(question, rest)))
        except payjump.InvalidInput as error:
            return refusal(str(error))
    return {"numbers": numbers, "warnings": [str(warning.message) for warning in issued]}


@cache
def settings_of(command):
    usage = subprocess.check_output(["payjump", command, "--help"], text=True)
    names = {name.replace("-", "_") for name in re.findall(r"^  (?:-h,)?--([\w-]+)", usage, re.M)}
    return (names | {"ranges" if command == "showdown" else "file"}) - CHANGE_NO_NUMBER


def settings_of_a_spot():
    return settings_of("spot")


def without_none(settings):
    return {name: value for name, value in settings.items() if value is not None}


def test_every_front_end_says_the_same(case, tmp_path):
    question, base, change = case
    settings = without_none(base | change)
    answer = from_c(question, settings)
    assert answer != from_c(question, without_none(base)), "the change makes no difference"
    assert from_cpp(question, settings) == answer
    assert from_python(question, settings) == answer
    worded = {
        "error": as_the_command_words,
        "warnings": lambda said: [as_the_command_words(each) for each in said],
        "numbers": list,
    }
    assert from_command(question, settings, tmp_path) == {
        key: worded[key](value) for key, value in answer.items()
    }


def test_every_setting_has_a_case(cases):
    overview = subprocess.check_output(["payjump", "--help"], text=True)
    commands = set(re.findall(r"^  payjump (\w+)", overview, re.M)) - {"validate", "bench"}
    assert commands == {COMMANDS.get(question, question) for question, _, _ in cases}
    changed = {
        (COMMANDS.get(question, question), name) for question, _, change in cases for name in change
    }
    # Every command reads its spot in the same way.
    assert settings_of_a_spot() <= {name for _, name in changed}
    for command in commands:
        own = settings_of(command) - settings_of_a_spot()
        assert own - {name for each, name in changed if each == command} == set(), command
