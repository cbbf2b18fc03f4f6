"""Follows the top of a jittery figure in milliseconds, smoothly enough to steer a clock by."""

from typing import Final, final

from mypy_extensions import i64

_WINDOW_MS: Final = 150
_WINDOWS: Final = 10
_OUTLIERS: Final = 2  # windows whose peaks are put down to a hitch
_SLEW_MS: Final = 20  # for each millisecond of change, so a clock runs within 5% of true
_JUMP_MS: Final = 80


@final
class Envelope:
    def __init__(self, guess: i64, now: i64) -> None:
        self._value = guess
        self._target = guess
        self._slewed_at = now
        self._peaks: list[int] = []
        self._peak: i64 = 0
        self._window_ends: i64 = 0
        self._is_open = False

    def note(self, sample: i64, now: i64) -> None:
        if self._is_open and now >= self._window_ends:
            self._close_window()
        if not self._is_open:
            self._is_open, self._peak, self._window_ends = True, sample, now + _WINDOW_MS
        self._peak = max(self._peak, sample)

    def value(self, now: i64) -> i64:
        steps = (now - self._slewed_at) // _SLEW_MS
        self._slewed_at += steps * _SLEW_MS
        error = self._target - self._value
        self._value += error if abs(error) > _JUMP_MS else max(-steps, min(error, steps))
        return self._value

    def _close_window(self) -> None:
        # Peaks far above the latest belong to a stall that is over.
        recent = self._peaks[1 - _WINDOWS :]
        self._peaks = [peak for peak in recent if peak < self._peak + _JUMP_MS]
        self._peaks.append(self._peak)
        self._target = sorted(self._peaks)[max(len(self._peaks) - 1 - _OUTLIERS, 0)]
        self._is_open = False
