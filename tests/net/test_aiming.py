"""Shots at others as they are drawn."""

from math import pi

import pytest

from airshot.core.angles import pitch_of, yaw_of
from airshot.core.vec import along, distance, raised, sub
from airshot.game.command import DASH, FIRE
from airshot.game.events import BLAST, HIT, SHOT
from wire import BAD, Wire

ROCKET, SNIPER = 1, 3


def duel(weapon, frame_ms=7, **line):
    """The target is about to cross in front of the shooter, from left to right."""
    wire = Wire(keys={"health": 1000, "warmupCountdown": 1000}, **line)
    shooter, target = wire.join("Ann", frame_ms=frame_ms), wire.join("Bo")
    wire.put(shooter, (0, 0, 0))
    wire.put(target, (-12, 0, -20), -pi / 2)
    shooter.controls.weapon = weapon
    wire.run(1000)
    return wire, shooter, target


def fire_once(shooter, when, point):
    """Pulls the trigger for one frame, aimed by what the frame before has drawn."""
    fired = []

    def script(player):
        (figure,) = player.view.figures
        player.controls.buttons = 0
        if not fired and when(figure):
            eye = raised(player.body.motion.feet, player.view.scene.physics.eye)
            toward = sub(point(figure), eye)
            player.controls.yaw, player.controls.pitch = yaw_of(toward), pitch_of(toward)
            player.controls.buttons = FIRE
            fired.append(figure.feet)

    shooter.script = script
    shooter.wire.until(lambda: fired)
    return fired[0]


def head_of(shooter):
    height = shooter.view.scene.physics.hull.height
    return lambda figure: raised(figure.feet, height * 0.9)


@pytest.mark.parametrize("frame_ms", [2, 7, 33])
@pytest.mark.parametrize("dashing", [False, True])
def test_the_sniper_hits_the_head_that_was_drawn(frame_ms, dashing):
    wire, shooter, target = duel(SNIPER, frame_ms, **BAD)
    target.controls.forward, shooter.controls.side = 1.0, -1.0
    wire.run(600)
    target.controls.buttons = DASH if dashing else 0
    drawn = fire_once(shooter, lambda figure: figure.dashing == dashing, head_of(shooter))
    assert distance(drawn, target.seat.body.motion.feet) > 0.4
    wire.run(400)
    for player in (shooter, target):
        assert [(hit.headshot, hit.amount) for hit in player.heard(HIT)] == [(True, 50)]
        assert len(player.heard(SHOT)) == 1


def test_a_shot_at_where_the_target_really_is_misses():
    wire, shooter, target = duel(SNIPER, **BAD)
    target.controls.forward = 1.0
    wire.run(1200)
    fire_once(shooter, lambda _: True, lambda _: raised(target.body.motion.feet, 1.0))
    wire.run(400)
    assert not shooter.heard(HIT)


def test_rewinding_stops_at_half_a_second():
    wire, shooter, target = duel(SNIPER, delay=400)
    target.controls.forward = 1.0
    wire.run(1500)
    fire_once(shooter, lambda _: True, head_of(shooter))
    wire.run(1200)
    assert target.heard(SHOT) and not shooter.heard(HIT)


def test_a_rocket_that_meets_a_runner_on_screen_hits():
    wire, shooter, target = duel(ROCKET, **BAD)
    target.controls.forward = 1.0
    fire_once(
        shooter,
        lambda figure: figure.feet[0] > -4,
        lambda figure: along(raised(figure.feet, 1.0), figure.velocity, 0.385),
    )
    wire.until(lambda: target.view.missiles)
    assert [missile.owner for missile in target.view.missiles] == [shooter.body.number]
    wire.until(lambda: shooter.heard(BLAST))
    (figure,) = shooter.view.figures
    assert distance(shooter.heard(BLAST)[0].position, raised(figure.feet, 1.0)) < 0.7
    wire.run(400)
    assert [hit.amount for hit in shooter.heard(HIT)] == [50]
    (mine,), (theirs,) = shooter.heard(BLAST), target.heard(BLAST)
    assert distance(mine.position, theirs.position) < 0.05
    assert not shooter.view.missiles and not target.view.missiles


def test_a_blast_that_was_not_predicted_is_still_shown():
    wire, shooter, target = duel(ROCKET, **BAD)
    fire_once(shooter, lambda _: True, lambda _: (0.0, 1.0, -200.0))
    wire.until(lambda: shooter.seat.body.arms.projectiles)
    wire.run(100)
    (rocket,) = shooter.seat.body.arms.projectiles
    now = shooter.seat.body.clock + 1
    rocket.restart(rocket.state, rocket.position(now), (0.0, -500.0, 0.0), now)
    shooter.seat.body.arms.due = 0
    wire.run(500)
    assert len(shooter.heard(BLAST)) == len(target.heard(BLAST)) == 1
    assert not shooter.view.missiles
