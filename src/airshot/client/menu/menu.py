"""The menus' pages, and what their buttons ask of the game."""

from collections.abc import Callable
from typing import Protocol

from airshot.client.hud.canvas import (
    ALARM,
    BOLD,
    INK,
    LOUD,
    MIST,
    PLAIN,
    RIGHT,
    SLANT,
    Canvas,
    Type,
)
from airshot.client.menu.backend import Backend
from airshot.client.menu.column import LEFT_EDGE, WIDTH, Column, wrapped
from airshot.client.menu.plan import SKILLS, Plan, own_address
from airshot.client.render.gpu import Gpu
from airshot.client.session import Session
from airshot.client.stage.styles import GOLD, WHITE
from airshot.game import requests
from airshot.game.board import GATE
from airshot.game.body import SPECTATOR, team_name
from airshot.game.formats import OPEN, SOLO
from airshot.game.standing import WARMUP
from airshot.net.view import View

_LOGO = Type(LOUD, 84.0)
_SUBTITLE = Type(BOLD, 15.0)
_KEY = Type(BOLD, 13.0, RIGHT)
_ACTION = Type(PLAIN, 13.0)
_ERROR = Type(PLAIN, 16.0)
_CONTROLS = (
    (
        ("WASD", "Move"),
        ("Space", "Jump"),
        ("Shift", "Dash"),
        ("Q", "Grapple"),
        ("E", "Use"),
        ("R", "Reset a run"),
        ("Z, X", "Drop ammo, gun"),
        ("Esc", "Menu"),
    ),
    (
        ("Mouse 1", "Fire"),
        ("Mouse 2", "Alt fire"),
        ("1-0, wheel", "Weapons"),
        ("Tab", "Scores"),
        ("Enter", "Start"),
        ("K", "Give up"),
        ("C, V", "Toss rune, flag"),
        ("F11", "Full screen"),
    ),
)
_TOP = 200.0


class Game(Protocol):
    session: Session | None

    def enter(self, session: Session) -> None: ...
    def resume(self) -> None: ...
    def leave(self) -> None: ...
    def quit(self) -> None: ...


class Menu:
    def __init__(self, gpu: Gpu, canvas: Canvas, game: Game, plan: Plan) -> None:
        self.backend = Backend(gpu)
        self.page = "first"
        self.error = ""
        self._canvas, self._game, self._plan = canvas, game, plan
        self._column = Column(canvas, self.backend.font)
        self._own_address = ""
        self._team = 0  # that the pause menu offers to join
        self._chosen: Callable[[], object] | None = None

    def open(self, page: str) -> None:
        self.page, self.error = page, ""
        self._column.restart()

    def compose(self, size: tuple[int, int], seconds: float) -> None:
        """Raises InputError if what was chosen cannot be done."""
        subtitle, widgets = {
            "first": ("DASH.  GRAPPLE.  NEVER LAND.", self._first),
            "host": ("HOST A MATCH", self._host),
            "join": ("JOIN A MATCH", self._join),
            "waiting": ("JOINING THE MATCH\N{HORIZONTAL ELLIPSIS}", self._waiting),
            "pause": ("THE MATCH GOES ON", self._pause),
        }[self.page]
        self._draw_frame(subtitle)
        self.backend.begin(size, seconds)
        with self._column.page(self.page, _TOP):
            widgets()
        chosen, self._chosen = self._chosen, None
        if chosen:
            self.error = ""
            chosen()

    def _first(self) -> None:
        plan = self._plan
        self._button("Play against bots", lambda: self._game.enter(plan.play()))
        self._match_choosers()
        self._column.space()
        self._button("Host a match", lambda: self.open("host"))
        self._button("Join a match", lambda: self.open("join"))
        self._button("Quit", self._game.quit)
        self._column.space()
        plan.name = self._column.field("Your name", plan.name)[1]

    def _host(self) -> None:
        plan, column = self._plan, self._column
        self._button("Start hosting", lambda: self._game.enter(plan.host()))
        self._match_choosers()
        plan.port = column.field("Port", plan.port)[1]
        column.space()
        self._button("Back", lambda: self.open("first"))
        self._own_address = self._own_address or own_address()
        self._invite(f"{self._own_address}:{plan.port.strip()[:5]}")

    def _join(self) -> None:
        plan = self._plan
        is_entered, plan.address = self._column.field("Address", plan.address, "host:port")
        if self._column.button("Join") or is_entered:
            self._chosen = lambda: self._game.enter(plan.join())
        self._column.space()
        self._button("Back", lambda: self.open("first"))

    def _waiting(self) -> None:
        self._button("Cancel", self._game.leave)

    def _pause(self) -> None:
        self._button("Resume", self._game.resume)
        if self._game.session and self._game.session.view:
            self._requests(self._game.session.view)
        self._button("Leave the match", self._game.leave)
        self._button("Quit", self._game.quit)
        if self._game.session and self._game.session.invitation:
            self._invite(self._game.session.invitation)

    def _requests(self, view: View) -> None:
        own = view.own[0]

        def offer(label: str, code: int) -> None:
            def ask() -> None:
                own.controls.ask(code)
                self._game.resume()

            self._button(label, ask)

        if view.standing.phase == WARMUP:
            offer("Start the match", requests.START)
        if own.body.team == SPECTATOR:
            offer("Play", requests.PLAY)
        elif view.settings.teams and (view.standing.phase == WARMUP or not view.settings.locked):
            self._team %= view.settings.team_count
            if self._team == own.body.team:
                self._team = (self._team + 1) % view.settings.team_count
            offer(f"Join team {team_name(self._team)}", requests.JOIN_TEAM + self._team)
            if view.settings.team_count > 2:
                self._chooser("Team", team_name(self._team), lambda by: self._step_team(view, by))
        offer("Spectate", requests.SPECTATE)
        if own.body.alive and any(marker.look == GATE for marker in own.board.markers):
            offer("Restart the run", requests.RESTART)
        elif own.body.alive:
            offer("Give up this life", requests.GIVE_UP)

    def _step_team(self, view: View, step: int) -> None:
        self._team = (self._team + step) % view.settings.team_count
        if self._team == view.own[0].body.team:
            self._team = (self._team + step) % view.settings.team_count

    def _button(self, label: str, action: Callable[[], object]) -> None:
        if self._column.button(label):
            self._chosen = action

    def _chooser(self, label: str, value: str, action: Callable[[int], None]) -> None:
        if step := self._column.chooser(label, value):
            self._chosen = lambda: action(step)

    def _match_choosers(self) -> None:
        plan = self._plan
        self._chooser("Mode", plan.mode_title, plan.step_mode)
        self._chooser("Map", plan.map_title, plan.step_map)
        self._chooser("Format", _format_title(plan.format), plan.step_format)
        self._chooser("Bots", str(plan.bots), plan.step_bots)
        self._chooser("Skill", f"{plan.skill}  ·  {SKILLS[plan.skill]}", plan.step_skill)

    def _invite(self, address: str) -> None:
        self._column.space()
        self._column.note("Friends on your network choose Join and type")
        self._column.note(address, GOLD)
        self._column.note("Others need your public address, and the UDP port forwarded.")

    def _draw_frame(self, subtitle: str) -> None:
        canvas = self._canvas
        canvas.box(-100, 0, LEFT_EDGE + WIDTH + 170, canvas.height, INK, 0.84, 0.1)
        canvas.box(LEFT_EDGE + WIDTH + 70, 0, 5, canvas.height, GOLD, 1.0, 0.1)
        canvas.text("AIR", LEFT_EDGE, 104, _LOGO, WHITE)
        canvas.text("SHOT", LEFT_EDGE + canvas.measure("AIR", _LOGO), 104, _LOGO, GOLD)
        canvas.text(subtitle, LEFT_EDGE + 2, 160, _SUBTITLE, MIST)
        left, top = canvas.width - 412, canvas.height - 223
        canvas.box(left, top, 370, 191, INK, 0.78, SLANT / 2)
        for x, controls in zip((left + 68, left + 242), _CONTROLS, strict=True):
            for row, (key, action) in enumerate(controls):
                canvas.text(key, x, top + 22 + row * 21, _KEY, GOLD)
                canvas.text(action, x + 10, top + 22 + row * 21, _ACTION, WHITE)
        if self.error:
            self._draw_error()

    def _draw_error(self) -> None:
        canvas, left = self._canvas, LEFT_EDGE + WIDTH + 140
        width = min(canvas.width - left - 42, 620)
        lines = wrapped(canvas, self.error[:600], _ERROR, width - 44)
        canvas.box(left, _TOP, width, 24 + 22 * len(lines), INK, 0.92)
        canvas.box(left, _TOP, 6, 24 + 22 * len(lines), ALARM)
        for row, line in enumerate(lines):
            canvas.text(line, left + 24, _TOP + 23 + row * 22, _ERROR, WHITE)


def _format_title(name: str) -> str:
    sizes = name.split("on")
    if len(sizes) > 3:
        return f"{len(sizes)} teams of {sizes[0]}" if len(set(sizes)) == 1 else name
    return {OPEN: "Open", SOLO: "Free for all"}.get(name, " on ".join(sizes))
