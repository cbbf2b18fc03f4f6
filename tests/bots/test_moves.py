import pytest

from airshot.bots.graph import holds
from airshot.content.modes import load_mode
from airshot.core.vec import distance
from airshot.game.events import KILL, TRICK
from airshot.game.movement.motion import DASH_JUMP, DOUBLE_JUMP
from airshot.game.rulesets import RULESETS
from airshot.lab.simulation import Simulation
from airshot.maps.qmap.reader import read_qmap
from bots.stage import Stage, only

RUNWAY = "box -60 -1 -5 60 0 5\nspawn a -57 0 0 -90\nspawn b -57 0 1\nhill 53 0 -2 57 3 2\n"
YARD = (
    "box -16 -1 -12 16 0 12\nbox -2 0 -2 2 4 2\n"
    "box -17 0 -13 -16 12 13\nbox 16 0 -13 17 12 13\n"
    "box -17 0 -13 17 12 -12\nbox -17 0 12 17 12 13\n"
    + "".join(f"spawn any {x} 0 {z}\n" for x in (-12, 12) for z in (-8, 8))
)


def run(skill, seed=1, **keys):
    """The stage after a run between two deadly edges, its seconds, and whether the hook held."""
    stage, hooked = Stage(RUNWAY, "koth", skill, seed, **keys), []
    hill = stage.match.scene.level.zones[0]
    assert stage.play(
        40, lambda: hooked.append(stage.motion.hooked) or holds(hill, stage.motion.feet)
    )
    seconds = len(stage.path) / 200
    stage.play(1)
    assert min(y for _, y, _ in stage.path) > -0.1
    return stage, seconds, any(hooked)


def test_skill_makes_open_floor_quicker():
    beginner, expert = run(0), [run(7, seed) for seed in range(4)]
    assert not beginner[2]
    assert max(y for _, y, _ in beginner[0].path) < 0.1
    assert max(seconds for _, seconds, _ in expert) < beginner[1] * 0.8
    assert any(stage.did(TRICK, weapon=DASH_JUMP) for stage, _, _ in expert)


@pytest.mark.parametrize("throwhook", [0, 1])
def test_without_legs_the_hook_gets_a_bot_there(throwhook):
    assert run(3, walk=0, throwhook=throwhook)[2]


@pytest.mark.parametrize("throwhook", [0, 1])
def test_a_blade_is_brought_close_by_the_hook(throwhook):
    hooked = 0
    for seed in range(10):
        stage = Stage(RUNWAY, seed=seed, people=1, weapons=only("knife"), throwhook=throwhook)
        enemy = stage.person((-25, 0, 0))
        hooked += stage.play(2, lambda stage=stage: stage.motion.hooked)
        assert stage.play(6, lambda s=stage, e=enemy: distance(s.motion.feet, e.shown) < 3.5)
    assert hooked >= 3


@pytest.mark.parametrize(("jumps", "lives"), [(0, False), (1, True)])
def test_a_second_jump_saves_a_fall(jumps, lives):
    stage = Stage(RUNWAY, "koth", 3, doublejump=jumps, dash=0)
    stage.play(0.1)
    stage.put(stage.body, (0, 0.1, 8), velocity=(0.0, -1.0, -3.0))
    stage.play(1.5)
    assert (stage.motion.feet[1] > -0.1) == lives
    assert bool(stage.did(TRICK, weapon=DOUBLE_JUMP)) == lives


def test_a_push_toward_an_edge_is_steered_against():
    stage = Stage(RUNWAY, "koth", 3)
    stage.play(0.1)
    stage.put(stage.body, (0, 0.1, 1), velocity=(0.0, 9.0, 8.0))
    stage.play(1.5)
    assert stage.motion.feet[1] > -0.1


@pytest.mark.parametrize(
    "keys",
    [
        *(f"ruleset={name}" for name in RULESETS),
        *("walk=0", "surf=1", "size=2", "size=0.5", "gravity=0.1", "throwhook=1", "doublejump=2"),
    ],
)
def test_any_rules_give_a_lively_match(keys):
    mode = load_mode("ffa", [tuple(keys.split("="))])
    simulation = Simulation(read_qmap(YARD, "yard.qmap"), mode, 4, 5, 1)
    kills = []
    while len(kills) < 3 and simulation.match.now < 33_000:
        events = simulation.run_until(simulation.match.now + 1000)
        kills += [
            event
            for event in events
            if event.kind == KILL and event.actor not in (-1, event.target)
        ]
    assert len(kills) >= 3
