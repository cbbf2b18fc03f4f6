"""Runs one own seat ahead of the server, and again from the server's state if that differs."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import QUARTER_TURN, wrap
from airshot.core.packing import Unpacker
from airshot.core.vec import ZERO, add, along, clamp, length, scale, sub
from airshot.game.command import (
    ALT,
    FIRE,
    FULL,
    FULL_PRESSURE,
    GRAPPLE,
    KEEP_WEAPON,
    USE,
    Command,
    ticks,
)
from airshot.game.play import run_command
from airshot.net.bits import rounded
from airshot.net.foresight import Foresight
from airshot.net.inputs import (
    SEND_MS,
    WAIT_MS,
    SeatInput,
    Stroke,
    checksum,
    idle,
    packed_state,
    step_end,
)
from airshot.net.snapshot import Correction, Vitals
from airshot.net.view import Own, View

# Of a longer frame, the start gets no input, which is also what the server will have filled in.
_LONGEST_FRAME_MS: Final = WAIT_MS - 50
_KEPT_MS: Final = 2000
_AIMING: Final = FIRE | ALT | GRAPPLE  # these go where the crosshair is now
_SMOOTHING_MS: Final = 60.0
_LONGEST_SMOOTHING: Final = 4.0  # metres


@final
class Predictor:
    def __init__(self, view: View, own: Own, foresight: Foresight) -> None:
        self.time: i64 = -1  # that the body has reached; -1 until the server has placed it
        self.known_until: i64 = 0  # how far the others' trails go
        self._view: Final = view
        self._own: Final = own
        self._foresight: Final = foresight
        self._parts: Final[dict[int, Correction]] = {}  # of the newest long state
        self._strokes: Final[list[Stroke]] = []
        self._sent_until: i64 = 0
        self._corrected_at: i64 = -1
        self._thaws_at: i64 = 0
        self._pressed: i64 = 0  # buttons that no command has carried yet
        self._warps: i64 = -1
        self._asked_at: i64 = -1  # when the oldest waiting request was first sent
        self._is_odd = False
        self._stride = ZERO  # how far the last step went
        self._stepped_yaw = 0.0  # of the controls, at the last step
        self._command: Final = Command()

    def take_vitals(self, vitals: Vitals) -> None:
        own = self._own
        own.body.health, own.body.team = float(vitals.health), vitals.team
        own.body.most_health, own.body.armour = float(vitals.most_health), float(vitals.armour)
        own.body.armour_share = float(vitals.armour_share) / 100.0
        own.respawn_at = vitals.respawn_at
        # A freeze that is over still holds for the commands that a correction runs again.
        self._thaws_at = vitals.thaws_at or min(self._thaws_at, self.known_until)

    def assemble(self, part: Correction) -> Correction | None:
        """The whole state, once this completes it."""
        parts = self._parts
        for other in parts.values():
            if other.time > part.time:
                return None
            if other.time < part.time or other.born != part.born or other.parts != part.parts:
                parts.clear()
            break
        parts[part.part] = part
        if len(parts) < part.parts:
            return None
        state = b"".join([parts.pop(number).state for number in range(part.parts)])
        return Correction(part.place, part.time, part.born, state)

    def correct(self, correction: Correction) -> bool:
        """Says whether the body had been predicted wrongly. A death or a new life is just news."""
        if correction.time <= self._corrected_at:
            return False
        self._corrected_at = correction.time
        own, body, scene = self._own, self._own.body, self._view.scene
        before, feet, warps = packed_state(body, scene.arsenal), body.motion.feet, body.motion.warps
        same_life = self.time >= 0 and body.born == correction.born
        was_alive, reached = body.alive, self.time
        body.exchange_predicted(Unpacker(correction.state), scene.arsenal)
        scene.measure()
        body.born, self.time = correction.born, correction.time
        self._stride = self._stride if same_life else ZERO
        self._foresight.rewind(correction.time, own.seat)
        self._foresight.stirs.rewind(correction.time, body.number)
        for stroke in self._strokes:
            self._run(stroke)
        scene.events.clear()
        if self.time > reached:
            self._strokes.clear()
        if not same_life:
            self._warps = -1
        error = add(own.smoothing, sub(feet, body.motion.feet))
        smooth = same_life and body.motion.warps == warps and length(error) < _LONGEST_SMOOTHING
        own.smoothing = error if smooth else ZERO
        self._face_exit()
        comparable = same_life and was_alive and body.alive and self.time == reached
        return comparable and packed_state(body, scene.arsenal) != before

    def advance(self, until: i64, lag: i64) -> None:
        """Plays the controls up to `until`, aimed at others drawn `lag` behind the own body."""
        own = self._own
        self._pressed |= own.controls.buttons
        if until <= self.time:
            return
        step_ms = self._view.scene.physics.step_ms
        if until - self.time > _LONGEST_FRAME_MS:
            gap_end = step_end(until - _LONGEST_FRAME_MS - 1, step_ms)
            self._play(idle(self.time, gap_end, own.body.yaw, own.body.pitch))
        if self.time < self._thaws_at:
            # No input does the same whether or not the server still holds the body when it comes.
            held = self._aimed(min(until, step_end(self._thaws_at - 1, step_ms)), lag)
            held.buttons = self._pressed & USE  # which moves nothing, and may be what holds it
            self._play(held)
        if own.body.physics.whole_steps and not self._pressed & _AIMING:
            self._turn_by_steps(until, step_ms, lag)
        if self.time < until:
            self._play(self._keyed(until, lag))
        self._pressed = 0
        if own.body.arms.is_away(own.controls.weapon, until):
            own.controls.weapon = KEEP_WEAPON  # or it would jump back into the hand on its return
        scene = self._view.scene
        if scene.arsenal.has_ammo or scene.arsenal.has_waits or scene.settings.supplies.carry:
            own.controls.weapon = KEEP_WEAPON  # or it would undo the game's own switches
        self._face_exit()
        self._stepped_yaw = own.controls.yaw

    def fade(self, ms: i64) -> None:
        """Wears down what is left of the last correction."""
        self._own.smoothing = scale(self._own.smoothing, 1.0 / (1.0 + float(ms) / _SMOOTHING_MS))

    def show(self, now: i64) -> None:
        """Places the body for a frame."""
        own, step_ms = self._own, self._view.scene.physics.step_ms
        early = clamp(float(self.time - now) / float(step_ms), 0.0, 1.0)
        own.feet = along(add(own.body.motion.feet, own.smoothing), self._stride, -early)

    def report(self, heard_until: i64) -> SeatInput:
        """All that the server has not acknowledged."""
        strokes, report = self._strokes, SeatInput()
        while strokes and strokes[0].end < min(self.time, self.known_until) - _KEPT_MS:
            strokes.pop(0)
        for stroke in reversed(strokes):
            if stroke.end <= heard_until:
                break
            report.strokes.append(stroke)
        report.checksum = checksum(packed_state(self._own.body, self._view.scene.arsenal))
        self._sent_until = self.time
        self._add_request(report, heard_until)
        return report

    def _add_request(self, report: SeatInput, heard_until: i64) -> None:
        """One at a time, on every datagram until the server has heard one of them."""
        waiting = self._own.controls.requests
        if 0 <= self._asked_at < heard_until:
            waiting.pop(0)
            self._asked_at = -1
        if waiting:
            if self._asked_at < 0:
                self._asked_at, self._is_odd = self.time, not self._is_odd
            report.request, report.is_odd = waiting[0], self._is_odd

    def _turn_by_steps(self, until: i64, step_ms: i64, lag: i64) -> None:
        """Plays all but the last step of a long frame, each with its share of the turn.

        A step that does not turn gains nothing in the air, so a slow screen would cost speed.
        """
        began, turn = self.time, wrap(self._own.controls.yaw - self._stepped_yaw)
        while self.time + step_ms < until and turn != 0.0:
            stroke = self._keyed(self.time + step_ms, lag)
            share = float(stroke.end - began) / float(until - began)
            stroke.yaw = ticks(self._stepped_yaw + turn * share)
            self._play(stroke)

    def _keyed(self, end: i64, lag: i64) -> Stroke:
        controls, stroke = self._own.controls, self._aimed(end, lag)
        stroke.forward = rounded(clamp(controls.forward, -1.0, 1.0) * FULL)
        stroke.side = rounded(clamp(controls.side, -1.0, 1.0) * FULL)
        stroke.buttons = self._pressed
        stroke.pressure = rounded(clamp(controls.pressure, 0.0, 1.0) * FULL_PRESSURE)
        return stroke

    def _aimed(self, end: i64, lag: i64) -> Stroke:
        controls = self._own.controls
        pitch = clamp(controls.pitch, -QUARTER_TURN, QUARTER_TURN)
        stroke = idle(self.time, end, ticks(controls.yaw), ticks(pitch))
        stroke.weapon, stroke.lag = controls.weapon, lag
        return stroke

    def _play(self, stroke: Stroke) -> None:
        """Until it is sent, a stroke is lengthened rather than followed by one that only turns."""
        strokes = self._strokes
        if strokes and strokes[-1].end > self._sent_until and strokes[-1].has_keys_of(stroke):
            last = strokes[-1]
            if stroke.end - last.at <= SEND_MS:
                last.end = stroke.end
                self._run(last)
                return
        strokes.append(stroke)
        self._run(stroke)

    def _run(self, stroke: Stroke) -> None:
        if stroke.end <= self.time:
            return
        scene, body, command = self._view.scene, self._own.body, self._command
        stroke.load(command)
        while self.time < stroke.end:
            at = scene.now = self.time
            command.at, command.ms = at, step_end(at, scene.physics.step_ms) - at
            command.seen = min(at - stroke.lag, self.known_until)
            body.frozen = body.alive and at < self._thaws_at
            feet, warps = body.motion.feet, body.motion.warps
            run_command(scene, body, command)
            self._stride = sub(body.motion.feet, feet) if body.motion.warps == warps else ZERO
            self._foresight.note(at, self._own.seat)
            self.time += command.ms
        body.shown = body.motion.feet
        scene.drop_acts()

    def _face_exit(self) -> None:
        own, motion = self._own, self._own.body.motion
        if motion.warps != self._warps:
            self._warps = motion.warps
            if motion.warp_turns:
                own.controls.yaw, own.controls.pitch = motion.warp_yaw, 0.0
                self._stepped_yaw = motion.warp_yaw
