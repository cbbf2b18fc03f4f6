"""What running logic keeps beside the match: params, timers, objects and its slots' bounds."""

from typing import ClassVar, Final, TypeVar, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.game.board import Board
from airshot.game.body import NO_TEAM, NOBODY
from airshot.game.events import LOG
from airshot.game.goal import Goal
from airshot.game.match import Match, milliseconds
from airshot.game.match_object import MatchObject
from airshot.game.seat import NEVER
from airshot.script.catalog import Entry
from airshot.script.runtime.slots import MOST_NESTED, Event, Host

_LOG_LINES_A_SECOND: Final = 100


class BoundObject(MatchObject):
    """An object of the catalog. One that is not in use only keeps the fields that logic names."""

    entry: ClassVar[Entry]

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
    def __init__(self, match: Match, params: dict[str, float], timers: i64) -> None:
        super().__init__(match.rng)
        self.match: Final = match
        self.params: Final = params
        self.timers_due: Final = vec[i64]([NEVER] * timers)
        self.objective_touched: i64 = -NEVER
        self.events: dict[str, Event] = {}
        # What the slots `hud` and `botGoal` are filling.
        self.board = Board()
        self.goal = Goal()
        self._complaints: Final[set[str]] = set()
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

    def overran(self, where: str) -> None:
        message = f"{where}: the rules did too much at once, and were stopped"
        self._complain(message)
        self.match.end_match(NO_TEAM, None, message)

    def _complain(self, message: str) -> None:
        if message not in self._complaints:
            self._complaints.add(message)
            self.match.scene.emit(LOG, NOBODY, message)
