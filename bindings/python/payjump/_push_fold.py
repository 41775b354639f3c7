"""Hands and ranges that are all in, and the results of `Spot.push_fold`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import Array, warn, whole, word
from ._native import InvalidInput


@dataclass(frozen=True, eq=False)
class ShowdownEquities:
    """The result of `showdown`, with an entry for each range.

    Attributes:
        equities: Shares of the pot.
        wins: The chance of the whole pot.
        ties: The chance of a part of it.
        combos: The pairs of cards that the board and the dead cards leave, by their weights.
        standard_errors: Of the equities. None, with `samples` of 0, if every deal was counted.
    """

    equities: Array
    wins: Array
    ties: Array
    combos: Array
    standard_errors: Array | None
    samples: int


def showdown(
    ranges: Sequence[str],
    board: str = "",
    *,
    dead: str = "",
    samples: float | None = None,
    seed: int = 0,
) -> ShowdownEquities:
    """The hold'em equities of 2 to 10 hands or ranges that are all in.

    >>> showdown(["AA", "KK"]).equities.round(4)
    array([0.8195, 0.1805])

    Args:
        ranges: As "AhKd", "15%" or "77+ A9o+ KQs:0.5".
        board: Up to five cards, as "2h7hJc".
        dead: Cards that nobody can be dealt.
        samples: Samples so many boards. By default every deal is counted where that is quick.
    """
    if isinstance(ranges, str):
        raise InvalidInput(f"ranges is {ranges!r}, but it must be a list, with one for each player")
    said, result = _native.showdown(
        [word(text, "a range") for text in ranges],
        word(board, "board"),
        word(dead, "dead"),
        None if samples is None else whole(samples, "samples"),
        whole(seed, "seed"),
    )
    warn(said)
    return ShowdownEquities(*result)


@dataclass(frozen=True, eq=False)
class PushFoldNode:
    """One decision. Its arrays have an entry for each of `PushFold.hands`.

    Attributes:
        all_in: The earlier seats that are in, in order of action.
        reach: The chance that a hand comes to this decision.
        share: The part of all combos that goes all in.
        range: `play` in range notation.
        play: The chance of going all in.
        gain: What all in is worth over folding, in money; NaN where too few deals came to tell.
        gain_error: Its standard error, which covers what another seed would give.
    """

    seat: int
    all_in: tuple[int, ...]
    fixed: bool
    reach: float
    share: float
    range: str
    play: Array
    gain: Array
    gain_error: Array


@dataclass(frozen=True, eq=False)
class PushFold:
    """The result of `Spot.push_fold`.

    Attributes:
        hands: The chart, row by row: "AA", "AKs" and so on to "22".
        order: The seats that are dealt in, in order of action.
        equities: What the hand is worth to each of the table's seats.
        equities_before: What each has before it.
        big_blind: What one is worth, of the money that is still played for.
        exploitability: What the seats together would win a hand by their best replies, in big
            blinds.
        samples: The deals that it took; 0 for two seats, whose every deal is counted.
        stopped_by: "target_error" if it reached its accuracy, or "time_limit" or "interrupted".
    """

    hands: tuple[str, ...]
    order: tuple[int, ...]
    nodes: list[PushFoldNode]
    equities: Array
    equities_before: Array
    big_blind: float
    exploitability: float
    samples: int
    stopped_by: str

    def node(self, seat: int, *all_in: int) -> PushFoldNode:
        """A seat's decision when just these are in before it."""
        for node in self.nodes:
            if node.seat == seat and set(node.all_in) == set(all_in):
                return node
        raise InvalidInput(f"seat {seat!r} has no decision with {list(all_in)} all in before it")


def push_fold_from(fields: dict[str, Any]) -> PushFold:
    nodes = [PushFoldNode(*node) for node in fields.pop("nodes")]
    return PushFold(nodes=nodes, **fields)
