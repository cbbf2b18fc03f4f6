"""Machines as a mapper writes them, odd set-ups included. Places are in Quake's units."""

import pytest
from pytest import approx

from airshot.maps.quake import units
from grounds import Contest
from machinery import Works
from maps.source.written import block, entity, level

SLAB = block((64, -32, 0), (80, 32, 128))
PAD = block((-32, -32, 0), (32, 32, 64), "trigger")


def works_of(*entities, at=(-200, 200, 0)):
    made = level(entities="".join(entities))
    return Works(level=made, at=units.point(*at), physics="quake")


def moved(works, kind, place=0):
    x, y, z = works.offset(kind, place)
    return approx((x * 32, -z * 32, y * 32), abs=0.01)


def corner(name, origin, **keys):
    return entity("path_corner", targetname=name, origin=origin, **keys)


@pytest.mark.parametrize(
    "keys, after_1_s, after_10_s",
    [
        ({"angle": -1}, (0, 0, 98.7), (0, 0, 0)),
        ({"angle": -1, "speed": 0, "wait": 0, "lip": 0}, (0, 0, 98.7), (0, 0, 0)),
        ({"angle": -2, "wait": -1}, (0, 0, -98.7), (0, 0, -120)),
        ({"angle": 90, "wait": -5, "lip": -16}, (0, 80, 0), (0, 80, 0)),
        ({"angle": 360, "wait": -1}, (8, 0, 0), (8, 0, 0)),
        ({"wait": -1, "lip": 16}, (0, 0, 0), (0, 0, 0)),
        ({"wait": -1, "lip": 48}, (-32, 0, 0), (-32, 0, 0)),
        ({"angle": -1, "spawnflags": 1}, (0, 0, 21.3), (0, 0, 120)),
        ({"angle": 180, "spawnflags": 32, "speed": 1e9}, (-8, 0, 0), (-8, 0, 0)),
    ],
)
def test_a_door(keys, after_1_s, after_10_s):
    works = works_of(entity("func_door", SLAB, targetname="d", **keys)).fire("d")
    assert moved(works.wait(1), "door") == after_1_s
    assert moved(works.wait(9), "door") == after_10_s


@pytest.mark.parametrize("keys", [{}, {"target": "a"}, {"target": "lost"}, {"wait": -1}])
def test_a_train_with_one_corner_rests_there(keys):
    works = works_of(entity("func_train", SLAB, target="a"), corner("a", "100 200 16", **keys))
    assert moved(works.wait(60), "train") == (36, 232, 16)


def test_a_train_that_has_run_for_an_hour_is_on_time():
    path = corner("a", "0 0 0", target="b") + corner("b", "90 0 0", target="a")
    works = works_of(entity("func_train", SLAB, target="a"), path)
    early = works.wait(0.5).offset("train")
    for _ in range(360):
        works.machines.tidy(works.wait(10).scene.now)
    assert works.offset("train") == early != works.wait(0.1).offset("train")
    assert len(works.machines.timeline.history.states[0]) < 10


def test_a_button_that_kills_its_own_target_moves_nothing():
    button = entity("func_button", PAD, targetname="b", target="d", killtarget="d")
    works = works_of(button, entity("func_door", SLAB, targetname="d", angle=-1)).fire("b").wait(3)
    assert works.state("door").is_gone and moved(works, "door") == (0, 0, 0)


def test_a_trigger_that_kills_itself_still_fires_after_its_delay():
    trigger = entity("trigger_multiple", PAD, targetname="t", killtarget="t", target="d", delay=1)
    works = works_of(trigger, entity("func_door", SLAB, targetname="d", angle=-1), at=(0, 0, 0))
    assert moved(works.run(0.9), "door") == (0, 0, 0)
    assert moved(works.run(2), "door") == (0, 0, 120)
    assert works.state("trigger").is_gone


def test_a_teleporter_aimed_at_a_moving_thing_leaves_nobody_inside_it():
    gate = entity("trigger_teleport", block((-232, 168, 0), (-168, 232, 64), "trigger"), target="t")
    train = entity("func_train", block((0, 0, 0), (64, 64, 128)), targetname="t", target="a")
    works = works_of(gate, train, corner("a", "-32 -32 0")).run(0.1)
    assert works.motion.warps == 2


def test_a_pickup_can_be_a_killtarget_and_can_have_one():
    first = entity("item_armor1", origin="0 0 0", killtarget="Other one")
    second = entity("item_armorInv", origin="200 0 0", targetname="Other one")
    game = Contest("dm", level=level(entities=first + second), kit="basic")
    for x in (0, 200):
        game.move(0, units.point(x, 0, 0))
        game.body(0).motion.warps += 1
        game.wait(0.1)
    assert game.body(0).armour == 100
