"""The object `bomb`: carried to a site, planted, and then defused or not."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import distance
from airshot.game.board import AREA, BOMB, Board, floor_of
from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.command import USE
from airshot.game.goal import HOLD, REACH, Goal
from airshot.game.logic.bound import Bound, param, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.logic.zones import overlaps
from airshot.game.objects.load import Load
from airshot.game.objects.sites import site_letter
from airshot.game.objects.squad import drawn, living, nearer, rank
from airshot.game.seat import Seat
from airshot.game.spawning import team_spawn
from airshot.game.standing import LIVE
from airshot.game.weapons.arsenal import BOMBED
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, Node
from airshot.script.runtime.numbers import single

_CARRIED: Final = 1
_DROPPED: Final = 2
_PLANTED: Final = 3
_EXPLODED: Final = 4
_DEFUSED: Final = 5
_STATES: Final = ("carried", "dropped", "planted", "exploded", "defused")
# Bots keep this many metres round a planted bomb, and rush it with this many ms to spare.
_GUARD_WITHIN: Final = 9.0
_SPARE_MS: Final = 6000
_ALARM_MS: Final = 8000
_ALARM_WITHIN: Final = 20.0

ENTRIES: Final = (
    *[Entry("constant", name, "", "bombstate", "", code) for code, name in enumerate(_STATES, 1)],
    Entry("event", "plant", "p player", "", "The bomb has been planted.", owner="bomb"),
    Entry("event", "defuse", "p player", "", "The bomb has been defused.", owner="bomb"),
    Entry("event", "explode", "", "", "The bomb has gone off, and killed.", owner="bomb"),
    param("bomb", "plantTime", 3, "s", 0, 30, "How long use is held to plant."),
    param("bomb", "defuseTime", 6, "s", 0, 30, "How long use is held to defuse."),
    param("bomb", "bombFuse", 40, "s", 0, 300, "From the plant to the blast."),
    param("bomb", "bombRadius", 18, "m", 0, 200, "The blast kills this far, through walls."),
    param("bomb", "defuseRange", 1.8, "m", 0, 20, "How near a defuser must be."),
    param("bomb", "pickupRange", 1.2, "m", 0, 20, "How near an attacker must come to take it."),
    param("bomb", "bombReturn", 15, "s", 0, 300, "Left lying this long, it goes to an attacker."),
)


@final
class Bomb(BoundObject):
    entry: ClassVar = Entry(
        "object", "bomb", "", "", "A bomb that `attackers` plant at a site.", needs="site"
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._sites: Final = self.match.scene.level.zones_of("site")
        self._plant_ms: Final = self.param_ms("plantTime")
        self._defuse_ms: Final = self.param_ms("defuseTime")
        self._return_ms: Final = self.param_ms("bombReturn")
        self._defuse_range: Final = self.param("defuseRange")
        self._pickup_range: Final = self.param("pickupRange")
        self.load: Final = Load(self.match)
        self.state: i64 = NONE
        self.fuse_ms: i64 = 0
        self.acting: Seat | None = None
        self._held_ms: i64 = 0
        self._planter: Seat | None = None
        self._site: i64 = 0  # that bots make for, and then the one that it is at
        self.match.stepping.append(self)

    def begin_round(self) -> None:
        self.give(None)
        self._site = self.match.rng.below(len(self._sites))

    def step(self) -> None:
        """A round that ends in mid-plant must not hold the planter still."""
        if self.acting is not None and self.match.standing.phase > LIVE:
            self._act(None)

    def give(self, seat: Seat | None) -> None:
        self._act(None)
        self.fuse_ms, self._planter = 0, None
        if seat is None or not seat.body.alive:
            self.state = NONE
            self.load.put(self.load.feet())
        else:
            self.state = _CARRIED
            self.load.give(seat)

    def note_death(self, seat: Seat) -> None:
        if seat is self.acting:
            self._act(None)
        if seat is self.load.carrier:
            self.load.drop()
            self.state = _DROPPED
            self.match.feat("drop", seat, self.load.feet())

    def note_departure(self, seat: Seat) -> None:
        self.note_death(seat)

    def run(self) -> None:
        self.load.step()
        if self.state == _CARRIED:
            self._plant()
        elif self.state == _DROPPED:
            self._recover()
        elif self.state == _PLANTED:
            self._burn()
        if self.state != _PLANTED and self._is_a_site_attacked():
            self.referee.objective_touched = self.match.now

    def _plant(self) -> None:
        match, carrier = self.match, self.load.carrier
        site = self._site_of(carrier) if carrier is not None and _is_at_work(carrier) else NONE
        if not self._has_held(carrier if site >= 0 else None, self._plant_ms) or carrier is None:
            return
        self.load.put(carrier.body.motion.feet)
        self.state, self._site, self._planter = _PLANTED, site, carrier
        self.fuse_ms, match.last_progress = self.param_ms("bombFuse"), match.now
        text = f"{carrier.name} planted the bomb at {site_letter(site)}"
        match.feat("plant", carrier, self.load.feet(), text).amount = float(site + 1)
        self.referee.fire("plant", carrier.number)

    def _recover(self) -> None:
        match = self.match
        attackers = living(match, match.attackers)
        taker = self.load.nearest(attackers, self._pickup_range)
        if taker is None and self.load.lain_ms >= self._return_ms:
            taker = drawn(match, attackers)
        if taker is not None:
            self.give(taker)
            match.feat("take", taker, self.load.feet())

    def _burn(self) -> None:
        match = self.match
        self.fuse_ms = max(self.fuse_ms - match.tick_ms, 0)
        match.standing.clock = seconds(self.fuse_ms)
        defuser = self._defuser()
        if self._has_held(defuser, self._defuse_ms) and defuser is not None:
            self.state = _DEFUSED
            text = f"{defuser.name} defused the bomb"
            match.feat("defuse", defuser, self.load.feet(), text).amount = float(self._site + 1)
            self.referee.fire("defuse", defuser.number)
        elif self.fuse_ms == 0:
            self._explode()

    def _defuser(self) -> Seat | None:
        """One who has begun keeps the work."""
        willing: i64 = 0
        for seat in self.match.seats:
            if _is_at_work(seat) and self._defends(seat):
                willing |= 1 << seat.number
        acting = self.acting
        if acting is not None:
            willing &= 1 << acting.number
        return self.load.nearest(willing, self._defuse_range) if willing else None

    def _explode(self) -> None:
        match, feet, radius = self.match, self.load.feet(), self.param("bombRadius")
        self._act(None)
        self.state = _EXPLODED
        event = match.feat("explode", None, feet, "The bomb has gone off")
        event.team, event.amount = match.attackers, float(self._site + 1)
        caught: i64 = 0
        for seat in match.seats:
            if seat.body.alive and distance(seat.body.motion.feet, feet) <= radius:
                caught |= 1 << seat.number
        while (victim := drawn(match, caught)) is not None:
            caught ^= 1 << victim.number
            match.kill(victim.body, None, BOMBED)
        self.referee.fire("explode")

    def _has_held(self, seat: Seat | None, needed_ms: i64) -> bool:
        if seat is not self.acting:
            self._act(seat)
        if seat is None:
            return False
        self._held_ms += self.match.tick_ms
        if self._held_ms < needed_ms:
            return False
        self._act(None)
        return True

    def _act(self, seat: Seat | None) -> None:
        self.acting, self._held_ms = seat, 0

    def _defends(self, seat: Seat) -> bool:
        """Without teams, it is the planter against everyone."""
        if self.match.settings.teams:
            return seat.body.team != self.match.attackers
        return self.state == _PLANTED and seat is not self._planter

    def _site_of(self, seat: Seat) -> i64:
        for site in range(len(self._sites)):
            if overlaps(seat.body, self._sites[site]):
                return site
        return NONE

    def _is_a_site_attacked(self) -> bool:
        attackers = self.match.attackers
        for seat in self.match.seats:
            if seat.body.team == attackers and seat.body.alive and self._site_of(seat) >= 0:
                return True
        return False

    def spawn_side(self, seat: Seat) -> i64:
        if not (self.is_in_use and self.match.settings.teams):
            return NONE
        return team_spawn(1 if self._defends(seat) else 0)

    def show(self, viewer: Seat, board: Board) -> None:
        match, load, defends = self.match, self.load, self._defends(viewer)
        is_planted = self.state == _PLANTED
        for site, zone in enumerate(self._sites):
            marker = board.mark_zone(AREA, zone, site_letter(site))
            marker.pinned, marker.faint = not is_planted, is_planted and site != self._site
        if self.state == NONE or self.state == _EXPLODED:
            return
        team = match.attackers if match.settings.teams else NO_TEAM
        marker = load.mark(board, BOMB, "BOMB", team)
        marker.pinned, marker.alarmed = is_planted or not defends, is_planted
        if is_planted:
            marker.progress = float(self.fuse_ms) / float(max(self.param_ms("bombFuse"), 1))
        carrier, acting = load.carrier, self.acting
        if carrier is not None and not defends:
            board.notes[carrier.number] = "BOMB"
        if acting is not None and self._defends(acting) == defends:
            needed = self._defuse_ms if is_planted else self._plant_ms
            work = "DEFUSING" if is_planted else "PLANTING"
            board.bar(float(self._held_ms) / float(max(needed, 1)), work, acting.body.team)
        if viewer is acting:
            board.say("Keep holding E")
        elif self.state != _DEFUSED and viewer.body.team != SPECTATOR:
            board.say(self._task(viewer, defends))

    def _task(self, viewer: Seat, defends: bool) -> str:
        site = site_letter(self._site)
        if self.state == _PLANTED and defends and self.acting is not None:
            return f"Cover {self.acting.name}, who is defusing"
        if self.state == _PLANTED:
            return f"Hold E on the bomb at {site} to defuse" if defends else f"Guard site {site}"
        if defends:
            return "Defend the sites"
        if viewer is self.load.carrier:
            return "You have the bomb: hold E on a site to plant"
        return "Recover the bomb" if self.state == _DROPPED else "Escort the bomb to a site"

    def direct(self, bot: Seat, goal: Goal) -> None:
        match, feet, defends = self.match, self.load.feet(), self._defends(bot)
        if self.state == _PLANTED:
            acting = self.acting
            if defends and (bot is acting or (acting is None and nearer(match, bot, feet) == 0)):
                goal.set_spot(REACH, feet, self._defuse_range * 0.6)
                goal.uses, goal.urgent = True, self.fuse_ms < self._defuse_ms + _SPARE_MS
            else:
                goal.set_spot(HOLD, feet, _GUARD_WITHIN)
                goal.prey = None if acting is None or defends else acting.body
        elif self.state == NONE or self.state > _PLANTED:
            return
        elif defends:
            goal.set_spot(HOLD, floor_of(self._sites[self._to_defend(bot)]), _GUARD_WITHIN)
        elif bot is self.load.carrier:
            here = self._site_of(bot)
            goal.set_zone(REACH, self._sites[here if here >= 0 else self._site])
            is_covered = living(match, bot.body.team) != 1 << bot.number
            goal.uses, goal.urgent = True, is_covered
        elif self.state == _DROPPED and nearer(match, bot, feet) == 0:
            goal.set_spot(REACH, feet, self._pickup_range * 0.5)
        else:
            goal.set_spot(HOLD, floor_of(self._sites[self._site]), _GUARD_WITHIN)

    def _to_defend(self, bot: Seat) -> i64:
        """Its own site, unless all is quiet there and a teammate is under attack at another."""
        match, sites = self.match, self._sites
        own = wanted = rank(match, bot) % len(sites)
        for seat in match.seats:
            body = seat.body
            if body.team == bot.body.team and match.now - body.last_enemy_at < _ALARM_MS:
                gaps = [distance(floor_of(site), body.motion.feet) for site in sites]
                if min(gaps) < _ALARM_WITHIN and gaps.index(min(gaps)) == own:
                    return own
                wanted = gaps.index(min(gaps)) if min(gaps) < _ALARM_WITHIN else wanted
        return wanted

    def pack(self, packer: Packer) -> None:
        for whole in (self.state, self.fuse_ms, self._held_ms, self._site):
            packer.whole(whole)
        self.load.pack(packer)


def _is_at_work(seat: Seat) -> bool:
    """A blast that lifts a player off the floor ends it."""
    body = seat.body
    return body.buttons & USE != 0 and body.alive and body.motion.grounded


def _number(seat: Seat | None) -> i64:
    return NONE if seat is None else seat.number


class _OfBomb(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.bomb: Final = referee.object_of(Bomb)


@final
class BombStep(_OfBomb):
    entry: ClassVar = Entry(
        "action",
        "bombStep",
        "",
        "",
        "Call it each tick. An attacker on a site touches the objective.",
        owner="bomb",
    )

    def run(self) -> i64:
        self.bomb.run()
        return GO_ON


@final
class GiveBomb(_OfBomb):
    entry: ClassVar = Entry(
        "action", "giveBomb", "p player", "", "To a living player; none removes it.", owner="bomb"
    )

    def run(self) -> i64:
        self.bomb.give(self.seat())
        return GO_ON


@final
class State(_OfBomb):
    entry: ClassVar = Entry("field", "bomb.state", "", "bombstate", "None until it is handed out.")

    def whole(self) -> i64:
        return self.bomb.state


@final
class Timer(_OfBomb):
    entry: ClassVar = Entry("field", "bomb.timer", "", "f32", "Seconds of fuse left.")

    def real(self) -> float:
        return single(seconds(self.bomb.fuse_ms))


@final
class Carrier(_OfBomb):
    entry: ClassVar = Entry("field", "bomb.carrier", "", "player", "Who has it, or none.")

    def whole(self) -> i64:
        return _number(self.bomb.load.carrier)


@final
class Acting(_OfBomb):
    entry: ClassVar = Entry("field", "bomb.acting", "", "player", "Who is planting or defusing.")

    def whole(self) -> i64:
        return _number(self.bomb.acting)
