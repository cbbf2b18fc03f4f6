"""Bots with Quake's weapons and pickups."""

from collections import Counter

import pytest

from airshot.game.events import FEAT, HIT, KILL, SHOT
from airshot.game.powers import RING
from airshot.game.weapons.ammo import AMMO
from bots.stage import Stage

YARD = "box -30 -1 -12 30 0 12\nspawn a 0 0 0 -90\nspawn b 28 0 10\n"


def duel(text=YARD, at=(12, 0, 0), mode="dm", **keys):
    stage = Stage(text, mode, people=1, **keys)
    stage.person(at).health = 1e5
    return stage


def fired(stage):
    name_of = stage.match.scene.arsenal.name_of
    shots = sorted(stage.did(SHOT) + stage.did(HIT), key=lambda event: event.time)  # beams only hit
    return Counter(name_of(event.weapon) for event in shots)


def with_only(stage, **ammo):
    for kind, name in enumerate(AMMO):
        stage.body.arms.ammo[kind] = ammo.get(name, 0)
    return stage


@pytest.mark.parametrize(
    ("ammo", "weapons"),
    [
        ({"shells": 50}, {"sg", "ssg"}),
        ({"nails": 200}, {"sng"}),
        ({"shells": 50, "rockets": 50}, {"rl"}),
        ({"shells": 50, "cells": 100}, {"lg"}),
    ],
)
def test_the_best_weapon_that_is_loaded_is_used(ammo, weapons):
    stage = with_only(duel(kit="full"), **ammo)
    stage.play(2)
    assert next(iter(fired(stage))) in weapons
    assert stage.people[0].body.health < 1e5


def test_with_no_ammo_a_bot_closes_in_with_the_axe():
    stage = with_only(duel(kit="full"))
    assert stage.play(6, lambda: stage.people[0].body.health < 1e5)
    assert set(fired(stage)) == {"axe"}


def test_grenades_are_lobbed_onto_their_target():
    stage = duel(at=(9, 0, 0), kit="full", weapons="gl", skill=7)
    assert stage.play(2, lambda: stage.people[0].body.health < 1e5)  # sooner than any fuse


def test_lightning_is_never_fired_from_the_water():
    pool = "entity pool liquid=water box=-30,0,-12,30,1.2,12"
    stage = with_only(duel(YARD + pool, kit="full"), shells=50, cells=100)
    stage.play(3)
    assert fired(stage)
    assert stage.body.arms.ammo[AMMO.index("cells")] == 100


@pytest.mark.parametrize("has_ring", [False, True])
def test_the_ring_hides_its_wearer(has_ring):
    stage = Stage(YARD, "dm", people=1)
    stage.person((20, 0, 0)).powers.grant(RING, 100_000 * has_ring)
    stage.play(1)
    assert bool(fired(stage)) != has_ring


def test_in_midair_a_bot_launches_its_target_and_shoots_it_down():
    stage = Stage(YARD + "box -30 20 -12 30 21 12", "midair", people=1, skill=7)
    stage.person((12, 0, 0))
    assert stage.play(30, lambda: stage.did(KILL))
    assert set(fired(stage)) == {"rl"}


def test_two_with_rockets_do_not_stand_toe_to_toe_on_a_roof():
    stage = Stage(YARD + "box 5 0 -1 7 5 1", "midair", people=1, skill=3)
    stage.put(stage.body, (5.5, 5, 0))
    stage.person((6.5, 5, 0))
    assert stage.play(6, lambda: stage.motion.grounded and stage.motion.feet[1] < 1)


def first_taken(items, health=100.0):
    lines = "".join(f"entity item at={at},0,0 {what}\n" for at, what in items.items())
    stage = Stage(YARD + lines, "dm", kit="basic")
    stage.body.health = health
    assert stage.play(8, lambda: stage.did(FEAT))
    return stage.did(FEAT)[0].position[0]


def test_a_prize_is_worth_a_longer_way_than_a_trifle():
    assert first_taken({-8: "gives=shells amount=20", 22: "gives=rl"}) == 22


def test_health_comes_first_only_for_the_badly_hurt():
    items = {-12: "gives=health amount=25", 14: "gives=ng"}
    assert first_taken(items, 90.0) == 14
    assert first_taken(items, 15.0) == -12


def test_a_pickup_that_cannot_be_had_does_not_hold_a_bot():
    shelf = "box 5 0 -1 7 6 1\nentity item at=6,6,0 gives=quad amount=30\n"
    stage = Stage(YARD + shelf + "entity item at=-20,0,0 gives=ng", "dm", kit="basic")
    assert stage.play(5, lambda: stage.did(FEAT))
