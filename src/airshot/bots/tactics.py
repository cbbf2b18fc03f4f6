"""Where a bot goes: on the errand that its goal calls for, unless a fight or a fall comes first."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.area import Area
from airshot.bots.breath import Breath
from airshot.bots.dangers import Dangers
from airshot.bots.errands.chasing import Chasing
from airshot.bots.errands.driving import Driving
from airshot.bots.errands.errand import Errand
from airshot.bots.errands.fleeing import Fleeing
from airshot.bots.errands.holding import Holding
from airshot.bots.errands.reaching import Reaching
from airshot.bots.errands.roaming import Roaming
from airshot.bots.errands.seeking import Seeking
from airshot.bots.footwork import RANGE_SLACK, Footwork
from airshot.bots.graph import JUMP as JUMP_LINK
from airshot.bots.graph import SWIM
from airshot.bots.recovery import Recovery
from airshot.bots.rescue import Rescue
from airshot.bots.senses import Contact, Senses
from airshot.bots.skill import Skill
from airshot.bots.travel import Travel
from airshot.bots.works import Works
from airshot.core.vec import ZERO, Vec, distance
from airshot.game.command import JUMP, USE
from airshot.game.goal import CHASE, DRIVE, FLEE, HOLD, REACH, ROAM, SEEK, Goal
from airshot.game.match import Match
from airshot.world.level import THROWS
from airshot.world.liquids import EYES, WAIST

_UNDER_FIRE_MS: Final = 1000


@final
class Tactics:
    def __init__(
        self,
        match: Match,
        goal: Goal,
        travel: Travel,
        senses: Senses,
        dangers: Dangers,
        skill: Skill,
    ) -> None:
        body = travel.body
        self._goal: Final = goal
        self._area: Final = Area(goal)
        self._body: Final = body
        self._motion: Final = body.motion
        self._dangers: Final = dangers
        self._travel: Final = travel
        self.intent: Final = travel.intent
        self.legs: Final = travel.legs
        self.breach: Final = travel.breach
        self._rush: Final = travel.rush
        self._footwork: Final = Footwork(body, self.legs, self.intent, skill, travel.rng)
        self._rescue: Final = Rescue(travel.places.graph, body, self.intent, skill)
        self._recovery: Final = Recovery(travel)
        self._works: Final = Works(match.scene, travel)
        self._has_machines: Final = travel.places.graph.has_machines
        self._breath: Final = Breath(travel)
        self._errands: Final[dict[int, Errand]] = {
            ROAM: Roaming(travel, goal),
            HOLD: Holding(travel, goal, match),
            REACH: Reaching(travel, goal),
            CHASE: Chasing(travel, goal, self._footwork, match.scene),
            DRIVE: Driving(travel, goal, match.scene.ray),
            FLEE: Fleeing(travel, goal, senses, match.scene.ray, skill.flight_pace),
            SEEK: Seeking(travel, goal, self._footwork, senses),
        }
        self._errand = self._errands[ROAM]
        self._is_using = False

    def begin_life(self, now: i64) -> None:
        self.intent.direction, self._is_using = ZERO, False
        self._rescue.come_through()
        self._works.forget()
        self.legs.stop()
        self._rush.stop(now)
        self._begin_errand(now)

    def review_goal(self, now: i64) -> None:
        errand = self._errands[self._goal.aim]
        if errand is not self._errand:
            self._errand = errand
            self._begin_errand(now)
        errand.review(now)
        self._footwork.keeps_to, self._rush.haste = errand.keeps_to, errand.haste

    def wait(self, now: i64, enemy: Contact | None) -> None:
        """Being frozen is not being stuck. What it is using may be what holds it."""
        self._travel.progress_at = now
        self.legs.pause(now)
        foe = enemy if enemy is not None and enemy.visible else None
        self.intent.buttons = USE if self._is_using and self._uses(now, foe) else 0

    def needs_view(self) -> bool:
        return self.legs.crossing.needs_view or self._motion.at_ladder() or self._rush.needs_view()

    def come_through(self, now: i64) -> None:
        """A teleporter."""
        self.legs.come_through(now)
        self._rescue.come_through()
        self._rush.stop(now)
        self.intent.direction = ZERO

    def decide(self, now: i64, view: Vec, enemy: Contact | None, wanted_range: float) -> None:
        """`wanted_range` is 0 while an enemy cannot be shot at from here."""
        intent, legs, rush, goal = self.intent, self.legs, self._rush, self._goal
        intent.buttons, intent.is_raw, intent.ball, self.breach.tool = 0, False, None, None
        intent.dives = False
        if self._motion.depth == EYES and self._breath.work(now):
            return
        foe = enemy if enemy is not None and enemy.visible and wanted_range > 0.0 else None
        if (goal.uses or self._is_using) and self._uses(now, foe):
            rush.stop(now)
            self._travel.keep_still(now)
            intent.buttons = USE
            return
        gap = 1e9 if foe is None else distance(foe.feet, self._motion.feet)
        is_circling = False
        is_near = gap < wanted_range * 1.5 + RANGE_SLACK
        if foe is not None and not rush.is_charging:  # noqa: SIM102
            if (is_near and not goal.urgent) or rush.needs_view():
                rush.stop(now)
        if self._motion.within & THROWS and not legs.committed:
            rush.stop(now)
            legs.be_thrown(now)
        if rush.carry_on(now):
            self._travel.progress_at = now
        elif legs.committed and legs.link_ahead(0).kind >= SWIM:
            self._travel.follow(now)  # whatever the errand now is
            self._travel.progress_at = now
        elif not (self._has_machines and foe is None and self._works.work_switch(now)):
            errand = self._errand
            is_circling = foe is not None and self._circles(now, foe, gap, is_near, wanted_range)
            if not is_circling:
                within = 0.0 if goal.urgent else errand.heals_within
                if within == 0.0 or not self._recovery.work(now, view, foe is None, within):
                    errand.pursue(now, view, enemy, foe is None)
            if foe is not None and errand.charges and not legs.committed:
                rush.charge(now, view, self._travel.places.graph, foe, wanted_range)
        if self._has_machines and not is_circling:
            self._works.wait_for_machine(now)
        self._keep_safe(now)

    def _begin_errand(self, now: i64) -> None:
        self._recovery.forget()
        self._travel.begin(now)
        self._errand.begin(now)

    def _uses(self, now: i64, foe: Contact | None) -> bool:
        """It begins only with nobody to shoot at, but breaks off only when shot at."""
        goal, motion = self._goal, self._motion
        is_placed = goal.uses and motion.grounded and self._area.holds(motion.feet)
        is_under_fire = now - self._body.last_enemy_at < _UNDER_FIRE_MS or (
            foe is not None and (not self._is_using or foe.has_fired(now - _UNDER_FIRE_MS))
        )
        self._is_using = is_placed and (goal.urgent or not is_under_fire)
        return self._is_using

    def _circles(self, now: i64, foe: Contact, gap: float, is_near: bool, wanted: float) -> bool:
        errand = self._errand
        if self.legs.committed or not self._rush.walks():
            return False
        if self._goal.urgent and errand.keeps_to is None:
            return False
        if not errand.stops_for(foe, is_near, wanted):
            return False
        if not self._footwork.circle(now, foe, gap, wanted):
            return False
        self.legs.pause(now)
        self._travel.progress_at = now
        return True

    def _keep_safe(self, now: i64) -> None:
        legs, rush, motion = self.legs, self._rush, self._motion
        if not (legs.committed or motion.hooked) and self._footwork.evade(now, self._dangers):
            rush.stop(now)
            legs.pause(now)
        if motion.depth >= WAIST:
            if legs.goal is None and not self.intent.dives:
                self.intent.buttons |= JUMP  # which treads water
        elif not (motion.grounded or motion.hooked or motion.at_ladder()):
            if not legs.committed:
                if self._rescue.watch(now):
                    rush.stop(now)
            elif legs.link_ahead(0).kind == JUMP_LINK:
                self._rescue.stretch_jump(legs.link_ahead(0).to)
            self._rescue.leave_pad(now)
        self._footwork.break_hold(now)
