"""All that a body's next step depends on. Times are world milliseconds."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import Exchange
from airshot.core.vec import ZERO, Vec, add

_MOST_CHARGES: Final = 10
# m/s. A weaker upward push leaves a body standing.
_LIFT_OFF: Final = 0.5


@final
class Motion:
    def __init__(self) -> None:
        self.feet = ZERO
        self.velocity = ZERO
        self.grounded = False
        self.jump_held = False
        self.jump_until: i64 = 0
        self.at_ladder = False
        self.climbs_from: i64 = 0
        self.dashing = False
        self.dash_ends: i64 = 0
        self.dash_direction = ZERO
        self.dash_speed = 0.0
        self.dash_exit = 0.0
        self.dash_ready: i64 = 0
        self.spent_dashes: list[int] = []  # when each can return, the earliest first
        self.hooked = False
        self.hook_used = False  # this press has had its catch
        self.hook_ready: i64 = 0
        self.anchor = ZERO
        # Counts spawns and teleports. On a change, whoever steers turns to `warp_yaw`.
        self.warps: i64 = 0
        self.warp_yaw = 0.0

    def warp(self, feet: Vec, yaw: float, velocity: Vec) -> None:
        self.feet, self.warp_yaw, self.velocity = feet, yaw, velocity
        self.warps += 1
        self.grounded = self.at_ladder = self.dashing = self.hooked = False

    def rest(self) -> None:
        """Ends every cooldown, for a new life."""
        self.jump_until = self.climbs_from = self.dash_ready = self.hook_ready = 0
        self.spent_dashes.clear()

    def push(self, impulse: Vec) -> None:
        self.velocity = add(self.velocity, impulse)
        if impulse[1] > _LIFT_OFF:
            self.grounded = False

    def exchange(self, wire: Exchange) -> None:
        self.feet = wire.vector(self.feet)
        self.velocity = wire.vector(self.velocity)
        self.grounded = wire.flag(self.grounded)
        self.jump_held = wire.flag(self.jump_held)
        self.jump_until = wire.whole(self.jump_until)
        self.at_ladder = wire.flag(self.at_ladder)
        self.climbs_from = wire.whole(self.climbs_from)
        self.dashing = wire.flag(self.dashing)
        if self.dashing:
            self.dash_ends = wire.whole(self.dash_ends)
            self.dash_direction = wire.vector(self.dash_direction)
            self.dash_speed = wire.number(self.dash_speed)
            self.dash_exit = wire.number(self.dash_exit)
        self.dash_ready = wire.whole(self.dash_ready)
        spent = self.spent_dashes
        count = wire.count(len(spent), _MOST_CHARGES)
        if count != len(spent):
            spent = self.spent_dashes = [0] * count
        for place in range(count):
            spent[place] = wire.whole(spent[place])
        self.hooked = wire.flag(self.hooked)
        if self.hooked:
            self.anchor = wire.vector(self.anchor)
        self.hook_used = wire.flag(self.hook_used)
        self.hook_ready = wire.whole(self.hook_ready)
        self.warps = wire.whole(self.warps)
        self.warp_yaw = wire.number(self.warp_yaw)
