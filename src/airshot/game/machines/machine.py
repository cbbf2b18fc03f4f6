"""What one machine is and can do. None of it changes in play: `state` has what does."""

from math import ceil
from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec, add, distance, sub
from airshot.world.entity import Entity

# Kinds, in the order of `KINDS`. Those up to `WALL` are solids.
DOOR: Final = 0
SECRET_DOOR: Final = 1
LIFT: Final = 2
BUTTON: Final = 3
TRAIN: Final = 4
WALL: Final = 5
TRIGGER: Final = 6
RELAY: Final = 7
COUNTER: Final = 8
TELEPORTER: Final = 9
PUSH: Final = 10
HURT: Final = 11
KINDS: Final = (
    *("door", "secretdoor", "lift", "button", "train", "wall"),
    *("trigger", "relay", "counter", "teleporter", "push", "hurt"),
)

NEVER: Final = 1 << 45
# No journey, wait or delay is shorter, so that a loop of machines cannot spin.
SHORTEST_MS: Final = 10
_THICKEST_GATE: Final = 2.0  # metres


@final
class Machine:
    """A solid goes from stop to stop in straight lines. All but a train return to stop 0.

    A player sets one off by entering its field, by touching its solid, or by shooting that.
    """

    def __init__(self, number: i64, kind: i64, index: i64, entity: Entity) -> None:
        self.number: Final = number
        self.kind: Final = kind
        self.index: Final = index  # of its entity, in `Level.entities`
        self.entity: Final = entity
        self.name = ""
        self.model = entity.model
        # The box of its model or of its trigger, where the map has it.
        self.low = entity.low if entity.model is None else entity.model.low
        self.high = entity.high if entity.model is None else entity.model.high

        self.stops: list[Vec] = [ZERO]  # offsets from there
        self.pauses: list[int] = []  # a train's ms at each stop
        self.loops_to: i64 = -1  # the stop after a train's last, if any
        self.speed = 1.0
        self.wait_ms: i64 = NEVER  # at its last stop, or until a trigger works again
        self.toggles = False
        self.group: list[Machine] = [self]  # doors that open together; the first has the field

        self.has_field = False
        self.field_low = ZERO  # a hull that overlaps this box is in the field
        self.field_high = ZERO
        self.facing = ZERO  # if any, the way that a player has to look
        self.is_pressed = False  # by a touch of its solid
        self.health = 0.0  # if any, the damage that sets it off
        self.count: i64 = 0  # uses that a counter waits for
        self.counts_aloud = False

        self.damage = 0.0  # to whoever blocks it or is in its field
        self.damage_every_ms: i64 = 0
        self.turns_back = False  # when blocked; otherwise it stalls

        self.target = ""
        self.killtarget = ""
        self.targets: list[Machine] = []
        self.removes: list[Machine] = []
        self.delay_ms: i64 = 0
        self.message = ""  # for whoever set it off, as its targets fire
        self.hint = ""  # for whoever touches a door that has never opened

    def travel_ms(self, start: Vec, end: Vec) -> i64:
        return max(ceil(distance(start, end) / self.speed * 1000.0 - 1e-6), SHORTEST_MS)

    def box_at(self, stop: i64) -> tuple[Vec, Vec]:
        return add(self.low, self.stops[stop]), add(self.high, self.stops[stop])

    def is_gate(self) -> bool:
        """An upright door, as against a trapdoor, a bridge or one that serves as a lift."""
        x, height, z = sub(self.high, self.low)
        return self.kind <= SECRET_DOOR and min(x, z) < min(height, _THICKEST_GATE)

    def has_effects(self) -> bool:
        return len(self.targets) > 0 or len(self.removes) > 0 or self.message != ""

    def is_worked_by_hand(self) -> bool:
        """Whether a player can set it off directly."""
        return self.has_field or self.is_pressed or self.health > 0.0
