"""What follows from the things that a step has touched: harm, healing, breakage and cues."""

from typing import Final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.breaking import go_through, stand_on, touch
from airshot.game.events import TRICK
from airshot.game.movement.motion import HARD_LANDING, TELEPORTED
from airshot.game.pools import soak_in_pool
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import DISSOLVED, FELL, HAZARD
from airshot.world.level import ACID, CONTACT

# Shares of full health: on entry, and for each second.
_ACID_STING: Final = 0.1
_ACID_BURN: Final = 0.1
_ACID_REARMS_MS: Final = 500


def feel(scene: Scene, body: Body, now: i64, ms: i64) -> None:
    motion, full, seconds = body.motion, body.most_health, float(ms) * 0.001
    if motion.trick:
        event = scene.emit(TRICK, body.number)
        event.weapon, event.position = motion.trick, motion.feet
        if motion.trick == HARD_LANDING:
            scene.hit(None, body, FELL).damage += body.physics.fall_damage
        elif motion.trick == TELEPORTED:
            scene.arrive(body)
    if motion.smashed >= 0:
        go_through(scene, body, motion.smashed)
    if motion.stood_on >= 0:
        stand_on(scene, body, motion.stood_on, ms)
    if motion.within & CONTACT:
        for piece in body.probe.contacts:
            touch(scene, body, piece)
    gain = motion.floor.health + motion.liquid.health
    if gain != 0.0:
        scene.hit(None, body, HAZARD).damage -= gain * seconds * full
    if motion.depth:
        soak_in_pool(scene, body, now, ms)
    if motion.within & ACID:
        share = _ACID_BURN * seconds
        if now >= body.in_acid_until + _ACID_REARMS_MS:
            body.in_acid_since, share = now, share + _ACID_STING
        body.in_acid_until = now + ms
        scene.hit(None, body, DISSOLVED).damage += share * full
