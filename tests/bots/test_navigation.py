import pytest

from airshot.bots.graph import DROP, JUMP, LADDER, WALK
from airshot.bots.router import Router
from airshot.bots.survey import survey
from airshot.content.modes import load_mode
from airshot.game.events import KILL
from airshot.game.settings import settings_from
from airshot.lab.simulation import Simulation
from airshot.maps.qmap.reader import read_qmap

GROUND = "box -20 -1 -8 20 0 8\nspawn a -15 0 0\nspawn b -15 0 3\n"


def with_hill(height, way):
    deck = f"box 10 0 -8 20 {height} 8\n" if height > 0 else ""
    return f"{GROUND}{deck}{way}\nhill 13 {height} -2 17 {height + 3} 2\n"


COURSES = {
    "stairs": (with_hill(4, "group stairs 0 0 0 0 4 10 4 8"), WALK),
    "ramp": (with_hill(5, "wedge 0 0 3 0 -8 10 5 -5"), WALK),
    "narrow door": (with_hill(0, "box 0 0 -8 1 5 4.2\nbox 0 0 5.7 1 5 8"), WALK),
    "bridge over lava": (with_hill(0, "lava -5 0 -8 5 0.2 2\nlava -5 0 5 5 0.2 8"), WALK),
    "ledge": (with_hill(1.2, ""), JUMP),
    "ladder": (with_hill(6, "ladder 9.4 0 3 10 7 4.5"), LADDER),
    "drop": (
        "box -20 4 -8 0 5 8\nbox -5 -1 -8 20 0 8\nspawn a -15 5 0\nspawn b -15 5 3\n"
        "hill 13 0 -2 17 3 2",
        DROP,
    ),
}


@pytest.mark.parametrize("course", COURSES)
def test_a_route_uses_what_the_course_calls_for(course):
    text, kind = COURSES[course]
    level = read_qmap(text, "course.qmap")
    graph = survey(level, settings_from({}).physics)
    route = Router(graph).route(graph.near(level.spawns[0].feet), graph.inside(level.zones[0])[0])
    assert {link.kind for link in route} == {WALK, kind}


@pytest.mark.parametrize("skill", [0, 7])
@pytest.mark.parametrize("course", COURSES)
def test_a_bot_travels_it_unharmed_and_holds_the_hill(course, skill):
    level = read_qmap(COURSES[course][0], "course.qmap")
    for seed in range(3):
        simulation = Simulation(level, load_mode("koth"), 1, skill, seed)
        events = simulation.run_until(23_000)
        assert [event for event in events if event.kind == KILL] == []
        assert simulation.match.standing.team_scores[0] >= 11


def test_there_is_no_route_up_a_sheer_wall():
    level = read_qmap(with_hill(4, "spawn any 15 4 0"), "course.qmap")
    graph = survey(level, settings_from({}).physics)
    low, high = graph.near(level.spawns[0].feet), graph.near(level.spawns[2].feet)
    router = Router(graph)
    assert router.route(low, high) is None
    assert router.route(high, low) is not None
