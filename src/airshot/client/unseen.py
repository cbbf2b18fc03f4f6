"""A match with no display: it is played in real time, and only its last frame is drawn."""

from time import perf_counter, sleep

import pygame

from airshot.client.render.gpu import Gpu
from airshot.client.render.photo import photograph
from airshot.client.screen import Screen
from airshot.client.session import Session
from airshot.client.viewport import Viewport
from airshot.client.window import SIZE

_FRAME = 1 / 100


def play_unseen(session: Session, seconds: float) -> pygame.Surface:
    gpu = Gpu(windowed=False)
    screen = Screen(gpu)
    if session.level:
        screen.renderer.load(session.level)
    while (view := session.update()) is None:
        sleep(_FRAME)
    viewport = Viewport(view, view.own[0])
    began = before = perf_counter()
    while True:
        now = perf_counter()
        screen.canvas.begin(*SIZE)
        viewport.compose(screen.canvas, now - before)
        view.events.clear()
        if now - began >= seconds:
            break
        before = now
        sleep(_FRAME)
        session.update()
    level, batch = view.scene.level, viewport.stage.batch
    return photograph(gpu, SIZE, lambda target: screen.draw(target, level, batch))
