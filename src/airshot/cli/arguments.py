"""Every command's flags. A command's `handler` names its function as `module:function`."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from math import isfinite
from typing import Any, NoReturn

from airshot.core.errors import unknown
from airshot.server import DEFAULT_PORT

DEFAULT_MODE = "ffa"
DEFAULT_SKILL = 3
DEFAULT_SERVER_NAME = "Airshot server"


class _Parser(ArgumentParser):
    def _check_value(self, action: Any, value: Any) -> None:
        if action.choices is not None and value not in action.choices:
            self.error(unknown("command", value, action.choices))

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee '{self.prog} --help'.\n")


def parser() -> ArgumentParser:
    top = _Parser(
        prog="airshot",
        description="An arena shooter whose rules are data. With no command it opens the game.",
    )
    top.set_defaults(handler="play:open_game")
    _quake_data_flag(top)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    play = _command(commands, "play", "play:play", "go straight into a match")
    _match_flags(play)
    play.add_argument("--connect", metavar="HOST:PORT", help="join this server instead")
    play.add_argument("--name", help="your name in the match")
    play.add_argument("--seconds", type=_seconds, metavar="T", help="end after this long")
    play.add_argument("--screenshot", metavar="FILE", help="save a PNG at the end")

    sim = _command(commands, "sim", "sim:sim", "play one bot match without a window")
    _match_flags(sim)
    sim.add_argument("--seed", type=int, default=1, metavar="K", help="same seed, same match")
    sim.add_argument("--seconds", type=_seconds, metavar="T", help="stop at this simulated time")
    sim.add_argument(
        "--frames", type=_number(0, 1000), default=0, metavar="HZ", help="JSON frames a second"
    )
    _json_flag(sim)

    trial = _command(commands, "trial", "trial:trial", "run one player through scripted input")
    _content_flags(trial)
    trial.add_argument("--at", type=_vector, metavar="X,Y,Z", help="the feet; default: a spawn")
    trial.add_argument("--velocity", type=_vector, metavar="X,Y,Z", help="in m/s")
    trial.add_argument("input", metavar="INPUT.csv", help="ms,forward,side,yaw,pitch,buttons")

    server = _command(commands, "server", "server:serve", "host a dedicated server")
    _match_flags(server)
    server.add_argument("--bind", default="0.0.0.0", metavar="ADDRESS", help="default: all")
    server.add_argument(
        "--port", type=_whole(0, 65535), default=DEFAULT_PORT, metavar="P", help="0 takes any"
    )
    server.add_argument("--name", help="the name that status shows")
    server.add_argument("--config", metavar="FILE", help="a Quake server.cfg; flags win over it")
    server.add_argument("--max-players", type=_whole(1, 32), metavar="N", help="default: 32")
    server.add_argument(
        "--bots-alone", action=BooleanOptionalAction, help="whether bots play with nobody there"
    )
    server.set_defaults(mode=None, skill=None)  # so that a config can give them

    status = _command(commands, "status", "server:status", "ask a server what it is playing")
    status.add_argument("address", metavar="HOST:PORT")
    _json_flag(status)

    modes = _group(commands, "mode", "list, check and write game modes")
    _json_flag(_command(modes, "list", "listing:list_modes", "the modes, and their maps"))
    check = _command(modes, "check", "mode:check", "report every fault in a mode")
    check.add_argument("file", metavar="FILE")
    check.add_argument("--map", metavar="M", help="also check that this map has what it needs")
    _quake_data_flag(check)
    _set_flag(check)
    _json_flag(check)
    new = _command(modes, "new", "mode_files:new", "write a commented mode to start from")
    new.add_argument("name", metavar="NAME", help="a name in your own folder, or a path")
    new.add_argument("--base", metavar="M", help="the built-in mode to stand on; else none")
    for name, summary in (
        ("fmt", "print a mode with its logic in canonical form"),
        ("convert", "print a logic 1 mode as logic 2"),
    ):
        rewrite = _command(modes, name, f"mode_files:{name}", summary)
        rewrite.add_argument("file", metavar="FILE")
        rewrite.add_argument("--write", action="store_true", help="change the file instead")

    maps = _group(commands, "map", "list and check maps")
    listing = _command(maps, "list", "listing:list_maps", "the maps, and their modes")
    _quake_data_flag(listing)
    _json_flag(listing)
    check = _command(maps, "check", "map_check:check", "report every fault in a map")
    check.add_argument("map", metavar="MAP", help="a name or a file")
    _quake_flags(check)
    _json_flag(check)
    editor = _command(maps, "trenchbroom", "map_editor:trenchbroom", "add Airshot to TrenchBroom")
    editor.add_argument("games", metavar="DIR", help="TrenchBroom's folder of games")
    return top


def _command(commands: Any, name: str, handler: str, summary: str) -> ArgumentParser:
    command: ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    command.set_defaults(handler=handler)
    return command


def _group(commands: Any, name: str, summary: str) -> Any:
    group = commands.add_parser(name, help=summary, description=summary)
    return group.add_subparsers(title="commands", metavar="COMMAND", required=True)


def _content_flags(command: ArgumentParser) -> None:
    command.add_argument("--map", metavar="M", help="a name or a file; default: the mode's own")
    command.add_argument("--mode", default=DEFAULT_MODE, metavar="M", help="a name or a file")
    _set_flag(command)
    _quake_flags(command)


def _quake_flags(command: ArgumentParser) -> None:
    _quake_data_flag(command)
    command.add_argument("--ent", metavar="FILE", help="entities in place of a Quake map's own")


def _quake_data_flag(command: ArgumentParser) -> None:
    command.add_argument(
        "--quake-data",
        default=SUPPRESS,  # or a command's default would undo the flag given before its name
        metavar="DIR",
        help="a Quake folder, a game folder or a .pak to find maps in",
    )


def _match_flags(command: ArgumentParser) -> None:
    _content_flags(command)
    command.add_argument(
        "--format",
        dest="set",
        type=lambda text: ("format", text.strip()),
        action="append",
        metavar="F",
        help="open, ffa, or locked teams such as 2on2 or 3on3on3",
    )
    command.add_argument("--bots", type=_whole(0, 32), metavar="N", help="how many bots play")
    command.add_argument(
        "--skill",
        type=_whole(0, 7),
        default=DEFAULT_SKILL,
        metavar="0-7",
        help=f"default: {DEFAULT_SKILL}",
    )


def _set_flag(command: ArgumentParser) -> None:
    command.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="override a mode's key or param; may be repeated",
    )


def _json_flag(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON alone")


def _number(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= float(text) <= high:
            raise ArgumentTypeError(f"must be from {low:.10g} to {high:.10g}, not {text}")
        return float(text)

    return number


def _whole(low: int, high: int) -> Callable[[str], int]:
    def integer(text: str) -> int:
        _number(low, high)(text)
        return int(text)

    return integer


_seconds = _number(0, 1e7)


def _vector(text: str) -> tuple[float, float, float]:
    try:
        x, y, z = (float(part) for part in text.split(","))
    except ValueError:
        raise ArgumentTypeError(f"must be three numbers, such as 0,2.5,-4, not {text!r}") from None
    if not all(isfinite(number) and abs(number) <= 1e5 for number in (x, y, z)):
        raise ArgumentTypeError(f"must be within 100000 on each axis, not {text!r}")
    return x, y, z


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise ArgumentTypeError(f"must read KEY=VALUE, not {text!r}")
    return key.strip(), value.strip()
