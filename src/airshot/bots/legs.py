"""Getting somewhere: following a route, and knowing where it is safe to step off one."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.crossing import Crossing
from airshot.bots.graph import (
    CELL,
    DROP,
    LAUNCH,
    RIDE,
    SWIM,
    TELEPORT,
    WALK,
    Graph,
    Link,
    Node,
    nearest_way,
    runs_straight,
)
from airshot.bots.router import Router
from airshot.bots.steering import Intent, without_drift
from airshot.core.vec import Vec, clamp, distance, dot, flat, flat_length, scale, sub, unit
from airshot.game.body import Body
from airshot.game.command import JUMP
from airshot.world.liquids import WAIST
from airshot.world.wreckage import Wreckage

# Metres that a body in the air may be above the floor it will come back to.
IN_A_JUMP: Final = 4.0

_LOOK_AHEAD: Final = 4
_BY_A_PAD: Final = 3  # cells
# Metres from a waypoint at which it is passed: in the open, and by a wall.
_PASSED_OPEN: Final = 1.2
_PASSED_TIGHT: Final = 0.6
_STRAIGHT: Final = 0.9  # the cosine of a turn
_BLAMELESS_MS: Final = 1500  # after a hit, a slip is not the link's fault
_OFF_ROUTE: Final = 3.5
_STALLED_MS: Final = 600
_TRICK_MS: Final = 11_000
_STROKE_MS: Final = 4000
# Links: how far ahead a hole in the floor is noticed, and the longest and shortest straight run.
_NOTICES_HOLES: Final = 8
_LONGEST_STRETCH: Final = 30
_SHORTEST_STRETCH: Final = 5
# A hole is taken to be there so long, since floors return and rounds end.
_REMEMBERS_HOLES_MS: Final = 30_000
# A floor that is about to fall is still crossed, if each link to it leaves this long.
_LINK_MS: Final = 150
# So long after a teleport, no change of mind leads to another.
_STAYS_MS: Final = 3000
# The share of full speed at which it is safe to turn beside a deadly edge.
_WARY_PACE: Final = 0.6
_SLICK_PACE: Final = 0.45


@final
class Legs:
    def __init__(self, graph: Graph, router: Router, body: Body, wreckage: Wreckage) -> None:
        self._graph: Final = graph
        self._router: Final = router
        self._motion: Final = body.motion
        self._body: Final = body
        self.crossing: Final = Crossing(body)
        self._route: list[Link] = []  # the next link is the last
        self._wreckage: Final = wreckage
        self._from: Node | None = None  # where that link starts
        self._holes: Final[dict[int, int]] = {}  # floor pieces seen to be gone, and until when
        self._here: Node | None = None
        self._began: i64 = 0
        self._paused_at: i64 = 0
        self._returns_from: i64 = 0
        self.goal: Node | None = None
        self.straight: i64 = 0  # how many open cells lie ahead on the route

    @property
    def committed(self) -> bool:
        return self.crossing.committed

    def head_for(self, goal: Node, now: i64) -> bool:
        motion = self._motion
        start = self.here() if motion.depth >= WAIST else self._graph.near(motion.feet, IN_A_JUMP)
        holes = (
            {piece for piece, until in self._holes.items() if now < until} if self._holes else None
        )
        route = None if start is None else self._router.route(start, goal, holes)
        if route and now < self._returns_from and goal is not self.goal:
            for link in route:
                if link.kind == TELEPORT:
                    return False
        self.stop()
        if start is None or not route:
            return False
        self._route, self.goal, self._from, self._began = route, goal, start, now
        self._count_straight()
        return True

    def stop(self) -> None:
        self.goal, self.straight = None, 0
        self.crossing.end()
        self._route.clear()

    def pause(self, now: i64) -> None:
        """The bot is stepping off its route on purpose, and may come back to it."""
        self._began = self._paused_at = now

    def rejoin(self, now: i64) -> None:
        """Leaves out the part of the route that a short cut has passed."""
        route, feet, start = self._route, self._motion.feet, self._from
        self._began = now
        if start is None:
            return
        least = flat_length(sub(start.feet, feet))
        passed: i64 = 0
        for place in range(min(len(route) - 1, _LONGEST_STRETCH)):
            link = self.link_ahead(place)
            gap = flat_length(sub(link.to.feet, feet))
            if link.kind != WALK or link.walls or link.need is not None or gap > least + _OFF_ROUTE:
                break
            if gap < least:
                least, passed = gap, place + 1
        for _ in range(passed):
            self._from = route.pop().to
        self._count_straight()

    def come_through(self, now: i64) -> None:
        """The bot has been teleported, as planned or not."""
        self._returns_from = now + _STAYS_MS
        if self._route and self._route[-1].kind == TELEPORT:
            self.crossing.come_through()
        else:
            self.stop()

    def follow(self, now: i64, intent: Intent) -> None:
        """`goal` becomes None on arrival, or when the way is lost."""
        route, motion, crossing = self._route, self._motion, self.crossing
        while route and self._has_passed(route[-1]):
            self._from = route.pop().to
            self._began = now
            crossing.end()
            self._count_straight()
        start = self._from
        if not route or start is None:
            self.stop()
            return
        link = route[-1]
        if not motion.grounded and link.kind == WALK and not motion.at_ladder():
            self._began = now  # thrown into the air: not the link's fault
        if crossing.committed and crossing.has_missed(link):
            if link.kind == DROP and abs(motion.feet[1] - link.to.feet[1]) < 1.0:
                self._replan(now)
            else:
                self.give_up(0, now)
        elif self._is_lost(start):
            if motion.feet[1] < start.feet[1] - 1.0 and now - self._paused_at > _BLAMELESS_MS:
                self.give_up(0, now)  # it fell off
            else:
                self._replan(now)
        elif self._graph.has_frail_floors and self._sees_hole(now):
            self._replan(now)
        elif now - self._began > _STALLED_MS and self._has_stalled(start, now - self._began):
            self.give_up(0, now)
            intent.buttons = 0 if start.wary else JUMP
        elif link.kind == WALK:
            intent.direction = intent.watch = self._walk(start)
        else:
            crossing.perform(start, link, intent)

    def give_up(self, place: i64, now: i64) -> None:
        """On the link that many ahead, and looks for another way."""
        if place < len(self._route) and now - self._body.last_enemy_at > _BLAMELESS_MS:
            self._router.avoid(self.start_ahead(place), self.link_ahead(place))
        self._replan(now)

    def be_thrown(self, now: i64) -> None:
        """By a push that it did not mean to touch: it flies as from the nearest node that does."""
        feet, least = self._motion.feet, 1e30
        for node in self._graph.around(feet, _BY_A_PAD):
            for link in node.links:
                if link.kind == LAUNCH and distance(node.feet, feet) < least:
                    self._route, self.goal, self._from, self._began = [link], link.to, node, now
                    least = distance(node.feet, feet)
                    self.crossing.take_flight()

    def length(self) -> i64:
        return len(self._route)

    def link_ahead(self, place: i64) -> Link:
        """Or the last, if the route is shorter."""
        return self._route[max(len(self._route) - 1 - place, 0)]

    def start_ahead(self, place: i64) -> Node:
        start = self._from
        return start if place == 0 and start is not None else self.link_ahead(place - 1).to

    def next_breach(self, within: i64) -> i64:
        """How many links ahead the first with a wall that still stands may be, or -1."""
        for place in range(min(len(self._route), within)):
            link = self.link_ahead(place)
            if link.kind != WALK:
                break
            for piece in link.walls:
                if not self._wreckage.conditions[piece].is_gone(self._wreckage.now):
                    return place
        return -1

    def stretch(self, is_for_leaps: bool) -> Node | None:
        """The furthest node of the route that lies in a safe, straight line from here."""
        here = self.here()
        count: i64 = 0
        while count < min(len(self._route), _LONGEST_STRETCH):
            link = self.link_ahead(count)
            if link.kind != WALK or link.walls or (is_for_leaps and not link.to.open):
                break
            count += 1
        while here is not None and count >= _SHORTEST_STRETCH:
            end = self.link_ahead(count - 1).to
            if runs_straight(here, end, is_for_leaps):
                return end
            count = count * 2 // 3
        return None

    def here(self) -> Node | None:
        feet, node = self._motion.feet, self._here
        if node is None or not _is_at(node.feet, feet):
            motion = self._motion
            node = self._graph.afloat(feet) if motion.depth >= WAIST else None
            node = node if node is not None or motion.grounded else self._graph.under(feet)
            node = self._here = node or self._graph.near(feet, IN_A_JUMP)
        return node

    def has_room(self, direction: Vec, cells: i64) -> bool:
        """Whether that many cells of safe floor lie that way."""
        node, way = self.here(), nearest_way(direction)
        if node is None or node.room(way) < cells:
            return False
        for _ in range(cells + 1 if self._graph.has_frail_floors else 0):
            node = node.beside[way] or node
            if node.ground.piece >= 0 and self._wreckage.remains(node.ground.piece) is not None:
                return False
        return True

    def _replan(self, now: i64) -> None:
        goal = self.goal
        if goal is not None:
            self.head_for(goal, now)

    def _sees_hole(self, now: i64) -> bool:
        wreckage = self._wreckage
        for place in range(min(len(self._route), _NOTICES_HOLES)):
            link = self.link_ahead(place)
            piece = link.to.ground.piece
            if link.kind == TELEPORT:
                break
            if piece < 0 or piece == self._motion.stood_on:
                continue
            condition = wreckage.conditions[piece]
            if wreckage.remains(piece) is not None or condition.is_gone(
                now + (place + 1) * _LINK_MS
            ):
                is_lost = condition.is_lost() or len(condition.holes) > 0
                self._holes[piece] = now + _REMEMBERS_HOLES_MS if is_lost else condition.gone_until
                return True
        return False

    def _has_passed(self, link: Link) -> bool:
        if link.kind != WALK:
            return self.crossing.is_over(link)
        motion = self._motion
        left = sub(link.to.feet, motion.feet)
        if not (-2.5 if motion.grounded else -1e9) < left[1] * motion.up < 0.7:
            return False
        onward = self.link_ahead(1)
        if onward.kind != WALK or (link.to.open and not _runs_on(link, onward)):
            return flat_length(left) < _PASSED_TIGHT
        if (link.to.open or link.to.ground.is_shunned) and dot(left, link.heading) < 0.0:
            return flat_length(left) < (
                _OFF_ROUTE if link.to.open or link.to.ground.flows else _PASSED_OPEN
            )
        return flat_length(left) < (_PASSED_OPEN if link.to.open else _PASSED_TIGHT)

    def _has_stalled(self, start: Node, ms: i64) -> bool:
        if self._motion.depth >= WAIST:
            return ms > _STROKE_MS
        if not self._motion.grounded:
            return ms > _TRICK_MS
        run_up = 1.0 if self._route[-1].kind == WALK else 1.5
        return float(ms) * clamp(start.ground.pace, 0.2, 1.0) > _STALLED_MS * run_up

    def _is_lost(self, start: Node) -> bool:
        motion = self._motion
        if motion.depth >= WAIST:
            link = self._route[-1]
            is_wet = link.kind == SWIM or start.ground.depth >= WAIST or link.to.ground.depth > 0
            return not is_wet or flat_length(sub(motion.feet, start.feet)) > _OFF_ROUTE
        if not motion.grounded:
            return False
        away = sub(motion.feet, start.feet)
        if self._route[-1].kind == RIDE:
            run = sub(self._route[-1].to.feet, start.feet)
            is_below = away[1] < min(run[1], 0.0) - 1.2
            return is_below or flat_length(away) > flat_length(run) + _OFF_ROUTE
        return flat_length(away) > _OFF_ROUTE or not -1.2 < away[1] < 2.5

    def _count_straight(self) -> None:
        route = self._route
        last = len(route) - 1
        clear: i64 = 0
        while clear < min(last, _LOOK_AHEAD + 1) and route[last - clear].to.open:
            if route[last - clear - 1].kind != WALK or not _runs_on(
                route[last], route[last - clear - 1]
            ):
                break
            clear += 1
        self.straight = clear

    def _walk(self, start: Node) -> Vec:
        if start.ground.flows and self._motion.liquid is start.ground.liquid:
            return self._route[-1].heading  # there is no winning back what it takes
        ahead = max(self.straight - 1, 0) if start.open else 0
        toward = flat(sub(self.link_ahead(ahead).to.feet, self._motion.feet))
        # Some teleporters give back the speed that they are entered at.
        is_free = (
            ahead > 0 or self.link_ahead(1).kind == TELEPORT or self.link_ahead(2).kind == TELEPORT
        )
        pace = 1.0 if is_free else min(_pace(self._route[-1].to), _pace(self.link_ahead(1).to))
        return scale(without_drift(self._motion, unit(toward)), pace)


def _runs_on(link: Link, later: Link) -> bool:
    """Whether the corner between them, if any, can be cut."""
    return (link.to.roomy and later.to.roomy) or dot(link.heading, later.heading) > _STRAIGHT


def _is_at(node: Vec, feet: Vec) -> bool:
    gap = sub(feet, node)
    return abs(gap[0]) <= CELL * 0.5 and abs(gap[2]) <= CELL * 0.5 and -0.5 < gap[1] < 1.5


def _pace(node: Node) -> float:
    ground = node.ground
    if ground.is_slick and node.wary:
        return _SLICK_PACE
    return _WARY_PACE if node.perilous and not ground.is_shunned else 1.0
