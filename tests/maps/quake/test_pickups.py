import pytest
from pytest import approx

from airshot.maps.bsp.reader import read_bsp
from maps.bsp.tiny import SPAWN, Brush, tiny_map
from quakefight import Quake


def item(classname, flags=0):
    entity = {"classname": classname, "origin": "64 96 40", "spawnflags": flags, "angle": "180"}
    level = read_bsp(tiny_map(entities=[SPAWN, entity]), "tiny.bsp")
    (found,) = level.entities_of("item")
    return found


@pytest.mark.parametrize(
    ("classname", "flags", "gives", "amount", "respawn"),
    [
        ("item_health", 0, "health", 25, 20),
        ("item_health", 1, "health", 15, 20),
        ("item_health", 2, "megahealth", 100, 20),
        ("item_shells", 0, "shells", 20, 30),
        ("item_shells", 1, "shells", 40, 30),
        ("item_spikes", 0, "nails", 25, 30),
        ("item_spikes", 1, "nails", 50, 30),
        ("item_rockets", 0, "rockets", 5, 30),
        ("item_rockets", 1, "rockets", 10, 30),
        ("item_cells", 0, "cells", 6, 30),
        ("item_cells", 1, "cells", 12, 30),
        ("item_weapon", 10, "rockets", 10, 30),
    ],
)
def test_a_box_has_its_origin_at_a_corner(classname, flags, gives, amount, respawn):
    box = item(classname, flags)
    assert (box.text("gives"), box.whole("amount"), box.whole("respawn")) == (
        gives,
        amount,
        respawn,
    )
    assert box.feet == approx((2.5, 0, -3.5), abs=0.01)


@pytest.mark.parametrize(
    ("classname", "values"),
    [
        ("item_armor1", {"amount": 100, "share": 0.3, "respawn": 20}),
        ("item_armor2", {"amount": 150, "share": 0.6}),
        ("item_armorInv", {"amount": 200, "share": 0.8}),
        ("item_artifact_super_damage", {"gives": "quad", "amount": 30, "respawn": 60}),
        ("item_artifact_invulnerability", {"gives": "pentagram", "respawn": 300}),
        ("item_artifact_invisibility", {"gives": "ring", "respawn": 300}),
        ("item_artifact_envirosuit", {"gives": "suit", "respawn": 60}),
        ("weapon_supershotgun", {"gives": "ssg", "respawn": 30}),
        ("weapon_nailgun", {"gives": "ng"}),
        ("weapon_supernailgun", {"gives": "sng"}),
        ("weapon_grenadelauncher", {"gives": "gl"}),
        ("weapon_rocketlauncher", {"gives": "rl"}),
        ("weapon_lightning", {"gives": "lg"}),
    ],
)
def test_the_rest_stand_on_their_origin_and_keep_their_angle(classname, values):
    found = item(classname)
    assert (values | {"yaw": 90, "reach": 1}).items() <= found.values.items()
    assert found.feet == approx((2, 0, -3), abs=0.01)


def test_taking_one_sets_off_its_target():
    shells = {"classname": "item_shells", "origin": "200 0 0", "target": "The Gate"}
    brush = Brush((-300, -32, 0), (-290, 32, 96))
    door = {"classname": "func_door", "targetname": "The Gate", "angle": "-1", "brush": brush}
    play = Quake(
        (0, 0, 0), level=read_bsp(tiny_map(entities=[SPAWN, shells, door]), "tiny.bsp"), kit="basic"
    )
    machines = play.scene.machines
    assert machines.state(machines.all[-1], play.wait(1).match.now).offset(play.match.now)[1] == 0
    play.visit((7, 0, 0))
    assert machines.state(machines.all[-1], play.wait(1).match.now).offset(play.match.now)[1] > 2
