"""All that a body's next step depends on. Times are world milliseconds."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange
from airshot.core.vec import ZERO, Vec, add
from airshot.world.level import FLIPPED_GRAVITY, LADDER
from airshot.world.liquids import DRY, EYES, POOLS
from airshot.world.material import PLAIN, Effect
from airshot.world.mover import Mover

# Moves that deserve a cue.
DASH_JUMP: Final = 1
SUPER_DASH: Final = 2
WALL_BOUNCE: Final = 3
LANDING_BOUNCE: Final = 4
DOUBLE_JUMP: Final = 5
WALL_JUMP: Final = 6
REBOUND: Final = 7  # off rubber
TELEPORTED: Final = 8
HARD_LANDING: Final = 9

KICKED: Final = -1  # in place of `wall_until`: this flight has already jumped off `wall`

_MOST_CHARGES: Final = 10
# m/s. A weaker upward push leaves a body standing.
_LIFT_OFF: Final = 0.5


@final
class Motion:
    def __init__(self) -> None:
        # What every step reads comes first, and so shares a few lines of the cache.
        self.feet = ZERO
        self.velocity = ZERO
        self.grounded = False
        self.eventful = False  # the step has touched something, or has one of its results set
        self.surfing = False  # the last step met a steep face that points up
        self.sliding = False
        self.jump_held = False
        self.jump_spent = False  # under quake physics, this press has had its jump
        self.dash_held = False
        self.dashing = False
        self.hooked = False
        self.hook_used = False  # this press has had its catch
        self.floor = PLAIN
        self.liquid = PLAIN
        self.within: i64 = 0  # the kinds of volume that the last step touched
        self.depth: i64 = DRY  # in water, slime or lava: up to FEET, WAIST or EYES
        self.pool: i64 = 0  # which of those the feet are in
        self.vault_until: i64 = 0  # it is climbing out of one
        self.holder: i64 = -1  # the body whose grapple has this one
        self.jump_until: i64 = 0  # a tap is waiting
        self.dash_until: i64 = 0  # a press is waiting
        self.dash_footing: i64 = 0  # a jump until then is a dash jump; 0 once it has passed
        self.air_jumps: i64 = 0  # made since the last floor
        self.wall_until: i64 = 0  # the wall last met can still be jumped off
        self.spent_dashes: list[int] = []  # when each can return, the earliest first
        self.up = 1.0  # -1 where gravity is flipped
        self.ramp = ZERO  # under surf physics, the normal of such a face that is still near

        self.stance_ms: i64 = 0  # since `grounded` changed; counted only where formulas may ask
        self.climbs_from: i64 = 0

        self.jumped_until: i64 = 0  # a dash now is a dash jump
        self.wall = ZERO
        self.wall_speed = 0.0  # what it took

        self.dash_ends: i64 = 0
        self.dash_direction = ZERO
        self.dash_dive = 0.0  # the share of it that was aimed at the floor
        self.dash_from = 0.0  # the level speed before it
        self.dash_speed = 0.0
        self.dash_exit = 0.0
        self.dash_bounces: i64 = 0
        self.dash_ready: i64 = 0

        self.hook_flying = False
        self.hook_ready: i64 = 0
        self.hook_since: i64 = 0
        self.anchor = ZERO  # or the hook, while it flies
        self.anchor_velocity = ZERO
        self.anchor_piece: i64 = -1
        self.anchor_mover: i64 = -1
        self.anchor_body: i64 = -1  # that is caught, or whose rocket is
        self.anchor_rocket: i64 = -1

        # Counts spawns and teleports. On a change, whoever steers turns to `warp_yaw`.
        self.warps: i64 = 0
        self.warp_yaw = 0.0
        self.warp_turns = True

        # These pass between a step and its caller, and do not last until the next step.
        self.tow = ZERO  # the holder's chest
        self.carried = ZERO  # the velocity of the mover underfoot
        self.carrier: Mover | None = None  # that it stands on, once that has moved
        self.warped_from = self.warped_to = ZERO
        self.trick: i64 = 0
        self.smashed: i64 = -1  # a piece that gave way
        self.stood_on: i64 = -1

    def warp(self, feet: Vec, yaw: float, velocity: Vec) -> None:
        self.warped_from, self.warped_to = self.feet, feet
        self.feet, self.warp_yaw, self.velocity = feet, yaw, velocity
        self.warps += 1
        self.carrier = None
        self.warp_turns = True
        self.grounded = self.dashing = self.sliding = self.surfing = False
        self.dash_footing = self.wall_until = self.jumped_until = self.vault_until = 0
        self.floor, self.ramp = PLAIN, ZERO
        self.enter(0, PLAIN)
        self.unhook()

    def at_ladder(self) -> bool:
        return self.within & LADDER != 0

    def is_roped(self) -> bool:
        return self.hooked or self.holder >= 0

    def is_plain(self) -> bool:
        """Whether no surface or volume has a hold on it."""
        is_held = self.within or self.surfing or self.vault_until or self.ramp[1] != 0.0
        return not is_held and self.floor.is_plain

    def unhook(self) -> None:
        self.hooked = self.hook_flying = False
        self.holder = -1

    def enter(self, volumes: i64, liquid: Effect) -> None:
        up = -1.0 if volumes & FLIPPED_GRAVITY else 1.0
        self.grounded = self.grounded and up == self.up
        self.within, self.liquid, self.up = volumes, liquid, up
        if not volumes & POOLS:
            self.depth = self.pool = DRY

    def rest(self) -> None:
        """Ends every cooldown."""
        self.jump_until = self.dash_until = self.climbs_from = self.dash_ready = self.hook_ready = 0
        self.air_jumps = 0
        self.spent_dashes.clear()

    def push(self, impulse: Vec) -> None:
        self.velocity = add(self.velocity, impulse)
        if self.grounded and impulse[1] * self.up > _LIFT_OFF:
            self.grounded, self.stance_ms = False, 0

    def launch(self, velocity: Vec) -> None:
        self.velocity, self.dashing = ZERO, False
        self.push(velocity)

    def freeze(self) -> None:
        """Before a step, so that it can only fall."""
        self.velocity = (0.0, min(self.velocity[1] * self.up, 0.0) * self.up, 0.0)
        self.dashing = False
        self.dash_footing = self.jump_until = self.dash_until = 0
        if self.grounded:
            self.liquid = PLAIN  # or its current would carry the body off

    def settle(self) -> None:
        self.eventful, self.trick, self.smashed, self.stood_on = False, 0, -1, -1

    def perform(self, trick: i64) -> None:
        self.trick, self.eventful = trick, True

    def exchange(self, wire: Exchange, effects: list[Effect]) -> None:
        self.feet = wire.vector(self.feet)
        self.velocity = wire.vector(self.velocity)
        self.floor = _exchange_effect(wire, effects, self.floor)
        self.enter(wire.whole(self.within), _exchange_effect(wire, effects, self.liquid))
        if self.within & POOLS:
            self.depth, self.pool = wire.count(self.depth, EYES), wire.whole(self.pool)
        self.vault_until = wire.whole(self.vault_until)
        self.grounded = wire.flag(self.grounded)
        self.stance_ms = wire.whole(self.stance_ms)
        self.surfing = wire.flag(self.surfing)
        self.ramp = wire.vector(self.ramp) if wire.flag(self.ramp[1] != 0.0) else ZERO
        self.climbs_from = wire.whole(self.climbs_from)
        self._exchange_jump(wire)
        self._exchange_dash(wire)
        self._exchange_hook(wire)
        self.warps = wire.whole(self.warps)
        self.warp_yaw = wire.number(self.warp_yaw)
        self.warp_turns = wire.flag(self.warp_turns)

    def _exchange_jump(self, wire: Exchange) -> None:
        self.jump_held = wire.flag(self.jump_held)
        self.jump_spent = wire.flag(self.jump_spent)
        self.jump_until = wire.whole(self.jump_until)
        self.jumped_until = wire.whole(self.jumped_until)
        self.air_jumps = wire.whole(self.air_jumps)
        self.wall_until = wire.whole(self.wall_until)
        if self.wall_until:
            self.wall = wire.vector(self.wall)
            self.wall_speed = wire.number(self.wall_speed)

    def _exchange_dash(self, wire: Exchange) -> None:
        self.dash_held = wire.flag(self.dash_held)
        self.dash_until = wire.whole(self.dash_until)
        self.dashing = wire.flag(self.dashing)
        self.dash_footing = wire.whole(self.dash_footing)
        if self.dashing or self.dash_footing:
            self.dash_ends = wire.whole(self.dash_ends)
            self.dash_direction = wire.vector(self.dash_direction)
            self.dash_dive = wire.number(self.dash_dive)
            self.dash_from = wire.number(self.dash_from)
            self.dash_speed = wire.number(self.dash_speed)
            self.dash_exit = wire.number(self.dash_exit)
            self.dash_bounces = wire.whole(self.dash_bounces)
        self.dash_ready = wire.whole(self.dash_ready)
        self.sliding = wire.flag(self.sliding)
        spent = self.spent_dashes
        count = wire.count(len(spent), _MOST_CHARGES)
        if count != len(spent):
            spent = self.spent_dashes = [0] * count
        for place in range(count):
            spent[place] = wire.whole(spent[place])

    def _exchange_hook(self, wire: Exchange) -> None:
        self.hooked = wire.flag(self.hooked)
        self.hook_flying = wire.flag(self.hook_flying)
        if self.hooked or self.hook_flying:
            self.hook_since = wire.whole(self.hook_since)
            self.anchor = wire.vector(self.anchor)
            self.anchor_velocity = wire.vector(self.anchor_velocity)
        if self.hooked:
            self.anchor_piece = wire.whole(self.anchor_piece)
            self.anchor_mover = wire.whole(self.anchor_mover)
            self.anchor_body = wire.whole(self.anchor_body)
            self.anchor_rocket = wire.whole(self.anchor_rocket)
        self.hook_used = wire.flag(self.hook_used)
        self.hook_ready = wire.whole(self.hook_ready)
        self.holder = wire.whole(self.holder)


def _exchange_effect(wire: Exchange, effects: list[Effect], effect: Effect) -> Effect:
    return effects[wire.count(0 if effect is PLAIN else effects.index(effect), len(effects) - 1)]
