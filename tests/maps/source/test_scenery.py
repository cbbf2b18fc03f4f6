import pytest

from airshot.core.vec import cross, dot, sub
from airshot.maps.quake import units
from airshot.maps.source.alignment import texture_axes
from maps.source.written import block, entity, level

UP, DOWN, EAST = (0, 1, 0), (0, -1, 0), (1, 0, 0)


def area(made, texture, normal):
    """In square units."""
    return round(
        sum(
            dot(cross(sub(b, face.corners[0]), sub(c, face.corners[0])), normal) / 2
            for face in made.scenery().faces
            if face.normal == normal and made.materials[face.material].name == texture
            for b, c in zip(face.corners[1:], face.corners[2:], strict=False)
        )
        / units.UNIT**2
    )


def test_a_buried_face_is_left_out():
    made = level(block((0, 0, 0), (64, 64, 64)))
    assert (area(made, "wall", UP), area(made, "wall", DOWN)) == (64 * 64, 0)


def test_of_two_flush_faces_only_the_later_is_drawn():
    made = level(block((0, 0, -64), (64, 64, 0), "inlay"))
    assert (area(made, "inlay", UP), area(made, "floor", UP)) == (64**2, 1024**2 - 64**2)


@pytest.mark.parametrize(
    ("classname", "texture"),
    [("func_detail", "{bars"), ("func_detail_fence", "wall"), ("func_detail_illusionary", "wall")],
)
def test_what_can_be_seen_or_walked_into_hides_nothing(classname, texture):
    cage = entity(classname, block((0, 0, 0), (64, 64, 64), texture))
    assert area(level(block((8, 8, 0), (16, 16, 8), "gem"), entities=cage), "gem", UP) == 64


def test_a_pool_shows_from_both_sides_and_has_no_seams():
    made = level(
        block((0, 0, 0), (64, 96, 32), "*water"), block((64, 32, 0), (96, 64, 32), "*water")
    )
    assert area(made, "*water", UP) == area(made, "*water", DOWN) == 64 * 96 + 32 * 32
    # The east shore of each, and the west shore from behind.
    assert area(made, "*water", EAST) == (64 + 32 + 96) * 32


@pytest.mark.parametrize(
    ("alignment", "normal", "across", "down"),
    [
        ("3 5 0 2 0.5", (0, 0, -1), (0.5, 0, 0, 3), (0, -2, 0, 5)),
        ("0 0 90 0 0", (0, 0, 1), (0, 1, 0, 0), (1, 0, 0, 0)),
        ("0 0 90 1 1", (0, -1, 0), (0, 0, 1, 0), (1, 0, 0, 0)),
        ("0 0 0 1 1", (0.7071, 0.7071, 0), (0, 1, 0, 0), (0, 0, -1, 0)),
        ("0 0 0 1 1", (0.7071, 0, 0.7071), (1, 0, 0, 0), (0, -1, 0, 0)),
        ("[ 0 1 0 3 ] [ .6 0 -8e-1 5 ] 45 -2 1", (0, 0, 1), (0, -0.5, 0, 3), (0.6, 0, -0.8, 5)),
        ("[ -nan(ind) 1 0 3 ] [ 1 0 0 5 ] 0 1 1", (0, 0, 1), (1, 0, 0, 0), (0, -1, 0, 0)),
    ],
)
def test_texture_axes(alignment, normal, across, down):
    assert texture_axes(alignment, normal) == (pytest.approx(across), pytest.approx(down))


def test_lights_and_the_sun_reach_the_scenery():
    lamp = entity("light", origin="32 64 96")
    scenery = level(entities=lamp, _sunlight=200, _sun_mangle="0 -90 0").scenery()
    assert [light.position for light in scenery.lights] == [(1, 3, -2)]
    assert scenery.sun == pytest.approx(UP, abs=1e-6)
