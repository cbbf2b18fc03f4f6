"""Places the camera: behind one's own eyes, over one's remains, behind another, or on a tour."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.camera import FIELD_OF_VIEW, Camera, zoom_of
from airshot.client.stage.sightings import Sighting
from airshot.client.stage.tour import Tour, reach
from airshot.client.stage.vantage import focus, objective, vantage
from airshot.core.angles import pitch_of, view_direction, wrap, yaw_of
from airshot.core.vec import ZERO, Vec, clamp, raised, scale, sub
from airshot.game.body import NOBODY, SPECTATOR
from airshot.game.command import ALT, FIRE
from airshot.game.movement.riding import TOUCHING
from airshot.net.view import Figure, Own, View
from airshot.world.level import Level
from airshot.world.material import STOPS_SHOTS
from airshot.world.ray import Ray

_DASH_WIDENS: Final = 7.0  # degrees
_SKID_RUSH: Final = 0.6
_STAIR_EASE: Final = 16.0  # a second
_MOURNING: Final = 2.5  # seconds, before a player with no respawn due watches another
_SHORTEST_WATCH_MS: Final = 4000  # a respawn that is nearer than this is just waited for
_CHASE_DISTANCE: Final = 3.6
_OVERLOOK_RISE: Final = 0.3  # radians


@final
class Director:
    def __init__(self, level: Level) -> None:
        self.scoped = 0.0  # from 0 to 1
        self.rush = 0.0  # the same, for a dash, a slide or surfing
        self.turn_share = 1.0  # keeps a mouse count the same size on screen under a scope
        self.killer: i64 = NOBODY
        self.watched: i64 = NOBODY
        self.overlooks = False  # the objective, if there is one, for a picture that nobody aims
        self.is_overlooking = False
        self._tour: Final = Tour(level, ZERO)
        self._scope_fov = FIELD_OF_VIEW
        self._dead_for = _MOURNING
        self._feet = ZERO
        self._warps: i64 = -1
        self._was_grounded = False
        self._seen_at = 0
        self._stair = 0.0
        self._yaw = self._pitch = 0.0
        self._was_firing = False

    def place(self, camera: Camera, view: View, own: Own, clock: float, seconds: float) -> None:
        self._zoom(camera, own, seconds)
        if own.body.alive:
            self._dead_for, self.watched = 0.0, NOBODY
            self._first_person(camera, view, own, seconds)
            return
        self._dead_for += seconds
        is_soon = own.respawn_at > 0 and own.respawn_at - view.now < _SHORTEST_WATCH_MS
        if self._dead_for < _MOURNING or (is_soon and self._warps >= 0 and self.watched == NOBODY):
            self._mourn(camera, view, seconds)
            return
        figure = self._choose(view, own)
        if figure is None:
            self._tour.place(camera, clock)
        else:
            self._turn_to(figure.yaw, figure.pitch * 0.5 - 0.2, seconds)
            self._look_past(camera, view, figure.feet, _CHASE_DISTANCE, figure.size)

    def overlook(self, camera: Camera, view: View, sightings: list[Sighting]) -> None:
        seen = objective(sightings) if self.overlooks else None
        self.is_overlooking = seen is not None
        if seen is not None:
            # The scene's own ray would start inside a cart.
            eye = vantage(Ray(view.scene.level), seen, _OVERLOOK_RISE)
            toward = sub(focus(seen), eye)
            camera.look(eye, yaw_of(toward), pitch_of(toward) + 0.08)
            self.watched = NOBODY

    def _zoom(self, camera: Camera, own: Own, seconds: float) -> None:
        body = own.body
        alt = body.arms.weapon.alt
        scope_fov = 0.0 if alt is None or not body.arms.is_armed else alt.fov
        wanted = body.alive and scope_fov > 0.0 and own.controls.buttons & ALT != 0
        if wanted:
            self._scope_fov = scope_fov
        self.scoped = clamp(self.scoped + (seconds if wanted else -seconds) * 11.0, 0.0, 1.0)
        motion = body.motion
        rush = 1.0 if motion.dashing else _SKID_RUSH if motion.sliding or motion.surfing else 0.0
        self.rush = clamp(
            rush if body.alive else 0.0, self.rush - seconds * 3.5, self.rush + seconds * 16.0
        )
        field = FIELD_OF_VIEW + (self._scope_fov - FIELD_OF_VIEW) * self.scoped
        self.turn_share = zoom_of(FIELD_OF_VIEW) / zoom_of(field)
        camera.zoom = zoom_of(field + _DASH_WIDENS * self.rush * self.rush * (1.0 - self.scoped))

    def _first_person(self, camera: Camera, view: View, own: Own, seconds: float) -> None:
        motion, physics, ray = own.body.motion, own.body.physics, view.scene.ray
        feet = own.feet
        if motion.warps != self._warps:
            self._warps, self._stair = motion.warps, 0.0
        elif motion.grounded and self._was_grounded:
            on_slope = ray.cast(raised(feet, 0.1), (0.0, -1.0, 0.0), STOPS_SHOTS)
            if not (on_slope and ray.normal[1] < 0.99):
                behind = self._stair + self._feet[1] + self._lifted(view, own) - feet[1]
                self._stair = clamp(behind, -physics.step, physics.step)
        self._stair /= 1.0 + seconds * _STAIR_EASE
        self._feet, self._was_grounded, self._seen_at = feet, motion.grounded, view.now
        self._yaw, self._pitch = own.controls.yaw, own.controls.pitch
        camera.look(raised(feet, physics.eye + self._stair), self._yaw, self._pitch)

    def _lifted(self, view: View, own: Own) -> float:
        """By a mover underfoot, since the last frame. That is no stair, and is not smoothed."""
        under = raised(own.body.motion.feet, -TOUCHING)
        for obstacle in own.body.probe.obstacles:
            if obstacle.holds(under, 0.0):
                return obstacle.mover.travel(self._seen_at, view.now)[1]
        return 0.0

    def _mourn(self, camera: Camera, view: View, seconds: float) -> None:
        yaw, pitch = self._yaw, -0.5
        for figure in view.figures:
            if figure.body == self.killer:
                toward = sub(figure.feet, self._feet)
                yaw, pitch = yaw_of(toward), pitch_of(toward) - 0.2
        self._turn_to(yaw, pitch, seconds)
        backed = 1.0 - 1.0 / (1.0 + self._dead_for * 6.0)
        self._look_past(camera, view, self._feet, _CHASE_DISTANCE * backed, 1.0)

    def _choose(self, view: View, own: Own) -> Figure | None:
        """Keeps to one player, a teammate if any lives, until they die or fire is pressed."""
        firing = own.controls.buttons & FIRE != 0
        first = self.watched + (1 if firing and not self._was_firing else 0)
        self._was_firing = firing
        players = [figure for figure in view.figures if figure.team != SPECTATOR]
        mates = [figure for figure in players if figure.team == own.body.team]
        chosen: Figure | None = None
        for figure in mates or players:
            if chosen is None or (figure.body - first) % 1024 < (chosen.body - first) % 1024:
                chosen = figure
        self.watched = NOBODY if chosen is None else chosen.body
        return chosen

    def _turn_to(self, yaw: float, pitch: float, seconds: float) -> None:
        ease = min(seconds * 6.0, 1.0)
        self._yaw += wrap(yaw - self._yaw) * ease
        self._pitch += (pitch - self._pitch) * ease

    def _look_past(self, camera: Camera, view: View, feet: Vec, metres: float, size: float) -> None:
        ray, up, metres = view.scene.ray, (0.0, 1.0, 0.0), metres * size
        pivot = reach(ray, raised(feet, view.scene.physics.eye * size), up, metres * 0.15)
        back = scale(view_direction(self._yaw, self._pitch), -1.0)
        camera.look(reach(ray, pivot, back, metres), self._yaw, self._pitch)
