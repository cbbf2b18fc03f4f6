"""Things that happen at a moment, for players, bots and logs to hear about."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO
from airshot.game.body import NO_TEAM, NOBODY

# Each kind, and the fields that it fills. `actor` and `target` are bodies.
SHOT: Final = 0  # actor, weapon, position (the eye), direction, amount (shots into the burst)
BLAST: Final = 1  # actor, weapon, position
HIT: Final = 2  # actor, target, weapon, amount (damage), headshot, position (the attacker's feet)
KILL: Final = 3  # actor (or NOBODY), target, weapon, headshot, position (the target's feet)
SPAWN: Final = 4  # actor, position
ROUND: Final = 5  # team (the winner, or NO_TEAM), amount (the round's number), text
RESULT: Final = 6  # team or actor (the match's winner, if it has one), text
ANNOUNCE: Final = 7  # text
LOG: Final = 8  # text, for the host's log alone
JOIN: Final = 9  # actor, text (the name)
LEAVE: Final = 10  # actor, text (the name)

EVENT_NAMES: Final = (
    "shot",
    "blast",
    "hit",
    "kill",
    "spawn",
    "round",
    "result",
    "announce",
    "log",
    "join",
    "leave",
)


@final
class Event:
    def __init__(self, kind: i64, time: i64, actor: i64 = NOBODY, text: str = "") -> None:
        self.kind: Final = kind
        self.time: Final = time
        self.actor = actor
        self.target: i64 = NOBODY
        self.team: i64 = NO_TEAM
        self.weapon: i64 = 0
        self.amount = 0.0
        self.headshot = False
        self.position = ZERO
        self.direction = ZERO
        self.text = text
