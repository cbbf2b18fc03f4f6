"""What a body does to machines by being there or by shooting, and what they do to it."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from airshot.core.vec import Vec, add, boxes_overlap, distance, dot, highest, lerp, lowest
from airshot.game.body import Body
from airshot.game.command import JUMP, Command
from airshot.game.machines.behaviour import is_open
from airshot.game.machines.machine import HURT, LIFT, PUSH, TELEPORTER, Machine
from airshot.game.machines.state import BLOCK, ENTER, TOUCH
from airshot.game.movement.motion import TELEPORTED
from airshot.game.movement.riding import TOUCHING, get_clear
from airshot.game.movement.step import place
from airshot.game.scene import Scene
from airshot.game.weapons.arsenal import CRUSHED, HAZARD, Fire
from airshot.world.fixtures import volume_of
from airshot.world.material import STOPS_SHOTS
from airshot.world.mover import Mover
from airshot.world.obstacle import Obstacle

_BEAM_EVERY_MS: Final = 16
_OVER_THE_TOP: Final = 0.75  # metres, of an onlooker's leap up a lift's shaft
_SHORT_OF_IT: Final = 0.98  # of the way to a solid, whose frame may be flush with it


def work_machines(scene: Scene, body: Body, command: Command, now: i64, ms: i64) -> None:
    """After the body's step from `now`. An onlooker sets nothing off, and blocks nothing."""
    machines, probe, motion = scene.machines, body.probe, body.motion
    if not machines.exist:
        return
    for obstacle in probe.obstacles:
        if obstacle.mover.machine >= 0 and not body.is_onlooker():
            _meet(scene, body, obstacle, now, ms)
    feet = motion.warped_from if motion.trick == TELEPORTED else motion.feet
    low, high = probe.hull.low(feet), probe.hull.high(feet)
    for field in probe.near_fields.around(machines.fields, low, high):
        if boxes_overlap(low, high, field.low, field.high):
            machine = machines.all[field.tag]
            if dot(command.view, machine.facing) >= 0.0:
                _enter(scene, body, machine, now, ms)
    if motion.trick == TELEPORTED:
        leave_solids(scene, body, now + ms)


def leave_solids(scene: Scene, body: Body, time: i64) -> None:
    """A spawn or a teleporter's exit may be where a machine is just now."""
    if scene.machines.exist and not body.is_onlooker():
        get_clear(scene.movers, body.probe, body.motion, body.physics.step, time)


def absorb_recoil(scene: Scene) -> None:
    """After a tick's commands. A solid that one body has blocked goes back to where it was.

    Others' steps could not know that, and may have followed it.
    """
    for body in scene.bodies:
        near = body.probe.obstacles
        if (
            body.alive
            and near
            and near[0].until > body.born
            and not any(one.is_blocked for one in near)
        ):
            leave_solids(scene, body, near[0].until)


def shoot_machines(scene: Scene, shooter: Body, start: Vec, path: Vec, fire: Fire) -> None:
    """With a bullet or a blade, whose path ends at the body that it met, if any."""
    damage = fire.damage
    if fire.refire_us <= 1000:  # a steady beam, each moment of which would be a message
        damage = 0.0 if shooter.clock % _BEAM_EVERY_MS else damage * _BEAM_EVERY_MS
    if damage > 0.0 and scene.ray.cast(start, path, STOPS_SHOTS):
        strike_machine(scene, shooter, scene.ray.mover, damage)


def strike_machine(scene: Scene, shooter: Body, met: Mover | None, damage: float) -> None:
    """With whatever a ray has just found."""
    if met is not None and met.machine >= 0 and damage > 0.0 and not shooter.is_onlooker():
        machine = scene.machines.all[met.machine]
        if machine.health > 0.0:
            _damage(scene, shooter, machine, damage)


def blast_machines(scene: Scene, owner: Body, centre: Vec, radius: float, damage: float) -> None:
    """The damage fades with the distance, to nothing at `radius`."""
    machines, ray = scene.machines, scene.ray
    for machine in machines.shootable:
        offset = machines.offset_of(machine.index, owner.clock)
        nearest = highest(add(machine.low, offset), lowest(add(machine.high, offset), centre))
        gap = distance(centre, nearest)
        if gap < radius and ray.clear(centre, lerp(centre, nearest, _SHORT_OF_IT), STOPS_SHOTS):
            _damage(scene, owner, machine, damage * (1.0 - gap / radius))


def _damage(scene: Scene, shooter: Body, machine: Machine, damage: float) -> None:
    if not shooter.is_onlooker():
        scene.machines.damage(machine, damage * scene.might(shooter), shooter.number, shooter.clock)


def _meet(scene: Scene, body: Body, obstacle: Obstacle, now: i64, ms: i64) -> None:
    machines = scene.machines
    machine = machines.all[obstacle.mover.machine]
    if obstacle.is_blocked and machines.stir(machine, BLOCK, body.number, now, ms):
        is_due = machine.damage_every_ms == 0 or now >= machines.state(machine, now).ready
        if is_due and machine.damage > 0.0 and not body.frozen:
            scene.hit(None, body, CRUSHED).damage += machine.damage
    if (machine.is_pressed or machine.hint) and obstacle.holds(body.motion.feet, TOUCHING):
        machines.stir(machine, TOUCH, body.number, now, ms)


def _enter(scene: Scene, body: Body, machine: Machine, now: i64, ms: i64) -> None:
    machines, motion = scene.machines, body.motion
    is_new = not body.is_onlooker() and machines.stir(machine, ENTER, body.number, now, ms)
    if machine.kind == LIFT and body.is_onlooker() and body.buttons & JUMP:
        _leap_up(body, machine)
    if machine.kind < TELEPORTER or machines.state(machine, now).is_gone:
        return
    if machine.kind == PUSH:
        motion.launch(machine.entity.point("velocity"))
    elif machine.kind == HURT:
        if is_new and not body.frozen:
            scene.hit(None, body, HAZARD).damage += machine.damage
    elif machine.name and is_open(machines.state(machine, now), now) and motion.trick != TELEPORTED:
        gate = volume_of(machine.entity)
        if place(body.probe, motion, gate.exit_feet, gate.exit_yaw, gate.exit_velocity):
            motion.perform(TELEPORTED)


def _leap_up(onlooker: Body, lift: Machine) -> None:
    """It does not rise for them, and may be the only way out."""
    motion = onlooker.motion
    rise = lift.high[1] - motion.feet[1]
    if rise > onlooker.physics.step:
        speed = sqrt(2.0 * max(onlooker.physics.gravity, 0.0) * (rise + _OVER_THE_TOP))
        motion.push((0.0, max(speed - motion.velocity[1], 0.0), 0.0))
