"""A `.route` file: the console commands with which KTX sets up a map's race routes."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from airshot.core.console import Statement, read_statements
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError, unknown
from airshot.core.vec import ZERO, Vec
from airshot.maps.quake import courses, units
from airshot.maps.route_class import MOST_GATES, MOST_ROUTES
from airshot.world.level import Level, Route

_MOST_BYTES = 256 * 1024
_LONGEST_RUN = 3600.0
_FALSE_STARTS = dict.fromkeys(("raceFalseStartNo", "raceFalseStartYes"))
_FLAGS = {"RACEFLAG_TOUCH_RACEFAIL": courses.FAILS, "RACEFLAG_TOUCH_RACEEND": courses.ENDS}

Choice = TypeVar("Choice")


def add_routes(level: Level, data: bytes, file: str) -> None:
    """They follow any that the map itself has."""
    if len(data) > _MOST_BYTES:
        raise InputError(f"is larger than the limit of {_MOST_BYTES // 1024} KiB", file)
    reader = _Reader()
    for statement in read_statements(data, file):
        if statement.name not in _COMMANDS:
            raise statement.refusal(unknown("command", statement.name[:40], _COMMANDS))
        form, act = _COMMANDS[statement.name]
        most = len(form.split())
        if not most - form.count("[") <= len(statement.words) <= most:
            raise statement.refusal(f"write {statement.name} {form or 'on a line of its own'}")
        act(reader, statement)
    if reader.opening is not None:
        raise reader.opening.refusal("this route has no race_route_add_end")
    level.routes.extend(reader.routes)
    for each in level.exits:
        if each.name and (flag := reader.flags.get(each.name)):
            each.fails, each.ends = flag == courses.FAILS, flag == courses.ENDS


class _Reader:
    def __init__(self) -> None:
        self.routes: list[Route] = []
        self.flags: dict[str, int] = {}
        self.opening: Statement | None = None
        self._origin = ZERO  # of the latest node

    def begin(self, statement: Statement) -> None:
        if self.opening is not None:
            raise statement.refusal(f"the route from line {self.opening.line} has not ended")
        if len(self.routes) == MOST_ROUTES:
            raise statement.refusal(f"a map has at most {MOST_ROUTES} routes")
        self.opening = statement
        self.routes.append(Route(f"route {len(self.routes) + 1}"))

    def end(self, statement: Statement) -> None:
        if not self._route(statement).gates:
            raise statement.refusal("a route needs two nodes or more")
        self.opening = None

    def add_node(self, statement: Statement) -> None:
        route = self._route(statement)
        self._origin = units.point(*_triple(statement))
        if route.start is None:
            yaw = [*_numbers(statement), 0.0, 0.0][4]
            route.start = courses.start(self._origin, yaw)
            route.pad = courses.node(self._origin)
        elif len(route.gates) == MOST_GATES:
            raise statement.refusal(f"a route has at most {MOST_GATES} nodes after its start")
        else:
            route.gates.append(courses.node(self._origin))

    def size_node(self, statement: Statement) -> None:
        route, box = self._route(statement), courses.node(self._origin, _triple(statement))
        if route.start is None:
            raise statement.refusal("a size follows the node that it is for")
        if route.gates:
            route.gates[-1] = box
        else:
            route.pad = box

    def name(self, statement: Statement) -> None:
        route = self._route(statement)
        route.name, route.about = map(courses.caption, [*statement.words, ""][:2])

    def time(self, statement: Statement) -> None:
        self._route(statement).timeout = _numbers(statement, 0.0, _LONGEST_RUN)[0]

    def arm(self, statement: Statement) -> None:
        self._route(statement).armed_after = _choice(statement, "mode", courses.WEAPON_MODES)

    def hold(self, statement: Statement) -> None:
        """Each clock starts as its runner leaves, so no start is false."""
        _choice(statement, "mode", _FALSE_STARTS)

    def flag(self, statement: Statement) -> None:
        self.flags[statement.words[0]] = _choice(statement, "flag", _FLAGS)

    def _route(self, statement: Statement) -> Route:
        if self.opening is None:
            raise statement.refusal(f"{statement.name} must follow race_route_add_start")
        return self.routes[-1]


_COMMANDS: dict[str, tuple[str, Callable[[_Reader, Statement], None]]] = {
    "race_route_add_start": ("", _Reader.begin),
    "race_route_add_end": ("", _Reader.end),
    "race_add_route_node": ("X Y Z [PITCH] [YAW]", _Reader.add_node),
    "race_set_node_size": ("X Y Z", _Reader.size_node),
    "race_set_route_name": ('"NAME" ["DESCRIPTION"]', _Reader.name),
    "race_set_route_timeout": ("SECONDS", _Reader.time),
    "race_set_route_weapon_mode": ("MODE", _Reader.arm),
    "race_set_route_falsestart_mode": ("MODE", _Reader.hold),
    "race_set_teleport_flags_by_name": ("TARGET FLAG", _Reader.flag),
}


def _numbers(
    statement: Statement, low: float = -units.FARTHEST, high: float = units.FARTHEST
) -> list[float]:
    name = f"each number of {statement.name}"
    givens = [Given(word[:40], statement.file, statement.line) for word in statement.words]
    return [Sheet({name: given}).number(name, 0, "", low, high, "") for given in givens]


def _triple(statement: Statement) -> Vec:
    x, y, z = _numbers(statement)[:3]
    return x, y, z


def _choice(statement: Statement, kind: str, choices: Mapping[str, Choice]) -> Choice:
    word = statement.words[-1]
    for name, value in choices.items():
        if name.lower() == word.lower():
            return value
    raise statement.refusal(unknown(kind, word[:40], choices))
