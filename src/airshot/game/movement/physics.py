"""The numbers that movement runs on. The defaults are the `arena` physics."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.declared import Sheet
from airshot.world.hull import Hull


@final
class Physics:
    def __init__(self, sheet: Sheet) -> None:
        number = sheet.number
        self.step_ms: Final[i64] = sheet.whole("step_ms", 1, "ms", 1, 50, "The longest step.")
        width = number("width", 0.8, "m", 0.1, 4, "Of the hull, both ways.")
        height = number("height", 1.8, "m", 0.2, 8, "Of the hull.")
        self.hull: Final = Hull(width / 2, height)
        self.eye: Final = number("eye", 1.6, "m", 0.1, 8, "Where shots start, above the feet.")
        self.chest: Final = number("chest", 1, "m", 0.1, 8, "Where the grapple pulls.")

        self.speed: Final = number("speed", 9.5, "m/s", 0, 100, "Running speed.")
        self.ground_accel: Final = number("ground_accel", 16, "1/s", 0, 200, "Grip for running.")
        self.friction: Final = number("friction", 7, "1/s", 0, 100, "Braking on a floor.")
        self.stop_speed: Final = number("stop_speed", 2, "m/s", 0, 50, "Brakes as if this fast.")
        self.step: Final = number("step", 0.55, "m", 0, 3, "The highest stair.")
        self.gravity: Final = number("gravity", 24, "m/s2", 0, 200, "Downward pull.")
        self.jump: Final = number("jump", 7.67, "m/s", 0, 50, "Upward speed of a jump.")
        self.jump_buffer: Final = _ms(sheet, "jump_buffer", 0.1, "An early tap waits this long.")
        self.knockback: Final = number("knockback", 1, "x", 0, 5, "Scales the push of every hit.")

        self.air_accel: Final = number("air_accel", 22, "1/s", 0, 200, "Grip on the air.")
        self.air_cap: Final = number("air_cap", 2.3, "m/s", 0, 50, "Speed that the air gives.")
        self.strafe_cap: Final = number("strafe_cap", 1.1, "x", 1, 3, "More for a side key.")
        self.strafe_accel: Final = number("strafe_accel", 1.15, "x", 1, 3, "A side key's grip.")
        self.strafe_boost: Final = number("strafe_boost", 0.1, "", 0, 1, "Extra grip at speed.")
        self.overstrafe: Final = number("overstrafe", 0.35, "", 0, 1, "Braking by over-turning.")
        self.air_control: Final = number("air_control", 3.6, "1/s", 0, 50, "Turning in the air.")

        self.dash_charges: Final[i64] = sheet.whole("dash_charges", 2, "", 0, 10, "Dashes in hand.")
        self.dash_speed: Final = number("dash_speed", 24, "m/s", 0, 200, "Least speed in a dash.")
        self.dash_time: Final = _ms(sheet, "dash_time", 0.12, "The length of a dash.")
        self.dash_exit_min: Final = number("dash_exit_min", 11, "m/s", 0, 200, "Slowest way out.")
        self.dash_exit_max: Final = number("dash_exit_max", 32, "m/s", 0, 200, "Fastest way out.")
        self.dash_keep: Final = number("dash_keep", 0.35, "", 0, 1, "An air dash's gain to that.")
        self.dash_vertical: Final = number("dash_vertical", 0.5, "", 0, 1, "Of an upward aim.")
        self.dash_dive: Final = number("dash_dive", 0.9, "", 0, 1, "Share of a downward aim.")
        self.dash_cooldown: Final = _ms(sheet, "dash_cooldown", 0.6, "Between two dashes.")
        self.dash_recharge: Final = _ms(sheet, "dash_recharge", 1.2, "Until a charge can return.")

        self.hook_range: Final = number("hook_range", 45, "m", 0, 500, "The grapple's reach.")
        self.hook_accel: Final = number("hook_accel", 38, "m/s2", 0, 500, "Its pull.")
        self.hook_max: Final = number("hook_max", 24, "m/s", 0, 200, "The most speed it gives.")
        self.hook_gravity: Final = number("hook_gravity", 0.5, "x", 0, 5, "Gravity while hooked.")
        self.hook_release: Final = number("hook_release", 1.2, "m", 0.1, 10, "Lets go this near.")
        self.hook_cooldown: Final = _ms(sheet, "hook_cooldown", 1, "From letting go.")

        self.ladder_speed: Final = number("ladder_speed", 6.75, "m/s", 0, 50, "Up and down.")
        self.ladder_side: Final = number("ladder_side", 4.5, "m/s", 0, 50, "Sideways.")


def _ms(sheet: Sheet, name: str, seconds: float, help: str) -> i64:
    return round(sheet.number(name, seconds, "s", 0, 60, help) * 1000)
