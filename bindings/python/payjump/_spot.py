"""A moment of a tournament, and what can be asked of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from math import isqrt
from typing import TypeAlias

import numpy as np

from . import _native
from ._arguments import Array, number, numbers, optional_number, options, warn, whole, word
from ._deal import Deal
from ._future import Future, future_options
from ._native import InvalidInput
from ._push_fold import PushFold, push_fold_from
from ._sampling import SamplingProgress, sampling_options
from ._table import BubbleFactors, Table, bubble_factors

Seat: TypeAlias = int | str

# A seat that is first in, or a seat and then those who are all in before it.
Decision: TypeAlias = Seat | tuple[Seat, ...]


@dataclass(frozen=True, eq=False)
class SpotEquities:
    """The result of `Spot.equities`.

    Attributes:
        equities: Prizes and bounties together.
        prizes: The part that is prizes.
        bounties: The rest, or None in a tournament without them.
    """

    equities: Array
    prizes: Array
    bounties: Array | None


@dataclass(frozen=True, eq=False)
class CallPrice(SpotEquities):
    """The result of `Spot.price_call`. Rows are fold, win and lose; columns hero and villain.

    Attributes:
        needed_by_chips: The chance of winning at which calling is as good as folding, for chips.
        needed_by_icm: The same for money; None where winning and losing are too close to tell.
    """

    stacks: Array
    needed_by_chips: float
    needed_by_icm: float | None


@dataclass(frozen=True, eq=False)
class EquityMap(SpotEquities):
    """The result of `Spot.equity_map`: a row for each point, and a column for each player.

    Attributes:
        behind: The two stacks that are not in the pot.
        max_error: The most that a straight line between two points is out by; None with a step.
        chips_per_prize: What the equities were scaled by, if they are in chips.
    """

    stacks: Array
    behind: Sequence[float]
    max_error: float | None
    chips_per_prize: float | None

    def pio_script(self) -> str:
        """PioSOLVER's commands, with the first player out of position."""
        return _native.pio_script(self.stacks, self.equities, self.behind, self.chips_per_prize)


def _parts(parts: tuple[Array, Array | None], *shape: int) -> tuple[Array, Array, Array | None]:
    prizes = parts[0].reshape(shape)
    if parts[1] is None:
        return prizes, prizes, None
    bounties = parts[1].reshape(shape)
    return prizes + bounties, prizes, bounties


@dataclass(frozen=True, eq=False)
class Spot:
    """What `read_spot` returns. A seat is a position among the stacks, from 0, or a name.

    Its calls take into account all that it holds, and refuse if it lacks something that the answer
    depends on, such as the size of the field. They issue the command's warnings as InputWarning.
    Those with a `future` play that many hands, or a `Future`, before ICM takes over.

    Attributes:
        others: The stacks of the rest of the field.
        names: One for each stack, or none.
        stacks_before: As in `equities`.
        bounties: With `others_bounty` and `progressive`, as in `Table`.
        others_generated: The others stand in for stacks that nobody can see.
        others_unknown: The stacks may be only part of the field, whose size nothing has said.
        blinds: The small and the big. With `ante`, `big_blind_ante` and the seat of the `button`.
        before_posting: The stacks are a hand history's, so no pot may come on top of them.
        skill: A factor for each stack, which `equities` and the deal "skill" count it by.
        not_dealt_in: Seats that count for ICM, but have no cards and no position in this hand.
        away: Seats that post in this hand, and then fold whatever they hold.
        dead_small_blind: Nobody posts it in this hand; the seat after the button has the big blind.
        bounties_unknown: It is a knockout, and nothing has said what the bounties are.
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

    def equities(
        self,
        method: str = "auto",
        *,
        tolerance: float | None = None,
        threads: int = 0,
        future: Future | int = 0,
    ) -> SpotEquities:
        """Those of the stacks and then of the others. The arguments are those of `equities`."""
        if future:
            if (method, tolerance) != ("auto", None):
                raise InvalidInput("a future takes no method or tolerance")
            said, parts = self._in_native().future_equities(future_options(future, threads))
            warn(said)
            return SpotEquities(*_parts(parts, -1))
        return SpotEquities(
            *_parts(self._in_native().equities(options(method, tolerance, threads)), -1)
        )

    def table(self, seats: Sequence[Seat] = (), tolerance: float = 1e-11) -> Table:
        """Prepares 2 to 10 seats, by default all the stacks, while everyone else stands still."""
        said, (stacks, others, knockout) = self._in_native().seating(self._seats(seats))
        warn(said)
        return Table(stacks, others, self.payouts, tolerance, **knockout)

    def bubble_factors(
        self, seats: Sequence[Seat] = (), tolerance: float = 1e-11, *, future: Future | int = 0
    ) -> BubbleFactors:
        """The bubble factors of that table."""
        if future:
            said, grids = self._in_native().future_bubble_factors(
                self._seats(seats), future_options(future)
            )
            warn(said)
            return BubbleFactors(*(grid.reshape(isqrt(len(grid)), -1) for grid in grids))
        said, (stacks, others, knockout) = self._in_native().seating(self._seats(seats))
        warn(said)
        return bubble_factors(stacks, others, self.payouts, tolerance, **knockout)

    def price_call(
        self,
        hero: Seat,
        villain: Seat,
        *,
        pot: float,
        call: float,
        tolerance: float = 1e-11,
        future: Future | int = 0,
    ) -> CallPrice:
        """What a call needs, with no more betting after it. The spot's stacks are those behind.

        Args:
            pot: The bet faced included.
            call: What the hero must put in.
        """
        said, (stacks, parts, by_chips, by_icm) = self._in_native().price_call(
            self._seat(hero),
            self._seat(villain),
            number(pot, "pot"),
            number(call, "call"),
            number(tolerance, "tolerance"),
            future_options(future),
        )
        warn(said)
        return CallPrice(*_parts(parts, -1, 2), np.reshape(stacks, (-1, 2)), by_chips, by_icm)

    def equity_map(
        self,
        first: Seat,
        second: Seat,
        *,
        pot: float = 0,
        step: float | None = None,
        max_error: float | None = None,
        in_chips: bool = False,
        tolerance: float = 1e-11,
        future: Future | int = 0,
    ) -> EquityMap:
        """Two players' equities over every result of a pot. The spot's stacks are those behind.

        Args:
            step: Points this many chips apart.
            max_error: Or few points, placed so that straight lines stay within this. By default it
                is near a ten-thousandth of what is at stake.
            in_chips: Scales equities by the chips in play over the prizes left.
        """
        said, (stacks, parts, behind, error, scale) = self._in_native().equity_map(
            self._seat(first),
            self._seat(second),
            number(pot, "pot"),
            optional_number(step, "step"),
            optional_number(max_error, "max_error"),
            bool(in_chips),
            number(tolerance, "tolerance"),
            future_options(future),
        )
        warn(said)
        return EquityMap(*_parts(parts, -1, 2), stacks.reshape(-1, 2), behind, error, scale)

    def deal(
        self, rule: str = "icm", *, leave: float = 0, unit: float = 0.01, future: Future | int = 0
    ) -> Deal:
        """A deal among the whole field. The arguments are those of `deal`; "skill" is a rule."""
        if future and rule not in ("icm", "future"):
            raise InvalidInput(f"the rule {rule!r} takes no future")
        said, result = self._in_native().deal(
            word(rule, "rule"), number(leave, "leave"), number(unit, "unit"), future_options(future)
        )
        warn(said)
        return Deal(*result)

    def push_fold(
        self,
        seats: Sequence[Seat] = (),
        *,
        ranges: Mapping[Decision, str] | None = None,
        focus: Decision | None = None,
        for_chips: bool = False,
        future: Future | int = 0,
        accuracy: float = 0.001,
        time_limit: float | None = None,
        seed: int = 0,
        threads: int = 0,
        observer: Callable[[SamplingProgress], bool | None] | None = None,
    ) -> PushFold:
        """The equilibrium of the next hand, in which each seat folds or goes all in.

        The last four arguments are those of `sample_equities`.

        Args:
            seats: The table in seating order; by default all the stacks.
            ranges: Decisions to fix, as {0: "40%", (2, 0): "77+ AJ+"}: a seat that is first in, or
                a seat and then those who are all in before it. The others reply.
            focus: A decision whose gains are wanted closely. If it is rare, the run is longer.
            for_chips: Plays for chips, with no prizes or bounties.
            accuracy: The exploitability at which to stop, in big blinds.
        """
        said, result = _native.push_fold(
            self._in_native(),
            self._seats(seats),
            [(self._decision(at), word(text, "a range")) for at, text in (ranges or {}).items()],
            None if focus is None else self._decision(focus),
            bool(for_chips),
            number(accuracy, "accuracy"),
            sampling_options(None, None, None, time_limit, seed, threads, observer),
            future_options(future),
        )
        warn(said)
        return push_fold_from(result)

    def _decision(self, decision: Decision) -> tuple[int, list[int]]:
        seats = self._seats(decision if isinstance(decision, tuple) else [decision])
        if not seats:
            raise InvalidInput("a decision needs a seat")
        return seats[0], seats[1:]

    def _seat(self, seat: Seat) -> int:
        if not isinstance(seat, str):
            return whole(seat, "a seat")
        matches = [index for index, name in enumerate(self.names) if name == seat]
        if len(matches) != 1:
            raise InvalidInput(f"{seat!r} is the name of {len(matches)} seats; give a number")
        return matches[0]

    def _seats(self, seats: Sequence[Seat]) -> list[int]:
        if isinstance(seats, str):
            raise InvalidInput(f"seats is {seats!r}, but it must be a list of numbers or names")
        return [self._seat(seat) for seat in seats]

    def _in_native(self) -> _native.Spot:
        def amounts(name: str) -> Array:
            values = getattr(self, name)
            return numbers(() if values is None else values, name)

        small, big = (0, 0) if self.blinds is None else self.blinds
        posts = (small, big, self.ante, self.big_blind_ante)
        spot = _native.Spot(
            amounts("stacks"),
            amounts("payouts"),
            amounts("stacks_before"),
            amounts("bounties"),
            amounts("others"),
            bool(self.others_unknown),
            optional_number(self.others_bounty, "others_bounty"),
            optional_number(self.progressive, "progressive"),
            [word(name, "a name") for name in self.names],
            [number(post, "a blind or an ante") for post in posts],
            None if self.button is None else self._seat(self.button),
            bool(self.before_posting),
            amounts("skill"),
        )
        spot.not_dealt_in = self._seats(self.not_dealt_in)
        spot.away = self._seats(self.away)
        spot.dead_small_blind = bool(self.dead_small_blind)
        spot.bounties_unknown = bool(self.bounties_unknown)
        return spot


def generated_stacks(players: int, average: float, spread: float = 0.6) -> Array:
    """Stands in for stacks that nobody can see: log-normal quantiles, smallest first.

    Args:
        average: Their mean.
        spread: Sigma of the log-normal.
    """
    return _native.generated_stacks(
        whole(players, "players"), number(average, "average"), number(spread, "spread")
    )
