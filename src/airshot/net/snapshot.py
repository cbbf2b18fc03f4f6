"""What the server sends: the world as one viewer may see it, as changes from what they have."""

from math import ceil
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from airshot.core.packing import MalformedError
from airshot.core.vec import Vec
from airshot.game.body import MOST_BODIES, NOBODY, SPECTATOR, Body
from airshot.game.command import ALT, TICKS_A_TURN, radians
from airshot.game.movement.build import GREATEST, SMALLEST, USUAL
from airshot.game.powers import POWER_COUNT
from airshot.game.weapons.arms import UNARMED
from airshot.net.bits import Bits, rounded, unwrap
from airshot.net.channel import MOST_PAYLOAD
from airshot.net.stream import OFFSET_BITS

SNAPSHOT_MS: Final = 2
FRAMES_KEPT: Final = 1024
STEPS_A_METRE: Final = 128.0
GROUNDED: Final = 1
DASHING: Final = 2
BEAMING: Final = 4
HOOKED: Final = 8  # or its hook is on its way
ALT_HELD: Final = 16
HELD: Final = 32
SLIDING: Final = 64
SURFING: Final = 128
_ANGLE_BITS: Final = 11
_TICKS_A_STEP: Final = TICKS_A_TURN >> _ANGLE_BITS
_STALEST_MS: Final = 255
_USUAL_POSE_BYTES: Final = 16
# Bytes. The rest is for one long pose, three bits for each body that waits, and some of the stream.
_ROOM_FOR_POSES: Final = MOST_PAYLOAD - 200
_MOST_PARTS: Final = 64
_ROTATION: Final = 37  # bodies a snapshot, so that each gets its turn in a crowd


@final
@mypyc_attr(acyclic=True)
class Pose:
    """A living body as others see it, in whole steps. Once made it never changes."""

    def __init__(self) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.z: i64 = 0
        self.yaw: i64 = 0
        self.pitch: i64 = 0
        self.flags: i64 = 0
        self.team: i64 = 0
        self.weapon: i64 = 0
        self.warps: i64 = 0
        self.size: i64 = USUAL
        self.ghost = False
        self.powers: i64 = 0  # a bit for each
        self.anchor_x: i64 = 0
        self.anchor_y: i64 = 0
        self.anchor_z: i64 = 0
        self.seated = False  # known only to the server

    def feet(self) -> Vec:
        return _metres(self.x, self.y, self.z)

    def anchor(self) -> Vec:
        return _metres(self.anchor_x, self.anchor_y, self.anchor_z)

    def angles(self) -> tuple[float, float]:
        return radians(self.yaw * _TICKS_A_STEP), radians(self.pitch * _TICKS_A_STEP)

    def equals(self, other: "Pose") -> bool:
        return (
            self.x == other.x
            and self.y == other.y
            and self.z == other.z
            and self.yaw == other.yaw
            and self.pitch == other.pitch
            and self.flags == other.flags
            and self._has_kit_of(other)
        )

    def exchange(self, bits: Bits, base: "Pose", order: i64) -> None:
        """`order` is the width in bits of a running body's move since `base`."""
        self.x = base.x + bits.signed(self.x - base.x, order)
        self.z = base.z + bits.signed(self.z - base.z, order)
        self.y = bits.change(self.y, base.y, max(order - 1, 0))
        turn = bits.signed(unwrap(self.yaw, base.yaw, _ANGLE_BITS) - base.yaw, max(order - 2, 0))
        self.yaw = (base.yaw + turn) & ((1 << _ANGLE_BITS) - 1)
        self.pitch = base.pitch + bits.signed(self.pitch - base.pitch, max(order - 4, 0))
        same_kit = self._has_kit_of(base)
        changed = bits.flag(self.flags != base.flags or not same_kit)
        self.flags = bits.fixed(self.flags, 8) if changed else base.flags
        if changed and bits.flag(not same_kit):
            self.team = bits.count(self.team, SPECTATOR)
            self.weapon = bits.change(self.weapon, base.weapon, 2)
            self.warps = bits.change(self.warps, base.warps, 2)
            self.size = bits.change(self.size, base.size, 8)
            if not SMALLEST <= self.size <= GREATEST:
                raise MalformedError("a size is out of range")
            self.ghost = bits.flag(self.ghost)
            self.powers = bits.fixed(self.powers, POWER_COUNT) if bits.flag(self.powers != 0) else 0
            self.anchor_x = bits.change(self.anchor_x, base.anchor_x, 12)
            self.anchor_y = bits.change(self.anchor_y, base.anchor_y, 11)
            self.anchor_z = bits.change(self.anchor_z, base.anchor_z, 12)
        else:
            self.team, self.weapon, self.warps = base.team, base.weapon, base.warps
            self.anchor_x, self.anchor_y = base.anchor_x, base.anchor_y
            self.anchor_z = base.anchor_z
            self.size, self.ghost, self.powers = base.size, base.ghost, base.powers

    def _has_kit_of(self, other: "Pose") -> bool:
        return (
            self.team == other.team
            and self.weapon == other.weapon
            and self.warps == other.warps
            and self.size == other.size
            and self.ghost == other.ghost
            and self.powers == other.powers
            and self.anchor_x == other.anchor_x
            and self.anchor_y == other.anchor_y
            and self.anchor_z == other.anchor_z
        )


_NOWHERE: Final = Pose()


def capture(bodies: list[Body]) -> list[Pose | None]:
    """The living, by their numbers."""
    count: i64 = 0
    for body in bodies:
        count = max(count, body.number + 1)
    poses: list[Pose | None] = [None] * count
    for body in bodies:
        if body.alive:
            poses[body.number] = _pose_of(body)
    return poses


def _pose_of(body: Body) -> Pose:
    pose, motion = Pose(), body.motion
    pose.x, pose.y, pose.z = _steps(body.shown)
    pose.yaw = (body.yaw + _TICKS_A_STEP // 2) // _TICKS_A_STEP & ((1 << _ANGLE_BITS) - 1)
    pose.pitch = (body.pitch + _TICKS_A_STEP // 2) // _TICKS_A_STEP
    pose.flags = GROUNDED if motion.grounded else 0
    pose.flags |= (DASHING if motion.dashing else 0) | (BEAMING if body.arms.beaming else 0)
    pose.flags |= (ALT_HELD if body.arms.held & ALT else 0) | (HELD if motion.holder >= 0 else 0)
    pose.flags |= (SLIDING if motion.sliding else 0) | (SURFING if motion.surfing else 0)
    if motion.hooked or motion.hook_flying:
        pose.flags |= HOOKED
        pose.anchor_x, pose.anchor_y, pose.anchor_z = _steps(motion.anchor)
    pose.team, pose.warps = body.team, motion.warps & 15
    pose.weapon = body.arms.weapon.number if body.arms.is_armed else UNARMED
    pose.size, pose.ghost = body.build.size, body.ghost
    pose.powers = body.powers.held(body.clock)
    pose.seated = body.seat != NOBODY
    return pose


def _steps(point: Vec) -> tuple[i64, i64, i64]:
    x, y, z = point
    return rounded(x * STEPS_A_METRE), rounded(y * STEPS_A_METRE), rounded(z * STEPS_A_METRE)


def _metres(x: i64, y: i64, z: i64) -> Vec:
    return (float(x) / STEPS_A_METRE, float(y) / STEPS_A_METRE, float(z) / STEPS_A_METRE)


@final
@mypyc_attr(acyclic=True)
class Vitals:
    """What only a seat's own player is told, and cannot predict."""

    def __init__(self, health: float = 0.0, team: i64 = SPECTATOR) -> None:
        self.health: i64 = ceil(health)
        self.most_health: i64 = 1
        self.armour: i64 = 0
        self.armour_share: i64 = 0  # per cent
        self.team = team
        self.thaws_at: i64 = 0  # frozen until this world time
        self.respawn_at: i64 = 0

    def exchange(self, bits: Bits, base: "Vitals") -> None:
        self.health = bits.change(self.health, base.health, 4)
        is_same = (
            self.team == base.team
            and self.most_health == base.most_health
            and self.armour == base.armour
            and self.armour_share == base.armour_share
            and self.thaws_at == base.thaws_at
            and self.respawn_at == base.respawn_at
        )
        if bits.flag(is_same):
            self.team, self.most_health, self.armour = base.team, base.most_health, base.armour
            self.thaws_at, self.respawn_at = base.thaws_at, base.respawn_at
            self.armour_share = base.armour_share
            return
        self.team = (
            bits.count(self.team, SPECTATOR) if bits.flag(self.team != base.team) else base.team
        )
        self.most_health = max(bits.change(self.most_health, base.most_health, 7), 1)
        self.armour = max(bits.change(self.armour, base.armour, 4), 0)
        self.armour_share = bits.change(self.armour_share, base.armour_share, 5)
        self.thaws_at = bits.change(self.thaws_at, base.thaws_at, 16)
        self.respawn_at = bits.change(self.respawn_at, base.respawn_at, 16)


@final
class Correction:
    """A body's exact state once its commands had run until `time`, or one part of a long one."""

    def __init__(self, place: i64, time: i64, born: i64, state: bytes) -> None:
        self.place = place  # among the connection's seats
        self.time = time
        self.born = born
        self.state = state
        self.part: i64 = 0
        self.parts: i64 = 1


@final
@mypyc_attr(acyclic=True)
class Frame:
    """One snapshot. Both ends keep it, as a base for later ones."""

    def __init__(self, sequence: i64, poses: list[Pose | None]) -> None:
        self.sequence: Final = sequence
        self.time: i64 = 0
        self.heard_until: i64 = 0  # the end of the viewer's newest input
        self.vitals: Final[list[Vitals]] = []
        self.correction: Correction | None = None
        self.poses = poses
        self.waiting: list[int] | None = None  # bodies that found no room, and keep the base's pose
        self.stream_offset: i64 = 0
        self.stream_piece = b""

    def exchange_state(self, bits: Bits, base: "Frame", seats: i64, players: i64) -> None:
        """`seats` are the viewer's own. Writing keeps room for the bodies of all `players`."""
        expected = base.time + (self.sequence - base.sequence) * SNAPSHOT_MS
        self.time = bits.change(self.time, expected, 2)
        self.heard_until = self.time + bits.signed(self.heard_until - self.time, 5)
        for place in range(seats):
            if bits.reading:
                self.vitals.append(Vitals())
            self.vitals[place].exchange(bits, base.vitals[place] if base.vitals else Vitals())
        if bits.flag(self.correction is not None):
            correction = self.correction = self.correction or Correction(0, 0, 0, b"")
            correction.place = bits.count(correction.place, seats - 1)
            correction.time = self.time - bits.signed(self.time - correction.time, 4)
            correction.born = bits.natural(correction.born, 16)
            correction.parts = bits.count(correction.parts - 1, _MOST_PARTS) + 1
            correction.part = bits.count(correction.part, correction.parts - 1)
            correction.state = bits.blob(correction.state)
        self._exchange_poses(bits, base, players)

    def exchange_stream(self, bits: Bits) -> None:
        if bits.flag(len(self.stream_piece) > 0):
            self.stream_offset = bits.fixed(self.stream_offset, OFFSET_BITS)
            self.stream_piece = bits.blob(self.stream_piece)

    def _exchange_poses(self, bits: Bits, base: "Frame", players: i64) -> None:
        known: i64 = len(base.poses)
        count = bits.change(len(self.poses), known)
        if not 0 <= count <= MOST_BODIES:
            raise MalformedError("there are too many bodies")
        if bits.reading:
            self.poses = [None] * count
        poses = self.poses
        order: i64 = 1
        while min(self.time - base.time, _STALEST_MS) >> order > 0:
            order += 1
        number = self.sequence * _ROTATION % max(count, 1)
        for _ in range(count):
            number = number + 1 if number + 1 < count else 0
            pose, before = poses[number], base.poses[number] if number < known else None
            same = pose is before if pose is None or before is None else pose.equals(before)
            kept = 0 if pose is not None and pose.seated else players * _USUAL_POSE_BYTES
            fits = pose is not None and bits.size() + kept < _ROOM_FOR_POSES
            if bits.flag(fits and not same):
                fresh = poses[number] = Pose() if pose is None else pose
                fresh.exchange(bits, _NOWHERE if before is None else before, order)
            elif bits.flag(same):
                poses[number] = before
            elif bits.flag(pose is not None):
                poses[number] = before
                self.waiting = [number] if self.waiting is None else [*self.waiting, number]
