"""The numbers that movement runs on. The defaults are the `arena` physics."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.declared import Sheet
from airshot.game.movement.build import Build, factor_of
from airshot.game.movement.motion import Motion
from airshot.world.hull import Hull

QUAKE_UNIT: Final = 0.03125  # metres
_FASTEST_RUN: Final = 100
_LONGEST_WHOLE_STEP: Final = 50


class Tuning:
    """Formulas that work out some values anew for every step."""

    def apply(self, physics: "Physics", motion: Motion) -> "Physics":
        raise NotImplementedError


@final
class Physics:
    def __init__(self, sheet: Sheet) -> None:
        number, switch = sheet.number, sheet.switch
        self.tuning: Tuning | None = None
        self.build: Build | None = None  # if it is one body's own
        self.step_ms: Final[i64] = sheet.whole("step_ms", 1, "ms", 1, 50, "The longest step.")
        self.whole_steps: Final = switch(
            "whole_steps", False, "QuakeWorld's stepping: one a command, usually of `step_ms`."
        )
        self.longest_step: Final[i64] = _LONGEST_WHOLE_STEP if self.whole_steps else self.step_ms
        self.unit: Final[i64] = sheet.whole("unit", 1, "1/m", 1, 100, "What read-outs count in.")
        width = number("width", 0.8, "m", 0.1, 4, "Of the hull, both ways.")
        height = number("height", 1.8, "m", 0.2, 8, "Of the hull.")
        self.hull = Hull(width / 2, height)
        self.eye = number("eye", 1.6, "m", 0.1, 8, "Where shots start, above the feet.")
        self.chest = number("chest", 1, "m", 0.1, 8, "Where the grapple pulls.")

        self.speed = number("speed", 9.5, "m/s", 0, _FASTEST_RUN, "Running speed.")
        self.ground_accel = number("ground_accel", 16, "1/s", 0, 200, "Grip for running.")
        self.friction = number("friction", 7, "1/s", 0, 100, "Braking on a floor.")
        self.stop_speed = number("stop_speed", 2, "m/s", 0, 50, "Brakes as if this fast.")
        self.step = number("step", 0.55, "m", 0, 3, "The highest stair.")
        self.gravity = number("gravity", 24, "m/s2", 0, 200, "Downward pull.")
        self.jump = number("jump", 7.67, "m/s", 0, 50, "Upward speed of a jump.")
        self.jump_buffer = _ms(sheet, "jump_buffer", 0.1, "An early tap waits this long.")
        self.bounce_gain = number("bounce_gain", 0.5, "", 0, 2.5, "Of a fall, added to a hop.")
        self.bounce_max = number("bounce_max", 8, "m/s", 0, 100, "The most that a fall adds.")
        self.air_jumps: i64 = sheet.whole("air_jumps", 0, "", 0, 10, "Jumps in mid-air.")
        self.wall_jump = switch("wall_jump", False, "Jump kicks off a wall.")
        self.lift_jump = number("lift_jump", 0, "x", 0, 10, "Of a lift's rise, added to a jump.")
        self.fall_damage = number("fall_damage", 0, "hp", 0, 1000, "For a hard landing.")
        self.knockback = number("knockback", 1, "x", 0, 5, "Scales the push of every hit.")

        self.air_accel = number("air_accel", 22, "1/s", 0, 200, "Grip on the air.")
        self.air_cap = number("air_cap", 2.3, "m/s", 0, 50, "Speed that the air gives.")
        self.strafe_cap = number("strafe_cap", 1.1, "x", 1, 3, "More for a side key.")
        self.strafe_accel = number("strafe_accel", 1.15, "x", 1, 3, "A side key's grip.")
        self.strafe_boost = number("strafe_boost", 0.1, "", 0, 1, "Extra grip at speed.")
        self.strafe_carry = number("strafe_carry", 0.0112, "s/m", 0, 1, "Extra gain at speed.")
        self.strafe_turn = number("strafe_turn", 0.5, "", 0, 5, "Extra turning at speed.")
        self.surf = switch(
            "surf", False, "Steep ramps grip twice as well, and speed builds faster."
        )
        self.overstrafe = number("overstrafe", 0.35, "", 0, 1, "Braking by over-turning.")
        self.air_control = number("air_control", 3.6, "1/s", 0, 50, "Turning in the air.")

        self.dash_charges: i64 = sheet.whole("dash_charges", 2, "", 0, 10, "Dashes in hand.")
        self.dash_speed = number("dash_speed", 24, "m/s", 0, 200, "Least speed in a dash.")
        self.dash_time = _ms(sheet, "dash_time", 0.12, "The length of a dash.")
        self.dash_exit_min = number("dash_exit_min", 11, "m/s", 0, 200, "Slowest way out.")
        self.dash_exit_max = number("dash_exit_max", 32, "m/s", 0, 200, "Fastest way out.")
        self.dash_keep = number("dash_keep", 0.35, "", 0, 1, "An air dash's gain to that.")
        self.dash_vertical = number("dash_vertical", 0.5, "", 0, 1, "Of an upward aim.")
        self.dash_dive = number("dash_dive", 0.9, "", 0, 1, "Share of a downward aim.")
        self.dash_cooldown = _ms(sheet, "dash_cooldown", 0.6, "Between two dashes.")
        self.dash_recharge = _ms(sheet, "dash_recharge", 1.2, "Until a charge can return.")
        self.dash_buffer = _ms(sheet, "dash_buffer", 0.1, "An early press waits this long.")
        self.dash_jump_window = _ms(sheet, "dash_jump_window", 0.1, "Between a dash and its jump.")
        self.super_dash_boost = number("super_dash_boost", 5, "m/s", 0, 100, "A super dash's gain.")
        self.super_dash_jump = number("super_dash_jump", 1, "x", 0, 5, "Its upward share.")
        self.super_dash_max = number("super_dash_max", 36, "m/s", 0, 200, "Its top speed.")
        self.dash_bounce_angle = number("dash_bounce_angle", 45, "deg", 0, 89, "From head-on.")

        self.hook_range = number("hook_range", 45, "m", 0, 500, "The grapple's reach.")
        self.hook_accel = number("hook_accel", 38, "m/s2", 0, 500, "Its pull.")
        self.hook_max = number("hook_max", 24, "m/s", 0, 200, "The most speed it gives.")
        self.hook_gravity = number("hook_gravity", 0.5, "x", 0, 5, "Gravity while hooked.")
        self.hook_release = number("hook_release", 1.2, "m", 0.1, 10, "Lets go this near.")
        self.hook_cooldown = _ms(sheet, "hook_cooldown", 1, "From letting go.")
        self.rides_rockets = switch("rides_rockets", True, "The grapple catches rockets.")
        self.throws_hook = switch("throws_hook", False, "A thrown hook replaces the grapple.")
        self.hook_throw = number("hook_throw", 31.25, "m/s", 1, 500, "The thrown hook's flight.")
        self.hook_reel = number("hook_reel", 25, "m/s", 1, 200, "How fast it reels in.")

        self.ladder_speed = number("ladder_speed", 6.75, "m/s", 0, 50, "Up and down.")
        self.ladder_side = number("ladder_side", 4.5, "m/s", 0, 50, "Sideways.")

    def shape(self, plain: "Physics", build: Build) -> None:
        """Takes from `plain` each value that a build changes, but for the hull."""
        size, wait = factor_of(build.size), factor_of(build.dash_wait)
        self.eye, self.chest = plain.eye * size, plain.chest * size
        self.hook_release = plain.hook_release * max(size, 1.0)
        self.speed = min(plain.speed * factor_of(build.speed), _FASTEST_RUN)
        self.gravity = plain.gravity * factor_of(build.gravity)
        self.ground_accel = plain.ground_accel if build.walks else 0.0
        self.jump = plain.jump * factor_of(build.jump) if build.walks else 0.0
        self.air_jumps = build.air_jumps
        self.dash_charges = plain.dash_charges if build.walks and build.dashes else 0
        self.dash_cooldown = i64(float(plain.dash_cooldown) * wait + 0.5)
        self.dash_recharge = i64(float(plain.dash_recharge) * wait + 0.5)
        self.hook_range = plain.hook_range if build.grapples else 0.0


def tuned(physics: Physics, motion: Motion) -> Physics:
    tuning = physics.tuning
    return physics if tuning is None else tuning.apply(physics, motion)


def _ms(sheet: Sheet, name: str, seconds: float, help: str) -> i64:
    return round(sheet.number(name, seconds, "s", 0, 60, help) * 1000)
