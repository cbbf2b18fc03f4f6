"""The object `orb`: a flag that belongs to nobody, and that anyone can carry."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import ORB, Board
from airshot.game.body import NO_TEAM
from airshot.game.goal import CHASE, FLEE, HOLD, REACH, Goal
from airshot.game.logic.bound import Bound, param, seconds
from airshot.game.logic.places import packed
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.load import Load
from airshot.game.objects.squad import playing
from airshot.game.seat import Seat
from airshot.game.standing import LIVE
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NONE, Node
from airshot.world.entity import NEUTRAL

_ESCORT_WITHIN: Final = 8.0  # metres

ENTRIES: Final = (
    Entry("event", "orbTaken", "p player", "", "p has the orb.", owner="orb", since=2),
    Entry("event", "orbDropped", "p player", "", "p has it no more.", owner="orb", since=2),
    param("orb", "orbReach", 1.5, "m", 0, 20, "How near a player must come to take the orb."),
    param("orb", "orbReturn", 20, "s", 0, 600, "Left lying this long, it goes back."),
)


@final
class Orb(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "orb",
        "",
        "",
        "Lies at the map's neutral flag stand, or else its first spawn, for anyone to take. It "
        "runs by itself.",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        level = self.match.scene.level
        stands = [each.feet for each in level.entities_of("flag") if each.whole("team") == NEUTRAL]
        self._stand: Final = stands[0] if stands else level.spawns[0].feet
        self._reach: Final = self.param("orbReach")
        self._return_ms: Final = self.param_ms("orbReturn")
        self.load: Final = Load(self.match)
        self.match.stepping.append(self)

    def begin_round(self) -> None:
        self.load.put(self._stand)

    def note_death(self, seat: Seat) -> None:
        if seat is self.load.carrier:
            self.load.drop()
            self.match.feat("drop", seat, self.load.feet(), f"{seat.name} dropped the orb")
            self.referee.fire("orbDropped", seat.number)

    def note_departure(self, seat: Seat) -> None:
        self.note_death(seat)

    def note_spawn(self, seat: Seat) -> None:
        if seat is self.load.carrier:
            self.give(None)

    def give(self, seat: Seat | None) -> None:
        if self.load.carrier is not None:
            self.note_death(self.load.carrier)
        if seat is None or not seat.body.alive:
            self.load.put(self._stand)
            self.match.feat("return", None, self._stand, "The orb is back")
        else:
            self.load.give(seat)
            self.match.feat("take", seat, self.load.feet(), f"{seat.name} has the orb")
            self.referee.fire("orbTaken", seat.number)

    def step(self) -> None:
        match, load = self.match, self.load
        if match.standing.phase != LIVE:
            return
        load.step()
        if load.carrier is not None:
            load.carrier.objective_time += seconds(match.tick_ms)
        elif load.lain_ms >= self._return_ms and load.feet() != self._stand:
            self.give(None)
        elif load.is_approached(self._reach):
            taker = load.nearest(playing(match), self._reach)
            if taker is not None:
                self.give(taker)

    def show(self, viewer: Seat, board: Board) -> None:
        carrier = self.load.carrier
        if carrier is None:
            self.load.mark(board, ORB, "TAKE", NO_TEAM)
            return
        is_enemy = self.match.scene.are_enemies(viewer.body, carrier.body)
        team = carrier.body.team if self.match.settings.teams else NO_TEAM
        self.load.mark(board, ORB, "KILL" if is_enemy else "ESCORT", team)
        board.notes[carrier.number] = "ORB"
        if carrier is viewer:
            board.say("You have the orb")

    def direct(self, bot: Seat, goal: Goal) -> None:
        carrier = self.load.carrier
        if carrier is None:
            goal.set_spot(REACH, self.load.feet(), 0.5)
        elif carrier is bot:
            goal.set(FLEE)
        elif self.match.scene.are_enemies(bot.body, carrier.body):
            goal.set(CHASE, carrier.body)
            goal.prey = carrier.body
        else:
            goal.set_spot(HOLD, self.load.feet(), _ESCORT_WITHIN)

    def pack(self, packer: Packer) -> None:
        self.load.pack(packer)


class _OfOrb(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.orb: Final = referee.object_of(Orb)


@final
class Carrier(_OfOrb):
    entry: ClassVar = Entry(
        "field", "orb.carrier", "", "player", "Who has it, or none.", owner="orb", since=2
    )

    def whole(self) -> i64:
        carrier = self.orb.load.carrier
        return NONE if carrier is None else carrier.number


@final
class Place(_OfOrb):
    entry: ClassVar = Entry("field", "orb.place", "", "place", "Where it is.", owner="orb", since=2)

    def whole(self) -> i64:
        return packed(self.orb.load.feet())


@final
class Give(_OfOrb):
    entry: ClassVar = Entry(
        "action",
        "giveOrb",
        "p player",
        "",
        "To a living player; none sends it back.",
        owner="orb",
        weight=600,
        since=2,
    )

    def run(self) -> i64:
        self.orb.give(self.seat())
        return GO_ON
