"""Runs one remote seat's commands on the server, and checks its player's prediction."""

from math import ceil
from typing import Final, final

from mypy_extensions import i64

from airshot.game.command import Command
from airshot.game.match import Match
from airshot.game.requests import MOST_WAITING, REQUEST_EVERY_MS, request
from airshot.game.seat import NEVER, Seat
from airshot.game.standing import FREEZE
from airshot.net.inputs import (
    MOST_REWIND_MS,
    NO_REQUEST,
    WAIT_MS,
    SeatInput,
    Stroke,
    checksum,
    idle,
    packed_state,
    step_end,
)
from airshot.net.snapshot import Correction, Vitals

# A wrong prediction goes on being reported for a round trip. Repeating the cure this often covers
# its loss, and keeps up with a player under fire.
_CORRECT_EVERY_MS: Final = 40
_PART_BYTES: Final = 600  # of a state, in one snapshot; a volley of projectiles takes several
_UNTIL_FURTHER_NOTICE: Final = 1 << 40  # ms past the birth of a body that its mode has frozen


@final
class Pilot:
    def __init__(self, match: Match, seat: Seat, place: i64) -> None:
        self.seat: Final = seat
        self.ran_until: i64 = match.now
        self._match: Final = match
        self._place: Final = place
        self._queue: Final[list[Stroke]] = []
        self._claims: Final[list[tuple[i64, i64]]] = []  # a time, and the checksum predicted for it
        self._command: Final = Command()
        self._loaded: Stroke | None = None
        self._predicts = False
        self._requests: Final[list[int]] = []
        self._is_odd = False
        self._asks_at: i64 = 0
        self._correction: Correction | None = None
        self._parts: list[Correction] = []
        self._corrected_at: i64 = -_CORRECT_EVERY_MS
        self._corrected_life: i64 = -1

    def accept(self, given: SeatInput, until: i64) -> None:
        """Takes strokes that are newer than any before."""
        self._predicts = True
        if given.request != NO_REQUEST and given.is_odd != self._is_odd:
            self._is_odd = given.is_odd
            if len(self._requests) < MOST_WAITING:
                self._requests.append(given.request)
        while given.strokes:
            self._queue.append(given.strokes.pop())
        if until > self.ran_until:
            self._claims.append((until, given.checksum))

    def run(self) -> None:
        """Runs what is due: nothing before its time, and no input where none came in time."""
        now, queue = self._match.now, self._queue
        if self._requests and now >= self._asks_at:
            self._asks_at = now + REQUEST_EVERY_MS
            request(self._match, self.seat, self._requests.pop(0))
        while self.ran_until <= now:
            if not queue:
                if self.ran_until > now - WAIT_MS:
                    return
                self._fill(now - WAIT_MS + 1)
            elif queue[0].end <= self.ran_until:
                queue.pop(0)
            elif queue[0].at > self.ran_until:
                self._fill(queue[0].at)
            else:
                self._step(queue[0])

    def vitals(self) -> Vitals:
        match, seat, body = self._match, self.seat, self.seat.body
        vitals = Vitals(body.health, body.team)
        vitals.most_health, vitals.armour = ceil(body.most_health), ceil(body.armour)
        vitals.armour_share = round(body.armour_share * 100.0)
        if match.is_frozen(seat):
            known = match.standing.phase == FREEZE and not match.pause.is_on
            vitals.thaws_at = (
                match.standing.phase_end if known else body.born + _UNTIL_FURTHER_NOTICE
            )
        vitals.respawn_at = 0 if seat.respawn_at == NEVER else seat.respawn_at
        return vitals

    def take_correction(self) -> Correction | None:
        if self._parts:
            return self._parts.pop()
        now, body = self._match.now, self.seat.body
        life = body.born if body.alive else -1
        if now - self._corrected_at < _CORRECT_EVERY_MS and life == self._corrected_life:
            return None
        if not self._predicts:
            self._note(packed_state(body, self._match.scene.arsenal))
        correction, self._correction = self._correction, None
        if correction is None:
            return None
        self._corrected_at, self._corrected_life = now, life
        self._parts = _split(correction)
        return self._parts.pop()

    def _fill(self, end: i64) -> None:
        self._queue.insert(0, idle(self.ran_until, end, self.seat.body.yaw, self.seat.body.pitch))

    def _step(self, stroke: Stroke) -> None:
        match, command, at = self._match, self._command, self.ran_until
        if stroke is not self._loaded:
            stroke.load(command)
            self._loaded = stroke
        command.at, command.ms = at, step_end(at, match.scene.physics.step_ms) - at
        earliest = max(match.now - MOST_REWIND_MS, 0)
        command.seen = max(earliest, min(at - stroke.lag, match.now))
        match.run(self.seat, command)
        self.ran_until += command.ms
        while self._claims and self._claims[0][0] <= self.ran_until:
            time, claimed = self._claims.pop(0)
            if time == self.ran_until:
                state = packed_state(self.seat.body, match.scene.arsenal)
                self._correction = None
                if checksum(state) != claimed:
                    self._note(state)

    def _note(self, state: bytes) -> None:
        self._correction = Correction(self._place, self.ran_until, self.seat.body.born, state)


def _split(whole: Correction) -> list[Correction]:
    parts = [
        Correction(whole.place, whole.time, whole.born, whole.state[at : at + _PART_BYTES])
        for at in range(0, len(whole.state), _PART_BYTES)
    ]
    for number, part in enumerate(parts):
        part.part, part.parts = number, len(parts)
    return parts
