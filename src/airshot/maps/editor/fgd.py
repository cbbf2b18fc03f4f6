"""Entity definitions, and the text in which map editors read them."""

from dataclasses import dataclass, field

Box = tuple[int, int, int, int, int, int]  # in units from the origin


@dataclass(frozen=True)
class Key:
    name: str
    help: str
    default: str = ""
    choices: dict[str, str] = field(default_factory=dict)  # the meaning of each value


@dataclass(frozen=True)
class Definition:
    """One without a `box` is made of brushes. `flags` has the meaning of each spawn flag."""

    classname: str
    summary: str
    box: Box | None
    keys: tuple[Key, ...] = ()
    flags: dict[int, str] = field(default_factory=dict)


# An editor draws a line between keys of these types.
_LINKS = {
    "targetname": "target_source",
    "target": "target_destination",
    "killtarget": "target_destination",
}
_COLORS = {
    "airshot": "255 140 0",
    "info": "0 255 0",
    "item": "80 140 255",
    "weapon": "255 80 80",
    "light": "255 255 40",
    "trigger": "170 80 200",
}


def fgd_text(definitions: list[Definition]) -> str:
    return "\n".join(map(_class_text, definitions))


def _class_text(definition: Definition) -> str:
    color = _COLORS.get(definition.classname.partition("_")[0], "0 160 200")
    head = "@SolidClass"
    if definition.box:
        head = "@PointClass size({} {} {}, {} {} {})".format(*definition.box)
    lines = [line for key in definition.keys for line in _key_lines(key)]
    if definition.flags:
        flags = [f"{bit} : {_quoted(meaning)} : 0" for bit, meaning in definition.flags.items()]
        lines += ["spawnflags(flags) =", *_listed(flags)]
    head += f" color({color}) = {definition.classname} : {_quoted(definition.summary)}"
    return "\n".join([head, *_listed(lines), ""])


def _key_lines(key: Key) -> list[str]:
    kind = "choices" if key.choices else _LINKS.get(key.name, "string")
    line = f"{key.name}({kind}) : {_quoted(key.help)}"
    if key.default:
        line += f" : {_quoted(key.default)}"
    choices = [f"{_quoted(value)} : {_quoted(meaning)}" for value, meaning in key.choices.items()]
    return [f"{line} =", *_listed(choices)] if choices else [line]


def _listed(lines: list[str]) -> list[str]:
    return ["[", *(f"    {line}" for line in lines), "]"]


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace("`", "").replace('"', "'"))
