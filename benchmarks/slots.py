"""What the built-in modes' slots cost with 16 players, and what loading a mode costs."""

import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import repeat, starmap
from statistics import mean
from time import process_time

from airshot.content.levels import load_level
from airshot.content.modes import load_mode, mode_names
from airshot.core.vec import lerp
from airshot.game.match import Match
from airshot.game.roster import join
from airshot.game.standing import LIVE
from airshot.world.level import Level
from figure import Figure

_PLAYERS = 16
_CALLS = 4000  # four seconds' worth of ticks, so that nobody wins meanwhile
_TRIES = 9
_LOADING = """
import time, airshot.game.match
began = time.process_time()
from airshot.content.modes import load_mode
load_mode("koth")
print(time.process_time() - began)
"""


def measure() -> Iterator[Figure]:
    level = load_level("meridian")
    costs = {name: _costs(_live_match(level, name)) for name in mode_names(built_in_only=True)}
    note = "Every query, tick and kill of the built-in modes, each with its call from Python"
    average = mean(cost for slots in costs.values() for cost in slots.values())
    yield Figure("A slot, 16 players", average, "ns", 85, 50, 170, "quark, published", note)
    for name, slots in costs.items():
        yield Figure(f"The tick slot of {name}", slots["tick"], "ns")
    runs = [subprocess.check_output([sys.executable, "-c", _LOADING]) for _ in range(5)]
    yield Figure("Loading koth, imports included", min(map(float, runs)) * 1000, "ms")


def _live_match(level: Level, mode: str) -> Match:
    """Two players of one team stand on the hill."""
    match = Match(level, load_mode(mode), 1)
    for number in range(_PLAYERS):
        join(match, f"player {number}")
    match.start()
    while match.standing.phase != LIVE:
        match.advance(1)
    hill = level.zones_of("hill")[0]
    for seat in match.seats[0:4:2]:
        seat.body.motion.feet = lerp(hill.low, hill.high, 0.5)
    return match


def _costs(match: Match) -> dict[str, float]:
    rules = match.rules
    one, other = match.seats[:2]
    calls: dict[str, tuple[Callable[..., object], tuple[object, ...]]] = {
        "tick": (rules.tick, ()),
        "kill": (rules.kill, (one, other, 0)),
        "freezeLength": (rules.freeze_length, ()),
        "roundLength": (rules.round_length, ()),
        "roundsToWin": (rules.rounds_to_win, ()),
        "respawnDelay": (rules.respawn_delay, (one,)),
        "canDamage": (rules.can_damage, (one, other, 0)),
        "canHit": (rules.can_hit, (one, other, 0)),
        "frozen": (rules.frozen, (one,)),
        "spawnType": (rules.spawn_type, (one,)),
        "teamLocked": (rules.team_locked, ()),
        "canAutoStart": (rules.can_auto_start, ()),
    }
    costs = {name: min(_time(*call) for _ in range(_TRIES)) for name, call in calls.items()}
    assert match.standing.phase == LIVE
    return costs


def _time(slot: Callable[..., object], arguments: tuple[object, ...]) -> float:
    calls = starmap(slot, repeat(arguments, _CALLS))
    began = process_time()
    deque(calls, maxlen=0)  # a loop that runs no bytecode
    return (process_time() - began) / _CALLS * 1e9
