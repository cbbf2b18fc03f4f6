"""Judging a tick's hits: what they push, hurt, heal and kill, and who gets the credit."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from airshot.core.vec import Vec, boxes_overlap
from airshot.game.body import NOBODY, SPECTATOR, Body
from airshot.game.cuts import Cuts
from airshot.game.events import HEALED, HIT, LOCATED, Event
from airshot.game.movement.grapple import let_go
from airshot.game.powers import PENTAGRAM
from airshot.game.scene import FIND, MEND, REFRESH, SEIZE, SLAY, Hit
from airshot.game.standing import LIVE, WARMUP
from airshot.game.twist import Twist
from airshot.game.weapons.arsenal import DISSOLVED, GRAPPLED, SHARDS, TELEFRAGGED
from airshot.game.weapons.hitbox import can_touch

if TYPE_CHECKING:
    from airshot.game.match import Match

_REPORT_EVERY_MS: Final = 50
_SMALL_HIT: Final = 2.0  # health; anything less is gathered before it is reported
_VAMPIRE_FADE_MS: Final = 60000.0
# Health. A beam's thousands of small hits add up to a hair less than they should.
_AS_GOOD_AS_DEAD: Final = 1e-6
_TELEFRAG: Final = 50000.0


@final
class Combat:
    def __init__(self, match: "Match") -> None:
        self._match: Final = match
        self._gathering: Final[list[Event]] = []
        self._holds: list[tuple[Body, Body]] = []  # by whose grapple, and on whom
        self._cuts: list[Cuts] = []
        self._ring_out_ms: Final[i64] = round(match.settings.ring_out * 1000.0)
        self.twist = Twist(match.settings)
        self.landing: Hit | None = None  # the hit of one player on another that is being judged

    def judge(self) -> None:
        """All hits of a tick land together, so two players can kill each other."""
        scene = self._match.scene
        if scene.shattered or self._cuts:
            self._cuts += [Cuts(body, shards, spared) for body, shards, spared in scene.shattered]
            self._cuts = [cuts for cuts in self._cuts if cuts.run(scene)]
            scene.shattered.clear()
        if scene.fuses:
            for owner, projectile in scene.fuses:
                owner.arms.set_off(projectile)
            scene.fuses.clear()
        while scene.arrivals:
            body, feet = scene.arrivals.pop()
            if body.alive:
                self._telefrag(body, feet)
        while scene.hits:  # in a drawn order, so that no seat is likelier to be first to a kill
            self._land(scene.hits.pop(self._match.rng.below(len(scene.hits))))
        if self._holds:
            self._holds = [(one, other) for one, other in self._holds if self._keeps(one, other)]
        while self._gathering and scene.now - self._gathering[0].time >= _REPORT_EVERY_MS:
            scene.events.append(self._gathering.pop(0))

    def _telefrag(self, body: Body, feet: Vec) -> None:
        """Whoever is there dies. A pentagram turns that round."""
        scene, hull = self._match.scene, body.probe.hull
        for other in scene.bodies:
            there, its = other.motion.feet, other.probe.hull
            is_other = other.alive and other is not body and other.team != SPECTATOR
            meets = boxes_overlap(hull.low(feet), hull.high(feet), its.low(there), its.high(there))
            if is_other and meets and can_touch(body, other):
                is_warded = other.powers.has(PENTAGRAM, scene.now)
                if is_warded:
                    scene.hit(other, body, TELEFRAGGED).damage = _TELEFRAG
                if not is_warded or body.powers.has(PENTAGRAM, scene.now):
                    scene.hit(body, other, TELEFRAGGED).damage = _TELEFRAG

    def sweep_up(self) -> None:
        """Between two rounds."""
        self._cuts = []
        self._match.scene.arrivals.clear()
        self._match.scene.shattered.clear()

    def forget(self, body: Body) -> None:
        """Its number may be used again, and must not bring the newcomer any credit or blame."""
        scene = self._match.scene
        scene.events.extend(self._gathering)
        self._gathering.clear()
        scene.hits[:] = [hit for hit in scene.hits if body not in (hit.attacker, hit.victim)]
        scene.shattered[:] = [pane for pane in scene.shattered if pane[0] is not body]
        scene.fuses[:] = [fuse for fuse in scene.fuses if fuse[0] is not body]
        self._cuts = [cuts for cuts in self._cuts if cuts.breaker is not body]
        for other in scene.bodies:
            if other.last_enemy == body.number:
                other.last_enemy = NOBODY
            if other.motion.holder == body.number:
                other.motion.holder = NOBODY
            if other.motion.hooked and other.motion.anchor_body == body.number:
                let_go(other.physics, other.motion, scene.now)

    def _land(self, hit: Hit) -> None:
        match, attacker, victim = self._match, hit.attacker, hit.victim
        if not victim.alive or victim.born == match.now:
            return
        if victim.seat == NOBODY:
            self._is_intercepted(hit)
        elif victim.is_onlooker():
            if attacker is None and (hit.act == SLAY or hit.damage >= victim.health):
                victim.end_life()
        elif attacker is None:
            self._suffer(hit, victim)
        elif hit.act == FIND:
            self._locate(hit, attacker)
        elif hit.act == SEIZE:
            self._seize(hit, attacker, victim)
        elif self._may(attacker, victim, hit.weapon, False):
            if hit.act == MEND:
                self._mend(hit, attacker, victim)
            elif hit.act == REFRESH:
                victim.motion.rest()
                victim.arms.rest()
                match.hold_fire(victim)
            elif not self._is_intercepted(hit):
                self._strike(hit, attacker, victim)

    def _is_intercepted(self, hit: Hit) -> bool:
        for each in self._match.objects:  # noqa: SIM110  a generator would be slower compiled
            if each.intercept(hit):
                return True
        return False

    def _may(self, attacker: Body, victim: Body, weapon: i64, hurt: bool) -> bool:
        """Asks the mode whether one may hit, or hurt, the other."""
        match = self._match
        striker, struck = match.seat(attacker.seat), match.seat(victim.seat)
        if striker is None or struck is None:
            return False
        if striker is not struck:
            striker.protected_until = 0
            if struck.protected_until:
                return False
        if hurt:
            return match.rules.can_damage(striker, struck, weapon)
        return match.rules.can_hit(striker, struck, weapon)

    def _suffer(self, hit: Hit, victim: Body) -> None:
        """The world's own harm, and healing."""
        match = self._match
        if hit.act != SLAY:
            if hit.damage < 0.0:
                victim.heal(-hit.damage)
            elif match.standing.phase in (LIVE, WARMUP) and not match.pause.is_on:
                self.landing = hit
                match.rules.weigh_harm(hit)
                self.landing = None
                if hit.damage > 0.0 and match.settings.supplies.whole_damage:
                    stopped, taken = victim.split(hit.damage, True)
                    self._wear(hit, stopped, taken)
                elif hit.damage > 0.0:
                    self._wear(hit, 0.0, hit.damage)
            if victim.health > _AS_GOOD_AS_DEAD:
                return
        since = victim.in_acid_since if hit.weapon == DISSOLVED else match.now
        pushed = self._ring_out_ms > 0 and since - victim.last_enemy_at <= self._ring_out_ms
        match.kill(victim, match.scene.body(victim.last_enemy) if pushed else None, hit.weapon)

    def _strike(self, hit: Hit, attacker: Body, victim: Body) -> None:
        match, twist = self._match, self.twist
        hurts = self._may(attacker, victim, hit.weapon, True)
        if match.scene.are_enemies(attacker, victim):
            victim.last_enemy, victim.last_enemy_at = attacker.number, match.now
        elif not hurts:
            return
        hurts = hurts and (twist.self_damage or attacker is not victim)
        is_instant = twist.instagib and attacker is not victim and hit.weapon != SHARDS
        is_instant = is_instant and hurts and hit.damage > 0.0
        hit.damage = hit.damage * twist.damage if hurts else 0.0
        if is_instant:
            hit.damage = max(hit.damage, victim.health + 1.0)
        self.landing, life = hit, victim.born
        match.rules.weigh(hit, attacker, hurts)
        victim.motion.push(hit.push)
        if hit.damage > 0.0:
            self._hurt(hit, attacker, victim, is_instant)
        match.rules.hit(hit, attacker)
        if victim.health <= _AS_GOOD_AS_DEAD and victim.born == life:
            match.kill(victim, attacker, hit.weapon, hit.headshot)
        self.landing = None

    def _hurt(self, hit: Hit, attacker: Body, victim: Body, pierces: bool) -> None:
        match = self._match
        is_whole = match.settings.supplies.whole_damage
        stopped, taken = (0.0, hit.damage) if pierces else victim.split(hit.damage, is_whole)
        self._report(hit, attacker)
        if attacker is not victim:
            match.last_progress = match.now
            if self.twist.vampire and attacker.alive:
                fade = min(float(max(match.now - match.live_since, 0)) / _VAMPIRE_FADE_MS, 1.0)
                attacker.heal(min(taken, victim.health) * (1.0 - 0.5 * fade))
            for each in match.objects:
                if each.absorb(hit):
                    return
        self._wear(hit, stopped, taken)

    def _wear(self, hit: Hit, stopped: float, taken: float) -> None:
        """A pentagram saves health, but not armour."""
        victim, now = hit.victim, self._match.now
        victim.armour -= stopped
        if hit.weapon == TELEFRAGGED or not victim.powers.has(PENTAGRAM, now):
            victim.health -= taken
            victim.hurt_at = now

    def _mend(self, hit: Hit, healer: Body, patient: Body) -> None:
        before = patient.health
        patient.heal(hit.damage)
        event = self._match.scene.emit(HEALED, healer.number)
        event.target, event.weapon = patient.number, hit.weapon
        event.amount, event.position = patient.health - before, patient.motion.feet

    def _locate(self, hit: Hit, seeker: Body) -> None:
        scene = self._match.scene
        enemies = [body for body in scene.bodies if body.alive and scene.are_enemies(seeker, body)]
        if enemies:
            found = enemies[self._match.rng.below(len(enemies))]
            seeker.located, seeker.located_at = found.number, scene.now
            event = scene.emit(LOCATED, seeker.number)
            event.target, event.weapon, event.position = found.number, hit.weapon, found.motion.feet

    def _seize(self, hit: Hit, holder: Body, victim: Body) -> None:
        is_free = victim.motion.holder < 0
        if is_free and self._may(holder, victim, GRAPPLED, False):
            victim.motion.holder = holder.number
            if self._keeps(holder, victim):
                self._holds.append((holder, victim))
            hit.damage = 0.0 if self.twist.instagib else hit.damage
            self._strike(hit, holder, victim)
        elif holder.motion.hooked:
            let_go(holder.physics, holder.motion, self._match.now)

    def _keeps(self, holder: Body, victim: Body) -> bool:
        """Either end can break a hold, and then the other is freed too."""
        grip, caught = holder.motion, victim.motion
        is_gripping = grip.hooked and grip.anchor_body == victim.number and grip.anchor_rocket < 0
        is_caught = caught.holder == holder.number
        if is_gripping and is_caught and self._may(holder, victim, GRAPPLED, True):
            return True
        if is_gripping:
            let_go(holder.physics, grip, self._match.now)
        if is_caught:
            caught.holder = NOBODY
        return False

    def _report(self, hit: Hit, attacker: Body) -> None:
        scene = self._match.scene
        is_small = hit.damage < _SMALL_HIT and not hit.headshot
        for event in self._gathering:
            same_pair = event.actor == attacker.number and event.target == hit.victim.number
            if is_small and same_pair and event.weapon == hit.weapon:
                event.amount += hit.damage
                return
        event = Event(HIT, scene.now, attacker.number)
        event.target, event.weapon, event.amount = hit.victim.number, hit.weapon, hit.damage
        event.headshot, event.position = hit.headshot, attacker.motion.feet
        (self._gathering if is_small else scene.events).append(event)
