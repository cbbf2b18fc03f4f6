import pytest

from airshot.bots.graph import holds
from airshot.game.breaking import shatter
from airshot.game.events import BREAK, TRICK
from airshot.game.movement.motion import TELEPORTED
from bots.stage import Stage, only

ENDS = "spawn a -17 0 0 -90\nspawn b -17 0 1 -90\nhill 15 0 -2 19 3 2\n"
BANKS = ENDS + "box -20 -1 -7 -8 0 7\nbox 8 -1 -7 20 0 7\n"
FIELD = ENDS + "box -20 -1 -7 20 0 7\n"
HALL = FIELD + "box -20 0 -3 20 6 -2\nbox -20 0 2 20 6 3\nbox -21 0 -3 -20 6 3\n"
SIDE_PATH = "box -8 -1 3 8 0 7\n"


def cross(text, seconds=12, **more):
    """Plays until the bot is on the hill, and alive since it set out."""
    stage = Stage(text, "koth", **more)
    born, hill = stage.body.born, stage.match.scene.level.zones[0]
    assert stage.play(seconds, lambda: holds(hill, stage.motion.feet) or not stage.body.alive)
    assert stage.body.alive
    assert stage.body.born == born
    return stage


def z_half_way(stage):
    return next(z for x, _, z in stage.path if x > 0)


@pytest.mark.parametrize(
    "middle",
    [
        "mud -8 -1 -7 8 0 3",
        "spikefloor -8 -1 -7 8 0 3",
        "rottenplanks -8 -1 -7 8 0 3",
        *(
            f"box -8 -1 -7 8 0 3\n{liquid} -8 0 -7 8 0.4 3"
            for liquid in ("tarpit", "acid", "plasmapool", "toxicsludge", "lava")
        ),
        "box -8 -1 -7 8 0 3\nacid 0 0 -7 0.05 0.4 3",
    ],
)
@pytest.mark.parametrize("skill", [0, 7])
def test_bad_ground_is_gone_round(middle, skill):
    stage = cross(BANKS + SIDE_PATH + middle, skill=skill)
    assert z_half_way(stage) > 3
    assert stage.body.health == 100


@pytest.mark.parametrize("road", ["asphalt -45 0 3 45 0.05 9", "coolant -45 0 3 45 0.3 9"])
def test_fast_ground_is_worth_a_bend(road):
    field = "box -45 -1 -9 45 0 9\nspawn a -42 0 0\nspawn b -42 0 1\nhill 40 0 -1 43 3 1\n"
    assert z_half_way(cross(field + road, skill=0)) > 2.5
    assert abs(z_half_way(cross(field, skill=0))) < 1.5


@pytest.mark.parametrize("skill", [0, 7])
@pytest.mark.parametrize(
    "way",
    [
        FIELD + "acid -2 0 -7 2 0.4 7",
        FIELD + "tarpit -4 0 -7 4 0.4 7",
        FIELD + "quicksandliquids -4 0 -7 4 1 7",
        FIELD + "whiterapids -8 0 -7 8 0.4 7",
        FIELD + "lowgravityfield -8 0 -7 8 9 7",
        BANKS + "spikefloor -8 -1 -7 8 0 7",
        BANKS + "rubber -8 -4 -7 0 -3 7\nwedge 0 0 0 -3 -7 8 0 7",
        BANKS + "ice -8 -1 -2 0 0 1\nice -3 -1 1 0 0 7\nice 0 -1 4 8 0 7",
        BANKS + "box -8 -1 -2 0 0 1\nbox -3 -1 1 0 0 7\nbox 0 -1 4 8 0 7\noilslick -8 0 -7 8 0.1 7",
        BANKS + "gravityflip -8 -1 -7 8 0 7\nbox -9 6 -7 9 7 7",
        BANKS + "".join(f"crumbleplatform {x} -1 -2 {x + 2} 0 2\n" for x in range(-8, 8, 2)),
        BANKS + "".join(f"rottenplanks {x} -1 -2 {x + 1} 0 2\n" for x in range(-8, 8)),
    ],
    ids=lambda way: way.splitlines()[-1].split()[0],
)
def test_the_only_way_is_taken_and_survived(way, skill):
    cross(way, skill=skill)


def test_a_current_from_the_side_is_crossed_above_a_fall():
    banks = "box -14 -1 -20 6 0 -2\nbox -14 -1 2 6 0 20\nbox -14 -1 -2 6 0 2\n"
    river = "whiterapids -14 0 -2 6 0.4 2\nspawn a 0 0 -15\nspawn b 1 0 -15\nhill -2 0 12 2 3 16"
    cross(banks + river)


@pytest.mark.parametrize("keeps", ["", "walk"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("-10 0 -1 -9.5 3 1 tp 1 1", "9.5 0 -1 10 3 1 tp 1 0"),
        ("-13 0 -2 -9 0.1 2 tp 1 2", "9 0 -2 13 0.1 2 tp 1 2"),
    ],
    ids=["doors", "pads"],
)
def test_a_teleporter_is_taken_once(first, second, keeps):
    stage = cross(f"{BANKS}teleporter {first} {keeps}\nteleporter {second} {keeps}", skill=2)
    stage.play(2)
    assert len(stage.did(TRICK, weapon=TELEPORTED)) == 1


def test_a_bot_that_is_pushed_onto_a_pad_does_not_bounce_between_two():
    stage = Stage(BANKS + "teleporter -13 0 -2 -9 0.1 2 tp 1 2\nteleporter 9 0 -2 13 0.1 2 tp 1 2")
    stage.put(stage.body, (-11, 0.15, 0), velocity=(0.0, -3.0, 0.0))
    stage.play(2.5)
    assert stage.body.alive
    assert len(stage.did(TRICK, weapon=TELEPORTED)) == 1


@pytest.mark.parametrize(
    ("wall", "weapon"),
    [
        ("paperscreen 0 0 -2 0.05 6 2", "syringe"),
        ("drywall 0 0 -2 0.2 6 2", "syringe"),
        ("breakableglass 0 0 -2 0.1 6 2", "rifle"),
        ("breakableglass 0 0 -2 0.1 6 2", "rocket"),
        ("woodencrate 0 0 -2 2 6 2", "shotgun"),
        ("woodencrate 0 0 -2 2 6 2", "knife"),
        ("breakablebrick 0 0 -2 0.125 6 2", "rocket"),
    ],
)
def test_what_bars_the_way_is_broken(wall, weapon):
    assert cross(HALL + wall, weapons=only(weapon)).body.health == 100


def test_a_wall_that_is_slow_to_break_is_gone_round():
    stage = cross(FIELD + "cinderblockwall 0 0 -7 0.5 6 4")
    assert not stage.did(BREAK)


def test_a_floor_that_is_gone_is_not_trusted():
    text = BANKS + SIDE_PATH + "breakableglass -8 -0.1 -2 8 0 2"
    stage = Stage(text, "koth")
    shatter(stage.match.scene, stage.body, 0, (0.0, -1.0, 0.0), False)
    assert stage.play(10, lambda: stage.motion.feet[0] > 15)
    assert min(y for _, y, _ in stage.path) > -0.1
    assert z_half_way(stage) > 3


def test_with_the_only_bridge_gone_a_bot_stays_on_its_bank():
    stage = Stage(BANKS + "breakableglass -8 -0.1 -2 8 0 2", "koth")
    shatter(stage.match.scene, stage.body, 0, (0.0, -1.0, 0.0), False)
    stage.play(8)
    assert min(y for _, y, _ in stage.path) > -0.1


@pytest.mark.parametrize("spring", ["healingtile 8 0 3 12 0.1 6", "hotspring 8 0 3 12 0.4 6"])
def test_a_hurt_bot_goes_where_it_heals(spring):
    stage = Stage(FIELD + spring, weapons=only("rifle"))
    stage.body.health = 45.0
    assert stage.play(16, lambda: stage.body.health > 90)
