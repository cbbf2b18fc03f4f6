"""The feet in a fight: circling an enemy, and getting out of the way."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.area import Area
from airshot.bots.dangers import Dangers
from airshot.bots.legs import Legs
from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.bots.steering import LEVEL_VIEW, Intent
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, dot, flat, flat_length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import DASH, JUMP
from airshot.game.movement.dash import can_dash

# Metres either side of the range that a bot wants to fight at, or half of a short range.
RANGE_SLACK: Final = 3.0

# Cells of safe floor that a sidestep and a dash need.
_STEP_ROOM: Final = 2
_DASH_ROOM: Final = 6
_FURTHEST_JUMP: Final = 8  # cells. A longer one is steered on the way.
_LUNGES: Final = 5.0  # times as many dashes, to bring a blade to bear
_LEAST_LUNGES: Final = 0.4  # a second


@final
class Footwork:
    def __init__(self, body: Body, legs: Legs, intent: Intent, skill: Skill, rng: Rng) -> None:
        self._body: Final = body
        self._motion: Final = body.motion
        self._legs: Final = legs
        self._intent: Final = intent
        self._skill: Final = skill
        self._rng: Final = rng
        self._side = 0.0  # -1, 0 or 1
        self._side_changes_at: i64 = 0
        self._jumps_at: i64 = 0
        self._dashes_at: i64 = 0
        self._lunges_at: i64 = 0
        self._held_since: i64 = -1
        self.keeps_to: Area | None = None

    def circle(self, now: i64, enemy: Contact, gap: float, wanted: float) -> bool:
        """Sidesteps round an enemy at the wanted range. False if there is no floor to do it on."""
        skill, rng = self._skill, self._rng
        if now >= self._side_changes_at:
            self._side_changes_at = now + i64(rng.between(500.0, 1500.0) / skill.side_changes)
            turned = -self._side if self._side != 0.0 else 1.0 if rng.below(2) else -1.0
            self._side = turned if rng.share() < skill.strafing else 0.0
        toward = unit(flat(sub(enemy.feet, self._motion.feet)))
        across = (-toward[2], 0.0, toward[0])
        slack = min(RANGE_SLACK, wanted * 0.5)
        closing = 1.0 if gap > wanted + slack else -0.6 if gap < wanted - slack else 0.0
        is_lunging = closing > 0.0 and wanted < RANGE_SLACK
        weave = self._side * (0.3 if is_lunging else 1.0)
        if not self._step(along(scale(toward, closing), across, weave)):
            if is_lunging:
                return False
            if not self._step(scale(across, self._side)):
                self._side = -self._side
                if not self._step(scale(across, self._side)):
                    return False
        if now >= self._jumps_at or now >= self._dashes_at:
            self._flourish(now, _LUNGES if is_lunging else 1.0)
        return True

    def lunge(self, now: i64, view: Vec) -> None:
        """A dash the way that it is running, now and then, to gain on a runner."""
        intent = self._intent
        if now < self._lunges_at or view[1] < LEVEL_VIEW or not self._motion.grounded:
            return
        if self._may_dash(intent.direction, now):
            self._lunges_at = now + self._pause(_LEAST_LUNGES + self._skill.fight_dashes * _LUNGES)
            intent.buttons = DASH

    def evade(self, now: i64, dangers: Dangers) -> bool:
        """Bends the intended way round a danger. Says whether it did."""
        away = dangers.way_out(now)
        if away[0] == 0.0 and away[2] == 0.0:
            return False
        intent = self._intent
        aside = (-away[2], 0.0, away[0])
        aside = aside if dot(aside, intent.direction) >= 0.0 else scale(aside, -1.0)
        is_passing = not dangers.is_flying and flat_length(intent.direction) > 0.0
        if is_passing and dot(intent.direction, away) > 0.3:
            return False
        way = unit(along(aside, away, 0.3)) if is_passing else away
        if not self._legs.has_room(way, _STEP_ROOM):
            return False
        intent.direction, intent.buttons = way, 0
        if dangers.is_flying and self._skill.knows_tricks:
            intent.buttons = DASH if self._may_dash(way, now) else self._second_jump()
        return True

    def break_hold(self, now: i64) -> None:
        """A dash is the way out of an enemy's grapple."""
        motion, intent = self._motion, self._intent
        if motion.holder < 0:
            self._held_since = -1
            return
        self._held_since = now if self._held_since < 0 else self._held_since
        if float(now - self._held_since) >= self._skill.reaction_ms:
            way = unit((self._rng.bell(), 0.0, self._rng.bell()))
            if self._may_dash(way, now):
                intent.direction, intent.is_raw, intent.buttons = way, True, DASH

    def _flourish(self, now: i64, eagerness: float) -> None:
        """A jump or a dash, each at its own rate. One that cannot be made now is left out."""
        motion, intent, skill = self._motion, self._intent, self._skill
        if now >= self._dashes_at:
            is_due = now - self._dashes_at < 100
            self._dashes_at = now + self._pause(skill.fight_dashes * eagerness)
            if is_due and motion.grounded and self._may_dash(intent.direction, now):
                intent.buttons = DASH if self._has_room(intent.direction, _DASH_ROOM) else 0
            return
        is_due, self._jumps_at = now - self._jumps_at < 100, now + self._pause(skill.fight_jumps)
        here = self._legs.here()
        if not is_due or here is None or not here.ground.is_firm:
            return
        heading = unit(flat(motion.velocity))
        cells = min(i64(here.ground.air_time * self._body.physics.speed), _FURTHEST_JUMP)
        if dot(heading, intent.direction) > 0.7 and self._has_room(heading, cells):
            intent.buttons = JUMP if motion.grounded else self._second_jump()
            if motion.grounded and skill.knows_tricks and self._body.physics.air_jumps:
                self._jumps_at = now + i64(here.ground.air_time * self._rng.between(400.0, 1200.0))

    def _second_jump(self) -> i64:
        motion = self._motion
        has_one = not motion.grounded and motion.air_jumps < self._body.physics.air_jumps
        return JUMP if has_one and motion.velocity[1] < 0.0 else 0

    def _may_dash(self, way: Vec, now: i64) -> bool:
        return (
            flat_length(way) > 0.0
            and can_dash(self._body.physics, self._motion, now)
            and self._legs.has_room(way, _DASH_ROOM)
        )

    def _step(self, direction: Vec) -> bool:
        if flat_length(direction) == 0.0:
            self._intent.direction = ZERO
            here = self._legs.here()
            return here is None or not here.ground.is_shunned
        if not self._has_room(direction, _STEP_ROOM):
            return False
        self._intent.direction = unit(direction)
        return True

    def _has_room(self, direction: Vec, cells: i64) -> bool:
        area = self.keeps_to
        return self._legs.has_room(direction, cells) and (
            area is None or area.holds(along(self._motion.feet, unit(direction), float(cells)))
        )

    def _pause(self, a_second: float) -> i64:
        return i64(self._rng.between(200.0, 1800.0) / max(a_second, 1e-6))
