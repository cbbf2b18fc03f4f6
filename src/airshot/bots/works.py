"""Getting a machine to where a route needs it: waiting for it, or going to set it off."""

from typing import Final, final

from mypy_extensions import i64

from airshot.bots.armoury import sidearm
from airshot.bots.graph import RIDE, Link, Need, Switch
from airshot.bots.travel import Travel
from airshot.core.vec import ZERO, Vec, along, distance, flat, flat_length, lerp, scale, sub, unit
from airshot.game.command import JUMP
from airshot.game.machines.machine import LIFT
from airshot.game.scene import Scene

# Links ahead at which a switch is thought of, and at which a bot stops to wait.
_FORESIGHT: Final = 30
_STOPS_SHORT: Final = 2
_LOOKS_EVERY_MS: Final = 200
_PATIENCE_MS: Final = 7000
_SWITCH_MS: Final = 2500  # at the switch
_TRIP_MS: Final = 20_000  # to it. One that is needed again so soon did not hold long enough.
_AT_A_SWITCH: Final = 1.0  # metres
_HOPELESS_COST: Final = 60.0


@final
class Works:
    def __init__(self, scene: Scene, travel: Travel) -> None:
        self._machines: Final = scene.machines
        self._travel: Final = travel
        self._legs: Final = travel.legs
        self._motion: Final = travel.body.motion
        self._looks_at: i64 = 0
        self._waits_since: i64 = 0
        self._waited_at: i64 = 0
        self._switch: Switch | None = None  # that it has left its errand for
        self._need: Need | None = None
        self._began: i64 = -1_000_000
        self._arrived: i64 = -1

    def forget(self) -> None:
        self._switch = self._need = None

    def work_switch(self, now: i64) -> bool:
        """Before an errand. Says whether it has taken over."""
        if self._switch is None and now >= self._looks_at and not self._legs.committed:
            self._looks_at = now + _LOOKS_EVERY_MS
            self._look_ahead(now)
        switch, need, travel = self._switch, self._need, self._travel
        if switch is None or need is None:
            return False
        is_late = now - self._began > _TRIP_MS or 0 <= self._arrived < now - _SWITCH_MS
        if is_late or not self._needs_setting_off(need, now):
            self._switch = None
            travel.begin(now)
            return False
        if self._arrived < 0 and distance(switch.stand.feet, self._motion.feet) > _AT_A_SWITCH:
            if self._legs.goal is not switch.stand and travel.may_plan(now):
                self._arrived = -1 if travel.go(switch.stand, now) else now
            if self._legs.length() > 0 and _waits_on(self._legs.link_ahead(0), need):
                travel.places.router.avoid_machine(need, _HOPELESS_COST)  # it is in its own way
                self._legs.stop()
            travel.follow(now)
        else:
            self._arrived = now if self._arrived < 0 else self._arrived
            self._use(switch)
        travel.progress_at = now
        return True

    def wait_for_machine(self, now: i64) -> None:
        """After the legs have had their say."""
        legs = self._legs
        place = self._first_unmet(_STOPS_SHORT, now)
        if place < 0:
            return
        link = legs.link_ahead(place)
        need = link.need
        if need is None or (legs.committed and link.kind != RIDE) or self._is_aboard(link, need):
            return
        if now - self._waited_at > 1000:
            self._waits_since = now
        self._waited_at = self._travel.progress_at = now
        legs.pause(now)
        run = need.machine.travel_ms(need.machine.stops[0], need.machine.stops[-1])
        if now - self._waits_since > _PATIENCE_MS + 2 * run:
            self._waited_at = 0
            legs.give_up(place, now)
        elif need.bears and link.kind != RIDE and self._motion.grounded:
            self._travel.rush.stop(now)
            self._travel.intent.direction = self._out_from_under(need)
            self._travel.intent.is_raw = False

    def _is_aboard(self, link: Link, need: Need) -> bool:
        """Of a lift that set off as it stepped on."""
        return link.kind != RIDE and need.machine.kind == LIFT and self._motion.carried[1] > 0.0

    def _out_from_under(self, need: Need) -> Vec:
        machine, feet = need.machine, self._motion.feet
        room = self._travel.body.physics.hull.half_width + 0.3
        middle = lerp(machine.low, machine.high, 0.5)
        away, half = flat(sub(feet, middle)), sub(machine.high, middle)
        if machine.kind != LIFT or abs(away[0]) > half[0] + room or abs(away[2]) > half[2] + room:
            return ZERO
        start = self._legs.start_ahead(0)
        for link in start.links if start.is_fleeting else []:
            if not link.to.is_fleeting:
                return link.heading
        return unit(away if start.is_fleeting else along(flat(sub(start.feet, feet)), away, 0.3))

    def _first_unmet(self, within: i64, now: i64) -> i64:
        legs = self._legs
        for place in range(min(within, legs.length())):
            need = legs.link_ahead(place).need
            if need is not None:
                state = self._machines.state(need.machine, now)
                if not state.is_gone and (state.stop != need.stop or state.is_moving):
                    return place
        return -1

    def _needs_setting_off(self, need: Need, now: i64) -> bool:
        machine = need.machine
        state = self._machines.state(machine, now)
        if machine.kind == LIFT:
            return machine.name != "" and not state.is_used
        if need.stop == 0:
            return machine.toggles and state.stop != 0
        return len(need.switches) > 0 and (state.is_at_home() or state.is_returning)

    def _look_ahead(self, now: i64) -> None:
        legs = self._legs
        place = self._first_unmet(_FORESIGHT, now)
        need = None if place < 0 else legs.link_ahead(place).need
        if need is None or not self._needs_setting_off(need, now):
            return
        last = self._need
        is_again = last is not None and last.switches is need.switches
        self._switch = self._nearest_switch(need)
        if self._switch is None or (is_again and now - self._began < _TRIP_MS):
            self._travel.places.router.avoid_machine(need, _HOPELESS_COST)
        if self._switch is None:
            legs.stop()
        self._need, self._began, self._arrived = need, now, -1

    def _nearest_switch(self, need: Need) -> Switch | None:
        """Of those that are not behind the very machine."""
        here, router = self._legs.here(), self._travel.places.router
        best: Switch | None = None
        least = 1e30
        for switch in need.switches:
            route = None if here is None else router.route(here, switch.stand)
            if route is not None and not any(_waits_on(link, need) for link in route):
                cost = sum([link.cost for link in route])
                if cost < least:
                    best, least = switch, cost
        return best

    def _use(self, switch: Switch) -> None:
        travel, cause, motion = self._travel, switch.cause, self._motion
        intent, middle = travel.intent, lerp(cause.low, cause.high, 0.5)
        self._legs.stop()
        if cause.has_field or cause.is_pressed:
            toward = flat(sub(middle, motion.feet))
            intent.watch = cause.facing if flat_length(cause.facing) > 0.0 else toward
            intent.direction = scale(toward, 0.6 / max(flat_length(toward), 0.5))
            is_high = cause.low[1] > motion.feet[1] + travel.body.physics.hull.height
            intent.buttons = JUMP if is_high else 0
        else:
            intent.direction = ZERO
            travel.breach.tool, travel.breach.point = sidearm(travel.body.arms), middle


def _waits_on(link: Link, need: Need) -> bool:
    own = link.need
    return own is not None and own.switches is need.switches and own.stop == need.stop
