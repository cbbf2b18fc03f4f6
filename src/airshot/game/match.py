"""The match: its clock and phases, and the actions that a mode's logic can take.

It decides nothing about winning. It asks its `Rules`, and never which mode they are.
"""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.errors import InputError
from airshot.core.rng import Rng
from airshot.core.vec import ZERO, Vec, clamp
from airshot.game.backstop import Backstop
from airshot.game.board import Board
from airshot.game.body import MOST_TEAMS, NO_TEAM, NOBODY, SPECTATOR, Body, team_name
from airshot.game.combat import Combat
from airshot.game.command import FIRE, JUMP, Command
from airshot.game.events import ANNOUNCE, FEAT, FEATS, KILL, RESULT, ROUND, SPAWN, Event
from airshot.game.goal import Goal
from airshot.game.lineup import even_teams, fill_from_bench, people_playing, turn_queue
from airshot.game.machines.contact import absorb_recoil, leave_solids
from airshot.game.match_object import MatchObject
from airshot.game.mode import Mode
from airshot.game.movement.step import place
from airshot.game.notices import show_notices
from airshot.game.pause import Pause
from airshot.game.play import run_command
from airshot.game.protection import protect, review_protection
from airshot.game.requests import most_are_ready
from airshot.game.roster import release_kept
from airshot.game.rules import ANY_SPAWN, ATTACK_SPAWN, DEFEND_SPAWN, Rules
from airshot.game.scene import Scene
from airshot.game.seat import MOST_SEATS, NEVER, Seat
from airshot.game.spawning import Spawner, team_spawn
from airshot.game.standing import FREEZE, LIVE, MATCH_END, ROUND_END, WARMUP, Standing
from airshot.game.traits import restore
from airshot.game.weapons.arsenal import CRUSHED, DRAINED, FELL, HAZARD
from airshot.world.level import Level, Spawn

_SPAWN_HOLD_FIRE_MS: Final = 250
_REGEN_AFTER_MS: Final = 3000
_REGEN_A_MS: Final = 0.01
_ANNOUNCEMENTS_A_SECOND: Final = 4
LONGEST_SECONDS: Final = 1e7


@final
class Match:
    """Give each seat's commands to `run`, then call `advance`, and take `scene.events` away."""

    def __init__(
        self,
        level: Level,
        mode: Mode,
        seed: int,
        keeps_trails: bool = False,
        spawns: list[Spawn] | None = None,  # in place of the map's
    ) -> None:
        refusal = mode.refusal(level)
        if refusal:
            raise InputError(refusal, level.facts.name)
        self.mode: Final = mode
        self.settings: Final = mode.settings
        self.keeps_trails: Final = keeps_trails  # needed only where commands look into the past
        self.rng: Final = Rng(seed, "match")
        self.scene: Final = Scene(level, mode.settings, mode.arsenal)
        self.seats: Final[list[Seat]] = []  # those taken, by number
        self.seat_table: Final[list[Seat | None]] = [None] * MOST_SEATS
        self.kept: Final[list[Seat]] = []  # for players who have left this match, and may be back
        self.standing: Final = Standing()
        self.objects: Final[list[MatchObject]] = []
        self.stepping: Final[list[MatchObject]] = []
        self.now: i64 = 0
        self.tick_ms: i64 = mode.settings.physics.step_ms
        self.live_since: i64 = 0
        self.round_start_time: i64 = 0
        self.last_progress: i64 = 0
        self.feats: i64 = 0  # how many there have been, but for pickups
        self.attackers: i64 = 0
        self.stage: i64 = 0  # of staged spawns; an object raises it as the attack gains ground
        self.round_winner: i64 = NO_TEAM
        self.winning_team: i64 = NO_TEAM
        self.winning_seat: Seat | None = None
        self.was_locked = False  # for boards, which may ask the mode nothing: a query has effects
        self._locked_in: i64 = WARMUP  # the phase in which that was asked
        self._next_respawn: i64 = NEVER
        self._announced: Final[list[int]] = []
        self._turns: i64 = 0
        self.spawner: Final = Spawner(self.scene, spawns or level.spawns, mode.spawn_set, self.rng)
        self.pause = Pause(self)
        self._backstop = Backstop(self)
        self.rules = Rules()
        self.combat = Combat(self)
        self.rules = mode.new_rules(self)
        self.enter_warmup()

    def seat(self, number: i64) -> Seat | None:
        return self.seat_table[number] if number >= 0 else None

    def team_count(self, team: i64) -> i64:
        count: i64 = 0
        for seat in self.seats:
            if seat.body.team == team:
                count += 1
        return count

    def team_title(self, team: i64) -> str:
        names = [seat.name for seat in self.seats if seat.body.team == team]
        if self.settings.team_names and names:
            return " & ".join(names)
        return f"TEAM {team_name(team)}" if 0 <= team < MOST_TEAMS else "nobody"

    def map_spawn(self, seat: Seat) -> i64:
        for each in self.objects:
            side = each.spawn_side(seat)
            if side >= 0:
                return side
        team = seat.body.team
        return team_spawn(team) if self.settings.teams and team != SPECTATOR else ANY_SPAWN

    def role_spawn(self, seat: Seat) -> i64:
        """On a map with no staged spawns, these are A's for attackers and B's for defenders."""
        return ATTACK_SPAWN if seat.body.team == self.attackers else DEFEND_SPAWN

    def next_turn(self) -> i64:
        """The back of the queue."""
        self._turns += 1
        return self._turns

    def drawn(self, seats: list[Seat]) -> list[Seat]:
        """In an order by lot, for when being first would be worth something."""
        waiting = seats.copy()
        return [waiting.pop(self.rng.below(len(waiting))) for _ in seats]

    def is_locked(self) -> bool:
        """Whether the mode lets nobody take a side just now."""
        self.was_locked, self._locked_in = self.rules.team_locked(), self.standing.phase
        return self.was_locked

    def is_frozen(self, seat: Seat) -> bool:
        return seat.body.alive and (self.pause.is_on or self.rules.frozen(seat))

    def run(self, seat: Seat, command: Command) -> None:
        body = seat.body
        body.frozen = self.is_frozen(seat)
        if not body.alive and command.buttons & ~body.buttons & (FIRE | JUMP):
            self._hurry_respawn(seat)
        run_command(self.scene, body, command)

    def judge(self, ms: i64) -> None:
        """The first half of `advance`: time passes and hits land, but no round goes on."""
        self.now = self.scene.now = self.scene.wreckage.now = self.now + ms
        self.tick_ms = ms
        if self.settings.protection > 0.0:
            review_protection(self)
        if self.now < self.scene.machines.recoils_until:
            absorb_recoil(self.scene)
        self.combat.judge()
        if self.now >= self.scene.machines.tidies_at:
            self.scene.machines.tidy(self.now)

    def advance(self, ms: i64) -> None:
        """Ends a tick of `ms`, whose commands have run."""
        self.judge(ms)
        if self.pause.is_due:
            self.pause.attend()
        if not self.pause.is_on:
            if self.now >= self._next_respawn:
                self._respawn_those_due()
            for each in self.stepping:
                each.step()
            self._run_phase()
        if self._locked_in != self.standing.phase:
            self.is_locked()
        self.rules.end_tick()
        regen = _REGEN_A_MS * float(ms) if self.combat.twist.regen else 0.0
        for body in self.scene.bodies:
            body.show(self.now, ms)
            if regen > 0.0 and body.alive and self.now - body.hurt_at >= _REGEN_AFTER_MS:
                body.heal(regen)

    def start(self) -> None:
        """Begins the match now, whoever is there."""
        release_kept(self)
        if self.settings.locked or self.standing.phase != WARMUP:
            self.standing.enter(WARMUP, 0)
            fill_from_bench(self)
            even_teams(self)
        self._clear_scores()
        self.pause.begin_match()
        self.standing.enter(FREEZE, 0)
        self.rules.match_start()
        self.standing.rounds_to_win = self.rules.rounds_to_win()
        if not self.seats:
            self.end_match(NO_TEAM, None, "Nobody is playing")
        if self.standing.phase != MATCH_END:
            self._begin_round()

    def enter(self, seat: Seat, waits: bool) -> None:
        """Brings in a seat that has just taken a side. Mid-round, the mode must allow respawns."""
        phase = self.standing.phase
        if phase >= LIVE and waits:
            self._schedule_respawn(seat)
        elif phase < LIVE or (phase != MATCH_END and self.rules.respawn_delay(seat) >= 0.0):
            self.respawn(seat)

    def show(self, viewer: Seat) -> Board:
        board = Board()
        show_notices(self, viewer, board)
        self.rules.show(viewer, board)
        return board

    def direct(self, bot: Seat, goal: Goal) -> None:
        goal.clear()
        if bot.body.team != SPECTATOR:
            self.rules.direct(bot, goal)

    def feat(self, name: str, doer: Seat | None, position: Vec, text: str = "") -> Event:
        """Tells of something done with an objective. `name` is one of `FEATS`."""
        self.feats += 0 if name == "pickup" else 1
        event = self.scene.emit(FEAT, NOBODY if doer is None else doer.body.number, text)
        event.weapon, event.position = FEATS.index(name), position
        if doer is not None:
            event.team, doer.protected_until = doer.body.team, 0
        return event

    # Actions of the mode language.

    def end_round(self, winner: i64, text: str, scores: bool, seat: Seat | None = None) -> None:
        """The winner is a team, or else a seat, or neither."""
        standing = self.standing
        if standing.phase != LIVE and standing.phase != FREEZE:
            return
        if scores and 0 <= winner < MOST_TEAMS:
            standing.team_scores[winner] += 1
            for each in self.objects:
                each.note_point(winner)
        if scores and seat is not None:
            seat.score += 1
        self.round_winner = winner
        is_won = winner != NO_TEAM or seat is not None
        self._backstop.note_result(is_won, scores and not is_won)
        standing.enter(ROUND_END, self._after("roundEndTime"))
        standing.result = text
        event = self.scene.emit(ROUND, NOBODY if seat is None else seat.body.number, text)
        event.team, event.amount = winner, float(standing.round)

    def end_match(self, team: i64, seat: Seat | None, text: str) -> None:
        """The winner is a team or a seat, or neither for a draw."""
        standing = self.standing
        if standing.phase == WARMUP or standing.phase == MATCH_END:
            return
        standing.enter(MATCH_END, self._after("matchEndTime"))
        standing.result = text
        self.winning_team, self.winning_seat = team, seat
        for waiting in self.seats:
            waiting.respawn_at = NEVER
        self.scene.emit(RESULT, NOBODY if seat is None else seat.body.number, text).team = team

    def announce(self, text: str) -> None:
        recent = self._announced
        if len(recent) == _ANNOUNCEMENTS_A_SECOND:
            if self.now - recent[0] < 1000:
                return
            recent.pop(0)
        recent.append(self.now)
        self.scene.emit(ANNOUNCE, NOBODY, text)

    def kill(self, victim: Body, killer: Body | None, weapon: i64, headshot: bool = False) -> None:
        if not victim.alive:
            return
        overkill = max(-victim.health, 0.0)
        victim.end_life()
        if victim.is_onlooker():
            return
        event = self.scene.emit(KILL, NOBODY if killer is None else killer.number)
        event.target, event.weapon, event.amount = victim.number, weapon, overkill
        event.headshot, event.position = headshot, victim.motion.feet
        dead = self.seat(victim.seat)
        if dead is None:
            return
        credited = None if killer is None else self.seat(killer.seat)
        dead.deaths += 1
        if credited is not None and self.scene.are_enemies(credited.body, victim):
            credited.kills += 1
        for each in self.objects:
            each.note_death(dead)
            each.note_kill(dead)
        self.rules.kill(dead, credited, FELL if weapon in (HAZARD, CRUSHED) else weapon)
        if not victim.alive:
            self._schedule_respawn(dead)

    def take_off(self, seat: Seat) -> None:
        """Ends a life with no death to its name. Whatever the player carries is dropped."""
        seat.body.end_life()
        for each in self.objects:
            each.note_death(seat)

    def damage(self, body: Body, amount: float) -> None:
        """With no attacker, and no questions asked. A negative amount heals."""
        if body.alive and amount == amount and not body.is_onlooker():
            body.health = min(body.health - amount, 1e6)
            if amount > 0.0:
                body.hurt_at = self.now
            if body.health <= 0.0:
                self.kill(body, None, DRAINED)

    def respawn(self, seat: Seat, together: bool = False) -> None:
        body = seat.body
        seat.respawn_at = NEVER
        if body.team == SPECTATOR or any(each.keeps_out(seat) for each in self.objects):
            return
        probe = body.probe  # which differs afterwards if its size has changed
        restore(self.scene, body)
        if not (together and body.alive and seat.stays and body.probe is probe):
            spawn = self._spawn_for(seat, together)
            place(body.probe, body.motion, spawn.feet, spawn.yaw, ZERO)
            leave_solids(self.scene, body, self.now)
        self.begin_life(body)
        self.hold_fire(body)
        if self.settings.protection > 0.0:
            protect(self, seat)
        self.scene.emit(SPAWN, body.number).position = body.motion.feet
        for each in self.objects:
            each.note_spawn(seat)
        self.rules.spawned(seat)
        if not together:
            self.scene.arrive(body)

    def begin_life(self, body: Body) -> None:
        """Of a body that has been restored and placed."""
        body.motion.rest()
        body.motion.stance_ms = 0
        body.arms.rest()
        body.alive, body.born = True, self.now
        body.shown, body.last_enemy = body.motion.feet, NOBODY
        body.in_acid_until = -NEVER
        body.arms.hold_fire_until(self.now + _SPAWN_HOLD_FIRE_MS)

    def _spawn_for(self, seat: Seat, together: bool) -> Spawn:
        for each in self.objects:
            spot = each.spawn_spot(seat)
            if spot is not None:
                return spot
        return self.spawner.choose(seat.body, self.rules.spawn_type(seat), self.stage, together)

    def _schedule_respawn(self, seat: Seat) -> None:
        if self.standing.phase == WARMUP:
            seat.respawn_at = self._after("warmupRespawn")
        elif self.standing.phase != MATCH_END:
            delay = self.rules.respawn_delay(seat)
            seat.respawn_at = self.now + milliseconds(delay) if delay >= 0.0 else NEVER
        if self.settings.quick_spawn > 0.0:
            seat.may_spawn_at = self.now + milliseconds(self.settings.quick_spawn)
            if seat.is_bot and seat.respawn_at != NEVER:
                seat.respawn_at = min(seat.respawn_at, seat.may_spawn_at)
        self._next_respawn = min(self._next_respawn, seat.respawn_at)

    def _hurry_respawn(self, seat: Seat) -> None:
        if seat.may_spawn_at <= self.now < seat.respawn_at < NEVER:
            seat.respawn_at = self._next_respawn = self.now

    def _respawn_those_due(self) -> None:
        for seat in self.drawn([seat for seat in self.seats if self.now >= seat.respawn_at]):
            self.respawn(seat)
        self._next_respawn = NEVER
        for seat in self.seats:
            self._next_respawn = min(self._next_respawn, seat.respawn_at)

    # Phases.

    def _run_phase(self) -> None:
        standing, rules = self.standing, self.rules
        if standing.phase == LIVE:
            if standing.phase_end:
                standing.clock = float(max(standing.phase_end - self.now, 0)) * 0.001
            rules.tick()
            if standing.phase == LIVE and 0 < standing.phase_end <= self.now:
                rules.time_up()
            if self.now >= self._backstop.looks_at:
                self._backstop.look()
        elif standing.phase == WARMUP:
            self._run_warmup()
        elif self.now >= standing.phase_end:
            if standing.phase == FREEZE:
                self._go_live()
            elif standing.phase == MATCH_END:
                self.enter_warmup()
            else:
                rules.round_over()
                self._backstop.end_endless_draws()
                if standing.phase == ROUND_END and self.now >= standing.phase_end:
                    self._begin_round()

    def _run_warmup(self) -> None:
        self.rules.warmup()
        if most_are_ready(self):
            self.start()
        elif not self.rules.can_auto_start() or self._awaits_people():
            self.standing.phase_end = 0
        elif self.standing.phase_end == 0:
            self.standing.phase_end = max(self._after("warmupCountdown"), 1)
        elif self.now >= self.standing.phase_end:
            self.start()

    def _awaits_people(self) -> bool:
        """A locked match shuts latecomers out, so bots never make it start."""
        return self.settings.locked and len(people_playing(self)) < sum(self.settings.team_sizes)

    def enter_warmup(self) -> None:
        release_kept(self)
        self.standing.enter(MATCH_END, 0)  # so that nobody spawns until all have their sides
        turn_queue(self, self.winning_team)
        even_teams(self)
        self._clear_scores()
        self.standing.enter(WARMUP, 0)
        self.rules.clear()
        for seat in self.seats:
            seat.stays = False
        for each in self.objects:
            each.begin_round()
        self._spawn_everyone()
        self.rules.reset()
        self.standing.rounds_to_win = self.rules.rounds_to_win()

    def _begin_round(self) -> None:
        standing = self.standing
        standing.begin_round()
        self.stage = 0
        self._backstop.begin_round()
        for seat in self.seats + self.kept:
            seat.frozen_until, seat.stays = 0, False
        for each in self.objects:
            each.begin_round()
        self.rules.round_setup()
        if standing.phase != FREEZE:
            return
        self._spawn_everyone()
        if standing.phase != FREEZE:
            return
        self.round_start_time = self.now + milliseconds(self.rules.freeze_length())
        standing.phase_end = self.round_start_time
        for body in self.scene.bodies:
            self.hold_fire(body)
        self.rules.round_start()

    def _go_live(self) -> None:
        length = milliseconds(self.rules.round_length())
        self.standing.enter(LIVE, self.now + length if length else 0)
        self.live_since = self.round_start_time = self.last_progress = self.now
        self.rules.live()

    def _spawn_everyone(self) -> None:
        self.scene.wreckage.repair()
        self.scene.machines.reset(self.now)
        self.combat.sweep_up()
        for body in self.scene.bodies:
            owner = self.seat(body.seat)
            body.alive = body.alive and (body.is_onlooker() or (owner is not None and owner.stays))
            body.arms.projectiles.clear()
        self.spawner.deal_corners()
        for seat in self.drawn(self.seats):  # the first to be placed has the widest choice
            self.respawn(seat, True)
            seat.stays = False
            if not seat.body.alive:
                self.take_off(seat)

    def hold_fire(self, body: Body) -> None:
        hold = milliseconds(self.scene.level.facts.hold_fire)
        if hold and self.standing.phase != WARMUP:
            body.arms.hold_fire_until(self.round_start_time + hold)

    def _clear_scores(self) -> None:
        self.standing.clear()
        self.winning_team, self.winning_seat = NO_TEAM, None
        self.attackers, self.stage, self.round_winner = 0, 0, NO_TEAM
        for seat in self.seats:
            seat.clear_score()
        for each in self.objects:
            each.clear()

    def _after(self, param: str) -> i64:
        return self.now + milliseconds(self.rules.param(param))


def milliseconds(seconds: float) -> i64:
    """A length that logic has worked out, which may be negative, huge or not a number."""
    return round(clamp(seconds, 0.0, LONGEST_SECONDS) * 1000.0) if seconds == seconds else 0
