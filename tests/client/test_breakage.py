import moderngl
import numpy as np
import pytest

from airshot.client.stage.batch import SPLINTER
from airshot.client.viewport import Viewport
from airshot.core.vec import scale, sub
from airshot.game.command import FIRE
from airshot.game.shards import Shards
from airshot.world.material import STOPS_SHOTS
from pictures import YARD, Duel, changed

ROOM = YARD + "sun 0 1 -1\nhedge -30 0 -15 30 9 -14\n"
# Its box is 3 m high all along, and the pane rises across that toward -x.
SLOPED_PANE = "wedge 37 1 -4 0 -4.05 2 3 -4\nblackbrick -30 -0.1 -14 30 0 0\n"
WALL = "breakablebrick -4 0 -5.1 4 4 -5\n"
LEFT_OF_THE_HANDS = np.s_[:, :330]


def facing(gpu, screen, text, weapon="rifle", **keys):
    duel = Duel(gpu, screen, ROOM + text, **keys)
    duel.wire.put(duel.other, (20, 0, 20))
    duel.arm(duel.me, weapon)
    duel.run(400)
    return duel


def shoot(duel, yaw=0.0, ms=10):
    duel.me.controls.yaw = yaw
    duel.press(duel.me, FIRE)
    duel.run(ms)
    duel.press(duel.me, 0)
    duel.me.controls.yaw = 0.0


def shards_drawn(duel):
    sprites = np.frombuffer(duel.stage.batch.sprites.getvalue(), "f4").reshape(-1, 16)
    return sprites[sprites[:, 3] == SPLINTER, :3]


def join_late(duel):
    duel.me = duel.wire.join("Late", frame_ms=10)
    duel.viewport = Viewport(duel.me.view, duel.me.view.own[0])
    duel.keys, duel.stage = duel.viewport.keys, duel.viewport.stage


def test_a_sloped_pane_has_its_true_shape_bursts_and_is_repaired(gpu, screen):
    duel = facing(gpu, screen, SLOPED_PANE)
    whole = duel.picture(with_hud=False)
    shoot(duel, 0.6)
    duel.run(60)
    bursting = duel.picture(with_hud=False)
    duel.run(3000)
    gone = duel.picture(with_hud=False)
    pane = changed(whole, gone)
    assert all(pane[duel.place_of((x, y, -4))] for x, y in [(-3.8, 2.7), (-1, 1.4), (0, 0.5)])
    assert not any(pane[duel.place_of((x, y, -4))] for x, y in [(-3, 2.7), (-1, 1.7), (1.5, 2.5)])
    shards = changed(bursting, gone)[LEFT_OF_THE_HANDS]
    assert 0.2 < (shards & pane[LEFT_OF_THE_HANDS]).sum() / pane.sum() < 0.9
    assert not shards[50 : duel.place_of((-1, 2.7, -4))[0], 255:].any()
    duel.wire.match.scene.wreckage.repair()
    duel.run(100)
    assert changed(whole, duel.picture(with_hud=False))[LEFT_OF_THE_HANDS][50:].mean() < 0.002


def test_the_shards_drawn_are_those_that_the_server_flies(gpu, screen):
    duel = facing(gpu, screen, "breakableglass -2 1 -4.05 2 3 -4\n")
    shoot(duel)
    duel.run(150)
    wreckage = duel.wire.match.scene.wreckage
    shards = Shards(wreckage.pieces[0], wreckage.conditions[0])
    seconds = (duel.me.view.now - shards.began) / 1000
    flown = [shards.position(shard, seconds) for shard in range(shards.count())]
    assert shards_drawn(duel) == pytest.approx(np.array(flown), abs=1e-4)


def test_a_late_joiner_sees_the_holes_but_no_burst(gpu, screen):
    duel = facing(gpu, screen, WALL + "breakableglass -1 6 -5.05 1 8 -5\n", "rocket")
    shoot(duel)
    duel.run(200)
    assert len(shards_drawn(duel)) == 0
    duel.me.controls.weapon, duel.me.controls.pitch = 0, 0.8
    shoot(duel, ms=1100)
    assert len(shards_drawn(duel)) > 0
    early = duel.me
    join_late(duel)
    duel.wire.put(early, (20, 0, 25))
    duel.wire.put(duel.me, (0, 0, 0))
    for _ in range(30):
        duel.run(10)
        assert len(shards_drawn(duel)) == 0
    assert duel.stage.batch.marks[1] == 255
    assert not red(duel.picture(with_hud=False))[duel.place_of((0, 2, -5))]
    assert red(duel.picture(with_hud=False))[duel.place_of((-3, 2.1, -5))]


def red(picture):
    return picture[..., 0] > picture[..., 1]


def test_a_holed_wall_is_drawn_just_where_it_stops_a_shot(gpu, screen):
    duel = facing(gpu, screen, WALL, "rocket")
    shoot(duel, 0.3)
    duel.run(2500)
    bricks, ray, eye = red(duel.picture(with_hud=False)), duel.wire.match.scene.ray, duel.camera.eye
    points = [(x, y, -5.0) for x in np.arange(-3.875, 0, 0.25) for y in np.arange(1.375, 4, 0.25)]
    solid = [ray.cast(eye, scale(sub(point, eye), 1.1), STOPS_SHOTS) for point in points]
    assert [bricks[duel.place_of(point)] for point in points] == solid
    assert 20 < solid.count(False) < 100


def test_a_block_cracks_and_then_goes_with_its_shadow(gpu, screen):
    duel = facing(gpu, screen, "woodencrate -1 0 -5.5 1 2 -4\nbrick -1 0 -6 1 2 -5.5\n")
    duel.wire.put(duel.me, (0, 0, 0.5))
    front, shadow = np.s_[165:200, 270:310], duel.place_of((-0.5, 0, -3))
    pictures = [duel.picture(with_hud=False)]
    for ms in (600, 900, 700):
        shoot(duel, ms=ms)
        duel.run(2100)
        pictures.append(duel.picture(with_hud=False))
    new, worn, battered, gone = pictures
    assert new[front].mean() > worn[front].mean() + 3 > battered[front].mean() + 6
    redness = [np.divide(*picture[front].mean((0, 1))[:2]) for picture in (new, gone)]
    assert redness[1] > redness[0] * 1.1  # of the brick that it stood against
    assert gone[shadow].sum() > battered[shadow].sum() * 1.2


def test_a_crumbling_platform_warns_falls_and_returns(gpu, screen):
    duel = facing(gpu, screen, "crumbleplatform -5 0.5 -5 -1 1.2 -3\n")
    whole, side = duel.picture(with_hud=False), np.s_[220:270, 20:220]
    duel.wire.put(duel.other, (-2, 1.21, -4))
    duel.run(700)
    duel.wire.put(duel.other, (20, 0, 20))
    glowing = [(picture[side][..., 0] > 230).mean() for picture in (whole, duel.picture(False))]
    assert glowing[0] < 0.01 < 0.05 < glowing[1]
    duel.run(3000)
    assert changed(whole, duel.picture(with_hud=False))[side].mean() > 0.8
    duel.run(2500)
    assert changed(whole, duel.picture(with_hud=False))[side].mean() < 0.01


def test_more_pieces_take_no_more_draw_calls(gpu, screen, monkeypatch):
    calls, render = [], moderngl.VertexArray.render

    def counted(array, *given, **named):
        calls[-1] += 1
        render(array, *given, **named)

    for count in (1, 200):
        rows = [
            f"{name} {x / 4} {y} -9 {x / 4 + 0.2} {y + 1} -8.9\n"
            for x in range(count)
            for y, name in enumerate(["woodencrate", "breakableglass"])
        ]
        duel = facing(gpu, screen, "".join(rows))
        duel.picture()
        calls.append(0)
        with monkeypatch.context() as patch:
            patch.setattr(moderngl.VertexArray, "render", counted)
            duel.picture()
    assert calls[0] == calls[1] > 0
