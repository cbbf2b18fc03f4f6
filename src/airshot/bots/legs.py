"""Getting somewhere: following a route, and knowing where it is safe to step off one."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.graph import CELL, JUMP, LADDER, TELEPORT, WALK, Graph, Link, Node, nearest_way
from airshot.bots.router import Router
from airshot.core.vec import (
    ZERO,
    Vec,
    along,
    distance,
    dot,
    flat,
    flat_length,
    length,
    scale,
    sub,
    unit,
)
from airshot.game.movement.motion import Motion

# Metres that a body in the air may be above the floor it will come back to.
IN_A_JUMP: Final = 4.0

_LOOK_AHEAD: Final = 4
# Metres from a waypoint at which it is passed: in the open, by a wall, and before a trick.
_PASSED_OPEN: Final = 1.2
_PASSED_TIGHT: Final = 0.6
_AT_TAKE_OFF: Final = 0.4
_OFF_ROUTE: Final = 3.5
_STALLED_MS: Final = 600
_TRICK_MS: Final = 6000
# The share of full speed at which it is safe to turn beside a deadly edge.
_WARY_PACE: Final = 0.6
# Seconds of the present velocity to steer against, so that a turn does not drift wide.
_DRIFT: Final = 0.08


@final
class Legs:
    def __init__(self, graph: Graph, router: Router, motion: Motion) -> None:
        self._graph: Final = graph
        self._router: Final = router
        self._motion: Final = motion
        self._route: list[Link] = []  # the next link is the last
        self._from = Node(-1, ZERO)  # where that link starts
        self._here: Node | None = None
        self._began: i64 = 0
        self._airborne = False
        self.goal: Node | None = None
        # What `follow` wants.
        self.direction = ZERO
        self.jump = False
        self.committed = False  # in the middle of a trick, which a dodge would spoil
        self.climbing = False
        self.straight: i64 = 0  # how many open cells lie ahead on the route

    def head_for(self, goal: Node, now: i64) -> bool:
        start = self._graph.near(self._motion.feet)
        route = None if start is None else self._router.route(start, goal)
        self.stop()
        if start is None or not route:
            return False
        self._route, self.goal, self._from, self._began = route, goal, start, now
        return True

    def stop(self) -> None:
        self.goal, self.direction = None, ZERO
        self.jump = self.committed = self.climbing = self._airborne = False
        self.straight = 0

    def pause(self, now: i64) -> None:
        """The bot is stepping off its route on purpose, and may come back to it."""
        self._began = now

    def follow(self, now: i64) -> None:
        """Sets the direction to go in. `goal` becomes None on arrival, or when the way is lost."""
        self.jump = False
        while self._route and self._has_passed(self._route[-1]):
            self._from = self._route.pop().to
            self._began = now
            self.committed = self.climbing = self._airborne = False
        if not self._route:
            self.stop()
            return
        link = self._route[-1]
        if not self._motion.grounded and link.kind == WALK and not self._motion.at_ladder():
            self._began = now  # thrown into the air: not the link's fault
        if self._is_lost():
            self._replan(now)
        elif now - self._began > (_STALLED_MS if self._motion.grounded else _TRICK_MS):
            self.try_another_way(now)
            self.jump = True
        elif link.kind == WALK:
            self._walk()
        else:
            self._perform(link)

    def room(self, direction: Vec, cells: i64) -> Node | None:
        """The node that many cells of plain, safe floor away, if there is such a floor."""
        feet, node = self._motion.feet, self._here
        if node is None or distance(node.feet, feet) > CELL * 0.5:
            node = self._here = self._graph.near(feet, IN_A_JUMP)
        way = nearest_way(direction)
        for _ in range(cells):
            if node is None:
                break
            node = node.beside[way]
            if node is not None and node.perilous:
                return None
        return node

    def try_another_way(self, now: i64) -> None:
        if self._route:
            self._router.avoid(self._from, self._route[-1])
        self._replan(now)

    def _replan(self, now: i64) -> None:
        goal = self.goal
        if goal is not None:
            self.head_for(goal, now)

    def _has_passed(self, link: Link) -> bool:
        motion = self._motion
        left = sub(link.to.feet, motion.feet)
        if link.kind != WALK:
            return self._airborne and motion.grounded and length(left) < _PASSED_OPEN
        if not -2.5 < left[1] < 0.7:
            return False
        if len(self._route) > 1 and self._route[-2].kind != WALK:
            return flat_length(left) < _PASSED_TIGHT
        if link.to.open and dot(left, link.heading) < 0.0:
            return flat_length(left) < _OFF_ROUTE
        return flat_length(left) < (_PASSED_OPEN if link.to.open else _PASSED_TIGHT)

    def _is_lost(self) -> bool:
        motion = self._motion
        if not motion.grounded:
            return False
        if self._airborne:
            return True  # landed, but not where the link ends
        away = sub(motion.feet, self._from.feet)
        return flat_length(away) > _OFF_ROUTE or not -1.2 < away[1] < 2.5

    def _walk(self) -> None:
        route, motion = self._route, self._motion
        last = len(route) - 1
        clear: i64 = 0
        while clear < min(last, 8) and route[last - clear].to.open:
            if route[last - clear - 1].kind != WALK:
                break
            clear += 1
        self.straight = clear
        ahead = min(max(clear - 1, 0), _LOOK_AHEAD) if self._from.open else 0
        toward = flat(sub(route[last - ahead].to.feet, motion.feet))
        pace = _WARY_PACE if route[last].to.perilous or route[max(last - 1, 0)].to.perilous else 1.0
        self.direction = scale(self._without_drift(unit(toward)), pace)

    def _perform(self, link: Link) -> None:
        motion = self._motion
        self.straight, self.climbing = 0, link.kind == LADDER
        to_start = flat(sub(self._from.feet, motion.feet))
        if not self.committed and flat_length(to_start) > _AT_TAKE_OFF:
            self.direction = self._without_drift(unit(to_start))
            return
        if not self.committed:
            self.committed, self.jump = True, link.kind == JUMP
        self._airborne = self._airborne or not motion.grounded
        if link.kind == LADDER or link.kind == TELEPORT or not self._airborne:
            self.direction = self._without_drift(link.heading)
        else:
            self.direction = unit(flat(sub(link.to.feet, motion.feet)))

    def _without_drift(self, direction: Vec) -> Vec:
        velocity = flat(self._motion.velocity)
        sideways = along(velocity, direction, -dot(velocity, direction))
        return unit(along(direction, sideways, -_DRIFT))
