"""The object `cart`: attackers push it past checkpoints to the end of the track."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.board import PAD, PIN, Board
from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.events import Event
from airshot.game.goal import Goal
from airshot.game.logic.bound import Bound, param, seconds
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.stopwatch import Stopwatch
from airshot.game.objects.wagon import Wagon
from airshot.game.seat import Seat
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node

ENTRIES: Final = (
    param("cart", "cartRollback", 0.6, "m/s", 0, 20, "How fast an abandoned cart rolls back."),
    param("cart", "cartIdle", 10, "s", 0, 120, "With no attacker near, before it does."),
    param("cart", "cartCheckBonus", 60, "s", 0, 600, "Time gained at a checkpoint."),
    Entry("event", "cartCheckpoint", "i int", "", "The cart has passed checkpoint `i`, from 1."),
    Entry("event", "delivered", "", "", "The cart has reached the end. Once a round."),
)


@final
class Cart(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "cart",
        "",
        "",
        "A solid cart that `attackers` push along the map's track.",
        needs="track",
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        match = self.match
        match.stepping.append(self)
        self._wagon: Final = referee.object_of(Wagon)
        self._wagon.roll_out()
        self._stopwatch: Final = referee.object_of(Stopwatch)
        self._checks: Final = [
            share * self._wagon.track.length for share in match.scene.level.track_checks
        ]
        self._is_staged: Final = match.spawner.is_staged
        self._rollback: Final = self.param("cartRollback")
        self._patience: Final = self.param_ms("cartIdle")
        self._idle_ms: i64 = 0
        self._is_delivered = False

    def begin_round(self) -> None:
        self._wagon.reset(0.0)
        self._idle_ms, self._is_delivered = 0, False

    def step(self) -> None:
        """Teams that keep their ends each push from their own."""
        self._wagon.turn(self.match.attackers == 1 and not self._is_staged)

    def spawn_side(self, seat: Seat) -> i64:
        return self.match.role_spawn(seat) if self._is_staged else -1

    def push(self) -> None:
        match, wagon, standing = self.match, self._wagon, self.match.standing
        everyone = wagon.count_near()
        pushers = wagon.near[match.attackers]
        standing.contested = 0 < pushers < everyone
        standing.owner = match.attackers if 0 < pushers == everyone else NO_TEAM
        if self._is_delivered:
            return
        if pushers == 0:
            self._idle_ms += match.tick_ms
            if self._idle_ms > self._patience:
                passed = wagon.checkpoints_passed
                back = wagon.distance - self._rollback * seconds(match.tick_ms)
                wagon.distance = max(back, self._checks[passed - 1] if passed else 0.0)
            return
        self._idle_ms, self.referee.objective_touched = 0, match.now
        wagon.credit_those_near()
        if pushers == everyone:
            self._advance(wagon.stride(pushers))

    def show(self, viewer: Seat, board: Board) -> None:
        match, wagon = self.match, self._wagon
        team, length = viewer.body.team, wagon.track.length
        label = "CART" if team == SPECTATOR else "PUSH" if team == match.attackers else "BLOCK"
        wagon.mark(board, label, match.attackers)
        for passed, distance in enumerate([*self._checks, length]):
            marker = board.mark(
                PAD, wagon.at(distance), "CHECKPOINT" if distance < length else "END"
            )
            marker.pinned = passed == wagon.checkpoints_passed
            marker.team = match.attackers if passed < wagon.checkpoints_passed else NO_TEAM
        rivals = 1 - (match.attackers & 1)
        mark = self._stopwatch.best[rivals]
        if wagon.distance < mark and self._stopwatch.completed[rivals] == 0.0:
            board.mark(PIN, wagon.at(mark), "TO BEAT", rivals)
        board.bar(wagon.distance / max(length, 1e-9), self._caption(), match.attackers)

    def direct(self, bot: Seat, goal: Goal) -> None:
        wagon, attackers = self._wagon, self.match.attackers
        if bot.body.team == attackers:
            wagon.escort(bot, goal, 1.0, wagon.near[attackers] == 0 or wagon.is_time_short())
        else:
            wagon.escort(bot, goal, 1.0, self.match.standing.owner == attackers)

    def _caption(self) -> str:
        wagon = self._wagon
        text = f"{wagon.distance:.0f} of {wagon.track.length:.0f} m"
        if self.match.standing.contested:
            return f"{text}, blocked"
        pushers = wagon.near[self.match.attackers]
        return f"{text}, {pushers} pushing" if pushers else text

    def _advance(self, metres: float) -> None:
        match, wagon, checks = self.match, self._wagon, self._checks
        wagon.distance = min(wagon.distance + metres, wagon.track.length)
        self._stopwatch.note_progress(match.attackers, wagon.distance)
        while wagon.checkpoints_passed < len(checks):
            if wagon.distance < checks[wagon.checkpoints_passed]:
                return
            match.stage = wagon.checkpoints_passed = wagon.checkpoints_passed + 1
            self._tell("checkpoint").amount = float(wagon.checkpoints_passed)
            self.referee.fire("cartCheckpoint", wagon.checkpoints_passed)
        if wagon.distance == wagon.track.length and not self._is_delivered:
            self._is_delivered = True
            self._tell("deliver")
            self.referee.fire("delivered")

    def _tell(self, feat: str) -> Event:
        event = self.match.feat(feat, None, self._wagon.at(self._wagon.distance))
        event.team = self.match.attackers
        return event


@final
class CartStep(Bound):
    entry: ClassVar = Entry(
        "action",
        "cartStep",
        "",
        "",
        "Call it each tick. Attackers alone in range move the cart, and hold overtime. Sets "
        "`hud.owner`, `hud.contested`, `objTime` and `cart.best`.",
        owner="cart",
        reads=("cartRange", "cartSpeed", "cartRollback", "cartIdle"),
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.cart: Final = referee.object_of(Cart)

    def run(self) -> i64:
        self.cart.push()
        return GO_ON
