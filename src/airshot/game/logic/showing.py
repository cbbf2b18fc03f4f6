"""Catalog entries for the slot `hud`: what one player is shown."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.board import AREA, LOOKS, PIN
from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.logic.bound import Bound
from airshot.game.logic.places import unpacked
from airshot.game.logic.zones import OfZones
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node, real_of, whole_of

_MOST_LETTERS: Final = 80
_WIDEST_RING: Final = 4096.0
_LOOKS: Final = ("aura", "crown", "ice", "flag", "orb", "bomb", "pad", "health", "armour")

ENTRIES: Final = tuple(
    [
        Entry("constant", f"look.{name}", "", "look", "", LOOKS.index(name), since=2)
        for name in _LOOKS
    ]
)


def _shows(name: str, takes: str, help: str) -> Entry:
    return Entry("action", name, takes, "", help, weight=40, since=2, within="hud")


def _words(text: Node) -> str:
    return text.text()[:_MOST_LETTERS]


def _colour(team: Node) -> i64:
    value = whole_of(team)
    return NO_TEAM if value == SPECTATOR else value


@final
class Text(Bound):
    entry: ClassVar = _shows("hudText", "line text", "A line at the top left; up to four.")

    def run(self) -> i64:
        self.referee.board.say(_words(self.first))
        return GO_ON


@final
class Bar(Bound):
    entry: ClassVar = _shows(
        "hudBar", "share f32, colour team, caption text", "A bar, filled from 0 to 1; up to eight."
    )

    def run(self) -> i64:
        self.referee.board.bar(real_of(self.first), _words(self.third), _colour(self.second))
        return GO_ON


@final
class Note(Bound):
    entry: ClassVar = _shows(
        "hudNote", "who player, note text", "A word beside a name on the scoreboard."
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            self.referee.board.notes[seat.number] = _words(self.second)
        return GO_ON


@final
class Blind(Bound):
    entry: ClassVar = _shows("hudBlind", "", "Blacks out the world.")

    def run(self) -> i64:
        self.referee.board.blinds = True
        return GO_ON


@final
class Mark(Bound):
    entry: ClassVar = _shows(
        "mark", "spot place, colour team, label text", "A pin, which shows through walls."
    )

    def run(self) -> i64:
        spot = whole_of(self.first)
        if spot >= 0:
            self.referee.board.mark(PIN, unpacked(spot), _words(self.third), _colour(self.second))
        return GO_ON


@final
class MarkPlayer(Bound):
    entry: ClassVar = _shows(
        "markPlayer", "who player, colour team, label text", "A pin that follows a living player."
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None and seat.body.alive:
            self.referee.board.mark_body(PIN, seat.body, _words(self.third), _colour(self.second))
        return GO_ON


@final
class MarkZone(OfZones):
    entry: ClassVar = _shows(
        "markZone", "z zone, colour team, label text", "Draws a zone, with a pin."
    )

    def run(self) -> i64:
        label, colour = _words(self.third), _colour(self.second)
        for place, zone in enumerate(self.boxes(self.first)):
            self.referee.board.mark_zone(AREA, zone, label, colour).pinned = place == 0
        return GO_ON


@final
class Ring(Bound):
    entry: ClassVar = _shows(
        "ring", "spot place, radius f32, colour team", "Draws a level circle around a place."
    )

    def run(self) -> i64:
        spot, radius = whole_of(self.first), real_of(self.second)
        if spot >= 0 and radius > 0.0:
            marker = self.referee.board.mark(PIN, unpacked(spot), "", _colour(self.third))
            marker.pinned, marker.reach = False, min(radius, _WIDEST_RING)
        return GO_ON


@final
class Dress(Bound):
    entry: ClassVar = _shows(
        "dress", "who player, model look, colour team", "Draws something on a living player."
    )

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None and seat.body.alive:
            look, colour = whole_of(self.second), _colour(self.third)
            self.referee.board.mark_body(look, seat.body, "", colour).pinned = False
        return GO_ON


@final
class Prop(Bound):
    entry: ClassVar = _shows(
        "prop", "spot place, model look, colour team", "Draws something that nobody can touch."
    )

    def run(self) -> i64:
        spot = whole_of(self.first)
        if spot >= 0:
            look, colour = whole_of(self.second), _colour(self.third)
            self.referee.board.mark(look, unpacked(spot), "", colour).pinned = False
        return GO_ON
