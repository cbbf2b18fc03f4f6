"""Other bodies, a moment in the past, between two snapshots."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.angles import wrap
from airshot.core.vec import ZERO, along, scale, sub
from airshot.game.body import MOST_BODIES, SPECTATOR, Body
from airshot.game.movement.build import factor_of
from airshot.game.movement.riding import carrier_of
from airshot.game.scene import Scene
from airshot.game.trail import TRAIL_MS, Trail
from airshot.net import snapshot
from airshot.net.snapshot import Frame, Pose
from airshot.net.view import Figure

_VELOCITY_MS: Final = 32  # measured over this long, which hides the rounding of positions
_LEAD_FADES_MS: Final = 250.0


@final
class _Track:
    """Prediction aims at the same trail from which the figure is drawn."""

    def __init__(self, body: Body) -> None:
        self.body: Final = body
        self.trail: Final = Trail()
        self.figure: Final = Figure(body.number)
        self.latest: Pose | None = None
        self.drawn: Pose | None = None
        self.unbroken_since: i64 = 0
        self.lead = ZERO  # how far a mover had taken it on, when it last rode one
        self.rode_at: i64 = -1
        body.trail = self.trail


@final
class Others:
    def __init__(self, scene: Scene) -> None:
        self._scene: Final = scene
        self._tracks: Final[list[_Track | None]] = [None] * MOST_BODIES
        self._count: i64 = 0
        self._frames: Final[list[Frame]] = []  # from the one at or before the time drawn

    def add(self, frame: Frame) -> None:
        """Takes frames in the order of their times."""
        frames = self._frames
        gap = min(frame.time - frames[-1].time, TRAIL_MS) if frames else 1
        shown = Frame(frame.sequence, frame.poses.copy())
        shown.time = frame.time
        frames.append(shown)
        self._count = max(self._count, len(frame.poses))
        for number in range(self._count):
            track, pose = self._tracks[number], _pose_in(frame, number)
            if track is None and pose is not None:
                track = self._track(number)
                if pose.team == SPECTATOR and not pose.ghost:  # a ghost with no team is an onlooker
                    self._scene.make_ball(track.body)
            if track is None:
                continue
            before = track.latest
            if frame.waiting is not None and number in frame.waiting:
                pose = shown.poses[number] = before
            track.latest = pose
            if before is not None:
                unbroken = pose is not None and pose.warps == before.warps
                end = pose.feet() if pose is not None and unbroken else before.feet()
                track.trail.record(frame.time, gap, before.feet(), end)
            if pose is not None:
                track.trail.record(frame.time, 1, pose.feet(), pose.feet())

    def body(self, number: i64) -> Body:
        return self._track(number).body

    def _track(self, number: i64) -> _Track:
        track = self._tracks[number] or _Track(self._scene.new_body(number))
        self._tracks[number] = track
        return track

    def figures(self, time: i64, now: i64) -> list[Figure]:
        """As they were at `time`, but for riders, who go with the movers of `now`."""
        frames = self._frames
        while len(frames) > 1 and frames[1].time <= time:
            frames.pop(0)
        earlier, later = frames[0], frames[min(1, len(frames) - 1)]
        share = float(time - earlier.time) / float(max(later.time - earlier.time, 1))
        figures = []
        for number in range(self._count):
            track, pose = self._tracks[number], _pose_in(earlier, number)
            if track is not None:
                if pose is not None:
                    _draw(track, pose, _pose_in(later, number) or pose, share, time, earlier.time)
                    self._fit(track, pose)
                    if self._scene.movers.exist:
                        self._take_along(track, time, now)
                    figures.append(track.figure)
                track.body.alive, track.drawn = pose is not None, pose
        return figures

    def _take_along(self, track: _Track, time: i64, now: i64) -> None:
        figure, body, movers = track.figure, track.body, self._scene.movers
        carrier = carrier_of(movers, body.probe, figure.feet, time) if figure.grounded else None
        body.motion.carrier = carrier
        if carrier is not None:
            track.lead, track.rode_at = carrier.travel(time, now), time
            own = scale(carrier.travel(time - _VELOCITY_MS, time), 1000.0 / _VELOCITY_MS)
            figure.velocity = sub(figure.velocity, own)  # or it would run on the spot
        if track.rode_at >= track.unbroken_since:
            share = max(1.0 - float(time - track.rode_at) / _LEAD_FADES_MS, 0.0)
            figure.feet = along(figure.feet, track.lead, share)

    def _fit(self, track: _Track, pose: Pose) -> None:
        body = track.body
        body.ghost = track.figure.ghost = pose.ghost
        if pose.size != body.build.size:
            body.build.size, track.figure.size = pose.size, factor_of(pose.size)
            body.rebuild()
            self._scene.measure()


def _pose_in(frame: Frame, number: i64) -> Pose | None:
    return frame.poses[number] if number < len(frame.poses) else None


def _draw(track: _Track, pose: Pose, after: Pose, share: float, time: i64, posed_at: i64) -> None:
    figure, body, drawn = track.figure, track.body, track.drawn
    if drawn is None or drawn.warps != pose.warps:
        track.unbroken_since = posed_at
        body.born = posed_at if drawn is None else body.born
    figure.feet = body.shown = body.motion.feet = track.trail.at(time)
    span = min(time - track.unbroken_since, _VELOCITY_MS)
    moved = sub(figure.feet, track.trail.at(time - span))
    figure.velocity = scale(moved, 1000.0 / float(span)) if span > 0 else ZERO
    yaw, pitch = pose.angles()
    next_yaw, next_pitch = after.angles()
    figure.yaw = wrap(yaw + wrap(next_yaw - yaw) * share)
    figure.pitch = pitch + (next_pitch - pitch) * share
    figure.team = body.team = pose.team
    figure.weapon, figure.anchor, figure.powers = pose.weapon, pose.anchor(), pose.powers
    flags = pose.flags
    figure.grounded, figure.dashing = flags & snapshot.GROUNDED != 0, flags & snapshot.DASHING != 0
    figure.beaming, figure.alt = flags & snapshot.BEAMING != 0, flags & snapshot.ALT_HELD != 0
    figure.hooked, figure.held = flags & snapshot.HOOKED != 0, flags & snapshot.HELD != 0
    figure.sliding, figure.surfing = flags & snapshot.SLIDING != 0, flags & snapshot.SURFING != 0
    body.shown_velocity = figure.velocity
    body.motion.holder = MOST_BODIES if figure.held else -1  # by someone
