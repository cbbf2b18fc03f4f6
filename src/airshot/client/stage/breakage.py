"""Follows the wreckage: marks each piece's state in the batch, and shows it breaking."""

from typing import Final, final

from mypy_extensions import i64

from airshot.client.stage.batch import GONE, SHAKING, WORN_OUT, Batch
from airshot.client.stage.debris import Burst, show_rubble
from airshot.client.stage.emitter import Emitter
from airshot.core.vec import clamp, lerp, scale, sub
from airshot.game.breaking import FALLS_AFTER_MS, wear_of
from airshot.game.shards import LIFE_MS, Shards
from airshot.net.view import View
from airshot.world.material import CRUMBLING, GLASS
from airshot.world.piece import Piece
from airshot.world.wreckage import Condition

_STALE_MS: Final = 1000  # a break that is learnt of this late throws no rubble
_MOST_BURSTS: Final = 48
_MOST_SHARDS: Final = 1500  # in a frame; of more, an even share is drawn
_MOST_CHUNKS: Final = 160  # shared by the pieces that break together


@final
class Breakage:
    """A frame costs as much as has changed, however many pieces there are."""

    def __init__(self, batch: Batch, emitter: Emitter, view: View) -> None:
        wreckage = view.scene.wreckage
        self._batch: Final = batch
        self._emitter: Final = emitter
        self._view: Final = view
        self._joined: Final = view.now
        self._unsettled: Final = set(wreckage.touched)  # changed, or about to
        self._holes: Final[dict[int, int]] = {}  # how many of each wall's have been shown
        self._bursts: Final[dict[int, Burst]] = {}
        self._chunks: i64 = 0  # for each piece that breaks in this frame
        wreckage.watchers.append(self._unsettled)
        batch.marks = bytearray(len(wreckage.pieces))

    def draw(self) -> None:
        if self._unsettled:
            self._follow()
        if self._bursts:
            self._draw_bursts()

    def _follow(self) -> None:
        wreckage, now = self._view.scene.wreckage, self._view.now
        self._chunks = min(_MOST_CHUNKS // len(self._unsettled) + 3, 40)
        for number in list(self._unsettled):
            condition = wreckage.conditions[number]
            self._mark(wreckage.pieces[number], condition, now)
            last = condition.gone_from if condition.is_lost() else condition.gone_until
            if now >= max(last, condition.holes[-1].time if condition.holes else 0):
                self._unsettled.discard(number)

    def _mark(self, piece: Piece, condition: Condition, now: i64) -> None:
        batch, number = self._batch, piece.number
        stood = batch.marks[number] != GONE or number in batch.walls
        remains = condition.remains(piece, now)
        batch.marks[number] = _mark_of(piece, condition, now) if remains is None else GONE
        if remains:
            batch.walls[number] = remains
            self._show_holes(piece, condition, now)
        else:
            batch.walls.pop(number, None)
            self._holes.pop(number, None)
        burst = self._bursts.get(number)
        # A predicted break gives way to the server's, whose time seeds other shards.
        is_revised = burst is not None and burst.shards.began != condition.gone_from
        if is_revised:
            del self._bursts[number]
        if condition.is_gone(now) and (stood or is_revised) and self._is_news(condition.gone_from):
            self._show_break(piece, condition)

    def _show_break(self, piece: Piece, condition: Condition) -> None:
        scene, shape = self._view.scene, piece.shape
        if piece.frailty.kind != GLASS:
            centre, reach = lerp(shape.low, shape.high, 0.5), scale(sub(shape.high, shape.low), 0.5)
            velocity = scale(condition.blow, 8.0 if condition.violent else 3.0)
            show_rubble(self._emitter, scene, piece, centre, reach, velocity, self._chunks)
        elif len(self._bursts) < _MOST_BURSTS:
            look = scene.level.materials[shape.tag].look
            self._bursts[piece.number] = Burst(Shards(piece, condition), look)

    def _show_holes(self, piece: Piece, condition: Condition, now: i64) -> None:
        opened = [hole for hole in condition.holes if hole.time <= now]
        for hole in opened[self._holes.get(piece.number, 0) :]:
            if self._is_news(hole.time):
                reach = scale((0.007, 0.007, 0.007), float(hole.radius))
                centre, velocity = piece.centre_of(hole), scale(condition.blow, 7.0)
                show_rubble(
                    self._emitter, self._view.scene, piece, centre, reach, velocity, self._chunks
                )
        self._holes[piece.number] = len(opened)

    def _is_news(self, time: i64) -> bool:
        return time > max(self._joined, self._view.now - _STALE_MS)

    def _draw_bursts(self) -> None:
        view, total = self._view, 0
        for number, burst in list(self._bursts.items()):
            total += burst.shards.count()
            if view.now - burst.shards.began >= LIFE_MS:
                del self._bursts[number]
        for burst in self._bursts.values():
            seconds = float(view.now - burst.shards.began) * 0.001
            burst.draw(self._batch, view.scene.ray, seconds, total // _MOST_SHARDS + 1)


def _mark_of(piece: Piece, condition: Condition, now: i64) -> i64:
    if piece.frailty.kind == CRUMBLING and now < condition.gone_from:
        left = float(condition.gone_from - now) / FALLS_AFTER_MS
        return SHAKING + i64(clamp(1.0 - left, 0.1, 1.0) * WORN_OUT)
    if condition.damage == 0:
        return 0
    return i64(clamp(wear_of(piece, condition), 0.03, 1.0) * WORN_OUT)
