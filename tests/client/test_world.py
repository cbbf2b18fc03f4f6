from math import pi

import numpy as np
import pytest

from airshot.client.render.fields import SIZE
from airshot.client.render.patterns import pattern_texels
from airshot.client.render.renderer import Renderer
from airshot.client.stage.batch import Batch
from airshot.client.stage.tour import Tour
from airshot.content.levels import load_level
from airshot.world.material import PATTERNS
from pictures import pixels
from playground import level_of

FLOOR = "box -20 -1 -20 20 0 20\n"


def seen(gpu, screen, level, eye, pitch=-pi / 2):
    """The mean colour of the middle of the picture."""
    batch = Batch()
    batch.camera.look(tuple(map(float, eye)), 0.0, pitch)
    picture = pixels(gpu, lambda target: screen.renderer.draw(target, level, batch), (64, 36))
    return picture[14:22, 28:36].mean((0, 1))


@pytest.mark.parametrize("name", PATTERNS)
def test_every_pattern_has_detail_and_repeats_without_a_seam(name):
    texels = np.frombuffer(pattern_texels(name), np.uint8).reshape(SIZE, SIZE, 4).astype(int)
    assert texels[..., :2].std((0, 1)).max() > 1
    for axis in (0, 1):
        steps = np.abs(texels - np.roll(texels, 1, axis))[..., :2].mean((1 - axis, 2))
        assert steps[0] <= steps[1:].max() * 1.5 + 1


def test_a_shadow_falls_away_from_the_sun(gpu, screen):
    level = level_of(FLOOR + "sun 1 1 0\nbox -2 10 -2 2 11 2")
    shaded, sunny = (seen(gpu, screen, level, (x, 1.5, 0)).sum() for x in (-10.5, 10.5))
    assert shaded < sunny * 0.8


def test_a_lamp_lights_its_own_room_and_not_the_next(gpu, screen):
    rooms = FLOOR + "box -20 4 -20 20 5 20\nbox -0.5 0 -20 0.5 4 20\n"
    dark, lit = level_of(rooms), level_of(rooms + "light -2 2 0 10 1")
    gains = [
        seen(gpu, screen, lit, (x, 1, 0)).sum() / seen(gpu, screen, dark, (x, 1, 0)).sum()
        for x in (-3, 3)
    ]
    assert gains[0] > 1.5
    assert gains[1] == pytest.approx(1, abs=0.02)


def test_the_foot_of_a_wall_is_darker_than_open_floor(gpu, screen):
    level = level_of(FLOOR + "sun 1 0.05 0\nbox 0 0 -20 1 6 20")
    near, far = (seen(gpu, screen, level, (x, 0.5, 0)).sum() for x in (-0.3, -12))
    assert near < far * 0.9


def test_glass_shows_what_is_behind_it(gpu, screen):
    pane = "glass -5 1 -5 5 1.1 5\n"
    red, green = (
        seen(gpu, screen, level_of(f"{pane}{under} -5 -1 -5 5 0 5"), (0, 3, 0))
        for under in ("paintedredbrick", "hedge")
    )
    assert red[0] - red[1] > green[0] - green[1] + 20


@pytest.mark.parametrize(
    "text", ["clip -5 -1 -5 5 0 5", "sun 0 1 0\nbox -4000 -1 -4000 4000 0 4000"]
)
def test_a_bare_or_vast_level_still_has_a_sky(gpu, screen, text):
    assert seen(gpu, screen, level_of(text), (0, 2, 0), 0.6).min() > 100


def test_a_graphics_cards_finer_path_draws_the_same_picture(gpu, screen, monkeypatch):
    """It has soft shadows, finer filtering and no sorting."""
    level, batch = load_level("meridian"), Batch()
    Tour(level, (0.0, 1.0, 0.0)).place(batch.camera, 0.0)
    plain = pixels(gpu, lambda target: screen.renderer.draw(target, level, batch))
    monkeypatch.setattr(gpu, "is_software", False)
    monkeypatch.setattr(gpu, "_programs", {})
    fine = pixels(gpu, lambda target: Renderer(gpu).draw(target, level, batch))
    assert 0 < np.abs(fine - plain).mean() < 4


def test_the_eye_is_tinted_only_inside_a_liquid(gpu, screen):
    level = level_of(FLOOR + "wedge 481 0 -5 0 -5 5 4 5")  # blood, climbing toward +x
    inside, above = (seen(gpu, screen, level, (x, 2, 4.9), 1.5) for x in (3, -3))
    assert inside[0] > inside[2] + 40
    assert above[0] < above[2]


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_of_two_panes_is_drawn_over_the_other(gpu, screen, order):
    panes = ["jellycube -5 1 -5 5 1.1 5", "bottlegreenglass -5 3 -5 5 3.1 5"][::order]
    level = level_of("\n".join([*panes, "box -5 -20 -5 5 -19 5", "sun 0 0.01 1"]))
    over, under = seen(gpu, screen, level, (0, 5, 0)), seen(gpu, screen, level, (0, 0, 0), pi / 2)
    assert over[1] > over[0]
    assert under[0] > under[1]


def test_rapids_flow_toward_plus_x(gpu, screen):
    level, batch, pictures = level_of(FLOOR + "whiterapids -9 0 -9 9 1 9"), Batch(), []
    batch.camera.look((0.0, 5.0, 0.0), 0.0, -pi / 2)  # +x is to the right
    for batch.seconds in (0.0, 0.1):
        pictures.append(pixels(gpu, lambda target: screen.renderer.draw(target, level, batch)))
    misfits = {
        shift: np.abs(np.roll(pictures[0], shift, 1) - pictures[1])[:, 80:-80].mean()
        for shift in range(-60, 61, 4)
    }
    assert min(misfits, key=misfits.get) > 20
