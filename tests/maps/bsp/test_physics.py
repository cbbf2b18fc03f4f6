"""Either physics on a Quake map."""

import pytest
from pytest import approx

from airshot.maps.bsp.reader import read_bsp
from maps.bsp.reference import LAVA
from maps.bsp.tiny import Brush, tiny_map
from playground import EAST, Playground


def on(brushes=(), world=None, **more):
    return Playground(level=read_bsp(tiny_map(brushes, world=world), "hall.bsp"), **more)


@pytest.mark.parametrize("physics", ["arena", "quake"])
def test_a_player_takes_the_highest_stair_and_the_lowest_gap(physics):
    stair, lintel = Brush((64, -512, 0), (512, 512, 18)), Brush((200, -512, 75), (232, 512, 256))
    play = on([stair, lintel], physics=physics).hold(1300, 13, forward=1, yaw=EAST)
    assert play.feet[0] > 9


@pytest.mark.parametrize(("physics", "usual"), [("arena", 24), ("quake", 25)])
@pytest.mark.parametrize(("key", "share"), [("100", 0.125), ("800", 1), ("-5", 1), ("soon", 1)])
def test_the_maps_gravity_scales_any_physics(physics, usual, key, share):
    play = on(world={"gravity": key}, at=(0, 5, 0), physics=physics, gravity=2).hold(130, 13)
    assert play.motion.velocity[1] == approx(-2 * usual * share * 0.13)


def test_a_swimmer_climbs_out_of_a_compiled_pool():
    lava = Brush((-512, -512, 0), (100, 512, 120), "*lava1", LAVA)
    play = on([lava, Brush((100, -512, 0), (512, 512, 136))], physics="quake")
    play.hold(3900, 13, forward=1, yaw=EAST, buttons="jump")
    assert play.motion.grounded and play.feet[1] * 32 == approx(136, abs=0.1)
