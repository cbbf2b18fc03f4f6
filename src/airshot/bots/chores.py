"""What weapons do besides being aimed at enemies: detonate, clear the way, heal and locate."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.aim import Aim
from airshot.bots.armoury import Armoury, Use
from airshot.bots.ballistics import launch_line
from airshot.bots.breach import Breach
from airshot.bots.gunner import is_clear_of_own_blast
from airshot.bots.senses import Senses
from airshot.bots.skill import Skill
from airshot.core.vec import ZERO, Vec, distance, flat, length, raised, scale, sub
from airshot.game.body import Body
from airshot.game.command import ALT, FIRE, Command
from airshot.game.scene import Scene
from airshot.game.weapons.flight import CARRIED, STUCK, Projectile
from airshot.world.material import STOPS_SHOTS

_WORTH_A_BLAST: Final = 0.7  # of its radius, from a chest
_WORTH_AN_AIRBURST: Final = 0.45  # one that still moves may come nearer
_FRESH_MS: Final = 1500  # an enemy noticed longer ago may be anywhere
_CALM_MS: Final = 1000  # unhurt, and with no enemy in sight
_HURT: Final = 0.7  # of full health
_CALM_SHAKE: Final = 0.2
_SEEKS_EVERY_MS: Final = 250


@final
class Chores:
    def __init__(
        self, scene: Scene, body: Body, armoury: Armoury, senses: Senses, aim: Aim, skill: Skill
    ) -> None:
        self._scene: Final = scene
        self._body: Final = body
        self._armoury: Final = armoury
        self._senses: Final = senses
        self._aim: Final = aim
        self._watches_every: Final[i64] = round(skill.reaction_ms * 0.2)
        self._watches_at: i64 = 0
        self._patient: Body | None = None
        self._seeks_patient_at: i64 = 0

    def detonate(self, command: Command, now: i64) -> None:
        """Takes the hands for a moment, from whatever else they are doing."""
        arms = self._body.arms
        if now < self._watches_at:
            return
        self._watches_at = now + self._watches_every
        for use in self._armoury.detonators:
            if self._is_worth_setting_off(use, now):
                command.weapon = use.weapon.number
                command.buttons &= ~(FIRE | ALT)
                if arms.held & ALT:
                    self._watches_at = now  # it has to come up first
                else:
                    command.buttons |= ALT

    def clear_way(self, command: Command, breach: Breach, seconds: float) -> bool:
        """Says whether it has taken the aim, as `heal_teammate` does."""
        tool, body = breach.tool, self._body
        if tool is None:
            return False
        eye = self._eye()
        toward = sub(breach.point, eye)
        line = launch_line(tool.fire, toward, ZERO, ZERO) if tool.flies else toward
        command.weapon = tool.weapon.number
        if self._aim.point(line, seconds) and is_clear_of_own_blast(
            self._scene, body, tool, eye, command.view
        ):
            tool.press(body.arms, command)
        return True

    def heal_teammate(self, command: Command, now: i64, seconds: float) -> bool:
        gift, body = self._armoury.gift, self._body
        if gift is None or not self._scene.settings.teams:
            return False
        if now >= self._seeks_patient_at:
            self._seeks_patient_at = now + _SEEKS_EVERY_MS
            self._patient = self._find_patient(gift, command.view)
        patient = self._patient
        if patient is None or body.arms.is_away(gift.weapon.number, now):
            return False
        toward = sub(raised(patient.shown, patient.physics.chest), self._eye())
        line = launch_line(gift.fire, toward, flat(patient.shown_velocity), body.motion.velocity)
        command.weapon = gift.weapon.number
        self._aim.track(
            line, sub(patient.shown_velocity, body.motion.velocity), _CALM_SHAKE, seconds
        )
        off = distance(scale(command.view, length(line)), line)
        if off < patient.physics.hull.half_width * 0.5:  # there is only the one throw
            gift.press(body.arms, command)
        return True

    def look_after_self(self, command: Command, now: i64) -> None:
        """Both cost a turn of the one cooldown, so each waits for about as long a lull."""
        body, cure, finder = self._body, self._armoury.cure, self._armoury.finder
        lull = now - max(self._senses.last_sighting, max(body.hurt_at, body.born))
        if lull < _CALM_MS:
            return
        if cure is not None and body.health <= body.most_health - cure.fire.heals:
            if not body.arms.is_away(cure.weapon.number, now):
                cure.press(body.arms, command)
        elif finder is not None and self._senses.target is None:
            idle = min(lull, now - body.arms.ready_us // 1000)
            if idle * 2000 >= finder.fire.refire_us:
                finder.press(body.arms, command)

    def _eye(self) -> Vec:
        return raised(self._body.motion.feet, self._body.physics.eye)

    def _is_worth_setting_off(self, detonator: Use, now: i64) -> bool:
        """They all go together, so none may be near their owner."""
        physics = self._body.physics
        chest, is_worth = raised(self._body.motion.feet, physics.chest), False
        for charge in self._body.arms.projectiles:
            fire = charge.fire
            if fire.weapon == detonator.fire.weapon and charge.is_armed(now):
                spot = self._believed_place(charge, now)
                if distance(spot, chest) < fire.blast_radius + physics.hull.half_width:
                    return False
                is_worth = is_worth or charge.state == CARRIED
                share = _WORTH_A_BLAST if charge.state == STUCK else _WORTH_AN_AIRBURST
                is_worth = is_worth or self._senses.knows_enemy_near(
                    raised(spot, -physics.chest), fire.blast_radius * share, _FRESH_MS
                )
        return is_worth

    def _believed_place(self, charge: Projectile, now: i64) -> Vec:
        if charge.state != CARRIED:
            return charge.position(now)
        return raised(self._senses.last_place_of(charge.host), charge.origin[1])

    def _find_patient(self, gift: Use, view: Vec) -> Body | None:
        scene, me, eye = self._scene, self._body, self._eye()
        for other in scene.bodies:
            is_hurt = other.alive and other.health < other.most_health * _HURT
            if is_hurt and other is not me and other.team == me.team:
                chest = raised(other.shown, other.physics.chest)
                is_near = distance(chest, eye) < gift.reach
                if (
                    is_near
                    and self._senses.sees(eye, view, chest)
                    and scene.ray.clear(eye, chest, STOPS_SHOTS)
                ):
                    return other
        return None
