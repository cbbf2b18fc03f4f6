"""What the built-in modes cost to run and to load, and how long a hostile file can make a tick."""

import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice, starmap
from statistics import mean
from time import process_time
from typing import Any

from airshot.content.levels import load_level, map_names
from airshot.content.modes import load_mode, mode_names
from airshot.game.goal import Goal
from airshot.game.logic.rules import Logic
from airshot.game.match import Match
from airshot.game.mode import Mode
from airshot.game.roster import join
from airshot.game.standing import FREEZE, LIVE
from airshot.script.terms import NOTHING, Term, constant
from airshot.world.level import Level
from figure import Figure
from hostile import longest_ticks

_PLAYERS = 16
_CALLS = 1000  # a second's worth of ticks, so that nobody wins meanwhile
_TRIES = 9
_LOADING = """
import time, airshot.game.match
began = time.process_time()
from airshot.content.modes import load_mode
load_mode("koth")
print(time.process_time() - began)
"""


def measure() -> Iterator[Figure]:
    levels = [load_level(name) for name in map_names(built_in_only=True)]
    modes = [load_mode(name) for name in mode_names(built_in_only=True)]
    grounds = [(next(filter(mode.suits, levels)), mode) for mode in modes]
    costs = {mode.name: _costs(_live(level, _bare(mode), _PLAYERS)) for level, mode in grounds}
    note = "Every query, tick and kill of the built-ins, object steps aside, called from Python"
    average = mean(cost for slots in costs.values() for cost in slots.values())
    yield Figure("A slot, 16 players", average, "ns", 85, 50, 170, "quark, published", note)
    ticks = {name: slots["tick"] for name, slots in costs.items()}
    dearest = max(ticks, key=ticks.__getitem__)
    yield Figure("A tick slot, 16 players", mean(ticks.values()), "ns")
    yield Figure("The dearest tick slot", ticks[dearest], "ns", note=dearest)
    shares = {mode.name: _share_of_budget(level, mode) for level, mode in grounds}
    nearest = max(shares, key=shares.__getitem__)
    note = f"{nearest}, with 32 players who all spawn, and all die, in one tick"
    yield Figure("The most of a tick's budget in a built-in", shares[nearest] * 100, "%", note=note)
    hostile = longest_ticks()
    worst = max(hostile, key=hostile.__getitem__)
    note = f"The worst of {len(hostile)} files that spend the whole budget: {worst}"
    yield Figure("A hostile file's tick, 32 players", hostile[worst], "ms", 1, note=note)
    runs = [subprocess.check_output([sys.executable, "-c", _LOADING]) for _ in range(5)]
    yield Figure("Loading koth, imports included", min(map(float, runs)) * 1000, "ms")


def _bare(mode: Mode) -> Mode:
    """With the steps of its objects left out."""
    assert isinstance(mode.new_rules, partial)
    [program] = mode.new_rules.args
    slots = {name: slot._replace(body=_stepless(slot.body)) for name, slot in program.slots.items()}
    return replace(mode, new_rules=partial(Logic, replace(program, slots=slots)))


def _stepless(term: Term) -> Term:
    action = term.parts[0] if term.op == "do" else term
    if action.op == "entry" and action.detail.name.endswith(("Step", "Drain")):
        return NOTHING if term.op == "do" else constant(term.type, 0 if term.type == "bool" else -1)
    return term._replace(parts=tuple(map(_stepless, term.parts)))


def _live(level: Level, mode: Mode, players: int) -> Match:
    match = Match(level, mode, 1)
    for number in range(players):
        join(match, f"player {number}")
    match.advance(1)
    match.start()
    while match.standing.phase == FREEZE:
        match.advance(10)
    assert match.standing.phase == LIVE, match.standing.result
    return match


def _share_of_budget(level: Level, mode: Mode) -> float:
    """Of whichever budget it comes nearest to, those of `hud` and `botGoal` included."""
    match = _live(level, mode, 32)
    assert isinstance(match.rules, Logic)
    for turn in range(20):
        for seat, next_seat in zip(match.seats, match.seats[1:] + match.seats[:1], strict=True):
            match.rules.frozen(seat)
            if seat.number % 16 == turn % 16:  # viewers and bots take turns, as on a server
                match.show(seat)
                match.direct(seat, Goal())
            if turn == 10:
                match.kill(seat.body, next_seat.body, 0)
        match.advance(1 if turn == 10 else 1000)
    return max(1 - meter.least_left / meter.steps for meter in match.rules.meters)


def _costs(match: Match) -> dict[str, float]:
    rules = match.rules
    assert isinstance(rules, Logic)
    rules.meters[0].left = 1 << 60  # all these calls fall in one tick
    one, other = match.seats[:2]
    calls: dict[str, tuple[Any, ...]] = {
        "tick": (rules.tick, ()),
        "freezeLength": (rules.freeze_length, ()),
        "roundLength": (rules.round_length, ()),
        "roundsToWin": (rules.rounds_to_win, ()),
        "respawnDelay": (rules.respawn_delay, (one,)),
        "canDamage": (rules.can_damage, (one, other, 0)),
        "canHit": (rules.can_hit, (one, other, 0)),
        "frozen": (rules.frozen, (one,), (other,)),  # an answer is kept while one player is asked
        "spawnType": (rules.spawn_type, (one,)),
        "teamLocked": (rules.team_locked, ()),
        "canAutoStart": (rules.can_auto_start, ()),
        "kill": (rules.kill, (one, other, 0)),  # last, since it may end the match
    }
    return {name: min(_time(*call) for _ in range(_TRIES)) for name, call in calls.items()}


def _time(slot: Callable[..., object], *arguments: tuple[object, ...]) -> float:
    calls = starmap(slot, islice(cycle(arguments), _CALLS))
    began = process_time()
    deque(calls, maxlen=0)  # a loop that runs no bytecode
    return (process_time() - began) / _CALLS * 1e9
