"""A match's format, and the spawns that its teams get."""

from itertools import combinations
from math import dist

import pytest

from airshot.content.modes import load_mode
from airshot.content.setup import default_bots
from airshot.core.errors import InputError
from airshot.game.match import Match
from airshot.game.roster import join
from modeplay import logic_file, mode_file
from playground import FLOOR, level_of


def played(mode, format):
    return load_mode(mode, [("format", format)])


@pytest.mark.parametrize(
    ("mode", "format", "teams", "sizes", "bots"),
    [
        ("ffa", "open", 0, [0], 8),
        ("ffa", "ffa", 0, [0], 8),
        ("ffa", "2on2", 2, [2, 2], 4),
        ("vs", "1on1", 2, [1, 1], 2),
        ("vs", "1on3", 2, [1, 3], 4),
        ("koth", "3on3on3on3", 4, [3] * 4, 12),
        ("koth", "on".join("4" * 8), 8, [4] * 8, 32),
        ("1v1", "open", 2, [1, 1], 2),
        ("winner", "open", 2, [1, 1], 4),
    ],
)
def test_a_format_gives_the_teams_and_the_bots_that_fill_them(mode, format, teams, sizes, bots):
    loaded = played(mode, format)
    assert (loaded.settings.team_count, loaded.settings.team_sizes) == (teams, sizes)
    assert (default_bots(loaded, 0), default_bots(loaded, 1)) == (bots, bots - 1)


def test_a_format_is_the_same_however_it_is_typed():
    assert len({played("vs", text).label for text in ("2on2", " 2 ON 2", "2v2", "2vs02")}) == 1
    assert played("vs", "Open").label == played("vs", "").label == load_mode("vs").label


@pytest.mark.parametrize(
    ("mode", "format", "cause"),
    [
        ("vs", "ffa", "can be played open or with 2 to 8 teams, such as 2on2, but not as ffa"),
        ("1v1", "2on2", "can be played open or 1on1, but not as 2on2"),
        ("tourney", "2on2", "can be played open, but not as 2on2"),
        ("vs", "2on", "a format is open, ffa or team sizes such as 2on2, not '2on'"),
        ("vs", "4", "a format is open"),
        ("vs", "0on2", "up to 8 teams of 1 or more"),
        ("vs", "17on16", "32 players in all"),
        ("vs", "on".join("1" * 9), "up to 8 teams"),
    ],
)
def test_a_format_that_makes_no_sense_is_refused(mode, format, cause):
    with pytest.raises(InputError, match=cause):
        played(mode, format)


def test_a_host_cannot_give_a_mode_more_teams_than_it_offers():
    with pytest.raises(InputError, match="but not with 3 teams"):
        load_mode("1v1", [("teams", "3")])
    with pytest.raises(InputError, match=r"mine.qmode:2.*from 2 to 8, not '2-9'"):
        load_mode(mode_file("mode=vs\nformats=2-9"))
    assert default_bots(load_mode("vs", [("teams", "3")]), 0) == 9


def started(level, mode, players, seed=1):
    match = Match(level, mode, seed)
    seats = [join(match, f"p{number}") for number in range(players)]
    match.start()
    return match, seats


def xs(seats):
    return [round(seat.body.motion.feet[0]) for seat in seats]


def test_a_third_team_has_its_own_spawns_where_the_map_gives_them():
    level = level_of(FLOOR + "spawn a -9 0 0\nspawn b 9 0 0\nentity spawn at=30,0,0 team=c")
    assert xs(started(level, played("vs", "1on1on1"), 3)[1]) == [-9, 9, 30]


@pytest.mark.parametrize("teams", [3, 4, 8])
def test_teams_that_the_map_has_no_spawns_for_start_together_and_apart(teams):
    spots = [f"spawn any {x} 0 {z}" for x in (-30, -10, 10, 30) for z in (-20, 20)]
    level = level_of("\n".join(["box -31 -1 -21 31 0 21", "spawn a -30 0 0", *spots]))
    mode = played("vs", "on".join("3" * teams))
    mates, enemies, firsts = [], [], set()
    for seed in range(8):
        seats = started(level, mode, 3 * teams, seed)[1]
        assert all(abs(x) < 31 for x in xs(seats))
        firsts.add(seats[0].body.motion.feet)
        for one, other in combinations([seat.body for seat in seats], 2):
            gap = dist(one.motion.feet, other.motion.feet)
            (mates if one.team == other.team else enemies).append(gap)
    assert 1.2 < min(mates) <= max(mates) < 3.1 and min(enemies) > 15
    assert len(firsts) > 3


ROLES = "slot spawnType:\n  return team(p) == attackers ? spawn.attack : spawn.defend"


@pytest.mark.parametrize(
    ("stage", "spots"), [(0, [1, 9]), (1, [1, 11]), (2, [3, 11]), (40, [3, 11])]
)
def test_staged_spawns_are_those_of_the_highest_stage_reached_that_has_any(stage, spots):
    spawns = "spawn att0 1 0 0\nspawn att2 3 0 0\nspawn def1 11 0 0\nspawn a -9 0 0\nspawn b 9 0 0"
    match, seats = started(level_of(FLOOR + spawns), load_mode(logic_file(ROLES)), 2)
    match.stage = stage
    for seat in seats:
        match.respawn(seat)
    assert xs(seats) == spots


@pytest.mark.parametrize(
    ("mode", "spots"), [("vs", [-9, 9]), ("1v1", [-5, 9]), ("winner", [-5, 9])]
)
def test_a_modes_own_spawns_come_first_and_winner_shares_those_of_1v1(mode, spots):
    level = level_of(FLOOR + "spawn a -9 0 0\nspawn b 9 0 0\nspawn 1v1-a -5 0 0")
    assert xs(started(level, load_mode(mode), 2)[1]) == spots


@pytest.mark.parametrize(
    ("mode", "keys", "has_one"),
    [("koth", [], True), ("vs", [], False), ("vs", [("weapons", "rifle,syringe")], True)],
)
def test_the_syringe_is_absent_from_single_life_modes_unless_it_is_listed(mode, keys, has_one):
    assert ("syringe" in load_mode(mode, keys).arsenal_data) == has_one
