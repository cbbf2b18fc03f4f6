"""One player alone in a level, moved by scripted input."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from airshot.core.errors import InputError
from airshot.core.vec import Vec
from airshot.game.command import FULL_PRESSURE, Command
from airshot.game.match import Match
from airshot.game.mode import Mode
from airshot.game.movement.step import place
from airshot.game.objects.items import Items
from airshot.game.play import run_command
from airshot.game.roster import join
from airshot.game.seat import Seat
from airshot.game.standing import LIVE
from airshot.lab.script_file import Row
from airshot.world.level import Level, Spawn
from airshot.world.probe import Probe


class Step(NamedTuple):
    ms: int
    feet: Vec
    velocity: Vec
    grounded: bool
    alive: bool


def run_trial(
    level: Level, mode: Mode, rows: list[Row], at: Vec | None, velocity: Vec
) -> Iterator[Step]:
    """The mode equips the player and judges every hit. It has no clock, and needs no objective."""
    feet = level.spawns[0].feet if at is None else at
    spot = ",".join(f"{number:g}" for number in feet)
    no_room = InputError(f"a player does not fit at {spot}", level.facts.name)
    hull = mode.settings.physique.on(level.facts).standard.hull
    if Probe(level, hull).nearest_fit(feet) is None:
        raise no_room
    match = Match(level, replace(mode, needs=[]), 0, spawns=[Spawn(feet, 0.0)])
    seat = join(match, "Player")
    assert seat is not None
    match.standing.enter(LIVE, 0)
    match.respawn(seat)
    body = seat.body
    if not place(body.probe, body.motion, feet, 0.0, velocity):
        raise no_room
    body.arms.rest()
    return _steps(match, seat, rows)


def _steps(match: Match, seat: Seat, rows: list[Row]) -> Iterator[Step]:
    scene, body, motion, command = match.scene, seat.body, seat.body.motion, Command()
    pickups = [each for each in match.stepping if isinstance(each, Items)]
    for row in rows:
        command.steer_by(row.forward, row.side, row.yaw, row.pitch)
        command.buttons, command.pressure = row.buttons, round(row.pressure * FULL_PRESSURE)
        end = match.now + row.ms
        while match.now < end:
            command.at = command.seen = match.now
            command.ms = min(scene.physics.step_ms, end - match.now)
            run_command(scene, body, command)
            # Taken now, since a mode may answer a death with a new life elsewhere.
            feet, velocity, grounded = motion.feet, motion.velocity, motion.grounded
            match.judge(command.ms)
            lives = body.alive and seat.deaths == 0
            yield Step(match.now, feet, velocity, grounded, lives)
            if not lives:
                return
            for each in pickups:
                each.step()
            match.rules.end_tick()
            scene.events.clear()
