"""What a bot has seen, heard and felt. The rest of a bot knows of enemies only through this."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from airshot.bots.skill import Skill
from airshot.core.angles import DEGREE, cos
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, dot, flat_length, length, lerp, raised, sub
from airshot.game.body import MOST_BODIES, Body
from airshot.game.goal import CHASE, Goal
from airshot.game.match import Match
from airshot.game.movement.physics import Physics
from airshot.game.powers import RING
from airshot.game.scene import Scene
from airshot.world.material import STOPS_SIGHT

LOOK_EVERY_MS: Final = 50

_SIGHT_RANGE: Final = 150.0
_ALWAYS_NOTICED: Final = 1.2
_KEPT_TRACK_OF: Final = 5.0  # metres; or two with knives would lose each other at every pass
_EYES_SEEN_WITHIN: Final = 4.0  # of one who wears the ring, and has not just fired
_JUST_SEEN_MS: Final = 1000
_HEARS_AGAIN_MS: Final = 400
# m/s. Slower steps make no sound.
_AUDIBLE_SPEED: Final = 4.0
_FAR: Final = 40.0
# Metres that a target seems further away, for each of these.
_OFF_AIM: Final = 12.0
_NOT_CURRENT: Final = 6.0
_OUT_OF_SIGHT: Final = 1000.0
# And nearer, for being the goal's prey, or the one to chase.
_PREY: Final = 500.0
_CHASED: Final = 12.0
_LOCATED_FOR_MS: Final = 1000
# Someone who could not be the better target anyway is looked for only once in so many looks.
_ASIDE: Final = 4


@final
class Contact:
    """An enemy as the bot believes it to be."""

    def __init__(self, body: Body) -> None:
        self._body: Final = body
        self.feet = ZERO
        self.velocity = ZERO
        self.grounded = False
        self.floor_height = 0.0  # where it was last seen to stand
        self.visible = False
        self.noticed_at: i64 = -1_000_000
        self.seen_at: i64 = -1_000_000
        self.reacts_at: i64 = 0

    def physics(self) -> Physics:
        """Its size is plain to see."""
        return self._body.physics

    def is_armed(self) -> bool:
        return self._body.arms.is_armed

    def has_fired(self, since: i64) -> bool:
        return self._body.fired_at >= since

    def follow(self, skill: Skill, seconds: float) -> None:
        """Keeps the eyes on a visible enemy, a little behind where it really is."""
        body = self._body
        self.visible = self.visible and body.alive
        if self.visible:
            truth = body.motion.velocity
            self.velocity = lerp(self.velocity, truth, min(seconds / skill.reads_turn, 1.0))
            late = along(body.shown, truth, -skill.vision_lag)
            self.feet = along(late, self.velocity, skill.vision_lag * skill.lag_foreseen)
            self.grounded = body.motion.grounded
            if self.grounded:
                self.floor_height = self.feet[1]


@final
class Sightlines:
    """Whether two bodies see each other's eyes. One ray serves both."""

    def __init__(self, scene: Scene) -> None:
        self._scene: Final = scene
        # For each pair: when it was last asked about, and the solid that then hid them, or -1.
        self._pairs: Final = vec[i64]([-1] * (2 * MOST_BODIES * MOST_BODIES))

    def is_clear(self, one: Body, other: Body) -> bool:
        scene, pairs = self._scene, self._pairs
        if one.number > other.number:
            one, other = other, one
        at = 2 * (one.number * MOST_BODIES + other.number)
        if pairs[at] != scene.now:
            start, end = (
                raised(one.shown, one.physics.eye),
                raised(other.shown, other.physics.eye),
            )
            pairs[at] = scene.now
            pairs[at + 1] = scene.ray.blocker(start, end, STOPS_SIGHT, pairs[at + 1])
        return pairs[at + 1] < 0


@final
class Senses:
    def __init__(
        self, match: Match, body: Body, goal: Goal, sightlines: Sightlines, skill: Skill, rng: Rng
    ) -> None:
        self._match: Final = match
        self._body: Final = body
        self._goal: Final = goal
        self._sightlines: Final = sightlines
        self._skill: Final = skill
        self._rng: Final = rng
        self._open_cone: Final = cos(skill.view_cone / 2)
        self._cone = self._open_cone
        self._looks: i64 = 0
        self.last_sighting: i64 = -1_000_000
        self._contacts: Final[list[Contact | None]] = []  # by body number
        self.target: Contact | None = None

    def forget(self) -> None:
        self._contacts.clear()
        self.target = None

    def look(self, view: Vec, zoom: float) -> None:
        """Takes in everyone, and picks the enemy most worth attention. `zoom` is a scope's."""
        match, me = self._match, self._body
        eye = raised(me.shown, me.physics.eye)
        self._cone = max(self._open_cone, cos(zoom * DEGREE * 0.5)) if zoom else self._open_cone
        self._looks += 1
        current, self.target = self.target, None
        least = 1e30
        goal = self._goal
        spared, favourite, favour = goal.spared, goal.prey, _PREY
        if favourite is None and goal.aim == CHASE:
            favourite, favour = goal.body, _CHASED
        if current is not None and self._is_fair_game(current._body, spared):
            extra = -favour if current._body is favourite else 0.0
            least = self._weigh(current, eye, view, least, extra)
        for other in match.scene.bodies:
            if self._is_fair_game(other, spared):
                contact = self._contact(other)
                if contact is not current:
                    extra = _NOT_CURRENT - (favour if other is favourite else 0.0)
                    least = self._weigh(contact, eye, view, least, extra)

    def sees(self, eye: Vec, view: Vec, point: Vec) -> bool:
        toward = sub(point, eye)
        is_ahead = dot(toward, view) >= self._cone * length(toward)
        return is_ahead and self._match.scene.ray.clear(eye, point, STOPS_SIGHT)

    def knows_enemy_near(self, feet: Vec, radius: float, fresh_ms: i64) -> bool:
        now = self._match.now
        for contact in self._contacts:
            if contact is not None and contact.reacts_at <= now <= contact.noticed_at + fresh_ms:
                gap = sub(contact.feet, feet)
                if dot(gap, gap) < radius * radius:
                    return True
        return False

    def last_place_of(self, number: i64) -> Vec:
        """Far away, for a body that the bot has never noticed."""
        contact = self._contacts[number] if number < len(self._contacts) else None
        return (0.0, 1e9, 0.0) if contact is None or contact.noticed_at < 0 else contact.feet

    def _is_fair_game(self, other: Body, spared: i64) -> bool:
        if other.seat < 0 or spared >> other.seat & 1 or other.ghost or self._body.ghost:
            return False
        return self._match.scene.are_enemies(self._body, other)

    def _weigh(self, contact: Contact, eye: Vec, view: Vec, least: float, extra: float) -> float:
        """Makes it the target if its rank is under `least`, and returns the lesser."""
        now, other = self._match.now, contact._body
        if not other.alive:  # the kill feed tells everyone
            contact.visible, contact.noticed_at = False, -1_000_000
            return least
        if not self._perceive(contact, other, eye, view, least - extra):
            return least
        if now - contact.noticed_at > self._skill.memory_ms:
            return least
        toward = sub(raised(contact.feet, 1.0), eye)
        gap = length(toward) + 1e-6
        rank = _rank(gap, dot(toward, view) / gap) + extra
        rank += 0.0 if contact.visible else _OUT_OF_SIGHT
        if rank >= least:
            return least
        self.target = contact
        return rank

    def _contact(self, other: Body) -> Contact:
        while len(self._contacts) <= other.number:
            self._contacts.append(None)
        contact = self._contacts[other.number]
        if contact is None or contact._body is not other:
            contact = self._contacts[other.number] = Contact(other)
        return contact

    def _perceive(self, contact: Contact, other: Body, eye: Vec, view: Vec, to_beat: float) -> bool:
        """False if it was not worth a look this time."""
        now, skill = self._match.now, self._skill
        head = raised(other.shown, other.physics.eye)
        toward = sub(head, eye)
        gap = length(toward) + 1e-6
        onward, was_visible = dot(toward, view), contact.visible
        beside = _KEPT_TRACK_OF if was_visible else _ALWAYS_NOTICED
        in_view = (onward >= self._cone * gap and gap <= _SIGHT_RANGE) or gap <= beside
        if in_view and gap > _EYES_SEEN_WITHIN and other.powers.has(RING, now):
            in_view = now - other.fired_at < _JUST_SEEN_MS
        ahead = onward / gap if in_view else 0.0
        if in_view and (self._looks + other.number) & (_ASIDE - 1) and _rank(gap, ahead) > to_beat:
            return False
        contact.visible = in_view and self._sightlines.is_clear(self._body, other)
        if contact.visible:
            if not was_visible:
                delay = skill.reaction_ms * (1.25 if gap > _FAR else 1.0)
                delay *= 1.0 + 0.5 * min((1.0 - ahead) / (1.0 - self._cone), 1.0)
                delay *= skill.second_look if now - contact.seen_at <= _JUST_SEEN_MS else 1.0
                contact.reacts_at, contact.velocity = now + i64(delay), ZERO
                contact.floor_height = other.shown[1]
            contact.feet, contact.seen_at, contact.noticed_at = other.shown, now, now
            self.last_sighting = now
        elif self._body.located == other.number and now - self._body.located_at < _LOCATED_FOR_MS:
            contact.feet, contact.velocity, contact.noticed_at = other.shown, ZERO, now
        elif now - contact.noticed_at >= _HEARS_AGAIN_MS and self._gives_itself_away(other, gap):
            if now - contact.noticed_at > skill.memory_ms:
                contact.reacts_at = now + i64(skill.reaction_ms)
            error = (self._rng.bell(), 0.0, self._rng.bell())
            contact.feet = along(other.shown, error, gap * skill.hearing_error * 0.5)
            contact.velocity, contact.noticed_at = ZERO, now
        return True

    def _gives_itself_away(self, other: Body, gap: float) -> bool:
        now, me, motion = self._match.now, self._body, other.motion
        if me.last_enemy == other.number and now - me.last_enemy_at <= LOOK_EVERY_MS:
            return True
        if now - other.fired_at <= LOOK_EVERY_MS:
            return gap <= self._skill.hears_guns
        loud = motion.dashing or (motion.grounded and flat_length(motion.velocity) > _AUDIBLE_SPEED)
        return loud and gap <= self._skill.hears_steps


def _rank(gap: float, ahead: float) -> float:
    return gap + _OFF_AIM * (1.0 - ahead)
