"""A mode, loaded and checked: all that a match needs to play it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from airshot.core.declared import Given
from airshot.game.needs import has
from airshot.game.rules import Rules
from airshot.game.settings import Settings
from airshot.game.weapons.arsenal import Arsenal
from airshot.world.level import Level

if TYPE_CHECKING:
    from airshot.game.match import Match

# Each weapon by its name: the fields that are not at their defaults, then those of any alt fire.
ArsenalData = dict[str, list[dict[str, str]]]


@dataclass(frozen=True)
class Mode:
    name: str
    label: str  # name#hash: two servers with one label play the same rules
    base: str  # the built-in that it stands on, if any, as maps name it in `modes` and spawn sets
    keys: dict[str, str]  # the merged keys, from which a client makes the same settings
    settings: Settings
    arsenal: Arsenal
    arsenal_data: ArsenalData
    needs: list[str]  # of a map
    new_rules: Callable[["Match"], Rules]
    warnings: list[str]
    sources: dict[str, Given]  # where each key was given
    params: frozenset[str]  # those that it reads

    @property
    def spawn_set(self) -> str:
        return self.settings.spawn_set or self.base

    def lacks(self, level: Level) -> list[str]:
        """What keeps it from being played there."""
        return [need for need in self.needs if not has(level, need)]

    def refusal(self, level: Level) -> str:
        """The first of those as a message that follows the map's name, or nothing."""
        for need in self.lacks(level):
            advice = level.facts.advice.get(need)
            return f"has no {need}, which {self.name} needs" + (f"; {advice}" if advice else "")
        return ""

    def misgivings(self, level: Level) -> list[str]:
        """Warnings of what a map lacks that the mode makes do without."""
        facts = level.facts
        if "flagReach" not in self.params or "flag" not in facts.advice:
            return []
        stands = {stand.whole("team") for stand in level.entities_of("flag")}
        if stands >= set(range(min(self.settings.team_count, 2))):
            return []
        cause = f"lacks a team's flag, so {self.name} puts it at a spawn"
        return [f"{facts.name}: {cause}; {facts.advice['flag']}"]

    def suits(self, level: Level) -> bool:
        """Whether lists should offer it there. It can be played on any map that lacks nothing."""
        offered = level.facts.modes
        if self.lacks(level) or (self.base and offered and self.base not in offered):
            return False
        has_only_routes = "checkpoint" in self.needs and not level.zones_of("checkpoint")
        if self.settings.physics.surf and has_only_routes and not offered:
            return False  # a route says nothing of ramps to ride
        sides = {spawn.side for spawn in level.spawns if spawn.mode in ("", self.spawn_set)}
        needs_no_bases = not self.settings.teams or (self.settings.team_size == 1 and not offered)
        return needs_no_bases or sides >= {"a", "b"} or sides >= {"att0", "def0"}
