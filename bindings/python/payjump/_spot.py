"""A moment of a tournament, and what can be asked of it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

import numpy as np

from . import _native, _table
from ._arguments import Array, named, numbers
from ._native import TOLERANCE, Deal, price_call
from ._options import Agreement, AnyMethod, Betting, Future, Mapped, Model, Seat, Solving, Unpack


@dataclass(frozen=True, eq=False)
class Spot:
    """What `read_spot` returns. A seat is a position among the stacks, from 0, or a name.

    Its calls take into account all that it holds, and refuse if it lacks something that the answer
    depends on, such as the size of the field. They issue the command's warnings as InputWarning.
    Those with a `future` play that many hands, or a `Future`, before ICM takes over.

    Attributes:
        others: The stacks of the rest of the field.
        names: One for each stack, or none. Those of a dict or a Series of stacks replace them.
        stacks_before: As in `equities`.
        bounties: With `others_bounty` and `progressive`, as in `Table`.
        others_generated: The others stand in for stacks that nobody can see. If they were found
            from all the chips in play, a call's `pot` comes out of them, until they are changed.
        others_unknown: The stacks may be only part of the field, whose size nothing has said.
        blinds: The small and the big. With `ante`, `big_blind_ante` and the seat of the `button`.
        before_posting: The stacks are a hand history's, so no pot may come on top of them.
        skill: A factor for each stack, which `equities` and the deal "skill" count it by.
        not_dealt_in: Seats that count for ICM, but have no cards and no position in this hand.
        away: Seats that post in this hand, and then fold whatever they hold.
        dead_small_blind: Nobody posts it in this hand; the seat after the button has the big blind.
        bounties_unknown: It is a knockout, and nothing has said what the bounties are.
        other_game: The game is not no-limit hold'em, so no call may deal its cards.
        warnings: What reading it gave cause to say.
    """

    stacks: Array
    payouts: Array
    _: KW_ONLY
    others: Array = field(default_factory=lambda: np.empty(0))
    names: Sequence[str] = ()
    stacks_before: Array | None = None
    bounties: Array | None = None
    others_bounty: float | None = None
    progressive: float | None = None
    others_generated: bool = False
    others_unknown: bool = False
    blinds: tuple[float, float] | None = None
    ante: float = 0
    big_blind_ante: float = 0
    button: Seat | None = None
    before_posting: bool = False
    warnings: list[str] = field(default_factory=list)
    skill: Array | None = None
    not_dealt_in: Sequence[Seat] = ()
    away: Sequence[Seat] = ()
    dead_small_blind: bool = False
    bounties_unknown: bool = False
    other_game: bool = False
    # The others as they were generated, and what from.
    _unseen: tuple[Array, dict[str, float]] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if "names" in (players := named(self.stacks)):
            vars(self).update(players, stacks=numbers(players["stacks"], "stacks"))

    def equities(
        self, method: str = "auto", *, future: Future | int = 0, **options: Unpack[AnyMethod]
    ) -> _native.SpotEquities:
        """The arguments are those of `equities`, or for "montecarlo", of `sample_equities`."""
        return _native.spot_equities(spot=self, method=method, future=future, **options)

    def places(
        self,
        top: int | None = None,
        method: str = "auto",
        *,
        seats: Sequence[Seat] = (),
        **options: Unpack[AnyMethod],
    ) -> _native.PlaceProbabilities:
        """Everyone's chance of each of the first `top` places, or of all, by such a method.

        With `seats`, it has their rows alone, and the standard deviations of their prizes.
        """
        return _native.spot_places(spot=self, seats=seats, top=top, method=method, **options)

    def table(self, seats: Sequence[Seat] = (), tolerance: float = TOLERANCE) -> "_table.Table":
        """Prepares 2 to 10 seats, by default all the stacks, while everyone else stands still."""
        prepared = _native.spot_table(spot=self, seats=seats, tolerance=tolerance)
        return _table.Table.__new__(_table.Table)._become(prepared, self, seats)

    def bubble_factors(
        self, seats: Sequence[Seat] = (), tolerance: float = TOLERANCE, *, future: Future | int = 0
    ) -> _native.BubbleFactors:
        """The bubble factors of that table."""
        return _native.spot_bubble(spot=self, seats=seats, tolerance=tolerance, future=future)

    def price_call(
        self, hero: Seat, villain: Seat, *, pot: float, call: float, **model: Unpack[Model]
    ) -> _native.CallPrice:
        """What a `call` needs against a last bet that is in the `pot`. Stacks are those behind."""
        return price_call(spot=self, hero=hero, villain=villain, pot=pot, call=call, **model)

    def equity_map(self, first: Seat, second: Seat, **options: Unpack[Mapped]) -> _native.EquityMap:
        """Two players' equities over every result of a `pot`. The spot's stacks are those behind.

        Points are a `step` of chips apart, or few and placed so that straight lines stay within
        `max_error`, which by default is at most a thousandth of the pot's value. `in_chips` scales
        equities by the chips in play over the prizes left, and `chip_unit` counts chips in it.
        """
        return _native.equity_map(spot=self, first=first, second=second, **options)

    def deal(
        self, rule: str = "icm", *, future: Future | int = 0, **terms: Unpack[Agreement]
    ) -> Deal:
        """A deal among the whole field. The arguments are those of `deal`.

        "skill" is a rule too, and so is "agreed", which checks that the `agreed` amounts add up.
        """
        return _native.spot_deal(spot=self, rule=rule, future=future, **terms)

    def push_fold(self, seats: Sequence[Seat] = (), **options: Unpack[Solving]) -> _native.PushFold:
        """The equilibrium of the next hand, in which each seat folds or goes all in.

        Args:
            seats: The table in seating order; by default all the stacks.
            ranges: Decisions to fix, as {0: "40%", (2, 0): "77+ AJ+"}: a seat that is first in, or
                a seat and then those who are all in before it. The others reply.
            focus: A decision that gets the deals that it needs, however rare it is.
            for_chips: Plays for chips, with no prizes or bounties.
            accuracy: The exploitability at which to stop, in big blinds; by default 0.001.
            time_limit, seed, threads, observer: As in `sample_equities`.
        """
        return _native.push_fold(spot=self, seats=seats, **options)

    def preflop(self, seats: Sequence[Seat] = (), **options: Unpack[Betting]) -> _native.Preflop:
        """The equilibrium of the next hand before the flop, with raises, calls and limps.

        Args:
            line: A decision or a flop to solve closely, as "CO raises, BTN all in, BB". Its seats
                are as the command's: positions, names, or numbers from 1.
            ranges: Actions to fix, as {"CO raises": "40%"}. The other decisions reply.
            tree: Menus that replace the usual ones, as [{"line": [(0, "fold")], "actions": ["fold",
                "call", 600]}]. A line has every fold. A result's nodes will do.
            open, sb_open, reraise: Lists of sizes, as [2.5].
            limps, callers, all_in_above: As the command's options.
            accuracy: By default 0.005 big blinds. The rest are as in `push_fold`.
        """
        return _native.preflop(spot=self, seats=seats, **options)

    def _members(self) -> dict[str, Any]:
        """For C++, which takes how the others were generated, unless they have been changed."""
        stacks, unseen = self._unseen or ((), None)
        if unseen and np.array_equal(self.others, stacks):
            return vars(self) | {"others": None, "unseen": unseen}
        return vars(self)


def spot_from(members: dict[str, Any], unseen: dict[str, float], said: Sequence[str]) -> Spot:
    """For the native module."""
    for name in ("stacks_before", "bounties", "skill"):
        members[name] = members[name] if len(members[name]) else None
    if unseen:
        members.update(others_generated=True, _unseen=(members["others"].copy(), unseen))
    return Spot(**members, warnings=list(said))
