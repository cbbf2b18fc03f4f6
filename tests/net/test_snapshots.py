from math import cos, pi, sin
from random import Random

import pytest

from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.core.vec import distance, length
from airshot.game import events
from airshot.game.body import MOST_BODIES
from airshot.game.command import FIRE, GRAPPLE
from airshot.game.standing import LIVE
from airshot.game.weapons.arms import MOST_PROJECTILES, Projectile
from airshot.net.stream import MOST_BACKLOG
from playground import FLOOR, level_of
from wire import BAD, Wire

CALM = {"warmupCountdown": 1000}


@pytest.mark.parametrize(("line", "budget"), [({}, 45), (BAD, 64)])
def test_snapshots_of_eight_fighters_keep_to_their_budget(line, budget):
    wire = Wire(load_level("meridian"), keys={"freezeTime": 0}, bots=7, **line)
    wire.server.starts_on_join = True
    player = wire.join("Ann")
    wire.run(10_000)
    counts = player.statistics
    assert len(player.heard(events.SHOT)) > 20
    assert counts.snapshots > 4900 * (1 - wire.loss)
    assert counts.snapshot_bytes / counts.snapshots <= budget


def test_a_runner_is_drawn_smoothly_a_moment_ago():
    wire = Wire(keys=CALM, **BAD)
    watcher, runner = wire.join("Ann"), wire.join("Bo", frame_ms=16)
    wire.put(runner, (0, 0, 0), -pi / 2)
    runner.controls.forward = 1.0
    wire.run(3000)
    speed, path = length(runner.body.motion.velocity), []
    watcher.script = lambda player: path.append(player.view.figures[0].feet[0])
    wire.run(2000)
    steps = [(path[n + 1] - path[n]) / speed * 1000 for n in range(len(path) - 1)]
    assert sum(5 <= step <= 9 for step in steps) > 0.95 * len(steps) and min(steps) >= 0
    (figure,) = watcher.view.figures
    assert 50 < (runner.seat.body.motion.feet[0] - figure.feet[0]) / speed * 1000 < 75
    assert figure.velocity == pytest.approx((speed, 0, 0), abs=0.4)
    assert figure.yaw == pytest.approx(-pi / 2, abs=0.01) and figure.grounded


def test_a_respawn_is_not_drawn_as_a_journey():
    wire = Wire(keys=CALM, **BAD)
    watcher, mover = wire.join("Ann", frame_ms=1), wire.join("Bo")
    wire.put(mover, (0, 0, 0))
    wire.run(300)
    places = set()
    watcher.script = lambda player: places.update(
        (round(one.feet[0]), round(length(one.velocity))) for one in player.view.figures
    )
    wire.put(mover, (50, 0, 0))
    wire.run(300)
    assert places == {(0, 0), (50, 0)}


def test_beams_hooks_and_missiles_reach_others_and_late_joiners():
    wire = Wire(level_of(FLOOR + "box -9 0 -21 9 9 -20"), keys=CALM, **BAD)
    actor, watcher = wire.join("Ann"), wire.join("Bo")
    wire.put(watcher, (30, 0, 0))
    wire.put(actor, (0, 0, 0))
    actor.controls.weapon = 4
    wire.run(400)
    actor.controls.buttons = FIRE | GRAPPLE
    wire.run(300)
    (figure,) = watcher.view.figures
    assert figure.beaming and figure.hooked and figure.weapon == 4
    assert distance(figure.anchor, actor.body.motion.anchor) < 0.01
    actor.controls.buttons, actor.controls.weapon, actor.controls.pitch = 0, 1, 1.5
    wire.run(50)
    actor.controls.buttons = FIRE
    wire.run(200)
    actor.controls.buttons = 0
    latecomer = wire.join("Cy")
    (rocket,), path = actor.seat.body.arms.projectiles, []
    for _ in range(1000):
        wire.run(1)
        path.append(rocket.position(wire.match.now))
    for player in (watcher, latecomer):
        (missile,) = player.view.missiles
        assert min(distance(missile.position, point) for point in path[-120:]) < 0.05


def test_events_arrive_once_and_in_order_on_a_terrible_line():
    wire = Wire(keys=CALM, delay=500, jitter=100, loss=0.25, duplicates=0.25)
    player = wire.join("Ann")
    wire.run(1500)
    for number in range(300):
        wire.match.scene.emit(events.ANNOUNCE, -1, f"\x1b{number}")
        wire.match.scene.emit(events.LOG, -1, "private")
        wire.run(10)
    wire.until(lambda: len(player.heard(events.ANNOUNCE)) == 300)
    wire.run(1500)
    assert [event.text for event in player.heard(events.ANNOUNCE)] == list(map(str, range(300)))
    assert not player.heard(events.LOG)
    assert sum(event.kind == events.LOG for event in wire.log) == 300


def test_a_kill_reaches_all_and_its_hit_only_the_two():
    wire = Wire(keys={"instagib": 1, "freezeTime": 0}, **BAD)
    killer, victim, witness = (wire.join(name) for name in ("Ann", "Bo", "Cy"))
    wire.match.start()
    for player, feet in ((killer, (0, 0, 0)), (victim, (0, 0, -5)), (witness, (30, 0, 0))):
        wire.put(player, feet)
    killer.controls.buttons = FIRE
    wire.until(lambda: witness.heard(events.KILL))
    wire.run(300)
    assert [len(one.heard(events.HIT)) for one in (killer, victim, witness)] == [1, 1, 0]
    (kill,) = witness.heard(events.KILL)
    assert (kill.actor, kill.target) == (killer.body.number, victim.body.number)
    rows = [(row.score, row.deaths, row.alive) for row in witness.view.players]
    assert rows == [(1, 0, True), (0, 1, False), (0, 0, True)]
    assert not victim.body.alive and victim.view.own[0].respawn_at == victim.seat.respawn_at
    assert len(witness.view.figures) == 1 and witness.view.standing.phase == LIVE
    assert witness.view.standing.clock == pytest.approx(wire.match.standing.clock, abs=0.3)


def test_in_a_crowd_players_come_first_and_the_rest_take_turns():
    wire = Wire(keys=CALM, **BAD)
    watcher, runner = wire.join("Ann"), wire.join("Bo")
    wire.put(runner, (0, 0, 0), -pi / 2)
    runner.controls.forward = 1.0
    crowd = [wire.match.scene.new_body(number) for number in range(2, MOST_BODIES)]
    for ms in range(600):
        for body in crowd:
            turn = body.number + ms * 0.1
            body.alive, body.team, body.motion.hooked = True, body.number % 8, True
            body.motion.feet = body.motion.anchor = (
                200 * cos(turn),
                50 + ms * 0.1,
                200 * sin(turn),
            )
        if ms == 300:
            watcher.seat.body.motion.push((0.0, 9.0, 0.0))
        wire.run(1)
    counts, (first, *rest) = watcher.statistics, watcher.view.figures
    assert counts.snapshot_bytes > 200_000 and counts.corrections == 1
    assert 0 < runner.seat.body.motion.feet[0] - first.feet[0] < 0.9
    assert [figure.team for figure in rest] == [body.team for body in crowd]
    assert min(figure.feet[1] for figure in rest) > 50 + 0.1 * (600 - 100)


def test_the_largest_own_state_fits_a_datagram_in_a_crowd():
    wire = Wire(keys=CALM | {"move_dash_charges": 5})
    now = wire.match.now = wire.clock = 2**36
    player = wire.join("Ann", "Bo", "Cy", "Di")
    for number in range(4, MOST_BODIES):
        wire.match.scene.new_body(number).alive = True
    body, later = player.seat.body, now + 10_000
    motion, arms = body.motion, body.arms
    player.controls.buttons = GRAPPLE
    wire.run(50)
    motion.spent_dashes = [later] * 10
    motion.dashing, motion.hooked, motion.anchor = True, True, (0.0, 40.0, 0.0)
    motion.dash_ends = motion.dash_ready = motion.hook_ready = motion.climbs_from = later
    motion.anchor_body, arms.click_until = -1, later
    arms.hold_fire_until(later)
    for _ in range(MOST_PROJECTILES):
        arms.projectiles.append(
            Projectile(arms.weapon.primary, 0, (0.0, 50.0, 0.0), (0.0, 9.0, 0.0), now)
        )
    arms.due = 0
    wire.run(900)  # the wire refuses any datagram that is too long
    assert len(player.body.arms.projectiles) == MOST_PROJECTILES and player.body.motion.hooked


def test_a_client_that_falls_far_behind_the_stream_is_dropped():
    wire = Wire()
    player = wire.join("Ann")
    player.stalled = True
    for _ in range(MOST_BACKLOG // 400):
        wire.match.scene.emit(events.ANNOUNCE, -1, "x" * 400)
    wire.run(4)
    assert not wire.match.seats
    with pytest.raises(InputError, match="more happened in the match"):
        player.frame()


def test_a_match_that_is_weeks_old_plays_like_a_new_one():
    wire = Wire(keys=CALM, **BAD)
    wire.match.now = wire.clock = 2**32 - 1500
    watcher, runner = wire.join("Ann"), wire.join("Bo")
    runner.controls.forward, runner.controls.pitch, runner.controls.buttons = 1.0, 1.0, FIRE
    wire.run(2000)
    assert watcher.heard(events.SHOT)[-1].time > 2**32 and watcher.view.missiles
    assert runner.statistics.corrections == 0


def garbled(payload, chance):
    data = bytearray(payload)
    for _ in range(chance.randint(1, 3)):
        data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    data[0] &= 0xFE  # not a farewell
    return bytes(data)


def test_sealed_nonsense_never_stops_the_server():
    wire, chance = Wire(keys=CALM), Random(1)
    player = wire.join("Ann", "Bo")
    player.controls.forward, player.controls.buttons = 1.0, FIRE
    (peer,), channel, carry = wire.server.peers, player.client._line.channel, wire.carry

    def garble(datagram, to, upward):
        copies = [datagram]
        if upward:
            payload = peer.channel.open(datagram)
            copies = [channel.seal(garbled(payload, chance)) for _ in range(5)]
        for copy in copies:
            carry(copy, to, upward)

    wire.carry = garble
    wire.run(3000)
    assert all(pilot.ran_until <= wire.match.now for pilot in peer.pilots)
    assert all(pilot.ran_until > wire.match.now - 300 for pilot in peer.pilots)


@pytest.mark.parametrize("seed", range(20))
def test_sealed_nonsense_gives_a_client_one_message_at_worst(seed):
    wire, chance = Wire(keys=CALM), Random(seed)
    player = wire.join("Ann")
    (peer,) = wire.server.peers
    for _ in range(500):
        payload = garbled(chance.randbytes(chance.choice([3, 20, 300])), chance)
        if seed % 2:
            peer.stream.write(payload)
        else:
            player.inbox.append(peer.channel.seal(payload))
    with pytest.raises(InputError, match="cannot be read"):
        wire.run(2000)
