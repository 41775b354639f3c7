import json
import runpy
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

game = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("shove_or_fold.py"))))


def regret(strategy, gains):
    """What the best reply would earn over the strategy."""
    lost = [max(gain, 0) - played * gain for played, gain in zip(strategy, gains, strict=True)]
    return sum(lost) / len(lost)


def test_the_map_gives_what_solving_the_whole_field_does():
    chips, money = game.payoffs_for("Ana", "Ben")
    assert chips.steal == pytest.approx([7500, 4000])
    spot = json.loads(game.SPOT.read_text())
    for stacks, equities in zip(chips, money, strict=True):
        spot["stacks"][:2] = stacks
        command = ["payjump", "equity", "-", "--format=json"]
        solved = json.loads(subprocess.check_output(command, input=json.dumps(spot), text=True))
        assert equities == pytest.approx(solved["equities"][:2], abs=0.01)


@pytest.mark.parametrize("seats", [("Ana", "Ben"), ("Ben", "Ana")])
def test_neither_player_can_gain_a_thousandth_of_the_pot(seats):
    for payoffs in game.payoffs_for(*seats):
        shoves, calls = game.solve(payoffs)
        pot = payoffs.steal[0] - payoffs.give_up[0]
        assert regret(shoves, [game.shove_gain(payoffs, h, calls) for h in game.HANDS]) < pot / 1000
        assert regret(calls, [game.call_gain(payoffs, h, shoves) for h in game.HANDS]) < pot / 1000


def test_on_the_bubble_the_leader_shoves_more_and_is_called_less():
    for_chips, for_money = map(game.solve, game.payoffs_for("Ana", "Ben"))
    assert sum(for_money[0]) > sum(for_chips[0]) + 1
    assert sum(for_money[1]) < sum(for_chips[1]) - 1
