"""Python asks the command's questions, and hands back all that they answer."""

import ast
import dataclasses
import pickle
import threading
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import payjump

HISTORY = Path(__file__).resolve().parents[2] / "data/hands.txt"
STACKS = {"Ana": 9000, "Ben": 5000, "Cy": 1500}
TABLE = {"stacks": STACKS, "payouts": [65, 35], "blinds": "200/400"}
FIELD = {"stacks": STACKS, "payouts": [50, 30, 20], "players_left": 5, "total_chips": 30_000}
REVIEW = {"payouts": [50, 30, 20], "players_left": 4, "accuracy": 0.05}
SPOT = payjump.read_spot(**TABLE)

RESULTS = {
    "equities": lambda: SPOT.equities(future=1),
    "places": lambda: SPOT.places(2, "montecarlo", samples=100),
    "bubble": SPOT.bubble_factors,
    "call": lambda: SPOT.price_call(0, 1, pot=900, call=400),
    "map": lambda: SPOT.equity_map(0, 1),
    "deal": SPOT.deal,
    "push_fold": lambda: SPOT.push_fold(accuracy=0.1),
    "review": lambda: payjump.review(HISTORY, **REVIEW),
    "showdown": lambda: payjump.showdown(["AA", "KK"]),
    "sample_equities": lambda: payjump.sample_equities(STACKS, [1], samples=100),
    "sample_places": lambda: payjump.sample_places(STACKS, [1], samples=100),
}


@pytest.mark.parametrize("ask", RESULTS.values(), ids=RESULTS)
def test_a_result_pickles_and_shows_its_documented_attributes(ask):
    result = ask()
    copy = pickle.loads(pickle.dumps(result))
    assert (type(copy), repr(copy)) == (type(result), repr(result))
    attributes = {name: it for name, it in vars(type(copy)).items() if isinstance(it, property)}
    assert attributes
    for name, attribute in attributes.items():
        assert attribute.__doc__
        assert f"{name}={getattr(copy, name)!r}" in repr(result)
        with pytest.raises(AttributeError):
            setattr(copy, name, 0)


def test_methods_and_equality_survive_pickling():
    def copied(value):
        return pickle.loads(pickle.dumps(value))

    curve = SPOT.equity_map(0, 1, in_chips=True)
    printed = payjump.run("map", **TABLE, between="1,2", units="chips", format="pio")
    assert copied(curve).pio_script() == printed
    assert copied(SPOT.push_fold(accuracy=0.1)).node(2, 1, 0).all_in == (0, 1)
    first, second = (payjump.sample_equities([1, 2], [1], samples=n).summary for n in (10, 20))
    assert {first, copied(first)} == {first} != {second}
    assert first != second


def test_a_curve_pickles_with_its_outcome_and_its_bounties():
    outcome = np.array([50.0, 30, 35])
    table = payjump.Table([60, 30, 25], [], [50, 30], bounties=[5, 6, 7], progressive=0.5)
    curve = table.map(1, 0, outcome)
    outcome[:] = 0
    assert_array_equal(pickle.loads(pickle.dumps(curve))([0, 12.5, 80]), curve([0, 12.5, 80]))


def test_the_stub_states_precise_types():
    stub = ast.parse(Path(payjump.__file__).with_name("_native.pyi").read_text())
    returns = {
        (type_.name, member.name): ast.unparse(member.returns)
        for type_ in stub.body
        if isinstance(type_, ast.ClassDef) and type_.name in payjump.__all__
        for member in type_.body
        if isinstance(member, ast.FunctionDef)
    }
    assert returns["CallPrice", "needed_by_icm"] == "float | None"
    assert returns["PushFold", "nodes"] == "list[PushFoldNode]"
    assert "NDArray[numpy.float64]" in returns["Deal", "amounts"]
    assert not {"object", "Any"} & set(returns.values())


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("equity", {"future": 1, "method": "fast"}),
        ("equity", {"samples": 10}),
        ("equity", {"method": "montecarlo", "tolerance": 1e-6}),
        ("places", {"seed": 3}),
        ("bubble", {"future": 1, "tolerance": 1e-6}),
        ("bubble", {"future": 1, "tolerance": -5}),
        ("pushfold", {"accuracy": 5}),
    ],
)
def test_a_refusal_is_the_commands(command, options):
    name = {"equity": "equities", "bubble": "bubble_factors", "pushfold": "push_fold"}
    with pytest.raises(payjump.InvalidInput) as printed:
        payjump.run(command, **TABLE, **options)
    with pytest.raises(payjump.InvalidInput) as raised:
        getattr(SPOT, name.get(command, command))(**options)
    assert str(raised.value) == str(printed.value)


def test_a_keyword_that_a_call_lacks_is_not_ignored():
    with pytest.raises(TypeError, match="tolerence"):
        SPOT.equities(tolerence=1e-6)
    with pytest.raises(TypeError, match="future"):
        payjump.equities([1, 2], [1], future=1)
    with pytest.raises(payjump.InvalidInput, match="no `tolerance`"):
        payjump.sample_equities([1, 2], [1], tolerance=1e-6)


@pytest.mark.parametrize("how", [{}, {"method": "montecarlo", "samples": 1e4, "seed": 7}])
def test_a_field_gives_the_commands_numbers(how):
    spot = payjump.read_spot(**FIELD)
    equities, printed = spot.equities(**how), payjump.run("equity", **FIELD, **how)
    assert_array_equal(equities.equities, printed["equities"])
    assert (equities.method, equities.summary is None) == (printed["method"], not how)
    assert_array_equal(equities.standard_errors, printed.get("standard_errors"))
    places = spot.places(2, **how)
    assert_array_equal(places.values, payjump.run("places", **FIELD, top=2, **how)["places"])
    assert np.shape(places.standard_errors) == ((5, 2) if how else ())


def test_results_hold_what_they_were_measured_from():
    ahead, bubble = SPOT.equities(future=2), SPOT.bubble_factors()
    assert (ahead.future_hands, SPOT.equities().icm) == (2, None)
    assert_array_equal(ahead.icm, SPOT.equities().equities)
    assert_allclose(bubble.chip_values, SPOT.table().chip_values(), rtol=1e-11)
    knockout = payjump.read_spot(**TABLE, bounties=10, progressive=0).bubble_factors()
    assert_allclose(knockout.prize_factors, bubble.factors, rtol=1e-11)
    assert knockout.factors[0, 1] < bubble.factors[0, 1]


def test_a_review_gives_the_commands_verdicts():
    printed = payjump.run("review", HISTORY, **REVIEW)["decisions"]
    for history in (HISTORY, HISTORY.read_text()):
        decisions = payjump.review(history, **REVIEW).decisions
        assert [(it.cards, it.cost) for it in decisions] == [
            (it["cards"], it["cost"]) for it in printed
        ]
    worst = decisions[0]
    assert (worst.verdict, worst.node.labels[worst.best]) == ("mistake", "fold")
    assert worst.node.gain[worst.played, worst.hand] == pytest.approx(-worst.cost)
    assert worst.spot.equities().equities.sum() == pytest.approx(100)


def test_run_takes_threads():
    how = {"method": "montecarlo", "samples": 1e5}
    assert payjump.run("equity", **TABLE, **how, threads=1) == payjump.run("equity", **TABLE, **how)
    with pytest.raises(payjump.InvalidInput, match="`threads`"):
        payjump.run("equity", **TABLE, threads=0)


def test_an_observer_is_called_on_the_callers_thread_and_its_error_ends_the_run():
    def observer(progress):
        raise KeyError(threading.get_ident(), progress.samples)

    with pytest.raises(KeyError, match=str(threading.get_ident())):
        SPOT.places(method="montecarlo", time_limit=60, observer=observer)


def test_reading_issues_its_warnings_and_keeps_them():
    with pytest.warns(payjump.InputWarning, match="rises") as issued:
        spot = payjump.read_spot(stacks=[3, 2, 1], payouts=[30, 50])
    assert [(str(it.message), it.filename) for it in issued] == [(*spot.warnings, __file__)]


@pytest.mark.parametrize("ante", [{"big_blind_ante": 400}, {"ante": 50}])
@pytest.mark.parametrize("level", [(300, 600), (300, 600, 600), (300, 600, 75), (300, 600, 0)])
def test_the_next_level_is_read_as_the_command_reads_it(ante, level):
    written = "/".join(map(str, level))
    printed = payjump.run("equity", **TABLE, **ante, future=2, next_blinds=written)
    future = payjump.Future(2, next_blinds=level)
    spot = payjump.read_spot(**TABLE, **ante)
    assert_array_equal(spot.equities(future=future).equities, printed["equities"])


def test_four_amounts_of_a_next_level_are_explicit():
    def after(*level):
        spot = payjump.read_spot(**TABLE, big_blind_ante=400)
        return spot.equities(future=payjump.Future(2, next_blinds=level)).equities.tolist()

    assert after(300, 600, 0, 600) == after(300, 600) != after(300, 600, 600, 0)
    assert after(300, 600, 0, 0) == after(300, 600, 0) != after(300, 600)


def test_a_pot_comes_out_of_the_total_until_the_others_are_changed():
    def needed(spot):
        return spot.price_call(0, 1, pot=3000, call=1000).needed_by_icm

    spot = pickle.loads(pickle.dumps(payjump.read_spot(**FIELD, spread=0.3)))
    printed = payjump.run("bubble", **FIELD, spread=0.3, hero=1, villain=2, pot=3000, call=1000)
    assert needed(spot) == printed["needed_by_icm"]
    points = payjump.run("map", **FIELD, spread=0.3, between="1,2", pot=3000)["points"]
    assert_array_equal(spot.equity_map(0, 1, pot=3000).equities, [it["equities"] for it in points])

    listed = needed(payjump.Spot(STACKS, [50, 30, 20], others=[100, 200]))
    assert needed(dataclasses.replace(spot, others=[100, 200])) == listed
    spot.others[:] = 100, 200
    assert needed(spot) == listed


def test_a_spot_remembers_that_its_game_is_not_holdem():
    spot = payjump.read_spot({"stacks": [9, 8], "blinds": [0.5, 1], "other_game": True})
    with pytest.raises(payjump.InvalidInput, match="hold'em"):
        spot.push_fold(for_chips=True)
