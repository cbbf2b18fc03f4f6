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
    viewport, played = None, 0.0
    before = perf_counter()
    while viewport is None or played < seconds:
        if session.level:
            screen.renderer.load(session.level)
        sleep(_FRAME)
        view, now = session.update(), perf_counter()
        passed, before = now - before if viewport else 0.0, now
        played += passed
        if view is None:
            viewport = None
            continue
        viewport = viewport or Viewport(view, view.own[0])
        screen.canvas.begin(*SIZE)
        viewport.compose(screen.canvas, passed)
        view.events.clear()
    viewport.compose_overlook(screen.canvas, SIZE)
    level, batch = viewport.view.scene.level, viewport.stage.batch
    return photograph(gpu, SIZE, lambda target: screen.draw(target, level, batch))
