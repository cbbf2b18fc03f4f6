"""What the mode wants of one bot just now. A bot follows it, and knows nothing of what set it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec
from airshot.game.board import floor_of
from airshot.game.body import Body
from airshot.world.level import Zone

ROAM: Final = 0  # look for a fight
HOLD: Final = 1  # stay in `zone`, or within `radius` of `spot`
REACH: Final = 2  # touch `zone`, or come within `radius` of `spot`, as soon as can be
CHASE: Final = 3  # `body`, wherever it is
FLEE: Final = 4  # from `body`, or from every enemy; hide while unseen
SEEK: Final = 5  # search the map for enemies who hide
DRIVE: Final = 6  # `body`, a ball, into `zone` and away from `spot`


@final
class Lure:
    """Something to pick up, if it is not too far out of the way. All bots are shown the same."""

    def __init__(self, feet: Vec) -> None:
        self.feet: Final = feet
        self.number: i64 = -1  # that bots know it by
        self.worth = 0.0  # metres of running, to the bot that asked last
        self.wait_ms: i64 = 0  # until it is there
        self.takings: i64 = 0


@final
class Goal:
    """Whoever is asked later overrules where to go. `spared` only ever grows."""

    def __init__(self) -> None:
        self.aim: i64 = ROAM
        self.spot = ZERO
        self.radius = 0.0
        self.zone: Zone | None = None
        self.body: Body | None = None
        self.uses = False  # once there, stand still and hold the use key
        self.urgent = False  # do not stop for a fight
        self.prey: Body | None = None  # to shoot at before any other
        self.spared: i64 = 0  # a bit for each seat that is not worth a shot
        self.weapon: i64 = -1  # the only one to fight with, at any range
        self.lures: Final[list[Lure]] = []

    def clear(self) -> None:
        self.set(ROAM)
        self.prey, self.spared, self.weapon = None, 0, -1
        self.lures.clear()

    def set(self, aim: i64, body: Body | None = None) -> None:
        self.aim, self.body, self.zone = aim, body, None
        self.uses = self.urgent = False

    def set_spot(self, aim: i64, spot: Vec, radius: float) -> None:
        self.set(aim)
        self.spot, self.radius = spot, radius

    def set_zone(self, aim: i64, zone: Zone) -> None:
        self.set_spot(aim, floor_of(zone), 0.0)
        self.zone = zone
