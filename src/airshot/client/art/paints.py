"""The paints that follow from a weapon's colour."""

from airshot.client.art.mesh import Paint
from airshot.client.stage.styles import STYLES


def paints(name: str) -> tuple[Paint, Paint]:
    """As a coat and as a light."""
    red, green, blue = (part**2.2 for part in STYLES[name].color)
    fresh = 0.4 if STYLES[name].is_quake else 0.8
    return Paint((red * fresh, green * fresh, blue * fresh)), Paint((red, green, blue), glow=1.0)
