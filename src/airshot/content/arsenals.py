"""Reads the weapons that a mode allows."""

import tomllib

from airshot.content.find import BUILT_IN
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError
from airshot.game.weapons.arsenal import WEAPON_FIELDS, Arsenal, Weapon


def load_arsenal(allowed: int = 0) -> Arsenal:
    """Bit n of `allowed` permits the weapon numbered n, and 0 permits all."""
    path = BUILT_IN / "arsenals" / "arena.toml"
    weapons = []
    for name, fields in tomllib.loads(path.read_text("utf-8")).items():
        alt = fields.pop("alt", None)
        shared = {key: value for key, value in fields.items() if key not in WEAPON_FIELDS}
        sheet, alt_sheet = (
            Sheet({key: Given(str(value), str(path)) for key, value in table.items()})
            for table in (fields, shared | (alt or {}))
        )
        weapons.append(Weapon(name, sheet, alt_sheet if alt else None))
        if mistakes := sheet.undeclared() + (alt_sheet.undeclared() if alt else []):
            raise mistakes[0]
    permitted = [one for one in weapons if (allowed >> one.number & 1 if allowed else one.issued)]
    if not permitted:
        bits = ", ".join(f"{1 << weapon.number} {weapon.name}" for weapon in weapons)
        raise InputError(f"weapons={allowed} leaves no weapon; add up those you want from {bits}")
    return Arsenal(permitted)
