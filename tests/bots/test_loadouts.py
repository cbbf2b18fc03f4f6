"""Bots whose traits a mode has changed."""

from airshot.game.events import FEAT, SHOT
from airshot.game.traits import arm
from bots.stage import Stage, only
from modeplay import logic2_file

YARD = "box -30 -1 -30 30 0 30\nspawn any 0 0 0 0\nspawn any 20 0 20 0\n"


def test_a_bot_fights_with_what_it_is_given_and_not_at_all_with_nothing():
    stage = Stage(YARD, people=1, health=1000)
    person, scene = stage.person((0, 0, -12)), stage.match.scene
    arm(scene, stage.body, 0)
    stage.play(1)
    assert (stage.did(SHOT), stage.body.arms.held) == ([], 0)
    for name, number in (("crossbow", 7), ("rifle", 0)):
        stage.events.clear()
        arm(scene, stage.body, only(name))
        stage.person((0, 0, -12))
        assert stage.play(5, lambda: stage.did(SHOT))
        assert {event.weapon for event in stage.did(SHOT)} == {number}
    assert stage.play(3, lambda: person.health < 1000)


def test_an_unarmed_bot_fetches_a_weapon_and_uses_it():
    mode = logic2_file("use items\nslot spawned:\n  disarm(p)", "ffa")
    stage = Stage(YARD + "entity item at=-15,0,5 gives=rifle", mode, people=1)
    person = stage.person((0, 0, -12))
    assert stage.play(20, lambda: person.health < 100)
    assert len(stage.did(FEAT)) == 1
