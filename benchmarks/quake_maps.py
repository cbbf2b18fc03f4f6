"""Ten minutes of `dm` between bots on every .bsp and .map of the Quake test data.

`--quake-map DATA/maps/any.bsp` names the data: `DATA/maps/*.bsp` and `DATA/mapsrc/*.map`.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import dist
from pathlib import Path

from airshot.bots.crew import Crew
from airshot.content.levels import load_level
from airshot.content.modes import load_mode
from airshot.game.body import NOBODY, Body
from airshot.game.events import FEAT, FEATS, KILL, Event
from airshot.game.match import Match
from airshot.game.objects.items import Items
from airshot.game.weapons.arsenal import WORLD_CAUSES
from airshot.world.convex import Convex
from airshot.world.probe import Probe
from figure import Figure, quake_map

_SECONDS = 600
_BOTS = 8
_SKILL = 5
_STAYS_WITHIN = 1.0  # metres


@dataclass
class Report:
    in_walls: int = 0  # ticks that some body ended inside a wall or a mover
    deaths: int = 0
    world_deaths: int = 0
    longest_stay: float = 0.0  # seconds
    pickups: int = 0
    taken: set[tuple[float, float, float]] = field(default_factory=set)
    survey_seconds: float = 0.0
    us_per_ms: float = 0.0


def measure() -> Iterator[Figure]:
    maps = quake_map().parent
    for path in sorted(maps.glob("*.bsp")) + sorted(maps.with_name("mapsrc").glob("*.map")):
        report, name = fight(path, _SECONDS), path.name
        yield Figure(f"{name}: inside a wall", report.in_walls, "times", must=0)
        kills = report.deaths - report.world_deaths
        yield Figure(f"{name}: kills", kills, "", must=20, more_is_better=True)
        share = 100 * report.world_deaths / max(report.deaths, 1)
        yield Figure(f"{name}: deaths by the world", share, "%", aim=5)
        yield Figure(f"{name}: longest within a metre", report.longest_stay, "s", aim=10)
        share = 100 * len(report.taken) / max(report.pickups, 1)
        yield Figure(f"{name}: pickups ever taken", share, "%", aim=90, more_is_better=True)
        yield Figure(f"{name}: survey", report.survey_seconds, "s", 10, 2)
        yield Figure(f"{name}: dm, {_BOTS} bots", report.us_per_ms, "µs/ms", 4, 2)


def fight(path: Path, seconds: int, bots: int = _BOTS, physics: str = "quake") -> Report:
    mode = load_mode("dm", [("timelimit", str(seconds + 60)), ("physics", physics)])
    match, report = Match(load_level(str(path)), mode, seed=1), Report()
    scene, crew, began = match.scene, Crew(match, seed=1), time.process_time()
    for _ in range(bots):
        crew.add(_SKILL)
    report.survey_seconds = time.process_time() - began
    match.start()
    items = next(each for each in match.objects if isinstance(each, Items))
    places = {item.feet for item in items.all()}
    report.pickups = len(places)
    probes = [Probe(scene.level, body.probe.hull) for body in scene.bodies]
    stays = [(body.motion.feet, 0) for body in scene.bodies]
    spent, ms = 0.0, scene.physics.step_ms
    while match.now < seconds * 1000:
        began = time.process_time()
        crew.play(ms)
        match.advance(ms)
        spent += time.process_time() - began
        for event in scene.events:
            _count(report, event, places)
        scene.events.clear()
        for number, body in enumerate(scene.bodies):
            feet, (spot, since) = body.motion.feet, stays[number]
            report.in_walls += body.alive and is_buried(match, probes[number], body)
            if not body.alive or body.frozen or dist(feet, spot) > _STAYS_WITHIN:
                stays[number] = (feet, match.now)
            else:
                report.longest_stay = max(report.longest_stay, (match.now - since) / 1000)
    report.us_per_ms = 1000 * spent / seconds
    return report


def is_buried(match: Match, probe: Probe, body: Body) -> bool:
    feet, movers = body.motion.feet, match.scene.movers
    near: list[Convex] = []
    movers.reaches.gather(probe.hull.low(feet), probe.hull.high(feet), 1, near)
    for shape in near:
        obstacle = probe.obstacle_of(movers.all[shape.tag])
        obstacle.set_at(match.now)
        obstacle.nudge(obstacle.mover.recoil(match.now))  # a block counts from the end of its step
        if obstacle.mover.is_there and obstacle.holds(feet, 0.0):
            return True
    return not probe.fits(feet)


def _count(report: Report, event: Event, places: set[tuple[float, float, float]]) -> None:
    if event.kind == KILL:
        report.deaths += 1
        report.world_deaths += event.actor == NOBODY and event.weapon in WORLD_CAUSES
    elif event.kind == FEAT and FEATS[event.weapon] == "pickup" and event.position in places:
        report.taken.add(event.position)
