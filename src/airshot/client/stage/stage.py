"""One seat's picture of the world: fills a batch from the view, once a frame."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import Batch
from airshot.client.stage.director import Director
from airshot.client.stage.effects import Effects, draw_rope, draw_zone
from airshot.client.stage.figures import Actor
from airshot.client.stage.hands import Hands
from airshot.client.stage.styles import GOLD, player_color, style_of, team_color
from airshot.core.angles import sin, view_direction
from airshot.core.vec import Vec, distance, lerp, raised
from airshot.game.body import MOST_BODIES, NOBODY, SPECTATOR
from airshot.game.events import BLAST, HIT, KILL, SHOT, SPAWN, Event
from airshot.net.view import Own, View

_ROPE_HAND: Final[Vec] = (-0.3, -0.32, 0.45)  # right, up and ahead of the eye
_MUZZLE_FLASH: Final = 0.045  # seconds


@final
class Stage:
    def __init__(self, view: View, own: Own) -> None:
        self.batch: Final = Batch()
        self.director: Final = Director(view.scene.level)
        self._view: Final = view
        self._own: Final = own
        self._effects: Final = Effects()
        self._hands: Final = Hands()
        self._actors: Final = [Actor() for _ in range(MOST_BODIES)]
        self._fired_at: Final = [-1.0] * MOST_BODIES
        self._drawn_to: i64 = view.now
        self.zones: Final = [zone for zone in view.scene.level.zones if zone.kind in view.zones]

    def update(self, aspect: float, seconds: float) -> None:
        """Reads the view's events, and leaves them for the caller to clear."""
        batch, view = self.batch, self._view
        batch.clear()
        batch.seconds += seconds
        batch.camera.aspect = aspect
        self.director.place(batch.camera, view, self._own, batch.seconds, seconds)
        self._draw_figures(seconds)
        if self._own.body.alive:
            self._draw_own(seconds)
        for event in view.events:
            self._show(event)
        for zone in self.zones:
            draw_zone(batch, zone, zone_color(view, batch.seconds))
        self._effects.particles.draw(batch, seconds)
        for missile in view.missiles:
            self._effects.missile(batch, missile, self._drawn_to, view.now)
        self._drawn_to = view.now

    def _draw_figures(self, seconds: float) -> None:
        batch, view, scene = self.batch, self._view, self._view.scene
        for figure in view.figures:
            actor, style = self._actors[figure.body], style_of(scene.arsenal, figure.weapon)
            eye = raised(figure.feet, scene.physics.eye)
            actor.color = player_color(view, figure.team, False)
            actor.follow(figure, scene.physics.speed, seconds)
            actor.draw(batch, scene, figure, style)
            if batch.seconds - self._fired_at[figure.body] < _MUZZLE_FLASH:
                self._effects.muzzle_flash(batch, style, actor.muzzle)
            if figure.beaming:
                way = view_direction(figure.yaw, figure.pitch)
                self._effects.beam(batch, view, figure.body, figure.weapon, eye, way, actor.muzzle)
            if figure.hooked:
                draw_rope(batch, actor.chest, figure.anchor, actor.color)

    def _draw_own(self, seconds: float) -> None:
        batch, view, body, hands = self.batch, self._view, self._own.body, self._hands
        camera, weapon = batch.camera, body.arms.weapon.number
        style, color = style_of(view.scene.arsenal, weapon), player_color(view, body.team, True)
        hands.follow(self._own, style, seconds)
        hands.draw(batch, style, color, self.director.scoped, body.arms.beaming)
        if batch.seconds - self._fired_at[body.number] < _MUZZLE_FLASH:
            self._effects.muzzle_flash(batch, style, hands.muzzle)
        if body.arms.beaming:
            eye, way = camera.eye, camera.forward
            self._effects.beam(batch, view, body.number, weapon, eye, way, hands.muzzle)
        if body.motion.hooked:
            draw_rope(batch, camera.absolute(_ROPE_HAND), body.motion.anchor, color)

    def _show(self, event: Event) -> None:
        view, own = self._view, self._own.body.number
        if event.kind == SHOT and event.actor != NOBODY:
            self._show_shot(event)
        elif event.kind == BLAST:
            self._effects.blast(view.scene, event)
        elif event.kind == HIT and event.target != NOBODY:
            self._actors[event.target].blaze = min(0.3 + event.amount * 0.01, 0.55)
        elif event.kind == KILL:
            self._effects.death(view.scene, event.position, self._color_of(event.target))
            if event.target == own:
                self.director.killer = event.actor
        elif event.kind == SPAWN and event.actor != own:
            self._effects.arrival(event.position, self._color_of(event.actor))

    def _show_shot(self, event: Event) -> None:
        style = style_of(self._view.scene.arsenal, event.weapon)
        self._fired_at[event.actor] = self.batch.seconds
        if event.actor == self._own.body.number:
            self._hands.kick, muzzle = style.kick, self._hands.muzzle
        else:
            actor = self._actors[event.actor]
            actor.kick, muzzle = style.kick, actor.muzzle
        # A shooter who has just died or teleported is no longer drawn where the shot began.
        is_there = distance(muzzle, event.position) < 3.0
        self._effects.shot(self._view, event, muzzle if is_there else event.position)

    def _color_of(self, body: i64) -> Vec:
        team: i64 = SPECTATOR
        for player in self._view.players:
            if player.body == body:
                team = player.team
        return player_color(self._view, team, body == self._own.body.number)


def zone_color(view: View, seconds: float) -> Vec:
    color = team_color(view.standing.owner)
    if view.standing.contested:
        return lerp(color, GOLD, 0.5 + 0.5 * sin(seconds * 9.0))
    return color
