"""An arsenal as plain data, which a label's hash covers and a server sends to its clients."""

from collections.abc import Mapping
from typing import Any

from airshot.content.normal import NormalSheet, as_given
from airshot.content.weapon_sets import WEAPON_NAME, Design, standard_designs
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError
from airshot.game.mode import ArsenalData
from airshot.game.weapons.arsenal import MOST_WEAPONS, Arsenal, Weapon

# The keys that an arsenal turns on, unless the mode says otherwise.
_SWITCHES = {"quake": ("items", "backpacks", "telefrags", "shootable", "wholedamage")}


def arsenal_keys(keys: Mapping[str, Given]) -> dict[str, Given]:
    """Those that lie under a mode's."""
    given = keys.get("arsenal", Given(""))
    switches = _SWITCHES.get(given.text.strip().lower(), ())
    return dict.fromkeys(switches, Given("1", given.file, given.line))


def load_arsenal(allowed: int = 0, arsenal: str = "arena") -> Arsenal:
    """The standard weapons. Bit n of `allowed` permits the one numbered n, and 0 those issued."""
    weapons = [design.weapon(name) for name, design in standard_designs(arsenal).items()]
    return Arsenal(
        [one for one in weapons if (allowed >> one.number & 1 if allowed else one.issued)]
    )


def weapon_data(
    name: str, design: Design, factors: Mapping[str, float], issued: bool
) -> list[dict[str, str]]:
    """The fields of the weapon, then any alt's, after `factors` have multiplied them."""
    sheet, alt = (
        NormalSheet({**design.fields, "issued": Given(str(issued))}, factors),
        design.whole_alt(),
    )
    alt_sheet = None if alt is None else NormalSheet(alt, factors)
    Weapon(name, sheet, alt_sheet)
    return [sheet.normal] if alt_sheet is None else [sheet.normal, alt_sheet.normal]


def arsenal_from(data: ArsenalData) -> Arsenal:
    """Holds the data to every limit of a file, since it may come from any server."""
    if not isinstance(data, dict) or not 0 < len(data) <= MOST_WEAPONS:
        raise InputError(f"an arsenal has from 1 to {MOST_WEAPONS} weapons")
    weapons = []
    for name, tables in data.items():
        if not WEAPON_NAME.fullmatch(name) or not _are_tables(tables):
            raise InputError("a weapon is a plain name and one or two tables of text")
        main, *alt = (Sheet(as_given(table)) for table in tables)
        weapons.append(Weapon(name, main, alt[0] if alt else None))
    if len({weapon.number for weapon in weapons}) < len(weapons):
        raise InputError("two weapons have one number")
    if not any(weapon.issued for weapon in weapons):
        raise InputError("no weapon is issued")
    return Arsenal(weapons, sum(1 << one.number for one in weapons if not one.issued))


def _are_tables(tables: Any) -> bool:
    if not isinstance(tables, list) or len(tables) not in (1, 2):
        return False
    return all(
        isinstance(table, dict) and all(isinstance(text, str) for text in table.values())
        for table in tables
    )
