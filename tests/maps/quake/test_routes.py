from random import Random

import pytest

from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.maps.quake.route_file import add_routes
from playground import FLOOR, level_of

TEXT = """race_route_add_start
	race_add_route_node 64 -32 24 5 90
	race_add_route_node 320 0 24 0 0
	race_add_route_node 640 0 88 0 0
	race_set_node_size 64 128 32
	race_set_route_name "long way" "start\\215end"
	race_set_route_timeout 35
	race_set_route_weapon_mode raceWeapon2s
	race_set_route_falsestart_mode raceFalseStartNo
race_route_add_end
race_set_teleport_flags_by_name "pit" RACEFLAG_TOUCH_RACEFAIL
"""


def block(low, high):
    (x, y, z), (u, v, w) = low, high
    return (
        f"{{\n( {x} 0 0 ) ( {x} 1 0 ) ( {x} 0 1 ) a 0 0 0 1 1\n"
        f"( {u} 0 0 ) ( {u} 0 1 ) ( {u} 1 0 ) a 0 0 0 1 1\n"
        f"( 0 {y} 0 ) ( 0 {y} 1 ) ( 1 {y} 0 ) a 0 0 0 1 1\n"
        f"( 0 {v} 0 ) ( 1 {v} 0 ) ( 0 {v} 1 ) a 0 0 0 1 1\n"
        f"( 0 0 {z} ) ( 1 0 {z} ) ( 0 1 {z} ) a 0 0 0 1 1\n"
        f"( 0 0 {w} ) ( 0 1 {w} ) ( 1 0 {w} ) a 0 0 0 1 1\n}}\n"
    )


def entity(kind, brush="", **keys):
    pairs = "".join(f'"{key}" "{value}"\n' for key, value in keys.items())
    return f'{{\n"classname" "{kind}"\n{pairs}{brush}}}\n'


def loaded(folder, entities="", route=None):
    (folder / "run.map").write_text(
        entity("worldspawn", block((-999, -999, -16), (999, 999, 0)))
        + entity("info_player_deathmatch", origin="0 0 24")
        + entity("info_teleport_destination", origin="0 0 0", targetname="pit")
        + entity("trigger_teleport", block((0, 500, 0), (64, 564, 64)), target="pit")
        + entities
    )
    if route is not None:
        (folder / "run.route").write_bytes(route)
    return load_level(str(folder / "run.map"))


def facts(route):
    boxes = [(zone.low, zone.high) for zone in [route.pad, *route.gates]]
    start = (route.start.feet, route.start.yaw)
    return route.name.lower(), route.about.lower(), start, boxes, route.timeout, route.armed_after


WANTED = (
    "long way",
    "start > end",
    ((2, 0, 1), 0),
    [
        ((1.5, 0, 0.5), (2.5, 1.75, 1.5)),
        ((9.5, 0, -0.5), (10.5, 1.75, 0.5)),
        ((19, 2.25, -2), (21, 3.25, 2)),
    ],
    35,
    2,
)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.upper().replace('"PIT"', '"pit"').encode(),
        TEXT.replace("\n", " // a remark; of mine\n").encode(),
        TEXT.replace("\n", ";").encode(),
        TEXT.replace("\\215", "\x8d").encode("latin-1"),
    ],
)
def test_a_route_file_however_it_was_saved(tmp_path, data):
    level = loaded(tmp_path, route=data)
    assert [facts(route) for route in level.routes] == [WANTED]
    assert [(each.fails, each.ends) for each in level.exits] == [(True, False)]


def test_the_same_route_from_entities(tmp_path):
    keys = {"name": "long way", "description": "start\\215end", "timeout": 35, "weapon_mode": 3}
    keys = {f"race_route_{key}": value for key, value in (keys | {"start_yaw": 90}).items()}
    level = loaded(
        tmp_path,
        entity("race_route_marker", origin="640 0 88", size="64 128 32", targetname="b")
        + entity("race_route_start", origin="64 -32 24", target="a", **keys)
        + entity("race_route_marker", origin="320 0 24", targetname="a", target="b")
        + entity("trigger_multiple", block((0, 0, 99), (9, 9, 120)), race_flags=2),
    )
    assert [facts(route) for route in level.routes] == [WANTED]
    assert [(each.fails, each.ends) for each in level.exits] == [(False, False), (False, True)]
    assert not level.facts.unknown


def test_markers_that_go_round_leave_their_route_out(tmp_path):
    ring = entity("race_route_marker", origin="0 0 24", targetname="a", target="a")
    level = loaded(tmp_path, entity("race_route_start", origin="0 0 24", target="a") + ring)
    assert not level.routes and "stop at 'a'" in level.facts.warnings[0]


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("320 0 24", "320 0,5 24", "3: each number of race_add_route_node must be a number"),
        ("320 0 24 0 0", "320 0", "3: write race_add_route_node X Y Z"),
        ("320 0 24", "nan 0 24", "3: each number of race_add_route_node must be from"),
        ("timeout", "timeuot", "7: unknown command 'race_set_route_timeuot'; did you mean"),
        ("raceWeapon2s", "raceWeapon3s", "8: unknown mode 'raceWeapon3s'"),
        ("race_route_add_end", "", "1: this route has no race_route_add_end"),
        ("race_route_add_start", "", "2: race_add_route_node must follow race_route_add_start"),
        ("race_add_route_node", "//", "5: a size follows the node"),
    ],
)
def test_a_fault_names_its_line(old, new, message):
    with pytest.raises(InputError) as refusal:
        add_routes(level_of(FLOOR), TEXT.replace(old, new).encode(), "x.route")
    assert str(refusal.value).startswith(f"x.route:{message}")


def test_a_damaged_file_loads_or_is_refused_with_its_line():
    chance, level, refused = Random(1), level_of(FLOOR), 0
    for _ in range(500):
        data = bytearray(TEXT.encode()[: chance.choice([999, chance.randrange(1, len(TEXT))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            add_routes(level, bytes(data), "x.route")
        except InputError as error:
            refused += error.line > 0
    assert refused > 300 and len(level.routes) > 20
    assert all(route.start and route.gates for route in level.routes)


def test_a_qmap_route_names_zones_that_stand_before_it():
    with pytest.raises(InputError, match="unknown zone 'tpo'; did you mean 'top'"):
        level_of(
            f"{FLOOR}entity zone name=top box=0,0,0,1,1,1\nentity route name=a at=0,0,0 via=tpo"
        )


def test_the_real_files(quake_maps):
    counts = {}
    for path in (quake_maps.parent / "race" / "routes").iterdir():
        add_routes(level := level_of(FLOOR), path.read_bytes(), path.name)
        counts[path.stem] = len(level.routes)
    assert (counts["dm2"], counts["dm3"], sum(counts.values())) == (2, 3, 28)
    routes = load_level(str(quake_maps / "dm4.bsp")).routes
    assert [(route.name, len(route.gates)) for route in routes] == [
        ("base dm4", 1),
        ("mh run", 4),
        ("quad strafe", 6),
    ]
