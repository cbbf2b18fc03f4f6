"""Enemy projectiles that a bot has seen and would rather be away from."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.armoury import harm_of
from airshot.bots.senses import Senses
from airshot.bots.skill import Skill
from airshot.core.vec import ZERO, Vec, along, dot, flat, flat_length, raised, sub, unit
from airshot.game.body import Body
from airshot.game.scene import Scene
from airshot.game.weapons.flight import CARRIED, STUCK, Projectile

_SCAN_EVERY_MS: Final = 100
# Of full health. Anything weaker is not worth leaving a fight's footwork for.
_WORTH_DODGING: Final = 0.15
_FORESIGHT_MS: Final = 1000.0
_MARGIN: Final = 0.8  # metres beyond a blast, or beside a bolt
_NOTICED_BEFORE: Final = 4.0  # metres short of a lying one's blast


@final
class Dangers:
    """Keeps only the most pressing one."""

    def __init__(self, scene: Scene, body: Body, senses: Senses, skill: Skill) -> None:
        self._scene: Final = scene
        self._body: Final = body
        self._senses: Final = senses
        self._skill: Final = skill
        self._scans_at: i64 = 0
        self._known: Projectile | None = None
        self._reacts_at: i64 = 0
        self._until: i64 = 0
        self._spot = ZERO  # where it lies, or will pass nearest
        self._radius = 0.0
        self.is_flying = False

    def forget(self) -> None:
        self._known, self._until = None, 0

    def scan(self, view: Vec, now: i64) -> None:
        if now < self._scans_at or not self._skill.knows_alts:
            return
        self._scans_at = now + _SCAN_EVERY_MS
        scene, me = self._scene, self._body
        least = me.most_health * _WORTH_DODGING
        chest, eye = raised(me.shown, me.physics.chest), raised(me.shown, me.physics.eye)
        for other in scene.bodies:
            if other.arms.projectiles and scene.are_enemies(me, other):
                for shot in other.arms.projectiles:
                    is_strong = harm_of(shot.fire) >= least
                    if is_strong and shot.state != CARRIED:
                        self._judge(shot, chest, eye, view, now)

    def way_out(self, now: i64) -> Vec:
        """The level direction that leads away from it, or zero where there is nothing to fear."""
        if not self._reacts_at <= now < self._until:
            return ZERO
        away = flat(sub(self._body.motion.feet, self._spot))
        return unit(away) if flat_length(away) < self._radius else ZERO

    def _judge(self, shot: Projectile, chest: Vec, eye: Vec, view: Vec, now: i64) -> None:
        place, radius = shot.position(now), shot.fire.blast_radius + _MARGIN
        spot, is_flying, wait = place, shot.state != STUCK, 0.0
        if is_flying:
            wait = dot(sub(chest, place), shot.pace) / max(dot(shot.pace, shot.pace), 1e-12)
            if not 0.0 < wait < _FORESIGHT_MS:
                return
            spot = along(place, shot.pace, wait)
        miss, within = sub(spot, chest), radius + (0.0 if is_flying else _NOTICED_BEFORE)
        if dot(miss, miss) > within * within:
            return
        if shot is not self._known and now < self._until:
            kept = sub(self._spot, chest)
            if self.is_flying or (not is_flying and dot(kept, kept) <= dot(miss, miss)):
                return
        if not self._senses.sees(eye, view, place):
            return
        if shot is not self._known:
            self._reacts_at = now + i64(self._skill.reaction_ms * self._skill.second_look)
        self._known, self._radius, self.is_flying = shot, radius, is_flying
        self._until = now + (i64(wait) if is_flying else self._skill.memory_ms)
        # One that comes dead straight is still dodged to some side.
        self._spot = along(spot, (-shot.pace[2], 0.0, shot.pace[0]), 1.0)
