"""Quake's pickups, weapons and power-ups, as a player sees them."""

from itertools import combinations

import numpy as np
import pytest

from airshot.client.art.models import BUILDERS
from airshot.client.hud.canvas import ALARM
from airshot.client.hud.finds import Finds
from airshot.client.stage.batch import Batch, upright
from airshot.client.stage.models import CHUNK, MODEL_COUNT
from airshot.client.stage.pickups import Pickups
from airshot.client.stage.styles import (
    ENEMY,
    MEGA_BLUE,
    POWER_COLORS,
    RUNE_COLORS,
    STYLES,
    armour_color,
    style_of,
)
from airshot.game import board
from airshot.game.command import FIRE
from airshot.game.events import FEAT
from airshot.game.movement.step import place
from airshot.game.powers import PENTAGRAM, QUAD, RING
from pictures import YARD, Duel, changed, pixels, tinted

ROOM = YARD + "blackbrick -30 0 -15 30 20 -14\nblackbrick -9 0 -14 -8 20 0\n"
POOL = "entity pool liquid=water box=-3,0,-9,3,2.5,-4\n"
OTHER = np.s_[165:240, 300:340]
PICKUPS = [
    *[(board.HEALTH, points) for points in (15, 25)],
    *[(board.ARMOUR, share) for share in (30, 60, 80)],
    *[(board.AMMO_BOX, kind) for kind in range(8)],
    *[(look, kind) for look in (board.POWER, board.RUNE) for kind in range(4)],
    *[(board.WEAPON, number) for number in (0, 1, 3, 4, 5, 6, 7)],
    (board.MEGA, 0),
    (board.BACKPACK, 0),
]


def bout(gpu, screen, more="", **keys):
    return Duel(gpu, screen, ROOM + more, "dm", kit="full", **keys)


def move(duel, player, feet, velocity=(0.0, 0.0, 0.0)):
    body = player.seat.body
    assert place(body.probe, body.motion, feet, 0.0, velocity)
    duel.run(150)


def still(duel, look, which, yaw=1.0, seconds=0.0):
    batch, marker = Batch(), board.Marker(look, (0.0, 0.0, -3.0))
    marker.weapon, marker.yaw, batch.seconds = which, yaw, seconds
    batch.camera.look((0.0, 1.0, 0.0), 0.0, 0.0)
    Pickups(batch, duel.me.view).draw([marker])
    return pixels(duel.gpu, lambda to: duel.screen.renderer.draw(to, duel.wire.level, batch))


@pytest.fixture(scope="module")
def quiet(gpu, screen):
    return bout(gpu, screen)


def test_every_model_can_be_drawn(quiet):
    assert sorted(BUILDERS) == list(range(MODEL_COUNT))
    batch, size = Batch(), (160, 90)
    batch.camera.look((0.0, 30.0, 0.0), 0.0, 1.2)

    def sky():
        renderer = quiet.screen.renderer
        return pixels(quiet.gpu, lambda to: renderer.draw(to, quiet.wire.level, batch), size)

    empty = sky()
    for model in range(MODEL_COUNT):
        batch.clear()
        pose = upright(batch.camera.absolute((0.0, 0.0, 4.0)), 2.0).yawed(0.8)
        batch.model(model, pose, ENEMY, 0.0)
        assert changed(empty, sky()).any(), model


def test_no_two_pickups_look_alike(quiet):
    pictures = {pickup: still(quiet, *pickup)[100:280, 240:400] for pickup in PICKUPS}
    for one, other in combinations(PICKUPS, 2):
        assert changed(pictures[one], pictures[other]).sum() > 100, (one, other)


def test_a_box_stands_at_its_angle_and_a_weapon_spins_from_its_own(quiet):
    def differ(pickup, **later):
        floor = np.s_[170:280, 240:400]
        return changed(still(quiet, *pickup), still(quiet, *pickup, **later))[floor].sum() > 50

    box, weapon = (board.AMMO_BOX, 0), (board.WEAPON, 1)
    assert [differ(box, yaw=0.2), differ(box, seconds=0.5)] == [True, False]
    assert [differ(weapon, yaw=0.2), differ(weapon, seconds=0.5)] == [True, True]


def test_a_marker_from_a_server_may_name_any_variant(quiet):
    for look in {look for look, _ in PICKUPS}:
        for which in (-5, 8, 10**9):
            assert changed(still(quiet, board.PIN, 0), still(quiet, look, which)).any()


def test_a_taken_pickup_vanishes_and_only_its_taker_is_told(gpu, screen):
    duel = bout(gpu, screen, "entity item gives=armour amount=200 share=0.8 at=-3,0,-6\n")
    row, column = duel.place_of((-3, 0.9, -6))
    spot, red = np.s_[row - 30 : row + 50, column - 40 : column + 40], armour_color(0.8)
    before = duel.picture()
    assert tinted(before, red)[spot].sum() > 300
    move(duel, duel.other, (-3.0, 0.0, -6.0))
    move(duel, duel.other, (20.0, 0.0, 20.0))
    duel.run(400)
    after = duel.picture()
    assert tinted(after, red)[spot].sum() < 10
    assert not changed(before, after)[30:120, 480:].any()  # the feed
    (feat,) = duel.other.heard(FEAT)
    lines = []
    for player in (duel.other, duel.me):
        finds = Finds(player.view, player.view.own[0])
        finds.hear(feat)
        lines.append(finds.line)
    assert lines == ["Red armour", ""]


def test_each_weapon_has_a_look_of_its_own(quiet):
    arsenal = quiet.me.view.scene.arsenal
    assert len(arsenal.weapons) == 9
    for weapon in arsenal.weapons:
        assert style_of(arsenal, weapon.number) is STYLES[weapon.name]


@pytest.mark.parametrize("weapon", ["hook", "ssg", "ng", "gl", "rl", "lg"])
def test_what_another_fires_crosses_the_picture(gpu, screen, weapon):
    duel = bout(gpu, screen)
    duel.wire.put(duel.other, (3, 0, -6), np.pi / 2)
    duel.arm(duel.other, weapon)
    before, way = duel.picture(with_hud=False), np.s_[130:198, 290:350]
    duel.press(duel.other, FIRE)
    seen = []
    for _ in range(24):
        seen.append(changed(before, duel.picture(with_hud=False))[way].sum())
    assert max(seen) > 15


def test_lightning_in_water_fills_the_pool_with_light(gpu, screen):
    duel = bout(gpu, screen, POOL)
    duel.wire.put(duel.me, (0, 0, 9))
    duel.arm(duel.other, "lg")
    before = duel.picture(with_hud=False)
    duel.press(duel.other, FIRE)
    duel.run(250)
    assert changed(before, duel.picture(with_hud=False))[100:160, 250:390].sum() > 500


def test_a_fall_into_a_pool_splashes(gpu, screen):
    sprites = []
    for x in (0.0, 6.0):
        duel = bout(gpu, screen, POOL)
        move(duel, duel.other, (x, 6.0, -6.0), (0.0, -8.0, 0.0))
        duel.run(300)
        sprites.append(len(duel.stage.batch.sprites) // 64)
    assert sprites[0] > sprites[1] + 8


def test_only_an_overkill_leaves_lumps(gpu, screen):
    models = []
    for damage in (110.0, 200.0):
        duel = bout(gpu, screen, backpacks=0)
        body, scene = duel.other.seat.body, duel.wire.match.scene
        body.armour = 0.0
        scene.hit(duel.me.seat.body, body, 1).add(damage, (0.0, 0.0, 0.0), False, True)
        duel.run(1600)
        models.append(CHUNK in duel.stage.batch.models.used)
    assert models == [False, True]


def test_powers_show_on_another_and_on_ones_own_screen(gpu, screen):
    duel = bout(gpu, screen)
    plain, now = duel.picture(), duel.wire.match.now

    def worn(player, power):
        powers = player.seat.body.powers
        powers.grant(power, now + 30_000)
        duel.run(200)
        picture = duel.picture()
        powers.clear()
        return picture

    for power, channel in ((QUAD, 2), (PENTAGRAM, 0)):
        halo = (worn(duel.other, power) - plain)[165:195, 285:300].mean((0, 1))
        assert halo.argmax() == channel
        assert halo[channel] > 15
    assert tinted(plain, ENEMY)[OTHER].sum() > 200
    assert tinted(worn(duel.other, RING), ENEMY)[OTHER].sum() < 10
    own = worn(duel.me, QUAD)
    assert tinted(own, POWER_COLORS[QUAD])[205:228, 570:630].sum() > 400
    assert (own - plain)[100:160, :10, 2].mean() > 20
    assert not changed(plain, own)[60:120, 250:390].any()


def test_a_rune_shows_over_its_bearer(gpu, screen):
    duel = bout(gpu, screen)
    over = np.s_[135:172, 300:340]
    assert not tinted(duel.picture(), RUNE_COLORS[3])[over].any()
    marker = duel.me.view.own[0].board.mark_body(board.RUNE, duel.other.seat.body)
    marker.weapon, marker.pinned = 3, False
    assert tinted(duel.picture(), RUNE_COLORS[3])[over].sum() > 20


def test_a_ghost_is_seen_through(gpu, screen):
    duel = bout(gpu, screen)
    solid = duel.picture(with_hud=False)
    duel.other.seat.body.ghost = True
    duel.run(200)
    ghost = duel.picture(with_hud=False)
    move(duel, duel.other, (20.0, 0.0, 20.0))
    empty = duel.picture(with_hud=False)
    assert 0.1 < abs(ghost - empty)[OTHER].sum() / abs(solid - empty)[OTHER].sum() < 0.6


def test_the_hud_shows_extra_health_the_kind_of_armour_and_what_is_short_of_ammo(gpu, screen):
    duel = bout(gpu, screen)
    duel.arm(duel.me, "rl")
    body, full = duel.me.seat.body, duel.picture()
    body.health, body.armour_share = 180.0, 0.3
    body.arms.ammo[2], body.arms.ammo[3] = 2, 0
    duel.run(1300)
    short = duel.picture()
    for color, region in (
        (MEGA_BLUE, np.s_[325:345, 35:85]),
        (armour_color(0.3), np.s_[304:318, 135:182]),
        (ALARM, np.s_[290:310, 595:625]),
    ):
        assert tinted(full, color)[region].sum() < 5 < 30 < tinted(short, color)[region].sum()
    last_slot = np.s_[333:346, 590:620]
    assert short[last_slot].min(2).max() < 200 < full[last_slot].min(2).max()
