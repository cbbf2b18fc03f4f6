"""Quake physics among the rest of the game: lifts, traits, keys, maps, power-ups and clocks."""

import pytest
from pytest import approx

from airshot.content.modes import load_mode
from airshot.game.events import KILL
from airshot.game.movement.step import place
from airshot.game.play import run_command
from airshot.game.powers import SUIT
from airshot.game.roster import leave
from modeplay import Game, faults, logic2_file
from playground import EAST, FLOOR, Playground, command_of, level_of


def quake(world="", **more):
    return Playground(FLOOR + world, physics="quake", **more)


@pytest.mark.parametrize(("ms", "steps"), [(50, [50]), (51, [25, 26]), (200, [50] * 4)])
def test_a_command_is_one_step_up_to_50_ms_and_halved_beyond(ms, steps):
    whole, parts = quake(at=(0, 99, 0)), quake(at=(0, 99, 0))
    whole.hold(ms, ms)
    for step in steps:
        parts.hold(step, step)
    assert whole.feet == parts.feet != quake(at=(0, 99, 0)).hold(ms, 1).feet


@pytest.mark.parametrize(("physics", "ms", "jump"), [("quake", 13, 8.4375), ("arena", 1, 7.67)])
@pytest.mark.parametrize("factor", [0, 1, 2])
def test_the_elevator_jump_adds_the_lifts_speed(physics, ms, jump, factor):
    lift = "entity lift box=-2,9,-2,2,10,2 height=9.8 speed=4 material=metal"
    play = Playground(FLOOR + lift, at=(0, 0.2, 0), physics=physics, elevatorjump=factor)
    assert play.hold(650, ms).feet[1] > 1 and play.motion.grounded
    play.hold(ms, ms, buttons="jump")
    fallen = play.scene.physics.gravity * ms / 1000
    assert play.motion.velocity[1] + fallen == approx(jump + 4 * factor)


def test_a_ladder_is_climbed_and_left():
    play = quake("box 2 0 -5 30 6 5\nladder 1.4 0 -1 2 7 1").hold(1950, 13, forward=1, yaw=EAST)
    assert play.feet[0] > 3 and play.feet[1] == approx(6, abs=0.01)


def test_flipped_gravity_makes_a_floor_of_the_ceiling():
    play = quake("gravityflip -9 0 -9 9 0.1 9\nbox -9 4 -9 9 5 9", at=(0, 1, 0)).hold(650, 13)
    assert play.motion.grounded and play.feet[1] == approx(2.25, abs=0.01)
    play.hold(650, 13, buttons="jump")
    assert 2.25 - min(feet[1] for feet in play.path[50:]) == approx(43.8 / 32, abs=0.01)


def test_paper_gives_way_to_a_runner_and_glass_to_the_hook():
    assert quake("paperscreen 3 0 -9 3.1 9 9").hold(1300, 13, forward=1, yaw=EAST).feet[0] > 9
    play = quake("breakableglass 9 0 -9 9.1 9 9", grapple=1).hold(130, 13, forward=1, yaw=EAST)
    assert play.hold(1300, 13, forward=1, yaw=EAST, buttons="grapple").feet[0] > 10


def test_a_build_multiplies_quakes_figures():
    play = quake()
    play.body.build.speed, play.body.build.size, play.body.build.gravity = 1500, 500, 500
    play.body.rebuild()
    assert play.hold(650, 13, forward=1).speed == approx(15)
    assert play.body.probe.hull.height == 0.875
    assert max(feet[1] for feet in play.hold(1300, 13, buttons="jump").path) == approx(2.79, 0.01)


@pytest.mark.parametrize(
    "key", ["move_overstrafe", "move_air_control", "move_strafe_boost", "move_bounce_gain", "surf"]
)
def test_a_key_that_the_stepping_ignores_is_named(key):
    value = "1" if key == "surf" else "2"
    (warning,) = faults("ffa", physics="quake", **{key: value})
    assert f"{key} has no effect" in warning and "physics=quake" in warning
    assert faults("ffa", **{key: value}) == []


def test_a_label_keeps_the_keys_that_differ_from_the_chosen_physics():
    keys = load_mode("ffa", [("dash", "1"), ("physics", "QUAKE"), ("grapple", "0")]).keys
    assert (keys["physics"], keys["dash"], "grapple" in keys) == ("quake", "1", False)


@pytest.mark.parametrize(("liquid", "harm"), [("water", 0), ("slime", 0), ("lava", 30 * 13)])
def test_a_suit_gives_air_keeps_slime_off_and_slows_lava(liquid, harm):
    play = quake(f"entity pool liquid={liquid} box=-9,0,-9,9,9,9")
    play.body.powers.grant(SUIT, 30_000)
    assert play.hold(12_987, 13).damage_to(play.body) == harm


def stay_in_the_pool(game, seconds):
    match, seat = game.match, game.seats[0]
    place(seat.body.probe, seat.body.motion, (50.0, 0.0, 0.0), 0.0, (0.0, 0.0, 0.0))
    command = command_of(match.scene.arsenal)
    for _ in range(round(20 * seconds)):
        command.at, command.ms = match.now, 50
        run_command(match.scene, seat.body, command)
        match.advance(50)


@pytest.mark.parametrize("physics", ["arena", "quake"])
@pytest.mark.parametrize("cause", ["drowned", "slime", "lava"])
def test_each_liquid_is_a_cause_of_death_that_logic_can_name(physics, cause):
    liquid = cause.replace("drowned", "water")
    level = level_of(f"{FLOOR}entity pool liquid={liquid} box=40,0,-9,60,9,9")
    logic = f'slot kill:\n  if weapon == cause.{cause}: log("named")'
    game = Game(logic2_file(logic, "ffa"), level=level, physics=physics, health=4)
    stay_in_the_pool(game, 12.5)
    match = game.match
    death = next(event for event in match.scene.events if event.kind == KILL)
    assert match.scene.arsenal.name_of(death.weapon) == cause and "named" in game.texts("log")


def test_a_timer_that_starts_itself_again_does_not_drift_with_13_ms_ticks():
    logic = """
        timer beat
        slot live:
          startTimer(beat, 0.1)
        slot timer beat:
          log("beat")
          startTimer(beat, 0.1)
    """
    game = Game(logic2_file(logic, "ffa"), physics="quake")
    game.wait(13, step=13)
    assert len(game.texts("log")) == 130


@pytest.mark.parametrize("liquid", ["water", "lava"])
def test_a_pause_holds_the_harm_and_the_air(liquid):
    level = level_of(f"{FLOOR}entity pool liquid={liquid} box=40,0,-9,60,9,9")
    game = Game("vs", level=level, physics="quake", shortpause=60)
    body = game.seats[0].body
    leave(game.match, game.seats[1])
    game.wait(0.1)
    stay_in_the_pool(game, 20)
    assert game.match.pause.is_on and body.health == 100 and body.gasps == 0
