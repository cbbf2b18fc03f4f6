"""The quake arsenal, played with 100 ms of delay and 10% loss."""

from math import pi

import pytest

from airshot.game.command import FIRE, GRAPPLE, JUMP
from airshot.game.powers import QUAD, RING
from playground import FLOOR, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled, wander

AXE, SSG, NG, GL, RL, LG = 2, 5, 0, 6, 1, 4
BOTH = pytest.mark.parametrize("physics", ["quake", "arena"])


def alone(world="", **keys):
    keys = {"arsenal": "quake", "physics": "quake", "health": 1000, "grapple": 1} | keys
    wire = Wire(level_of(FLOOR + world + "\nspawn any -99 0 99"), keys=keys, **BAD)
    player = wire.join("Ann")
    wire.put(player, (0, 0, 0))
    return settled(wire, player=player)


@BOTH
def test_every_weapon_and_its_ammo(physics):
    player = alone("box -9 0 -9 9 9 -8", physics=physics)
    for weapon in (AXE, SSG, NG, LG, GL):
        hold(player, 450, buttons=FIRE, weapon=weapon)
    hold(player, 600, buttons=GRAPPLE)
    assert_never_corrected(player)
    assert 0 < min(player.body.arms.ammo) <= max(player.body.arms.ammo) < 200
    assert player.body.arms.ammo[2] < 100


@pytest.mark.parametrize(("quad", "least"), [(False, 7), (True, 40)])
def test_a_rocket_jump(quad, least):
    player = alone()
    if quad:
        player.seat.body.powers.grant(QUAD, 10**6)
        settled(player.wire, player=player).statistics.corrections = 0  # the gift was one
    hold(player, 30, buttons=FIRE | JUMP, pitch=-pi / 2, weapon=RL)
    assert max(hold(player, 1000, lambda body: body.motion.feet[1])) > least
    assert_never_corrected(player)


def test_the_client_readies_what_the_server_says_it_picked_up():
    player = alone(
        "entity item at=0,0,-5 gives=ng\nentity item at=0,0,-5 gives=armour share=0.6", carry=1
    )
    hold(player, 100, weapon=AXE)
    hold(player, 1200, forward=1.0)
    assert player.body.arms.weapon.name == player.seat.body.arms.weapon.name == "ng"
    assert (player.body.arms.ammo[1], player.body.armour_share) == (30, 0.6)


def test_others_see_power_ups():
    ann = alone()
    bob = ann.wire.join("Bob")
    ann.seat.body.powers.grant(RING, ann.wire.match.now + 600)
    ann.wire.run(400)
    assert bob.view.figures[0].powers == 1 << RING
    assert ann.body.powers.has(RING, ann.view.now)
    ann.wire.run(600)
    assert bob.view.figures[0].powers == 0


@BOTH
def test_random_play_is_never_corrected(physics):
    player = alone("box -9 0 -9 9 9 -8", physics=physics, selfdamage=0, falldamage=0)
    player.script = wander(5)
    player.wire.run(5000)
    player.script = None
    assert_never_corrected(player)
    assert player.body.arms.launches > 3
