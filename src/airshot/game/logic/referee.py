"""What running logic keeps beside the match: params, timers, objects and its slots' bounds."""

from typing import ClassVar, Final, TypeVar, final

from mypy_extensions import i64

from airshot.core.rng import Rng
from airshot.game.board import Board
from airshot.game.body import MOST_TEAMS, NO_TEAM, NOBODY
from airshot.game.events import LOG
from airshot.game.goal import Goal
from airshot.game.logic.timers import Timers
from airshot.game.match import Match, milliseconds
from airshot.game.match_object import MatchObject
from airshot.game.seat import NEVER
from airshot.game.standing import WARMUP
from airshot.script.catalog import Entry
from airshot.script.runtime.ranging import Order
from airshot.script.runtime.slots import MOST_NESTED, Event, Host

_LOG_LINES_A_SECOND: Final = 100
_LOTS_EVERY_MS: Final = 1000  # any oftener, and a marker on one of two leaders would flicker


class BoundObject(MatchObject):
    """An object of the catalog. One that is not in use only keeps the fields that logic names."""

    entry: ClassVar[Entry]
    # What goes amiss, for a mode's author to be warned of.
    without_teams: ClassVar[str] = ""
    beyond_two_teams: ClassVar[str] = ""

    def __init__(self, referee: "Referee") -> None:
        self.referee: Final = referee
        self.match: Final = referee.match
        self.is_in_use = False

    @final
    def param(self, name: str) -> float:
        return float(self.referee.params.get(name, 0.0))

    @final
    def param_ms(self, name: str) -> i64:
        return milliseconds(self.param(name))


_Object = TypeVar("_Object", bound=BoundObject)


@final
class Referee(Host):
    def __init__(self, match: Match, params: dict[str, float], timers: list[range]) -> None:
        super().__init__(match.rng)
        self.match: Final = match
        self.params: Final = params
        self.timers: Final = Timers(timers)
        self.player_order: Final = Order()
        self._team_order: Final = Order()
        self.orders.update(player=self.player_order, team=self._team_order)
        self._lots: Final = Rng(match.rng.word(), "order")
        self._next_lots: i64 = 0
        self.objective_touched: i64 = -NEVER
        self.events: dict[str, Event] = {}
        # What the slots `hud` and `botGoal` are filling.
        self.board = Board()
        self.goal = Goal()
        self._complaints: Final[set[str]] = set()
        self._passive_at: i64 = -1
        self._logged: i64 = 0
        self._logged_since: i64 = 0

    def stage(self) -> i64:
        return self.match.standing.phase

    def object_of(self, kind: type[_Object]) -> _Object:
        """The match's one object of that kind."""
        for each in self.match.objects:
            if isinstance(each, kind):
                return each
        made = kind(self)
        self.match.objects.append(made)
        return made

    def fire(self, slot: str, first: i64 = 0, second: i64 = 0) -> None:
        """Runs an object's event, if any layer has written it."""
        event = self.events.get(slot)
        if event is not None:
            event.fire(first, second)

    def log(self, text: str) -> None:
        """A line for each player and tick would fill the host's disk."""
        if self.match.now - self._logged_since >= 1000:
            self._logged, self._logged_since = 0, self.match.now
        self._logged += 1
        if self._logged <= _LOG_LINES_A_SECOND:
            self.match.scene.emit(LOG, NOBODY, text)
        else:
            self._complain(f"log lines beyond {_LOG_LINES_A_SECOND} a second are left out")

    def skipped(self, where: str) -> None:
        self._complain(f"{where}: this slot was skipped, since {MOST_NESTED} were already running")

    def draw_lots(self) -> None:
        """For the order in which `logic 2` takes players and teams."""
        if self.depth:  # a loop may be partway through the old order
            self._next_lots = 0
            return
        present: i64 = 0
        for seat in self.match.seats:
            present |= 1 << seat.number
        self.player_order.draw(present, self._lots)
        self._team_order.draw((1 << (self.match.settings.team_count or MOST_TEAMS)) - 1, self._lots)
        self._next_lots = self.match.now + _LOTS_EVERY_MS

    def end_tick(self) -> None:
        if self.meter.left < 0:
            self._overran()
        self.meter.refill()
        if self.match.now >= self._next_lots:
            self.draw_lots()

    def fire_passive(self, slot: Event, player: i64) -> None:
        if self._passive_at != self.match.now:
            self._passive_at = self.match.now
            for meter in self.passive_meters:
                meter.refill()
        slot.fire(player)
        if slot.bill.meter.left < 0:
            self._complain(f"{slot.bill.meter.culprit}: too much in one tick, so it was cut short")

    def _overran(self) -> None:
        """Warm-up has no match to end, so there only the rest of the tick's slots are lost."""
        message = f"{self.meter.culprit}: the rules did too much in one tick, and were stopped"
        if self.match.standing.phase == WARMUP and message not in self._complaints:
            self.match.announce(message)
        self._complain(message)
        self.match.end_match(NO_TEAM, None, message)

    def _complain(self, message: str) -> None:
        if message not in self._complaints:
            self._complaints.add(message)
            self.match.scene.emit(LOG, NOBODY, message)
