"""What one viewer is shown of the mode. A client draws it, and knows nothing of what filled it."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec
from airshot.game.body import NO_TEAM, NOBODY, Body
from airshot.world.level import Zone

# How a marker looks. The first three are boxes.
AREA: Final = 0
GATE: Final = 1
NET: Final = 2
PIN: Final = 3  # nothing but its icon and label
BOMB: Final = 4
CART: Final = 5  # and the level's track
BALL: Final = 6  # as wide as `size`, or a metre; its body is drawn as nothing else
FLAG: Final = 7
ORB: Final = 8
PAD: Final = 9  # where a flag belongs
HEALTH: Final = 10
ARMOUR: Final = 11
WEAPON: Final = 12
AURA: Final = 13
ICE: Final = 14
CROWN: Final = 15
MEGA: Final = 16
AMMO_BOX: Final = 17
POWER: Final = 18
BACKPACK: Final = 19
RUNE: Final = 20  # `weapon` says which
LOOKS: Final = (
    *("area", "gate", "net", "pin", "bomb", "cart", "ball", "flag", "orb", "pad"),
    *("health", "armour", "weapon", "aura", "ice", "crown", "mega", "ammo", "power", "backpack"),
    "rune",
)
LARGE: Final = 4  # added to a kind of ammo
NO_PROGRESS: Final = -1.0

# Whatever a mode adds beyond these is left out.
MOST_MARKERS: Final = 192
MOST_LINES: Final = 4
MOST_BARS: Final = 8
MOST_ROWS: Final = 40  # of the table


@final
class Marker:
    def __init__(self, look: i64, feet: Vec) -> None:
        self.look = look
        self.feet = feet  # the middle of its bottom face
        self.size = ZERO  # of a box
        self.velocity = ZERO
        self.yaw = 0.0
        self.body: i64 = NOBODY  # that it goes about with, in place of `feet`
        self.mover: i64 = NOBODY  # the same, by its place in `scene.movers.boxes`
        self.reach = 0.0  # the radius of a ring on the floor around it
        # Or health's points, armour's share in per cent, the kind of ammo, or which power-up.
        self.weapon: i64 = 0
        self.team: i64 = NO_TEAM  # whose colour it has
        self.label = ""
        self.progress = NO_PROGRESS  # or from 0 to 1
        self.pinned = True  # its icon and label show through walls
        self.faint = False  # it is not in play just now
        self.alarmed = False  # contested, or ticking


@final
class Bar:
    def __init__(self, share: float, text: str, team: i64) -> None:
        self.share = share
        self.text = text
        self.team = team


@final
class Board:
    def __init__(self) -> None:
        self.markers: Final[list[Marker]] = []
        self.lines: Final[list[str]] = []  # what to do, or how things stand
        self.bars: Final[list[Bar]] = []
        self.notes: Final[dict[int, str]] = {}  # by seat: a word beside its name on the scoreboard
        self.table: Final[list[str]] = []  # shown with the scoreboard, and between rounds
        # Shown at the top in place of the real ones: by team, or by seat where there are no teams.
        self.scores: Final[dict[int, int]] = {}
        self.banner = ""  # in the middle of the screen
        self.blinds = False  # the viewer sees nothing of the world

    def mark(self, look: i64, feet: Vec, label: str = "", team: i64 = NO_TEAM) -> Marker:
        marker = Marker(look, feet)
        marker.label, marker.team = label, team
        if len(self.markers) < MOST_MARKERS:
            self.markers.append(marker)
        return marker

    def mark_zone(self, look: i64, zone: Zone, label: str = "", team: i64 = NO_TEAM) -> Marker:
        low, high = zone.low, zone.high
        marker = self.mark(look, floor_of(zone), label, team)
        marker.size = (high[0] - low[0], high[1] - low[1], high[2] - low[2])
        return marker

    def mark_body(self, look: i64, body: Body, label: str = "", team: i64 = NO_TEAM) -> Marker:
        marker = self.mark(look, ZERO, label, team)
        marker.body = body.number
        return marker

    def say(self, line: str) -> None:
        if len(self.lines) < MOST_LINES:
            self.lines.append(line)

    def bar(self, share: float, text: str, team: i64 = NO_TEAM) -> None:
        if len(self.bars) < MOST_BARS:
            self.bars.append(Bar(min(share, 1.0) if share > 0.0 else 0.0, text, team))


def floor_of(zone: Zone) -> Vec:
    return ((zone.low[0] + zone.high[0]) * 0.5, zone.low[1], (zone.low[2] + zone.high[2]) * 0.5)
