import doctest
import multiprocessing
import pickle
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import payjump

STACKS = [5000, 3000, 2000]
PAYOUTS = [500, 300, 200]
EQUITIES = [5375 / 14, 327.5, 2020 / 7]
PLACES = [[0.5, 19 / 56, 9 / 56], [0.3, 0.375, 0.325], [0.2, 2 / 7, 18 / 35]]
ROWS = np.array([STACKS, [5000, 5000, 0], [10000, 0, 0], [2000, 3000, 5000]], dtype=float)


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), offset=1).reshape(array.shape)


LAYOUTS = {
    "lists": np.ndarray.tolist,
    "fortran": np.asfortranarray,
    "strided": lambda array: np.repeat(array, 2, axis=-1)[..., ::2],
    "reversed": lambda array: np.flip(np.flip(array).copy()),
    "read-only": lambda array: np.broadcast_to(array, array.shape),
    "unaligned": unaligned,
    "big-endian": lambda array: array.astype(">f8"),
    "float32": lambda array: array.astype(np.float32),
    "uint16": lambda array: array.astype(np.uint16),
    "decimal": np.frompyfunc(Decimal, 1, 1),
    "fraction": np.frompyfunc(Fraction, 1, 1),
    "none masked": np.ma.array,
}


@pytest.mark.parametrize(
    ("method", "error"), [("auto", 1e-11), ("exact", 1e-12), ("full", 1e-11), ("fast", 1e-5)]
)
def test_each_method_keeps_its_promise(method, error):
    assert_allclose(payjump.equities(STACKS, PAYOUTS, method), EQUITIES, rtol=error)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_the_layout_of_an_array_changes_no_bit(layout):
    payouts = layout(np.array(PAYOUTS, dtype=float))
    assert_array_equal(payjump.equities(layout(ROWS), payouts), payjump.equities(ROWS, PAYOUTS))
    assert_array_equal(
        payjump.equities(layout(ROWS[0]), payouts), payjump.equities(STACKS, PAYOUTS)
    )
    table = payjump.Table(layout(ROWS[0]), [], payouts)
    assert_array_equal(table.evaluate(layout(ROWS)), table.evaluate(ROWS))


def test_a_batch_has_one_field_a_row():
    expected = [EQUITIES, [400, 400, 200], [500, 250, 250], EQUITIES[::-1]]
    assert_allclose(payjump.equities(ROWS, PAYOUTS), expected, rtol=1e-11)


def test_an_empty_batch_has_an_empty_result():
    assert payjump.equities(ROWS[:0], PAYOUTS).shape == (0, 3)
    assert payjump.Table(STACKS, [], PAYOUTS).evaluate(ROWS[:0]).shape == (0, 3)


def test_stacks_before_order_the_busts():
    assert_allclose(payjump.equities([0, 0, 1], PAYOUTS, stacks_before=STACKS), [300, 200, 500])


@pytest.mark.parametrize(
    ("stacks", "options", "cause"),
    [
        ([1, -2, 3], {}, "2nd stack is -2"),
        ([1, float("nan")], {}, "2nd stack"),
        ([], {}, "no players"),
        ([[]], {}, "players"),
        ([1, None], {}, "None is not a real number"),
        ([1, 10**400], {}, "too large"),
        (["5000", "3000"], {}, "real numbers"),
        ([1 + 2j, 3], {}, "real numbers"),
        ([True, False], {}, "real numbers"),
        (5000, {}, "type int"),
        ({5000, 3000}, {}, "type set"),
        ([[[1, 2]]], {}, "3 dimensions"),
        ([[1, 2], [3]], {}, "different lengths"),
        (np.ma.array(STACKS, mask=[0, 1, 0]), {}, "masked"),
        (STACKS, {"method": "best"}, "'best'"),
        (STACKS, {"method": None}, "string"),
        (STACKS, {"method": "montecarlo"}, "sample_equities"),
        (STACKS, {"tolerance": 0}, "tolerance is 0"),
        (STACKS, {"threads": -1}, "threads is -1"),
        (STACKS, {"threads": 1.5}, "threads is 1.5"),
        (STACKS, {"stacks_before": [1]}, "one for each"),
        (ROWS, {"stacks_before": STACKS}, "must be a 1-D list"),
    ],
)
def test_bad_input_is_a_value_error_that_names_its_cause(stacks, options, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        payjump.equities(stacks, PAYOUTS, **options)
    assert type(pickle.loads(pickle.dumps(raised.value))) is payjump.InvalidInput


def test_what_would_not_fit_is_too_large():
    with pytest.raises(payjump.TooLarge):
        payjump.equities(range(1, 201), range(200, 0, -1), "exact")


def test_places_have_one_player_a_row():
    assert_allclose(payjump.place_probabilities(STACKS, PAYOUTS).values, PLACES, atol=1e-11)
    result = payjump.place_probabilities(STACKS, [1], top=2, method="exact")
    assert_allclose(result.values, np.array(PLACES)[:, :2], atol=1e-12)
    assert_allclose(result.in_the_money, [0.5, 0.3, 0.2], atol=1e-12)
    assert (result.method, result.tolerance) == ("exact", 1e-12)


def test_a_table_agrees_with_its_whole_field():
    others = np.arange(1000, 9000, 100)
    table = payjump.Table(STACKS, others, range(80, 0, -1))
    for outcome, equities in zip(ROWS, table.evaluate(ROWS), strict=True):
        whole = payjump.equities(
            [*outcome, *others], range(80, 0, -1), stacks_before=[*STACKS, *others]
        )
        assert_allclose(equities, whole[:3], rtol=2e-11)
        assert_array_equal(table.evaluate(outcome), equities)


@pytest.mark.parametrize(
    ("outcomes", "cause"), [([1, 2, 3], "chips"), (STACKS * 2, "6 stacks"), (ROWS.T, "4 stacks")]
)
def test_a_table_refuses_what_is_not_its_outcome(outcomes, cause):
    with pytest.raises(ValueError, match=cause):
        payjump.Table(STACKS, [], PAYOUTS).evaluate(outcomes)


def test_a_table_keeps_what_it_was_made_with_through_pickling():
    seats = np.array(STACKS, dtype=float)
    table = payjump.Table(seats, [4000], PAYOUTS, tolerance=1e-6)
    seats[0] = table.seats[1] = 1
    copy = pickle.loads(pickle.dumps(table))
    assert (copy.seats.tolist(), copy.tolerance) == (STACKS, 1e-6)
    assert_array_equal(copy.evaluate(ROWS), table.evaluate(ROWS))


def test_threads_that_share_a_table_get_the_same_bits():
    table = payjump.Table(STACKS, range(1000, 2000), range(150, 0, -1))
    outcomes = np.tile(ROWS, (500, 1))
    with ThreadPoolExecutor(8) as pool:
        for equities in pool.map(table.evaluate, [outcomes] * 32):
            assert_array_equal(equities, table.evaluate(outcomes))


@pytest.mark.parametrize(
    "call",
    [
        partial(payjump.equities, np.arange(1.0, 1e5), PAYOUTS),
        partial(payjump.equities, np.tile(ROWS, (9999, 1)), PAYOUTS),
        partial(payjump.Table(STACKS, [], PAYOUTS).evaluate, np.tile(ROWS, (9999, 1))),
    ],
    ids=["field", "batch", "table"],
)
def test_other_threads_run_during_a_call(call):
    # With so long an interval, the threads take turns only where one releases the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    ticks = []
    ticker = threading.Thread(target=lambda: (time.sleep(0.01), ticks.append(1)))
    ticker.start()
    for _ in range(10_000):
        if not ticks:
            call()
    ran_meanwhile = bool(ticks)
    sys.setswitchinterval(interval)
    ticker.join()
    assert ran_meanwhile


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_process_forked_after_a_threaded_call_can_make_one_too():
    batch = (np.tile(ROWS, (20_000, 1)), PAYOUTS)
    expected = payjump.equities(*batch)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert_array_equal(pool.apply_async(payjump.equities, batch).get(timeout=60), expected)


def test_bubble_factors_have_one_hero_a_row():
    result = payjump.bubble_factors(STACKS, [], PAYOUTS)
    factor = (327.5 - 200) / (410 - 327.5)
    assert result.factors[1, 0] == pytest.approx(factor)
    assert result.break_even[1, 0] == pytest.approx(factor / (factor + 1))
    assert result.risk_premiums[1, 0] == pytest.approx(factor / (factor + 1) - 0.5)
    assert np.isnan(result.factors.diagonal()).all()


def test_bounties_count_in_bubble_factors():
    result = payjump.bubble_factors(STACKS, [], PAYOUTS, bounties=[100] * 3, progressive=0.5)
    assert result.factors[1, 0] == pytest.approx((417.5 - 200) / (590 - 417.5))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bounties": [1] * 3, "others_bounty": 1}, "give `progressive=0`"),
        ({"bounties": [1] * 3, "progressive": 0}, "`others_bounty`"),
        ({"progressive": 0}, "need bounties"),
    ],
)
def test_bounties_cannot_be_half_given(options, cause):
    with pytest.raises(ValueError, match=cause):
        payjump.bubble_factors(STACKS, [4000], PAYOUTS, **options)


def test_a_deal_follows_its_rule_and_terms():
    assert payjump.deal(STACKS, PAYOUTS).amounts.tolist() == [383.93, 327.5, 288.57]
    result = payjump.deal(STACKS, PAYOUTS, "chip", leave=100, unit=7)
    assert (result.amounts.tolist(), result.left_to_play_for) == ([448, 266, 182], 104)


@pytest.mark.parametrize("estimator", ["conditional", "plain"])
def test_sampled_equities_lie_within_their_errors(estimator):
    seed = 2**64 - 1
    result = payjump.sample_equities(STACKS, PAYOUTS, estimator=estimator, samples=1e5, seed=seed)
    assert (abs(result.values - EQUITIES) < 5 * result.standard_errors).all()
    assert (result.standard_errors < 1).all()
    run = result.summary
    assert (run.estimator, run.samples, run.seed) == (estimator, 100_000, seed)
    assert run.stopped_by == "samples"


def test_sampled_places_lie_within_their_errors():
    result = payjump.sample_places(STACKS, [1], 2, target_error=0.002)
    assert (abs(result.values - np.array(PLACES)[:, :2]) < 5 * result.standard_errors).all()
    assert (abs(result.in_the_money - [0.5, 0.3, 0.2]) < 5 * result.in_the_money_errors).all()
    assert result.summary.stopped_by == "target_error"


def test_an_observer_stops_a_run_only_by_returning_false():
    seen = []

    def observer(progress):
        seen.append(progress)
        return False if len(seen) == 2 else None

    summary = payjump.sample_equities(STACKS, PAYOUTS, time_limit=60, observer=observer).summary
    assert (summary.stopped_by, len(seen)) == ("interrupted", 2)


@pytest.mark.parametrize(
    "call",
    [
        partial(payjump.sample_equities, STACKS, PAYOUTS, samples=10**15),
        partial(payjump.sample_places, STACKS, PAYOUTS, samples=10**15),
        partial(payjump.Spot(STACKS, PAYOUTS).equities, "montecarlo", samples=10**15, threads=1),
        partial(payjump.Spot([900] * 9, PAYOUTS, blinds=(50, 100)).push_fold, accuracy=1e-6),
        partial(
            payjump.equities, np.tile(np.arange(1, 25), (20_000, 1)), range(24, 0, -1), "exact"
        ),
    ],
)
def test_ctrl_c_stops_a_call_that_would_take_an_hour(call):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, previous)


def test_every_public_name_has_a_docstring_and_the_example_runs():
    assert all(getattr(payjump, name).__doc__ for name in payjump.__all__)
    assert doctest.testmod(payjump) == (0, 2)
