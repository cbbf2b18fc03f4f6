"""The machines of real Quake maps."""

from functools import cache
from random import Random

import pytest
from pytest import approx

from airshot.core.vec import ZERO, add, lerp, raised, scale, sub, unit
from airshot.game.machines.blueprint import causes_of
from airshot.game.machines.machine import BUTTON, DOOR, KINDS, LIFT, PUSH, SECRET_DOOR, TRAIN
from airshot.game.machines.state import TOUCH
from airshot.game.movement.step import place
from airshot.maps.bsp.reader import read_bsp
from machinery import PHYSICS, Works, is_buried

UNIT = 1 / 32


@cache
def level_at(path):
    return read_bsp(path.read_bytes(), path.name)


@pytest.fixture
def works_on(quake_maps):
    def make(name, physics="quake"):
        level = level_at(quake_maps / f"{name}.bsp")
        return Works(level=level, at=level.spawns[0].feet, physics=physics)

    return make


def put(works, feet):
    """False if that is in a wall or a mover."""
    is_placed = place(works.body.probe, works.motion, feet, 0.0, ZERO)
    return is_placed and not is_buried(works.scene, works.body, works.scene.now)


def of_kind(works, kind):
    return [one for one in works.machines.all if one.kind == kind]


def top_of(works, machine):
    middle = lerp(machine.low, machine.high, 0.5)
    offset = works.machines.offset_of(machine.index, works.scene.now)
    return add((middle[0], machine.high[1] + 0.01, middle[2]), offset)


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("dm2", {"door": 15, "button": 9, "train": 3, "lift": 2, "teleporter": 4, "trigger": 1}),
        ("dm3", {"lift": 3, "teleporter": 2}),
        ("lqdm9", {"door": 2, "button": 3, "lift": 2, "push": 3}),
        ("lqdm13", {"door": 2, "relay": 2, "push": 6, "hurt": 8}),
        ("lq1m1", {"door": 40, "secretdoor": 2, "counter": 2, "wall": 1}),
    ],
)
def test_every_machine_is_there(works_on, name, counts):
    kinds = [KINDS[one.kind] for one in works_on(name).machines.all]
    assert {kind: kinds.count(kind) for kind in counts} == counts


@pytest.mark.parametrize("physics", PHYSICS)
@pytest.mark.parametrize("name", ["dm2", "dm3", "lqdm8", "lqdm9", "lq1m1"])
def test_each_lift_takes_a_rider_to_the_top_in_its_time(works_on, name, physics):
    works = works_on(name, physics)
    for lift in of_kind(works, LIFT):
        assert put(works, top_of(works, lift))
        works.run(lift.travel_ms(*lift.stops) / 1000 + 0.1)
        assert works.feet[1] == approx(lift.high[1], abs=0.002)
        assert works.motion.grounded and not works.crushed


def test_each_button_of_dm2_can_be_pressed_and_opens_its_doors(works_on):
    for number in range(9):
        works = works_on("dm2")
        button = of_kind(works, BUTTON)[number]
        middle, way = lerp(button.low, button.high, 0.5), unit(button.stops[1])
        if not works.body.probe.fits(raised(sub(middle, scale(way, 0.9)), -0.9)):
            way = scale(way, -1.0)  # one comes out of its wall
        assert put(works, raised(sub(middle, scale(way, 0.9)), -0.9))
        if button.health:
            works.machines.damage(button, 1.0, 0, works.scene.now)
        works.motion.velocity = scale(way, 10.0)
        works.run(1.0)
        doors = [door for one in button.targets for door in one.group]
        assert doors and all(works.machines.state(door, works.scene.now).stop for door in doors)


def test_the_crusher_of_dm2_is_deadly(works_on):
    works = works_on("dm2")
    jaws = [door for door in of_kind(works, DOOR) if door.damage == 1000]
    assert put(works, raised(lerp(*jaws[0].box_at(1), 0.5), -0.9))
    button = causes_of(jaws[0], works.machines.all)[0]
    works.machines.stir(button, TOUCH, 1, works.scene.now, 13)
    assert works.run(3).crushed >= 1000


def test_the_trains_of_dm2_run_between_their_corners_with_a_rider(works_on):
    works = works_on("dm2")
    train = of_kind(works, TRAIN)[0]
    assert train.box_at(0)[0][:2] == (1792 * UNIT, 304 * UNIT)
    assert put(works, top_of(works, train))
    start = works.run(0.05).feet
    assert sub(works.run(3.3).feet, start) == approx((-320 * UNIT, 0, 0), abs=0.01)


def test_the_pads_of_lqdm13_throw_at_ten_times_their_speed(works_on):
    works = works_on("lqdm13")
    speeds = []
    for pad in of_kind(works, PUSH):
        assert put(works, raised(pad.entity.feet, 0.3))
        velocity = works.run(0.013).motion.velocity
        assert velocity[1] > 0
        speeds.append(round(sum(part**2 for part in velocity) ** 0.5 / UNIT))
    assert sorted(speeds) == [620, 750, 850, 880, 940, 1150]


def test_the_secret_doors_of_lq1m1_slide_clear_of_their_doorways(works_on):
    for door in of_kind(works_on("lq1m1"), SECRET_DOOR):
        size = sub(door.high, door.low)
        assert [abs(part) for part in door.stops[2]] == [size[0], 0, size[2]]


@pytest.mark.parametrize("name", ["dm2", "dm3", "lqdm9", "lqdm13", "lq1m1"])
def test_a_player_who_gets_in_the_way_of_each_mover_is_never_buried(works_on, name):
    works, chance = works_on(name), Random(1)
    met = 0
    for machine in [one for one in works.machines.all if one.model]:
        for _ in range(20):
            low, high = machine.box_at(chance.randrange(len(machine.stops)))
            spot = [chance.uniform(a - 0.6, b + 0.6) for a, b in zip(low, high, strict=True)]
            if put(works, tuple(spot)):
                break
        else:
            assert put(works, works.scene.level.spawns[0].feet)
        works.fire(machine.name)
        for _ in range(4):
            keys = {"yaw": chance.uniform(0, 360), "buttons": chance.choice(["", "", "jump"])}
            works.run(0.2, forward=chance.choice([0, 1]), **keys)
            met += len(works.body.probe.obstacles)
    assert met > 0
