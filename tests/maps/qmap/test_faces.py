import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.core.vec import along, unit
from airshot.maps.qmap.reader import read_qmap
from airshot.world.material import STOPS_SIGHT
from airshot.world.ray import Ray

FLOOR = "stone 0 -1 0 10 0 10\n"


def read(lines):
    return read_qmap(f"version 13\nspawn a 0 0 0\n{lines}", "faces.qmap")


def area(face):
    corners = np.array(face.corners)
    return np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0) @ face.normal / 2


def shown(lines, normal=None):
    """The area drawn in each material."""
    level, areas = read(lines), {}
    for face in level.scenery().faces:
        if normal in (None, face.normal):
            name = level.materials[face.material].name
            areas[name] = areas.get(name, 0) + area(face)
    return pytest.approx(areas)


@pytest.mark.parametrize(
    ("shape", "count"),
    [
        ("box", 6),
        ("wedge 0 5", 5),
        ("corner 0 14", 5),
        ("tetra 0 23", 4),
        ("cut 0 3 1 2e-16 0 1.0000048 1 1 0 1.9999999 0 -1 0 0", 6),
    ],
)
def test_each_shape_has_its_faces_and_no_slivers(shape, count):
    assert len(read(f"{shape} 1 2 3 4 6 8").scenery().faces) == count


def test_hidden_faces_are_dropped():
    assert shown(FLOOR + "wood 1 0 1 2 1 2\nsand 4 -0.8 4 5 -0.2 5\nclip 0 0 0 9 9 9") == {
        "stone": 240,
        "wood": 5,
    }


def test_glass_hides_only_glass():
    assert shown("glass 0 0 0 1 1 1\nglass 1 0 0 2 1 1\nwood 2 0 0 3 1 1") == {
        "glass": 9,
        "wood": 6,
    }


def test_on_one_plane_the_shallower_brush_shows_and_then_the_higher_number():
    up = (0, 1, 0)
    assert shown(FLOOR + "wood 2 -0.1 2 4 0 4", up) == {"stone": 96, "wood": 4}
    assert shown(FLOOR + "wood 2 0 2 4 0 4", up) == {"stone": 96, "wood": 4}
    assert shown(FLOOR + "wood 2 -1 2 4 0 4\nrust 5 -1 5 6 0 6", up) == {"stone": 99, "rust": 1}


def test_a_puddle_floats_just_above_the_floor_that_shows_through_it():
    lines = FLOOR + "water 2 -0.1 2 4 0 4"
    assert shown(lines, (0, 1, 0)) == {"stone": 100, "water": 4}
    assert max(y for face in read(lines).scenery().faces for _, y, _ in face.corners) == 0.004


def test_what_can_break_hides_nothing_and_keeps_its_own_shape():
    lines = FLOOR + "woodencrate 1 0 1 2 1 2\nwoodencrate 2 0 1 3 1 2\nwood 1 1 1 2 2 2"
    assert shown(lines) == {"stone": 240, "woodencrate": 9, "wood": 6}
    assert {face.piece for face in read(lines).scenery().faces} == {-1, 0, 1}


def test_a_breakable_set_flush_in_a_floor_lies_just_above_it():
    faces = read(FLOOR + "rottenplanks 2 -0.1 2 4 0 4").scenery().faces
    tops = {face.piece: (area(face), face.corners[0][1]) for face in faces if face.normal[1] == 1}
    assert tops == {-1: (100, 0), 0: (4, 0.004)}


def test_spikes_stand_on_their_floor_and_a_vast_one_has_no_more_of_them():
    for side, least in ((2, 16), (4000, 2500)):
        spikes = [f for f in read(f"spikefloor 0 0 0 {side} 1 {side}").scenery().faces if f.look]
        corners = np.array([face.corners for face in spikes]).reshape(-1, 3)
        assert least <= len(spikes) / 4 <= 3000
        assert (corners.min(0) >= (0, 1, 0)).all()
        assert (corners.max(0) <= (side, 1.3, side)).all()
        assert all(area(face) > 0 < face.normal[1] for face in spikes)


def crossings(faces, start, way):
    """How far along a ray it meets the front of each face."""
    for face in faces:
        if (rate := np.dot(face.normal, way)) < 0:
            corners = np.array(face.corners)
            far = np.dot(corners[0] - start, face.normal) / rate
            edges = np.roll(corners, -1, axis=0) - corners
            if (np.cross(edges, along(start, way, far) - corners) @ face.normal).min() > 0:
                yield far


brushes = st.tuples(
    st.sampled_from(["wedge", "corner", "tetra", "box", "box"]),
    st.integers(13, 15),
    st.integers(0, 23),
    st.lists(st.integers(0, 3), min_size=3, max_size=3),
    st.lists(st.integers(1, 3), min_size=3, max_size=3),
)


@given(st.lists(brushes, min_size=2, max_size=7), st.integers(0, 2**16))
def test_every_surface_in_view_is_drawn_exactly_once(pile, seed):
    lines = ""
    for shape, material, orientation, low, size in pile:
        head = "box" if shape == "box" else f"{shape} {material} {orientation}"
        lines += " ".join(map(str, (head, *low, *np.add(low, size)))) + "\n"
    level = read(lines)
    ray, faces, chance = Ray(level), level.scenery().faces, np.random.default_rng(seed)
    for _ in range(6):
        way = unit(tuple(chance.normal(size=3).tolist()))
        start = along(tuple(chance.uniform(1, 4, 3).tolist()), way, -10.0)
        depths = list(crossings(faces, start, way))
        if ray.cast(start, along((0.0, 0.0, 0.0), way, 20.0), STOPS_SIGHT):
            assert [far for far in depths if far < ray.fraction * 20 + 1e-6] == [
                pytest.approx(ray.fraction * 20)
            ]
        else:
            assert depths == []
