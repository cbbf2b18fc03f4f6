"""A mode changes one player in mid-life, with 100 ms of delay and 10% loss."""

import pytest

from airshot.game.command import FIRE, GRAPPLE
from airshot.game.weapons.arms import UNARMED
from modeplay import logic2_file
from playground import FLOOR, level_of
from wire import BAD, Wire, assert_never_corrected, hold, settled, wander

ROOM = FLOOR + "box 9 0 -50 10 50 50\nbox -50 12 -50 50 13 50\nspawn any -99 0 99"


def changed_by_death(actions, **keys):
    """The slot acts on everyone else when `trigger` runs it."""
    lines = "".join(f"    {line}\n" for line in actions.split("; "))
    logic = f"slot canAutoStart:\n  return no\nslot kill:\n  for p in playing:\n{lines}"
    return Wire(level_of(ROOM), logic2_file(logic, "ffa"), {"selfdamage": 0} | keys, **BAD)


def trigger(wire, player):
    wire.match.rules.kill(player.seat, None, 0)


CASES = [
    ("setSize(p, 2); setSpeed(p, 1.337); setAirJumps(p, 3); arm(p, sticky)", {}),
    ("setSize(p, 0.3); setJump(p, 2); setGravity(p, 0.4); setDashWait(p, 0.2); disarm(p)", {}),
    ("setWalk(p, no); setGrapple(p, yes); giveWeapon(p, locator)", {"grapple": 0}),
    ("setGravity(p, 0.5); setGhost(p, yes)", {"expr.gravity": "1 + p.air"}),
]


@pytest.mark.parametrize(("actions", "keys"), CASES)
def test_a_change_costs_one_correction_and_none_after(actions, keys):
    wire = changed_by_death(actions, **keys)
    player = settled(wire)
    player.script = wander(3)
    wire.run(300)
    trigger(wire, player)
    wire.run(500)
    assert player.statistics.corrections == 1
    assert player.body.is_rebuilt()
    assert player.body.arms.carried == player.seat.body.arms.carried
    player.statistics.corrections = 0
    settled(wire, player=player)
    wire.run(1500)
    assert_never_corrected(player)
    wire.put(player, (0, 0, 0))
    assert not player.body.is_rebuilt()
    assert player.body.probe.hull.height == 1.8


def test_others_see_the_size_and_the_empty_hands_and_the_player_its_armour():
    wire = changed_by_death("setSize(p, 1.5); disarm(p); setArmour(p, 30); setMaxHealth(p, 250)")
    ann, bob = wire.join("Ann"), wire.join("Bob")
    trigger(wire, ann)
    wire.run(400)
    (figure,) = bob.view.figures
    assert (figure.size, figure.weapon) == (1.5, UNARMED)
    assert bob.view.scene.body(figure.body).probe.hull.height == pytest.approx(2.7)
    assert (ann.body.armour, ann.body.health, ann.body.most_health) == (30, 250, 250)


def test_a_rocket_and_a_grapple_go_through_a_ghost_as_predicted():
    wire = changed_by_death("if xOf(p) > 2: setGhost(p, yes)")
    ann, bob = wire.join("Ann"), wire.join("Bob")
    wire.put(ann, (0, 0, 0), -1.5708)
    wire.put(bob, (4, 0, 0))
    trigger(wire, ann)
    wire.run(300)
    ann.statistics.corrections = 0
    settled(wire, player=ann)
    anchors = hold(
        ann, 400, lambda body: body.motion.hooked and body.motion.anchor[0], buttons=FIRE | GRAPPLE
    )
    assert max(anchors) == pytest.approx(9, abs=0.01)
    assert_never_corrected(ann)
    assert bob.seat.body.health == 100
