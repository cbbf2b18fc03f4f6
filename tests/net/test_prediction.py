from math import pi

import pytest

from airshot.content.levels import load_level
from airshot.core.vec import distance, flat_length, length
from airshot.game.command import DASH, FIRE, GRAPPLE, JUMP
from airshot.game.events import BLAST, SHOT
from airshot.game.standing import FREEZE, LIVE
from airshot.world.convex import box
from airshot.world.level import LADDER, TELEPORT, Level, Volume
from airshot.world.material import STOPS_ALL
from playground import FLOOR, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled, wander

EAST, WEST = -pi / 2, pi / 2


def course():
    """A wall with a ladder to the east, and a teleporter to the west."""
    floor = box((-300.0, -1.0, -300.0), (300.0, 0.0, 300.0), STOPS_ALL, 0)
    wall = box((2.0, 0.0, -5.0), (30.0, 6.0, 5.0), STOPS_ALL, 0)
    volumes = [Volume(LADDER), Volume(TELEPORT, (100.0, 1.0, 0.0), 0.5, (0.0, 0.0, -9.0))]
    ladder = box((1.4, 0.0, -1.0), (2.0, 7.0, 1.0), LADDER, 0)
    gate = box((-19.0, 0.0, -3.0), (-18.5, 3.0, 3.0), TELEPORT, 1)
    plain = level_of(FLOOR)
    shapes = [floor, wall], volumes, [ladder, gate]
    return Level(plain.facts, plain.materials, *shapes, plain.spawns, [], plain.scenery)


@pytest.mark.parametrize("frame_ms", [1, 7, 33])
def test_no_move_is_corrected_on_a_bad_line(frame_ms):
    player = settled(Wire(course(), **BAD), frame_ms=frame_ms)
    assert any(hold(player, 700, lambda body: body.motion.at_ladder(), forward=1.0, yaw=EAST))
    hold(player, 900, buttons=JUMP)
    assert any(hold(player, 400, lambda body: body.motion.hooked, buttons=GRAPPLE, pitch=0.2))
    hold(player, 700)
    heights = hold(player, 500, lambda b: b.motion.feet[1], buttons=FIRE | JUMP, pitch=-1.57)
    assert max(heights) > 4
    hold(player, 2000)
    assert any(hold(player, 300, lambda b: b.motion.dashing, buttons=DASH, yaw=WEST, pitch=0.0))
    assert max(hold(player, 2000, lambda body: body.motion.feet[0], forward=1.0)) > 90
    assert player.controls.yaw == 0.5
    assert_never_corrected(player)
    assert len(player.heard(SHOT)) == len(player.heard(BLAST)) == 1


@pytest.mark.parametrize("seed", [1, 2])
def test_wandering_alone_through_a_freeze_and_deaths_is_never_corrected(seed):
    wire = Wire(load_level("meridian"), keys={"freezeTime": 1, "respawnTime": 0.3}, **BAD)
    wire.server.starts_on_join = True
    player = wire.join("Ann")
    player.script = wander(seed)
    for _ in range(2):
        wire.run(4000)
        wire.match.damage(player.seat.body, 1000.0)
    wire.run(1000)
    assert player.body.alive and player.body.born == player.seat.body.born > 8000
    assert player.statistics.corrections == 0


def test_a_runner_leaves_the_freeze_on_its_last_millisecond():
    wire = Wire(keys={"freezeTime": 1.5}, **BAD)
    wire.server.starts_on_join = True
    player = settled(wire)
    player.controls.forward = 1.0
    start, ends = player.seat.body.motion.feet, wire.match.standing.phase_end
    assert player.view.standing.phase == FREEZE
    wire.until(lambda: player.body.motion.feet != start)
    assert ends < player.view.now <= ends + 8
    assert wire.match.standing.phase == FREEZE
    wire.until(lambda: player.view.standing.phase == LIVE)
    assert_never_corrected(player)


def test_four_seats_on_one_connection_are_each_predicted():
    wire = Wire(keys={"weapons": 1, "knockback": 0, "health": 1000}, **BAD)
    player = settled(wire, "A", "B", "C", "D", frame_ms=2)
    player.script = wander(3)
    starts = [seat.body.motion.feet for seat in wire.match.seats]
    wire.run(2500)
    assert all(seat.body.motion.feet not in starts for seat in wire.match.seats)
    assert_never_corrected(player)


def test_a_push_is_one_smooth_correction_and_repeats_no_shot():
    wire = Wire(**BAD)
    player = settled(wire)
    player.controls.weapon = 0
    wire.run(50)
    player.controls.buttons, player.controls.forward = FIRE, 1.0
    wire.run(300)
    player.seat.body.motion.push((9.0, 5.0, 0.0))
    own = player.view.own[0]
    before = own.body.motion.feet
    while not player.statistics.corrections:
        before = own.body.motion.feet
        wire.run(7)
    drawn = tuple(a + b for a, b in zip(own.body.motion.feet, own.smoothing, strict=True))
    assert length(own.smoothing) > 0.5 and distance(drawn, before) < 0.1
    wire.run(700)
    assert length(own.smoothing) < 0.001
    assert player.statistics.corrections == 1
    assert player.statistics.full_states - player.states_before <= 5
    shots = player.heard(SHOT)
    assert [shot.amount for shot in shots] == list(range(len(shots))) and len(shots) > 5


@pytest.mark.parametrize("frame_ms", [1, 16])
def test_a_button_down_for_one_update_arrives(frame_ms):
    wire = Wire(**BAD)
    player = settled(wire, frame_ms=frame_ms)
    player.frame()
    player.controls.buttons = JUMP
    player.frame()  # no time has passed, so this makes no command
    assert max(hold(player, 400, lambda body: body.motion.feet[1])) > 0.5


@pytest.mark.parametrize("stall", [150, 600, 3000])
def test_a_hitch_costs_no_correction_and_leaves_no_lag(stall):
    wire = Wire(**BAD)
    player = settled(wire)
    hold(player, 1500, forward=1.0)
    lead = player.view.now - wire.match.now
    player.stalled = True
    wire.run(stall)
    if stall > 1000:
        assert flat_length(player.seat.body.motion.velocity) == 0.0
    player.stalled = False
    wire.run(1000)
    assert abs(player.view.now - wire.match.now - lead) < 20
    assert_never_corrected(player)


def test_the_server_moves_on_through_an_outage_and_the_client_recovers():
    wire = Wire(**BAD)
    player = settled(wire)
    hold(player, 500, forward=1.0)
    wire.loss = 1.0
    wire.run(2500)
    assert flat_length(player.seat.body.motion.velocity) == 0.0
    wire.loss = 0.1
    wire.run(1000)
    assert flat_length(player.seat.body.motion.velocity) > 5
    hold(player, 1000)
    assert player.body.motion.feet == player.seat.body.motion.feet
    assert 1 <= player.statistics.corrections <= 3


def test_the_clock_follows_the_delay_up_and_down():
    wire = Wire()
    player = settled(wire)
    for delay in (0, 40, 200, 10):
        wire.delay = delay
        wire.run(3500)
        assert delay < player.view.now - wire.match.now <= delay + 15


def test_a_fast_clock_buys_no_speed():
    wire = Wire()
    honest, cheat = settled(wire, "Ann"), settled(wire, "Bo")
    update = cheat.client.update
    cheat.client.update = lambda datagrams, clock: update(datagrams, clock + 2 * wire.clock - 2000)
    starts = [player.seat.body.motion.feet for player in (honest, cheat)]
    for player in (honest, cheat):
        player.controls.forward = 1.0
    wire.run(1500)
    assert cheat.view.now > honest.view.now + 100
    assert distance(cheat.seat.body.motion.feet, starts[1]) <= 0.1 + distance(
        honest.seat.body.motion.feet, starts[0]
    )


def test_a_client_at_1000_hz_sends_little():
    wire = Wire(**BAD)
    player = settled(wire, frame_ms=1)
    player.script = wander(1)
    player.sent.clear()
    wire.run(1000)
    assert len(player.sent) == 250
    assert sum(map(len, player.sent)) < 50_000
