"""The longest tick that a mode's file can cause, with 32 players.

For each name in the catalog there is a file that spends the whole budget on it. Run this module
itself to list the dearest, whose weights are then the ones to raise.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from airshot.content.levels import load_level, map_names
from airshot.content.modes import load_mode
from airshot.game.goal import Goal
from airshot.game.logic.catalog import mode_catalog
from airshot.game.match import Match
from airshot.game.mode import Mode
from airshot.game.roster import join
from airshot.game.standing import LIVE
from airshot.script.catalog import Entry
from airshot.world.level import Level

_TRIES = 5
_SAMPLES = {
    "player": "b",
    "team": "other(team(b))",
    "weapon": "rocket",
    "int": "turn",
    "f32": "f32(turn)",
    "f64": "0.5 + 2.5 * roll()",
    "bool": "turn == 1",
    "place": "spawnPlace(turn + score[b])",
    "zone": "hill",
    "text": "a, b, 1.5f * turn, turn, team(a), a, b, a",
    "timer": "spare",
}
_PREAMBLE = """logic 2
param freezeTime f32 = 0
state match turn int = 1
timer spare
timer each[player]
slot live:
  for q in playing: startTimer(each[q], 0)
"""
_LOOPS = "  for a in playing:\n    for b in playing:\n      "
_CHAIN = "slot kill:\n  for q in playing:\n    respawn(q)\n    kill(q, none, none)\n"
_ALONE = "# teams=0\n"
_NEW_ROUND = (
    "param roundEndTime f32 = 0\nslot tick:\n  endRound(none)\n"
    f"slot spawned:\n  if roundNo == 1 or phase == warmup: return\n{_LOOPS}x = sqrt(now)\n"
)
_CORE = {
    "loops": "pass",
    "ints": "turn = (turn * 7 + 3) % 1000 + div(turn, 3) - turn * turn",
    "reals": "x = sqrt(now + turn) * 0.3 / (now - 7) + f32(now) * 2.5f",
    "powers": "x = pow(now, 1.7) + exp(now)",
    "branches": "if turn < 0 or turn > 5 or not turn == 1: turn = turn > 3 ? 1 : 2",
}


def longest_ticks() -> dict[str, float]:
    """In milliseconds, by what the file does."""
    files = {name: _by_timers(statement) for name, statement in _CORE.items()}
    files["a kill slot that respawns and kills everyone"] = (
        _by_timers("kill(b, a, rocket)") + _CHAIN
    )
    files["the same without teams"] = _by_timers("kill(b, a, rocket)") + _CHAIN + _ALONE
    files["a new round"] = _NEW_ROUND + _ALONE
    files["teleports into the floor"] = _by_timers("teleport(b, at(xOf(a), yOf(a) - 1, zOf(b)))")
    files["names"] = "slot timer each:\n  for a in playing: log(names(b in playing))\n"
    files["frozen"] = f"slot frozen:\n{_LOOPS}{_CORE['reals']}\n  return no\n"
    files["hud and botGoal too"] = _by_timers(_CORE["reals"]) + "".join(
        f"slot {slot}:\n{_LOOPS}{_CORE['reals']}\n" for slot in ("hud", "botGoal")
    )
    files |= dict(_catalog_files())
    with TemporaryDirectory() as folder:
        path = Path(folder) / "hostile.qmode"
        ticks = {}
        for name, logic in files.items():
            path.write_text("teams=0\n" * (_ALONE in logic) + _PREAMBLE + logic)
            mode = load_mode(str(path))
            if level := next(filter(mode.suits, map(_level, map_names(built_in_only=True))), None):
                ticks[name] = min(_tick(level, mode, logic) for _ in range(_TRIES))
    return ticks


def _by_timers(statement: str) -> str:
    return f"slot timer each:\n{_LOOPS}{statement}\n"


def _catalog_files() -> Iterator[tuple[str, str]]:
    entries = mode_catalog(True, {}).entries
    samples = _SAMPLES | {
        e.type: e.name for e in entries if e.kind == "constant" and e.type == "look"
    }
    for entry in entries:
        is_run = entry.form in ("call", "array", "set") or entry.kind == "field"
        types = [type.partition("|")[0] for _, type in entry.arguments]
        if is_run and not entry.ends and not entry.fixed and samples.keys() >= set(types):
            statement = _statement(entry, ", ".join(samples[type] for type in types))
            logic = f"slot {entry.within}:\n{_LOOPS}{statement}\n" if entry.within else ""
            use = f"use {entry.owner}\n" if entry.owner else ""
            yield f"{entry.kind} {entry.name}", use + (logic or _by_timers(statement))


def _statement(entry: Entry, arguments: str) -> str:
    if entry.kind == "array":
        value = f"{entry.name}[{arguments}]"
    else:
        value = f"{entry.name}({arguments})" if arguments or entry.form == "call" else entry.name
    if entry.kind == "set":
        return f"x = {_SAMPLES[entry.type]} in {value}"
    if entry.type == "text":
        return f"log({', '.join([value] * 8)})"
    return value if entry.kind == "action" else f"{value if entry.writable else 'x'} = {value}"


@cache
def _level(name: str) -> Level:
    return load_level(name)


def _tick(level: Level, mode: Mode, logic: str) -> float:
    match = Match(level, mode, 1)
    seats = [join(match, f"player number {number}") for number in range(32)]
    match.advance(1)
    match.start()
    match.advance(1)
    assert match.standing.phase == LIVE
    if _NEW_ROUND in logic:
        match.advance(1)
    goal = Goal()
    shows, directs, moves = (f"slot {name}:" in logic for name in ("hud", "botGoal", "frozen"))
    began = process_time()
    for seat in seats:
        if shows:
            match.show(seat)
        if directs:
            match.direct(seat, goal)
        if moves:
            match.rules.frozen(seat)
    match.advance(1)
    return (process_time() - began) * 1000


if __name__ == "__main__":
    for name, ms in sorted(longest_ticks().items(), key=lambda pair: -pair[1]):
        print(f"{ms:7.3f} ms  {name}")
