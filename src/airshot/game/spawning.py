"""Choosing where a life begins: far from enemies, out of their sight, and off teammates' heads."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.errors import InputError
from airshot.core.rng import Rng
from airshot.core.vec import distance, raised
from airshot.game.body import Body
from airshot.game.rules import SPAWN_SIDES
from airshot.game.scene import Scene
from airshot.world.level import Spawn
from airshot.world.material import STOPS_SIGHT
from airshot.world.probe import Probe

_SEEN_PENALTY: Final = 1000.0
_SEEN_AT_HEIGHT: Final = 1.2
_TAKEN_PENALTY: Final = 100000.0
_TAKEN_WITHIN: Final = 1.2
# With no sides, always taking the best spawn would make it easy to wait at.
_DRAW_AMONG: Final = 6
_DRAW_SHARE_OF_BEST: Final = 0.75


@final
class Spawner:
    def __init__(self, scene: Scene, mode: str, teams: bool, rng: Rng) -> None:
        self._scene: Final = scene
        self._teams: Final = teams
        self._rng: Final = rng
        probe = Probe(scene.level, scene.physics.hull)
        usable = [one for one in scene.level.spawns if probe.nearest_fit(one.feet) is not None]
        if not usable:
            raise InputError("no spawn has room for a player to stand", scene.level.facts.name)
        self._pools: Final = [_pool(usable, mode, side) for side in SPAWN_SIDES]

    def choose(self, body: Body, side: i64, together: bool) -> Spawn:
        """`together` says that everyone is being placed at once, as a round begins."""
        pool = self._pools[side]
        ratings = [self._rating(spawn, body, together and self._teams) for spawn in pool]
        order = sorted(range(len(pool)), key=ratings.__getitem__, reverse=True)
        count: i64 = 1
        if not self._teams:
            good = max(ratings[order[0]] * _DRAW_SHARE_OF_BEST, 0.0)
            while count < min(_DRAW_AMONG, len(order)) and ratings[order[count]] >= good:
                count += 1
        return pool[order[self._rng.below(count)]]

    def _rating(self, spawn: Spawn, body: Body, ignore_enemies: bool) -> float:
        scene = self._scene
        rating = self._rng.share()
        nearest = 0.0
        for other in scene.bodies:
            if other is body or not other.alive:
                continue
            gap = distance(other.motion.feet, spawn.feet)
            if gap < _TAKEN_WITHIN:
                rating -= _TAKEN_PENALTY
            elif not ignore_enemies and (not self._teams or other.team != body.team):
                nearest = gap if nearest == 0.0 else min(nearest, gap)
                eye = raised(other.motion.feet, scene.physics.eye)
                if scene.ray.clear(eye, raised(spawn.feet, _SEEN_AT_HEIGHT), STOPS_SIGHT):
                    rating -= _SEEN_PENALTY
        return rating + nearest


def _pool(spawns: list[Spawn], mode: str, side: str) -> list[Spawn]:
    for wanted_mode, wanted_side in ((mode, side), ("", side), (mode, "any"), ("", "any")):
        pool = [one for one in spawns if one.mode == wanted_mode and one.side == wanted_side]
        if pool:
            return pool
    return [one for one in spawns if not one.mode] or spawns
