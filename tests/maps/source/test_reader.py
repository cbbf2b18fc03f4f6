import random

import pytest

from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.core.vec import add, cross, dot, scale, sub
from airshot.maps.quake import units
from airshot.maps.source import parser
from airshot.maps.source.reader import read_map, sketch_map
from airshot.world.liquids import LAVA, SLIME, WATER, liquid_at
from airshot.world.material import STOPS_SHOTS
from airshot.world.probe import Probe
from airshot.world.ray import Ray
from maps.source.written import START, block, brush, entity, level, read, side, sides, text

LOW, HIGH = (0, 0, 0), (64, 32, 128)
PILLAR = block(LOW, HIGH)
DOWN = units.point(0, 0, -512)
VALVE = "[ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"


def boxes(made):
    return sorted((solid.low, solid.high) for solid in made.solids.shapes)


def stands_at(made, x, y):
    probe = Probe(made, units.PLAYER)
    probe.sweep(units.point(x, y, 400), DOWN)
    return round(probe.end[1] / units.UNIT)


def shot_stops_at(made, x, y):
    ray = Ray(made)
    ray.cast(units.point(x, y, 400), DOWN, STOPS_SHOTS)
    return round(ray.end[1] / units.UNIT)


def test_a_file_loads_by_its_path_in_our_space(tmp_path):
    path = tmp_path / "Yard.MAP"
    path.write_text(text(PILLAR, message=r"The \"Yard\"", wad="c:\\wads\\"))
    made = load_level(str(path))
    assert (made.facts.name, made.facts.title, made.facts.warnings) == ("Yard", 'The "Yard"', [])
    assert ((0, 0, -1), (2, 4, 0)) in boxes(made)
    assert [spawn.feet for spawn in made.spawns] == [(-8, units.UNIT, 8)]


CLEAN = text(PILLAR)


@pytest.mark.parametrize(
    "source",
    [
        text(block(LOW, HIGH, alignment=VALVE)),
        text(block(LOW, HIGH, "e1u1/wall", "0 0 0 1 1 0 0 0")),
        text(block(LOW, HIGH, "{fence", VALVE + " 0 0 0")),
        text(block(LOW, HIGH, '"two words"', "0 0 0 1 1 -1")),
        text(block(LOW, HIGH, alignment="[-nan(ind) 0 0 inf][0 -1 0 0] 0 1. .5e+0//TX1")),
        text(block((0, 0, "-0"), ("6.4e1", "+32", "128.000"))),
        "// Game: Quake\n; QuArK\n/* {\n */" + CLEAN.replace("}\n", "} // end {\n") + "\x1a",
        CLEAN.replace("( ", "(").replace(" )", ")").replace(" ", "\t "),
        CLEAN.replace("\n", " ").upper(),
        START
        + entity("worldspawn", PILLAR)
        + entity("worldspawn", block((-512, -512, -16), (512, 512, 0))),
    ],
    ids=range(10),
)
def test_every_way_to_write_it_gives_the_same_solids(source):
    made = read(source)
    assert (boxes(made), made.facts.warnings) == (boxes(read(CLEAN)), [])


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_ends_and_a_byte_order_mark_keep_the_digest(ending):
    saved = CLEAN.replace("\n", ending).encode("utf-8-sig")
    assert read_map(saved, "test.map").facts.digest == read(CLEAN).facts.digest


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (text("{\npatchDef2\n{\n"), 12, "patchDef2 belongs to Quake 3"),
        (text("{\nbrushDef\n{\n"), 12, "brushDef belongs to Quake 3"),
        (text(PILLAR.replace("( 64 0 1 )", "( 64 0,5 1 )")), 13, "three points"),
        (text(PILLAR.replace("1 1\n", "1\n")), 12, "by 5 numbers"),
        (text(PILLAR.replace("1 1\n", "1 1,5\n")), 12, "by 5 numbers"),
        (CLEAN.replace('"worldspawn"', '"worldspawn'), 2, '"key" "value"'),
        (CLEAN[: CLEAN.index("}")], 10, "brush that starts on line 3, but found the end"),
        (CLEAN + "}", 24, "'{' to start an entity, but found '}'"),
        (CLEAN.encode("utf-16").decode("latin-1"), 1, "UTF-16"),
        (START, 1, "worldspawn"),
        ("", 1, "worldspawn"),
        (entity("worldspawn") + START, 1, "no solid brush"),
        (text(brush(sides(LOW, HIGH) * 22)), 140, "limit of 128 sides"),
        ("{}\n" * (parser.MOST_ENTITIES + 1), 16385, "limit of 16384 entities"),
        ("{" + "{}" * (parser.MOST_BRUSHES + 1), 1, "limit of 65536 brushes"),
    ],
    ids=range(15),
)
def test_a_fault_is_named_with_its_line(source, line, cause):
    with pytest.raises(InputError) as caught:
        read(source)
    assert (caught.value.file, caught.value.line) == ("test.map", line)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("lines", "is_kept", "flaw"),
    [
        (sides(LOW, HIGH)[:5], False, "open on one side"),
        ([], False, "open on one side"),
        (sides(HIGH, LOW), False, "inside out"),
        (sides(LOW, (64, 32, 0)), False, "encloses nothing"),
        (sides(LOW, (64, 32, "1e999")), False, "open on one side"),
        (sides(LOW, HIGH) + sides(LOW, HIGH)[:1], True, "two sides on one plane"),
        ([*sides(LOW, HIGH), side([(0, 0, 0), (1, 1, 1), (2, 2, 2)])], True, "make no plane"),
        (sides(LOW, HIGH)[:5] + sides(LOW, HIGH, "*water")[5:], True, "different contents"),
    ],
)
def test_a_faulty_brush_is_a_warning(lines, is_kept, flaw):
    made = level(brush(lines))
    [warning] = made.facts.warnings
    assert warning.startswith("test.map:11: a brush ") and flaw in warning
    assert boxes(made) == boxes(level(PILLAR) if is_kept else level())


@pytest.mark.parametrize(
    ("classname", "texture", "stands", "shot", "is_drawn"),
    [
        ("func_group", "wall", 128, 128, True),
        ("func_detail", "{fence", 128, 128, True),
        ("func_detail_wall", "wall", 128, 128, True),
        ("func_detail_fence", "wall", 128, 128, True),
        ("func_detail_illusionary", "wall", 0, 0, True),
        ("func_illusionary", "wall", 0, 0, True),
        ("func_group", "CLIP", 128, 0, False),
        ("func_group", "e1u1/clip", 128, 0, False),
        ("func_group", "skip", 128, 128, False),
        ("func_group", "trigger", 128, 128, False),
        ("func_group", "hint", 0, 0, False),
        ("func_group", "origin", 0, 0, False),
        ("func_group", "sky1", 128, 128, True),
        ("func_group", "*water", 0, 0, True),
        ("func_wall", "*water", 128, 128, True),
        ("func_unheard_of", "wall", 0, 0, False),
    ],
)
def test_what_a_brush_stops_and_shows(classname, texture, stands, shot, is_drawn):
    made = level(entities=entity(classname, block(LOW, HIGH, texture)))
    assert (stands_at(made, 32, 16), shot_stops_at(made, 32, 16)) == (stands, shot)
    assert any(face.corners[0][1] > 0 for face in made.scenery().faces) == is_drawn


def test_the_sky_holds_no_hook():
    made = level(block(LOW, HIGH, "SKY4"))
    holds = {solid.high[1]: made.materials[solid.tag].holds_hook for solid in made.solids.shapes}
    assert holds == {0: True, 4: False}


def test_an_origin_key_moves_brushes_and_an_origin_brush_does_not():
    moved = level(entities=entity("func_wall", PILLAR, origin="200 0 10"))
    assert (stands_at(moved, 32, 16), stands_at(moved, 232, 16)) == (0, 138)
    hinge = block((0, 0, 200), (16, 16, 216), "origin")
    hinged = level(entities=entity("func_wall", PILLAR, hinge, origin="8 8 208"))
    assert stands_at(hinged, 8, 8) == 128


def test_a_layer_omitted_from_export_takes_its_groups_and_entities_with_it():
    def made(omit):
        layer = {"_tb_type": "_tb_layer", "_tb_id": 1, "_tb_layer_omit_from_export": omit}
        return level(
            entities=entity("info_player_deathmatch", origin="256 256 24", _tb_group=3)
            + entity("func_group", PILLAR, _tb_type="_tb_group", _tb_id=3, _tb_group=2)
            + entity("func_group", PILLAR, _tb_type="_tb_group", _tb_id=2, _tb_layer=1)
            + entity("func_group", PILLAR, **layer)
        )

    assert (len(made(0).solids.shapes), len(made(0).spawns)) == (4, 2)
    assert (len(made(1).solids.shapes), len(made(1).spawns)) == (1, 1)


def test_the_default_layer_can_be_omitted():
    kept = entity("func_group", PILLAR, _tb_type="_tb_layer", _tb_id=1)
    kept += entity("info_player_deathmatch", origin="32 16 152", _tb_layer=1)
    made = level(entities=kept, _tb_layer_omit_from_export=1)
    assert (len(made.solids.shapes), len(made.spawns)) == (1, 1)


def test_a_hull_fits_wherever_it_misses_a_random_tetrahedron():
    """Two convex solids miss each other if and only if a face or a pair of edges parts them."""
    rng, axes = random.Random(5), [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    inside = 0
    for _ in range(12):
        corners = [tuple(rng.randint(100, 228) for _ in range(3)) for _ in range(4)]
        lines, ways = [], list(axes)
        for at, apex in enumerate(corners):
            a, b, c = corners[:at] + corners[at + 1 :]
            ways.append(cross(sub(a, b), sub(c, b)))
            lines.append(side([a, b, c] if dot(ways[-1], sub(apex, b)) < 0 else [c, b, a]))
        ways += [cross(sub(a, b), axis) for a in corners for b in corners if a < b for axis in axes]
        probe = Probe(level(brush(lines)), units.PLAYER)
        for _ in range(150):
            middle = tuple(rng.uniform(90, 238) for _ in range(3))
            is_apart = any(
                min(dot(sub(corner, middle), scale(way, sign)) for corner in corners)
                > dot(tuple(map(abs, way)), (16, 16, 28))
                for way in ways
                for sign in (1, -1)
            )
            assert probe.fits(units.point(*add(middle, (0, 0, -28)))) == is_apart
            inside += not is_apart
    assert inside > 200


def test_a_damaged_file_loads_and_is_drawn_or_is_refused():
    ramp = brush([*sides((99, 0, 0), (200, 64, 64)), side([(99, 0, 0), (99, 9, 0), (200, 0, 64)])])
    whole = text(
        ramp,
        block(LOW, HIGH, "*lava", VALVE),
        entities=entity("func_door", PILLAR, angle=90) + entity("light", origin="0 0 99"),
    )
    rng, loaded = random.Random(8), 0
    words = ["1e999", "-1e30", "0.00001", "nan", "{", "}", '"', "(", "[", "\xff", "", "7", "-64"]
    for _ in range(400):
        parts = whole.split(" ")
        for _ in range(rng.randint(1, 3)):
            parts[rng.randrange(len(parts))] = rng.choice(words)
        source = " ".join(parts[: rng.randrange(len(parts))] if rng.random() < 0.2 else parts)
        try:
            loaded += bool(read(source).scenery().faces)
        except InputError as error:
            assert error.file == "test.map" and "\n" not in str(error)
    assert loaded > 20


def test_a_door_has_a_model_of_its_own_with_its_clip():
    clip = block((64, 0, 0), (96, 32, 128), "clip")
    made = level(entities=entity("light") + entity("func_door", PILLAR, clip, angle=-1))
    [door] = made.entities
    assert (door.model.low, door.model.high) == ((0, 0, -1), (3, 4, 0))
    assert [bool(solid.mask & STOPS_SHOTS) for solid in door.model.solids] == [True, False]
    assert boxes(made) == boxes(level())
    # The floor hides no side of what can move.
    assert sum(face.entity == 0 for face in made.scenery().faces) == 6


@pytest.mark.parametrize(
    ("texture", "flags", "kind"),
    [
        ("*04water1", "", WATER),
        ("*SLIME0", "", SLIME),
        ("*lavaskip", "", LAVA),
        ("e1u1/brlava", " 8 0 0", LAVA),
    ],
)
def test_a_liquid_is_a_volume(texture, flags, kind):
    made = level(block(LOW, HIGH, texture, "0 0 0 1 1" + flags))
    assert liquid_at(made.triggers, units.point(32, 16, 100)) == kind
    assert not liquid_at(made.triggers, units.point(32, 16, 130))
    assert boxes(made) == boxes(level())


@pytest.mark.parametrize(
    "pillar",
    [
        PILLAR,
        block(LOW, HIGH, "{fence}"),
        PILLAR.replace("\n}", " }"),
        PILLAR.replace("\n}", ' /* a remark\n}\n"message" "no" */\n}'),
        PILLAR.replace("\n(", "\n// }\n("),
    ],
)
def test_a_sketch_has_the_entities_however_brushes_are_written(pillar):
    source = text(pillar, entities=entity("airshot_hill", pillar), message="Yard")
    sketch = sketch_map(source.encode(), "test.map")
    assert (sketch.facts.title, sketch.spawns) == ("Yard", read(source).spawns)
    assert [zone.kind for zone in sketch.zones] == ["hill"]
