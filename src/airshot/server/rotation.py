"""Takes a server round a cycle of maps and modes, a match on each."""

from collections.abc import Callable
from itertools import cycle

from airshot.content.setup import Schedule, Setup
from airshot.core.garbage import settle, uncollected
from airshot.game.standing import MATCH_END
from airshot.server.authority import Authority, Upcoming
from airshot.server.house import House


class Rotation:
    def __init__(self, authority: Authority, setups: list[Setup]) -> None:
        self.changed: Callable[[], None] = lambda: None
        self._authority = authority
        self._setups = cycle(setups)
        self._upcoming: Upcoming | None = None
        self._urgent: Setup | None = None
        self._first = _identity(Setup(authority.match.scene.level, authority.match.mode))
        authority.lingers = bool(setups)

    def replace(self, schedule: Schedule, house: House) -> None:
        """Begins the new schedule at once, unless what is being played is still a part of it."""
        authority, cycled = self._authority, [_identity(setup) for setup in schedule.cycle]
        first = _identity(schedule.first)
        starts_anew = first != self._first or house.skill != authority.house.skill
        self._first = first
        authority.keep_house(house)
        authority.lingers = bool(cycled)
        present = _identity(Setup(authority.match.scene.level, authority.match.mode))
        place = cycled.index(present) + 1 if present in cycled and not starts_anew else 0
        self._setups = cycle(schedule.cycle[place:] + schedule.cycle[:place])
        self._upcoming = None
        goes_on = not starts_anew and (place > 0 or present == first)
        self._urgent = None if goes_on else schedule.first

    def attend(self, meanwhile: Callable[[], None]) -> None:
        """Between the server's turns. `meanwhile` takes one, while the next match is prepared."""
        authority, urgent = self._authority, self._urgent
        if not urgent and (not authority.lingers or authority.match.standing.phase != MATCH_END):
            return
        if self._upcoming is None:
            with uncollected():
                self._upcoming = authority.prepare(*(urgent or next(self._setups)), meanwhile)
        if urgent or authority.is_over():
            authority.change(self._upcoming)
            self._upcoming = self._urgent = None
            settle()
            self.changed()


def _identity(setup: Setup) -> tuple[str, str, str]:
    return setup.level.facts.name, setup.level.facts.digest, setup.mode.label
