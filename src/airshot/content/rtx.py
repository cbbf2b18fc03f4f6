"""The variables of Quake servers and of rtx, as other names for our own settings."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from airshot.content.modes import Overrides as Flags
from airshot.content.modes import load_mode
from airshot.content.server_config import Config
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError, nearest
from airshot.game.mode import Mode
from airshot.game.seat import MOST_SEATS

_MODES = {"dm": "dm", "ra": "ra", "midair": "midair", "ctf": "qctf", "race": "qrace"}
_WEAPONS = ("axe", "hook", "sg", "ssg", "ng", "sng", "gl", "rl", "lg")
_FOR_BOTS = [
    f"rtx_bot_{name}"
    for name in (
        "bhop",
        "fov",
        "greed",
        "pacifist",
        "reaction",
        "teamwork",
    )
]
# Mods give a meaning of their own to further numbers, which are left unapplied.
_CHOICES = {"deathmatch": (1, 2, 3, 4), "teamplay": (0, 1, 2)}
_MOST_SLIPS = 20
_PARAM = "param."
_ANY = 1e9  # our own setting knows its range

Overrides = list[tuple[str, Given]]


@dataclass
class Wishes:
    """What a config asks of a server. None is for what it leaves open."""

    mode: str
    overrides: Overrides = field(default_factory=list)
    map: Given | None = None
    name: str | None = None
    bots: int | None = None
    skill: int | None = None
    bots_alone: bool | None = None
    most_players: int | None = None
    notes: list[str] = field(default_factory=list)  # of what is not applied
    variables: dict[str, str] = field(default_factory=dict)  # that gave each overridden setting

    def load(self, flags: Flags) -> Mode:
        """A value that our setting refuses is named as the config has it."""
        try:
            return load_mode(self.mode, [*self.overrides, *flags])
        except InputError as error:
            for key, given in self.overrides:
                is_there = (given.file, given.line) == (error.file, error.line)
                name = key.removeprefix(_PARAM)
                if is_there and error.cause.startswith(name):
                    cause = f"{self.variables[key]} sets {name}, and {error.cause}"
                    raise InputError(cause, error.file, error.line) from None
            raise


def wishes_of(config: Config, mode_name: str | None = None) -> Wishes:
    """`mode_name` takes the place of the config's own."""
    values = {name: given for name, given in config.values.items() if given.text}
    sheet = Sheet(values)
    named = _MODES[sheet.text("rtx_mode", "dm", "", tuple(_MODES))]
    wishes = Wishes(mode_name or named, map=values.get("map"))
    mode = load_mode(wishes.mode)

    def whole(name: str, low: int, high: int) -> int | None:
        value = sheet.whole(name, low, "", low, high, "")
        return value if name in values else None

    sheet.text("map", "", "")
    wishes.name = sheet.text("hostname", "", "") or None
    wishes.bots, wishes.skill = whole("rtx_bot_count", 0, MOST_SEATS), whole("rtx_bot_skill", 0, 7)
    if "rtx_bot_alone" in values:
        wishes.bots_alone = bool(_number(sheet, "rtx_bot_alone"))
    wishes.most_players = whole("maxclients", 1, MOST_SEATS)
    foreign = {
        name: f"{name} {_number(sheet, name):g}"
        for name, known in _CHOICES.items()
        if name in values and _number(sheet, name) not in known
    }
    idle = []
    for name, alias in _ALIASES.items():
        if name in values and name not in foreign:
            given = values[name]
            try:
                settings = alias(sheet, name)
            except InputError as error:
                raise InputError(error.cause, given.file, given.line) from None
            if (name, mode.base, settings) == ("fraglimit", "ra", [("scorelimit", "0")]):
                settings.append((f"{_PARAM}rounds", "0"))  # or its own limit would hold
            if _is_heard(name, settings, mode):
                wishes.variables |= {key: f"{name} {given.text[:40]}" for key, _ in settings}
                wishes.overrides += [(key, replace(given, text=text)) for key, text in settings]
            else:
                idle.append(name)
    unknown = [name for name in [*values, *config.bare] if name not in {*sheet.declared, *_ALIASES}]
    slips = _slips(values, unknown, [*sheet.declared, *_ALIASES, *_FOR_BOTS])
    left = [*foreign.values(), *(name for name in unknown if name not in slips)]
    wishes.notes = [*_notes(config, left, idle, mode), *slips.values()]
    return wishes


def _slips(values: dict[str, Given], unknown: list[str], known: list[str]) -> dict[str, str]:
    """Misspelt variables of rtx, which would be lost among a real config's hundreds."""
    slips = {}
    for name in [name for name in unknown if name.startswith("rtx") and name in values][
        :_MOST_SLIPS
    ]:
        if name not in known and (meant := nearest(name[:40], known)):
            cause = f"{name[:40]} is not applied; did you mean {meant}?"
            slips[name] = str(InputError(cause, values[name].file, values[name].line))
    return slips


def _notes(config: Config, unknown: list[str], idle: list[str], mode: Mode) -> list[str]:
    """They give no values but those of `_CHOICES`, since some are passwords."""
    notes = []
    for names, cause in (
        (unknown, "not applied"),
        (idle, f"without effect in {mode.name}"),
        (list(config.absent), "not found, and so not run"),
    ):
        if names:
            listed = ", ".join(name[:40] for name in dict.fromkeys(names))
            notes.append(f"{config.path}: {cause}: {listed}")
    password = config.values.get("password")
    if password and password.text.lower() not in ("", "none"):
        cause = "this server has no lock: anyone who can reach its port can join"
        notes.append(str(InputError(cause, password.file, password.line)))
    return notes


Settings = list[tuple[str, str]]
Alias = Callable[[Sheet, str], Settings]


def _is_heard(name: str, settings: Settings, mode: Mode) -> bool:
    params = [key.removeprefix(_PARAM) for key, _ in settings if key.startswith(_PARAM)]
    is_for_it = name not in _ONLY_IN or mode.base == _ONLY_IN[name]
    return is_for_it and name not in _NOT_IN.get(mode.base, ()) and mode.params >= set(params)


def _number(sheet: Sheet, name: str, high: float = _ANY) -> float:
    return sheet.number(name, 0, "", 0, high, "")


def _same(key: str, unit: float = 1.0) -> Alias:
    return lambda sheet, name: [(key, f"{_number(sheet, name) / unit:.10g}")]


def _switch(key: str) -> Alias:
    return lambda sheet, name: [(key, "1" if _number(sheet, name) else "0")]


def _text(key: str) -> Alias:
    return lambda sheet, name: [(key, sheet.text(name, "", ""))]


def _time_limit(sheet: Sheet, name: str) -> Settings:
    seconds = round(60 * _number(sheet, name, 24 * 60))
    return [("timelimit" if seconds else f"{_PARAM}matchTime", str(seconds))]


def _words(sheet: Sheet, name: str) -> list[str]:
    return sheet.text(name, "", "").replace(",", " ").split()


def _weapons(sheet: Sheet, name: str) -> Settings:
    known = [word for word in map(str.lower, _words(sheet, name)) if word in _WEAPONS]
    if not known:
        raise InputError(f"{name} must have one or more of {' '.join(_WEAPONS)}")
    return [("weapons", ",".join(dict.fromkeys(known)))]


def _maps(sheet: Sheet, name: str) -> Settings:
    maps = _words(sheet, name)
    return [("maps", ",".join(maps * 2 if len(maps) == 1 else maps))]  # so that it is gone on to


def _runes(sheet: Sheet, name: str) -> Settings:
    choice = sheet.whole(name, 0, "", 0, 2, "")
    slow = [(f"{_PARAM}hasteSpeed", "1")] if choice == 2 else []
    return [(f"{_PARAM}withRunes", "0" if choice == 1 else "1"), *slow]


# Where two give the same setting, the later one here wins.
_ALIASES: dict[str, Alias] = {
    "timelimit": _time_limit,
    "fraglimit": _same("scorelimit"),
    "teamplay": _same("teamplay"),
    "deathmatch": _same("deathmatch"),
    "sv_gravity": _same("gravity", 800),
    "sv_maxspeed": _same("speed", 320),
    "nextmap": _maps,
    "rtx_maplist": _maps,
    "rtx_match": _text("format"),
    "rtx_doublejump": _switch("doublejump"),
    "rtx_walljump": _switch("walljump"),
    "rtx_elevator_jump": _same("elevatorjump"),
    "rtx_shootable_grenades": _switch("shootable"),
    "rtx_grapple": _switch("grapple"),
    "rtx_hook_speed": _same("hookspeed"),
    "rtx_hook_pull": _same("hookpull"),
    "rtx_weapons": _weapons,
    "rtx_dropitems": _switch("dropitems"),
    "rtx_match_countdown": _same("param.freezeTime"),
    "rtx_ra_countdown": _same("param.freezeTime"),
    "rtx_midair_minheight": _same("param.leastHeight"),
    "rtx_midair_kb_ground": _same("param.groundKnockback"),
    "rtx_midair_kb_air": _same("param.airKnockback"),
    "rtx_capturelimit": _same("param.captures"),
    "rtx_runes": _runes,
    "rtx_ctf_tossflag": _switch("param.tossFlag"),
    "rtx_ctf_tossrune": _switch("param.tossRune"),
    "rtx_race_route": lambda sheet, name: [
        ("param.route", str(max(int(sheet.number(name, 0, "", -_ANY, _ANY, "")), 0)))
    ],
}
# rtx's rulesets each ignore some variables, so that one config can serve them all.
_ONLY_IN = {"rtx_ra_countdown": "ra"}
_NOT_IN = {
    "ra": ("rtx_match", "rtx_match_countdown"),
    "qctf": ("fraglimit",),
    "qrace": (
        *(
            "fraglimit",
            "teamplay",
            "rtx_match",
            "rtx_match_countdown",
            "rtx_doublejump",
            "rtx_walljump",
        ),
        *("rtx_elevator_jump", "rtx_grapple", "rtx_hook_speed", "rtx_hook_pull"),
    ),
}
