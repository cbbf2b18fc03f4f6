"""Faults in the rules that other shooters shipped, each ruled out by name."""

from collections import Counter

import pytest
from pytest import approx

from airshot.content.modes import load_mode, mode_names
from airshot.core.errors import InputError
from airshot.game.board import FLAG
from airshot.game.events import BLAST
from airshot.game.match import Match
from airshot.game.roster import join, leave
from airshot.game.seat import MOST_SEATS
from modeplay import Game, logic_file, mode_file
from playground import EAST, FLOOR, WEST, level_of, pitch_to
from skirmish import Skirmish

# Nothing depends on slot order.


def test_hook_strength_does_not_favour_the_lower_slot():
    grab = {"yaw": EAST, "pitch": pitch_to(1, 30), "buttons": "grapple"}
    low = Skirmish((0, 0, 0), (30, 0, 0)).hold(400, **grab)
    high = Skirmish((30, 0, 0), (0, 0, 0)).hold(400, grab)
    ends = [body.motion.feet for body in low.bodies]
    assert ends == [body.motion.feet for body in reversed(high.bodies)]
    assert ends[1][0] < 28


def test_hits_do_not_favour_the_lower_slot():
    east, west = ({"yaw": yaw, "buttons": "fire", "weapon": "sniper"} for yaw in (EAST, WEST))
    duel = Skirmish((0, 0, 0), (5, 0, 0), instagib=1).hold(1, west, **east)
    assert [(seat.kills, seat.deaths) for seat in duel.seats] == [(1, 1), (1, 1)]
    play = Skirmish((0, 0, 0), (5, 0, 0), (9, 0, 0))
    for _ in range(400):
        play.match.respawn(play.seats[2])
        play.match.advance(1)
        for attacker in play.bodies[:2]:
            play.scene.hit(attacker, play.bodies[2], 0).damage = 100.0
        play.match.advance(1)
    assert [seat.kills for seat in play.seats[:2]] == approx([200, 200], abs=30)


@pytest.mark.parametrize("at_round_start", [True, False])
def test_spawns_do_not_favour_the_lower_slot(at_round_start):
    """Two need a spawn in the same tick, and whoever is served first gets the better."""
    level = level_of(FLOOR + "hill 0 0 0 1 1 1\nspawn a -90 0 0\nspawn a -9 0 0\nspawn b 9 0 0")
    match = Match(level, load_mode("koth", [("freezeTime", "0")]), 1)
    low, _, high = (join(match, name) for name in "abc")
    served_first = Counter()
    for _ in range(200):
        match.start()
        if not at_round_start:
            match.advance(1)
            for seat in (low, high):
                match.kill(seat.body, None, 0)
            match.advance(4000)
        served_first[low.body.motion.feet[0]] += 1
    assert sorted(served_first.values()) == approx([100, 100], abs=21)


def test_byes_and_pairings_do_not_favour_the_lower_slot():
    game, waiting = Game("tourney", players=3, live=False), Counter()
    for _ in range(150):
        game.match.start()
        waiting.update(seat.number for seat in game.seats if not seat.body.alive)
        game.match.enter_warmup()
        game.wait(0.01)
    assert sorted(waiting.values()) == approx([50] * 3, abs=17)


# State belongs to the player and is cleared with the slot.

MARKS = """
state match marks[player] int = 0
state match hunted player = none
slot kill:
  marks[killer] = marks[killer] + 1
  addScore(killer, 1)
  hunted = killer
"""


@pytest.mark.parametrize("seat_is_kept", [False, True])
def test_whoever_takes_a_leavers_slot_inherits_no_score_vote_or_state(seat_is_kept):
    game = Game(logic_file(MARKS, "ffa"), players=0, live=False)
    match = game.match
    names = [f"p{number}" for number in range(MOST_SEATS)]
    game.seats = [join(match, name, identity=name * seat_is_kept) for name in names]
    match.start()
    game.kill(1, 0)
    game.seats[0].is_ready = True
    assert (game.state("marks")[0], game.state("hunted")) == (1, 0)
    leave(match, game.seats[0])
    heir = join(match, "p0", identity="a stranger's")
    assert (heir.number, heir.score, heir.kills, heir.is_ready) == (0, 0, 0, False)
    assert (game.state("marks")[0], game.state("hunted")) == (0, -1)


# Either act ends the protection.


def protected(**options):
    world = FLOOR + "hill 40 0 40 44 3 44"
    return Skirmish((0, 0, 0), (5, 0, 0), world=world, mode="koth", protection=3, **options)


def can_be_hurt(play):
    play.scene.hit(play.bodies[1], play.bodies[0], 0).damage = 10.0
    return play.hold(1).healths[0] < 100


def test_spawn_protection_lasts_its_time_and_is_off_unless_asked_for():
    play = protected()
    play.match.advance(2690)
    assert not can_be_hurt(play)
    play.match.advance(10)
    assert can_be_hurt(play)
    assert can_be_hurt(Skirmish((0, 0, 0), (5, 0, 0)))


@pytest.mark.parametrize(
    "attack",
    [
        {"yaw": WEST, "buttons": "fire"},
        {"yaw": WEST, "buttons": "fire", "weapon": "rocket"},
        {"yaw": EAST, "pitch": pitch_to(1, 5), "buttons": "grapple"},
    ],
)
def test_a_spawn_protected_player_who_attacks_loses_the_protection(attack):
    assert can_be_hurt(protected().hold(2, **attack))


def test_a_spawn_protected_player_who_takes_an_objective_loses_the_protection():
    on_the_hill, with_a_flag = protected(), protected()
    on_the_hill.bodies[0].motion.feet = (42.0, 0.001, 42.0)
    with_a_flag.match.feat("take", with_a_flag.seats[0], (0.0, 0.0, 0.0))
    assert can_be_hurt(on_the_hill) and can_be_hurt(with_a_flag)


# It goes off just clear of the surface.


@pytest.mark.parametrize(
    ("surface", "aim"),
    [
        ("", {"pitch": pitch_to(0, 9)}),
        ("box 9 0 -9 10 9 9", {}),
        ("box 0 2.5 -9 20 3 9", {"pitch": pitch_to(2.5, 9)}),
    ],
    ids=["floor", "wall", "ceiling"],
)
def test_a_blast_that_sits_exactly_on_a_surface_still_hurts(surface, aim):
    play = Skirmish((0, 0, 0), (8, 0, 1.5), world=FLOOR + surface)
    play.until(lambda: play.heard(BLAST), yaw=EAST, weapon="rocket", buttons="fire", **aim)
    assert play.hold(1).healths[1] < 100


# A defined fall-back, or the mode refuses the map.

BARE = level_of(FLOOR + "spawn a -9 0 0\nspawn b 9 0 0")


@pytest.mark.parametrize("name", mode_names(built_in_only=True))
def test_a_map_that_lacks_a_modes_objective_is_refused_or_played(name):
    mode = load_mode(name)
    if lacking := mode.lacks(BARE):
        with pytest.raises(InputError, match=f"has no {lacking[0]}"):
            Match(BARE, mode, 1)
        return
    match = Match(BARE, mode, 1)
    seats = [join(match, name) for name in "abcd"]
    match.start()
    for _ in range(80):
        match.advance(100)
    for marker in match.show(seats[0]).markers:
        assert marker.body >= 0 or abs(marker.feet[1]) < 2


def test_a_flag_with_no_spot_to_return_to_goes_to_a_spawn():
    match = Match(BARE, load_mode(mode_file("logic 2\nuse flag")), 1)
    flags = [one for one in match.show(join(match, "a")).markers if one.look == FLAG]
    assert sorted(round(flag.feet[0]) for flag in flags) == [-9, 9]
