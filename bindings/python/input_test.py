"""What names a player, and what names a file."""

import dataclasses
import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import payjump

HISTORY = Path(__file__).resolve().parents[2] / "data/hands.txt"
CHIPS, PAYOUTS, NAMES = [5000, 3000, 2000], [500, 300, 200], ("Ana", "Ben", "Cy")
EQUITIES = payjump.equities(CHIPS, PAYOUTS)


class Index(np.ndarray):
    name = None


class Series:
    """As much of pandas' as payjump looks at."""

    def __init__(self, labels, name=None):
        self.index = np.array(labels).view(Index)
        self.index.name = name

    def __array__(self, dtype=None, copy=None):
        return np.array(CHIPS)


@pytest.mark.parametrize(
    ("stacks", "names"),
    [
        (dict(zip(NAMES, CHIPS, strict=True)), NAMES),
        (Series(NAMES), NAMES),
        (Series(["Ana", "Ana", "Cy"]), ("Ana", "Ana", "Cy")),
        (Series([2, 0, 1]), ()),
        (Series([17, 4, 9], name="id"), ("17", "4", "9")),
    ],
    ids=["dict", "series", "twins", "sorted", "ids"],
)
def test_names_come_with_the_stacks(stacks, names):
    for spot in (
        payjump.read_spot(stacks=stacks, payouts=PAYOUTS),
        payjump.read_spot(stacks, payouts=PAYOUTS),
        payjump.read_spot({"stacks": stacks, "payouts": PAYOUTS}),
        payjump.Spot(stacks, PAYOUTS),
    ):
        assert spot.names == spot.equities().names == names
        assert_array_equal(spot.equities().equities, EQUITIES)
    printed = payjump.run("equity", stacks=stacks, payouts=PAYOUTS)
    assert (tuple(printed.get("names") or ()), printed["equities"]) == (names, EQUITIES.tolist())
    assert payjump.deal(stacks, PAYOUTS).names == names
    assert payjump.place_probabilities(stacks, PAYOUTS).names == names
    assert payjump.sample_equities(stacks, PAYOUTS, samples=10).names == names
    assert payjump.sample_places(stacks, PAYOUTS, samples=10).names == names
    assert payjump.bubble_factors(stacks, [], PAYOUTS).names == names


def test_equities_are_a_dict_for_a_dict_and_an_array_for_a_series():
    by_key = payjump.equities({7: 5000, "Ben": 3000, None: 2000}, PAYOUTS)
    assert by_key == dict(zip([7, "Ben", None], EQUITIES, strict=True))
    assert type(payjump.equities(Series(NAMES), PAYOUTS)) is np.ndarray


def test_a_dict_of_numbers_beside_the_stacks_is_a_json_spot():
    assert payjump.read_spot({"progressive": 0.5}, stacks=CHIPS, bounties=5).progressive == 0.5


def test_a_results_names_follow_its_rows_and_columns():
    spot = dataclasses.replace(payjump.Spot({"x": 1}, PAYOUTS), stacks=Series(NAMES))
    assert spot.bubble_factors(["Cy", 0]).names == ("Cy", "Ana")
    assert spot.price_call("Cy", "Ben", pot=10, call=5).names == ("Cy", "Ben")
    assert spot.equity_map(1, 0).names == ("Ben", "Ana")


@pytest.fixture
def secret(tmp_path):
    """A file that any reader would take, so that opening it raises nothing."""
    path = tmp_path / "secret.json"
    path.write_text(json.dumps({"stacks": CHIPS, "payouts": PAYOUTS}))
    return str(path)


def test_a_file_is_a_path_or_is_said_to_be_one(secret):
    for spot in (
        payjump.read_spot(Path(secret)),
        payjump.read_spot(file=secret),
        payjump.read_spot(stacks=Path(secret), payouts=Path(secret)),
    ):
        assert spot.stacks.tolist() == CHIPS
    assert payjump.run("equity", stacks={"file": secret})["equities"] == EQUITIES.tolist()
    assert payjump.run("equity", stacks={"file": 5, "x": 5}, payouts=[2])["equities"] == [1, 1]
    assert payjump.read_spot("Ana 5k, Ben 3k").names == ("Ana", "Ben")


def test_text_that_looks_like_a_path_gets_a_hint(secret):
    for ask in (
        lambda: payjump.read_spot(secret),
        lambda: payjump.read_spot(stacks=CHIPS, payouts=secret),
        lambda: payjump.read_spot("-"),
        lambda: payjump.run("equity", secret),
        lambda: payjump.run("review", str(HISTORY), chips=True),
        lambda: payjump.review(str(HISTORY), for_chips=True),
    ):
        with pytest.raises(payjump.ReadError, match=r"pathlib\.Path"):
            ask()


@pytest.mark.parametrize("form", [dict, json.dumps, np.array])
def test_a_strangers_object_opens_no_file(secret, form):
    spot, history = form({"file": secret}), form({"file": str(HISTORY)})
    for ask in (
        lambda: payjump.read_spot(spot),
        lambda: payjump.read_spot(stacks=spot),
        lambda: payjump.read_spot(stacks=CHIPS, payouts=spot),
        lambda: payjump.Spot(spot, PAYOUTS).equities(),
        lambda: payjump.run("equity", spot),
        lambda: payjump.review(history, for_chips=True, accuracy=1),
        lambda: payjump.review(HISTORY, payouts=spot, players_left=4, accuracy=1),
        lambda: payjump.run("review", history, chips=True, accuracy=1),
        lambda: payjump.run("review", form({"stacks": {"file": str(HISTORY)}}), chips=True),
    ):
        with pytest.raises(payjump.InvalidInput):
            ask()


def test_a_dash_is_the_file_of_that_name(secret, monkeypatch):
    monkeypatch.chdir(Path(secret).parent)
    Path(secret).rename("-")
    for options in ({"file": "-"}, {"spot": Path("-")}, {"stacks": {"file": "-"}}):
        assert payjump.run("equity", **options)["equities"] == EQUITIES.tolist()


def test_paths_and_names_may_be_in_any_script(tmp_path):
    path = tmp_path / "фишки 筹码.txt"
    path.write_text("Аня 5000\n张伟 3000\n", encoding="utf-8")
    assert list(payjump.read_spot(stacks=path, payouts=[7, 3]).names) == ["Аня", "张伟"]
    assert list(payjump.read_spot(path, payouts=[7, 3]).names) == ["Аня", "张伟"]
