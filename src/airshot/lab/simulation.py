"""A match between bots, run as fast as the machine allows."""

from hashlib import sha256
from math import inf
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.crew import Crew
from airshot.core.packing import Packer
from airshot.game.events import Event
from airshot.game.match import Match
from airshot.game.mode import Mode
from airshot.game.standing import MATCH_END
from airshot.world.level import Level


@final
class Simulation:
    """Starts with no warm-up. The same arguments always play the same match."""

    def __init__(self, level: Level, mode: Mode, bots: int, skill: int, seed: int) -> None:
        self.match: Final = Match(level, mode, seed)
        self._crew: Final = Crew(self.match, seed)
        self._digest: Final = sha256()
        for _ in range(bots):
            self._crew.add(skill)
        self.match.scene.events.clear()
        self.match.start()

    @property
    def finished(self) -> bool:
        return self.match.standing.phase == MATCH_END

    def run_until(self, time: i64) -> list[Event]:
        """Plays up to a world time or to the match's end, and returns what happened."""
        match, ms = self.match, self.match.scene.physics.step_ms
        while match.now < time and match.standing.phase != MATCH_END:
            self._crew.play(ms)
            match.advance(ms)
        events = match.scene.events.copy()
        match.scene.events.clear()
        packer = Packer()
        for event in events:
            _pack_event(packer, event)
        self._digest.update(packer.bytes.getvalue())
        return events

    def hash(self) -> str:
        """Covers every event so far and the present state, to the last bit."""
        match, packer = self.match, Packer()
        standing = match.standing
        for whole in (match.now, standing.phase, standing.phase_end, standing.round):
            packer.whole(whole)
        for score in standing.team_scores:
            packer.whole(score)
        for value in match.rules.memory():
            packer.number(value if value == value else inf)  # a NaN's bits differ between builds
        for seat in match.seats:
            for whole in (seat.body.team, seat.score, seat.kills, seat.deaths):
                packer.whole(whole)
            packer.number(seat.objective_time)
            packer.number(seat.body.health)
            packer.number(seat.body.armour)
            seat.body.exchange_predicted(packer, match.scene.arsenal)
        for each in match.objects:
            each.pack(packer)
        match.scene.machines.pack(packer, match.now)
        wreckage = match.scene.wreckage
        for piece in sorted(wreckage.touched):
            condition = wreckage.conditions[piece]
            for whole in (piece, condition.damage, condition.gone_until, len(condition.holes)):
                packer.whole(whole)
        digest = self._digest.copy()
        digest.update(packer.bytes.getvalue())
        return digest.hexdigest()[:16]


def _pack_event(packer: Packer, event: Event) -> None:
    text = event.text.encode("utf-8", "replace")
    for whole in (event.kind, event.time, event.actor, event.target, event.team, event.weapon):
        packer.whole(whole)
    packer.number(event.amount)
    packer.flag(event.headshot)
    packer.flag(event.alt)
    packer.vector(event.position)
    packer.vector(event.direction)
    packer.whole(len(text))
    packer.bytes.write(text)
