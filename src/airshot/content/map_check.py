"""All that can be said against a map, whatever its format."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain

from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.game.settings import settings_from
from airshot.maps.quake.assembly import TABLES
from airshot.script.diagnostics import Diagnostic, Place
from airshot.world.level import Level
from airshot.world.probe import Probe

# A reader's warning, as `InputError` words it.
_PLACED = re.compile(r"(?:(.+?\.\w+)(?::(\d+))?(?::(\d+))?: )?(.*)", re.DOTALL)
_MOST_CLASSES = 100
_SLIP = 0.92  # a likeness. Other games' classes are often nearly as like one of ours.


def check_map(wanted: str) -> tuple[Level | None, list[Diagnostic]]:
    """The level is None if it cannot be loaded."""
    try:
        level = load_level(wanted)
        looks = level.scenery().warnings
    except InputError as error:
        return None, [Diagnostic(Place(error.file, error.line, error.column), "error", error.cause)]
    whole = Place(wanted, 0, 0)
    return level, [
        *(Diagnostic(whole, "error", cause) for cause in _cramped_spawns(level)),
        *(_warning(text, wanted) for text in [*level.facts.warnings, *level.facts.remarks, *looks]),
        *_classes_left_out(level, whole),
    ]


def _warning(text: str, wanted: str) -> Diagnostic:
    parts = _PLACED.fullmatch(text)
    assert parts is not None
    file, line, column, cause = parts.groups()
    return Diagnostic(Place(file or wanted, int(line or 0), int(column or 0)), "warning", cause)


def _cramped_spawns(level: Level) -> list[str]:
    probe = Probe(level, level.facts.player or settings_from({}).physics.hull)
    spots = [spawn.feet for spawn in level.spawns if probe.nearest_fit(spawn.feet) is None]
    return [f"a player does not fit at the spawn at {x:g},{y:g},{z:g}" for x, y, z in spots]


def _classes_left_out(level: Level, whole: Place) -> Iterator[Diagnostic]:
    """Each at its first entity."""
    counts = sorted(level.facts.unknown.items())
    for name, count in counts[:_MOST_CLASSES]:
        file, line = level.facts.unknown_at.get(name, (whole.file, 0))
        cause = "there are no monsters" if name.startswith("monster_") else "the class is unknown"
        for meant in get_close_matches(name, chain(*TABLES), 1, _SLIP):
            cause += f"; did you mean {meant!r}?"
        yield Diagnostic(
            Place(file, line, 0), "warning", f"{count} of class {name} left out: {cause}"
        )
    if (more := len(counts) - _MOST_CLASSES) > 0:
        yield Diagnostic(whole, "warning", f"{more} more unknown classes are left out")
