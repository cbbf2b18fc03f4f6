"""A player on the bench who roams, as their own client and the others see it."""

from airshot.game.body import SPECTATOR
from airshot.game.command import FIRE, JUMP
from quakeplay import YARD
from wire import Wire, assert_never_corrected, hold, settled


def test_an_onlooker_is_predicted_and_seen_as_a_ghost_and_then_fights():
    wire = Wire(YARD, "ra", {"warmupCountdown": 100, "freezeTime": 0.2}, delay=50)
    first, _ = wire.join("Ann"), wire.join("Ben")
    third = settled(wire, "Cat")
    start = third.seat.body.motion.feet
    hold(third, 600, forward=1.0, buttons=JUMP | FIRE)
    hold(third, 100)
    assert third.seat.body.motion.feet != start
    assert_never_corrected(third)
    number = third.seat.body.number

    def seen():
        [figure] = [figure for figure in first.view.figures if figure.body == number]
        return figure.team, figure.ghost, first.view.scene.body(number).is_ball

    assert seen() == (SPECTATOR, True, False)
    wire.match.start()
    wire.run(300)
    wire.match.kill(wire.match.seats[1].body, None, 0)
    wire.run(2400)
    assert seen() == (1, False, False)
    assert third.body.arms.weapon.name == "rl"


def test_a_press_brings_a_remote_player_back():
    wire = Wire(YARD, "dm", {"warmupRespawn": 100}, delay=50)
    player = settled(wire)
    wire.match.kill(player.seat.body, None, 0)
    hold(player, 700)
    assert not player.body.alive
    hold(player, 300, buttons=FIRE)
    assert player.body.alive
