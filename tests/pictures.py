"""A player of a real match, and the pictures that they would see."""

import numpy as np
import pygame

from airshot.client.viewport import Viewport
from airshot.game.command import ALT, FIRE
from airshot.game.standing import LIVE
from playground import level_of
from wire import Wire

SIZE = (640, 360)
FRAME_MS = 10
EVERY_WEAPON = 2**11 - 1
YARD = "box -40 -1 -40 40 0 40\nspawn any 30 0 30 0\nspawn a -30 0 30 0\nspawn b 30 0 -30 0\n"


def pixels(gpu, draw, size=SIZE):
    """Rows from the top, of red, green and blue."""
    gl = gpu.gl
    target = gl.framebuffer(gl.renderbuffer(size), gl.depth_renderbuffer(size))
    draw(target)
    return np.frombuffer(target.read(), np.uint8).reshape(size[1], size[0], 3)[::-1].astype(int)


def quads(canvas):
    """The left, top, right and bottom of all that is on it."""
    rows = np.frombuffer(canvas.quads.getvalue(), "f4").reshape(-1, 12)
    half = (np.abs(rows[:, 2:4]) + np.abs(rows[:, 4:6])) / 2
    return np.hstack([rows[:, :2] - half, rows[:, :2] + half])


def changed(before, after):
    return np.abs(before - after).max(2) > 24


def tinted(picture, color):
    """Where a picture is bright, and leans from grey the way that a colour does."""
    lean, wanted = picture - picture.mean(2, keepdims=True), np.subtract(color, np.mean(color))
    along = lean @ wanted / np.linalg.norm(wanted)
    return (along > 22) & (along > 0.8 * np.linalg.norm(lean, axis=2)) & (picture.max(2) > 110)


class Duel:
    """One stands at the origin facing -z, and the other six metres ahead."""

    def __init__(self, gpu, screen, text=YARD, mode="ffa", other="Other", **keys):
        self.gpu, self.screen = gpu, screen
        self.wire = Wire(level_of(text), mode, keys)
        self.me = self.wire.join("Me", frame_ms=FRAME_MS)
        self.other = self.wire.join(other, frame_ms=FRAME_MS)
        self.wire.match.start()
        self.wire.until(lambda: self.me.view.standing.phase == LIVE)
        self.wire.put(self.me, (0, 0, 0))
        self.wire.put(self.other, (0, 0, -6), np.pi)
        self.me.events.clear()
        self.viewport = Viewport(self.me.view, self.me.view.own[0])
        self.keys, self.stage = self.viewport.keys, self.viewport.stage
        self.size = SIZE
        self.run(600)

    camera = property(lambda self: self.stage.batch.camera)

    def run(self, ms, with_hud=True):
        for _ in range(ms // FRAME_MS):
            self.keys.apply(FRAME_MS / 1000)
            self.wire.run(FRAME_MS)
            self.me.view.events.extend(self.me.events)
            self.screen.canvas.begin(*self.size)
            self.viewport.compose(self.screen.canvas, FRAME_MS / 1000, with_hud)
            self.me.view.events.clear()
            self.me.events.clear()

    def arm(self, player, name):
        (weapon,) = (one for one in player.view.scene.arsenal.weapons if one.name == name)
        player.controls.weapon = weapon.number
        self.run(400)

    def press(self, player, buttons):
        """Holds fire, alt fire, both or neither."""
        if player is not self.me:
            player.controls.buttons = buttons
            return
        for bit, button in ((FIRE, pygame.BUTTON_LEFT), (ALT, pygame.BUTTON_RIGHT)):
            kind = pygame.MOUSEBUTTONDOWN if buttons & bit else pygame.MOUSEBUTTONUP
            self.keys.handle(pygame.Event(kind, button=button), 1.0)

    def picture(self, with_hud=True):
        self.run(FRAME_MS, with_hud)
        level, batch = self.wire.level, self.stage.batch
        return pixels(self.gpu, lambda target: self.screen.draw(target, level, batch), self.size)

    def place_of(self, point):
        """The row and the column at which a point of the world appears."""
        right, up, _ = self.camera.project(tuple(map(float, point)))
        return round((1 - up) / 2 * self.size[1]), round((1 + right) / 2 * self.size[0])
