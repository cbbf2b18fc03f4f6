"""Running someone down."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.errands.errand import Errand
from airshot.bots.footwork import RANGE_SLACK, Footwork
from airshot.bots.senses import Contact
from airshot.bots.travel import Travel
from airshot.core.vec import Vec, along, distance, flat, flat_length, sub, unit
from airshot.game.goal import Goal
from airshot.game.scene import Scene

# Metres: near enough to an enemy, and to a friend, and the least that is worth a dash.
_AT_ARMS_LENGTH: Final = 1.2
_BESIDE: Final = 3.0
_DASHES_FROM: Final = 3.5
_LONGEST_LEAD: Final = 0.6  # seconds
_LEAVES_FOR_MS: Final = 2500


class Hunt(Errand):
    def __init__(self, travel: Travel, goal: Goal, footwork: Footwork) -> None:
        super().__init__(travel, goal)
        self._footwork: Final = footwork
        self.charges = True

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        """Weaving only loses ground with a blade, or against someone who cannot shoot back."""
        return is_near and wanted_range > RANGE_SLACK and foe.is_armed()

    def run_down(self, feet: Vec, velocity: Vec, now: i64, view: Vec, is_calm: bool) -> None:
        travel, mine = self.travel, self.motion.feet
        gap = distance(mine, feet)
        if gap < _AT_ARMS_LENGTH:
            travel.keep_still(now)
            return
        travel.approach(feet, _AT_ARMS_LENGTH, now, view, is_calm)
        if travel.is_straight and flat_length(travel.intent.direction) > 0.9:
            lead = min(gap / max(travel.body.physics.speed, 1.0) * 0.7, _LONGEST_LEAD)
            way = unit(flat(sub(along(feet, velocity, lead), mine)))
            if travel.legs.has_room(way, 2):
                travel.intent.direction = way
            if gap > _DASHES_FROM:
                self._footwork.lunge(now, view)


@final
class Chasing(Hunt):
    def __init__(self, travel: Travel, goal: Goal, footwork: Footwork, scene: Scene) -> None:
        super().__init__(travel, goal, footwork)
        self._scene: Final = scene
        self.haste = 0.8
        self._is_a_gunfight = False
        self._leaves_until: i64 = 0

    def begin(self, now: i64) -> None:
        self._is_a_gunfight, self._leaves_until = False, 0

    def stops_for(self, foe: Contact, is_near: bool, wanted_range: float) -> bool:
        self._is_a_gunfight = super().stops_for(foe, is_near, wanted_range)
        return self._is_a_gunfight

    def pursue(self, now: i64, view: Vec, enemy: Contact | None, is_calm: bool) -> None:
        travel, body = self.travel, self.goal.body
        if body is None:
            travel.keep_still(now)
        elif self._leaves_corner(body.shown, now):
            if travel.legs.goal is None and travel.may_plan(now):
                travel.go_or_wander(travel.places.patrol_spot(self.motion.feet, travel.rng), now)
            travel.carry_on(now, view, is_calm)
        elif self._scene.are_enemies(travel.body, body):
            self.run_down(body.shown, body.shown_velocity, now, view, is_calm)
        elif distance(self.motion.feet, body.shown) < _BESIDE:
            travel.keep_still(now)
        else:
            travel.approach(body.shown, _BESIDE, now, view, is_calm)

    def _leaves_corner(self, prey: Vec, now: i64) -> bool:
        """With no floor to circle on, two with guns would stand toe to toe for good."""
        is_cramped = self._is_a_gunfight and distance(self.motion.feet, prey) < _BESIDE
        self._is_a_gunfight = False
        if is_cramped and now >= self._leaves_until:
            self._leaves_until = now + _LEAVES_FOR_MS
            self.travel.begin(now)
        return now < self._leaves_until
