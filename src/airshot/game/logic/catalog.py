"""The mode language's catalog, gathered from the modules beside this one."""

from dataclasses import replace
from typing import Final

from airshot.game.body import MOST_TEAMS
from airshot.game.logic import (
    actions,
    chance,
    clocks,
    counting,
    fields,
    hits,
    orders,
    places,
    players,
    showing,
    slots,
    stores,
    teams,
    traits,
    wording,
    zones,
)
from airshot.game.logic.bound import Bound
from airshot.game.logic.referee import BoundObject
from airshot.game.objects import (
    ball,
    bomb,
    bracket,
    cart,
    countdown,
    drain,
    duelmods,
    flag,
    hill,
    it,
    item_logic,
    items,
    line,
    ncart,
    orb,
    points,
    pool,
    quake,
    race,
    race_terms,
    runes,
    sites,
    stands,
    stopwatch,
    tiebreak,
    wagon,
)
from airshot.game.rules import C_SPAWN, SPAWN_SIDES
from airshot.game.seat import MOST_SEATS
from airshot.game.standing import PHASE_NAMES
from airshot.game.weapons.arsenal import (
    BOMBED,
    BOWLED,
    BURNED,
    DISSOLVED,
    DRAINED,
    DROWNED,
    FELL,
    GAVE_UP,
    GRAPPLED,
    SHARDS,
    SLIMED,
    TELEFRAGGED,
)
from airshot.script.catalog import Catalog, Entry
from airshot.script.limits import NUMBERED

# Each gives its Bound and BoundObject classes, and in ENTRIES whatever needs neither.
_MODULES: Final = (
    slots,
    fields,
    hits,
    players,
    teams,
    traits,
    stores,
    actions,
    clocks,
    counting,
    wording,
    zones,
    places,
    chance,
    showing,
    orders,
    wagon,
    cart,
    ncart,
    ball,
    bomb,
    bracket,
    countdown,
    drain,
    duelmods,
    flag,
    hill,
    it,
    items,
    item_logic,
    line,
    orb,
    points,
    pool,
    quake,
    race,
    runes,
    race_terms,
    sites,
    stands,
    stopwatch,
    tiebreak,
)

_WITHHELD: Final = {"swapTeams": "swapTeams is reserved and does nothing; set 'attackers' instead"}

_CAUSES: Final = {
    "ball": BOWLED,
    "glass": SHARDS,
    "grapple": GRAPPLED,
    "gaveUp": GAVE_UP,
    "telefrag": TELEFRAGGED,
    "drowned": DROWNED,
    "slime": SLIMED,
    "lava": BURNED,
}

_CLASSES: Final = [
    member
    for module in _MODULES
    for member in vars(module).values()
    if isinstance(member, type) and member.__module__ == module.__name__ and "entry" in vars(member)
]
NODES: Final[dict[tuple[str, str], type[Bound]]] = {
    (each.entry.kind, each.entry.name): each for each in _CLASSES if issubclass(each, Bound)
}
OBJECTS: Final[dict[str, type[BoundObject]]] = {
    each.entry.name: each for each in _CLASSES if issubclass(each, BoundObject)
}


def mode_catalog(
    teams: bool, weapons: dict[str, int], newer: dict[str, int] | None = None
) -> Catalog:
    """A match is won by a team or else by a player. `newer` has weapons that logic 1 lacks."""
    side = "team" if teams else "player"
    entries = [entry for module in _MODULES for entry in getattr(module, "ENTRIES", ())]
    entries += [node.entry for node in NODES.values()]
    entries += [each.entry for each in OBJECTS.values()]
    entries = [_with_side(entry, side) for entry in entries] + _constants(weapons)
    for name, number in (newer or {}).items():
        entries.append(Entry("constant", name, "", "weapon", "", number, since=2))
    first = Catalog(
        tuple(_as_in_logic_1(each, side) for each in entries if each.since == 1),
        member="player",
        cells={"team": 2, "player": MOST_SEATS},
        storable=("team", "player"),
        nullable=("team", "player", "weapon", "bombstate"),
        lifetimes=("match", "round"),
        withheld=_WITHHELD,
    )
    return replace(
        first,
        entries=tuple(entries),
        cells={"team": MOST_TEAMS, "player": MOST_SEATS, "int": NUMBERED},
        storable=(*first.storable, "weapon", "zone", "place"),
        nullable=(*first.nullable, "zone", "place"),
        version=2,
        older=first,
    )


def _with_side(entry: Entry, side: str) -> Entry:
    if entry.type != "side" and " side" not in entry.takes:
        return entry
    type = side if entry.type == "side" else entry.type
    return replace(entry, type=type, takes=entry.takes.replace(" side", f" {side}"))


def _as_in_logic_1(entry: Entry, side: str) -> Entry:
    """There a match's winner must be of the mode's own kind."""
    if entry.name == "endMatch":
        return replace(entry, takes=entry.takes.replace("team|player", f"{side}|{side}"))
    return entry


def _constants(weapons: dict[str, int]) -> list[Entry]:
    values: dict[str, dict[str, int]] = {
        "team": {"A": 0, "B": 1},
        "phase": {name: code for code, name in enumerate(PHASE_NAMES)},
        "spawn": {f"spawn.{side}": code for code, side in enumerate(SPAWN_SIDES[:C_SPAWN])},
        "weapon": weapons
        | {"dissolved": DISSOLVED, "fell": FELL, "bombed": BOMBED, "drained": DRAINED},
    }
    return [
        Entry("constant", "ranked", "", "bool", "Always no: no match is ranked."),
        *(
            Entry("constant", f"cause.{name}", "", "weapon", "", code, since=2)
            for name, code in _CAUSES.items()
        ),
        *(
            Entry("constant", name, "", type, "", code)
            for type, codes in values.items()
            for name, code in codes.items()
        ),
    ]
