from modeplay import Game
from playground import FLOOR, level_of
from racing import RacingRules

SLOPE = level_of(f"{FLOOR}spawn any 0 0 0\ncheckpoint 10 0 -3 11 4 3")


class TestSurf(RacingRules):
    mode = "surf"


def test_surfers_have_surf_physics_and_only_the_knife():
    game = Game("surf", level=SLOPE)
    body, weapons = game.seats[0].body, game.match.scene.arsenal.weapons
    assert (body.physics.surf, body.physics.dash_charges, body.physics.hook_range) == (True, 0, 0)
    assert [one.name for one in weapons if body.arms.carries(one.number)] == ["knife"]


def test_nobody_can_be_hit_even_in_warm_up():
    game = Game("surf", live=False, level=SLOPE)
    game.shoot(0, 1, 50)
    game.wait(0.1)
    assert (game.seats[1].body.health, game.seats[1].body.ghost) == (100, True)
