from math import pi

import pytest
from pytest import approx

from airshot.content.levels import load_level
from airshot.core.angles import view_direction
from airshot.core.errors import InputError
from airshot.core.vec import cross, dot, sub
from airshot.maps.bsp.reader import read_bsp
from airshot.maps.quake.units import PLAYER
from airshot.world import liquids
from airshot.world.hull import Hull
from airshot.world.level import DEADLY, TELEPORT
from airshot.world.liquids import liquid_at
from airshot.world.material import STOPS_HOOK, STOPS_SHOTS, STOPS_SIGHT
from airshot.world.probe import Probe
from airshot.world.ray import Ray
from maps.bsp.reference import LAVA
from maps.bsp.tiny import HALL, SPAWN, Brush, tiny_map, with_lump

EAST = (10.0, 0.0, 0.0)
FEET = (0.0, 0.01, 0.0)
EYE = (0.0, 1.0, 0.0)
SLAB = Brush((128, -64, 0), (160, 64, 128))  # from 4 m east of the middle


def read(*arguments, **keywords):
    return read_bsp(tiny_map(*arguments, **keywords), "tiny.bsp")


def with_entity(classname, **keys):
    return read(entities=[SPAWN, {"classname": classname, **keys}])


def test_a_file_loads_by_its_path_with_its_title_as_plain_text(tmp_path):
    path = tmp_path / "Yard.BSP"
    path.write_bytes(tiny_map(world={"message": "\xd4he\\nYard\x1b[2J"}))
    facts = load_level(str(path)).facts
    assert (facts.name, facts.title) == ("Yard", "The Yard [2J")


@pytest.mark.parametrize(
    ("keys", "ahead"),
    [({}, (1, 0, 0)), ({"angle": "90"}, (0, 0, -1)), ({"angles": "0 180 0"}, (-1, 0, 0))],
)
def test_a_spawn_stands_and_faces_as_in_quake(keys, ahead):
    (spawn,) = read(entities=[SPAWN | {"origin": "64 96 24"} | keys]).spawns
    assert spawn.feet == (2.0, 1 / 32, -3.0)
    assert view_direction(spawn.yaw, 0.0) == approx(ahead, abs=1e-6)


def test_starts_serve_only_where_there_are_no_deathmatch_spawns():
    starts = [
        {"classname": "info_player_start", "origin": "32 0 24"},
        {"classname": "info_player_coop", "origin": "64 0 24"},
    ]
    assert [spawn.feet[0] for spawn in read(entities=starts).spawns] == [1, 2]
    assert [spawn.feet[0] for spawn in read(entities=[*starts, SPAWN]).spawns] == [0]
    with pytest.raises(InputError, match=r"tiny\.bsp: has no info_player_deathmatch"):
        read(entities=[])


def test_a_buried_spawn_is_left_out_with_a_warning():
    rock, buried = Brush((128, -128, 0), (384, 128, 256)), SPAWN | {"origin": "256 0 24"}
    level = read([rock], [SPAWN, buried])
    assert len(level.spawns) == 1
    assert "256 0 25 is inside a wall" in level.facts.warnings[0]
    with pytest.raises(InputError, match="no spawn at which a player fits"):
        read([rock], [buried])


def test_a_teleporter_sends_to_its_destination_at_quakes_speed():
    gate = {"classname": "trigger_teleport", "target": "far", "brush": SLAB}
    goal = {"classname": "info_teleport_destination", "targetname": "far", "angle": "180"}
    probe = Probe(read(entities=[SPAWN, gate, goal | {"origin": "-64 32 0"}]), PLAYER)
    assert probe.touched(FEET, (3.4, 0.01, 0.0)) == 0
    assert probe.touched(FEET, EAST) == TELEPORT
    assert probe.teleporter.exit_feet == (-2.0, 3 / 32, -1.0)
    assert probe.teleporter.exit_yaw == approx(pi / 2)
    assert probe.teleporter.exit_velocity == approx((-300 / 32, 0, 0), abs=1e-6)


def test_a_teleporter_to_nowhere_is_left_out_with_a_warning():
    level = with_entity("trigger_teleport", target="lost", brush=SLAB)
    assert Probe(level, PLAYER).touched(FEET, EAST) == 0
    assert "'lost'" in level.facts.warnings[0]


@pytest.mark.parametrize(("damage", "kinds"), [("", 0), ("20", 0), ("1000", DEADLY)])
def test_only_a_lethal_hurt_trigger_kills(damage, kinds):
    level = with_entity("trigger_hurt", dmg=damage, brush=SLAB)
    assert Probe(level, PLAYER).touched(FEET, EAST) == kinds


def test_lava_is_a_liquid_that_is_drawn_but_stops_nothing():
    level = read([Brush((128, -64, 0), (256, 64, 32), "*lava1", LAVA)])
    probe = Probe(level, PLAYER)
    assert liquid_at(level.triggers, (6.0, 0.99, 0.0)) == liquids.LAVA
    assert liquid_at(level.triggers, (6.0, 1.01, 0.0)) == 0
    assert not probe.sweep(FEET, EAST)
    assert Ray(level).clear((0.0, 0.5, 0.0), (10.0, 0.5, 0.0), STOPS_SHOTS)
    assert "lava" in {level.materials[face.material].look.pattern for face in level.scenery().faces}


@pytest.mark.parametrize("hull", [PLAYER, Hull(0.4, 1.8)])
@pytest.mark.parametrize(
    ("classname", "keys", "stops_at", "is_drawn"),
    [
        ("func_wall", {}, 4, True),
        ("func_wall", {"origin": "64 0 0"}, 6, True),
        ("func_wall", {"spawnflags": "2048"}, None, False),
        ("func_illusionary", {}, None, True),
    ],
)
def test_brush_entities(hull, classname, keys, stops_at, is_drawn):
    level = with_entity(classname, brush=SLAB, **keys)
    probe, ray = Probe(level, hull), Ray(level)
    assert probe.sweep(FEET, EAST) == ray.cast(EYE, EAST, STOPS_SHOTS) == bool(stops_at)
    if stops_at:
        assert probe.end[0] == approx(stops_at - hull.half_width, abs=0.002)
        assert ray.end[0] == approx(stops_at)
    tops = [face for face in level.scenery().faces if face.corners[0][1] == 4]
    assert [min(face.corners)[0] for face in tops] == [stops_at or 4] * is_drawn


def test_a_see_through_wall_stops_shots_but_not_sight():
    ray = Ray(with_entity("func_wall", brush=SLAB, alpha="0.5"))
    assert ray.cast(EYE, EAST, STOPS_SHOTS)
    assert not ray.cast(EYE, EAST, STOPS_SIGHT)


def test_the_sky_gives_the_hook_no_hold():
    level = read()
    ray = Ray(level)
    for rise, holds in ((20.0, False), (-20.0, True)):
        assert ray.cast(EYE, (0.0, rise, 0.0), STOPS_HOOK)
        assert level.materials[ray.material].holds_hook == holds


def test_a_body_can_fall_out_of_an_unsealed_map_into_the_void():
    level = read(hall=HALL[:1])
    assert not Probe(level, PLAYER).sweep((20.0, 0.0, 0.0), (0.0, level.void - 1, 0.0))


def test_faces_wind_counter_clockwise_and_unseen_ones_are_left_out():
    unseen = [Brush(SLAB.low, SLAB.high, name) for name in ("clip", "trigger", "skip")]
    level = read(unseen)
    faces = level.scenery().faces
    assert len(faces) == 2 * len(HALL)
    for face in faces:
        a, b, c, _ = face.corners
        assert dot(cross(sub(b, a), sub(c, a)), face.normal) > 0
    patterns = {level.materials[face.material].look.pattern for face in faces}
    assert patterns == {"tile", "sky", "brick"}


def test_a_map_without_textures_is_still_drawn():
    level = read_bsp(with_lump(tiny_map(), 2, b""), "tiny.bsp")
    assert len(level.scenery().faces) == 2 * len(HALL)


def test_lights_and_the_sun():
    lamp = {"classname": "light", "origin": "32 64 96", "light": "160", "_color": "255 0 51"}
    off = {"classname": "light", "targetname": "switch", "spawnflags": "1"}
    scenery = read(entities=[SPAWN, lamp, off], world={"_sun_mangle": "0 -30 0"}).scenery()
    (light,) = scenery.lights
    assert (light.position, light.radius) == ((1, 3, -2), 5)
    assert light.color == approx((1, 0, 0.2))
    assert scenery.sun == approx((-(3**0.5) / 2, 0.5, 0), abs=1e-6)


def test_entity_text_may_have_comments_any_line_ends_and_no_spaces():
    text = b'// a map\r\n{"classname""worldspawn"}\r\n\r\n{ "origin " " 32\t0  24"\r\n'
    text += b'"classname" "info_player_start" // here\r\n}'
    assert read_bsp(with_lump(tiny_map(), 0, text), "tiny.bsp").spawns[0].feet[0] == 1


@pytest.mark.parametrize(
    ("classname", "flags", "feet", "values"),
    [
        ("item_flag_team1", "0", (2, 0, -3), {"team": 1}),
        ("item_flag_team2", "0", (2, 0, -3), {"team": 0}),
        ("item_armor2", "0", (2, 0, -3), {"gives": "armour", "amount": 150, "share": 0.6}),
        ("item_health", "0", (2.5, 0, -3.5), {"gives": "health", "amount": 25, "respawn": 20}),
        ("item_health", "2", (2.5, 0, -3.5), {"gives": "megahealth", "amount": 100, "respawn": 20}),
    ],
)
def test_flags_and_items_fall_to_the_floor(classname, flags, feet, values):
    (thing,) = with_entity(classname, origin="64 96 40", spawnflags=flags).entities
    assert thing.feet == approx(feet, abs=0.01) and values.items() <= thing.values.items()


def test_team_spawns_are_enough_to_play_on():
    spot = {"classname": "info_player_team2", "origin": "64 96 24", "angle": "90"}
    (spawn,) = read(entities=[spot]).spawns
    assert (spawn.side, spawn.feet, spawn.yaw) == ("a", (2.0, 1 / 32, -3.0), approx(0))


def test_an_item_out_of_bounds_is_left_out_with_a_warning():
    level = with_entity("item_armor1", origin="999999 0 0")
    assert not level.entities and "(999999 0 0) is left out" in level.facts.warnings[0]


@pytest.mark.parametrize("version", ["BSP2", "2PSB"])
@pytest.mark.parametrize("tail", [b"", b"\0\0BSPX\1\0\0\0" + b"LMSHIFT".ljust(32, b"\0")])
def test_every_format_gives_the_same_level(version, tail):
    def summary(level):
        shapes = [*level.solids.shapes, *level.rooms.cells.shapes, *level.triggers.shapes]
        faces = [face.corners for face in level.scenery().faces]
        return [(each.low, each.high, each.mask) for each in shapes], faces

    brushes = [SLAB, Brush((-256, 0, 0), (-128, 64, 16), "*lava1", LAVA)]
    other = read_bsp(tiny_map(brushes, version=version) + tail, "tiny.bsp")
    assert summary(other) == summary(read(brushes))


def test_an_item_rests_on_a_ledge_that_is_under_only_its_edge():
    level = read([SLAB], [SPAWN, {"classname": "item_flag", "origin": "120 0 140"}])
    assert level.entities[0].feet == approx((120 / 32, 4, 0), abs=0.01)


def test_a_teleporters_destination_is_a_spawn_of_the_arena_alone():
    level = with_entity("info_teleport_destination", origin="64 0 0")
    assert [(spawn.side, spawn.feet[0]) for spawn in level.spawns] == [("any", 0), ("arena", 2)]


def test_spawns_past_the_limit_are_left_out_with_one_warning():
    level = read(entities=[SPAWN] * 300)
    (warning,) = level.facts.warnings
    assert len(level.spawns) == 256 and "after the first 256" in warning


@pytest.mark.parametrize(("classname", "height"), [("func_door", 4), ("func_plat", 3)])
def test_an_item_rests_on_a_machine_where_that_starts(classname, height):
    machine = {"classname": classname, "brush": SLAB, "height": "32"}
    level = read(entities=[SPAWN, machine, {"classname": "item_flag", "origin": "144 0 140"}])
    assert level.entities_of("flag")[0].feet[1] == approx(height, abs=0.01)
