"""Things that happen at a moment, for players, bots and logs to hear about."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO
from airshot.game.body import NO_TEAM, NOBODY

# Each kind, and the fields that it fills. `actor` and `target` are bodies.
SHOT: Final = 0  # actor, weapon, alt, position (the eye), direction, amount (shots into the burst)
BLAST: Final = 1  # actor, weapon, alt, position; also where a bolt or a thrown thing ends
TRICK: Final = 2  # actor, weapon (which of `movement.motion`'s), position
HIT: Final = 3  # actor, target, weapon, amount (damage), headshot, position (the attacker's feet)
HEALED: Final = 4  # actor, target, weapon, amount, position (the target's feet)
LOCATED: Final = 5  # actor, target, weapon, position (the target's feet)
BREAK: Final = 6  # actor, amount (the piece), position; clients learn of it from the wreckage
KILL: Final = 7  # actor (or NOBODY), target, weapon, headshot, position, amount (damage to spare)
SPAWN: Final = 8  # actor, position
ROUND: Final = 9  # team (the winner, or NO_TEAM), amount (the round's number), text
RESULT: Final = 10  # team or actor (the match's winner, if it has one), text
ANNOUNCE: Final = 11  # text
LOG: Final = 12  # text, for the host's log alone
JOIN: Final = 13  # actor, text (the name)
LEAVE: Final = 14  # actor, text (the name)
FEAT: Final = 15  # weapon (which of FEATS), actor, team, amount, position, text (for players)

EVENT_NAMES: Final = (
    *("shot", "blast", "trick", "hit", "heal", "locate", "break", "kill", "spawn", "round"),
    *("result", "announce", "log", "join", "leave", "feat"),
)
# What can be done with an objective. `amount` says which site, zone or gate, counting from 1.
FEATS: Final = (
    *("plant", "defuse", "explode", "capture", "checkpoint", "finish", "goal", "deliver"),
    *("take", "drop", "return", "tag", "out", "pickup"),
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
        self.alt = False
        self.amount = 0.0
        self.split: i64 = -1  # a racer's milliseconds from going live; it stays on the server
        self.headshot = False
        self.position = ZERO
        self.direction = ZERO
        self.text = text
