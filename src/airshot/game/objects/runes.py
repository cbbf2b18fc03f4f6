"""The object `runes`: four lie about, and a player can hold one. What each does is text."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import distance, raised
from airshot.game.board import RUNE, Board
from airshot.game.body import NO_TEAM
from airshot.game.goal import REACH, Goal
from airshot.game.logic.bound import Bound, flag, param, switch
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.load import Load
from airshot.game.objects.squad import playing
from airshot.game.requests import TOSS_RUNE
from airshot.game.seat import Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.script.catalog import Entry
from airshot.script.runtime.node import Node, whole_of
from airshot.world.material import STOPS_PLAYERS

KINDS: Final = ("Resistance", "Strength", "Haste", "Regeneration")
_LOOK_EVERY_MS: Final = 20
_LONGEST_FALL: Final = 500.0
# Metres that a bot goes out of its way for a rune in plain view: as a rule, and when in a hurry.
_WORTH_A_WALK: Final = 15.0
_WORTH_A_STEP: Final = 5.0
_MOST_CLIMB: Final = 1.0


def _event(name: str, help: str) -> Entry:
    return Entry("event", name, "p player", "", help, owner="runes", since=2)


ENTRIES: Final = (
    _event("runeTaken", "p has picked up a rune."),
    _event("runeDropped", "p has it no more."),
    _event("runeHeld", "Each `runeBeat` for which p has held one, in warm-up too."),
    *[
        Entry("constant", f"rune.{name.lower()}", "", "rune", "", kind, since=2)
        for kind, name in enumerate(KINDS)
    ],
    switch("runes", "withRunes", True, "With no, there are none."),
    switch("runes", "tossRune", False, "Its holder can throw it."),
    param("runes", "runeReach", 1, "m", 0, 20, "How near a player must come to take one."),
    param(
        "runes", "runeMove", 120, "s", 1, 3600, "Left lying this long, it goes to another spawn."
    ),
    param("runes", "runeBeat", 0.5, "s", 0.05, 60, "Between two runs of `runeHeld`."),
)


@final
class _Rune:
    def __init__(self, kind: i64, load: Load) -> None:
        self.kind: Final = kind
        self.load: Final = load
        self.held_ms: i64 = 0  # since the last beat


@final
class Runes(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "runes",
        "",
        "",
        "Resistance, Strength, Haste and Regeneration, at the ordinary spawns. A player holds one "
        "at most, and drops it on dying. It runs by itself.",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        count = len(KINDS) if self.param("withRunes") else 0
        self.runes: Final = [_Rune(kind, Load(self.match)) for kind in range(count)]
        self._reach: Final = self.param("runeReach")
        self._move_ms: Final = self.param_ms("runeMove")
        self._beat_ms: Final = self.param_ms("runeBeat")
        self._looks_at: i64 = 0
        self.match.stepping.append(self)

    def held_by(self, seat: Seat) -> _Rune | None:
        for rune in self.runes:
            if rune.load.carrier is seat:
                return rune
        return None

    def begin_round(self) -> None:
        for rune in self.runes:
            self._scatter(rune)

    def note_death(self, seat: Seat) -> None:
        rune = self.held_by(seat)
        if rune is not None:
            rune.load.drop()
            self.referee.fire("runeDropped", seat.number)

    def note_departure(self, seat: Seat) -> None:
        self.note_death(seat)

    def note_spawn(self, seat: Seat) -> None:
        """One whom the mode has respawned alive has lost what the rune gave."""
        rune = self.held_by(seat)
        if rune is not None:
            self._scatter(rune)
            self.referee.fire("runeDropped", seat.number)

    def request(self, seat: Seat, code: i64) -> None:
        rune = self.held_by(seat) if code == TOSS_RUNE else None
        if rune is not None and self.param("tossRune") and self._is_open():
            rune.load.toss()
            self.referee.fire("runeDropped", seat.number)

    def step(self) -> None:
        match = self.match
        looks = match.now >= self._looks_at
        if looks:
            self._looks_at = match.now + _LOOK_EVERY_MS
        for rune in self.runes:
            if not self._is_open():
                return
            load = rune.load
            load.step()
            if load.carrier is not None:
                self._beat(rune, load.carrier)
            elif load.lain_ms >= self._move_ms:
                self._scatter(rune)
            elif looks and load.is_approached(self._reach):
                self._offer(rune)

    def _is_open(self) -> bool:
        return self.match.standing.phase in (LIVE, WARMUP)

    def _beat(self, rune: _Rune, holder: Seat) -> None:
        rune.held_ms += self.match.tick_ms
        if rune.held_ms >= self._beat_ms:
            rune.held_ms = min(rune.held_ms - self._beat_ms, self._beat_ms)
            self.referee.fire("runeHeld", holder.number)

    def _offer(self, rune: _Rune) -> None:
        takers = playing(self.match)
        for other in self.runes:
            if other.load.carrier is not None:
                takers &= ~(1 << other.load.carrier.number)
        taker = rune.load.nearest(takers, self._reach)
        if taker is not None:
            self.match.feat("pickup", taker, rune.load.feet())
            rune.load.give(taker)
            rune.held_ms = 0
            self.referee.fire("runeTaken", taker.number)

    def _scatter(self, rune: _Rune) -> None:
        """To the floor at a spawn where no rune lies, if there is one."""
        match, ray = self.match, self.match.scene.ray
        spots = [
            ray.end
            if ray.cast(raised(spawn.feet, 0.1), (0.0, -_LONGEST_FALL, 0.0), STOPS_PLAYERS)
            else spawn.feet
            for spawn in match.spawner.ordinary
        ]
        taken = [other.load.feet() for other in self.runes]
        free = [spot for spot in spots if spot not in taken] or spots
        rune.load.put(free[match.rng.below(len(free))])
        rune.load.let_ride()

    def show(self, viewer: Seat, board: Board) -> None:
        for rune in self.runes:
            marker = rune.load.mark(board, RUNE, "", NO_TEAM)
            marker.pinned, marker.weapon = False, rune.kind
            holder = rune.load.carrier
            if holder is viewer:
                board.say(f"You hold the rune of {KINDS[rune.kind]}")
            if holder is not None and not self.match.scene.are_enemies(viewer.body, holder.body):
                board.notes.setdefault(holder.number, KINDS[rune.kind])

    def direct(self, bot: Seat, goal: Goal) -> None:
        if goal.uses or self.held_by(bot) is not None:
            return
        feet, ray = bot.body.motion.feet, self.match.scene.ray
        urgent = goal.urgent
        within = _WORTH_A_STEP if urgent else _WORTH_A_WALK
        for rune in self.runes:
            spot = rune.load.feet()
            gap = distance(feet, spot)
            is_near = rune.load.carrier is None and gap < within and spot[1] < feet[1] + _MOST_CLIMB
            if is_near and ray.clear(raised(feet, 0.5), raised(spot, 0.5), STOPS_PLAYERS):
                goal.set_spot(REACH, spot, 0.5)
                goal.urgent, within = urgent, gap

    def pack(self, packer: Packer) -> None:
        for rune in self.runes:
            rune.load.pack(packer)


@final
class HasRune(Bound):
    entry: ClassVar = Entry(
        "function",
        "hasRune",
        "p player, which rune",
        "bool",
        "Whether the player holds it.",
        owner="runes",
        since=2,
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.owner: Final = referee.object_of(Runes)

    def whole(self) -> i64:
        seat = self.seat()
        rune = None if seat is None else self.owner.held_by(seat)
        return flag(rune is not None and rune.kind == whole_of(self.second))
