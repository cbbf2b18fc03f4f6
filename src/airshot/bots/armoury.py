"""What each button of a weapon is good for. Judged from its figures, so new ones need no code."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.ballistics import mean_speed
from airshot.bots.skill import Skill
from airshot.core.rng import Rng
from airshot.game.body import Body
from airshot.game.command import ALT, FIRE, Command
from airshot.game.weapons.arms import Arms
from airshot.game.weapons.arsenal import (
    BEAM,
    DETONATE,
    HEAL,
    LOCATE,
    PROJECTILE,
    Fire,
    Weapon,
)
from airshot.world.liquids import DRY
from airshot.world.material import MASONRY, Frailty

# What stands between a shooter and a target that can be seen.
OPEN: Final = 0
THIN: Final = 1  # bullets pass it
FRAIL: Final = 2  # it can be shot away

# Microseconds. A weapon slower than this is for single, careful shots.
_DELIBERATE: Final = 1_000_000
# Metres across. Pellets spread wider than this mostly miss.
_BODY_SPREAD: Final = 0.35
# Seconds of flight: the best, and the longest at which a target may still be there.
_BEST_FLIGHT: Final = 0.27
_LONGEST_FLIGHT: Final = 1.5
_SURE_FLIGHT: Final = 0.38  # the longest that is worth a weapon
_EXCHANGE: Final = 2.0  # seconds over which damage is compared
# A weapon with this share of the strongest one's damage is as welcome as that.
_STRONG_ENOUGH: Final = 0.6
_TASTE: Final = 0.3
_ALT_WORTH: Final = 0.93
_MELEE_WORTH: Final = 0.82
# Metres. A weapon of less reach is picked from here, and its holder runs the rest.
_LUNGE: Final = 5.0
_SPARING: Final = 0.6
_LOBBED_WORTH: Final = 0.7
_RANKED_TASTE: Final = 0.2
_ONE_RANGE: Final = 18.0  # what a beginner takes every distance for


@final
class Use:
    """One way to fire one weapon."""

    def __init__(self, weapon: Weapon, fire: Fire) -> None:
        self.weapon: Final = weapon
        self.fire: Final = fire
        self.buttons: Final[i64] = (ALT | FIRE if fire.with_fire else ALT) if fire.is_alt else FIRE
        self.flies: Final = fire.kind == PROJECTILE
        self.wallbangs: Final = not self.flies and fire.ricochets == 0
        self.reach: Final = _flying_reach(fire) if self.flies else fire.range
        self.best_range: Final = min(_best_range(fire), self.reach * 0.7)
        self.is_melee: Final = self.reach < _LUNGE
        # Metres from its user within which a blast costs too much. One with a falloff spares them.
        self.danger: Final = fire.blast_radius * (_SPARING if fire.falloff > 0.0 else 1.0)
        self.worth = 1.0
        self.scope: Use | None = None

    def press(self, arms: Arms, command: Command) -> None:
        """Leaves the buttons up for as long as a change of weapon needs."""
        command.weapon = self.weapon.number
        if arms.weapon is self.weapon and not arms.awaits_release:
            command.buttons |= self.buttons


@final
class Armoury:
    """The uses that a bot of one skill knows, of the weapons that it carries."""

    def __init__(self, loadout: list[Weapon], skill: Skill) -> None:
        self._skill: Final = skill
        self.attacks: Final[list[Use]] = []
        self.banks: Final[list[Use]] = []  # glance off walls
        self.detonators: Final[list[Use]] = []
        self.cure: Use | None = None
        self.gift: Use | None = None  # heals a teammate
        self.finder: Use | None = None
        self.loadout = loadout
        self.restock(loadout)

    def restock(self, loadout: list[Weapon]) -> None:
        skill, self.loadout = self._skill, loadout
        for uses in (self.attacks, self.banks, self.detonators):
            uses.clear()
        self.cure = self.gift = self.finder = None
        for weapon in loadout:
            primary = Use(weapon, weapon.primary)
            self._sort(primary)
            alt = weapon.alt
            if alt is not None and alt.fov > 0.0 and alt.with_fire:
                is_free = alt.refire_us <= weapon.primary.refire_us
                if skill.knows_tricks or (is_free and skill.knows_alts):
                    primary.scope = Use(weapon, alt)
            elif alt is not None:
                self._sort(Use(weapon, alt))
        alone = len(loadout) == 1
        strongest = max([_yield(use.fire, alone) for use in self.attacks], default=1.0)
        for use in self.attacks:
            use.worth = min(_yield(use.fire, alone) / (strongest * _STRONG_ENOUGH), 1.0)
            use.worth *= _ALT_WORTH if use.fire.is_alt else _MELEE_WORTH if use.is_melee else 1.0
        top = max([int(use.weapon.rank) for use in self.attacks], default=0)
        for use in self.attacks if top else []:
            use.worth = float(use.weapon.rank) / top * (_LOBBED_WORTH if use.fire.bounce else 1.0)

    def only(self, weapon: i64) -> Use | None:
        for use in self.attacks:
            if use.weapon.number == weapon:
                return use
        return None

    def pick(self, body: Body, now: i64, gap: float, screen: i64, rng: Rng) -> Use | None:
        """The one whose best range is nearest in proportion, give or take a whim."""
        by_range = self._skill.picks_by_range
        judged = max(gap, 1.0) if by_range else _ONE_RANGE
        best: Use | None = None
        highest = -1e30
        for use in self.attacks:
            if is_ready(body, use, now):
                ideal = min(judged, _LUNGE) if use.is_melee else use.best_range
                if use.weapon.rank:  # it is as good as its rank says, wherever it hits at all
                    fit = use.worth * min(2.0 * ideal / judged, 1.0) + _RANKED_TASTE * rng.share()
                else:
                    fit = use.worth * min(judged, ideal) / max(judged, ideal)
                    fit += _TASTE * rng.share() if by_range else 0.0
                fit -= 0.0 if suits(use, gap, screen) else 4.0 if use.fire.throws_ms else 2.0
                if fit > highest:
                    best, highest = use, fit
        return best

    def _sort(self, use: Use) -> None:
        fire, skill = use.fire, self._skill
        if fire.kind == DETONATE:
            self.detonators.append(use)
        elif fire.kind == HEAL:
            self.cure = use if fire.heals > 0.0 else self.cure
        elif fire.kind == LOCATE:
            self.finder = use
        elif fire.heals > 0.0 and use.flies and fire.damage == 0.0:
            self.gift = use if skill.knows_alts else None
        elif fire.is_alt and fire.ricochets:
            self.banks.extend([use] if skill.knows_tricks else [])
        elif harm_of(fire) > 0.0 and (not fire.sticks or _has_detonator(use.weapon)):
            is_known = skill.knows_tricks if fire.throws_ms else skill.knows_alts
            if is_known or not fire.is_alt or harm_of(use.weapon.primary) == 0.0:
                self.attacks.append(use)


def is_ready(body: Body, use: Use, now: i64) -> bool:
    """In hand's reach and loaded, and not one that would shock a swimmer."""
    if use.fire.discharge > 0.0 and body.motion.depth != DRY:
        return False
    return body.arms.can_afford(use.fire) and not body.arms.is_away(use.weapon.number, now)


def sidearm(arms: Arms) -> Use | None:
    """To shoot a switch with: the first that is loaded, reaches far, and has no blast."""
    uses = [Use(weapon, weapon.primary) for weapon in arms.loadout]
    uses = [use for use in uses if harm_of(use.fire) > 0.0 and arms.can_afford(use.fire)]
    safe = [use for use in uses if not (use.is_melee or use.danger or use.fire.discharge)]
    return (safe or uses)[0] if uses else None


def suits(use: Use, gap: float, screen: i64) -> bool:
    """Whether it can do harm from here, or after a short run, and none to its user."""
    if gap < use.danger * 1.3 or gap > (_LUNGE * 3.0 if use.is_melee else use.reach):
        return False
    return passes(use, screen)


def passes(use: Use, screen: i64) -> bool:
    return screen == OPEN or (use.wallbangs if screen == THIN else use.fire.wrecks)


def breaker(loadout: list[Weapon], frailty: Frailty) -> Use | None:
    """The quickest way to break something, though a blast has to be much quicker than a bullet."""
    best: Use | None = None
    least = 1e30
    for weapon in loadout:
        fire = weapon.primary
        seconds = seconds_to_break(fire, frailty) + (2.0 if fire.blast_radius > 0.0 else 0.0)
        if seconds < least:
            best, least = Use(weapon, fire), seconds
    return best


def seconds_to_break(fire: Fire, frailty: Frailty) -> float:
    """Until the weapon is ready again. 1e30 for never."""
    is_blast = fire.blast_radius > 0.0
    damage = fire.damage * float(fire.pellets) * (frailty.blasts if is_blast else frailty.bullets)
    if damage == 0.0 or not fire.wrecks or fire.sticks or fire.kind > PROJECTILE:
        return 1e30
    shots = 1.0 if frailty.kind == MASONRY else max(frailty.strength / damage, 1.0)
    return shots * float(fire.refire_us) * 1e-6


def harm_of(fire: Fire) -> float:
    return max(fire.damage, fire.direct_damage)


def _yield(fire: Fire, alone: bool) -> float:
    """Damage in one exchange. Most of a volley misses, and a thrown weapon may be the only one."""
    hits = sqrt(float(fire.pellets)) if fire.kind == PROJECTILE else float(fire.pellets)
    pause = max(float(fire.refire_us) * 1e-6, float(fire.throws_ms) * 0.001 if alone else 0.0)
    return harm_of(fire) * hits * (1.0 + _EXCHANGE / pause)


def _has_detonator(weapon: Weapon) -> bool:
    return weapon.alt is not None and weapon.alt.kind == DETONATE


def _flying_reach(fire: Fire) -> float:
    longest = _SURE_FLIGHT if fire.throws_ms else _LONGEST_FLIGHT
    speed, seconds = mean_speed(fire), min(float(fire.life_ms) * 0.001, longest)
    longest_throw = speed * speed / max(abs(fire.drop), 1e-6)
    return min(speed * seconds + 0.5 * fire.thrust * seconds * seconds, longest_throw * 0.75)


def _best_range(fire: Fire) -> float:
    if fire.kind == PROJECTILE:
        single = max(
            mean_speed(fire) * _BEST_FLIGHT,
            fire.blast_radius * (2.0 if fire.falloff > 0.0 else 3.5),
        )
        return single * (2.0 if fire.pellets > 1 else 1.0)  # a cloud forgives a poor lead
    if fire.pellets > 1 and fire.spread > 0.0:
        return _BODY_SPREAD / fire.spread * (1.5 if fire.whole_hull else 1.0)
    if fire.knockback < 0.0:
        return fire.range * 0.7  # where a push would shove its target out of reach
    if fire.kind == BEAM:
        return fire.range * 0.45
    return min(40.0 if fire.refire_us > _DELIBERATE else 20.0, fire.range * 0.45)
