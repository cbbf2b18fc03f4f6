"""Catalog entries that make text."""

from typing import ClassVar, Final, final

from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.logic.bound import Bound
from airshot.script.catalog import Entry
from airshot.script.runtime.node import whole_of

_LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class PlayerName(Bound):
    entry: ClassVar = Entry(
        "function", "name", "p player", "text", "The player's name, or `nobody`."
    )

    def text(self) -> str:
        seat = self.seat()
        return "nobody" if seat is None else seat.name


@final
class PlayerWording(PlayerName):
    entry: ClassVar = Entry(
        "wording", "player", "p player", "text", "A player reads as their name."
    )


@final
class TeamWording(Bound):
    entry: ClassVar = Entry(
        "wording", "team", "t team", "text", "A team reads as TEAM A, or as its one player's name."
    )

    def text(self) -> str:
        team = whole_of(self.first)
        return self.match.team_title(NO_TEAM if team == SPECTATOR else team)


@final
class WeaponWording(Bound):
    entry: ClassVar = Entry(
        "wording", "weapon", "w weapon", "text", "A weapon reads as its name.", since=2
    )

    def text(self) -> str:
        weapon = whole_of(self.first)
        return "nothing" if weapon < 0 else self.match.mode.arsenal.name_of(weapon)


@final
class Letter(Bound):
    entry: ClassVar = Entry(
        "function", "letter", "i int", "text", "A for 0 up to Z for 25, and otherwise `?`."
    )

    def text(self) -> str:
        place = whole_of(self.first)
        return _LETTERS[place] if 0 <= place < len(_LETTERS) else "?"
