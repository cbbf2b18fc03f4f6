"""One bot: senses, tactics and aim, turned into the same command that a person sends."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.aim import Aim
from airshot.bots.armoury import Armoury
from airshot.bots.chores import Chores
from airshot.bots.dangers import Dangers
from airshot.bots.detour import go_round_movers
from airshot.bots.gunner import Gunner
from airshot.bots.kicking import Kicker
from airshot.bots.places import Places
from airshot.bots.racing.racer import Racer
from airshot.bots.senses import Contact, Senses, Sightlines
from airshot.bots.shopping import Shopper
from airshot.bots.skill import Skill
from airshot.bots.steering import keys_for
from airshot.bots.tactics import Tactics
from airshot.bots.travel import Travel
from airshot.core.angles import TURN
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, flat_length, nearest_whole
from airshot.game.command import FULL, JUMP, TICKS_A_TURN, Command
from airshot.game.goal import Goal
from airshot.game.match import Match
from airshot.game.seat import Seat
from airshot.world.liquids import WAIST

_ASKS_EVERY_MS: Final = 320
_STAGGER_MS: Final = 70


@final
class Bot:
    def __init__(
        self,
        match: Match,
        seat: Seat,
        places: Places,
        sightlines: Sightlines,
        skill: Skill,
        rng: Rng,
    ) -> None:
        self.seat: Final = seat
        self.command: Final = Command()
        self._match: Final = match
        self._body: Final = seat.body
        self._goal: Final = Goal()
        self._senses: Final = Senses(match, seat.body, self._goal, sightlines, skill, rng)
        self._aim: Final = Aim(skill, rng)
        self._skill: Final = skill
        scene, body, armoury = match.scene, seat.body, Armoury(seat.body.arms.loadout, skill)
        self._dangers: Final = Dangers(scene, body, self._senses, skill)
        self._gunner: Final = Gunner(scene, body, armoury, self._aim, skill, rng)
        self._chores: Final = Chores(scene, body, armoury, self._senses, self._aim, skill)
        self._kicker: Final = Kicker(scene.ray, body, armoury, self._aim)
        self._armoury: Final = armoury
        travel = Travel(scene, body, places, skill, rng)
        self._tactics: Final = Tactics(
            match, self._goal, travel, self._senses, self._dangers, skill
        )
        self._shopper: Final = Shopper(travel, self._goal)
        self._racer: Final = Racer(match, seat, places.course, self._goal, self._aim, skill, rng)
        self.asks_at: i64 = 0  # for its goal
        self._team: i64 = body.team
        self._born: i64 = -1
        self._warps: i64 = 0

    def look(self, now: i64) -> None:
        if self._is_in_play(now):
            self._senses.look(self.command.view, self._gunner.zoom)
            self._dangers.scan(self.command.view, now)

    def think(self, now: i64, seconds: float) -> None:
        body, command = self._body, self.command
        command.buttons = 0
        if not self._is_in_play(now):
            if command.wish_share > 0.0:
                self._press_keys(ZERO)
            return
        if body.arms.loadout is not self._armoury.loadout:
            self._armoury.restock(body.arms.loadout)
            self._gunner.rearm()
        if now >= self.asks_at or self._shopper.is_outdated():
            self._ask(now)
        enemy, gunner, intent = self._senses.target, self._gunner, self._tactics.intent
        if enemy is not None and (now < enemy.reacts_at or not self._armoury.attacks):
            enemy = None
        if body.frozen:
            self._tactics.wait(now, enemy)
            self._racer.wait(now)
            command.buttons = intent.buttons
            self._press_keys(ZERO)
            return
        if enemy is not None:
            enemy.follow(self._skill, seconds)
        if self._racer.drive(now, seconds, command.view):
            self._race(enemy, now, seconds)
            return
        wanted_range = gunner.wanted_range if gunner.has_shot else 0.0
        self._tactics.decide(now, command.view, enemy, wanted_range)
        if self._match.scene.has_movers and go_round_movers(self._match.scene, body, intent):
            self._tactics.legs.pause(now)
        command.buttons = intent.buttons
        self._use_hands(enemy, now, seconds)
        physics, way = body.physics, intent.direction
        if body.motion.jump_spent and body.motion.grounded and body.motion.depth < WAIST:
            command.buttons &= ~JUMP  # it has to come up first
        if intent.dives:
            way = command.ahead
        elif not intent.is_raw:
            way = keys_for(physics, body.motion, way)
        self._press_keys(way)

    def _race(self, enemy: Contact | None, now: i64, seconds: float) -> None:
        command, racer = self.command, self._racer
        command.buttons = racer.buttons
        self._tactics.come_through(now)  # any route that it had is out of date
        self._gunner.rest(command)
        if enemy is not None and enemy.visible and not racer.needs_view:
            self._gunner.fight(command, enemy, now, seconds)
        else:
            racer.look(seconds)
        self._press_keys(racer.wish)

    def _is_in_play(self, now: i64) -> bool:
        body = self._body
        if body.alive and body.motion.warps != self._warps:
            self._notice_warp(now)
        return body.alive

    def _notice_warp(self, now: i64) -> None:
        body = self._body
        self._warps = body.motion.warps
        if body.motion.warp_turns:
            self._aim.yaw, self._aim.pitch = body.motion.warp_yaw, 0.0
        if body.born == self._born:
            self._tactics.come_through(now)
        else:
            self._begin_life(now)

    def _begin_life(self, now: i64) -> None:
        self._born, self._team, self.asks_at = self._body.born, self._body.team, 0
        self._senses.forget()
        self._dangers.forget()
        self._shopper.begin_life()
        self._tactics.begin_life(now)
        self._racer.begin_life(now)

    def _ask(self, now: i64) -> None:
        body = self._body
        if body.team != self._team:
            self._begin_life(now)
        # Each bot has its own moment, so that they do not all plan in one tick.
        self.asks_at = (
            now + _ASKS_EVERY_MS - (now + self.seat.number * _STAGGER_MS) % _ASKS_EVERY_MS
        )
        self._match.direct(self.seat, self._goal)
        if self._goal.lures:
            self._shopper.choose(now, self._senses.target)
        self._gunner.only = self._goal.weapon
        self._tactics.review_goal(now)

    def _use_hands(self, enemy: Contact | None, now: i64, seconds: float) -> None:
        command, tactics, chores = self.command, self._tactics, self._chores
        self._gunner.rest(command)
        if tactics.needs_view():
            self._look_where_going(seconds)
        elif self._kicker.shoot(command, tactics.intent, now, seconds):
            return
        elif enemy is not None and enemy.visible and tactics.breach.tool is None:
            self._gunner.fight(command, enemy, now, seconds)
        elif not (
            chores.clear_way(command, tactics.breach, seconds)
            or chores.heal_teammate(command, now, seconds)
        ):
            if enemy is None:
                self._look_where_going(seconds)
            else:
                self._gunner.fight(command, enemy, now, seconds)
            chores.look_after_self(command, now)
        if self._body.arms.projectiles:
            chores.detonate(command, now)

    def _look_where_going(self, seconds: float) -> None:
        watch = self._tactics.intent.watch
        if flat_length(watch) > 0.0:
            self._aim.glance(watch, seconds)

    def _press_keys(self, direction: Vec) -> None:
        aim, command, steps = self._aim, self.command, TICKS_A_TURN / TURN
        command.turn(nearest_whole(aim.yaw * steps), nearest_whole(aim.pitch * steps))
        x, _, z = command.ahead
        forward, side = direction[0] * x + direction[2] * z, direction[2] * x - direction[0] * z
        command.walk(nearest_whole(forward * FULL), nearest_whole(side * FULL))
