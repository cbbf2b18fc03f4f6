"""Bots play each built-in mode to its end: how long it takes, and what they do."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from airshot.content.modes import mode_names
from airshot.game.events import FEATS
from figure import Figure
from played import Match, played

# Feats whose number says where: at which site, zone or checkpoint.
_PLACED = ("plant", "defuse", "explode", "capture", "checkpoint")


def measure() -> Iterator[Figure]:
    seeds = range(1, int(os.environ["AIRSHOT_SEEDS"]) + 1)
    chosen = os.environ.get("AIRSHOT_MODES")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mode in chosen.split(",") if chosen else mode_names(built_in_only=True):
            print(f"bench: {mode}", file=sys.stderr, flush=True)
            runs = [pool.submit(played, f"--mode={mode}", f"--seed={seed}") for seed in seeds]
            yield from _figures(mode, [run.result() for run in runs])


def _figures(mode: str, matches: list[Match]) -> Iterator[Figure]:
    count, lengths = len(matches), [match["seconds"] for match in matches]
    yield Figure(
        f"{mode}, {len(matches[0]['players'])} bots, {matches[0]['map']}: finished",
        sum(match["finished"] for match in matches),
        f"of {count}",
        must=count,
        note=f"{mode}: {min(lengths):.0f} to {max(lengths):.0f} s; {_deeds(matches)}",
        more_is_better=True,
    )
    yield Figure(f"{mode}: median length", median(lengths), "s")
    speed = median(match["perf"]["times_real_time"] for match in matches)
    yield Figure(f"{mode}: speed", speed, "x real time", more_is_better=True)


def _deeds(matches: list[Match]) -> str:
    """Summed over the seeds."""
    events = [event for match in matches for event in match["events"]]
    kinds = Counter(event["event"] for event in events)
    told = [f"{kind} {kinds[kind]}" for kind in ("kill", "announce") if kinds[kind]]
    for feat in FEATS:
        done = [event for event in events if event["event"] == feat]
        teams = _split("by", [event["team"] for event in done if event["team"]])
        places = _split("at", [event["number"] for event in done if feat in _PLACED])
        told += [f"{feat} {len(done)}{teams}{places}"] if done else []
    winners = [match["winner"] or "nobody" for match in matches if match["teams"]]
    return "; ".join(told + ([f"won{_split('by', winners)}"] if winners else []))


def _split(word: str, keys: list[str] | list[int]) -> str:
    counts = Counter(map(str, sorted(keys)))
    return "".join(f", {count} {word} {key}" for key, count in counts.items())
