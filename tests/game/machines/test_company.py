"""Machines in a whole match: several bodies at one, onlookers, and things that lie on them."""

from random import Random

import pytest
from pytest import approx

from airshot.game.board import ARMOUR, FLAG, RUNE
from airshot.game.requests import TOSS_FLAG, request
from airshot.game.roster import leave
from grounds import STANDS
from machinery import DOOR, LIFT, PHYSICS, Works, is_in_solid
from playground import EAST, FLOOR, command_of, level_of
from quakeplay import PLAIN, Bout

either_physics = pytest.mark.parametrize("physics", PHYSICS)
SLAB = "entity door box=4,3,-2,8,3.5,2 move=0,-3,0 speed=6 wait=0.1 name=go material=metal"
TRAY = "entity door box=30,0,-9,34,1,9 move=8,2,0 name=go wait=-1 material=metal"


def bout(text, mode="dm", players=2, **keys):
    return Bout(mode, players, level=level_of(PLAIN + text), **keys)


def tick(game, *keys):
    """One step of each player, with those keys in turn."""
    match, ms = game.match, game.match.scene.physics.step_ms
    for seat, own in zip(game.seats, keys, strict=True):
        command = command_of(match.scene.arsenal, **own)
        command.at, command.seen, command.ms = match.now, match.now, ms
        match.run(seat, command)
    match.advance(ms)


def play(game, seconds, *keys):
    """Returns the last player's path."""
    path, end = [], game.match.now + seconds * 1000
    while game.match.now < end:
        tick(game, *keys)
        path.append(game.feet(-1))
    return path


def set_off(game):
    game.match.scene.machines.fire("go", -1, game.match.now)


def is_inside(game, player):
    return is_in_solid(game.match.scene, game.body(player), game.match.now)


def lying(game, look):
    return [marker for marker in game.board(0).markers if marker.look == look]


@either_physics
@pytest.mark.parametrize("rider", [0, 1])
def test_a_rider_is_never_inside_what_another_body_blocks(physics, rider):
    game = bout(SLAB, physics=physics)
    game.go(rider, (6.0, 3.501, 0.0))
    game.go(1 - rider, (6.0, 0.001, 0.0))
    play(game, 0.1, {}, {})
    set_off(game)
    for _ in range(600 // game.match.scene.physics.step_ms):
        tick(game, {}, {})
        assert not is_inside(game, 0) and not is_inside(game, 1)
    assert (game.body(rider).health, game.body(1 - rider).health) == (100, 98)
    assert game.feet(rider) == approx((6, 3.5, 0), abs=0.01)


@pytest.mark.parametrize("seed", range(3))
def test_nobody_in_a_crowd_is_ever_inside_a_machine(seed):
    room = """box -4 0 -4 -3 9 4\nbox 3 0 -4 4 9 4\nbox -4 0 -4 4 9 -3\nbox -4 0 3 4 9 4
    box -4 5 -4 4 9 4
    entity lift box=-3,2.5,-3,0,3,0 height=2.9 speed=6 low=1 material=metal
    entity door box=2.5,0,0,3,3,3 move=-5,0,0 toggle=1 speed=6 damage=0 material=metal
    entity train box=60,0,60,62,0.5,62 path=a speed=5 damage=0 material=metal
    entity corner name=a at=2,0,-2 next=b\nentity corner name=b at=1.5,3,-1 next=a"""
    game, chance = bout(room, players=4, health=1000), Random(seed)
    for player in range(4):
        game.go(player, (player - 2.2, 0.001, 2.0))
    for _ in range(50):
        keys = [
            {"yaw": chance.uniform(0, 360), "forward": 1, "buttons": chance.choice(["", "jump"])}
            for _ in range(4)
        ]
        for _ in range(20):
            tick(game, *keys)
            assert not any(is_inside(game, player) for player in range(4))
    assert game.match.scene.machines.recoils_until


@either_physics
@pytest.mark.parametrize("name", ["", "name=go"])
def test_a_teleporter_or_a_spawn_puts_nobody_inside_a_machine(physics, name):
    text = f"""{FLOOR}spawn any 6.2 0 0\n{DOOR} name=never
    entity teleporter box=20,0,-1,22,2,1 to=6.2,0,0 speed=0 {name}"""
    game = Bout("dm", 1, level=level_of(text), physics=physics)
    assert not is_inside(game, 0)
    game.go(0, (21.0, 0.001, 0.0))
    set_off(game)
    for _ in range(5):
        tick(game, {})
        assert not is_inside(game, 0)
    assert game.feet(0) == approx((6.2, 0, 0), abs=0.9)


def onlooker_at(text, feet, physics="quake"):
    game = bout(text, players=3, format="1on1", physics=physics)
    game.wait(0.2)
    game.go(2, feet)
    return game


@either_physics
def test_an_onlooker_walks_through_a_door_and_leaps_up_a_lifts_shaft(physics):
    game = onlooker_at(DOOR, (4.0, 0.001, 0.0), physics)
    assert play(game, 0.7, {}, {}, {"forward": 1, "yaw": EAST})[-1][0] > 7.5
    for low in (0, 1):
        game = onlooker_at(f"{LIFT} low={low}", (6.0, 0.002, 0.0), physics)
        assert play(game, 0.1, {}, {}, {})[-1][1] == approx(0, abs=0.01)
        path = play(game, 0.1, {}, {}, {"buttons": "jump"}) + play(game, 0.7, {}, {}, {})
        assert max(feet[1] for feet in path) == approx(4.75, abs=0.3)
        assert game.match.scene.machines.offset_of(3, game.match.now) == (0, -4, 0)


@pytest.mark.parametrize("height", [3.502, 0.001])
def test_an_onlooker_rides_a_door_that_is_a_floor_and_never_blocks_it(height):
    game = onlooker_at(SLAB.replace("wait=0.1", "wait=-1"), (6.0, height, 0.0))
    set_off(game)
    assert play(game, 0.6, {}, {}, {})[-1][1] == approx(0.5, abs=0.01)
    assert game.match.scene.machines.offset_of(3, game.match.now) == (0, -3, 0)
    assert not is_inside(game, 2)


def carrying(text, onto, **keys):
    """A's first player has B's flag and a rune."""
    game = bout(text, "qctf", 4, **keys)
    game.go(0, lying(game, RUNE)[0].feet)
    game.go(0, STANDS[1])
    game.go(0, (25.0, 0.001, 0.0))
    play(game, 0.05, {}, {}, {}, {})
    game.go(0, onto)
    play(game, 0.05, {}, {}, {}, {})
    return game


@pytest.mark.parametrize("how", ["dies", "leaves", "tosses"])
def test_a_dropped_flag_and_rune_ride_a_mover(how):
    game = carrying(TRAY, (32.0, 1.002, 0.0), tossFlag=1)
    if how == "dies":
        game.frag(1, 0)
    elif how == "leaves":
        leave(game.match, game.seats.pop(0))
    else:
        request(game.match, game.seats[0], TOSS_FLAG)
    game.wait(1.5)
    set_off(game)
    game.wait(3)
    assert lying(game, FLAG)[1].feet[:2] == approx((40, 3), abs=0.05)
    if how != "tosses":
        assert lying(game, RUNE)[0].feet == approx((40, 3, 0), abs=0.05)
    game.go(1 if how == "leaves" else 2, lying(game, FLAG)[1].feet)
    assert game.feats()[-1] in ("take", "pickup") and game.feats().count("take") == 2


def test_a_flag_that_a_trapdoor_drops_into_lava_is_back_on_firm_ground():
    text = """entity door box=30,4,-2,34,4.5,2 move=8,0,0 name=go wait=-1 material=metal
    box 34 4.5 -2 35 7 2\nentity pool liquid=lava box=28,0,-4,36,2,4"""
    game = carrying(text, (32.0, 4.502, 0.0))
    game.frag(1, 0)
    assert lying(game, FLAG)[1].feet == approx((32, 4.5, 0), abs=0.05)
    set_off(game)
    game.wait(3)
    assert lying(game, FLAG)[1].feet == approx((25, 0, 0), abs=0.05)


def test_a_killtarget_removes_a_pickup_until_the_next_match():
    game = bout(
        "entity item gives=armour at=50,0,50 name=prize\nentity relay name=go killtarget=prize"
    )
    assert game.match.scene.level.facts.warnings == []
    set_off(game)
    game.wait(0.1)
    game.go(0, (50.0, 0.0, 50.0))
    game.wait(30, step=100)
    assert (game.body(0).armour, lying(game, ARMOUR)[0].faint) == (0, True)
    game.match.start()
    game.until("live")
    game.go(0, (50.0, 0.0, 50.0))
    assert game.body(0).armour == 25


@pytest.mark.parametrize("speed", [12, 150, 400])
def test_a_body_from_far_away_meets_a_thin_wall_and_a_trigger_at_any_speed(speed):
    wall = "entity door box=6,0,-9,6.01,99,9 move=0,9,0 name=never material=metal"
    trigger = "entity trigger box=4,0,-9,6,99,9 message=here"
    works = Works(wall, trigger, at=(6 - 1.5 * speed, 60, 0), velocity=(speed, 0, 0)).run(1.6)
    assert (works.body.motion.feet[0], works.message) == (approx(5.6, abs=0.01), "here")
