"""A player on the bench who roams, as their own client and the others see it."""

from airshot.game.body import SPECTATOR
from airshot.game.command import FIRE, JUMP
from airshot.game.events import FEAT
from grounds import STANDS
from quakeplay import YARD
from wire import Wire, arrive, assert_never_corrected, depart, hold, settled

KEY = b"k" * 32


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


def test_a_locked_match_with_a_carrier_who_drops_out_and_a_latecomer():
    keys = {"format": "2on2", "freezeTime": 0.2, "withRunes": 0}
    wire = Wire(YARD, "qctf", keys, bots=4, delay=20)
    match, ann, ben = wire.match, arrive(wire, "Ann", KEY), arrive(wire, "Ben", b"")
    match.start()
    wire.run(300)

    def playing():
        return {seat.name: seat.body.team for seat in match.seats if seat.body.team != SPECTATOR}

    roster = playing()
    assert sorted(roster.values()) == [0, 0, 1, 1] and roster["Ann"] != roster["Ben"]
    wire.put(ann, STANDS[1 - roster["Ann"]])
    wire.run(100)
    depart(wire, ann)
    cat = arrive(wire, "Cat", b"")
    wire.run(300)
    assert [event.text.split(" the ")[0] for event in ben.heard(FEAT)] == [
        "Ann took",
        "Ann dropped",
    ]
    assert set(playing()) == set(roster) - {"Ann"}
    assert (cat.body.team, cat.body.alive, cat.body.arms.weapon.name) == (SPECTATOR, True, "axe")
    ann = arrive(wire, "Ann", KEY)
    wire.until(lambda: ann.body.alive)
    assert playing() == roster and not ann.body.ghost
