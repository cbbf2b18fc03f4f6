"""The example modes are tidy, check without a warning, and play by their own rules."""

from pathlib import Path

import pytest

from airshot.cli import mode_files
from airshot.cli.arguments import parser
from airshot.content.setup import load_setup
from airshot.game.board import ORB
from airshot.game.goal import HOLD, Goal
from modeplay import Game
from playground import FLOOR, level_of

DOCS = Path(__file__).parents[2] / "docs"
CORNERS = level_of(FLOOR + "spawn a -40 0 0\nspawn b 40 0 0\nspawn any 0 0 40\nspawn any 1 0 40")
AWAY = (0.0, 0.0, -60.0)


def example(name):
    return str(DOCS / f"examples/{name}.qmode")


@pytest.mark.parametrize("name", [path.stem for path in DOCS.glob("examples/*.qmode")])
def test_each_is_linked_tidy_and_free_of_warnings(name, capsys):
    assert f"(examples/{name}.qmode)" in (DOCS / "tutorial.md").read_text("utf-8")
    assert load_setup(None, example(name)).mode.warnings == []
    assert mode_files.fmt(parser().parse_args(["mode", "fmt", example(name)])) == 0
    assert capsys.readouterr().out == Path(example(name)).read_text("utf-8")


def test_a_vip_gets_away_and_the_next_is_killed():
    game = Game(example("vip"))
    assert [seat.body.health for seat in game.seats] == [200, 100]
    game.move(0, game.match.show(game.seats[0]).markers[2].feet)
    assert game.until("roundEnd") == pytest.approx(6, abs=0.02)
    game.until("live", step=100)
    game.kill(1, 0)
    assert (game.team_scores, game.scores) == ([2, 0], [6, 0])


def test_a_post_pays_its_owner_and_a_rival_stops_the_taking():
    game, goal = Game(example("domination"), players=3, level=CORNERS, target=4), Goal()
    rings = [each for each in game.match.show(game.seats[0]).markers if each.reach]
    assert sorted(round(each.feet[0] / 40) for each in rings) == [-1, 0, 1]
    assert {(each.reach, each.pinned) for each in rings} == {(5, False)}
    for player, feet in enumerate([AWAY, rings[1].feet, rings[1].feet]):
        game.move(player, feet)
    game.wait(3)
    assert game.state("owner")[:3] == [-1, -1, -1]
    game.move(1, AWAY)
    game.wait(2.6)
    assert game.state("owner")[:3] == [-1, 2, -1]
    game.match.direct(game.seats[2], goal)
    assert goal.aim == HOLD and goal.spot in (rings[0].feet, rings[2].feet)
    game.until("matchEnd")
    assert game.standing.result == "TEAM C dominates"


@pytest.mark.parametrize(
    ("taker", "scores", "line"),
    [(0, [1, 0], "Confirmed 1, denied 0"), (3, [0, 0], "Confirmed 0, denied 1")],
)
def test_a_tag_confirms_or_denies_a_kill(taker, scores, line):
    game = Game(example("confirmed"), players=4)
    game.move(1, AWAY)
    game.kill(1, 0)
    assert [(tag.look, tag.team) for tag in game.match.show(game.seats[0]).markers] == [(ORB, 1)]
    game.move(taker, AWAY)
    game.wait(0.05)
    assert (game.team_scores, game.match.show(game.seats[taker]).lines) == (scores, [line])
