"""docs/modes.md and docs/weapon-sets.md stay true."""

import re
from pathlib import Path
from runpy import run_path

import pytest

from airshot.content.modes import load_mode
from airshot.game.command import FIRE, Command
from airshot.game.play import run_command
from modeplay import Game, mode_file

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/modes.md").read_text("utf-8")
CROWN, FLOATY, PAYDAY = re.findall(r"```qmode\n(.*?)```", PAGE, re.DOTALL)


def test_the_reference_is_current():
    for path, text in run_path(str(ROOT / "tools/mode_reference.py"))["pages"]().items():
        assert text == path.read_text("utf-8"), "run tools/mode_reference.py"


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
