"""What water, slime and lava do to whoever stays in them. The figures are Quake's."""

from typing import Final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.powers import SUIT
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import BURNED, DROWNED, SLIMED
from airshot.world.liquids import EYES, LAVA, SLIME

_AIR_MS: Final = 12_000
_SECOND: Final = 1000
_LAVA_EVERY_MS: Final = 200
# Health for each degree of depth.
_LAVA_BURN: Final = 10.0
_SLIME_BURN: Final = 4.0


def soak_in_pool(scene: Scene, body: Body, now: i64, ms: i64) -> None:
    """After a step that ended in one."""
    motion, is_suited = body.motion, body.powers.has(SUIT, now)
    if motion.depth == EYES and not is_suited:
        _hold_breath(scene, body, now, ms)
    if now >= body.burns_at and (motion.pool == LAVA or (motion.pool == SLIME and not is_suited)):
        is_lava = motion.pool == LAVA
        wait = _LAVA_EVERY_MS if is_lava and not is_suited else _SECOND
        # Counted from when it was due, so that the length of a step does not change the rate.
        body.burns_at = (body.burns_at if now - body.burns_at < ms else now) + wait
        burn = (_LAVA_BURN if is_lava else _SLIME_BURN) * float(motion.depth)
        scene.hit(None, body, BURNED if is_lava else SLIMED).damage += burn


def _hold_breath(scene: Scene, body: Body, now: i64, ms: i64) -> None:
    if now > body.submerged_until or body.submerged_since < body.born:
        body.submerged_since, body.gasps = max(now, body.born), 0
    body.submerged_until = now + ms
    if now + ms >= body.submerged_since + _AIR_MS + body.gasps * _SECOND:
        # 4, 6, 8, and then 10, 12, 14 over and over.
        rounds = body.gasps if body.gasps < 3 else 3 + body.gasps % 3
        scene.hit(None, body, DROWNED).damage += float(4 + 2 * rounds)
        body.gasps += 1
