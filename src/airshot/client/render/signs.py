"""The patterns that tell a player what a surface does. On a floor, across is toward +x."""

from collections.abc import Callable

import numpy as np

from airshot.client.render.fields import (
    Field,
    Layers,
    X,
    Y,
    blocks,
    cells,
    clouds,
    noise,
    ramp,
    tiled,
    to_edge,
)

_LEVEL = X * 0 + Y * 0


def _within(gap: Field, width: float, soft: float = 0.03) -> Field:
    return ramp(width + soft, width - soft, gap)


def _ice() -> Layers:
    edge, _, tone = cells(3)
    veins = ramp(0.016, 0.0, edge + clouds(16) * 0.012) + ramp(0.25, 0.0, edge) * 0.22
    fine = ramp(0.008, 0.0, cells(7)[0]) * ramp(-0.2, 0.4, clouds(4)) * 0.5
    frost = ramp(0.1, 0.9, clouds(4) + clouds(64) * 0.3) * 0.45
    return veins + fine + frost, 1 + tone * 0.1, clouds(4) * 0.02


def _studs() -> Layers:
    """Those of a rubber mat."""
    reach = np.hypot(*tiled(10))
    seam = ramp(0.02, 0.01, blocks(2, 2)[0])
    return _within(reach, 0.5, 0.05), 1 - seam * 0.5, ramp(0.66, 0.4, reach) * 0.03


def _mud() -> Layers:
    lumps = clouds(8) + noise(2, 16) * 0.35
    puddles = ramp(-0.05, -0.22, lumps)
    height = np.maximum(lumps, -0.12) * 0.1 + clouds(32) * 0.016 * (1 - puddles)
    return puddles, 1 + (lumps * 0.25 + clouds(64) * 0.2) * (1 - puddles), height


def _road() -> Layers:
    dashes = _within(to_edge(Y + 0.25, 1), 0.06, 0.01) * _within(to_edge(X, 2), 0.55, 0.01)
    grit = noise(256, 256) * 0.3 + noise(2, 16) * 0.1
    return dashes * ramp(-0.9, -0.4, clouds(32)), 1 + grit, noise(128, 128) * 0.002


def _lava() -> Layers:
    """Plates of crust on a melt."""
    edge, _, tone = cells(4)
    melt = edge + clouds(16) * 0.05 + clouds(4) * 0.14
    heat = ramp(0.1, -0.03, melt) * 0.75 + ramp(0.42, 0.0, melt) * 0.25
    return heat, 1 + tone * 0.15 + clouds(32) * 0.35, ramp(0, 0.2, melt) * 0.04


def _caustics() -> Layers:
    web = ramp(0.07, 0.0, cells(5)[0] + clouds(8) * 0.04) * (0.7 + clouds(4) * 0.6)
    return web + ramp(0.3, 0.0, cells(5)[0]) * 0.12, 1 + clouds(4) * 0.25, clouds(4) * 0.08


def _bubbles() -> Layers:
    detail = height = _LEVEL
    for count, radius in ((5, 0.13), (12, 0.05)):
        _, gap, tone = cells(count)
        reach = gap / (radius * (1.05 + tone * 0.7))
        detail = detail + ramp(1.1, 0.95, reach) * (0.2 + 0.8 * ramp(0.55, 0.95, reach))
        height = height + ramp(1.1, 0.0, reach) * radius * 0.4
    return detail + ramp(0.2, 0, np.abs(clouds(4))) * 0.25, 1 + clouds(4) * 0.35, height


def _rapids() -> Layers:
    streaks = noise(2, 16) * 0.6 + noise(4, 64) * 0.45 + clouds(32) * 0.25
    return ramp(0.0, 0.6, streaks), 1 + noise(2, 8) * 0.25, streaks * 0.04


def _ooze() -> Layers:
    folds = np.sin(clouds(2) * 16 + noise(8, 8))
    return ramp(0.3, 1.0, folds) * 0.8, 1 + folds * 0.08, folds * 0.022


def _smoke() -> Layers:
    return ramp(-0.6, 0.7, clouds(4)), 1 + clouds(8) * 0.2, _LEVEL


def _glints() -> Layers:
    slant = X - Y
    streaks = _within(to_edge(slant, 2), 0.16) + _within(to_edge(slant + 0.075, 2), 0.03, 0.015)
    return streaks * 0.16, 1 + clouds(4) * 0.04, _LEVEL


def _hexagons() -> Layers:
    def reach(shift: float) -> Field:
        x, y = np.abs((X * 7 + shift) % 1 - 0.5), np.abs((Y * 4 + shift) % 1 - 0.5) * 1.732
        farthest: Field = np.maximum(x, x * 0.5 + y * 0.866)
        return farthest

    edge = 0.5 - np.minimum(reach(0.0), reach(0.5))
    return ramp(0.04, 0.015, edge) + ramp(0.25, 0.0, edge) * 0.18, 1 + _LEVEL, _LEVEL


def _net() -> Layers:
    wires = ramp(0.024, 0.012, np.minimum(to_edge(X + Y, 16), to_edge(X - Y, 16)))
    return wires, 1 + clouds(8) * 0.2, wires * 0.004


def _bars() -> Layers:
    gap = to_edge(Y, 12) + _LEVEL
    return ramp(0.024, 0.008, gap) + ramp(0.1, 0.0, gap) * 0.25, 1 + _LEVEL, _LEVEL


def _mosaic() -> Layers:
    edge, _, tone = cells(9)
    return ramp(0.018, 0.01, edge), 1.1 + tone * 0.8, tone * 0.004


def _crate() -> Layers:
    """Upright boards, braced on the slant."""
    edge, tone = blocks(16, 1)
    to_brace = to_edge(X - Y, 4)
    brace = _within(to_brace, 0.1, 0.008)
    gaps = ramp(0.012, 0.004, edge) * (1 - brace) + ramp(0.02, 0.008, np.abs(to_brace - 0.11))
    brightness = 1 + (tone * 0.16 + noise(128, 4) * 0.1) * (1 - brace) + brace * 0.18
    return gaps, brightness, brace * 0.015 - gaps * 0.005


def _cracks() -> Layers:
    """Its detail is highest on the cracks that damage opens first."""
    edge, _, tone = cells(5)
    jitter = clouds(32) * 0.012
    wide = ramp(0.024, 0.006, edge + jitter) * (0.85 + clouds(4) * 0.4)
    fine = ramp(0.014, 0.004, cells(12)[0] + jitter * 0.6) * (0.4 + clouds(8) * 0.3)
    cracks = np.maximum(wide, fine)
    return cracks, 1 + tone * 0.12 + clouds(32) * 0.1, cracks * -0.015


def _chevrons() -> Layers:
    x, y = tiled(4)
    marks = _within(np.abs(y + np.abs(x) - 0.25), 0.1) * _within(np.abs(x), 0.42)
    return marks, 1 + _LEVEL, _LEVEL


def _flips() -> Layers:
    """Two arrows that pass each other."""

    def arrow(x: Field, y: Field) -> Field:
        shaft = _within(np.abs(x), 0.09) * _within(np.abs(y + 0.15), 0.42)
        whole: Field = shaft + ramp(0.1, 0.16, y) * _within(y + np.abs(x) * 1.5, 0.62)
        return whole

    x, y = tiled(4)
    arrows, edge = np.maximum(arrow(x + 0.3, y), arrow(x - 0.3, -y)), blocks(4, 4)[0]
    return arrows, 1 - ramp(0.025, 0.01, edge) * 0.6, ramp(0.0, 0.05, edge) * 0.02


def _crosses() -> Layers:
    x, y = np.abs(tiled(4)[0]), np.abs(tiled(4)[1])
    cross = _within(np.minimum(x, y), 0.17) * _within(np.maximum(x, y), 0.52)
    return cross, 1 + clouds(4) * 0.2, cross * 0.01


def _rings() -> Layers:
    reach = np.hypot(*tiled(2))
    rings = ramp(0.6, 0.95, np.cos(reach * 22)) * ramp(1.0, 0.5, reach)
    return rings + ramp(0.5, 0.0, reach) * 0.5, 1 + clouds(4) * 0.3, _LEVEL


def _checks() -> Layers:
    x, y = tiled(4)
    return (
        ramp(-0.005, 0.005, np.sin((x + 0.5) * np.pi) * np.sin((y + 0.5) * np.pi)),
        1 + _LEVEL,
        _LEVEL,
    )


SIGNS: dict[str, Callable[[], Layers]] = {
    paint.__name__[1:]: paint
    for paint in (
        *(
            _ice,
            _studs,
            _mud,
            _road,
            _lava,
            _caustics,
            _bubbles,
            _rapids,
            _ooze,
            _smoke,
            _glints,
            _hexagons,
        ),
        *(_net, _bars, _mosaic, _crate, _cracks, _chevrons, _flips, _crosses, _rings),
        _checks,
    )
}
