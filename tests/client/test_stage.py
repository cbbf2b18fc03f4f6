from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest

from airshot.client.art.figure import head
from airshot.client.stage.figures import HEAD_HEIGHT, HEIGHT
from airshot.client.stage.styles import TRICKS
from airshot.client.viewport import Viewport
from airshot.core.vec import distance
from airshot.game.command import DASH, FIRE, GRAPPLE, JUMP
from airshot.game.movement.motion import DASH_JUMP, SUPER_DASH, WALL_BOUNCE
from airshot.game.standing import LIVE
from airshot.game.weapons.hitbox import HEAD_WIDTH_SHARE, NECK_SHARE
from pictures import EVERY_WEAPON, SIZE, YARD, Duel, changed, tinted


def test_the_head_is_built_inside_the_box_that_counts_as_a_headshot():
    corners = head().vertices()[:, :3]
    assert np.abs(corners[:, [0, 2]]).max() <= 0.4 * HEAD_WIDTH_SHARE
    assert HEAD_HEIGHT + corners[:, 1].min() >= NECK_SHARE * HEIGHT
    assert HEAD_HEIGHT + corners[:, 1].max() <= HEIGHT


def test_a_player_is_drawn_where_they_can_be_hit_and_bursts_when_killed(gpu, screen):
    duel = Duel(gpu, screen)
    standing = duel.picture(with_hud=False)
    duel.wire.match.kill(duel.other.seat.body, None, 0)
    duel.run(150)
    bursting = duel.picture(with_hud=False)
    duel.run(1300)
    empty = duel.picture(with_hud=False)
    figure = changed(standing, empty)
    (top, left), (_, right) = duel.place_of((-0.45, 1.8, -6)), duel.place_of((0.45, 0, -6))
    rows, columns = np.nonzero(figure[top - 20 : duel.place_of((0, 0.5, -6))[0], 200:350])
    assert rows.min() - 20 == pytest.approx(0, abs=2)
    assert left <= columns.min() + 200 < columns.max() + 200 <= right
    assert (changed(bursting, empty) & ~figure).sum() > 500


def test_each_weapon_looks_different_in_the_hand(gpu, screen):
    duel, pictures = Duel(gpu, screen, weapons=EVERY_WEAPON), []
    for weapon in duel.me.view.scene.arsenal.weapons:
        duel.me.controls.weapon = weapon.number
        duel.run(300)
        pictures.append(duel.picture(with_hud=False))
    assert min(changed(*pair).sum() for pair in combinations(pictures, 2)) > 3000


def test_another_players_rope_shows_along_its_path(gpu, screen):
    duel = Duel(gpu, screen, YARD + "box -9 0 -12 -8 5 0")
    duel.wire.put(duel.other, (3, 0, -6), np.pi / 2)
    duel.run(700)
    before, (row, column) = duel.picture(with_hud=False), duel.place_of((-4, 1.5, -6))
    duel.other.controls.buttons = GRAPPLE
    duel.run(60)
    path = np.s_[row - 20 : row + 20, column - 20 : column + 20]
    assert changed(before, duel.picture(with_hud=False))[path].sum() > 20


@pytest.mark.parametrize(
    ("trick", "pitch", "presses"),
    [
        (DASH_JUMP, 0.0, [DASH, JUMP]),
        (SUPER_DASH, -0.6, [DASH | JUMP]),
        (WALL_BOUNCE, 0.0, [DASH]),
    ],
)
def test_another_players_move_leaves_a_ring_of_its_colour(gpu, screen, trick, pitch, presses):
    duel = Duel(gpu, screen, YARD + "asphalt -9 0 -12 9 0.01 -1\nblackbrick -3 0 -12 -2 5 -2")
    duel.wire.put(duel.other, (0 if trick == WALL_BOUNCE else 1.5, 0.02, -4), np.pi / 2)
    duel.other.controls.pitch = pitch
    duel.run(700)
    before = tinted(duel.picture(with_hud=False), TRICKS[trick][1])
    for duel.other.controls.buttons in presses:
        duel.run(30)
    duel.run(150)
    assert (tinted(duel.picture(with_hud=False), TRICKS[trick][1]) & ~before).sum() > 100


def test_the_eye_eases_over_a_stair_and_then_is_where_shots_start(gpu, screen):
    duel = Duel(gpu, screen, YARD + "box -5 0 2 5 0.5 30")
    duel.keys.handle(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_S), 1.0)
    heights = []
    for _ in range(100):
        duel.run(10)
        heights.append(duel.camera.eye[1])
    assert max(after - before for before, after in pairwise(heights)) < 0.1
    assert heights[-1] == pytest.approx(2.1, abs=0.005)


def test_the_dead_look_at_their_killer_from_outside_the_walls(gpu, screen):
    duel = Duel(gpu, screen, YARD + "box -2 0 -5 -1 9 5", respawnTime=5)
    duel.wire.put(duel.other, (8, 0, 0))
    duel.wire.match.kill(duel.me.seat.body, duel.other.seat.body, 0)
    duel.run(1200)
    assert duel.place_of((8, 1, 0))[1] == pytest.approx(SIZE[0] / 2, abs=8)
    assert -1 < duel.camera.eye[0] < -0.3


def test_a_benched_player_follows_one_who_plays(gpu, screen):
    duel = Duel(gpu, screen, mode="1v1")
    duel.me = duel.wire.join("Third", frame_ms=10)
    duel.viewport = Viewport(duel.me.view, duel.me.view.own[0])
    duel.run(500)
    assert duel.me.view.standing.phase == LIVE
    stage = duel.viewport.stage
    (watched,) = (f for f in duel.me.view.figures if f.body == stage.director.watched)
    assert 2 < distance(stage.batch.camera.eye, watched.feet) < 6


def test_the_hill_takes_the_colour_of_the_team_that_holds_it(gpu, screen):
    duel = Duel(gpu, screen, YARD + "hill -3 0 -14 3 3 -8", "koth")
    place = duel.place_of((-2, 0.04, -8))
    red, green, blue = duel.picture(with_hud=False)[place]
    assert min(red, green) > blue + 70
    duel.wire.put(duel.other, (2, 0, -11))
    duel.run(300)
    red, green, blue = duel.picture(with_hud=False)[place]
    assert duel.me.view.standing.owner == 1
    assert red > max(green, blue) + 70


@pytest.mark.parametrize("weapon", [0, 4, 5])
def test_being_shot_does_not_blind(gpu, screen, weapon):
    duel = Duel(gpu, screen, health=1000, knockback=0)
    duel.other.controls.weapon, duel.other.controls.pitch = weapon, -0.02
    duel.run(700)
    before = duel.picture(with_hud=False)
    duel.other.controls.buttons = FIRE
    assert max(changed(before, duel.picture(False)).mean() for _ in range(20)) < 0.06
    assert duel.me.body.health < 1000
