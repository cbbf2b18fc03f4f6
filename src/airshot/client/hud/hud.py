"""One seat's HUD."""

from typing import Final, final

from airshot.client.hud.canvas import INK, Canvas
from airshot.client.hud.feed import Feed
from airshot.client.hud.finds import Finds
from airshot.client.hud.gear import draw_health, draw_moves, draw_weapons
from airshot.client.hud.notices import Notices
from airshot.client.hud.orders import (
    MIDDLE_WIDTH,
    SIDE_TOP,
    draw_bars,
    draw_lines,
    draw_table,
    draw_title,
    side_width,
)
from airshot.client.hud.pins import draw_borne, draw_pins
from airshot.client.hud.room import Box
from airshot.client.hud.scoreboard import draw_scoreboard
from airshot.client.hud.scores import draw_top_bar
from airshot.client.hud.senses import Senses
from airshot.client.hud.sights import Sights, draw_crosshair, draw_names, draw_rush, draw_stickies
from airshot.client.hud.stores import draw_ammo, draw_powers, draw_tint
from airshot.client.stage.stage import Stage
from airshot.game.body import NOBODY
from airshot.game.events import HEALED, HIT, KILL, LOCATED
from airshot.game.standing import LIVE, MATCH_END, WARMUP
from airshot.net.view import Own, View

_BRIEFING: Final = 45.0  # seconds


@final
class Hud:
    def __init__(self, view: View, own: Own, stage: Stage) -> None:
        self._view: Final = view
        self._own: Final = own
        self._stage: Final = stage
        self._sights: Final = Sights()
        self._senses: Final = Senses(view, own.body)
        self._feed: Final = Feed(view, own)
        self._notices: Final = Notices(view, own)
        self._finds: Final = Finds(view, own)
        self._age = 0.0

    def update(self, seconds: float) -> None:
        """Reads the view's events, and leaves them for the caller to clear."""
        own = self._own.body.number
        for event in self._view.events:
            self._feed.hear(event)
            self._notices.hear(event)
            self._senses.hear(event)
            self._finds.hear(event)
            if event.actor in (event.target, NOBODY):
                continue
            if event.kind in (HIT, HEALED) and event.actor == own:
                self._sights.hit_given(self._view, event)
            elif event.kind == HIT and event.target == own:
                self._sights.hit_taken(event)
            elif event.kind == KILL and event.actor == own:
                self._sights.kill_made()
            elif event.kind == LOCATED and event.actor == own:
                self._sights.locate(event)
        self._age += seconds
        self._sights.age(seconds)
        self._feed.age(seconds)
        self._notices.age(seconds)
        self._senses.age(seconds)
        self._finds.age(seconds)

    def draw(self, canvas: Canvas, wants_scores: bool) -> None:
        view, own, body = self._view, self._own, self._own.body
        if own.board.blinds:
            canvas.box(0.0, 0.0, canvas.width, canvas.height, INK)
        if wants_scores or view.standing.phase == MATCH_END:
            draw_top_bar(canvas, view, own, with_alerts=False)
            draw_scoreboard(canvas, view, own, self._notices.verdict)
            return
        stage = self._stage
        is_playing = body.alive and not stage.director.is_overlooking
        if not own.board.blinds:
            self._draw_over_world(canvas, is_playing)
        if is_playing:
            draw_borne(canvas, stage.sightings)
            draw_health(canvas, view, body)
            draw_moves(canvas, view, body)
            draw_weapons(canvas, view, body)
            draw_ammo(canvas, view, body)
            draw_powers(canvas, view, body)
            self._finds.draw(canvas)
        taken = self._draw_words(canvas)
        if not own.board.blinds:
            draw_pins(canvas, stage.batch.camera, stage.sightings, taken)

    def _draw_words(self, canvas: Canvas) -> list[Box]:
        """Returns the room that they have taken."""
        view, board, middle = self._view, self._own.board, canvas.width * 0.5
        top_end = draw_bars(canvas, board, draw_top_bar(canvas, view, self._own, with_alerts=True))
        draw_title(canvas, view.settings.title)
        lines = board.lines
        if view.standing.phase == WARMUP or (self._age < _BRIEFING and not lines):
            lines = [view.settings.brief, *lines]
        left_end = draw_lines(canvas, lines)
        if view.standing.phase != LIVE:
            left_end = draw_table(canvas, board, left_end)
        right_end = self._feed.draw(canvas)
        side = side_width(canvas) + 64.0
        taken: list[Box] = [
            (0.0, 0.0, canvas.width, SIDE_TOP - 8.0),
            (middle - MIDDLE_WIDTH * 0.5, 0.0, middle + MIDDLE_WIDTH * 0.5, top_end),
            (0.0, 0.0, side, left_end),
            (canvas.width - side, 0.0, canvas.width, right_end),
        ]
        self._notices.draw(canvas, taken, self._stage.director)
        return taken

    def _draw_over_world(self, canvas: Canvas, is_playing: bool) -> None:
        view, body, stage = self._view, self._own.body, self._stage
        camera = stage.batch.camera
        draw_names(canvas, camera, view, self._own)
        if stage.director.rush > 0.0:
            draw_rush(canvas, stage.director.rush)
        if is_playing:
            draw_tint(canvas, view, body)
            draw_crosshair(canvas, camera, body.arms.weapon, stage.director.scoped)
            draw_stickies(canvas, view, body)
            self._sights.draw_hits(canvas, camera)
            self._sights.draw_located(canvas, camera, view)
            self._senses.draw(canvas)
