"""One seat's picture of the world: fills a batch from the view, once a frame."""

from typing import Final, final

from airshot.client.stage.batch import Batch
from airshot.client.stage.breakage import Breakage
from airshot.client.stage.director import Director
from airshot.client.stage.effects import show_arrival, show_death, show_feat, show_gibs
from airshot.client.stage.emitter import Emitter
from airshot.client.stage.figures import Actor
from airshot.client.stage.gesture import Gesture
from airshot.client.stage.hands import Hands
from airshot.client.stage.machinery import Machinery
from airshot.client.stage.missiles import Missiles
from airshot.client.stage.moves import draw_bonds, draw_chain, draw_rope, show_skid, show_trick
from airshot.client.stage.pickups import Pickups
from airshot.client.stage.props import Props, draw_power_glow
from airshot.client.stage.shots import (
    draw_beam,
    draw_eyepiece,
    draw_muzzle_flash,
    draw_slash,
    show_shot,
)
from airshot.client.stage.sightings import Sighting, sight
from airshot.client.stage.splashes import Splashes
from airshot.client.stage.styles import POWER_COLORS, WHITE, Style, is_quake, player_color, style_of
from airshot.core.angles import view_direction
from airshot.core.vec import ZERO, Vec, distance, raised, scale, sub
from airshot.game.board import BALL
from airshot.game.body import MOST_BODIES, NOBODY, SPECTATOR
from airshot.game.events import BLAST, FEAT, HIT, KILL, SHOT, SPAWN, TRICK, Event
from airshot.game.movement.motion import TELEPORTED
from airshot.game.powers import PENTAGRAM, QUAD
from airshot.game.weapons.arsenal import BEAM, Fire, fire_code
from airshot.net.view import Figure, Own, View

_ROPE_HAND: Final[Vec] = (-0.3, -0.32, 0.45)  # right, up and ahead of the eye
_SKID_STEP: Final = 0.03  # seconds between two sprays


@final
class Stage:
    def __init__(self, view: View, own: Own) -> None:
        self.batch: Final = Batch()
        self.director: Final = Director(view.scene.level)
        self._view: Final = view
        self._own: Final = own
        self._emitter: Final = Emitter()
        self._missiles: Final = Missiles(self._emitter, view)
        self._breakage: Final = Breakage(self.batch, self._emitter, view)
        self._machinery: Final = Machinery(self.batch, view)
        self._hands: Final = Hands()
        self._actors: Final = [Actor() for _ in range(MOST_BODIES)]
        self._colors: Final = [WHITE] * MOST_BODIES
        self._sprayed_at = 0.0
        self._sprays = False
        self._props: Final = Props(self.batch, view, self._actors)
        self._pickups: Final = Pickups(self.batch, view)
        self._splashes: Final = Splashes(self._emitter, view.scene.level)
        self._blows: list[tuple[Event, Fire]] = []  # that are still being wound up
        self.sightings: list[Sighting] = []

    def update(self, aspect: float, seconds: float) -> None:
        """Reads the view's events, and leaves them for the caller to clear."""
        batch, view, own = self.batch, self._view, self._own.body
        batch.clear()
        batch.seconds += seconds
        batch.camera.aspect = aspect
        self._sprays = batch.seconds - self._sprayed_at >= _SKID_STEP
        if self._sprays:
            self._sprayed_at = batch.seconds
        for player in view.players:
            if 0 <= player.body < MOST_BODIES:
                self._colors[player.body] = player_color(
                    view, player.team, player.body == own.number
                )
        self.director.place(batch.camera, view, self._own, batch.seconds, seconds)
        self.sightings = sight(view, self._own, batch.seconds)
        self.director.overlook(batch.camera, view, self.sightings)
        balls = [seen.marker.body for seen in self.sightings if seen.marker.look == BALL]
        for figure in view.figures:
            if (figure.team != SPECTATOR or figure.ghost) and figure.body not in balls:
                self._draw_figure(figure, seconds)
        if own.alive and not self.director.is_overlooking:
            self._draw_own(seconds)
        for event in view.events:
            self._show(event)
        if self._blows:
            self._land_blows()
        self._pickups.draw(self._own.board.markers)
        for seen in self.sightings:
            self._props.draw(seen)
        self._breakage.draw()
        self._machinery.draw()
        self._emitter.particles.draw(batch, seconds)
        to_muzzle = sub(self._hands.muzzle, batch.camera.eye) if own.alive else ZERO
        self._missiles.draw(batch, self._colors, own.number, to_muzzle)
        if self.director.scoped > 0.0:
            draw_eyepiece(batch, self.director.scoped)

    def _draw_figure(self, figure: Figure, seconds: float) -> None:
        batch, view, scene = self.batch, self._view, self._view.scene
        actor, style = self._actors[figure.body], style_of(scene.arsenal, figure.weapon)
        eye = raised(figure.feet, scene.physics.eye * figure.size)
        way = view_direction(figure.yaw, figure.pitch)
        actor.color = player_color(view, figure.team, False)
        actor.follow(figure, scene.physics.speed, seconds)
        batch.is_phantom = figure.ghost
        actor.draw(batch, scene, figure, style)
        batch.is_phantom = False
        if figure.powers:
            draw_power_glow(batch, actor, figure.powers)
        self._draw_gesture(actor.gesture, style, eye, way, actor.muzzle)
        weapon = scene.arsenal.numbered(figure.weapon)
        if figure.beaming and weapon is not None:
            alt = weapon.alt
            fire = alt if alt is not None and alt.kind == BEAM and figure.alt else weapon.primary
            draw_beam(batch, self._emitter, view, figure.body, fire, style, eye, way, actor.muzzle)
        if figure.hooked and scene.arsenal.hook is not None:
            draw_chain(batch, actor.muzzle, figure.anchor)
        elif figure.hooked:
            draw_rope(batch, actor.chest, figure.anchor, actor.color)
        if figure.held:
            draw_bonds(batch, actor.chest)
        if self._sprays and (figure.sliding or figure.surfing):
            show_skid(self._emitter, figure.feet, figure.velocity, figure.surfing)
        if self._sprays:
            self._splashes.follow(figure.body, figure.feet, figure.velocity[1])

    def _draw_own(self, seconds: float) -> None:
        batch, view, body, hands = self.batch, self._view, self._own.body, self._hands
        camera, arms, motion = batch.camera, body.arms, body.motion
        style, color = style_of(view.scene.arsenal, arms.weapon.number), self._colors[body.number]
        eye, way = camera.eye, camera.forward
        hands.follow(self._own, style, seconds)
        if arms.is_armed:
            hands.draw(batch, style, color, self.director.scoped, arms.beaming)
        self._draw_gesture(hands.gesture, style, eye, way, hands.muzzle)
        if arms.beaming:
            fire = arms.last_fire
            draw_beam(batch, self._emitter, view, body.number, fire, style, eye, way, hands.muzzle)
        if (motion.hooked or motion.hook_flying) and view.scene.arsenal.hook is not None:
            draw_chain(batch, hands.muzzle, motion.anchor)
        elif motion.hooked or motion.hook_flying:
            draw_rope(batch, camera.absolute(_ROPE_HAND), motion.anchor, color)
        if self._sprays and (motion.sliding or motion.surfing):
            show_skid(self._emitter, motion.feet, motion.velocity, motion.surfing)
        if self._sprays:
            self._splashes.follow(body.number, motion.feet, motion.velocity[1])
        for power in (QUAD, PENTAGRAM):
            if body.powers.has(power, view.now):
                batch.flash(eye, 6.0, scale(POWER_COLORS[power], 1.5))

    def _draw_gesture(
        self, gesture: Gesture, style: Style, eye: Vec, way: Vec, muzzle: Vec
    ) -> None:
        if gesture.flashes(style):
            draw_muzzle_flash(self.batch, self._emitter, style, muzzle)
        draw_slash(self.batch, style, eye, way, gesture.cut())

    def _show(self, event: Event) -> None:
        view, own, emitter = self._view, self._own.body.number, self._emitter
        fire = view.scene.arsenal.fire(fire_code(event.weapon, event.alt))
        if event.kind == SHOT and event.actor != NOBODY and fire is not None:
            self._show_shot(event, fire)
        elif event.kind == BLAST and fire is not None:
            self._missiles.show_end(event, fire)
        elif event.kind == TRICK and event.actor != NOBODY:
            self._show_trick(event)
        elif event.kind == HIT and event.target != NOBODY:
            self._actors[event.target].blaze = min(0.3 + event.amount * 0.01, 0.55)
        elif event.kind == KILL and event.target != NOBODY:
            color = self._colors[event.target]
            show_death(emitter, view.scene, event.position, color)
            if is_quake(view):
                show_gibs(emitter, view.scene, event.position, color, event.amount)
            if event.target == own:
                self.director.killer = event.actor
        elif event.kind == FEAT:
            show_feat(emitter, event)
        elif event.kind == SPAWN and event.actor not in (own, NOBODY):
            show_arrival(emitter, event.position, self._colors[event.actor])

    def _show_shot(self, event: Event, fire: Fire) -> None:
        style, actor = style_of(self._view.scene.arsenal, event.weapon), self._actors[event.actor]
        is_own = event.actor == self._own.body.number
        (self._hands.gesture if is_own else actor.gesture).begin(fire, style)
        muzzle = self._hands.muzzle if is_own else actor.muzzle
        # A shooter who has just died or teleported is no longer drawn where the shot began.
        if distance(muzzle, event.position) > 3.0:
            muzzle = event.position
        if fire.windup_ms:
            self._blows.append((event, fire))
        else:
            show_shot(self._emitter, self._view, event, fire, style, muzzle)

    def _land_blows(self) -> None:
        view, waiting = self._view, []
        for event, fire in self._blows:
            if view.now < event.time + fire.windup_ms:
                waiting.append((event, fire))
            else:
                style = style_of(view.scene.arsenal, event.weapon)
                show_shot(self._emitter, view, event, fire, style, event.position)
        self._blows = waiting

    def _show_trick(self, event: Event) -> None:
        actor, own, ray = self._actors[event.actor], self._own.body, self._view.scene.ray
        velocity = own.motion.velocity if event.actor == own.number else actor.velocity
        show_trick(self._emitter, ray, event.weapon, event.position, velocity)
        if event.weapon == TELEPORTED and event.actor != own.number:
            show_trick(self._emitter, ray, TELEPORTED, actor.left_from, ZERO)
