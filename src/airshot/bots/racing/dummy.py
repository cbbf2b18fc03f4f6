"""A body with no player, on which moves are tried out."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer, Unpacker
from airshot.core.vec import ZERO, Vec, distance, flat_length, raised, scale, sub, unit
from airshot.game.command import FULL, GRAPPLE, Command
from airshot.game.movement.grapple import let_go
from airshot.game.movement.motion import Motion
from airshot.game.movement.physics import Physics
from airshot.game.movement.step import place, step
from airshot.world.level import Level, Zone
from airshot.world.material import STOPS_HOOK
from airshot.world.probe import Probe
from airshot.world.ray import Ray, enters_box, reciprocal

# Metres. It takes long strides, so its probe keeps more planes at hand than a player's.
_ROAM: Final = 4.0
# Metres inside a gate's edge that a line must pass, so that one who follows it loosely does too.
_GATE_MARGIN: Final = 1.0


@final
class Dummy:
    def __init__(self, level: Level, physics: Physics) -> None:
        self.level: Final = level
        self.physics: Final = physics
        self.gates: Final = [_narrowed(gate) for gate in level.zones_of("checkpoint")]
        self.ray: Final = Ray(level)
        self.motion = Motion()
        self.now: i64 = 0
        self.passed: i64 = 0
        self.steps: i64 = 0  # in all
        self._probe: Final = Probe(level, physics.hull, None, _ROAM)
        self._keys: Final = Command()

    def stand(self, feet: Vec, yaw: float, passed: i64) -> bool:
        self.motion, self.now, self.passed = Motion(), 0, passed
        return place(self._probe, self.motion, feet, yaw, ZERO)

    def save(self) -> bytes:
        packer = Packer()
        packer.whole(self.now)
        packer.whole(self.passed)
        self.motion.exchange(packer, self.level.effects)
        return packer.bytes.getvalue()

    def restore(self, saved: bytes) -> None:
        unpacker = Unpacker(saved)
        self.now, self.passed = unpacker.whole(0), unpacker.whole(0)
        self.motion.exchange(unpacker, self.level.effects)

    def has_hook(self) -> bool:
        physics = self.physics
        is_ready = self.now >= self.motion.hook_ready
        return is_ready and physics.hook_range > 0.0 and not physics.throws_hook

    def finds_hold(self, toward: Vec) -> bool:
        """Whether a grapple aimed there catches. If so, it is at `ray.end`."""
        ray, eye = self.ray, raised(self.motion.feet, self.physics.eye)
        if not ray.cast(eye, scale(unit(sub(toward, eye)), self.physics.hook_range), STOPS_HOOK):
            return False
        return ray.piece < 0 and self.level.materials[ray.material].holds_hook

    def move(self, wish: Vec, heading: Vec, buttons: i64, anchor: Vec, ms: i64) -> bool:
        """Says whether it is still alive."""
        motion, keys = self.motion, self._keys
        # What `steer` would work out, without the cost of the angles.
        keys.wish, keys.wish_share, keys.buttons = wish, flat_length(wish), buttons
        keys.view = keys.ahead = heading
        keys.forward = keys.side = FULL
        if buttons & GRAPPLE or motion.hook_used:
            self._work_hook(buttons & GRAPPLE != 0, anchor)
        start, warps = motion.feet, motion.warps
        lives = step(self.physics, self._probe, motion, keys, self.now, ms)
        self.now += ms
        self.steps += 1
        start = start if motion.warps == warps else motion.feet
        while self.passed < len(self.gates):
            gate = self.gates[self.passed]
            if enters_box(start, reciprocal(sub(motion.feet, start)), gate.low, gate.high) > 1.0:
                break
            self.passed += 1
        return lives

    def _work_hook(self, is_held: bool, anchor: Vec) -> None:
        motion, physics = self.motion, self.physics
        if is_held and not motion.hook_used and self.has_hook() and self.finds_hold(anchor):
            motion.hooked = motion.hook_used = True
            motion.anchor = self.ray.end
        motion.hook_used = motion.hook_used and is_held
        reach = distance(raised(motion.feet, physics.chest), motion.anchor)
        if motion.hooked and (not is_held or reach <= physics.hook_release):
            let_go(physics, motion, self.now)


def _narrowed(gate: Zone) -> Zone:
    """To where feet must pass."""
    (x0, y0, z0), (x1, y1, z1) = gate.low, gate.high
    x, z = min(_GATE_MARGIN, (x1 - x0) * 0.25), min(_GATE_MARGIN, (z1 - z0) * 0.25)
    top = y1 - min(_GATE_MARGIN, (y1 - y0) * 0.25)
    return Zone(gate.kind, (x0 + x, y0 - _GATE_MARGIN, z0 + z), (x1 - x, top, z1 - z))
