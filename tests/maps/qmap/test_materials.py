import pytest

from airshot.maps.qmap.document import Palette
from airshot.maps.qmap.looks import material_of
from airshot.maps.qmap.materials import KEYWORDS
from airshot.world.level import DEADLY
from airshot.world.material import PATTERNS, STOPS_HOOK, STOPS_PLAYERS, STOPS_SHOTS, STOPS_SIGHT

MATERIALS = [material_of(number, Palette()) for number in range(len(KEYWORDS))]
NAMED = {material.name: material for material in MATERIALS}


def numbers_where(holds):
    return {number for number, material in enumerate(MATERIALS) if holds(material)}


def test_numbers_and_keywords_agree():
    assert len(NAMED) == 596
    assert [KEYWORDS[number] for number in (2, 39, 139, 316, 472, 497, 537, 562, 595)] == [
        *("wallbang", "londonstock", "dirt", "bluedsteel", "clearlagoon", "wideplanks"),
        *("bluetintedglass", "woodencrate", "teleporter"),
    ]


def test_what_each_material_lets_through():
    open_to_all = {5, 6, 7, 8, 11, *range(472, 497), 550, 553, 554, 560, 588, 589, 591}
    assert numbers_where(lambda m: not m.stops & STOPS_PLAYERS) == open_to_all | {549, 555, 593}
    assert numbers_where(lambda m: not m.stops & STOPS_SHOTS) == {9, 548, 551, 552, 555}.union(
        open_to_all
    )
    see_through = {9, 21, 37, 593, *range(537, 562)} - {540, 555}
    assert numbers_where(lambda m: not m.stops & STOPS_SIGHT) == open_to_all | see_through
    assert numbers_where(lambda m: m.stops & STOPS_HOOK and not m.holds_hook) == {9, 10}
    assert numbers_where(lambda m: m.volume == DEADLY) == {7, 478, 479, 495}


def test_every_look_can_be_drawn_and_tells_the_truth_about_sight():
    for material in MATERIALS:
        look = material.look
        assert look.pattern in PATTERNS
        assert all(0 <= share <= 1 for share in (*look.color, *look.detail, look.glow))
        assert (look.opacity == 0) == (material.name == "clip")
        if material.stops:
            assert (look.opacity > 0.8) == bool(material.stops & STOPS_SIGHT), material.name


@pytest.mark.parametrize(
    ("name", "pattern", "strongest"),
    [("paintedredbrick", "brick", 0), ("ferns", "ground", 1), ("bluepooltile", "tile", 2)],
)
def test_a_look_follows_its_name(name, pattern, strongest):
    look = NAMED[name].look
    assert (look.pattern, look.color[strongest]) == (pattern, max(look.color))


def test_an_enlarged_look_is_its_original_with_bigger_pieces():
    for large, original, size in (("hugeplanks", "wood", 4), ("largesubwaytile", "subwaytile", 3)):
        assert (NAMED[large].look.color, NAMED[large].look.size) == (
            NAMED[original].look.color,
            size,
        )


def test_the_palette_colours_the_basic_materials():
    look = material_of(KEYWORDS.index("glow"), Palette(glow=(1.0, 0.0, 0.5))).look
    assert (look.color, look.glow) == ((1.0, 0.0, 0.5), 1.0)
