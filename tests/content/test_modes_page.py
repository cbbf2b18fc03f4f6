"""The pages about modes and weapon sets stay true."""

import re
import shlex
from importlib import import_module
from pathlib import Path
from runpy import run_path

import pytest

from airshot.cli.arguments import parser
from airshot.content.modes import load_mode
from airshot.game.command import FIRE, Command
from airshot.game.goal import HOLD, Goal
from airshot.game.play import run_command
from modeplay import Game, mode_file

ROOT = Path(__file__).parents[2]
PAGES = ("modes", "mode-language", "tutorial", "built-in-modes")


def blocks(page, kinds="qmode"):
    text = (ROOT / f"docs/{page}.md").read_text("utf-8")
    return re.findall(rf"```(?:{kinds})\n(.*?)```", text, re.DOTALL)


CROWN, FLOATY = blocks("modes")
[PAYDAY] = blocks("mode-language")
BEACON = blocks("tutorial", "qmode|qlogic")


def test_the_reference_is_current():
    for path, text in run_path(str(ROOT / "tools/mode_reference.py"))["pages"]().items():
        assert text == path.read_text("utf-8"), "run tools/mode_reference.py"


@pytest.mark.parametrize("page", PAGES)
def test_every_example_loads_and_every_command_is_real(page, home, monkeypatch):
    for text in blocks(page):
        Game(mode_file(text)).wait(1, step=100)
    mode_file(CROWN, "crown.qmode")
    mode_file("\n".join(BEACON), "beacon.qmode")
    monkeypatch.chdir(home)
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line, comments=True)[1:]
        arguments = parser().parse_args(words)
        if words[0] == "mode":
            module, name = arguments.handler.split(":")
            assert getattr(import_module(f"airshot.cli.{module}"), name)(arguments) == 0
        else:
            load_mode(arguments.mode, arguments.set)


def test_each_step_of_the_tutorial_plays():
    for step in range(1, len(BEACON) + 1):
        game = Game(mode_file("\n".join(BEACON[:step])))
        game.wait(0.1)
        assert len(game.match.mode.warnings) == (step == 1)


def test_the_tutorial_ends_in_a_mode_with_a_hud_and_bots():
    game, goal = Game(mode_file("\n".join(BEACON)), target=2), Goal()
    for lit in range(2):
        game.match.direct(game.seats[1], goal)
        game.move(0, goal.spot)
        game.move(1)
        game.wait(1.5)
        board = game.match.show(game.seats[0])
        assert (goal.aim, board.lines) == (HOLD, [f"First to 2. You have {lit}"])
        assert (board.markers[0].label, board.markers[0].feet) == ("Beacon", goal.spot)
        assert [(bar.text, round(bar.share, 1)) for bar in board.bars] == [
            ("p0 is lighting it", 0.5)
        ]
        game.wait(1.52)
    assert game.standing.result == "p0 lit 2 beacons"


def test_a_kill_in_the_tutorial_gives_five_seconds_of_speed():
    game = Game(mode_file("\n".join(BEACON)))
    usual = game.seats[0].body.physics.speed
    game.shoot(0, 1, 100)
    game.wait(4.9)
    assert game.seats[0].body.physics.speed == usual * 1.5
    game.wait(0.2)
    assert game.seats[0].body.physics.speed == usual


def test_the_formulas_load():
    mode = load_mode(mode_file(FLOATY))
    assert (mode.settings.physics.jump, mode.warnings) == (pytest.approx(9), [])


def test_the_weapon_set_plays():
    page = (ROOT / "docs/weapon-sets.md").read_text("utf-8")
    [weapons], [mode] = (
        re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL) for kind in ("toml", "qmode")
    )
    mode_file(weapons, "heavy.toml")
    game = Game(mode_file(mode))
    carried = {weapon.name: weapon for weapon in game.match.scene.arsenal.weapons}
    assert not game.match.mode.warnings and "bubble" not in carried
    assert carried["rocket"].alt.blast_radius == 5 and carried["flak"].alt is None
    game.move(0, (0.0, 0.0, 0.0))
    game.move(1, (0.0, 0.0, -20.0))
    game.wait(1)
    body, command = game.seats[0].body, Command()
    command.steer_by(0, 0, 0.0, -0.03)
    command.buttons, command.weapon = FIRE, carried["rail"].number
    while not any(game.scores):
        command.at, command.seen, command.ms = game.match.now, game.match.now, 10
        run_command(game.match.scene, body, command)
        game.match.advance(10)
        assert game.match.now < 20_000
    assert game.scores == [2, 0]


def test_the_first_mode_pays_for_the_king():
    game = Game(mode_file(CROWN), players=3)
    game.kill(1, 0)
    game.kill(0, 2)
    assert (game.scores, game.match.mode.warnings) == ([1, 0, 3], [])
    assert game.texts("announce") == ["p0 takes the crown", "p2 takes the crown"]


def test_the_tour_of_the_language_plays():
    game = Game(mode_file(PAYDAY), players=6)
    for victim in (1, 3, 5):
        game.kill(victim, 0)
    game.wait(20)
    assert game.state("hold")[:2] == pytest.approx([1 + 1.5 + 2 + 0.5, 0])
    assert game.match.mode.warnings == []
