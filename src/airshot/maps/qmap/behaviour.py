"""What the format's materials do, besides stopping things."""

from typing import Final

from airshot.maps.qmap.materials import FAMILY_OF
from airshot.world import level
from airshot.world.material import BLOCK, CRUMBLING, GLASS, ICE, MASONRY, Effect, Frailty

EFFECTS: Final = {
    "ice": ICE,
    "rubber": Effect(friction=1.6, grip=1.6, bounce=0.85),
    "asphalt": Effect(speed=1.15, friction=1.4, grip=1.4),
    "mud": Effect(speed=0.6, friction=2.5, jump=0.75),
    "healingtile": Effect(health=0.1),
    "spikefloor": Effect(health=-0.2),
    "clearlagoon": Effect(speed=0.9),
    "swampwater": Effect(speed=0.7, jump=0.8, drag=1.0),
    "oilslick": Effect(friction=0.08, grip=0.08),
    "tarpit": Effect(speed=0.35, jump=0.4, drag=4.0),
    "honey": Effect(speed=0.5, jump=0.6, drag=2.0),
    "mercury": Effect(speed=0.8, gravity=1.6),
    "toxicsludge": Effect(speed=0.85, health=-0.05),
    "bloodpool": Effect(speed=0.9),
    "hotspring": Effect(speed=0.85, health=0.05),
    "quicksandliquids": Effect(speed=0.3, jump=0.3, gravity=0.5, drag=5.0),
    "iceslush": Effect(speed=0.7),
    "plasmapool": Effect(speed=0.9, health=-0.2),
    "ink": Effect(speed=0.85),
    "glowingtide": Effect(speed=0.9),
    "sewage": Effect(speed=0.85),
    "wetcement": Effect(speed=0.4, jump=0.5, drag=3.0),
    "pinkslime": Effect(speed=0.9, bounce=0.85),
    "coolant": Effect(speed=1.3),
    "whiterapids": Effect(speed=0.9, current=(12.0, 0.0, 0.0)),
    "deepocean": Effect(speed=0.85, gravity=0.6),
    "fizzingsoda": Effect(jump=1.8),
    "mudbath": Effect(speed=0.6, jump=0.7),
}

FRAILTIES: Final = {
    "breakableglass": Frailty(GLASS, dashes=True),
    "breakablebrick": Frailty(MASONRY, bullets=0.0),
    "breakablecobblestone": Frailty(MASONRY, bullets=0.0),
    "crumbleplatform": Frailty(CRUMBLING, bullets=0.0, blasts=0.0),
    "woodencrate": Frailty(BLOCK, 80.0, 1.0, 3.0),
    "plywoodboardup": Frailty(BLOCK, 40.0, 1.0, 2.0, dashes=True),
    "drywall": Frailty(BLOCK, 25.0, 1.0, 3.0, dashes=True),
    "cinderblockwall": Frailty(BLOCK, 400.0, 0.5, 1.5),
    "paperscreen": Frailty(BLOCK, 1.0, 1.0, 1.0, contact=True),
    "bamboofence": Frailty(BLOCK, 60.0, 1.0, 2.0),
    "cardboardboxes": Frailty(BLOCK, 10.0, 1.0, 1.0, contact=True),
    "picketfence": Frailty(BLOCK, 20.0, 1.0, 2.0, dashes=True),
    "chipboard": Frailty(BLOCK, 30.0, 1.0, 3.0),
    "rustedsheet": Frailty(BLOCK, 50.0, 1.0, 3.0),
    "thinconcretepanel": Frailty(BLOCK, 120.0, 0.0, 2.5),
    "crystalcluster": Frailty(BLOCK, 60.0, 1.0, 2.0),
    "sandstoneslab": Frailty(BLOCK, 200.0, 1.0, 2.0),
    "sugarglass": Frailty(BLOCK, 1.0, 1.0, 1.0, contact=True),
    "haybales": Frailty(BLOCK, 100.0, 0.0, 3.0),
    "rottenplanks": Frailty(BLOCK, 30.0, 1.0, 1.0, bears_ms=300),
    "ceramictilewall": Frailty(BLOCK, 120.0, 1.0, 2.0),
    "mirror": Frailty(BLOCK, 12.0, 1.0, 2.0),
    "barricade": Frailty(BLOCK, 80.0, 1.0, 2.0),
    "frozenwaterfall": Frailty(BLOCK, 200.0, 0.5, 3.0),
    "stainedglasswindow": Frailty(BLOCK, 20.0, 1.0, 2.0),
    "tyrestack": Frailty(BLOCK, 300.0, 0.25, 2.0),
    "lathandplaster": Frailty(BLOCK, 50.0, 1.0, 3.0),
    "glassbottles": Frailty(BLOCK, 10.0, 1.0, 2.0),
}

_VOLUMES: Final = {
    **dict.fromkeys(("lava", "moltengold", "magmariver", "liquidvoid"), level.DEADLY),
    "acid": level.ACID,
    "lowgravityfield": level.LOW_GRAVITY,
    "slowmofield": level.SLOW_MOTION,
    "gravityflip": level.FLIPPED_GRAVITY,
    "teleporter": level.TELEPORT,
}


def volume_of(keyword: str) -> int:
    return _VOLUMES.get(keyword, level.LIQUID if FAMILY_OF[keyword] == "liquid" else 0)
