"""What each built-in's keys come to."""

import pytest

from airshot.content.modes import load_mode
from modeplay import Game


@pytest.mark.parametrize(
    "name, players, teams, pause",
    [
        ("1v1", 2, 2, 10),
        ("duel", 2, 2, 10),
        ("winner", 4, 2, 10),
        ("tourney", 4, 0, 0),
        ("hide", 6, 0, 0),
        ("tag", 6, 0, 0),
        ("qrace", 4, 0, 0),
    ],
)
def test_how_many_play_and_whether_a_short_handed_match_waits(name, players, teams, pause):
    settings = load_mode(name).settings
    assert (settings.players, settings.team_count, settings.short_pause) == (players, teams, pause)


def test_the_pause_after_a_round_of_1v1_is_2_5_s():
    game = Game("1v1")
    game.kill(0)
    game.until("roundEnd")
    assert game.until("freeze") == 2.5
