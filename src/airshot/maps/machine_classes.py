"""The classes of entity that move, and those that set them off. `game.machines` runs them."""

from collections.abc import Callable

from airshot.maps.fields import NEEDED, Fields, Values

LONGEST_SECONDS = 3600
SPEEDS = (0.01, 320)
MOST_DAMAGE = 1_000_000
WITH_MODELS = ("door", "secretdoor", "lift", "button", "train", "wall")


def _solid(fields: Fields, name_help: str) -> Values:
    fields.box("Two opposite corners of its model.")
    return {
        "name": fields.name("name", "", name_help),
        "material": fields.text(
            "material", "", "Fills the box. With none, its model is the brushes inside the box."
        ).lower(),
    }


def _effects(fields: Fields, when: str, message: str = "Shown to whoever set it off.") -> Values:
    return {
        "message": fields.sentence("message", message),
        "target": fields.name("target", "", f"What it sets off {when}."),
        "killtarget": fields.name("killtarget", "", "What it removes then."),
        "delay": fields.number("delay", 0, "s", 0, LONGEST_SECONDS, "Before it does either."),
    }


def _speed(fields: Fields, default: float) -> Values:
    return {"speed": fields.number("speed", default, "m/s", *SPEEDS, "How fast it moves.")}


def _wait(fields: Fields, default: float, help: str) -> Values:
    return {"wait": fields.number("wait", default, "s", -1, LONGEST_SECONDS, help)}


def _damage(fields: Fields, default: float, help: str) -> Values:
    return {"damage": fields.number("damage", default, "points", 0, MOST_DAMAGE, help)}


def _health(fields: Fields) -> Values:
    help = "If any, it is set off by this much damage, and not by touch."
    return {"health": fields.number("health", 0, "points", 0, MOST_DAMAGE, help)}


def _door(fields: Fields) -> Values:
    """Slides open for whoever comes near. Doors that touch open together."""
    return {
        **_solid(fields, "With one, it opens only when it is set off."),
        **fields.point("move", "How far it slides."),
        **_speed(fields, 3.125),
        **_wait(fields, 3, "How long it stays open. -1 is for good, and it then never turns back."),
        **_damage(fields, 2, "To whoever blocks it, once if it turns back, or else every 13 ms."),
        **_health(fields),
        "open": fields.switch("open", False, "It starts at the end of its move, and slides back."),
        "toggle": fields.switch("toggle", False, "Each use opens or shuts it."),
        "link": fields.switch("link", True, "With 0, it ignores the doors that it touches."),
        **_effects(fields, "as it opens", "Shown to whoever touches it before it has opened."),
    }


def _secret_door(fields: Fields) -> Values:
    """Opens when shot: one move, a second's pause, and another."""
    return {
        **_solid(fields, "With one, it opens only when it is set off."),
        **fields.point("first", "Its first move."),
        **fields.point("move", "Its second."),
        **_speed(fields, 1.5625),
        **_wait(fields, 5, "How long it stays open. -1 is for good."),
        **_damage(fields, 2, "Twice a second, to whoever blocks it."),
        "shootable": fields.switch("shootable", False, "A shot opens it even if it has a name."),
        **_effects(fields, "as it opens", "Shown to whoever touches it before it has opened."),
    }


def _lift(fields: Fields) -> Values:
    """Drawn at the top, it waits at the bottom, and rises when someone is over its middle."""
    return {
        **_solid(fields, "With one, it waits at the top until it is first set off."),
        "height": fields.number(
            "height", 0, "m", 0, 4096, "How far it travels. 0 is its own height less 0.25 m."
        ),
        **_speed(fields, 4.6875),
        **_damage(fields, 1, "To whoever blocks it, as it turns back."),
        "low": fields.switch("low", False, "It feels a player only at the bottom."),
    }


def _button(fields: Fields) -> Values:
    """Pressed by a touch."""
    return {
        **_solid(fields, "By which others can press it."),
        **fields.point("move", "How far it goes in.", "none"),
        **_speed(fields, 1.25),
        **_wait(fields, 1, "How long it stays in. -1 is for good."),
        **_health(fields),
        **_effects(fields, "once it is in"),
    }


def _train(fields: Fields) -> Values:
    """Starts at a corner, and goes from each to the next."""
    return {
        **_solid(fields, "With one, it starts only when it is set off."),
        "path": fields.name("path", NEEDED, "The first corner."),
        **fields.point(
            "handle", "Its point that meets the corners, from the middle of its base.", "none"
        ),
        **_speed(fields, 3.125),
        **_damage(fields, 2, "Twice a second, to whoever blocks it."),
    }


def _corner(fields: Fields) -> Values:
    """A point on a train's path."""
    fields.at("Where it is.")
    return {
        "name": fields.name("name", NEEDED, "What a train or another corner calls it."),
        "next": fields.name("next", "", "The corner after it. With none, a train ends here."),
        **_wait(fields, 0, "How long a train stops here. 0 is 0.1 s, and -1 is for good."),
    }


def _wall(fields: Fields) -> Values:
    """Stands until it is removed."""
    return _solid(fields, "For a `killtarget`.")


def _trigger(fields: Fields) -> Values:
    """An unseen box that sets off its target when someone is in it."""
    fields.box("Two opposite corners.")
    return {
        "name": fields.name("name", "", "By which others can set it off."),
        **_wait(fields, 0.2, "Until it works again. With -1 it works once."),
        **_health(fields),
        "touch": fields.switch("touch", True, "With 0, only its name sets it off."),
        **fields.point("facing", "A player must look within 90 degrees of this way.", "none"),
        **_effects(fields, "then"),
    }


def _relay(fields: Fields) -> Values:
    """Passes on each use."""
    return {"name": fields.name("name", NEEDED, "What sets it off."), **_effects(fields, "then")}


def _counter(fields: Fields) -> Values:
    """Sets off its target once, after several uses."""
    return {
        "name": fields.name("name", NEEDED, "What it counts."),
        "count": fields.whole("count", 2, "uses", 1, 1000, "How many."),
        "quiet": fields.switch("quiet", False, "It does not say how many are left."),
        **_effects(fields, "at the last"),
    }


def _teleporter(fields: Fields) -> Values:
    """An unseen box that sends a player elsewhere."""
    fields.box("Two opposite corners.")
    return {
        "name": fields.name("name", "", "With one, it works only for 0.2 s after each use."),
        **fields.point("to", "Where the feet arrive."),
        "yaw": fields.number("yaw", 0, "degrees", -360, 360, "0 faces -z and 90 faces -x."),
        "speed": fields.number("speed", 9.375, "m/s", 0, SPEEDS[1], "At which a player leaves."),
        **_effects(fields, "for each player"),
    }


def _push(fields: Fields) -> Values:
    """An unseen box that throws whoever is in it: a jump pad, or a wind tunnel."""
    fields.box("Two opposite corners.")
    return {
        "name": fields.name("name", "", "For a `killtarget`."),
        **fields.point("velocity", "In metres a second."),
        "once": fields.switch("once", False, "It is gone after its first throw."),
    }


def _hurt(fields: Fields) -> Values:
    """An unseen box that hurts whoever is in it."""
    fields.box("Two opposite corners.")
    return {
        "name": fields.name("name", "", "For a `killtarget`."),
        **_damage(fields, 5, "Once a second. From 1000 up, it kills whatever protects a player."),
    }


MACHINE_CLASSES: dict[str, Callable[[Fields], Values]] = {
    "door": _door,
    "secretdoor": _secret_door,
    "lift": _lift,
    "button": _button,
    "train": _train,
    "corner": _corner,
    "wall": _wall,
    "trigger": _trigger,
    "relay": _relay,
    "counter": _counter,
    "teleporter": _teleporter,
    "push": _push,
    "hurt": _hurt,
}
MOST_MACHINES = dict.fromkeys(MACHINE_CLASSES, 256) | {"corner": 1024}
