"""Quake maps' own pictures and light, through a real context."""

from math import pi
from random import Random

import numpy as np
import pytest

from airshot.client.render.renderer import Renderer
from airshot.client.stage.batch import Batch, upright
from airshot.client.stage.models import TRUNK
from airshot.client.stage.tour import Tour
from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.maps.quake.palette import SIZE, stand_in_palette
from maps.bsp.painted import (
    BLUE,
    FLOOR_SAMPLES,
    FULL,
    GLOWING,
    GREEN,
    GREY,
    PALETTE,
    RED,
    level_of,
    lit_file,
    lump,
    painted_map,
    plain,
    wad,
    with_bspx,
)
from maps.bsp.reference import LAVA
from maps.bsp.tiny import SPAWN, Brush, with_lump
from maps.source import written
from pictures import pixels

DOWN, UP = -pi / 2, pi / 2
PANE = (-128, -128, 60), (128, 128, 64)
EAST_IS_LIT = np.where(np.arange(FLOOR_SAMPLES) > 32, FULL, 0)


@pytest.fixture
def view(gpu, screen):
    def picture(level, eye=(0, 4, 0), pitch=DOWN, seconds=0.0, batch=None):
        batch = batch or Batch()
        batch.camera.look(tuple(map(float, eye)), 0.0, pitch)
        batch.seconds = seconds
        return pixels(gpu, lambda target: screen.renderer.draw(target, level, batch), (128, 72))

    return picture


@pytest.fixture
def color(view):
    return lambda *given, **named: view(*given, **named)[32:40, 60:68].mean((0, 1))


def hue(color):
    return "grey" if np.ptp(color) < 8 else ("red", "green", "blue")[color.argmax()]


def over(x, y):
    """Just above a point of the floor, in Quake's units."""
    return x / 32, 0.5, -y / 32


@pytest.mark.parametrize("size", [(64, 64), (128, 16), (48, 40), (22, 30), (320, 192), (2048, 32)])
def test_a_texture_of_any_size_lies_on_its_axes_and_repeats(color, size):
    width, height = size
    texels = np.kron([[RED, GREEN], [BLUE, GREY]], np.ones((height // 2, width // 2))).astype("u1")
    level = level_of(painted_map({"sfloor1": texels}))
    for x, y in np.random.default_rng(width).integers(-480, 480, (12, 2)).tolist():
        column, row = x // (width // 2), -y // (height // 2)
        middle = np.clip((column + 0.5) * width / 2, -480, 480), -(row + 0.5) * height / 2
        expected = [["red", "green"], ["blue", "grey"]][row % 2][column % 2]
        assert hue(color(level, over(*middle))) == expected


def test_a_far_texture_is_averaged(view):
    checks = np.kron(np.ones((8, 8)), [[RED, BLUE], [BLUE, RED]]).astype("u1")
    far = view(level_of(painted_map({"sfloor1": checks})), (0, 7, 0))
    assert far.std((0, 1)).max() < 2
    assert far[..., 0].mean() == pytest.approx(far[..., 2].mean(), abs=2)


def test_a_lightmap_lies_on_its_face(color):
    grid = np.zeros((FLOOR_SAMPLES, FLOOR_SAMPLES))
    grid[32 - 5, 32 + 9] = FULL  # nine samples east, and five north
    level = level_of(painted_map(floor_light=[grid]))
    lit = color(level, over(144, 80))[0]
    assert lit > 100
    for x, y in ((16, 0), (-16, 0), (0, 16), (0, -16)):
        assert color(level, over(144 + x, 80 + y))[0] < lit * 0.3


def test_light_runs_from_dim_to_twice_the_pictures_own_colour(color):
    dark, full, most = (color(level_of(painted_map(floor_light=[n])))[0] for n in (0, FULL, 255))
    assert 5 < dark < 25 and 100 < full < 140 and 195 < most < 230


def test_the_last_colours_glow_in_the_dark(color):
    assert color(level_of(painted_map({"sfloor1": plain(GLOWING)}, [0])))[0] > 190


def test_a_lit_file_colours_the_light_before_the_maps_own_colours_do(color):
    grey = painted_map()
    colored = with_bspx(grey, b"RGBLIGHTING", lit_file(grey, (0, 0, 1))[8:])
    assert hue(color(level_of(grey))) == "grey"
    assert hue(color(level_of(colored))) == "blue"
    assert hue(color(level_of(colored, {"maps/tiny.lit": lit_file(grey, (1, 0, 0))}))) == "red"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("maps/tiny.lit", b"QLIT\1\0\0\0abc", "it holds 3 bytes of light, and this map needs"),
        ("maps/tiny.lit", b"QLIT\2\0\0\0", "it does not start with QLIT version 1"),
        ("gfx/palette.lmp", b"abc", "it is not 768 bytes long"),
    ],
)
def test_a_wrong_companion_is_a_warning(color, name, content, cause):
    level = level_of(painted_map({"sfloor1": plain(8)}), {name: content})
    (warning,) = level.scenery().warnings
    assert name.partition("/")[2] in warning and cause in warning
    assert hue(color(level)) == "grey" and color(level)[0] > 100


def test_styles_add_up_and_change_with_time(color):
    level = level_of(painted_map(floor_light=[40, 88], styles=[0, 4]))  # a fast strobe
    on, off, again = (color(level, seconds=at)[0] for at in (0.25, 0.35, 0.45))
    assert on == again == color(level_of(painted_map()))[0]
    assert off == color(level_of(painted_map(floor_light=[40])))[0]


@pytest.mark.parametrize(("flags", "is_lit"), [(0, True), (1, False)])
def test_a_switched_light_is_as_the_map_starts_it(color, flags, is_lit):
    lamp = {"classname": "light", "style": 33, "targetname": "t", "spawnflags": flags}
    assert (color(level_of(painted_map(styles=[33], entities=[SPAWN, lamp])))[0] > 100) == is_lit


def test_a_fence_has_holes_without_a_fringe(view):
    bars = np.repeat([[RED, 255]], 16, axis=1).repeat(16, axis=0).astype("u1")
    data = painted_map({"{bars": bars, "sfloor1": plain(BLUE)}, brushes=[Brush(*PANE, "{bars")])
    picture = view(level_of(data))
    assert 0.35 < (picture[..., 0] > 60).mean() < 0.65 and (picture[..., 2] > 60).mean() > 0.35
    assert np.percentile(picture[..., 1], 95) < 8


def test_frames_follow_each_other_five_times_a_second(color):
    frames = {
        "+0go": plain(RED),
        "+1go": plain(GREEN, 32),
        "+2go": plain(BLUE),
        "+ago": plain(GREY),
    }
    level = level_of(painted_map(frames, brushes=[Brush(*PANE, "+0go")]))
    hues = [hue(color(level, seconds=at)) for at in (0.1, 0.3, 0.5, 0.7)]
    assert hues == ["red", "green", "blue", "red"]


def test_the_skys_near_layer_drifts_over_its_far_one(view):
    near = np.where(np.arange(128) // 16 % 2, RED, 0) * np.ones((128, 1))
    level = level_of(painted_map({"sky1": np.hstack([near, near * 0 + BLUE]).astype("u1")}))
    first, aside, later = (view(level, (x, 2, 0), UP, at) for x, at in ((0, 0), (3, 0), (0, 1)))
    assert 0.3 < (first[..., 0] > 60).mean() < 0.7 and 0.3 < (first[..., 2] > 60).mean() < 0.7
    assert np.abs(first - aside).mean() < 1  # it is far away
    assert np.abs(first - later).mean() > 30  # by one stripe


@pytest.mark.parametrize(
    ("name", "is_clear"), [("*water", True), ("*lava", False), ("*tele", False)]
)
def test_only_water_shows_what_is_under_it(color, name, is_clear):
    data = painted_map({name: plain(RED), "sfloor1": plain(BLUE)}, brushes=[Brush(*PANE, name)])
    red, _, blue = color(level_of(data))
    assert red > 60 and (blue > 30) == is_clear


def test_a_liquid_churns_and_a_wall_does_not(view):
    texels = np.random.default_rng(1).integers(1, 5, (16, 16), "u1")
    for name, churns in (("*lava", True), ("stone", False)):
        level = level_of(painted_map({name: texels}, brushes=[Brush(*PANE, name)]))
        assert (np.abs(view(level) - view(level, seconds=1.0)).mean() > 5) == churns


def test_the_view_is_tinted_inside_a_pool(color):
    level = level_of(painted_map(brushes=[Brush((0, -99, -8), (199, 99, 99), "*lava", LAVA)]))
    assert [hue(color(level, (x, 1, 0))) for x in (3, -3)] == ["red", "grey"]


@pytest.mark.parametrize("kind", ["func_wall", "func_illusionary"])
def test_an_entity_with_alpha_shows_what_is_behind_it(color, kind):
    pane = {"classname": kind, "alpha": 0.5, "brush": Brush(*PANE, "glass")}
    data = painted_map({"glass": plain(RED), "sfloor1": plain(BLUE)}, entities=[SPAWN, pane])
    red, _, blue = color(level_of(data))
    assert red == pytest.approx(blue, abs=3) and red > 50


def test_a_model_takes_the_light_of_the_floor_but_stays_visible(color):
    level, shades = level_of(painted_map(floor_light=[EAST_IS_LIT])), []
    for x in (-6.0, 6.0):
        batch = Batch()
        batch.model(TRUNK, upright((x, 1.0, 0.0), 2.0), (1.0, 0.2, 0.2), 0.0)
        shades.append(color(level, (x, 4, 0), batch=batch).max())
    assert 3 * color(level, (-6, 4, 0)).max() < shades[0] < shades[1] * 0.85


def test_a_flash_lights_a_dark_floor(color):
    level, batch = level_of(painted_map(floor_light=[0])), Batch()
    batch.flash((0.0, 1.0, 0.0), 6.0, (2.0, 0.0, 0.0))
    assert color(level, batch=batch)[0] > color(level)[0] + 50


def test_a_torch_has_a_flame(color):
    torch = {"classname": "light_flame_small_yellow", "origin": "0 64 64"}
    assert color(level_of(painted_map(entities=[SPAWN, torch])), (0, 1.9, 0), 0.0)[0] > 200


def test_a_map_without_light_is_lit_by_its_lamps_or_else_evenly(color):
    lamp = {"classname": "light", "origin": "-64 0 64"}
    wall = written.block((-16, -512, 0), (16, 512, 256))
    source = written.level(wall, entities=written.entity("light", origin=lamp["origin"]))
    assert color(source, (-3, 1, 0)).sum() > 2 * color(source, (3, 1, 0)).sum()
    lit, bare = (level_of(painted_map(None, [], entities=[SPAWN, *it])) for it in ([lamp], []))
    assert color(lit, (-2, 1, 0))[0] > 100 > 65 > color(lit, (13, 1, 0))[0] > 20
    assert color(bare, (13, 1, 0))[0] > 100


def test_a_sources_sun_comes_through_its_sky_and_casts_shadows(color):
    sky = written.block((-512, -512, 512), (512, 512, 528), "sky1")
    roof = written.block((-512, -512, 128), (0, 512, 144))
    level = written.level(sky, roof, _sunlight=250, _sun_mangle="0 -90 0")
    assert color(level, (6, 2, 0)).sum() > 2 * color(level, (-6, 2, 0)).sum()


@pytest.mark.parametrize("listed", ["my.wad", r"C:\Quake\wads\my.wad", "gone.wad; ../my.wad;"])
def test_a_source_takes_its_textures_from_a_wad(color, listed):
    files = {"gfx/palette.lmp": PALETTE, "my.wad": wad({"FLOOR": plain(GREEN)})}
    level = written.read(written.text(wad=listed), companions=files.get)
    assert hue(color(level)) == "green"
    assert ["gone.wad" in text for text in level.scenery().warnings] == [True] * ("gone" in listed)


def test_an_absent_texture_gets_a_pattern_in_the_colour_that_its_name_has(view):
    level = level_of(painted_map({"red_brick": None}, brushes=[Brush(*PANE, "red_brick")]))
    picture = view(level, (0, 3, 0))
    assert hue(picture.mean((0, 1))) == "red" and picture[..., 0].std() > 10


def test_flat_textures_get_a_pattern_only_where_most_are_flat(view):
    flat = np.full((16, 16), BLUE, "u1")
    one = view(level_of(painted_map({"sfloor1": flat})))
    most = view(level_of(painted_map({"sfloor1": flat, "wbrick1": flat})))
    assert one[..., 2].std() < 1 < 5 < most[..., 2].std()
    assert hue(most.mean((0, 1))) == "blue"


def test_our_palette_is_near_a_real_one(quake_maps):
    real = np.fromfile(quake_maps.parents[1] / "ezquake/id1/gfx/palette.lmp", "u1")
    errors = np.abs(np.frombuffer(stand_in_palette(), "u1").astype(int) - real)
    assert len(real) == SIZE and errors.mean() < 3 and errors.max() < 20


@pytest.mark.parametrize("name", ["dm2", "dm3", "dm4", "lqdm3", "lqdm8", "lqdm9", "lq1m1"])
def test_a_real_maps_lightmaps_follow_each_other_without_overlap(quake_maps, name):
    """The file holds no sizes, so this tells whether we work them out as its compiler did."""
    faces = load_level(str(quake_maps / f"{name}.bsp")).scenery().faces
    grids = sorted({face.lightmap for face in faces} - {None}, key=lambda grid: grid.start)
    ends = np.array([grid.start + grid.width * grid.height * len(grid.styles) for grid in grids])
    gaps = np.array([grid.start for grid in grids[1:]]) - ends[:-1]
    assert gaps.min() >= 0 and (gaps < 4).mean() > 0.97


def test_a_graphics_cards_finer_path_draws_the_same_picture(gpu, screen, quake_maps, monkeypatch):
    level, batch = load_level(str(quake_maps / "lqdm8.bsp")), Batch()
    Tour(level, (0.0, 1.0, 0.0)).place(batch.camera, 0.0)
    coarse = pixels(gpu, lambda target: screen.renderer.draw(target, level, batch))
    monkeypatch.setattr(gpu, "is_software", False)
    monkeypatch.setattr(gpu, "_programs", {})
    fine = pixels(gpu, lambda target: Renderer(gpu).draw(target, level, batch))
    assert 20 < coarse.mean() < 90 and coarse.std() > 10
    assert 0 < np.abs(fine - coarse).mean() < 4


def damaged(data, chance):
    data = bytearray(data[: chance.randrange(len(data))] if chance.random() < 0.2 else data)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(min(len(data), chance.choice([64, 400, 10**6])) or 1) & ~3
        extremes = [
            b"\xff\xff\xff\xff",
            b"\xff\xff\xff\x7f",
            b"\1\0\0\0",
            b"\0\0\x80\x7f",
            bytes(4),
        ]
        data[at : at + 4] = chance.choice([*extremes, chance.randbytes(4)])[: len(data) - at]
    return bytes(data)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("part", [2, 6, 7, 8, "maps/tiny.lit", "my.wad"])
def test_damage_leaves_a_picture_or_a_message(view, part):
    textures = {"sky1": plain(BLUE, 32), "{bars": None, "*lava": plain(RED), "+0go": plain(RED)}
    brushes = [
        Brush((at, 0, 0), (at + 32, 32, 32), name)
        for at, name in zip((0, 40, 80, 120), textures, strict=True)
    ]
    whole = painted_map(textures, [FULL, 9], [0, 1], brushes=brushes, world={"wad": "my.wad"})
    files = {"maps/tiny.lit": lit_file(whole, (1, 1, 0)), "my.wad": wad({"{bars": plain(RED)})}
    chance, drawn = Random(str(part)), 0
    for _ in range(25):
        try:
            if part in files:
                level = level_of(whole, files | {part: damaged(files[part], chance)})
            else:
                level = level_of(with_lump(whole, part, damaged(lump(whole, part), chance)), files)
        except InputError as error:
            assert error.file == "tiny.bsp" and part not in files
        else:
            drawn += view(level).any()
    assert drawn > 0
