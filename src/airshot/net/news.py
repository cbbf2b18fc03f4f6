"""Tells each viewer, reliably, what has happened and how the match stands."""

from typing import Final, final

from mypy_extensions import i64

from airshot.game.body import Body
from airshot.game.events import (
    BLAST,
    BREAK,
    FEAT,
    HEALED,
    HIT,
    KILL,
    LOCATED,
    LOG,
    SHOT,
    TRICK,
    Event,
)
from airshot.game.match import Match
from airshot.game.seat import MOST_SEATS
from airshot.game.standing import MATCH_END
from airshot.game.weapons.flight import Projectile
from airshot.net import messages
from airshot.net.boards import board_news
from airshot.net.courses import Courses
from airshot.net.messages import Flight, begin
from airshot.net.peer import Peer
from airshot.net.stirs import StirTeller

_REVIEW_MS: Final = 50
_BOARD_MS: Final = 50
_HURRIED_BOARD_MS: Final = 5  # after a feat
_WRECKAGE_MS: Final = 8
_PING_MS: Final = 1000
_CONGESTED: Final = 4096  # bytes of backlog, beyond which boards wait and shots are left out


@final
class _Airborne:
    def __init__(self, owner: Body, projectile: Projectile) -> None:
        self.owner: Final = owner
        self.projectile: Final = projectile
        self.turns: Final = projectile.turns


@final
class News:
    def __init__(self, match: Match, peers: list[Peer]) -> None:
        self.pings: Final[dict[int, int]] = {}  # by seat
        self._match: Final = match
        self._peers: Final = peers
        self._standing = b""
        self._rows: Final = [b""] * MOST_SEATS
        self._review_at: i64 = 0
        self._ping_at: i64 = 0
        self._hurried_until: i64 = 0
        self._phase: i64 = -1
        self._airborne: list[_Airborne] = []
        self._courses: Final = Courses(match.scene)
        self._stirs: Final = StirTeller(match.scene.machines)
        self._accuracies: Final = [0] * MOST_SEATS

    def brief(self, peer: Peer) -> None:
        """Brings a newcomer up to date, before they are among the peers."""
        self._ping_at = 0  # so that the newcomer does not show a leaver's ping
        self._review()
        self._follow_missiles()
        for message in [*self._stirs.told(), self._standing, *self._rows]:
            if message:
                peer.stream.write(message)
        for missile in self._airborne:
            peer.stream.write(_flight(missile))
        for message in self._courses.told():
            peer.stream.write(message)
        peer.owed_pieces.update(self._match.scene.wreckage.touched)

    def spread(self) -> None:
        """After each tick."""
        match = self._match
        due = match.now >= self._review_at or match.standing.phase != self._phase
        for event in match.scene.events:
            due = due or event.kind >= KILL
            if event.kind == FEAT:
                self._hurried_until = match.now + _HURRIED_BOARD_MS
        if due:
            self._review()  # first, so that an event never names a stranger
        for event in match.scene.events:
            if event.kind != LOG and event.kind != BREAK:
                self._tell(event)
        if match.scene.wreckage.is_possible and match.now % _WRECKAGE_MS < match.tick_ms:
            self._report_wreckage()
        if match.scene.movers.boxes:
            for message in self._courses.untold():
                self._broadcast(message, b"")
        if self._stirs.has_news():
            for message in self._stirs.untold():
                self._broadcast(message, b"")
        self._follow_missiles()
        self._show_boards()

    def _show_boards(self) -> None:
        """The seats take turns, so that no tick pays for all."""
        match = self._match
        every = _HURRIED_BOARD_MS if match.now < self._hurried_until else _BOARD_MS
        for peer in self._peers:
            place: i64 = 0
            for pilot in peer.pilots:
                is_due = (match.now + pilot.seat.number) % every < match.tick_ms
                if is_due and not peer.is_loading and peer.stream.backlog() < _CONGESTED:
                    board = match.show(pilot.seat)
                    message = board_news(peer.boards[place], board, place, match.now)
                    if message is not None:
                        peer.stream.write(message)
                place += 1  # noqa: SIM113  so that it stays a native number

    def _tell(self, event: Event) -> None:
        bits = begin(messages.EVENT)
        messages.exchange_event(bits, event)
        message, kind = bits.finish(), event.kind
        for peer in self._peers:
            if kind == HIT or kind == HEALED:  # noqa: SIM109  a tuple is slower compiled
                wanted = peer.plays(event.actor) or peer.plays(event.target)
            elif kind == LOCATED:
                wanted = peer.plays(event.actor)
            elif kind == SHOT or kind == TRICK:  # noqa: SIM109
                wanted = not peer.plays(event.actor) and peer.stream.backlog() < _CONGESTED
            else:
                wanted = kind != BLAST or peer.stream.backlog() < _CONGESTED
            if wanted:
                peer.stream.write(message)

    def _review(self) -> None:
        match = self._match
        self._review_at, self._phase = match.now + _REVIEW_MS, match.standing.phase
        is_fresh = match.now >= self._ping_at
        if is_fresh:
            self._ping_at = match.now + _PING_MS
            self.pings.clear()
            for peer in self._peers:
                for pilot in peer.pilots:
                    self.pings[pilot.seat.number] = round(peer.ping)
        if is_fresh or match.standing.phase == MATCH_END:
            for player in match.seats:
                self._accuracies[player.number] = round(100.0 * player.body.tally.accuracy())
        bits = begin(messages.STANDING)
        messages.exchange_standing(bits, match.standing)
        self._standing = self._broadcast(bits.finish(), self._standing)
        for number in range(MOST_SEATS):
            seat = match.seat(number)
            if seat is not None:
                bits = begin(messages.PLAYER)
                ping = self.pings.get(number, 0)
                messages.exchange_player(
                    bits, messages.player_row(seat, ping, self._accuracies[number])
                )
                self._rows[number] = self._broadcast(bits.finish(), self._rows[number])
            elif self._rows[number]:
                bits = begin(messages.VACANCY)
                messages.exchange_seat(bits, number)
                self._broadcast(bits.finish(), b"")
                self._rows[number] = b""

    def _broadcast(self, message: bytes, before: bytes) -> bytes:
        if message != before:
            for peer in self._peers:
                peer.stream.write(message)
        return message

    def _report_wreckage(self) -> None:
        """A few pieces at a time, as a late joiner may be owed thousands."""
        wreckage = self._match.scene.wreckage
        for peer in self._peers:
            owed = peer.owed_pieces
            owed.update(wreckage.changed)
            while owed and peer.stream.backlog() < _CONGESTED:
                number = owed.pop()
                condition = wreckage.conditions[number].copy()
                condition.settled = min([pilot.ran_until for pilot in peer.pilots])
                bits = begin(messages.PIECE)
                messages.exchange_piece(bits, number, condition, len(wreckage.pieces))
                peer.stream.write(bits.finish())
        wreckage.changed.clear()

    def _follow_missiles(self) -> None:
        if self._is_sky_unchanged():
            return
        before = {missile.projectile: missile for missile in self._airborne}
        self._airborne = []
        for body in self._match.scene.bodies:
            for projectile in body.arms.projectiles:
                missile = before.pop(projectile, None)
                if missile is None or missile.turns != projectile.turns:
                    missile = _Airborne(body, projectile)
                    self._tell_others(missile, _flight(missile))
                self._airborne.append(missile)
        for gone in before.values():
            bits = begin(messages.LANDING)
            Flight(gone.owner.number, gone.projectile.serial, self._match.now).exchange_landing(
                bits
            )
            self._tell_others(gone, bits.finish())

    def _is_sky_unchanged(self) -> bool:
        place: i64 = 0
        known = self._airborne
        for body in self._match.scene.bodies:
            for projectile in body.arms.projectiles:
                if place == len(known):
                    return False
                if (
                    known[place].projectile is not projectile
                    or known[place].turns != projectile.turns
                ):
                    return False
                place += 1
        return place == len(known)

    def _tell_others(self, missile: _Airborne, message: bytes) -> None:
        for peer in self._peers:
            if all(pilot.seat.body is not missile.owner for pilot in peer.pilots):
                peer.stream.write(message)


def _flight(missile: _Airborne) -> bytes:
    bits = begin(messages.FLIGHT)
    messages.flight_of(missile.owner.number, missile.projectile).exchange(bits)
    return bits.finish()
