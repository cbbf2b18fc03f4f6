"""The colours that a Quake picture's indices stand for. A map does not hold them."""

from colorsys import hsv_to_rgb

from airshot.world.paint import FENCE, SKY

SIZE = 768

_FIRST_GLOWING = 224
_HOLES = {FENCE: 255, SKY: 0}

# Quake's palettes agree on a layout: runs of shades, each of one family of colour. A run here is
# its length and a few evenly spaced stops, of hue in degrees and percent of saturation and value.
_RUNS = (
    (16, (0, 0, 0), (0, 0, 92)),  # grey
    (16, (30, 55, 6), (35, 68, 31), (42, 76, 56)),  # brown
    (16, (240, 25, 6), (240, 30, 43), (240, 32, 79)),  # slate
    (16, (60, 100, 0), (60, 90, 20), (60, 86, 42)),  # moss
    (16, (0, 100, 3), (0, 100, 50)),  # blood
    (16, (60, 100, 7), (45, 95, 35), (30, 80, 69)),  # ochre
    (16, (25, 80, 14), (15, 70, 39), (18, 70, 65), (56, 88, 100)),  # rust
    (16, (35, 90, 4), (30, 60, 33), (20, 45, 62), (22, 34, 89)),  # skin
    (16, (315, 19, 67), (335, 36, 36), (360, 52, 6)),  # violet
    (16, (322, 38, 73), (342, 46, 40), (360, 54, 6)),  # rose
    (16, (15, 15, 86), (25, 32, 44), (30, 52, 6)),  # sand
    (16, (156, 15, 51), (145, 28, 28), (120, 38, 4)),  # sage
    (16, (57, 90, 100), (48, 94, 51), (40, 100, 4)),  # gold
    (16, (240, 100, 100), (240, 66, 53), (240, 28, 6)),  # blue
    (16, (0, 100, 17), (8, 96, 50), (20, 80, 81), (38, 44, 97)),  # fire
    (4, (36, 65, 65), (62, 66, 90)),  # brass lamps
    (3, (210, 50, 100), (185, 16, 100)),  # cold lamps
    (5, (0, 100, 40), (0, 100, 100)),  # red lamps
    (3, (53, 44, 100), (53, 0, 100)),  # warm lamps
    (1, (6, 48, 62), (6, 48, 62)),
)


def stand_in_palette() -> bytes:
    colors = bytearray()
    for length, *stops in _RUNS:
        for step in range(length):
            place = step / max(length - 1, 1) * (len(stops) - 1)
            before = min(int(place), len(stops) - 2)
            pairs = zip(stops[before], stops[before + 1], strict=True)
            hue, saturation, value = (a + (b - a) * (place - before) for a, b in pairs)
            color = hsv_to_rgb(hue / 360, saturation / 100, value / 100)
            colors += bytes(round(part * 255) for part in color)
    return bytes(colors)


def with_alpha(palette: bytes, kind: int) -> bytes:
    """As a picture of that kind reads it."""
    colors = bytearray()
    for index in range(256):
        is_set = index != _HOLES[kind] if kind in _HOLES else index >= _FIRST_GLOWING
        colors += palette[3 * index : 3 * index + 3] + bytes([255 * is_set])
    return bytes(colors)
