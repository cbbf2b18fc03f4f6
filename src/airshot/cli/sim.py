"""`airshot sim`."""

import gc
import json
from argparse import Namespace
from collections.abc import Iterator
from math import inf
from time import process_time

from airshot.cli.arguments import parser
from airshot.cli.output import plain, print_table, warn, warn_about
from airshot.content.setup import default_bots, load_setup
from airshot.lab import simulation as simulation_module
from airshot.lab.records import Record, end_record, event_records, frame_record, start_record
from airshot.lab.simulation import Simulation

# A mode need not ever end, so without --seconds a match stops after this many simulated hours.
_LONGEST_HOURS = 2
_REPORT_EVERY_MS = 1000


def sim(arguments: Namespace) -> int:
    for record in _records(arguments):
        if arguments.json:
            print(json.dumps(record))
        elif record["type"] == "start":
            print(plain(f"{record['label']} on {record['map']}, seed {record['seed']}"))
        elif record["type"] == "event" and record.get("text"):
            print(f"{_clock(record['t']):>6}  {plain(record['text'])}")
        elif record["type"] == "end":
            _print_scoreboard(record)
    return 0


def demo_match() -> int:
    return sim(parser().parse_args(["sim", "--set", "timelimit=180"]))


def _records(arguments: Namespace) -> Iterator[Record]:
    gc.disable()  # the level and its graph last to the end, and need no searching for garbage
    began = process_time()
    level, mode = load_setup(arguments.map, arguments.mode, arguments.set)
    warn_about(level, mode)
    loaded = process_time()
    bots = default_bots(mode, 0) if arguments.bots is None else arguments.bots
    simulation = Simulation(level, mode, bots, arguments.skill, arguments.seed)
    gc.freeze()
    gc.enable()
    surveyed = process_time()
    match = simulation.match
    yield start_record(match, arguments.seed)

    seconds = _LONGEST_HOURS * 3600 if arguments.seconds is None else arguments.seconds
    last_ms = round(seconds * 1000)
    frames, playing = 0, 0.0
    while True:
        due = frames * 1000 / arguments.frames if arguments.frames else inf
        frame_ms = round(min(due, last_ms + 1))
        before = process_time()
        events = simulation.run_until(min(frame_ms, last_ms, match.now + _REPORT_EVERY_MS))
        playing += process_time() - before
        yield from event_records(match, events)
        if frame_ms <= min(match.now, last_ms):
            frames += 1
            yield frame_record(match)
        if simulation.finished or match.now >= last_ms:
            break
    if not simulation.finished and arguments.seconds is None:
        warn(f"the match had not ended after {_LONGEST_HOURS} simulated hours")
    perf = {
        "compiled": not simulation_module.__file__.endswith(".py"),
        "load_seconds": loaded - began,
        "navigation_seconds": surveyed - loaded,
        "cpu_seconds": playing,
        "us_per_ms": playing * 1e6 / max(int(match.now), 1),
        "times_real_time": match.now / 1000 / max(playing, 1e-9),
    }
    yield end_record(simulation, perf)


def _print_scoreboard(end: Record) -> None:
    print()
    players = sorted(end["players"], key=lambda player: (player["team"] or "", -player["score"]))
    columns = ["name", *(["team"] if end["teams"] else []), "score", "kills", "deaths"]
    headings = ["Player", *(column.title() for column in columns[1:])]
    print_table(headings, ([player[column] for column in columns] for player in players))
    print()
    if end["teams"]:
        print(", ".join(f"Team {team} {score}" for team, score in end["teams"].items()))
    state = "Finished" if end["finished"] else "Stopped"
    speed = end["perf"]["times_real_time"]
    print(f"{state} after {_clock(end['seconds'])}, at {speed:.0f}x real time; hash {end['hash']}")


def _clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
