"""Takes a server round a cycle of maps and modes, a match on each."""

from collections.abc import Callable
from itertools import cycle

from airshot.content.setup import Setup
from airshot.core.garbage import settle, uncollected
from airshot.game.standing import MATCH_END
from airshot.server.authority import Authority, Upcoming


class Rotation:
    def __init__(self, authority: Authority, setups: list[Setup]) -> None:
        self.changed: Callable[[], None] = lambda: None
        self._authority = authority
        self._setups = cycle(setups)
        self._upcoming: Upcoming | None = None
        authority.lingers = bool(setups)

    def attend(self, meanwhile: Callable[[], None]) -> None:
        """Between the server's turns. `meanwhile` takes one, while the next match is prepared."""
        authority = self._authority
        if not authority.lingers or authority.match.standing.phase != MATCH_END:
            return
        if self._upcoming is None:
            with uncollected():
                self._upcoming = authority.prepare(*next(self._setups), meanwhile)
        if authority.is_over():
            authority.change(self._upcoming)
            self._upcoming = None
            settle()
            self.changed()
