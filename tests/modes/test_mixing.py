"""Objects away from their own modes, and files that change a base where its parts meet."""

import pytest

from airshot.content.modes import load_mode, mode_names
from airshot.game.goal import Goal
from airshot.game.lineup import people_playing
from airshot.game.match import Match
from airshot.game.requests import JOIN_TEAM, RESET, request
from airshot.game.roster import leave, spectate
from airshot.game.standing import MATCH_END
from grounds import MIDDLE, SITE_A, STANDS, Contest
from modeplay import Game, faults, logic2_file, logic_file, mode_file
from soak import EVERYTHING


def carrier(game):
    return game.state("holder")


HOT_ORB = """
    state match holder player = none
    slot tick:
      holder = orb.carrier
    slot orbDropped:
      giveOrb(first(q in playing where alive(q) and (q == p or score[q] > 0)))
    """


@pytest.mark.parametrize("go", [leave, spectate])
def test_a_slot_cannot_hand_the_orb_back_to_one_who_is_going(go):
    game = Contest(logic2_file(HOT_ORB, "oddball"), 4)
    game.move(0, MIDDLE)
    game.wait(0.1)
    assert carrier(game) == 0
    go(game.match, game.seats[0])
    game.wait(0.1)
    assert carrier(game) == -1


def test_one_who_is_tagged_out_drops_the_flag():
    game = Contest(logic2_file("use it\nslot flagTaken:\n  tagOut(p)", "ctf"), 4)
    game.move(0, STANDS[1])
    game.wait(0.1)
    assert game.feats() == ["take", "out", "drop"]


def test_a_round_that_ends_in_mid_plant_frees_the_planter():
    game = Contest("bomb")
    game.move(0, SITE_A)
    game.body(0).motion.grounded = True
    game.use(0)
    game.wait(1)
    assert game.match.is_frozen(game.seats[0])
    game.kill(1, 0)
    game.wait(0.1)
    assert game.phase == "roundEnd"
    assert not game.match.is_frozen(game.seats[0])


def test_a_freeze_does_not_outlast_its_match():
    logic = """
        slot frozen:
          return now < freezeUntil[p]
        slot tick:
          freeze(first(q in playing), 1000)
          endMatch(none, "Over")
        """
    game = Game(logic_file(logic))
    game.until("warmup", step=100)
    assert not game.match.is_frozen(game.seats[0])


def test_a_capture_starts_no_clock_where_there_is_none():
    game = Contest("points", roundTime=0)
    game.move(0, (100.0, 0.0, 0.0))
    game.seconds_to("capture")
    assert game.standing.phase_end == 0


def test_naming_an_objects_fields_does_not_put_it_to_use():
    logic = """
        slot live:
          for q in team(A):
            it[q] = race.checkpoint[q] == 0
        """
    game = Game(logic_file(logic, "koth"), level=EVERYTHING)
    assert game.seats[0].body.motion.feet[0] == -20
    game.move(0, (5.0, 0.0, 5.0))
    request(game.match, game.seats[0], RESET)
    game.wait(1)
    assert game.seats[0].body.motion.feet == (5.0, 0.0, 5.0)
    assert game.seats[1].objective_time == 0


@pytest.mark.parametrize("base", ["race", "surf"])
@pytest.mark.parametrize(("logic", "fights"), [("", False), ("slot canHit:\n  return yes", True)])
def test_racers_are_ghosts_unless_a_file_says_who_can_be_hit(base, logic, fights):
    game = Game(logic_file(logic, base), level=EVERYTHING)
    goal = Goal()
    game.match.direct(game.seats[0], goal)
    assert game.seats[0].body.ghost == bool(goal.spared) == (not fights)


@pytest.mark.parametrize(
    ("name", "teams", "warns"),
    [
        *[("flag", 0, True), ("pool", 0, True), ("ncart", 0, True), ("ball", 0, False)],
        *[("flag", 3, False), ("pool", 3, False), ("ncart", 3, True), ("ball", 3, True)],
    ],
)
def test_an_object_that_does_not_fit_the_teams_gets_a_warning(name, teams, warns):
    path = mode_file(f"teams={teams}\nlogic 2\nuse {name}\nparam roundTime f32 = 9\n")
    assert any(fault.startswith("3:5 warning: with") for fault in faults(path)) == warns


@pytest.mark.parametrize("name", mode_names(built_in_only=True))
def test_a_match_of_nobody_ends_at_once(name):
    match = Match(EVERYTHING, load_mode(name), 1)
    match.start()
    assert match.standing.phase == MATCH_END


def test_tag_played_alone_has_no_winner():
    game = Game("tag", 1)
    game.until("matchEnd", step=1000)
    assert game.standing.result == "Nobody is left in"


def test_an_infection_outlives_those_who_leave_with_it():
    game = Game("infection", 4)
    leave(game.match, next(seat for seat in game.seats if seat.body.team == 1))
    game.wait(0.1)
    assert [game.match.team_count(team) for team in range(2)] == [2, 1]


def test_an_infection_does_not_grow_a_locked_roster():
    game = Game("infection", 8, format="2on2", rounds=1)
    game.seats[0].score = 50
    for player in range(4):
        game.kill(player)
    game.until("warmup", step=100)
    assert len(people_playing(game.match)) == 4
    assert game.match.team_count(0) == 2


def test_nobody_thaws_a_player_who_is_no_longer_there_to_be_thawed():
    game = Game("freezetag", 5)
    game.kill(0, 1)
    request(game.match, game.seats[0], JOIN_TEAM + 1)
    game.move(1, game.seats[0].body.motion.feet)
    game.wait(5)
    assert game.seats[0].body.team == 1
    assert not any("thawed" in text for text in game.texts("announce"))
