"""Reads the weapons that a mode allows."""

import tomllib

from airshot.content.find import BUILT_IN
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError
from airshot.game.weapons.arsenal import Arsenal, Weapon


def load_arsenal(allowed: int = 0) -> Arsenal:
    """Bit n of `allowed` permits the weapon numbered n, and 0 permits all."""
    path = BUILT_IN / "arsenals" / "arena.toml"
    weapons = []
    for name, fields in tomllib.loads(path.read_text("utf-8")).items():
        sheet = Sheet({key: Given(str(value), str(path)) for key, value in fields.items()})
        weapons.append(Weapon(name, sheet))
        if mistakes := sheet.undeclared():
            raise mistakes[0]
    permitted = [weapon for weapon in weapons if not allowed or allowed >> weapon.number & 1]
    if not permitted:
        bits = ", ".join(f"{1 << weapon.number} {weapon.name}" for weapon in weapons)
        raise InputError(f"weapons={allowed} leaves no weapon; add up those you want from {bits}")
    return Arsenal(permitted)
