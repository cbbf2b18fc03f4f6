"""Where a push can land a body: left to itself, or steered once it has risen."""

from typing import Final, final

from airshot.bots.flight import is_worth_steering
from airshot.bots.graph import AROUND, LAUNCH, Link, Node
from airshot.bots.surveying.scout import LONGEST_FLIGHT_MS, Scout
from airshot.core.vec import Vec, distance, flat, flat_length, scale, sub, unit
from airshot.world.level import THROWS

_STEP_MS: Final = 20
_STEERED: Final = (0.3, 0.6)  # shares of running speed
_UPRIGHT: Final = 4.0  # m/s on the level, under which a push needs steering
_SAME_PAD: Final = 4.0  # metres


@final
class Pads:
    def __init__(self, scout: Scout) -> None:
        self._scout: Final = scout
        self._steered: Final[list[tuple[Vec, list[Link]]]] = []  # where a pad is, and its flights

    def fly(self, node: Node, target: Vec) -> None:
        """The scout has just walked from the node into a push."""
        scout = self._scout
        feet, velocity = scout.motion.feet, scout.motion.velocity
        node.perilous = True
        has_landed = self._rise(feet, velocity) and scout.land(LAUNCH, velocity) >= 0
        if has_landed:
            scout.link(node, LAUNCH, target, 0.0)
        if not has_landed or flat_length(velocity) < _UPRIGHT:
            heading = unit(flat(sub(target, node.feet)))
            for flight in self._flights(feet, velocity):
                node.links.append(Link(LAUNCH, flight.to, heading, flight.cost))

    def _flights(self, feet: Vec, velocity: Vec) -> list[Link]:
        """To floors that are higher than the pad. They are much the same from any side of it."""
        for pad, flights in self._steered:
            if distance(pad, feet) < _SAME_PAD:
                return flights
        scout, found = self._scout, Node(-1, feet, self._scout.plain)
        for share in _STEERED:
            for x, z in AROUND:
                way = scale(unit((float(x), 0.0, float(z))), share)
                is_down = self._rise(feet, velocity) and scout.steer_down(way)
                if is_down and scout.motion.feet[1] > feet[1] + 1.0 and scout.ground().bears:
                    scout.link(found, LAUNCH, feet, 0.0)
        self._steered.append((feet, found.links))
        return found.links

    def _rise(self, feet: Vec, velocity: Vec) -> bool:
        scout, motion = self._scout, self._scout.motion
        motion.warp(feet, 0.0, velocity)
        scout.keys.steer(0, 0, 0, 0)
        scout.flight_ms = 0
        while scout.flight_ms == 0 or motion.within & THROWS or not is_worth_steering(motion):
            scout.flight_ms += _STEP_MS
            if not scout.step(_STEP_MS) or scout.flight_ms > LONGEST_FLIGHT_MS // 2:
                return False
        return True
