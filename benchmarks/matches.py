"""Whole bot matches, through `airshot sim`, beside OpenArena's."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

import openarena
from figure import Figure, Unmeasured, quake_map
from played import Match, played

_SEEDS = (1, 2, 3)
_SECONDS = 180
_ALL_WEAPONS = 2047
_PEER_RATES = (125, 1000)
# Our bodies step at 1000 Hz, but the peer is taken at its cheaper rate.
_PEER_RATE_TO_BEAT = 125


def measure() -> Iterator[Figure]:
    try:
        quake: list[Match] | Unmeasured = _play("ffa", str(quake_map()), 16)
    except Unmeasured as reason:
        quake = reason
    own, hills = _play("ffa", None, 16), _play("koth", None, 8)
    peers = {hertz: _peer(hertz) for hertz in _PEER_RATES}
    yield from peers.values()
    peer = peers[_PEER_RATE_TO_BEAT].peer
    yield from _deathmatch(own, peer)
    if isinstance(quake, Unmeasured):
        yield Figure("ffa, 16 bots, a Quake map", None, "µs/ms", 4, 2, note=str(quake))
    else:
        yield from _deathmatch(quake, peer)
    work, speed = f"koth, 8 bots, {hills[0]['map']}", _typical(hills, "times_real_time")
    yield Figure(
        work, speed, "x real time", 400, 1000, 180, "quark, published", more_is_better=True
    )


def _peer(hertz: int) -> Figure:
    row = Figure(f"The peer, 16 bots, {openarena.MAP}, {hertz} Hz", None, "µs/ms")
    try:
        cost = openarena.cost(hertz)
    except Unmeasured as reason:
        return replace(row, note=str(reason))
    note = (
        f"{cost.kills_a_minute:.0f} kills a minute. Its busy waiting is left out; serving in real "
        f"time, it takes {cost.serving_us_per_ms:.0f} µs/ms"
    )
    return replace(row, peer=cost.us_per_ms, peer_name="OpenArena", note=note)


def _deathmatch(matches: list[Match], peer: float | None) -> Iterator[Figure]:
    name, cost = matches[0]["map"], _typical(matches, "us_per_ms")
    peer_name = f"OpenArena, {_PEER_RATE_TO_BEAT} Hz" if peer else ""
    yield Figure(f"ffa, 16 bots, {name}", cost, "µs/ms", 4, 2, peer, peer_name)
    kills = median(
        60 * sum(player["kills"] for player in match["players"]) / match["seconds"]
        for match in matches
    )
    yield Figure(f"Kills, {name}", kills, "a minute", must=20, more_is_better=True)
    used = {one for match in matches for one, use in match["weapons"].items() if use["uses"]}
    work, note = f"Weapons in use, {name}", "over all the seeds"
    yield Figure(work, len(used), "of 11", must=11, note=note, more_is_better=True)
    yield Figure(f"Map load, {name}", _typical(matches, "load_seconds"), "s", note="with the mode")
    yield Figure(f"Navigation, {name}", _typical(matches, "navigation_seconds"), "s", 10, 3)


def _play(mode: str, level: str | None, bots: int) -> list[Match]:
    """Without a level, on the mode's own map."""
    arguments = [f"--mode={mode}", f"--bots={bots}", "--skill=5", f"--seconds={_SECONDS}"]
    arguments += [f"--set=weapons={_ALL_WEAPONS}", *([f"--map={level}"] if level else [])]
    return [played(*arguments, f"--seed={seed}") for seed in _SEEDS]


def _typical(matches: list[Match], figure: str) -> float:
    return median(float(match["perf"][figure]) for match in matches)
