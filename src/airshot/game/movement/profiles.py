"""The physics that a mode can choose. Each is only figures, and the name of its stepping."""

from typing import Final, NamedTuple

from airshot.core.declared import Sheet
from airshot.game.movement.physics import QUAKE_UNIT


class Profile(NamedTuple):
    values: dict[str, float]  # of `Physics`, where they differ from its own
    keys: dict[str, int]  # the defaults of mode keys, where they differ
    ignores: tuple[str, ...]  # values and keys that its stepping has no use for


_QUAKE_LENGTHS: Final = {
    "width": 32,
    "height": 56,
    "eye": 46,
    "chest": 24,
    "speed": 320,
    "stop_speed": 100,
    "step": 18,
    "gravity": 800,
    "jump": 270,
    "air_cap": 30,
}
_QUAKE_OTHERS: Final = {
    "whole_steps": 1,
    "step_ms": 13,
    "unit": 32,
    "ground_accel": 10,
    "air_accel": 10,
    "friction": 4,
    "jump_buffer": 0.2,
    "hook_range": 250,
    "hook_cooldown": 0.1,
}

PROFILES: Final = {
    "arena": Profile({}, {}, ()),
    "quake": Profile(
        {name: units * QUAKE_UNIT for name, units in _QUAKE_LENGTHS.items()} | _QUAKE_OTHERS,
        {"dash": 0, "grapple": 0, "throwhook": 1, "rocketride": 0, "falldamage": 5},
        ("overstrafe", "air_control", "strafe_boost", "bounce_gain", "bounce_max", "surf"),
    ),
}


def read_profile(sheet: Sheet) -> Profile:
    help = "`arena`, or [`quake`](quake-physics.md)."
    return PROFILES[sheet.text("physics", "arena", help, tuple(PROFILES))]
