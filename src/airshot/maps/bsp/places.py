"""What a map's entities put into a level: spawns, items, triggers and fixed brushes."""

from collections import Counter

from airshot.core.angles import DEGREE, view_direction
from airshot.core.errors import InputError
from airshot.core.vec import Vec, add, raised, scale, sub
from airshot.maps.bsp import units
from airshot.maps.bsp.cells import Placed
from airshot.maps.bsp.entities import Entity, readable
from airshot.maps.bsp.lumps import Bsp
from airshot.maps.classes import MOST, coordinates, make_entity, spawns_of
from airshot.world.convex import Convex, box
from airshot.world.entity import Entity as Thing
from airshot.world.level import DEADLY, TELEPORT, Spawn, Volume

# Quake lifts a player this far above a spawn's origin, and above a teleporter destination's.
_SPAWN_LIFT = 1 * units.UNIT
_EXIT_LIFT = 27 * units.UNIT
_EXIT_SPEED = 300 * units.UNIT
# A model's box is stored a unit small, and Quake adds another to both boxes of a touch.
_TRIGGER_REACH: Vec = (3 * units.UNIT, 3 * units.UNIT, 3 * units.UNIT)
_LETHAL_DAMAGE = 100.0
_THICKEST_FLOOR = 16 * units.UNIT
_NARROWEST_FLOOR = 60 * units.UNIT

# Quake's names for what we have a class of. Its team 1 is red, as our b is.
_CLASSES = {
    "item_flag_team1": ("flag", {"team": "b"}),
    "item_flag_team2": ("flag", {"team": "a"}),
    "item_flag": ("flag", {}),
    "info_player_team1": ("spawn", {"team": "b"}),
    "info_player_team2": ("spawn", {"team": "a"}),
    "info_player_team3": ("spawn", {"team": "c"}),
    "info_player_team4": ("spawn", {"team": "d"}),
    "item_health": ("item", {"gives": "health"}),
    "item_armor1": ("item", {"gives": "armour", "amount": "30"}),
    "item_armor2": ("item", {"gives": "armour", "amount": "90"}),
    "item_armorInv": ("item", {"gives": "armour", "amount": "160"}),
}
_SMALL, _MEGA = 1, 2  # a health box's spawnflags
_HEALTH_MIDDLE = units.point(16, 16, 0)  # a health box has its origin at a corner


class Places:
    def __init__(self, bsp: Bsp, entities: list[Entity]) -> None:
        self._bsp = bsp
        self._entities = entities
        self._named = {entity.text("targetname"): entity for entity in reversed(entities)}
        self.warnings: list[str] = []
        self.things = self._translated()

    def spawns(self) -> list[Spawn]:
        spots = self._of("info_player_deathmatch") or self._of(
            "info_player_start", "info_player_coop"
        )
        teams = spawns_of(self.things)
        if not spots and not teams:
            cause = "has no info_player_deathmatch or info_player_start for a player to start at"
            raise InputError(cause, self._bsp.file)
        return [Spawn(_feet(spot, _SPAWN_LIFT), spot.yaw) for spot in spots] + teams

    def walls(self) -> list[Placed]:
        """With the doors that are floors: without them there is a pit, and most often lava."""
        walls = [self._placed(entity) for entity in self._with_brushes("func_wall")]
        doors = [self._placed(entity) for entity in self._with_brushes("func_door")]
        return walls + [door for door in doors if _is_floor(door)]

    def illusions(self) -> list[Placed]:
        return [self._placed(entity) for entity in self._with_brushes("func_illusionary")]

    def triggers(self, volumes: list[Volume]) -> list[Convex]:
        """Adds the volume of each to `volumes`."""
        triggers: list[Convex] = []
        for entity in self._with_brushes("trigger_teleport", "trigger_hurt"):
            if volume := self._volume(entity):
                placed = self._placed(entity)
                low, high = sub(placed.low, _TRIGGER_REACH), add(placed.high, _TRIGGER_REACH)
                triggers.append(box(low, high, volume.kind, len(volumes)))
                volumes.append(volume)
        return triggers

    def _translated(self) -> list[Thing]:
        things, counts = [], Counter[str]()
        for entity in self._of(*_CLASSES):
            kind, fields = _CLASSES[entity.kind]
            counts[kind] += 1
            if counts[kind] == MOST[kind] + 1:
                self.warnings.append(f"only its first {MOST[kind]} {kind}s are used")
            if counts[kind] <= MOST[kind]:
                try:
                    things.append(make_entity(kind, fields | _own_fields(entity, kind))[0])
                except InputError as error:
                    self.warnings.append(f"an {entity.kind} is left out: {error.cause}")
        return things

    def _volume(self, entity: Entity) -> Volume | None:
        if entity.kind == "trigger_hurt":
            return Volume(DEADLY) if entity.number("dmg") >= _LETHAL_DAMAGE else None
        if entity.text("targetname"):  # it is shut until something sets it off
            return None
        target = entity.text("target")
        if not target or target not in self._named:
            self.warnings.append(f"a teleporter is left out: nothing is named {readable(target)!r}")
            return None
        goal = self._named[target]
        feet = _feet(goal, _EXIT_LIFT if goal.kind == "info_teleport_destination" else 0.0)
        return Volume(TELEPORT, feet, goal.yaw, scale(view_direction(goal.yaw, 0.0), _EXIT_SPEED))

    def _of(self, *kinds: str) -> list[Entity]:
        return [entity for entity in self._entities if entity.kind in kinds]

    def _with_brushes(self, *kinds: str) -> list[Entity]:
        return [entity for entity in self._of(*kinds) if entity.text("model").startswith("*")]

    def _placed(self, entity: Entity) -> Placed:
        number, models = entity.text("model")[1:10], self._bsp.models
        if not number.isdecimal() or not 0 < int(number) < len(models):
            self._bsp.damaged(f"a {entity.kind} uses model {readable(number)!r}, which it lacks")
        alpha = entity.number("alpha")
        opacity = round(alpha, 1) if 0.0 < alpha < 1.0 else 1.0
        return Placed(models[int(number)], entity.origin, opacity)


def _own_fields(entity: Entity, kind: str) -> dict[str, str]:
    if kind == "spawn":
        return {"at": coordinates(_feet(entity, _SPAWN_LIFT)), "yaw": str(entity.yaw / DEGREE)}
    if entity.kind != "item_health":
        return {"at": coordinates(entity.origin)}
    amount = "15" if entity.has_flag(_SMALL) else "100" if entity.has_flag(_MEGA) else "25"
    return {"at": coordinates(add(entity.origin, _HEALTH_MIDDLE)), "amount": amount}


def _is_floor(door: Placed) -> bool:
    width, height, depth = sub(door.high, door.low)
    return height <= _THICKEST_FLOOR and min(width, depth) >= _NARROWEST_FLOOR


def _feet(entity: Entity, lift: float) -> Vec:
    return raised(entity.origin, lift - units.ORIGIN_HEIGHT)
