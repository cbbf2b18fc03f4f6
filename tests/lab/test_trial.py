"""A trial is played by the mode's own rules for kit and harm, on any map."""

from math import radians

import pytest

from airshot.content.modes import load_mode, mode_names
from airshot.game.command import FIRE, JUMP
from airshot.lab.script_file import Row
from airshot.lab.trial import run_trial
from playground import FLOOR, level_of

WAIT = Row(260, 0.0, 0.0, 0.0, 0.0, 0, 1.0)


def downward(ms, buttons):
    return Row(ms, 0.0, 0.0, 0.0, radians(-90), buttons, 1.0)


def path_of(mode, *rows, world="", at=None, **keys):
    rules = load_mode(mode, [(key, str(value)) for key, value in keys.items()])
    return list(run_trial(level_of(FLOOR + world), rules, list(rows), at, (0.0, 0.0, 0.0)))


def top(path):
    return round(32 * max(step.feet[1] for step in path))


@pytest.mark.parametrize("mode", mode_names())
def test_every_mode_runs_a_live_unfrozen_player_on_a_bare_floor(mode):
    last = path_of(mode, Row(260, 1.0, 0.0, 0.0, 0.0, 0, 1.0))[-1]
    assert (last.ms, last.alive) == (260, True) and last.feet[2] < -1


@pytest.mark.parametrize(("mode", "height"), [("qrace", 44), ("dm", 285), ("midair", 285)])
def test_the_mode_gives_the_kit(mode, height):
    assert top(path_of(mode, downward(13, JUMP | FIRE), downward(1300, 0))) == height


@pytest.mark.parametrize(("mode", "lives"), [("dm", False), ("midair", True)])
def test_the_mode_judges_ones_own_rockets(mode, lives):
    assert path_of(mode, downward(9000, FIRE))[-1].alive == lives


def test_a_weapon_and_a_pentagram_are_picked_up():
    items = "entity item gives=rl at=0,0,0\n"
    assert not path_of("dm", WAIT, downward(3900, FIRE), world=items)[-1].alive
    items += "entity item gives=pentagram at=0,0,0\n"
    path = path_of("dm", WAIT, downward(3900, FIRE), world=items)
    assert path[-1].alive and top(path) > 100


def test_the_maps_spawns_need_no_room():
    assert path_of("ffa", WAIT, world="box -9 0 -9 9 9 9\n", at=(20.0, 0.0, 0.0))[-1].alive
