"""Running one command: the one simulation that the server, prediction and trials all call."""

from airshot.game.body import Body
from airshot.game.command import Command
from airshot.game.movement.step import step
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import FELL, HAZARD
from airshot.game.weapons.projectiles import fly_projectiles
from airshot.game.weapons.trigger import run_trigger, switch_weapon


def run_command(scene: Scene, body: Body, command: Command) -> None:
    """A frozen body can still look and choose a weapon. A dead one's projectiles fly on."""
    physics, motion, arms = scene.physics, body.motion, body.arms
    body.yaw, body.pitch, body.buttons = command.yaw, command.pitch, command.buttons
    if command.weapon != arms.weapon.number:
        switch_weapon(scene.arsenal, arms, command.weapon)
    keys = command
    if body.frozen:
        keys = scene.no_input
        motion.velocity = (0.0, min(motion.velocity[1], 0.0), 0.0)
        motion.dashing = False
    now, end = command.at, command.at + command.ms
    while now < end:
        ms = min(physics.step_ms, end - now)
        seen = command.seen + now - command.at
        if body.alive:
            if not step(physics, body.probe, scene.ray, motion, keys, now, ms):
                scene.hit(None, body, FELL if motion.feet[1] < scene.level.void else HAZARD)
            run_trigger(scene, body, keys, now, ms, seen)
        if arms.projectiles:
            fly_projectiles(scene, body, now, ms, seen)
        now += ms
