"""What the engine does under any mode: seats, spawns and the judging of hits."""

from collections import Counter
from math import radians

import pytest
from pytest import approx

from airshot.content.modes import load_mode
from airshot.core.errors import InputError
from airshot.game.body import SPECTATOR
from airshot.game.command import FIRE, Command
from airshot.game.events import HIT, KILL
from airshot.game.match import Match
from airshot.game.movement.step import place
from airshot.game.roster import join, leave
from airshot.game.standing import FREEZE, LIVE, MATCH_END, WARMUP
from airshot.maps.qmap.reader import read_qmap
from playground import EAST, WEST
from skirmish import Skirmish

YARD = """
box -50 -1 -50 50 0 50
box -1 0 20 1 5 50
spawn a -10 0 0
spawn a -10 0 30
spawn b 10 0 0
spawn b 10 0 30
"""
RIFLE, SNIPER, LASER = 0, 3, 4


def new_match(mode, players=2, seed=1, world=YARD, **keys):
    overrides = [(key, str(value)) for key, value in keys.items()]
    match = Match(read_qmap(world, "yard.qmap"), load_mode(mode, overrides), seed, True)
    return match, [join(match, f"P{number}") for number in range(players)]


def live_match(mode, xs, **options):
    """Everyone stands on the x axis, ready to fire."""
    match, seats = new_match(mode, len(xs), **options)
    match.start()
    wait(match, 3000)
    assert match.standing.phase == LIVE
    for seat, x in zip(seats, xs, strict=True):
        put(seat, x)
    wait(match, 1)
    match.scene.events.clear()
    return match, seats


def put(seat, x, z=0.0):
    assert place(seat.body.probe, seat.body.motion, (float(x), 0.0, z), 0.0, (0.0, 0.0, 0.0))


def wait(match, ms, shots=(), back=0):
    """`shots` lists who fires all the while, as (seat, weapon, yaw)."""
    commands = {seat.number: Command() for seat in match.seats}
    for seat, weapon, yaw in shots:
        command = commands[seat.number]
        command.steer_by(0.0, 0.0, radians(yaw), 0.0)
        command.weapon, command.buttons = weapon, FIRE
    for _ in range(ms):
        for seat in match.seats:
            command = commands[seat.number]
            command.at, command.seen = match.now, match.now - back
            match.run(seat, command)
        match.advance(1)


def happened(match, kind):
    return [event for event in match.scene.events if event.kind == kind]


def test_phases_run_from_warmup_round_to_warmup():
    match, (one, _) = new_match("ffa", timelimit=2)
    changes = []
    for _ in range(21_000):
        phase = match.standing.phase
        one.score = 1
        wait(match, 1)
        if match.standing.phase != phase:
            changes.append((match.standing.phase, round(match.now / 1000, 1)))
    assert changes == [(FREEZE, 5), (LIVE, 8), (MATCH_END, 10), (WARMUP, 20)]


def test_two_players_can_kill_each_other_in_one_tick():
    match, (one, other) = live_match("ffa", [0, 5], instagib=1)
    wait(match, 1, [(one, SNIPER, EAST), (other, SNIPER, WEST)])
    assert [(seat.kills, seat.deaths) for seat in match.seats] == [(1, 1), (1, 1)]


def test_no_seat_is_always_first_to_a_shared_kill():
    killers = Counter()
    for seed in range(40):
        match, (left, _, right) = live_match("ffa", [-5, 0, 5], seed=seed, instagib=1)
        wait(match, 1, [(left, RIFLE, EAST), (right, RIFLE, WEST)])
        killers.update(event.actor for event in happened(match, KILL))
    assert sorted(killers) == [0, 2]
    assert min(killers.values()) >= 10


def test_teammates_are_neither_hurt_nor_pushed():
    match, (one, _, mate) = live_match("vs", [0, -20, 5])
    wait(match, 1, [(one, SNIPER, EAST)])
    assert (mate.body.health, mate.body.motion.velocity) == (100, (0, 0, 0))


@pytest.mark.parametrize(("delay", "credit"), [(1000, 1), (3000, 0)])
def test_a_fall_soon_after_a_hit_is_the_enemys_kill(delay, credit):
    match, (one, other) = live_match("ffa", [0, 5])
    wait(match, 1, [(one, RIFLE, EAST)])
    wait(match, delay)
    put(other, 60)
    wait(match, 1500)
    assert (one.kills, other.deaths) == (credit, 1)


def test_a_beam_is_reported_twenty_times_a_second_and_in_full():
    match, (one, other) = live_match("ffa", [0, 5])
    wait(match, 1000, [(one, LASER, EAST)])
    wait(match, 60)
    hits = happened(match, HIT)
    assert len(hits) == 20
    assert sum(hit.amount for hit in hits) == approx(100 - other.body.health) == 40


@pytest.mark.parametrize(("back", "health"), [(0, 100), (100, 50)])
def test_a_shot_is_judged_against_the_moment_seen(back, health):
    match, (one, other) = live_match("ffa", [0, 5])
    wait(match, 200)
    put(other, 5, 10.0)
    wait(match, 50)
    wait(match, 1, [(one, SNIPER, EAST)], back)
    assert other.body.health == health


def test_vampire_heals_the_attacker_and_regen_the_victim():
    match, (one, other) = live_match("ffa", [0, 5], vampire=1, regen=1)
    one.body.health = 10.0
    wait(match, 1, [(one, SNIPER, EAST)])
    assert one.body.health == approx(60, abs=0.1)
    wait(match, 4000)
    assert other.body.health == approx(60, abs=0.1)


def test_a_newcomer_inherits_nothing_from_a_leaver():
    match, (one, other) = live_match("ffa", [0, 5])
    wait(match, 1, [(one, SNIPER, EAST)])
    one.score = 9
    leave(match, one)
    newcomer = join(match, "New")
    put(other, 60)
    wait(match, 1500)
    assert (newcomer.number, newcomer.score, newcomer.kills, other.deaths) == (0, 0, 0, 1)


def test_people_take_a_bots_place_and_the_bench_fills_a_gap():
    match, _ = new_match("1v1", 0)
    bots = [join(match, name, True) for name in ("One", "Two")]
    person = join(match, "Person")
    assert [seat.body.team for seat in (*bots, person)] == [0, SPECTATOR, 1]
    leave(match, person)
    assert (bots[1].body.team, bots[1].body.alive) == (1, True)


def test_the_thirty_third_is_refused():
    _, seats = new_match("ffa", 33)
    assert [seat is None for seat in seats] == [False] * 32 + [True]


def test_a_respawn_is_out_of_the_enemys_sight():
    match, (one, other) = live_match("koth", [0, 0], world=YARD + "hill 40 0 40 45 5 45")
    put(other, 40, 45.0)
    put(one, 0)
    for _ in range(10):
        match.respawn(one)
        assert one.body.motion.feet == approx((-10, 0, 30), abs=0.01)


def test_a_spawn_in_the_floor_is_lifted_and_one_in_a_wall_unused():
    world = "box -9 -1 -9 9 0 9\nbox 3 0 -9 9 9 9\nspawn any 0 -0.2 0\nspawn any 6 1 0"
    _, seats = new_match("ffa", 6, world=world)
    assert all(seat.body.motion.feet == approx((0, 0, 0), abs=0.06) for seat in seats)


def test_a_mode_refuses_a_map_that_lacks_its_zone():
    with pytest.raises(InputError, match="yard: has no hill, which koth needs"):
        new_match("koth")


def test_a_shared_kill_favours_no_seat_however_many_other_hits_the_tick_has():
    play = Skirmish(*[(5 * n, 0, 0) for n in range(6)], scorelimit=10_000)
    first, second, victim, *others = play.bodies
    for _ in range(400):
        play.match.respawn(play.seats[2])
        play.match.advance(1)
        play.scene.hit(first, victim, 0).damage = play.scene.hit(second, victim, 0).damage = 100.0
        for other in others:
            play.scene.hit(other, first, 0)
        play.match.advance(1)
    assert [seat.kills for seat in play.seats[:2]] == approx([200, 200], abs=30)
