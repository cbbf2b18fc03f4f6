"""Quake's classes for what moves, and for what sets it off."""

from functools import partial
from zlib import crc32

from airshot.core.angles import DEGREE, view_direction
from airshot.core.vec import ZERO, Vec, clamp, cross, dot, scale, sub
from airshot.maps.classes import coordinates
from airshot.maps.fields import NAME
from airshot.maps.machine_classes import LONGEST_SECONDS, MOST_DAMAGE, SPEEDS
from airshot.maps.quake import units
from airshot.maps.quake.entities import Record, readable
from airshot.maps.quake.places import arrival
from airshot.maps.quake.translation import Table, Translation

_UP: Vec = (0.0, 1.0, 0.0)
_PUSH_FACTOR = 10.0

# Spawn flags.
_STARTS_OPEN, _UNLINKED, _GOLD_KEY, _SILVER_KEY, _TOGGLES = 1, 4, 8, 16, 32  # a door's
_OPENS_ONCE, _FIRST_LEFT, _FIRST_DOWN, _ALWAYS_SHOT = 1, 2, 4, 16  # a secret door's
_LOW_TRIGGER = _NO_TOUCH = _NO_MESSAGE = _PUSHES_ONCE = 1

Texts = dict[str, str]


def _door(translation: Translation, record: Record) -> None:
    """A deathmatch has no keys, so one that wants a key opens for anyone, and stays open."""
    if box := translation.box(record):
        has_lock = record.has_flag(_GOLD_KEY | _SILVER_KEY)
        fields = {
            **_named(record),
            **_slide(record, box, 8.0),
            **_effects(record),
            **_speed(record),
            **_given(record, "wait", "dmg", "health"),
            **({"wait": "-1"} if has_lock else {}),
            "open": _switch(record.has_flag(_STARTS_OPEN)),
            "toggle": _switch(record.has_flag(_TOGGLES)),
            "link": _switch(not record.has_flag(_UNLINKED)),
        }
        _add(translation, record, "door", box, fields, True)


def _secret_door(translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        size, forward = sub(box[1], box[0]), _straight(view_direction(record.yaw, 0.0))
        aside = scale(cross(forward, _UP), -1.0 if record.has_flag(_FIRST_LEFT) else 1.0)
        first = scale(_UP, -1.0) if record.has_flag(_FIRST_DOWN) else aside
        width = record.number("t_width") * units.UNIT or _extent(size, first)
        length = record.number("t_length") * units.UNIT or _extent(size, forward)
        fields = {
            **_named(record),
            **_effects(record),
            **_given(record, "wait", "dmg"),
            **({"wait": "-1"} if record.has_flag(_OPENS_ONCE) else {}),
            "first": coordinates(scale(first, width)),
            "move": coordinates(scale(forward, length)),
            "shootable": _switch(record.has_flag(_ALWAYS_SHOT)),
        }
        _add(translation, record, "secretdoor", box, fields, True)


def _lift(translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        fields = {
            **_named(record),
            **_speed(record),
            "height": str(abs(record.number("height")) * units.UNIT),
            "low": _switch(record.has_flag(_LOW_TRIGGER)),
        }
        _add(translation, record, "lift", box, fields, True)


def _button(translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        fields = _named(record) | _slide(record, box, 4.0) | _effects(record) | _speed(record)
        _add(translation, record, "button", box, fields | _given(record, "wait", "health"), True)


def _train(translation: Translation, record: Record) -> None:
    """Quake takes its lowest corner along the path, which is our low x and y and our high z."""
    if box := translation.box(record):
        width, _, depth = sub(box[1], box[0])
        fields = {
            **_named(record),
            **_speed(record),
            **_given(record, "dmg"),
            "path": _name(record.text("target")) or "nowhere",
            "handle": coordinates((-width / 2, 0.0, depth / 2)),
        }
        _add(translation, record, "train", box, fields, True)


def _corner(translation: Translation, record: Record) -> None:
    if record.text("targetname") and "func_train" in translation.kinds:  # the rest are for monsters
        fields = {"at": coordinates(record.origin), "next": _name(record.text("target"))}
        translation.add(record, "corner", fields | _named(record) | _given(record, "wait"))


def _wall(translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        if name := removable(translation, record):
            _add(translation, record, "wall", box, name, True)
        else:
            translation.fixed.append(record)


def _trigger(own: Texts, translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        is_aimed = record.number("angle") or record.triple("angles") != ZERO
        fields = {
            **_named(record),
            **_effects(record),
            **_given(record, "wait", "health"),
            "touch": _switch(not record.has_flag(_NO_TOUCH)),
            "facing": coordinates(_heading(record) if is_aimed else ZERO),
            **own,
        }
        if record.kind == "trigger_secret" and not fields["message"]:
            fields["message"] = "You found a secret"
        _add(translation, record, "trigger", box, fields)


def _relay(translation: Translation, record: Record) -> None:
    if record.text("targetname"):
        translation.add(record, "relay", _named(record) | _effects(record))


def relay_for(translation: Translation, pickup: Record) -> str:
    """The name of a new relay that does what taking it should, if that is anything."""
    if not pickup.text("target") and not pickup.text("killtarget"):
        return ""
    name = f"q-pickup-{len(translation.entities)}"
    translation.add(pickup, "relay", _effects(pickup) | {"name": name})
    return name


def _counter(translation: Translation, record: Record) -> None:
    if record.text("targetname"):
        count = round(clamp(record.number("count") or 2.0, 1.0, 1000.0))
        fields = {"count": str(count), "quiet": _switch(record.has_flag(_NO_MESSAGE))}
        translation.add(record, "counter", fields | _named(record) | _effects(record))


def _teleporter(translation: Translation, record: Record) -> None:
    """Its two flags concern monsters and sound."""
    goals = translation.named(record.text("target"))
    if not goals:
        name = readable(record.text("target"))
        translation.warn(record, f"is left out: nothing is named {name!r}")
    elif box := translation.box(record):
        fields = {"to": coordinates(arrival(goals[0])), "yaw": str(goals[0].yaw / DEGREE)}
        _add(translation, record, "teleporter", box, fields | _named(record) | _effects(record))


def _push(translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        speed = (record.number("speed") or 1000.0) * _PUSH_FACTOR * units.UNIT
        fields = {
            **removable(translation, record),
            "velocity": coordinates(scale(_heading(record), clamp(speed, -SPEEDS[1], SPEEDS[1]))),
            "once": _switch(record.has_flag(_PUSHES_ONCE)),
        }
        _add(translation, record, "push", box, fields)


def _hurt(translation: Translation, record: Record) -> None:
    if box := translation.box(record):
        fields = removable(translation, record) | _given(record, "dmg")
        _add(translation, record, "hurt", box, fields)


def _exit(translation: Translation, record: Record) -> None:
    """A match ends by its mode's rules, so a map's exit does nothing."""


def _add(
    translation: Translation,
    record: Record,
    kind: str,
    box: tuple[Vec, Vec],
    fields: Texts,
    is_solid: bool = False,
) -> None:
    translation.add(record, kind, fields | {"box": coordinates(*box)}, with_model=is_solid)


def _name(text: str) -> str:
    """Quake's names may hold anything, and their letter case counts."""
    if not text or NAME.fullmatch(text):
        return text
    return f"q-{crc32(text.encode('utf-8', 'replace')):08x}"


def _named(record: Record) -> Texts:
    return {"name": _name(record.text("targetname"))}


def removable(translation: Translation, record: Record) -> Texts:
    """Its name, but only if that can be the end of it: what is always there costs less."""
    return _named(record) if record.text("targetname") in translation.killtargets else {}


def _effects(record: Record) -> Texts:
    return {
        "target": _name(record.text("target")),
        "killtarget": _name(record.text("killtarget")),
        "delay": str(clamp(record.number("delay"), 0.0, LONGEST_SECONDS)),
        "message": readable(record.text("message")),
    }


def _given(record: Record, *keys: str) -> Texts:
    """As in Quake, 0 stands for the default."""
    fields = {}
    for key in keys:
        low, high = (-1.0, LONGEST_SECONDS) if key == "wait" else (0.0, MOST_DAMAGE)
        if number := record.number(key):
            fields["damage" if key == "dmg" else key] = str(clamp(number, low, high))
    return fields


def _speed(record: Record) -> Texts:
    speed = abs(record.number("speed")) * units.UNIT
    return {"speed": str(clamp(speed, *SPEEDS))} if speed else {}


def _slide(record: Record, box: tuple[Vec, Vec], lip: float) -> Texts:
    """Along its heading, until only its lip is left."""
    way = _heading(record)
    far = _extent(sub(box[1], box[0]), way) - (record.number("lip") or lip) * units.UNIT
    return {"move": coordinates(scale(way, far))}


def _extent(size: Vec, way: Vec) -> float:
    """As Quake measures it, in its own axes: along a diagonal, two sides can cancel out."""
    return abs(dot((size[0], size[1], -size[2]), way))


def _heading(record: Record) -> Vec:
    pitch, yaw, _ = record.triple("angles")
    yaw = record.number("angle") or yaw
    if pitch == 0.0 and yaw in (-1.0, -2.0):
        return scale(_UP, 1.0 if yaw == -1.0 else -1.0)
    return _straight(view_direction(units.yaw(yaw), -(pitch % 360.0) * DEGREE))


def _straight(way: Vec) -> Vec:
    """Without the rounding that would take a door a hair into its frame."""
    return (round(way[0], 9), round(way[1], 9), round(way[2], 9))


def _switch(is_on: bool) -> str:
    return str(int(is_on))


TABLE: Table = {
    "func_door": _door,
    "func_door_secret": _secret_door,
    "func_plat": _lift,
    "func_button": _button,
    "func_train": _train,
    "path_corner": _corner,
    "func_wall": _wall,
    "trigger_multiple": partial(_trigger, {}),
    "trigger_once": partial(_trigger, {"wait": "-1"}),
    "trigger_secret": partial(_trigger, {"wait": "-1"}),
    "trigger_relay": _relay,
    "trigger_counter": _counter,
    "trigger_teleport": _teleporter,
    "trigger_push": _push,
    "trigger_hurt": _hurt,
    "trigger_changelevel": _exit,
}
