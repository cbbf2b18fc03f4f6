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
        living = [other for other in self._scene.bodies if other.alive and other is not body]
        enemies = [
            other
            for other in living
            if not self._teams or (other.team != body.team and not together)
        ]
        ratings = [self._rating(spawn, living, enemies) for spawn in pool]
        # Sight lines are the costly part, so they are drawn only until enough spawns are unseen.
        unseen: list[int] = []
        for place in sorted(range(len(pool)), key=ratings.__getitem__, reverse=True):
            if ratings[place] < (ratings[unseen[0]] * _DRAW_SHARE_OF_BEST if unseen else 0.0):
                break
            if not any(self._sees(enemy, pool[place]) for enemy in enemies):
                unseen.append(place)
                if len(unseen) == (1 if self._teams else _DRAW_AMONG):
                    break
        if unseen:
            return pool[unseen[self._rng.below(len(unseen))]]
        for place, spawn in enumerate(pool):
            ratings[place] -= _SEEN_PENALTY * sum(self._sees(enemy, spawn) for enemy in enemies)
        return pool[ratings.index(max(ratings))]

    def _rating(self, spawn: Spawn, living: list[Body], enemies: list[Body]) -> float:
        nearest = 1e9 if enemies else 0.0
        for enemy in enemies:
            nearest = min(nearest, distance(enemy.motion.feet, spawn.feet))
        taken = any(distance(other.motion.feet, spawn.feet) < _TAKEN_WITHIN for other in living)
        return nearest + self._rng.share() - (_TAKEN_PENALTY if taken else 0.0)

    def _sees(self, enemy: Body, spawn: Spawn) -> bool:
        eye = raised(enemy.motion.feet, enemy.physics.eye)
        return self._scene.ray.clear(eye, raised(spawn.feet, _SEEN_AT_HEIGHT), STOPS_SIGHT)


def _pool(spawns: list[Spawn], mode: str, side: str) -> list[Spawn]:
    for wanted_mode, wanted_side in ((mode, side), ("", side), (mode, "any"), ("", "any")):
        pool = [one for one in spawns if one.mode == wanted_mode and one.side == wanted_side]
        if pool:
            return pool
    return [one for one in spawns if not one.mode] or spawns
