"""One seat's HUD."""

from typing import Final, final

from airshot.client.hud.canvas import Canvas
from airshot.client.hud.gear import draw_health, draw_moves, draw_weapons
from airshot.client.hud.news import News
from airshot.client.hud.scores import draw_scoreboard, draw_top_bar
from airshot.client.hud.senses import Senses
from airshot.client.hud.sights import (
    Sights,
    draw_crosshair,
    draw_rush,
    draw_stickies,
    draw_teammates,
    draw_zone_marker,
)
from airshot.client.stage.stage import Stage, zone_color
from airshot.game.body import NOBODY
from airshot.game.events import HEALED, HIT, KILL, LOCATED
from airshot.game.standing import MATCH_END
from airshot.net.view import Own, View


@final
class Hud:
    def __init__(self, view: View, own: Own, stage: Stage) -> None:
        self._view: Final = view
        self._own: Final = own
        self._stage: Final = stage
        self._sights: Final = Sights()
        self._senses: Final = Senses(view, own.body)
        self._news: Final = News(view, own)

    def update(self, seconds: float) -> None:
        """Reads the view's events, and leaves them for the caller to clear."""
        own = self._own.body.number
        for event in self._view.events:
            self._news.hear(event)
            self._senses.hear(event)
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
        self._sights.age(seconds)
        self._news.age(seconds)
        self._senses.age(seconds)

    def draw(self, canvas: Canvas, wants_scores: bool) -> None:
        view, body = self._view, self._own.body
        shows_scores = wants_scores or view.standing.phase == MATCH_END
        if not shows_scores:
            self._draw_over_world(canvas)
            self._news.draw_notices(canvas, self._stage.director.watched)
        if body.alive:
            draw_health(canvas, view, body)
            draw_moves(canvas, view, body)
            draw_weapons(canvas, view, body)
        draw_top_bar(canvas, view, self._own)
        self._news.draw_feed(canvas)
        if shows_scores:
            draw_scoreboard(canvas, view, self._own)

    def _draw_over_world(self, canvas: Canvas) -> None:
        view, body, stage = self._view, self._own.body, self._stage
        camera = stage.batch.camera
        for zone in stage.zones:
            draw_zone_marker(canvas, camera, zone, zone_color(view, stage.batch.seconds))
        if view.settings.teams:
            draw_teammates(canvas, camera, view, self._own)
        if stage.director.rush > 0.0:
            draw_rush(canvas, stage.director.rush)
        if body.alive:
            draw_crosshair(canvas, camera, body.arms.weapon, stage.director.scoped)
            draw_stickies(canvas, view, body)
            self._sights.draw_hits(canvas, camera)
            self._sights.draw_located(canvas, camera, view)
            self._senses.draw(canvas)
