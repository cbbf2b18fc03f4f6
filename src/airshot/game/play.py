"""Running one command: the one simulation that the server, prediction and trials all call."""

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.command import GRAPPLE, KEEP_WEAPON, Command
from airshot.game.hook import follow_holder, run_hook
from airshot.game.machines.contact import work_machines
from airshot.game.movement.motion import TELEPORTED
from airshot.game.movement.physics import Physics
from airshot.game.movement.riding import step_among
from airshot.game.movement.step import step
from airshot.game.scene import SLAY, Scene
from airshot.game.surfaces import feel
from airshot.game.weapons.arsenal import FELL, HAZARD
from airshot.game.weapons.projectiles import fly_projectiles
from airshot.game.weapons.switching import switch_weapon, wield_hook
from airshot.game.weapons.trigger import is_idle, run_trigger


def run_command(scene: Scene, body: Body, command: Command) -> None:
    """A frozen body can still look and choose a weapon. A dead one's projectiles fly on."""
    physics, motion, arms = body.physics, body.motion, body.arms
    body.yaw, body.pitch, body.buttons = command.yaw, command.pitch, command.buttons
    if command.weapon != KEEP_WEAPON and command.weapon != arms.selected.number:
        switch_weapon(scene.arsenal, arms, command.weapon, command.at)
    keys = scene.no_input if body.frozen else command
    now, end = command.at, command.at + command.ms
    while now < end:
        ms = end - now if end - now <= physics.longest_step else _part_of(physics, command, now)
        seen = command.seen + now - command.at
        body.clock = scene.wreckage.now = now
        if body.alive:
            if body.frozen:
                motion.freeze()
                arms.click_until = 0
            hooks = keys.buttons & GRAPPLE != 0
            if scene.has_hook and (hook := scene.arsenal.hook) is not None:
                hooks = wield_hook(scene.arsenal, arms, hook, keys.buttons, now)
            if hooks or motion.hook_used:
                run_hook(scene, body, keys, hooks, now, ms, seen)
            if motion.holder >= 0:
                follow_holder(scene, motion, seen)
            if not scene.has_movers:
                lives = step(physics, body.probe, motion, keys, now, ms)
            else:
                lives = _step_near_machines(scene, body, keys, now, ms)
            if not lives:
                scene.hit(None, body, FELL if motion.feet[1] < scene.level.void else HAZARD, SLAY)
            if motion.eventful:
                feel(scene, body, now, ms)
            if not is_idle(arms, keys.buttons, now, ms):
                run_trigger(scene, body, keys, now, ms, seen)
        if now + ms > arms.due:
            for late in range(ms):
                if now + late >= arms.due:
                    body.clock = scene.wreckage.now = now + late
                    fly_projectiles(scene, body, now + late, seen + late)
        now += ms


def _step_near_machines(scene: Scene, body: Body, keys: Command, now: i64, ms: i64) -> bool:
    physics, probe, motion, movers = body.physics, body.probe, body.motion, scene.movers
    is_free = ms == 1 and motion.carrier is None and len(movers.boxes) == 0
    if is_free and probe.calm.holds(motion.feet, motion.velocity):
        lives = step(physics, probe, motion, keys, now, ms)
        if motion.trick == TELEPORTED:
            work_machines(scene, body, keys, now, ms)
        return lives
    lives = step_among(movers, physics, probe, motion, keys, now, ms, body.is_onlooker())
    work_machines(scene, body, keys, now, ms)
    probe.calm.forget()
    if is_free and not probe.obstacles and probe.calm.is_worth_a_look():
        fields = scene.machines.fields
        probe.calm.look(movers.reaches, fields, probe.hull, motion.feet, physics.step)
    return lives


def _part_of(physics: Physics, command: Command, now: i64) -> i64:
    """The step from `now` of a command that is too long for one. QuakeWorld halves it."""
    if not physics.whole_steps:
        return physics.step_ms
    ms, done = command.ms, now - command.at
    while ms > physics.longest_step:
        half = ms // 2
        ms, done = (half, done) if done < half else (ms - half, done - half)
    return ms
