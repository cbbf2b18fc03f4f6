import pytest

from airshot.content.modes import load_mode
from airshot.maps.bsp.reader import read_bsp
from airshot.world.level import LADDER
from maps.bsp.tiny import SPAWN, Brush, tiny_map
from maps.source.written import block, entity, level


def zone(classname, x, **keys):
    return entity(classname, block((x, 0, 0), (x + 64, 64, 96), "trigger"), **keys)


def test_a_source_can_be_made_for_every_objective():
    made = level(
        entities=zone("airshot_hill", 0)
        + zone("airshot_site", 64)
        + zone("airshot_site", 128)
        + zone("airshot_point", 192)
        + zone("airshot_checkpoint", 256)
        + entity("airshot_spawn", origin="-64 0 24", team="A")
        + entity("airshot_spawn", origin="-128 0 24", team="b")
        + entity("airshot_track", origin="0 -64 0")
        + entity("airshot_track", origin="320 -64 0")
    )
    assert (made.facts.warnings, made.facts.unknown) == ([], {})
    for mode in ("koth", "bomb", "ball", "points", "race", "payload"):
        assert load_mode(mode).suits(made) and not load_mode(mode).suits(level())
    [hill] = made.zones_of("hill")
    assert (hill.low, hill.high) == ((0, 0, -2), (2, 3, 0))
    assert len(made.solids.shapes) == 1


def test_order_comes_before_the_place_in_the_file():
    gates = [zone("airshot_checkpoint", 32 * x, order=order) for x, order in enumerate((10, 9, 9))]
    stops = [
        entity("airshot_track", origin=f"{x} 0 0", order=x, checkpoint=int(x != 64))
        for x in (128, 32, 0, 64)
    ]
    made = level(entities="".join(gates + stops))
    assert [gate.low[0] for gate in made.zones_of("checkpoint")] == [1, 2, 0]
    assert ([stop[0] for stop in made.track], made.track_checks) == ([0, 1, 2, 4], [0.25])


def test_keys_are_the_fields_of_our_classes():
    made = level(
        entities=zone("airshot_zone", 0, name="Pit")
        + zone("airshot_ladder", 128)
        + entity("airshot_flag", origin="32 0 50", team="c")
        + entity("airshot_item", origin="64 0 0", gives="armour", amount=70, respawn="")
        + entity("airshot_spawn", origin="96 0 24", team="def1", angle=90)
    )
    assert [one.name for one in made.zones_of("zone")] == ["pit"]
    assert made.volume_in((4.1, 1, -1), (4.2, 2, -0.5), LADDER)
    [flag], [item] = made.entities_of("flag"), made.entities_of("item")
    assert (flag.whole("team"), flag.feet) == (2, pytest.approx((1, 0, 0), abs=0.002))
    assert (item.text("gives"), item.whole("amount")) == ("armour", 70)
    assert [(one.feet, one.yaw) for one in made.spawns if one.side == "def1"] == [
        ((3, 1 / 32, 0), 0)
    ]


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (zone("airshot_hill", 0) * 2, "airshot_hill is left out: a map has at most 1"),
        (entity("airshot_site"), "airshot_site is left out: it has no brushes"),
        (zone("airshot_zone", 0), "airshot_zone is left out: needs name="),
        (entity("airshot_spawn", team="atk1"), "did you mean 'att1'"),
    ],
)
def test_a_faulty_objective_is_a_warning(faulty, cause):
    [warning] = level(entities=faulty).facts.warnings
    assert cause in warning


def test_they_work_in_a_compiled_map():
    hill = {"classname": "airshot_hill", "brush": Brush((0, 0, 0), (64, 64, 96))}
    [found] = read_bsp(tiny_map(entities=[SPAWN, hill]), "tiny.bsp").zones_of("hill")
    assert (found.low, found.high) == ((0, 0, -2), (2, 3, 0))
