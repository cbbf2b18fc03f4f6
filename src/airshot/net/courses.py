"""Moving boxes' waypoints, from a server's scene to a client's."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.packing import MalformedError
from airshot.core.vec import ZERO, add, sub
from airshot.game.scene import Scene
from airshot.net.bits import Bits
from airshot.net.messages import TIME_ORDER, WAYPOINT, begin
from airshot.world.mover import MOST_MOVERS, STEPS_A_METRE, Waypoint


@final
class _Course:
    """One more waypoint for a mover, or the first after it has been put somewhere."""

    def __init__(self, number: i64 = 0, is_first: bool = False, to: Waypoint | None = None) -> None:
        self.number = number
        self.is_first = is_first
        self.to = to or Waypoint(0, ZERO, ZERO)

    def exchange(self, bits: Bits) -> None:
        self.number = bits.count(self.number, MOST_MOVERS - 1)
        self.is_first = bits.flag(self.is_first)
        time = bits.natural(self.to.time, TIME_ORDER)
        low = bits.vector(self.to.low, STEPS_A_METRE, 15)
        size = bits.vector(sub(self.to.high, self.to.low), STEPS_A_METRE, 12)
        self.to = Waypoint(time, low, add(low, size))


@final
class Courses:
    """Keeps count of what every viewer has been told."""

    def __init__(self, scene: Scene) -> None:
        self._movers: Final = scene.movers.boxes
        self._added: Final = [0] * MOST_MOVERS
        self._runs: Final = [0] * MOST_MOVERS

    def untold(self) -> list[bytes]:
        news: list[bytes] = []
        for number, mover in enumerate(self._movers):
            fresh = mover.added - self._added[number]
            if fresh:
                is_first = mover.runs != self._runs[number]
                news += _messages(number, is_first, mover.waypoints[-fresh:])
                self._added[number], self._runs[number] = mover.added, mover.runs
        return news

    def told(self) -> list[bytes]:
        """For a newcomer."""
        news: list[bytes] = []
        for number, mover in enumerate(self._movers):
            known = max(len(mover.waypoints) - (mover.added - self._added[number]), 0)
            news += _messages(number, True, mover.waypoints[:known])
        return news


def follow_course(scene: Scene, bits: Bits) -> None:
    course = _Course()
    course.exchange(bits)
    while len(scene.movers.boxes) <= course.number:
        scene.new_mover()
    mover = scene.movers.boxes[course.number]
    if course.is_first:
        mover.put(course.to)
    elif mover.waypoints and course.to.time > mover.waypoints[-1].time:
        mover.add(course.to)
    else:
        raise MalformedError("a waypoint is out of order")


def _messages(number: i64, is_first: bool, waypoints: list[Waypoint]) -> list[bytes]:
    messages = []
    for place, waypoint in enumerate(waypoints):
        bits = begin(WAYPOINT)
        _Course(number, is_first and place == 0, waypoint).exchange(bits)
        messages.append(bits.finish())
    return messages
