"""One player alone in a level, moved by scripted input."""

from collections.abc import Iterator

from airshot.core.errors import InputError
from airshot.core.vec import Vec
from airshot.game.body import Body
from airshot.game.command import FULL_PRESSURE, Command
from airshot.game.mode import Mode
from airshot.game.movement.step import place
from airshot.game.play import run_command
from airshot.game.scene import MEND, SLAY, Hit, Scene
from airshot.game.settings import Settings
from airshot.lab.script_file import Row
from airshot.world.level import Level


def run_trial(
    level: Level, mode: Mode, rows: list[Row], at: Vec | None, velocity: Vec
) -> Iterator[tuple[int, Body]]:
    """Yields the time and the body after each step. The mode lends its keys, but not its logic."""
    settings = mode.settings
    scene = Scene(level, settings, mode.arsenal)
    body = scene.new_body(0)
    feet = level.spawns[0].feet if at is None else at
    if not place(body.probe, body.motion, feet, 0.0, velocity):
        spot = ",".join(f"{number:g}" for number in feet)
        raise InputError(f"a player does not fit at {spot}", level.facts.name)
    scene.outfit.equip(body, 0)
    body.alive = True
    return _steps(scene, settings, body, rows)


def _steps(
    scene: Scene, settings: Settings, body: Body, rows: list[Row]
) -> Iterator[tuple[int, Body]]:
    command = Command()
    for row in rows:
        command.steer_by(row.forward, row.side, row.yaw, row.pitch)
        command.buttons, command.pressure = row.buttons, round(row.pressure * FULL_PRESSURE)
        end = scene.now + row.ms
        while scene.now < end and body.alive:
            command.at = command.seen = scene.now
            command.ms = min(scene.physics.step_ms, end - scene.now)
            run_command(scene, body, command)
            scene.now += command.ms
            for hit in scene.hits:
                body.health = min(body.health - _harm(settings, body, hit), settings.health)
            body.alive = body.health > 0.0
            scene.drop_acts()
            scene.events.clear()
            yield scene.now, body


def _harm(settings: Settings, body: Body, hit: Hit) -> float:
    """To its health. Wears its armour."""
    if hit.act == SLAY:
        return body.health
    if hit.act == MEND:
        return -hit.damage
    if hit.attacker is None:
        return hit.damage
    damage = hit.damage * settings.damage if settings.self_damage else 0.0
    stopped, taken = body.split(damage, settings.supplies.whole_damage)
    body.armour -= stopped
    return taken
