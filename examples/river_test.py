import re
import subprocess

import pytest

import payjump

BEHIND, POT, BET = (30000, 12000), 8000, 12000
LADDERS = ([100000], [200 + 12000 / place for place in range(1, 151)])


@pytest.fixture(scope="module")
def printed():
    return subprocess.check_output(["river"], text=True)


def test_its_values_are_those_of_pricing_each_ending_afresh(printed):
    others = list(payjump.generated_stacks(149, 40000))
    expected = []
    for prizes in LADDERS:
        for called in (0, BET):
            for share in (1, 0.5, 0):
                first = BEHIND[0] - called + share * (POT + 2 * called)
                stacks = [first, sum(BEHIND) + POT - first, *others]
                expected += list(payjump.equities(stacks, prizes)[:2])
    pairs = re.findall(r"(?:win|tie|lose) (\S+) ([^,\s]+)", printed)
    assert [float(value) for pair in pairs for value in pair] == pytest.approx(expected, rel=1e-10)


def test_it_converges_and_the_short_stack_calls_less_on_the_bubble(printed):
    for_chips, for_money = (
        [float(figure) for figure in row]
        for row in re.findall(r"bets (\d+)%, calls (\d+)%, exploitable by ([\d.]+)%", printed)
    )
    assert max(for_chips[2], for_money[2]) < 0.1
    assert for_money[1] < for_chips[1]
