"""One bot: senses, tactics and aim, turned into the same command that a person sends."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots import armoury
from airshot.bots.aim import Aim
from airshot.bots.places import Places
from airshot.bots.senses import LOOK_EVERY_MS, Contact, Senses
from airshot.bots.skill import Skill
from airshot.bots.tactics import Tactics
from airshot.core.angles import cos, sin
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, along, distance, flat_length, raised, sub
from airshot.game.command import FIRE, Command
from airshot.game.match import Match
from airshot.game.seat import Seat
from airshot.world.material import STOPS_SHOTS

THINK_EVERY_MS: Final = 10

_KEEPS_WEAPON_MS: Final = 2000
_REVIEWS_WEAPON_MS: Final = 250


@final
class Bot:
    def __init__(self, match: Match, seat: Seat, places: Places, skill: Skill, rng: Rng) -> None:
        self.seat: Final = seat
        self.command: Final = Command()
        self._match: Final = match
        self._body: Final = seat.body
        self._rng: Final = rng
        self._senses: Final = Senses(match, seat.body, skill, rng)
        self._aim: Final = Aim(skill, rng)
        self._tactics: Final = Tactics(match, seat.body, places, skill, rng)
        # Bots take turns over the milliseconds, so that no tick pays for all of them.
        self.thinks_at: i64 = match.now + rng.below(THINK_EVERY_MS)
        self._looks_at: i64 = match.now + rng.below(LOOK_EVERY_MS)
        self._thought_at: i64 = match.now
        self._picks_weapon_at: i64 = 0
        self._born: i64 = -1
        self._warps: i64 = 0

    def think(self) -> None:
        now, body = self._match.now, self._body
        seconds = float(now - self._thought_at) * 0.001
        self._thought_at, self.thinks_at = now, now + THINK_EVERY_MS
        self.command.buttons = 0
        if not body.alive:
            return
        self._notice_warp()
        if now >= self._looks_at:
            self._looks_at += LOOK_EVERY_MS * ((now - self._looks_at) // LOOK_EVERY_MS + 1)
            self._senses.look(self.command.view)
        enemy = self._senses.target
        if body.frozen or (enemy is not None and now < enemy.reacts_at):
            enemy = None
        tactics = self._tactics
        if not body.frozen:
            tactics.decide(now, seconds, enemy, armoury.best_range(body.arms.weapon))
            self.command.buttons = tactics.buttons
            self._look_and_shoot(enemy, seconds)
        self._press_keys(ZERO if body.frozen else tactics.direction)

    def _notice_warp(self) -> None:
        body = self._body
        if body.motion.warps == self._warps:
            return
        self._warps = body.motion.warps
        self._aim.yaw, self._aim.pitch = body.motion.warp_yaw, 0.0
        self._tactics.legs.stop()
        if body.born != self._born:
            self._born = body.born
            self._senses.forget()
            self._tactics.begin_life()

    def _look_and_shoot(self, enemy: Contact | None, seconds: float) -> None:
        body, tactics = self._body, self._tactics
        eye = raised(body.motion.feet, self._match.scene.physics.eye)
        if enemy is not None:
            enemy.follow(self._aim.skill, seconds)
        if enemy is None or tactics.legs.climbing or body.motion.at_ladder():
            if flat_length(tactics.watch) > 0.0:
                self._aim.glance(tactics.watch, seconds)
            return
        gap = distance(enemy.feet, body.motion.feet)
        self._choose_weapon(gap)
        weapon = body.arms.weapon
        if not enemy.visible:
            # Watch where they may appear, unless that is the spot underfoot.
            ahead = sub(raised(enemy.feet, 1.2), eye)
            self._aim.glance(ahead if flat_length(ahead) > 2.0 else self.command.ahead, seconds)
        elif (
            self._aim.track(eye, body.motion.velocity, enemy, weapon, seconds)
            and armoury.reaches(weapon, gap)
            and not body.arms.awaits_release
            and self._is_clear_of_own_blast(eye, weapon.primary.blast_radius)
        ):
            self.command.buttons |= FIRE

    def _choose_weapon(self, gap: float) -> None:
        now, held = self._match.now, self._body.arms.weapon
        useless = not armoury.reaches(held, gap) or gap < held.primary.blast_radius
        if now >= self._picks_weapon_at - (_KEEPS_WEAPON_MS - _REVIEWS_WEAPON_MS if useless else 0):
            self._picks_weapon_at = now + _KEEPS_WEAPON_MS
            self.command.weapon = armoury.pick(self._match.scene.arsenal, gap, self._rng).number

    def _is_clear_of_own_blast(self, eye: Vec, radius: float) -> bool:
        end = along(eye, self.command.view, radius)
        return radius == 0.0 or self._match.scene.ray.clear(eye, end, STOPS_SHOTS)

    def _press_keys(self, direction: Vec) -> None:
        aim = self._aim
        x, z = -sin(aim.yaw), -cos(aim.yaw)
        forward, side = direction[0] * x + direction[2] * z, direction[2] * x - direction[0] * z
        self.command.steer_by(forward, side, aim.yaw, aim.pitch)
