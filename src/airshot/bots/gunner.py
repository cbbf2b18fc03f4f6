"""Fighting with a weapon: which one, where to point it, and when to fire."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.aim import Aim
from airshot.bots.armoury import FRAIL, OPEN, THIN, Armoury, Use, is_ready, passes, suits
from airshot.bots.ballistics import flight_time, launch_line, view_for
from airshot.bots.blind import BlindShot, blind_shot
from airshot.bots.senses import Contact
from airshot.bots.skill import Skill
from airshot.core.rng import Rng
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    distance,
    dot,
    flat,
    flat_length,
    raised,
    scale,
    sub,
)
from airshot.game.body import Body
from airshot.game.command import ALT, Command
from airshot.game.scene import Scene
from airshot.world.liquids import DRY
from airshot.world.material import STOPS_BULLETS, STOPS_SHOTS

_PROOF: Final = -1  # a screen that nothing gets through

_KEEPS_WEAPON_MS: Final = 2000
_REVIEW_MS: Final = 250
_ABOUT_TO_FIRE_MS: Final = 10
_JUST_LOST_MS: Final = 1000
_FEET_AIM: Final = 0.15  # metres above the floor
_SCOPE_FROM: Final = 15.0  # metres
_BERTH: Final = 1.0  # metres between a shot and a teammate
_OUTRUNS: Final = 0.5  # of a shot's speed, upward
_CLOSES_A_MS: Final = 0.006  # metres, while a blow is on its way
_SCOPE_SHAKE: Final = 0.8
_BARE_HANDED_RANGE: Final = 10.0
# Seconds of running at a wall that are allowed for before a blast is fired toward it.
_RUN_ON: Final = 0.15


@final
class Gunner:
    def __init__(
        self, scene: Scene, body: Body, armoury: Armoury, aim: Aim, skill: Skill, rng: Rng
    ) -> None:
        self._scene: Final = scene
        self._body: Final = body
        self._armoury: Final = armoury
        self._aim: Final = aim
        self._skill: Final = skill
        self._rng: Final = rng
        self._may_hurt_friends: Final = scene.settings.teams > 0 and scene.settings.teamplay != 1
        self._use: Use | None = None
        self._blind: BlindShot | None = None
        self._reviewed: Contact | None = None
        self._was_visible = False
        self._reviews_at: i64 = 0
        self._picks_at: i64 = 0
        self._screen: i64 = OPEN
        self._height = 0.0  # above the target's feet
        self._lead = 0.0
        self.only: i64 = -1  # the weapon that its goal holds it to
        self.wanted_range = _BARE_HANDED_RANGE
        self.has_shot = True  # False while nothing gets through what the target stands behind
        self.zoom = 0.0  # the scope's field of view in degrees, while it is up

    def rearm(self) -> None:
        """Its armoury has changed."""
        self._use = self._blind = self._reviewed = None

    def rest(self, command: Command) -> None:
        """Between fights, the last weapon fought with is in hand."""
        self.zoom = 0.0
        if self._use is not None:
            command.weapon = self._use.weapon.number

    def fight(self, command: Command, enemy: Contact, now: i64, seconds: float) -> None:
        eye = raised(self._body.motion.feet, self._body.physics.eye)
        is_news = enemy is not self._reviewed or enemy.visible != self._was_visible
        if is_news or now >= self._reviews_at:
            self._reviewed, self._was_visible = enemy, enemy.visible
            self._reviews_at = now + _REVIEW_MS
            self._review(eye, enemy, now)
        self.rest(command)
        use, blind = self._use, self._blind
        if enemy.visible and use is not None:
            self._attack(command, use, eye, enemy, now, seconds)
        elif blind is not None:
            command.weapon = blind.use.weapon.number
            line = blind.line(eye, self._body.motion.velocity)
            if self._aim.point(view_for(blind.use.fire, line), seconds):
                self._fire(command, blind.use, eye, now)
        else:
            # Watch where they may appear, unless that is the spot underfoot.
            ahead = sub(raised(enemy.feet, enemy.physics().chest), eye)
            self._aim.glance(ahead if flat_length(ahead) > 2.0 else command.ahead, seconds)

    def _review(self, eye: Vec, enemy: Contact, now: i64) -> None:
        scene, skill, arms = self._scene, self._skill, self._body.arms
        self._blind = None
        if not enemy.visible:
            is_loaded = arms.ready_us < (now + _REVIEW_MS) * 1000
            if skill.knows_alts and is_loaded and now - enemy.seen_at < _JUST_LOST_MS:
                self._blind = blind_shot(scene, self._armoury, arms, eye, enemy, self._rng)
            return
        self._find_opening(eye, enemy)
        use, gap = self._use, distance(enemy.feet, self._body.motion.feet)
        if (
            use is None
            or now >= self._picks_at
            or not suits(use, gap, self._screen)
            or not is_ready(self._body, use, now)
        ):
            use = self._armoury.only(self.only) if self.only >= 0 else None
            use = use or self._armoury.pick(self._body, now, gap, self._screen, self._rng)
            self._use = use
            self._picks_at = now + _KEEPS_WEAPON_MS
        if use is None:
            self.wanted_range = _BARE_HANDED_RANGE
            return
        self.wanted_range = use.best_range
        self.has_shot = self._screen != _PROOF and passes(use, self._screen)
        self._lead = skill.lead + skill.lead_error * self._rng.bell()
        if use.fire.blast_radius > 0.0 and enemy.grounded and eye[1] > enemy.feet[1] + 0.5:
            is_known = skill.knows_alts if use.weapon.rank else skill.knows_tricks
            is_known = is_known or self.only >= 0
            is_for_feet = use.fire.sticks or (
                is_known and use.fire.drop >= 0.0 and not use.fire.bounce
            )
            if is_for_feet and scene.ray.clear(eye, raised(enemy.feet, _FEET_AIM), STOPS_SHOTS):
                self._height = _FEET_AIM

    def _find_opening(self, eye: Vec, enemy: Contact) -> None:
        """The chest or, behind low cover, the head; else what kind of thing is in the way."""
        ray, physics = self._scene.ray, enemy.physics()
        self._screen, self._height = OPEN, self._skill.aim_height * physics.hull.height
        if ray.clear(eye, raised(enemy.feet, self._height), STOPS_SHOTS):
            return
        self._height = physics.eye
        head = raised(enemy.feet, physics.eye)
        if not ray.cast(eye, sub(head, eye), STOPS_SHOTS):
            return
        if ray.piece >= 0 and self._scene.level.pieces[ray.piece].frailty.bullets > 0.0:
            self._screen = FRAIL
        else:
            self._screen = THIN if ray.clear(eye, head, STOPS_BULLETS) else _PROOF

    def _attack(
        self, command: Command, use: Use, eye: Vec, enemy: Contact, now: i64, seconds: float
    ) -> None:
        own = self._body.motion.velocity
        toward = sub(raised(enemy.feet, self._height + use.fire.muzzle_below), eye)
        squared, shake = dot(toward, toward), 1.0
        scope = use.scope
        if scope is not None and squared > _SCOPE_FROM * _SCOPE_FROM:
            use, shake, self.zoom = scope, _SCOPE_SHAKE, scope.fire.fov
            command.buttons |= ALT if self._body.arms.weapon is use.weapon else 0
        if use.flies:
            toward = launch_line(use.fire, toward, self._drift(use, enemy, eye), own)
            toward = view_for(use.fire, toward)
        is_on = self._aim.track(toward, sub(enemy.velocity, own), shake, seconds)
        blast = 0.0 if self.only >= 0 else _danger(self._scene, self._body, use)
        if use.flies and enemy.velocity[1] > use.fire.speed * _OUTRUNS:
            return  # it will be easier on its way down
        reach = use.reach + float(use.fire.windup_ms) * _CLOSES_A_MS
        if is_on and self.has_shot and blast * blast < squared < reach * reach:
            self._fire(command, use, eye, now)

    def _drift(self, use: Use, enemy: Contact, eye: Vec) -> Vec:
        """The target's mean velocity while the shot flies. One in the air falls, and lands."""
        if enemy.grounded:
            return scale(flat(enemy.velocity), self._lead)
        lead, drift = self._lead, ZERO
        if enemy.physics().whole_steps:  # whose air leaves a body little choice of where to go
            lead = 0.7 + 0.3 * lead
        seconds = 0.0
        for _ in range(3):
            gap = distance(eye, along(enemy.feet, drift, seconds))
            seconds = max(flight_time(use.fire, gap), 0.01)
            rise = enemy.velocity[1] - 0.5 * enemy.physics().gravity * seconds
            lowest = min(enemy.floor_height - enemy.feet[1], 0.0) / seconds
            drift = scale(raised(flat(enemy.velocity), max(rise, lowest)), lead)
        return drift

    def _fire(self, command: Command, use: Use, eye: Vec, now: i64) -> None:
        scene, body = self._scene, self._body
        if use.fire.discharge > 0.0 and body.motion.depth != DRY:
            return
        is_due = body.arms.ready_us <= (now + max(_ABOUT_TO_FIRE_MS, body.physics.step_ms)) * 1000
        if (
            is_due
            and self.only < 0
            and not is_clear_of_own_blast(scene, body, use, eye, command.view)
        ):
            return
        if not (is_due and self._may_hurt_friends and self._has_friend_in_line(eye, command.view)):
            use.press(body.arms, command)

    def _has_friend_in_line(self, eye: Vec, view: Vec) -> bool:
        me, enemy = self._body, self._reviewed
        reach = 0.0 if enemy is None else distance(eye, enemy.feet)
        for other in self._scene.bodies:
            if other.alive and other.team == me.team and other is not me:
                toward = sub(raised(other.shown, other.physics.chest), eye)
                ahead = dot(toward, view)
                if 0.0 < ahead < reach and distance(toward, scale(view, ahead)) < _BERTH:
                    return True
        return False


def _danger(scene: Scene, body: Body, use: Use) -> float:
    return use.danger if use.danger == 0.0 or scene.might(body) == 1.0 else use.fire.blast_radius


def is_clear_of_own_blast(scene: Scene, body: Body, use: Use, eye: Vec, view: Vec) -> bool:
    radius = _danger(scene, body, use)
    if radius == 0.0:
        return True
    closing = max(dot(body.motion.velocity, view), 0.0)
    room = radius + body.physics.hull.half_width + closing * _RUN_ON
    return scene.ray.clear(eye, along(eye, view, room), STOPS_SHOTS)
