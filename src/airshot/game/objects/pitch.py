"""What a map offers a game of ball: a goal for each of two teams, and a spot between them."""

from typing import Final, final

from airshot.core.vec import Vec, distance, lerp, raised
from airshot.game.board import floor_of
from airshot.world.level import DEADLY, Level, Zone
from airshot.world.liquids import LAVA
from airshot.world.probe import Probe

# Metres by which the spot is lifted out of something solid. Any higher may be the map's roof.
_LIFT: Final = 0.25
_MOST_LIFTS: Final = 32


@final
class Pitch:
    """`goals` are those that A and B defend. `probe` has the ball's hull."""

    def __init__(self, probe: Probe) -> None:
        level = probe.level
        sites = level.zones_of("site")[:2]  # only a trial may have fewer
        self.goals: Final = sorted(sites, key=lambda site: -_nearer_to_a(level, site))
        first = level.spawns[0].feet
        ends = [floor_of(site) for site in sites] or [first]
        middle = _floor_at(probe, lerp(ends[0], ends[-1], 0.5))
        self.spot: Final[Vec] = middle or probe.nearest_fit(first) or first


def _nearer_to_a(level: Level, zone: Zone) -> float:
    return _from_spawns(level, "b", zone) - _from_spawns(level, "a", zone)


def _from_spawns(level: Level, side: str, zone: Zone) -> float:
    gaps = [distance(one.feet, floor_of(zone)) for one in level.spawns if one.side == side]
    return sum(gaps) / float(max(len(gaps), 1))


def _floor_at(probe: Probe, feet: Vec) -> Vec | None:
    for _ in range(_MOST_LIFTS):
        feet = raised(feet, _LIFT)
        if probe.fits(feet):
            has_floor = probe.sweep(feet, (0.0, probe.level.void - feet[1], 0.0))
            return (
                probe.end
                if has_floor and not probe.touched(feet, probe.end) & (DEADLY | LAVA)
                else None
            )
    return None
