"""Boards are filled by hand here, on the client: a server sends nothing while its own stays."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from airshot.client.hud.room import first_free
from airshot.client.stage.styles import team_color
from airshot.core.vec import distance
from airshot.game.board import AREA, BALL, CART, FLAG, LOOKS, NET, PIN
from airshot.game.roster import join
from pictures import YARD, Duel, changed, quads, tinted

GREEN = 2


@pytest.fixture
def duel(gpu, screen):
    made = Duel(gpu, screen)
    made.board = made.me.view.own[0].board
    return made


def centre_of(mask):
    rows, columns = np.nonzero(mask)
    return rows.mean(), columns.mean()


def test_every_look_shows_and_differs_from_the_others(duel):
    pictures = []
    for look in range(len(LOOKS)):
        duel.board.markers.clear()
        marker = duel.board.mark(look, (-1.5, 0.0, -4.0))
        marker.size = (2.0, 2.0, 1.0) if look <= NET else marker.size
        pictures.append(duel.picture(with_hud=False)[90:270, 120:290])
    assert min(changed(*pair).sum() for pair in combinations(pictures, 2)) > 100


def test_a_flag_goes_with_its_carrier_and_a_ball_is_no_figure(duel):
    marker = duel.board.mark_body(FLAG, duel.other.seat.body, "", GREEN)
    duel.wire.put(duel.other, (-3, 0, -6), 1.5)
    duel.run(100)
    row, column = centre_of(tinted(duel.picture(with_hud=False), team_color(GREEN)))
    assert (row, column) == pytest.approx(duel.place_of((-2.3, 2.2, -6)), abs=20)
    head = duel.place_of((-3, 1.7, -6))
    carrying = duel.picture(with_hud=False)
    marker.look = BALL
    assert changed(carrying, duel.picture(with_hud=False))[head]
    duel.wire.match.kill(duel.other.seat.body, None, 0)
    duel.run(100)
    assert duel.stage.sightings == []


@pytest.mark.parametrize(("x", "z", "column"), [(-9, 30, 24), (9, 30, 616), (90, -9, 616)])
def test_a_pin_out_of_view_waits_at_the_edge_to_turn_to(duel, x, z, column):
    duel.board.mark(PIN, (float(x), 0.0, float(z)), "", GREEN)
    assert centre_of(tinted(duel.picture(), team_color(GREEN)))[1] == pytest.approx(column, abs=6)


def test_a_box_slides_down_to_the_first_gap_that_holds_it():
    taken = [(0.0, 50.0, 9.0, 60.0), (0.0, 0.0, 9.0, 45.0), (9.0, 0.0, 20.0, 99.0)]
    assert first_free(taken, (0.0, 5.0, 9.0, 10.0)) == 45
    assert first_free(taken, (0.0, 5.0, 9.0, 11.0)) == 60


@pytest.mark.parametrize("teams", [0, 2, 8])
def test_the_fullest_board_stays_inside_any_window(gpu, screen, teams):
    duel = Duel(gpu, screen, YARD + "hill 0 0 9 2 2 11", "koth" if teams else "ffa", teams=teams)
    while join(duel.wire.match, "W" * 20):
        pass
    duel.run(200)
    board, long = duel.me.view.own[0].board, "WM " * 33
    for number in range(96):
        board.mark(AREA, (number - 48.0, number % 7 * 9 - 20.0, number % 9 * 9 - 50.0), long[:24])
        board.say(long)
        board.bar(0.5, long, number % 8)
        board.notes[number % 32] = long[:24]
    board.table.extend([long] * 40)
    board.banner = long
    for kind in (pygame.KEYUP, pygame.KEYDOWN):
        duel.keys.handle(pygame.Event(kind, scancode=pygame.KSCAN_TAB), 1.0)
        for duel.size in [(1280, 720), (1920, 1080), (1024, 768)]:
            duel.run(10)
            boxes = quads(screen.canvas)
            assert len(boxes) > 600
            assert boxes.min() >= 0
            assert (boxes[:, 2:] <= duel.size).all()


def test_a_blinded_player_sees_nothing_of_the_world(duel):
    duel.board.blinds = True
    assert duel.picture()[60:280].max() < 60


def test_a_picture_that_nobody_aims_looks_at_the_objective(gpu, screen):
    duel = Duel(gpu, screen, YARD + "hill 17 0 17 23 3 23\nbox 0 0 12 40 9 15", "koth")
    duel.viewport.compose_overlook(screen.canvas, duel.size)
    assert duel.place_of((20, 1.2, 20)) == pytest.approx((200, 320), abs=5)
    assert 9 < distance(duel.camera.eye, (20.0, 1.2, 20.0)) < 11
    assert duel.camera.eye[2] > 15


def test_a_cart_is_drawn_where_it_is_solid(gpu, screen):
    duel = Duel(gpu, screen, YARD + "path -9 0 -12\npath 30 0 -12", "payload")
    duel.wire.put(duel.me, (-9, 0, -9))
    duel.run(1500)
    (cart,) = (seen for seen in duel.stage.sightings if seen.marker.look == CART)
    (mover,) = duel.wire.match.scene.movers.boxes
    mover.look_at(duel.me.view.now)
    assert cart.feet[0] > -7.5
    assert cart.feet == pytest.approx((mover.low[0] + 1.2, 0, -12), abs=0.01)


@pytest.mark.parametrize(("feat", "where"), [("plant", 0), ("drop", 1)])
def test_a_great_feat_is_announced_and_a_small_one_joins_the_feed(duel, feat, where):
    duel.run(6000)
    before = duel.picture()
    duel.wire.match.feat(feat, None, (0.0, 0.0, 30.0), "Something has happened")
    duel.run(200)
    news = changed(before, duel.picture())
    shown = [news[62:82, 220:420].sum() > 300, news[34:47, 520:].sum() > 300]
    assert shown == [where == 0, where == 1]
