"""Something that a player carries, and that lies where they drop it: a bomb, a flag, an orb."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import view_direction
from airshot.core.packing import Packer
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    clamp,
    distance,
    length,
    raised,
    rebound,
    scale,
    sub,
)
from airshot.game.board import Board, Marker
from airshot.game.body import Body
from airshot.game.command import radians
from airshot.game.match import Match
from airshot.game.objects.ride import Ride, is_in_a_movers_way
from airshot.game.seat import Seat
from airshot.world.level import ACID, DEADLY
from airshot.world.liquids import LAVA, SLIME
from airshot.world.material import STOPS_PLAYERS, Effect

_ICE_DRAG: Final = 0.56  # a second
_RUBBER_BOUNCE: Final = 0.85
_RESTS_BELOW: Final = 0.3  # m/s
_WALL_BOUNCE: Final = 0.3
_FLOOR_FROM: Final = 0.7  # the upward part of a normal
_HARMFUL: Final = DEADLY | ACID | SLIME | LAVA
_CLEAR: Final = 0.02  # metres off a surface, so that the next ray does not begin inside it
_DEEPEST: Final = 1000.0
_TOSS_AHEAD: Final = 9.375  # m/s
_TOSS_UP: Final = 6.25
_TOSSER_WAITS_MS: Final = 2000  # or it would be theirs again at once


@final
class Load:
    def __init__(self, match: Match) -> None:
        self._match: Final = match
        self.carrier: Seat | None = None
        self.lain_ms: i64 = 0
        self._feet = ZERO
        self._velocity = ZERO
        self._moving = False
        self._ride: Ride | None = None
        self._safe = ZERO  # where its carrier last stood, on a floor that cannot go
        self._tosser: Seat | None = None

    def feet(self) -> Vec:
        carrier = self.carrier
        return self._feet if carrier is None else carrier.body.motion.feet

    def put(self, feet: Vec) -> None:
        self.carrier, self._tosser, self.lain_ms = None, None, 0
        self._feet = self._safe = feet
        self._velocity, self._moving, self._ride = ZERO, False, None

    def let_ride(self) -> None:
        """Once it has come to rest. What is only `put` somewhere stays there."""
        if is_in_a_movers_way(self._match.scene, self._feet):
            self._ride = Ride(self._match.scene)

    def give(self, seat: Seat) -> None:
        feet = seat.body.motion.feet
        is_unsafe = self._is_lost(feet) or is_in_a_movers_way(self._match.scene, feet)
        self.put(self._safe if is_unsafe else feet)
        self.carrier = seat

    def drop(self) -> None:
        """To the floor below, unless nobody could fetch it from there."""
        carrier, ray = self.carrier, self._match.scene.ray
        if carrier is None:
            return
        safe, start = self._safe, raised(carrier.body.motion.feet, _CLEAR)
        has_floor = ray.cast(start, (0.0, -_DEEPEST, 0.0), STOPS_PLAYERS)
        if not has_floor or self._is_lost(ray.end):
            self.put(safe)
            return
        floor = self._struck()
        self.put(raised(ray.end, _CLEAR))
        if floor.slick or floor.bounce > 0.0:
            self._feet, self._safe = start, safe
            self._velocity, self._moving = carrier.body.motion.velocity, True
        else:
            self.let_ride()
            self._safe = self._safe if self._ride is None else safe

    def toss(self) -> None:
        """From the carrier's chest, the way that they look."""
        carrier, safe = self.carrier, self._safe
        if carrier is not None:
            body = carrier.body
            view = view_direction(radians(body.yaw), radians(body.pitch))
            self.put(raised(body.motion.feet, body.physics.chest))
            self._velocity = raised(scale(view, _TOSS_AHEAD), _TOSS_UP)
            self._moving, self._safe, self._tosser = True, safe, carrier

    def step(self) -> None:
        carrier, ms = self.carrier, self._match.tick_ms
        if carrier is None:
            self.lain_ms += ms
            if self._moving:
                self._slide(float(ms) * 0.001)
            elif self._ride is not None:
                self._go_along(self._ride, ms)
        elif carrier.body.motion.grounded and not carrier.body.motion.within & _HARMFUL:
            feet = carrier.body.motion.feet
            if not is_in_a_movers_way(self._match.scene, feet):
                self._safe = feet

    def _go_along(self, ride: Ride, ms: i64) -> None:
        feet = ride.next_place(self._feet, self._match.now, ms)
        self._velocity, self._feet = scale(sub(feet, self._feet), 1000.0 / float(ms)), feet
        if self._velocity != ZERO and self._is_lost(feet):
            self.put(self._safe)

    def _gap(self, body: Body) -> float:
        """From the line through the middle of a body, so that it can be taken in a low jump."""
        (x, y, z), feet = body.motion.feet, self.feet()
        return distance((x, clamp(feet[1], y, y + body.probe.hull.height), z), feet)

    def is_approached(self, reach: float) -> bool:
        """A quick test, which says no on most ticks."""
        x, _, z = self._feet
        for seat in self._match.seats:
            feet = seat.body.motion.feet
            if abs(feet[0] - x) <= reach and abs(feet[2] - z) <= reach and seat.body.alive:
                return True
        return False

    def nearest(self, seats: i64, reach: float) -> Seat | None:
        """Of the living among `seats`, a bit for each, with no wall between. A tie is drawn."""
        match, x = self._match, self.feet()[0]
        if self._tosser is not None and self.lain_ms < _TOSSER_WAITS_MS:
            seats &= ~(1 << self._tosser.number)
        best: Seat | None = None
        ties: i64 = 0
        for seat in match.seats:
            body = seat.body
            if abs(body.motion.feet[0] - x) <= reach and body.alive and seats >> seat.number & 1:
                gap = self._gap(body)
                if gap <= reach and self._is_open_to(body):
                    ties = ties + 1 if gap == reach else 1
                    if ties == 1 or match.rng.below(ties) == 0:
                        best, reach = seat, gap
        return best

    def mark(self, board: Board, look: i64, label: str, team: i64) -> Marker:
        carrier = self.carrier
        if carrier is not None:
            return board.mark_body(look, carrier.body, label, team)
        marker = board.mark(look, self._feet, label, team)
        marker.velocity = self._velocity
        return marker

    def pack(self, packer: Packer) -> None:
        carrier = self.carrier
        packer.whole(-1 if carrier is None else carrier.number)
        packer.whole(self.lain_ms)
        packer.vector(self._feet)

    def _slide(self, seconds: float) -> None:
        scene = self._match.scene
        ray, velocity = scene.ray, raised(self._velocity, -scene.physics.gravity * seconds)
        path = scale(velocity, seconds)
        # It looks a little further down than it goes, and so keeps to a floor that it is on.
        if ray.cast(self._feet, raised(path, -_CLEAR if path[1] < 0.0 else 0.0), STOPS_PLAYERS):
            surface, normal = self._struck(), ray.normal
            is_floor = normal[1] > _FLOOR_FROM
            self._feet = along(ray.end, normal, _CLEAR)
            if surface.bounce > 0.0:
                velocity = scale(rebound(velocity, normal, 1.0), _RUBBER_BOUNCE)
            elif not is_floor:
                velocity = rebound(velocity, normal, _WALL_BOUNCE)
            elif surface.slick:
                velocity = scale(rebound(velocity, normal, 0.0), 1.0 - _ICE_DRAG * seconds)
                self._feet = self._glide(scale(velocity, seconds * (1.0 - ray.fraction)))
            else:
                velocity = ZERO
            self._moving = not is_floor or length(velocity) >= _RESTS_BELOW
        else:
            self._feet = along(self._feet, velocity, seconds)
        self._velocity = velocity if self._moving else ZERO
        if self._is_lost(self._feet):
            self.put(self._safe)
        elif not self._moving:
            self.let_ride()

    def _glide(self, path: Vec) -> Vec:
        ray = self._match.scene.ray
        blocked = ray.cast(self._feet, path, STOPS_PLAYERS)
        return self._feet if blocked else along(self._feet, path, 1.0)

    def _struck(self) -> Effect:
        scene = self._match.scene
        return scene.level.materials[scene.ray.material].effect

    def _is_lost(self, feet: Vec) -> bool:
        level = self._match.scene.level
        deadly = level.volume_in(raised(feet, -_CLEAR), raised(feet, 0.5), _HARMFUL)
        return feet[1] <= level.void or deadly is not None

    def _is_open_to(self, body: Body) -> bool:
        chest = raised(body.motion.feet, body.physics.chest)
        return self._match.scene.ray.clear(chest, raised(self.feet(), 0.3), STOPS_PLAYERS)
