import pytest

from airshot.bots.graph import DROP, JUMP, LADDER, WALK
from airshot.bots.router import Router
from airshot.bots.surveying.survey import survey
from airshot.content.modes import load_mode
from airshot.game.events import KILL
from airshot.lab.simulation import Simulation
from airshot.maps.qmap.reader import read_qmap


def survey_of(level):
    mode = load_mode("ffa")
    return survey(level, mode.settings.physics, mode.arsenal)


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
    graph = survey_of(level)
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
    graph = survey_of(level)
    low, high = graph.near(level.spawns[0].feet), graph.near(level.spawns[2].feet)
    router = Router(graph)
    assert router.route(low, high) is None
    assert router.route(high, low) is not None


def test_a_body_beside_a_low_wall_is_not_taken_to_be_on_it():
    level = read_qmap(with_hill(0, "box 0 0 -3 0.3 1.05 3"), "course.qmap")
    graph = survey_of(level)
    assert graph.near((0.5, 1.051, 0.5)).feet[1] > 1
    assert graph.near((0.71, 0.001, 0.5)).feet[1] < 0.01


def test_a_bot_gets_up_open_sided_stairs_from_beside_them():
    text = with_hill(4, "group stairs 0 0 2 0 -2.25 10 4 2.25").replace("a -15 0 0", "a 7 0 3")
    level = read_qmap(text, "course.qmap")
    for seed in range(5):
        simulation = Simulation(level, load_mode("koth"), 1, 5, seed)
        simulation.run_until(15_000)
        assert simulation.match.standing.team_scores[0] >= 7
