"""Judging a tick's hits: what they push, hurt and kill, and who gets the credit."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from airshot.game.body import NOBODY, Body
from airshot.game.events import HIT, Event
from airshot.game.scene import Hit
from airshot.game.weapons.arsenal import BEAM

if TYPE_CHECKING:
    from airshot.game.match import Match

_RING_OUT_MS: Final = 3000
_REPORT_EVERY_MS: Final = 50
_VAMPIRE_FADE_MS: Final = 60000.0
# Health. A beam's thousands of small hits add up to a hair less than they should.
_AS_GOOD_AS_DEAD: Final = 1e-6


@final
class Combat:
    def __init__(self, match: "Match") -> None:
        self._match: Final = match
        self._gathering: Final[list[Event]] = []  # beam hits, reported twenty times a second

    def judge(self) -> None:
        """All hits of a tick land together, so two players can kill each other."""
        scene = self._match.scene
        count: i64 = len(scene.hits)
        if count:
            first = self._match.rng.below(count)  # no seat is always first to a kill
            for place in range(count):
                self._land(scene.hits[(first + place) % count])
            scene.hits.clear()
        while self._gathering and scene.now - self._gathering[0].time >= _REPORT_EVERY_MS:
            scene.events.append(self._gathering.pop(0))

    def _land(self, hit: Hit) -> None:
        match, attacker, victim = self._match, hit.attacker, hit.victim
        if not victim.alive or victim.born == match.now:
            return
        if attacker is None:
            pushed = match.now - victim.last_enemy_at <= _RING_OUT_MS
            match.kill(victim, match.scene.body(victim.last_enemy) if pushed else None, hit.weapon)
            return
        striker, struck = match.seat(attacker.seat), match.seat(victim.seat)
        if (
            striker is None
            or struck is None
            or not match.rules.can_hit(striker, struck, hit.weapon)
        ):
            return
        hurts = match.rules.can_damage(striker, struck, hit.weapon)
        if match.are_enemies(attacker, victim):
            victim.last_enemy, victim.last_enemy_at = attacker.number, match.now
        elif not hurts:
            return
        victim.motion.push(hit.push)
        if hurts and hit.damage > 0.0 and (attacker is not victim or match.settings.self_damage):
            self._hurt(hit, attacker, victim)

    def _hurt(self, hit: Hit, attacker: Body, victim: Body) -> None:
        match, settings = self._match, self._match.settings
        if attacker is not victim:
            match.last_progress = match.now
            if settings.instagib:
                hit.damage = max(hit.damage, victim.health + 1.0)
            if settings.vampire and attacker.alive:
                fade = min(float(max(match.now - match.live_since, 0)) / _VAMPIRE_FADE_MS, 1.0)
                healed = min(hit.damage, victim.health) * (1.0 - 0.5 * fade)
                attacker.health = max(
                    attacker.health, min(attacker.health + healed, settings.health)
                )
        victim.health -= hit.damage
        victim.hurt_at = match.now
        self._report(hit, attacker)
        if victim.health <= _AS_GOOD_AS_DEAD:
            match.kill(victim, attacker, hit.weapon, hit.headshot)

    def _report(self, hit: Hit, attacker: Body) -> None:
        scene = self._match.scene
        for event in self._gathering:
            same_pair = event.actor == attacker.number and event.target == hit.victim.number
            if same_pair and event.weapon == hit.weapon:
                event.amount += hit.damage
                return
        event = Event(HIT, scene.now, attacker.number)
        event.target, event.weapon, event.amount = hit.victim.number, hit.weapon, hit.damage
        event.headshot, event.position = hit.headshot, attacker.motion.feet
        weapon = scene.arsenal.numbered(hit.weapon)
        is_beam = weapon is not None and weapon.kind == BEAM
        (self._gathering if is_beam else scene.events).append(event)

    def forget(self, body: Body) -> None:
        """Its number may be used again, and must not bring the newcomer any credit or blame."""
        scene = self._match.scene
        scene.events.extend(self._gathering)
        self._gathering.clear()
        scene.hits[:] = [hit for hit in scene.hits if body not in (hit.attacker, hit.victim)]
        for other in scene.bodies:
            if other.last_enemy == body.number:
                other.last_enemy = NOBODY
