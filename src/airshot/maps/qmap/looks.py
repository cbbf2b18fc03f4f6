"""How each material looks, worked out from its family and the words in its keyword."""

import re
from dataclasses import replace
from zlib import crc32

from airshot.core.vec import Vec, highest, lerp, lowest, scale
from airshot.maps.qmap.behaviour import EFFECTS, FRAILTIES, volume_of
from airshot.maps.qmap.document import Palette
from airshot.maps.qmap.materials import FAMILY_OF, KEYWORDS, NO_HOLD, stops_of
from airshot.maps.qmap.telling import TELLING, linear
from airshot.world.material import PLAIN, Look, Material

# For each pattern, sRGB colours and the words that ask for them. The longest word found wins.
_SUBSTANCES = {
    "plain": """
        e0d8c8 drywall plaster stucco paper shoji bone cloud cobweb mycelium feather pearl opal
        c8ccd2 plastic linoleum haze  2c2d30 rubber carbon
        8a5a36 leather fur cork  b08d5c cardboard canvas tarp  d18a22 amber honeycomb
        a8d4e6 glass ice icicle frost frozen mirror  9a7ee0 crystal geode
        55bd72 gel jade malachite felt
        46d2f0 field  e04438 toadstool
        14142a starfield obsidian  fff0c8 lightblock  5d6b4a camouflage
    """,
    "panel": """
        7d858e panel locker door cabinet duct gauge skin fridge epoxy paint court
        1f4a48 circuit neon server datarain  6b5470 nograpple  c9b9a0 wallpaper
    """,
    "brick": """
        9c5240 brick paintedbrick bond course joints  c2a672 londonstock  5c4038 clinker
        b86a44 terracotta  8c8c88 cinderblock  50494a shingles  a39268 sandbag
    """,
    "tile": """
        d2d0c8 tile porcelain terrazzo  3f8f9c zellige  8fd0b4 mint  5c6470 carpet
        97958e sidewalk paving kerb  b5a56e tatami
    """,
    "concrete": "9c9a94 concrete slab cement lining rebar graffiti pocked 3c3d40 road",
    "stone": """
        94908a stone cobble setts gabion column ruin rubble  c4b8a0 limestone tufa
        cfa878 sandstone temple  b5a58c travertine
        d6d2cc marble  8f8a88 granite
    """,
    "rock": """
        7f7a72 rock boulder scree gneiss schist conglomerate cliff barnacle pebble gravel pumice
        4a4e56 slate shale flint basalt gabbro mussel scoria  e4e0d8 chalk salt quartz shell
        a85c3c canyon jasper badlands varnish termitemound  d98878 coral  3a2a26 magma lavarock
        b4a488 tuff caliche flowstone  c9bb48 sulfur  6a4a7c biomass
    """,
    "ground": """
        6e563e dirt dirtroad mud soil earth loam peat tilled forestfloor  a8683e clay ochre autumn
        d2b986 sand dune desert hardpan beach riverbed tumbleweed  eef2f6 snow hail
        4f7440 grass turf moss clover meadow fern hedge ivy vine leaves lily cactus boughs kelp
        74805a mosscarpet tundra lichen reeds mould snake turtle algae growth slime
        c4a652 hay wheat thatch  4c4846 ash charcoal ember  9a8468 mushroom
    """,
    "wood": """
        8f7458 wood plank board timber log parquet wainscot crate pallet fence eatenbeam
        5e4632 bark trunk sleepers rotting  b9ac62 bamboo  ddd8cc birch drywood
    """,
    "metal": """
        8d949c steel metal plate zinc tin chrome nickel titanium pewter aluminium corrugated
        cladding shutter piling roof hull girder wreckage radiator stainless welded powdercoat
        484c52 iron lead gunmetal millscale armour engine machinery chain manhole railtrack tanktrap
        8e4e2c rust oxidized scrap container  b8703e copper bronze  d4aa48 gold brass  5a9c88 patina
    """,
    "grate": "6c7278 grat grid mesh chainlink perforated expanded vents",
    "hazard": "e0b420 hazard warning hazmat radiation e0e0dc zebra markings parking",
    "liquid": """
        3a86a8 water puddle seafoam
        ff5a14 lava molten furnace fissures  84d62a acid sludge radioactive
        16141a oil ink bubblingtar oily  4c5630 swamp  7a1014 blood
        d69a24 honey
    """,
}
# Words that overrule the substance's colour. Several hide inside others, as in "weathered".
_HUES = {
    r"(^|tinted|painted)red|quarry": "a8483a",
    r"blue": "3f6a9c",
    r"green|mossy": "5a7c50",
    r"white": "e4e2da",
    r"black|burnt|charred|scorched|sooty|smoked": "302e2e",
    r"dark": "5c5c5e",
    r"cream": "dccca4",
    r"yellow": "d6b030",
    r"orange|terracotta": "bd6c3e",
    r"pink": "cf968e",
    r"brown": "72503a",
}
_GLOWS = {
    1.0: r"molten|lightblock",
    0.5: r"glow|neon|datarain|radioactive|ember|forcefield",
    0.2: r"^crystal|circuit|server|starfield|lights|vents|irradiated",
}
_FAMILY_COLORS = {"brick": "9c5240", "concrete": "9c9a94", "tile": "d2d0c8", "stone": "94908a"}
_ORIGINALS = {"planks": "wood", "cobbles": "cobblestone"}
_THREE_TIMES = r"london|redeng|herring|square|checker|subway|hextile|drystone|setts|riverstone"


def material_of(number: int, palette: Palette) -> Material:
    name = KEYWORDS[number]
    look = _from_palette(name, palette) or _from_words(name)
    behaviour = volume_of(name), EFFECTS.get(name, PLAIN), FRAILTIES.get(name)
    return Material(name, look, stops_of(name), name not in NO_HOLD, *behaviour)


def _from_palette(name: str, palette: Palette) -> Look | None:
    base, accent, metal, glow, sky = (
        lowest(highest(color, (0.0, 0.0, 0.0)), (1.0, 1.0, 1.0))
        for color in (palette.base, palette.accent, palette.metal, palette.glow, palette.sky)
    )
    haze = lerp(base, scale(sky, 0.4), 0.5)
    return {
        "box": Look("panel", base, scale(base, 0.6)),
        "accent": Look("panel", accent, scale(accent, 0.6)),
        "metal": Look("metal", metal, scale(metal, 0.6)),
        "wallbang": Look("panel", (0.06, 0.06, 0.065), (0.03, 0.03, 0.03)),
        "glow": Look("plain", glow, glow, glow=1.0),
        "far": Look("plain", haze, haze),
        "trim": Look("plain", accent, accent),
        "clip": Look("plain", base, base, opacity=0.0),
    }.get(name)


def _from_words(name: str) -> Look:
    family = FAMILY_OF[name]
    if family == "enlarged":
        original = re.sub(r"^(large|huge|wide)", "", name)
        size = 4.0 if name.startswith("huge") else 3.0 if re.search(_THREE_TIMES, name) else 2.0
        return replace(_from_words(_ORIGINALS.get(original, original)), size=size)
    name = name.removeprefix("breakable")
    if name in TELLING:
        return TELLING[name]
    pattern, code = _substance(name)
    if family in _FAMILY_COLORS:
        code = code if pattern in (family, "stone", "rock") else _FAMILY_COLORS[family]
        pattern = family
    code = next((hue for words, hue in _HUES.items() if re.search(words, name)), code)
    tone = 0.85 + 0.15 * (crc32(name.encode()) % 16) / 15  # tells near relations apart
    color = scale(linear(code), tone)
    glow = next((share for share, words in _GLOWS.items() if re.search(words, name)), 0.0)
    return Look(pattern, color, _detail(pattern, color), glow=glow)


def _substance(name: str) -> tuple[str, str]:
    best, found = "", ("rock", "7f7a72")
    for pattern, words in _SUBSTANCES.items():
        code = ""
        for word in words.split():
            if not word.isalpha():
                code = word
            elif word in name and len(word) > len(best):
                best, found = word, (pattern, code)
    return found


def _detail(pattern: str, color: Vec) -> Vec:
    if pattern == "hazard":
        return (0.02, 0.02, 0.02)
    if pattern == "brick":
        return lerp(color, (0.42, 0.39, 0.34), 0.7)  # mortar
    if pattern == "liquid":
        return lerp(color, (1.0, 1.0, 1.0), 0.2)
    return scale(color, 0.2 if pattern == "grate" else 0.6)
