"""The game in its window: a menu, or a match, or the one over the other."""

from collections.abc import Callable
from datetime import datetime
from math import inf
from time import perf_counter, sleep

import moderngl
import pygame

from airshot.client.gamepads import Gamepads
from airshot.client.hud.canvas import PLAIN, RIGHT, Type
from airshot.client.menu.menu import Menu
from airshot.client.menu.plan import Plan
from airshot.client.render.photo import photograph, save_png
from airshot.client.screen import Screen
from airshot.client.session import Session
from airshot.client.stage.batch import Batch
from airshot.client.stage.styles import WHITE
from airshot.client.stage.tour import Tour
from airshot.client.viewport import Viewport
from airshot.client.window import Window
from airshot.content.find import home
from airshot.core.errors import InputError
from airshot.core.garbage import settle
from airshot.net.view import View
from airshot.world.level import Level

_SHORTEST_FRAME = 1 / 500
_MENU_FRAME = 1 / 60
_LONGEST_STEP = 0.1  # seconds that anything animates by in one frame
_TOAST = Type(PLAIN, 15.0, RIGHT)
_TOAST_SECONDS = 4.0


class App:
    def __init__(self, plan: Plan, session: Session | None = None) -> None:
        """The failure of a `session` given here ends the game; that of any other opens the menu."""
        self.window = Window()
        self._gamepads = Gamepads()
        self.screen = Screen(self.window.gpu)
        self.menu = Menu(self.window.gpu, self.screen.canvas, self, plan)
        self.session: Session | None = None
        self.viewport: Viewport | None = None
        self.is_running = True
        self.shows_menu = True
        self.seconds_played = 0.0
        self.plan, self._given_session = plan, session
        self._entered_from = "first"
        self._is_attended = False
        self._backdrop = Batch()
        self._tour: tuple[Level, Tour] | None = None
        self._toast, self._toast_until = "", 0.0
        self._clock = perf_counter()
        if session is None:
            self._attempt(self._load_plan)
        else:
            self.enter(session)

    def run(self, seconds: float = inf) -> None:
        while self.is_running and not (self.viewport and self.seconds_played >= seconds):
            self.frame()

    def frame(self) -> None:
        """Any wait comes first, so that the input drawn is the newest."""
        shortest = _MENU_FRAME if self.shows_menu else _SHORTEST_FRAME
        if (early := self._clock + shortest - perf_counter()) > 0:
            sleep(early)
        now = perf_counter()
        passed, self._clock = now - self._clock, now
        seconds = min(passed, _LONGEST_STEP)
        events = pygame.event.get()
        for event in events:
            self._handle(event)
        if self.viewport:
            self.seconds_played += passed
            self.viewport.keys.apply(seconds)
        self._update_session()
        self._compose(seconds)
        self._draw(self.window.target())
        self.window.show()
        if any(_pressed(event) == pygame.KSCAN_F12 for event in events):
            self._save_screenshot()

    def photograph(self) -> pygame.Surface:
        return photograph(self.window.gpu, self.window.size, self._draw)

    def last_picture(self) -> pygame.Surface:
        """Of the objective, if nobody has been at the controls to aim it."""
        if self.viewport and not self._is_attended and not self.shows_menu:
            self.viewport.compose_overlook(self.screen.canvas, self.window.size)
        return self.photograph()

    def enter(self, session: Session) -> None:
        self.session, self._entered_from = session, self.menu.page
        self.menu.open("waiting")
        if session.level:
            self.screen.renderer.load(session.level)  # while the server is starting

    def resume(self) -> None:
        self.shows_menu = False
        self.window.take_mouse(True)

    def leave(self) -> None:
        self.close()
        self._show_menu("first" if self.viewport else self._entered_from)
        self.viewport = None
        if self.plan.level is None:
            self._attempt(self._load_plan)

    def quit(self) -> None:
        self.is_running = False

    def close(self) -> None:
        if self.session:
            self.session.close()
            self.session = None

    def _load_plan(self) -> None:
        self.plan.step_mode(0)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except InputError as error:
            self.menu.error = str(error)

    def _show_menu(self, page: str) -> None:
        self.shows_menu = True
        self.menu.open(page)
        self.menu.backend.forget_input()
        self.window.take_mouse(False)
        if self.viewport:
            self.viewport.keys.release_all()

    def _handle(self, event: pygame.Event) -> None:
        key = _pressed(event)
        self._gamepads.handle(event)
        self._is_attended |= event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif key == pygame.KSCAN_F11:
            self.window.toggle_fullscreen()
        elif key == pygame.KSCAN_ESCAPE:
            self._escape()
        elif self.shows_menu:
            self.menu.backend.handle(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._show_menu("pause")
        elif self.viewport:
            self.viewport.keys.handle(event, self.viewport.stage.director.turn_share)

    def _escape(self) -> None:
        if not self.shows_menu:
            self._show_menu("pause")
        elif self.menu.page == "pause":
            self.resume()
        elif self.session:
            self.leave()
        else:
            self.menu.open("first")

    def _update_session(self) -> None:
        if self.session is None:
            return
        try:
            view = self.session.update()
        except InputError as error:
            if self.session is self._given_session:
                raise
            self.leave()
            self.menu.error = str(error)
            return
        if view is not (self.viewport.view if self.viewport else None):
            self._swap_view(view, self.session.invitation)

    def _swap_view(self, view: View | None, invitation: str) -> None:
        """Between two maps no menu opens, in which a last jump or shot would press a button."""
        self.viewport = None if view is None else Viewport(view, view.own[0])
        if view is None:
            self._say("Loading the next map\N{HORIZONTAL ELLIPSIS}")
            return
        self._say(view.scene.level.facts.title or view.scene.level.facts.name)
        if self.shows_menu and self.menu.page == "waiting":
            self.seconds_played = 0.0
            self.resume()
            self._say(invitation and f"Friends can join at {invitation}")
        settle()

    def _compose(self, seconds: float) -> None:
        canvas = self.screen.canvas
        canvas.begin(*self.window.size)
        if self.viewport:
            self.viewport.compose(canvas, seconds, with_hud=not self.shows_menu)
            self.viewport.view.events.clear()
        if self.shows_menu:
            self._attempt(lambda: self.menu.compose(self.window.size, seconds))
        if not self.viewport:
            self._move_backdrop(canvas.width / canvas.height, seconds)
        if self._toast and self._clock < self._toast_until:
            line = canvas.fitted(self._toast, _TOAST, canvas.width - 96)
            canvas.tag(line, canvas.width - 48, canvas.height - 184, _TOAST, WHITE)

    def _move_backdrop(self, aspect: float, seconds: float) -> None:
        level = (self.session and self.session.level) or self.plan.level
        if level is not None:
            if self._tour is None or self._tour[0] is not level:
                self._tour = level, Tour(level, self.screen.renderer.load(level).sun)
            self._backdrop.seconds += seconds
            self._backdrop.camera.aspect = aspect
            self._tour[1].place(self._backdrop.camera, self._backdrop.seconds)

    def _draw(self, target: moderngl.Framebuffer) -> None:
        if self.viewport:
            self.screen.draw(target, self.viewport.view.scene.level, self.viewport.stage.batch)
        else:
            self.screen.draw(target, self._tour and self._tour[0], self._backdrop)
        if self.shows_menu:
            self.menu.backend.draw(target)

    def _save_screenshot(self) -> None:
        path = home() / "screenshots" / f"{datetime.now():%Y-%m-%d_%H-%M-%S_%f}.png"
        try:
            save_png(self.photograph(), path)
            self._say(f"Saved {path}")
        except InputError as error:
            self._say(str(error))

    def _say(self, text: str) -> None:
        self._toast, self._toast_until = text, perf_counter() + _TOAST_SECONDS


def _pressed(event: pygame.Event) -> int | None:
    return event.scancode if event.type == pygame.KEYDOWN else None
