"""Steps of 13 ms between a server and clients that draw at any rate."""

from itertools import pairwise
from math import pi

import pytest
from pytest import approx

from airshot.core.vec import flat_length
from airshot.game.command import FIRE, GRAPPLE, JUMP
from airshot.net import prediction
from playground import FLOOR, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled, wander

EAST = -pi / 2
RTX = {"physics": "quake", "doublejump": 1, "walljump": 1, "grapple": 1, "health": 1000}
YARD = """
box 9 0 -50 10 50 50
box -9 0 -9 -4 0.5 9
wedge 0 0 -4 0 4 4 3 9
entity pool box=-4,0,-12,9,3,-4
"""


def alone(world="", frame_ms=7, at=(0, 0, 0), line=BAD):
    wire = Wire(level_of(FLOOR + world + "\nspawn any -99 0 99"), keys=RTX, **line)
    player = wire.join("Ann", frame_ms=frame_ms)
    wire.put(player, at, EAST)
    return settled(wire, player=player)


@pytest.mark.parametrize("frame_ms", [2, 7, 16, 45])
def test_no_move_is_corrected(frame_ms):
    player = alone(YARD, frame_ms)
    player.script = wander(frame_ms)
    places = set(hold(player, 5000, lambda body: body.motion.feet))
    player.script = None
    assert_never_corrected(player)
    assert 200 < len(places) <= 5000 // 13 + 1


def test_the_hook_and_climbing_out_of_water_are_not_corrected():
    player = alone("box 4 0 -9 9 3.3 9\nbox 20 0 -9 21 30 9\nentity pool box=-4,0,-9,4,3,9")
    assert any(hold(player, 2200, lambda body: body.motion.vault_until, forward=1.0, buttons=JUMP))
    assert any(hold(player, 1200, lambda body: body.motion.hooked, pitch=0.5, buttons=GRAPPLE))
    assert_never_corrected(player)


def test_a_stall_and_a_freeze_keep_to_the_steps():
    player = alone()
    player.stalled = True
    hold(player, 700, forward=1.0)
    player.stalled = False
    player.wire.match.start()
    hold(player, 4500, forward=1.0)
    settled(player.wire, player=player)
    corrections = player.statistics.full_states
    assert hold(player, 500, lambda body: flat_length(body.motion.velocity), forward=1.0)[
        -1
    ] == approx(10)
    assert player.statistics.full_states == corrections


def test_each_frame_moves_the_camera_and_own_rockets_as_far():
    player = alone(frame_ms=2, line={})
    hold(player, 600, forward=1.0, pitch=0.3)
    hold(player, 100, forward=1.0, buttons=FIRE)
    view, seen = player.view, []
    player.script = lambda _: seen.append((view.now, view.own[0].feet, view.missiles[0].position))
    hold(player, 200, forward=1.0)
    for (then, feet, rocket), (now, next_feet, next_rocket) in pairwise(seen):
        assert 1 <= now - then <= 3
        assert next_feet[0] - feet[0] == approx(0.01 * (now - then))
        assert next_rocket[0] > rocket[0]


def test_others_are_drawn_evenly():
    runner = alone(line={})
    watcher = settled(runner.wire, "Bob", frame_ms=2)
    hold(runner, 600, forward=1.0)
    seen = []
    watcher.script = lambda _: seen.append(watcher.view.figures[0].feet[0])
    hold(runner, 300, forward=1.0)
    assert all(0.005 < later - earlier < 0.035 for earlier, later in pairwise(seen))


def strafed(frame_ms):
    """The speed after a second's fall, turning a little faster than is best."""
    player = alone(frame_ms=frame_ms, at=(0, 900, 0), line={})

    def turn(_):
        player.controls.yaw += 0.008 * frame_ms

    player.script = turn
    return hold(player, 3000, lambda body: flat_length(body.motion.velocity), side=-1.0)[-1]


def test_a_slow_screen_strafes_as_well_as_a_fast_one():
    assert strafed(39) == approx(strafed(13), rel=0.02)


def test_a_client_gains_nothing_by_cutting_its_strokes_short(monkeypatch):
    honest = strafed(1)
    monkeypatch.setattr("airshot.net.replica.step_end", lambda at, _: at + 1)
    monkeypatch.setattr(prediction, "step_end", lambda at, _: at + 1)
    assert strafed(1) < honest * 1.05


def test_about_77_datagrams_a_second_go_each_way():
    player = alone(frame_ms=1, line={})
    sent, peer = len(player.sent), player.wire.server.peers[0]
    snapshots = peer.channel.sent
    hold(player, 1300)
    assert len(player.sent) - sent == approx(100, abs=3)
    assert peer.channel.sent - snapshots == 100


def test_a_press_is_played_within_two_steps_of_its_arrival():
    player = alone(frame_ms=1, line={"delay": 20})
    hold(player, 2000)
    aloft = hold(player, 100, lambda body: not body.motion.grounded, buttons=JUMP)
    assert aloft.index(True) <= 13 + 20 + 26
