"""Machines through the real protocol, at a round trip of 100 ms."""

from math import radians

import pytest
from pytest import approx

from airshot.core.packing import MalformedError, Packer
from airshot.game.command import FIRE, GRAPPLE, JUMP
from airshot.net import messages
from airshot.net.bits import Bits
from airshot.net.stirs import StirFollower
from machinery import BUTTON, DOOR, LIFT, PHYSICS, Works
from playground import EAST, FLOOR, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled

either_physics = pytest.mark.parametrize("physics", PHYSICS)
AHEAD = radians(EAST)
TRAIN = """entity train box=-2,12,-2,2,13,2 path=a speed=1 material=metal
entity corner name=a at=-1,12,0 next=b
entity corner name=b at=1,12,0 next=a"""


def wire_of(text, physics, network=None, **keys):
    level = level_of(f"{FLOOR}{text}\nspawn any -40 0 40 0\nspawn any -40 0 -40 0")
    keys |= {"physics": physics, "format": "4on4"}  # which stays in warm-up
    return Wire(level, keys=keys, **(network or {"delay": 50}))


def player_at(wire, feet, name="Ann"):
    player = wire.join(name)
    wire.put(player, feet, AHEAD)
    return settled(wire, player=player)


def board(player):
    """Walks onto the lift, at a pace from which either physics stops on it."""
    player.controls.forward = 0.4
    player.wire.until(lambda: player.body.motion.feet[0] > 4.4)


def height(body):
    return body.motion.feet[1]


def agree(player, time):
    packers = Packer(), Packer()
    player.view.scene.machines.pack(packers[0], time)
    player.wire.match.scene.machines.pack(packers[1], time)
    return packers[0].bytes.getvalue() == packers[1].bytes.getvalue()


@either_physics
@pytest.mark.parametrize("network", [None, BAD])
def test_riding_a_lift_and_jumping_off_it_cause_no_correction(physics, network):
    ann = player_at(wire_of(LIFT, physics, network, elevatorjump=2), (3, 0, 0))
    board(ann)
    assert 1 < hold(ann, 400, height)[-1] < 3.5
    assert max(hold(ann, 1500, height, buttons=JUMP)) > 6.5
    assert hold(ann, 1000, height)[-1] == approx(4, abs=0.01)
    assert_never_corrected(ann)
    assert agree(ann, ann.wire.match.now - 400)


@either_physics
def test_a_button_a_door_and_a_jump_pad_cause_no_correction(physics):
    text = f"""entity button box=2,0,-1,3,0.2,1 move=0,-0.1,0 target=gate material=metal
    {DOOR} name=gate
    entity door box=10,0,-2,10.5,3,2 move=0,0,4 material=metal
    entity push box=14,0,-2,16,0.1,2 velocity=5,12,0 once=1
    entity push box=19,0,-2,40,0.1,2 velocity=5,12,0"""
    ann = player_at(wire_of(text, physics), (0, 0, 0))
    path = hold(ann, 5000, lambda body: body.motion.feet, forward=0.7)
    assert path[-1][0] > 20 and max(feet[1] for feet in path) > 2
    assert_never_corrected(ann)


@either_physics
def test_a_shot_button_and_being_pushed_by_its_door_cause_no_correction(physics):
    text = f"""{BUTTON} health=1 target=ram
    entity door box=-2,0,1,1,3,2 move=0,0,-6 name=ram speed=6 material=metal
    box -9 0 -4 9 3 -3"""
    ann = player_at(wire_of(text, physics), (0, 0, 0))
    hold(ann, 400, buttons=FIRE, weapon=0)
    assert min(hold(ann, 1500, lambda body: body.motion.feet[2])) < -2.4
    assert ann.seat.body.health < ann.seat.body.most_health
    assert_never_corrected(ann)


@either_physics
@pytest.mark.parametrize("held", [TRAIN, "box -2 12 -2 2 13 2"])
def test_hooking_a_wall_or_a_mover_causes_no_correction(physics, held):
    ann = player_at(wire_of(held, physics, grapple=1, throwhook=1), (0, 0, 0))
    path = hold(ann, 2000, lambda body: body.motion.feet, buttons=GRAPPLE, pitch=1.57)
    assert path[-1][1] > 9
    assert (abs(path[-1][0] - path[-300][0]) > 0.05) == (held == TRAIN)
    hold(ann, 300)
    assert_never_corrected(ann)


@either_physics
def test_another_rider_is_drawn_and_shot_on_the_lift(physics):
    wire = wire_of(f"{LIFT} speed=3", physics)
    ann, bo = player_at(wire, (-6, 0, 0)), player_at(wire, (3, 0, 0), "Bo")
    board(bo)
    hold(bo, 400)
    for _ in range(10):
        wire.run(49)
        (figure,) = ann.view.figures
        top = 4 + ann.view.scene.machines.offset_of(0, ann.view.now)[1]
        assert 1 < top < 4 and figure.feet[1] == approx(top, abs=0.08)
        now = wire.match.now
        assert bo.seat.body.feet_at(now - 100, now) == approx(bo.seat.body.shown, abs=0.2)


def test_a_newcomer_learns_how_things_stand_and_follows_a_reset():
    wire = wire_of(f"{DOOR} name=gate wait=-1\n{TRAIN}\n{LIFT} name=up", "quake", BAD)
    machines = wire.match.scene.machines
    machines.fire("gate", -1, wire.match.now)
    wire.run(9000)
    machines.fire("up", -1, wire.match.now)
    ann = settled(wire)
    assert ann.view.scene.machines.offset_of(0, ann.view.now) == (0, 3, 0)
    assert agree(ann, wire.match.now)
    wire.match.start()
    wire.run(12000)
    assert ann.view.scene.machines.offset_of(0, ann.view.now) == (0, 0, 0)
    assert agree(ann, wire.match.now)
    assert ann.view.scene.machines.timeline.settled > 10000


def test_a_guess_that_the_server_never_confirms_is_taken_back():
    wire = wire_of(f"{DOOR} name=gate wait=-1", "quake")
    ann = settled(wire)
    machines = ann.view.scene.machines
    machines.fire("gate", ann.body.number, ann.view.now)
    wire.run(300)
    assert machines.offset_of(0, ann.view.now)[1] > 0
    wire.run(700)
    assert machines.offset_of(0, ann.view.now)[1] == 0


@pytest.mark.parametrize("numbers", [(10**9, 0), (5, 7)])
def test_a_stir_at_no_such_time_or_machine_is_refused(numbers):
    bits = Bits()
    bits.natural(numbers[0], messages.TIME_ORDER)
    bits.natural(numbers[1], 3)
    with pytest.raises(MalformedError, match="out of range"):
        StirFollower(Works(LIFT).machines).learn(messages.STIR, Bits(bits.finish()), 0)


def test_a_rider_whose_door_another_blocks_ends_up_where_the_server_has_them():
    slab = "entity door box=4,3,-2,8,3.5,2 move=0,-3,0 speed=6 name=go material=metal"
    wire = wire_of(slab, "quake", BAD)
    ann, bo = player_at(wire, (6, 3.51, 0)), player_at(wire, (6, 0, 0), "Bo")
    wire.match.scene.machines.fire("go", -1, wire.match.now)
    path = hold(ann, 1500, height)
    assert min(path) < 2.6 and path[-1] == approx(3.5, abs=0.01)
    assert bo.seat.body.health == bo.seat.body.most_health - 2
    for player in (ann, bo):
        assert player.body.motion.feet == player.seat.body.motion.feet
        assert agree(player, wire.match.now - 400)


def test_an_onlookers_way_through_a_door_and_up_a_shaft_is_predicted():
    door = "entity door box=1,0,-2,1.5,3,2 move=0,3,0 material=metal"
    level = level_of(f"{FLOOR}{door}\n{LIFT}\nspawn any 0 0 0 -90")
    wire = Wire(level, "ra", {"warmupCountdown": 100, "telefrags": 0}, delay=50)
    for name in ("Ann", "Ben"):
        wire.put(wire.join(name), (-40, 0, len(wire.players) * 5))
    cat = settled(wire, "Cat")
    cat.controls.yaw = AHEAD
    board(cat)
    assert max(hold(cat, 800, height, buttons=JUMP)) > 4
    assert_never_corrected(cat)
