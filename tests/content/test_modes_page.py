"""docs/modes.md stays true."""

import re
from pathlib import Path
from runpy import run_path

import pytest

from modeplay import Game, mode_file

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/modes.md").read_text("utf-8")
CROWN, PAYDAY = re.findall(r"```qmode\n(.*?)```", PAGE, re.DOTALL)


def test_the_reference_is_current():
    written = run_path(str(ROOT / "tools/mode_reference.py"))["page"]()
    assert written == PAGE, "run tools/mode_reference.py"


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
    assert game.state("hold") == pytest.approx([1 + 1.5 + 2 + 0.5, 0])
    assert game.match.mode.warnings == []
