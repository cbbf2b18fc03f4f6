"""The object `it`: one player against the rest, who can be knocked out."""

from dataclasses import replace
from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import AURA, Board
from airshot.game.goal import FLEE, SEEK, Goal
from airshot.game.logic.bound import Bound, param, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.squad import drawn, playing
from airshot.game.scene import Hit
from airshot.game.seat import Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.game.traits import arm_only
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NIL, Node, whole_of

_PING_SHOWN_MS: Final = 1500

ENTRIES: Final = (
    Entry(
        "event",
        "stab",
        "attacker player, victim player",
        "",
        "A hit that `canHit` allowed, in place of its damage and push. Where this slot is written, "
        "only whoever is it carries weapons.",
        owner="it",
    ),
    param("it", "hideTime", 5, "s", 0, 120, "The hiders' head start."),
    param("it", "tagFreeze", 2, "s", 0, 30, "How long a new it is held."),
)


@final
class It(BoundObject):
    """Each of its four sets has a bit for each seat."""

    entry: ClassVar = Entry("object", "it", "", "", "One player hunts, and the others get away.")

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.it: i64 = 0
        self.found: i64 = 0
        self.out: i64 = 0
        self.sought: i64 = 0
        self.match.stepping.append(self)

    def clear(self) -> None:
        self.out = self.sought = 0

    def begin_round(self) -> None:
        self.it = self.found = 0

    def forget(self, seat: Seat) -> None:
        others = ~(1 << seat.number)
        self.it &= others
        self.found &= others
        self.out &= others
        self.sought &= others

    def step(self) -> None:
        match = self.match
        if self.it and self.is_in_use and match.standing.phase == LIVE:
            for seat in match.seats:
                if seat.body.alive and not self.it >> seat.number & 1:
                    seat.objective_time += seconds(match.tick_ms)

    def keeps_out(self, seat: Seat) -> bool:
        return self.is_in_use and self.out >> seat.number & 1 != 0

    def note_spawn(self, seat: Seat) -> None:
        self._equip(seat)

    def make_it(self, seats: i64) -> None:
        changed, self.it = self.it ^ seats, seats
        for seat in self.match.seats:
            if changed >> seat.number & 1:
                self._equip(seat)

    def intercept(self, hit: Hit) -> bool:
        attacker, victim = hit.attacker, hit.victim
        if attacker is None or attacker is victim or victim.seat < 0 or not self._stabs():
            return False
        self.referee.fire("stab", attacker.seat, victim.seat)
        return True

    def _stabs(self) -> bool:
        is_written = self.is_in_use and "stab" in self.referee.events
        return is_written and self.match.standing.phase != WARMUP

    def _equip(self, seat: Seat) -> None:
        if self._stabs():
            scene = self.match.scene
            arm_only(scene, seat.body, scene.outfit.weapons if self.it >> seat.number & 1 else 0)

    def show(self, viewer: Seat, board: Board) -> None:
        for seat in self.match.seats:
            if self.it >> seat.number & 1:
                board.notes[seat.number] = "IT"
                if seat.body.alive:
                    board.mark_body(AURA, seat.body, "IT").pinned = False
                if seat is not viewer and self.match.now - seat.body.located_at < _PING_SHOWN_MS:
                    board.say(f"Ping! {seat.name} is using the locator")
            elif self.out >> seat.number & 1:
                board.notes[seat.number] = "OUT"

    def direct(self, bot: Seat, goal: Goal) -> None:
        if self.it >> bot.number & 1:
            goal.set(SEEK)
        elif self.it and self._stabs():
            goal.set(FLEE)
            goal.spared |= ~self.it & playing(self.match)

    def pack(self, packer: Packer) -> None:
        for members in (self.it, self.found, self.out, self.sought):
            packer.whole(members)


class _OfIt(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.roles: Final = referee.object_of(It)

    @final
    def is_among(self, members: i64) -> i64:
        number = whole_of(self.first)
        return NIL if number < 0 else members >> number & 1

    @final
    def changed(self, members: i64, belongs: i64) -> i64:
        seat = self.seat()
        if seat is None:
            return members
        return members & ~(1 << seat.number) | belongs << seat.number


def _role(name: str, help: str) -> Entry:
    return Entry("array", name, "p player", "bool", help, writable=True)


@final
class IsIt(_OfIt):
    entry: ClassVar = replace(_role("it", "The seeker or tagger. Cleared each round."), weight=24)

    def whole(self) -> i64:
        return self.is_among(self.roles.it)

    def put_whole(self, value: i64) -> None:
        self.roles.make_it(self.changed(self.roles.it, value))


@final
class Found(_OfIt):
    entry: ClassVar = _role("found", "A hider who was caught. Cleared each round.")

    def whole(self) -> i64:
        return self.is_among(self.roles.found)

    def put_whole(self, value: i64) -> None:
        self.roles.found = self.changed(self.roles.found, value)


@final
class Out(_OfIt):
    entry: ClassVar = _role("out", "With `use it`, does not spawn. Cleared each match.")

    def whole(self) -> i64:
        return self.is_among(self.roles.out)

    def put_whole(self, value: i64) -> None:
        self.roles.out = self.changed(self.roles.out, value)


@final
class Sought(_OfIt):
    entry: ClassVar = _role("sought", "Has had a turn as the seeker. Cleared each match.")

    def whole(self) -> i64:
        return self.is_among(self.roles.sought)

    def put_whole(self, value: i64) -> None:
        self.roles.sought = self.changed(self.roles.sought, value)


def _action(name: str, takes: str, help: str) -> Entry:
    return Entry("action", name, takes, "", help, owner="it", weight=100)


@final
class PickSeeker(_OfIt):
    entry: ClassVar = _action("pickSeeker", "", "The next player who has not `sought` is it.")

    def run(self) -> i64:
        waiting = playing(self.match) & ~self.roles.sought
        seeker = waiting & -waiting
        self.roles.sought |= seeker
        self.roles.make_it(seeker)
        return GO_ON


@final
class PickRandomIt(_OfIt):
    entry: ClassVar = _action("pickRandomIt", "", "A player who is not `out` is it, by lot.")

    def run(self) -> i64:
        seat = drawn(self.match, playing(self.match) & ~self.roles.out)
        self.roles.make_it(NIL if seat is None else 1 << seat.number)
        return GO_ON


@final
class TagOut(_OfIt):
    entry: ClassVar = _action("tagOut", "p player", "Makes a player `out`, and takes them off.")

    def run(self) -> i64:
        seat = self.seat()
        if seat is not None:
            self.roles.out |= 1 << seat.number
            if seat.body.alive:
                self.match.feat("out", seat, seat.body.motion.feet, f"{seat.name} is out")
            self.match.take_off(seat)
        return GO_ON


@final
class PassIt(_OfIt):
    entry: ClassVar = _action("passIt", "from player, to player", "The second is it instead.")

    def run(self) -> i64:
        tagger, tagged = self.seat(), self.match.seat(whole_of(self.second))
        if tagged is not None:
            self.roles.make_it(self.changed(self.roles.it, 0) | 1 << tagged.number)
            self.match.feat("tag", tagger, tagged.body.motion.feet, f"{tagged.name} is it")
        return GO_ON
