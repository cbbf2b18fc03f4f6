"""Whom flying shards cut. Only the server asks."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import boxes_overlap
from airshot.game.body import Body
from airshot.game.scene import Scene
from airshot.game.shards import LIFE_MS, Shards
from airshot.game.weapons.arsenal import SHARDS

_LOOK_EVERY_MS: Final = 10
_MOST_FROM_A_PANE: Final = 50.0


@final
class Cuts:
    def __init__(self, breaker: Body, shards: Shards, spares_breaker: bool) -> None:
        self.breaker: Final = breaker
        self._shards: Final = shards
        self._spent: Final[set[int]] = set()
        self._taken: Final = {breaker: _MOST_FROM_A_PANE if spares_breaker else 0.0}
        self._looks_at: i64 = shards.began + _LOOK_EVERY_MS

    def run(self, scene: Scene) -> bool:
        """Says whether any may still be flying."""
        age = scene.now - self._shards.began
        if scene.now >= self._looks_at:
            self._looks_at = scene.now + _LOOK_EVERY_MS
            low, high = self._shards.reach(float(age) * 0.001)
            for body in scene.bodies:
                hull, feet = body.probe.hull, body.motion.feet
                is_near = boxes_overlap(low, high, hull.low(feet), hull.high(feet))
                if is_near and body.alive and not body.is_ball:
                    self._cut(scene, body, float(age) * 0.001)
        return age < LIFE_MS

    def _cut(self, scene: Scene, body: Body, seconds: float) -> None:
        shards, taken = self._shards, self._taken.get(body, 0.0)
        low, high = body.probe.hull.low(body.motion.feet), body.probe.hull.high(body.motion.feet)
        for shard in range(shards.count()):
            if taken >= _MOST_FROM_A_PANE:
                break
            at = shards.position(shard, seconds)
            if boxes_overlap(at, at, low, high) and shard not in self._spent:
                self._spent.add(shard)
                if seconds < shards.landing(scene.ray, shard):
                    taken += shards.damage
                    scene.hit(self.breaker, body, SHARDS).damage += shards.damage
        self._taken[body] = taken
