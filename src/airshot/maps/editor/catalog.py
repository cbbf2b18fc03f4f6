"""What a mapper can place. Help and defaults come from the classes that each one becomes."""

from inspect import getdoc

from airshot.core.declared import Declared
from airshot.maps.classes import CLASSES, declared_fields
from airshot.maps.editor.fgd import Box, Definition, Key
from airshot.maps.fields import NEEDED
from airshot.maps.quake import objectives, pickups, units
from airshot.maps.quake.entities import Record
from airshot.maps.quake.translation import Shapeless, Translation

_PLAYER: Box = (-16, -16, -24, 16, 16, 32)
_STANDING: Box = (-16, -16, 0, 16, 16, 56)
_CRATE: Box = (0, 0, 0, 32, 32, 32)
_SPOT: Box = (-8, -8, -8, 8, 8, 8)

_ANGLE = Key("angle", "The way that it faces, in degrees.")
_HEADING = Key("angle", "Its direction in degrees. -1 is up, and -2 down.")
_LIP = Key("lip", "How many units of it are left showing after its move.")
_NAME = Key("targetname", "What others call it.")
_ORDER = Key("order", "Lower numbers come first. Equals are taken in the file's order.")
_ALPHA = Key("alpha", "Its opacity, from 0 to 1.")
_EFFECTS = "target killtarget delay message"
# Our names for Quake's keys.
_FIELDS = {"targetname": "name", "dmg": "damage"}
_PICKUP_FLAGS = {"item_health": {1: "Small", 2: "Megahealth"}}


def definitions() -> list[Definition]:
    return [*_world(), *_places(), *_own(), *_pickups(), *_machines(), *_routes()]


def _world() -> list[Definition]:
    world = (
        Key("message", "The map's title."),
        Key("gravity", "In units a second, each second.", "800"),
        Key("_sunlight", "The brightness of the sun, which shines in through sky brushes."),
        Key("_sunlight_color", "Its red, green and blue."),
        Key("_sunlight_mangle", "The way that its light travels: yaw, pitch and 0."),
        Key("_sunlight2", "The brightness of the sky."),
    )
    lamp = (
        Key("light", "Its brightness, which is also its reach in units.", "300"),
        Key("wait", "Multiplies how fast it fades with distance.", "1"),
        Key("_color", "Its red, green and blue."),
    )
    flames = ("flame_large_yellow", "flame_small_yellow", "torch_small_walltorch")
    return [
        Definition("worldspawn", "The world.", None, world),
        Definition("func_group", "Brushes of the world.", None),
        Definition("func_detail", "Brushes of the world.", None),
        Definition("func_detail_fence", "Solid, but hides no face behind it.", None),
        Definition("func_detail_illusionary", "Drawn, but stops nothing.", None),
        Definition("func_illusionary", "Drawn, but stops nothing.", None, (_ALPHA,)),
        Definition("light", "A lamp.", _SPOT, lamp),
        *(Definition(f"light_{flame}", "A lamp with a flame.", _SPOT, lamp) for flame in flames),
    ]


def _places() -> list[Definition]:
    spawns = {"deathmatch": "anyone", "start": "anyone, if there is no info_player_deathmatch"}
    spawns |= {f"team{number}": f"team {team}" for number, team in enumerate("bacd", 1)}
    flags = {"_team1": "Team b's flag.", "_team2": "Team a's flag.", "": "A neutral flag."}
    exit = "Where a teleporter sends, and where a duel in the arena starts."
    return [
        *(
            Definition(f"info_player_{name}", f"A spawn for {whom}.", _PLAYER, (_ANGLE,))
            for name, whom in spawns.items()
        ),
        *(Definition(f"item_flag{name}", summary, _STANDING) for name, summary in flags.items()),
        Definition("info_teleport_destination", exit, _STANDING, (_NAME, _ANGLE)),
    ]


def _own() -> list[Definition]:
    sides = {side: side for side in objectives.SIDES}
    team = Key(
        "team", "A team, the start of a race, or a stage's attackers or defenders.", "a", sides
    )
    check = Key(
        "checkpoint", "Whether the cart has a checkpoint here.", "0", {"0": "No", "1": "Yes"}
    )
    track = "A point on the floor, on the track of a cart."
    return [
        Definition("airshot_hill", "The zone of koth.", None),
        Definition("airshot_site", "A bomb site, or one of ball's two goals.", None, (_ORDER,)),
        Definition("airshot_point", "A zone to capture.", None, (_ORDER,)),
        Definition("airshot_checkpoint", "A gate of race.", None, (_ORDER,)),
        Definition("airshot_ladder", "A box to climb in. End it 32 units above the ledge.", None),
        Definition("airshot_track", track, (-8, -8, 0, 8, 8, 16), (_ORDER, check)),
        Definition("airshot_spawn", "A spawn for one side.", _PLAYER, (team, _ANGLE)),
        _declared("zone", None),
        _declared("flag", _STANDING),
        _declared("item", _STANDING, _ANGLE),
    ]


def _declared(kind: str, box: Box | None, *more: Key) -> Definition:
    keys = [
        Key(field.name, _help(field, field.unit), _default(field, 1.0))
        for field in declared_fields(kind)
        if field.name not in objectives.PLACING
    ]
    return Definition(f"airshot_{kind}", _summary(kind), box, (*keys, *more))


def _pickups() -> list[Definition]:
    """Each is tried out, to see what it gives and where it stands."""
    found = []
    for classname, act in pickups.TABLE.items():
        plain, flagged = (Record({"classname": classname, "spawnflags": bits}) for bits in "01")
        translation = Translation([Record({}), plain, flagged], Shapeless(), "")
        act(translation, plain)
        act(translation, flagged)
        if len(translation.entities) == 2:
            usual, large = translation.entities
            flags = _PICKUP_FLAGS.get(classname, {1: "Large"} if usual != large else {})
            box = _CRATE if any(usual.feet) else _STANDING
            found.append(
                Definition(classname, f"Gives {usual.text('gives')}.", box, (_ANGLE,), flags)
            )
    return found


def _machines() -> list[Definition]:
    door = {1: "Starts open", 4: "Ignores the doors that it touches", 32: "Toggles"}
    secret = {1: "Stays open", 2: "First to the left", 4: "First down", 16: "Always shootable"}
    untouched = {1: "Only its name sets it off"}
    power = Key("speed", "A tenth of the speed that it gives, in units a second.", "1000")
    path, onward = Key("target", "Its first path_corner."), Key("target", "The next corner.")
    goal = Key("target", "Its info_teleport_destination.")
    return [
        _machine("func_door", "door", f"speed wait dmg health {_EFFECTS}", (_HEADING, _LIP), door),
        _machine("func_door_secret", "secretdoor", f"wait dmg {_EFFECTS}", (_ANGLE,), secret),
        _machine("func_plat", "lift", "speed height", (), {1: "Feels a player only at the bottom"}),
        _machine("func_button", "button", f"speed wait health {_EFFECTS}", (_HEADING, _LIP)),
        _machine("func_train", "train", "speed dmg", (path,)),
        _machine("path_corner", "corner", "wait", (onward,), box=_SPOT),
        _machine("func_wall", "wall", "", (_ALPHA,)),
        _machine("trigger_multiple", "trigger", f"wait health {_EFFECTS}", (), untouched),
        _machine("trigger_once", "trigger", f"health {_EFFECTS}", (), untouched),
        _machine("trigger_relay", "relay", _EFFECTS, box=_SPOT),
        _machine("trigger_counter", "counter", f"count {_EFFECTS}", (), {1: "Quiet"}, _SPOT),
        _machine("trigger_teleport", "teleporter", "", (goal,)),
        _machine("trigger_push", "push", "", (_HEADING, power), {1: "Works once"}),
        _machine("trigger_hurt", "hurt", "dmg"),
    ]


def _machine(
    classname: str,
    kind: str,
    shared: str,
    own: tuple[Key, ...] = (),
    flags: dict[int, str] | None = None,
    box: Box | None = None,
) -> Definition:
    """`shared` are the keys that are fields of our class `kind`, in Quake's units."""
    fields = {field.name: field for field in declared_fields(kind)}
    keys = []
    for name in ["targetname", *shared.split()]:
        field = fields[_FIELDS.get(name, name)]
        unit = {"m": "units", "m/s": "units a second"}.get(field.unit, field.unit)
        factor = 1.0 if unit == field.unit else 1.0 / units.UNIT
        keys.append(Key(name, _help(field, unit), _default(field, factor)))
    return Definition(classname, _summary(kind), box, (*keys, *own), flags or {})


def _routes() -> list[Definition]:
    onward = Key("target", "The next race_route_marker. The last has none.")
    size = Key("size", "Of its box, as x y z. Without it, the box is a player's.")
    start = (
        Key("race_route_name", "The route's name."),
        Key("race_route_description", "A line about it."),
        Key("race_route_timeout", "Seconds after which a run is over."),
        Key("race_route_start_yaw", "The way that a runner faces, in degrees."),
    )
    return [
        Definition("race_route_start", "Starts a route of qrace.", _PLAYER, (*start, onward, size)),
        Definition("race_route_marker", "A gate of a route.", _PLAYER, (_NAME, onward, size)),
    ]


def _summary(kind: str) -> str:
    return (getdoc(CLASSES[kind]) or "").partition("\n")[0]


def _help(field: Declared, unit: str) -> str:
    return f"{field.help} ({unit})" if unit else field.help


def _default(field: Declared, factor: float) -> str:
    if isinstance(field.default, str):
        return "" if field.default == NEEDED else field.default
    return f"{field.default * factor:g}" if field.default else ""
