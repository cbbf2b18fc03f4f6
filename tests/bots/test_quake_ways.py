"""One bot, sent to a hill by the only way there is, under each physics."""

import pytest

from airshot.bots.graph import holds
from bots.stage import Stage

pytestmark = pytest.mark.parametrize("physics", ["quake", "arena"])

START = "spawn a -9 0 0 -90\nspawn b -9 0 1 -90\n"
FLOOR = START + "box -12 -1 -4 12 0 4\n"
WALLS = "box -12 -9 -5 12 12 -4\nbox -12 -9 4 12 12 5\nbox -13 -9 -5 -12 12 5\n"
BANKS = START + "box -12 -8 -4 -4 0 4\nbox 4 -8 -4 12 0 4\nbox -4 -8 -4 4 -7 4\n" + WALLS
HILL = "hill 8 0 -2 11 3 2\n"
DECK = "box 4 0 -4 12 6 4\nhill 8 6 -2 11 9 2\n"
DOORWAY = FLOOR + WALLS + HILL + "box 0 0 -4 1 12 -1\nbox 0 0 1 1 12 4\nbox 0 3 -1 1 12 1\n"
DOOR = "entity door box=0.25,0,-1,0.75,3,1 move=0,3,0 material=metal "
BUTTON = "entity button box=-7,1,3.7,-6,2,4 move=0,0,0.2 material=glow target=it "

WAYS = {
    "lift": FLOOR + WALLS + DECK + "entity lift box=1,5.75,-2,4,6,2 height=5.75 material=metal",
    "push": FLOOR + WALLS + DECK + "entity push box=1,0,-1,3,0.2,1 velocity=0,21,0",
    "door": DOORWAY + DOOR,
    "button": DOORWAY + DOOR + "name=it\n" + BUTTON,
    "shot button": DOORWAY + DOOR + "name=it\n" + BUTTON + "health=1",
    "bridge": START
    + "box -12 -8 -4 -5 0 4\nbox 7 -8 -4 12 0 4\nbox -5 -8 -4 7 -7 4\n"
    + "box -5 2.2 -4 7 12 4\nentity pool liquid=lava box=-5,-7,-4,7,-1,4\n"
    + WALLS
    + HILL
    + "entity door box=-17.5,-0.6,-1.5,-5,-0.1,1.5 move=12.25,0,0 speed=10 wait=6 "
    + "material=metal name=it\n"
    + BUTTON,
    "dive": BANKS + HILL + "entity pool liquid=water box=-4,-7,-4,4,-0.25,4\nbox -1 -3 -4 1 12 4",
    "leap over lava": BANKS
    + HILL
    + "box -4 -7 -4 -2 0 4\nbox 2.5 -7 -4 4 0 4\nentity pool liquid=lava box=-2,-7,-4,2.5,-1,4",
    "round a hurt": FLOOR + HILL + "entity hurt box=-2,0,-4,2,2,1 damage=30",
    "winding stair": FLOOR
    + "group stairs 0 0 -6 0 1 0 3 3\nbox 0 0 -3 2 3 3\nbox 2 0 -3 12 3 -1\nhill 8 3 -3 11 6 -1",
}


def arrives(stage, seconds):
    born, hill = stage.body.born, stage.match.scene.level.zones[0]
    is_there = stage.play(seconds, lambda: holds(hill, stage.motion.feet))
    return is_there and stage.body.born == born


@pytest.mark.parametrize("way", WAYS)
def test_the_hill_is_reached_unharmed(way, physics):
    stage = Stage(WAYS[way], "koth", skill=3, physics=physics)
    assert arrives(stage, 14)
    assert stage.body.health == 100


def test_a_second_jump_is_used_only_where_there_is_one(physics):
    ledge = FLOOR + "box 4 0 -4 12 2.25 4\nhill 8 2.25 -2 11 5 2"
    assert arrives(Stage(ledge, "koth", physics=physics, doublejump=1), 6)
    assert not arrives(Stage(ledge, "koth", skill=3, physics=physics, doublejump=0), 6)


def test_a_bot_comes_up_for_air(physics):
    pool = "entity pool liquid=water box=-4,-7,-4,4,-0.25,4\nhill -2 -7 -2 2 -5 2"
    stage = Stage(BANKS + pool, "koth", physics=physics)
    stage.play(25)
    assert min(y for _, y, _ in stage.path) < -6
    assert stage.body.health == 100
