"""Whole events, one player's results, maps for solvers, mystery bounties and scored models."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import payjump

HISTORY = Path(__file__).resolve().parents[2] / "data/hands.txt"
TABLE = {"stacks": [2450000, 1820000, 900000, 400000], "payouts": [500, 300, 200]}


def by_chips(stacks, payouts):
    return stacks / stacks.sum() * payouts.sum()


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_a_ladder_reads_back_from_every_format(form):
    text = payjump.run("payouts", entrants=7000, prize_pool="$87,000.50", format=form)
    read = payjump.read_spot(payouts=json.dumps(text) if form == "json" else text)
    assert_array_equal(read.payouts, payjump.payouts(7000, 87000.5))


def test_a_table_of_small_prizes_reads_back():
    text = payjump.run("payouts", entrants=9, prize_pool="13.5", format="table")
    assert_array_equal(payjump.read_spot(payouts=text).payouts, payjump.payouts(9, 13.5))


def test_shares_stand_for_the_places_and_the_first_prize():
    made = payjump.run("payouts", entrants=87, prize_pool=8700, paid="15%", first="25%", unit=10)
    assert (len(made["payouts"]), made["payouts"][0]) == (13, 2180)


@pytest.mark.parametrize(("entrants", "first"), [(9, 550), (84, 420), (117, 420), (500, 300)])
def test_the_entrants_pick_a_grids_column(entrants, first):
    grid = "Place,2-83,84-117,118 or more\n"
    grid += "1st,55%,42%,30%\n2nd,45%,38%,28%\n3rd,,20%,22%\n4th,,,20%\n"
    spot = payjump.read_spot(payouts=grid, prize_pool=1000, entrants=entrants)
    assert (spot.payouts[0], spot.payouts.sum()) == (first, 1000)


@pytest.mark.parametrize("others", [0, 6, 3000])
def test_chosen_seats_have_the_whole_fields_rows(others):
    rest = payjump.generated_stacks(others, 4000)
    spot = payjump.Spot([5000, 0, 1e6, 3.5, 4000], np.linspace(90, 10, others + 5), others=rest)
    seats = [4, 1, 3, 2]
    whole, chosen = spot.places(), spot.places(seats=seats)
    assert_allclose(chosen.values, whole.values[seats], atol=1e-13)
    assert_array_equal(chosen.in_the_money, whole.in_the_money[seats])
    means = whole.values[seats] @ spot.payouts
    squares = (whole.values[seats] * (spot.payouts - means[:, None]) ** 2).sum(axis=1)
    assert_allclose(chosen.standard_deviations, np.sqrt(squares), atol=1e-4)


def test_one_stack_among_a_million_needs_no_matrix():
    spot = payjump.read_spot(stacks="9k", payouts="3,2,1", players_left=10**6, average_stack="5k")
    (row,) = spot.places(seats=[0]).values
    assert (len(row), row[0], row.sum()) == (10**6, pytest.approx(1.8e-6), pytest.approx(1))


def test_a_map_has_the_pots_value_and_the_point_where_it_is_split():
    spot = payjump.Spot(**TABLE)
    won, lost = (
        payjump.equities(np.add(TABLE["stacks"], more), TABLE["payouts"])
        for more in ([1e5, 0, 0, 0], [0, 1e5, 0, 0])
    )
    made = spot.equity_map(0, 1, pot=1e5)
    assert_allclose(made.pot_values, [won[0] - lost[0], lost[1] - won[1]], rtol=1e-9)
    assert made.max_error <= min(made.pot_values) / 1000
    assert {2450000, 2500000, 2550000} <= set(made.stacks[:, 0])
    assert {2450001, 2450002} <= set(spot.equity_map(0, 1, pot=3).stacks[:, 0])


@pytest.mark.parametrize(("scale", "unit"), [(1, 100), (1.0000123, 100), (1e-5, 0.001)])
def test_pio_is_refused_chips_that_it_cannot_count_and_offered_a_unit(scale, unit):
    spot = payjump.Spot(np.multiply(TABLE["stacks"], scale), TABLE["payouts"])
    with pytest.raises(payjump.InvalidInput, match=f"`chip_unit={unit}`"):
        spot.equity_map(0, 1, pot=1e5 * scale).pio_script()
    counted = spot.equity_map(0, 1, pot=1e5 * scale, chip_unit=unit)
    assert counted.pio_script().endswith("set_icm 24500 18200\n")
    assert_allclose(counted.pot_values, [5.718555344511287, 6.715991544366318], rtol=1e-4)
    with pytest.raises(payjump.InvalidInput, match="over 1% off"):
        spot.equity_map(0, 1, pot=1e5 * scale, chip_unit=300 * unit)


def test_a_flop_is_taken_from_a_hand():
    field = {"payouts": "50,30,20", "players_left": 4}
    flop = payjump.read_flop(HISTORY, hand=1, **field)
    assert (flop.first, flop.second, flop.pot) == (1, 2, 1500)
    assert_array_equal(flop.spot.stacks, [4500, 5000, 1000, 1500])
    printed = payjump.run("map", HISTORY, hand=1, flop=True, **field)
    assert printed["pot_values"] == list(flop.spot.equity_map(1, 2, pot=1500).pot_values)
    for hand, cause in ((2, "nobody saw a flop"), (4, "all in before the flop")):
        with pytest.raises(payjump.InvalidInput, match=cause):
            payjump.read_flop(HISTORY, hand=hand, **field)


@pytest.mark.parametrize(("start", "cash"), [(3, 0), (4, 250)])
def test_a_knockout_draws_an_envelope_only_once_they_have_started(start, cash):
    spot = payjump.read_spot(
        stacks="40 30 20 10", payouts="9", mystery_pool=1000, mystery_from=start
    )
    assert_allclose(spot.equities().bounties, [400, 300, 200, 100])
    assert spot.equity_map(0, 3).bounties[-1, 0] == pytest.approx(cash + (1000 - cash) / 2)


def test_a_deal_leaves_money_for_several_places_and_takes_agreed_amounts():
    spot = payjump.Spot([5000, 3000, 2000], [500, 300, 200])
    deal = spot.deal(leave=100, leave_below=[50])
    assert_allclose(deal.amounts, payjump.equities(spot.stacks, [400, 250, 200]), atol=0.01)
    assert deal.left_to_play_for == 150
    assert list(spot.deal("agreed", agreed=[380, 300, 220], leave=100).amounts) == [380, 300, 220]
    for terms, cause in (
        ({"agreed": [380, 300, 220]}, "100.00 less than the 1,000.00"),
        ({"agreed": [500, 500]}, "2 amounts for 3 players"),
        ({"agreed": [1, 1, 1], "leave_below": [301]}, "2nd prize"),
    ):
        with pytest.raises(payjump.InvalidInput, match=cause):
            spot.deal("agreed", **terms)


def test_a_function_is_scored_as_its_exported_answers_are(tmp_path):
    scores = payjump.validate(by_chips, max_players=64)
    lines = subprocess.check_output(["payjump", "validate", "--export", "--max-players=64"])
    spots = [json.loads(line) for line in lines.splitlines()]
    for spot in spots:
        stacks, prizes = np.array(spot["stacks"]), np.array(spot["payouts"])
        assert_allclose(spot["equities"], payjump.equities(stacks, prizes), rtol=1e-11)
        spot["equities"] = list(by_chips(stacks, prizes))
    answers = "\n".join(map(json.dumps, spots))
    command = ["payjump", "validate", "--yours=-", "--format=json", f"--report={tmp_path}/a.html"]
    rows = json.loads(subprocess.check_output(command, input=answers, text=True))["rows"]
    assert [(it["method"], it["max_apd"], it.get("published_max_apd")) for it in rows] == [
        (it.method, it.max_apd, it.published_max_apd) for it in scores
    ]
    assert [it.method for it in scores[:4]] == ["yours", "full", "fast", "compressed"]
    assert scores[0].max_apd > 5
    assert scores[1].published_max_apd == 0.0127
    assert "<th>yours</th>" in (tmp_path / "a.html").read_text()


def test_a_model_that_fails_is_not_scored():
    with pytest.raises(payjump.InvalidInput, match="1 equities for 32 players"):
        payjump.validate(lambda stacks, payouts: [1], max_players=32)
    with pytest.raises(ZeroDivisionError):
        payjump.validate(lambda stacks, payouts: 1 / 0, suite=True, max_players=9)
    scores = payjump.validate(lambda stacks, payouts: stacks * np.nan, suite=True, max_players=9)
    assert scores[0].max_apd == np.inf
