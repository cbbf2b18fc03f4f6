"""The looks of materials that do something, chosen so that a player can tell what at a glance.

What kills or hurts glows hot or sour, what slows is thick and folded, and what breaks has a rim.
"""

from dataclasses import replace
from typing import Any

from airshot.core.vec import Vec
from airshot.world.material import Look

_RISING = (0.0, 0.7, 0.0)
_DRIFTING = (0.06, 0.0, 0.04)


def linear(code: str) -> Vec:
    red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(code))
    return (red, green, blue)


def _look(pattern: str, color: str, detail: str, **finish: Any) -> Look:
    return Look(pattern, linear(color), linear(detail), **finish)


def _thin(pattern: str, color: str, detail: str, opacity: float, **finish: Any) -> Look:
    usual = {"gloss": 1.0, "ripple": 1.0, "flow": _DRIFTING, "detail_opacity": 0.85}
    return _look(pattern, color, detail, opacity=opacity, **usual | finish)


def _thick(color: str, detail: str, gloss: float, **finish: Any) -> Look:
    return _look("ooze", color, detail, gloss=gloss, ripple=0.4, flow=(0.03, 0.0, 0.02), **finish)


def _molten(crust: str, melt: str, **finish: Any) -> Look:
    usual = {"glow": 0.6, "detail_glow": 1.0, "ripple": 0.6, "flow": _DRIFTING}
    return _look("lava", crust, melt, **usual | finish)


def _glass(color: str, opacity: float, pattern: str = "glints", **finish: Any) -> Look:
    usual = {"detail_opacity": 0.85, "gloss": 0.8, "rim": 0.03}
    return _look(pattern, color, "e4f4fa", opacity=opacity, **usual | finish)


def _field(pattern: str, color: str, detail: str, **finish: Any) -> Look:
    usual = {"opacity": 0.2, "detail_opacity": 0.75, "glow": 1.0, "rim": 0.04}
    return _look(pattern, color, detail, **usual | finish)


def _net(color: str, size: float) -> Look:
    return _look("net", color, color, size=size, opacity=0.03, detail_opacity=1.0, rim=0.05)


def _block(pattern: str, color: str, detail: str, **finish: Any) -> Look:
    return _look(pattern, color, detail, **{"rim": 0.06} | finish)


_LEADED = replace(_glass("c8407c", 0.6, "mosaic"), detail=linear("1c1a20"), glow=0.3)
SPIKE = _look("plain", "c4c8d0", "c4c8d0")
UPDRAUGHT = _field("chevrons", "8030e0", "b050ff", opacity=0.04, flow=(0.0, 2.0, 0.0), rim=0.0)

TELLING = {
    # Underfoot.
    "ice": _look("ice", "6cb4dc", "f0faff", gloss=1.0),
    "rubber": _look("studs", "2c2a34", "e0508c", gloss=0.15),
    "mud": _look("mud", "5e4229", "33241a", gloss=0.35),
    "asphalt": _look("road", "3a3b40", "f0cc48"),
    # Liquids.
    "water": _thin("liquid", "357c9c", "5c9cb8", 0.4, size=3.0, detail_opacity=0.0),
    "lava": _molten("4a0e06", "ff6a10"),
    "acid": _thin("bubbles", "5cb40c", "d8ff48", 0.88, glow=0.6, detail_glow=0.4, gloss=0.2),
    "clearlagoon": _thin("caustics", "20b4bc", "b0f4ec", 0.45, detail_opacity=0.6),
    "swampwater": _thin("ooze", "3c4824", "68803a", 0.88, gloss=0.5),
    "oilslick": _thin("ooze", "100e14", "4c3078", 1.0, size=1.5),
    "tarpit": _look("bubbles", "0e0c0c", "34302e", gloss=0.5, ripple=0.3, size=1.6),
    "honey": _thick("d88a10", "ffc440", 0.7, opacity=0.88, glow=0.15),
    "mercury": _thin("liquid", "6c727c", "8c929c", 1.0, gloss=1.6),
    "moltengold": _molten("a04a04", "ffc428"),
    "magmariver": _molten("300806", "ff4808", flow=(0.35, 0.0, 0.1)),
    "toxicsludge": _thick("48641a", "b4e020", 0.3, detail_glow=0.5),
    "bloodpool": _thin("liquid", "5c060c", "8c1418", 0.92, gloss=0.6),
    "hotspring": _thin("crosses", "189c94", "50e090", 0.6, detail_glow=0.2, size=1.2),
    "quicksandliquids": _thick("b89860", "8c6c3c", 0.0),
    "iceslush": _thin("ice", "7cb0cc", "f4faff", 0.8, size=0.45, ripple=0.4),
    "plasmapool": _thin("caustics", "6410c0", "ff9cff", 0.88, glow=0.8, detail_glow=1.0, gloss=0.0),
    "ink": _thin("liquid", "0a0c20", "1c2450", 1.0),
    "glowingtide": _thin("caustics", "0a2c58", "30e0ff", 0.8, detail_glow=0.8),
    "sewage": _thin("bubbles", "504824", "84783c", 0.92, gloss=0.4),
    "wetcement": _thick("84847e", "686864", 0.25),
    "pinkslime": _thin("bubbles", "e0508c", "ffb8dc", 0.85, size=1.8, glow=0.15),
    "coolant": _thin("rapids", "10a0f0", "a0fff4", 0.7, glow=0.4, flow=(0.0, 0.0, 0.25)),
    "whiterapids": _thin("rapids", "3884a8", "f8fcff", 0.72, flow=(6.0, 0.0, 0.0), size=1.5),
    "deepocean": _thin("liquid", "103c68", "1c4c7c", 1.0, size=6.0),
    "fizzingsoda": _thin("bubbles", "c85810", "ffe0b0", 0.75, size=0.5, flow=(0.1, 1.0, 0.1)),
    "liquidvoid": _molten("040208", "7018c8", glow=1.0, detail_glow=0.3, ripple=1.6),
    "mudbath": _look("mud", "6c4c30", "48321e", gloss=0.5, ripple=0.5, size=1.5),
    # To see through.
    "glass": _glass("58b0d0", 0.28, glow=0.3),
    "bluetintedglass": _glass("2868d0", 0.42),
    "smokedglass": _glass("202226", 0.6),
    "amberglass": _glass("e08c14", 0.45),
    "frostedglass": _glass("c8dce4", 0.95, "smoke", size=0.3, detail_opacity=0.98),
    "reededglass": _glass("a0c8cc", 0.35, "bars", size=0.4, detail_opacity=0.55),
    "stainedglass": _LEADED,
    "glassblock": _glass("80b8c0", 0.45, "tile", size=0.5),
    "scratchedplexiglass": _glass("c0c8cc", 0.25, "cracks", detail_opacity=0.45),
    "icewall": _glass("6cb4dc", 0.55, "ice"),
    "quartzcrystal": _glass("d0b8e8", 0.5, "mosaic", size=2.5),
    "greengel": _glass("30c050", 0.55, "bubbles", ripple=0.3),
    "hexforcefield": _field("hexagons", "ff9c20", "ffc860"),
    "redlaserbarrier": _field("bars", "c80808", "ff3828", opacity=0.08, detail_glow=1.0),
    "hologrampanel": _field("bars", "18a0e0", "70e0ff", size=0.3, flow=(0.0, 0.2, 0.0)),
    "chainlinkmesh": _net("9ca4ac", 0.7),
    "cargonet": _net("a88450", 1.6),
    "soapfilm": replace(
        _glass("70d8e8", 0.14, "ooze", ripple=1.0), detail=linear("f090e0"), detail_opacity=0.3
    ),
    "watercurtain": _thin("caustics", "4c9cc4", "e0f4ff", 0.35, flow=(0.0, -3.0, 0.0), size=0.6),
    "smokewall": _look("smoke", "585a60", "a0a2a8", opacity=0.96, ripple=1.5, flow=_RISING),
    "rainwindow": _glass("88b0c8", 0.3, "bubbles", size=0.35, flow=(0.0, -0.15, 0.0)),
    "prismglass": _glass("a080f0", 0.35, "hexagons", size=2.0),
    "jellycube": _glass("e82848", 0.6, ripple=0.6),
    "ghostglass": _glass("d0e8f0", 0.06, detail_opacity=0.4),
    "scannerbeam": _field(
        "bars", "20d060", "80ffa0", size=4.0, opacity=0.08, flow=(0.0, -1.2, 0.0)
    ),
    "bottlegreenglass": _glass("14702c", 0.55),
    # To break.
    "woodencrate": _block("crate", "b8884c", "5c3c1e", rim=0.1),
    "plywoodboardup": _block("wood", "c8a46c", "7c5c34", size=2.0),
    "drywall": _block("plain", "dcd8cc", "8c887c"),
    "cinderblockwall": _block("brick", "8c8c88", "545452", size=1.3),
    "paperscreen": _block("tile", "f0e8d0", "5c3c24", size=0.7, glow=0.1),
    "bamboofence": _block("bars", "c0b060", "645c28", size=0.4),
    "cardboardboxes": _block("panel", "b8905c", "7c5c34", size=0.4),
    "picketfence": _block("crate", "e4e0d4", "7c786c"),
    "chipboard": _block("ground", "bc9c68", "846438", size=0.4),
    "rustedsheet": _block("metal", "94502c", "482414", size=0.6),
    "thinconcretepanel": _block("concrete", "a09e98", "585650"),
    "crystalcluster": _block("mosaic", "8060d8", "dcc8ff", size=1.6, glow=0.3, gloss=0.8),
    "sandstoneslab": _block("rock", "cfa878", "84643c"),
    "sugarglass": _block("glints", "e8c890", "fff4dc", gloss=1.0),
    "haybales": _block("rapids", "b89438", "ecd478", size=0.4),
    "rottenplanks": _block("wood", "5c5038", "242014"),
    "ceramictilewall": _block("tile", "c4dcdc", "587074", size=0.4, gloss=0.4),
    "mirror": _block("glints", "90a4b4", "f0f8ff", gloss=2.0),
    "barricade": _block("hazard", "e8e4dc", "c83020", size=0.7),
    "frozenwaterfall": _block("ice", "78bcdc", "f0faff", gloss=0.8, size=0.6),
    "stainedglasswindow": replace(_LEADED, color=linear("3860d0"), opacity=1.0, rim=0.06),
    "tyrestack": _block("bars", "34343a", "0c0c0e", size=0.8),
    "lathandplaster": _block("wood", "d4c8b0", "7c6444", size=0.5),
    "glassbottles": _block("studs", "143c20", "48a860", gloss=0.8, size=0.5),
    # Features.
    "healingtile": _look("crosses", "a0c0ac", "08c048", detail_glow=0.6, rim=0.05),
    "spikefloor": _look("metal", "6c1410", "180808", rim=0.06),
    "lowgravityfield": _field("chevrons", "4828f0", "9078ff", flow=_RISING),
    "slowmofield": _field("rings", "c87800", "ffc030", detail_opacity=0.55, ripple=0.4),
    "gravityflip": _look("flips", "281848", "c070ff", detail_glow=1.0, rim=0.05),
    "checkpointgate": _field("checks", "101418", "ffffff", opacity=0.25, detail_opacity=0.4),
    "shieldwall": _field("hexagons", "1880ff", "70d0ff", size=1.5, flow=(0.0, 0.15, 0.0)),
    "crumbleplatform": _block("cracks", "94785c", "2c1c10", size=0.8),
    "teleporter": _look(
        "rings", "200868", "40e0ff", glow=1.0, detail_glow=0.6, ripple=2.0, flow=_RISING, rim=0.07
    ),
}
