"""Maps from Quake folders and paks, and the files that go with them."""

import sys
from pathlib import Path
from random import Random

import pytest
from damage_maps import damaged, pak_of
from hypothesis import given, settings
from hypothesis import strategies as st

from airshot.content.levels import known_maps, load_level, map_names, sketch_levels
from airshot.content.modes import load_mode
from airshot.content.quake_data.search import VARIABLE, loose_map
from airshot.content.setup import load_schedule, load_setup
from airshot.core.errors import InputError
from maps.bsp.tiny import SPAWN, Brush, entity_text, tiny_map

FLAGS = [{"classname": f"item_flag_team{team}", "origin": f"{team * 64} 0 24"} for team in (1, 2)]
DOORWAY = {"classname": "func_wall", "brush": Brush((128, -64, 0), (160, 64, 128))}


def titled(title):
    return tiny_map(world={"message": title})


def ent(title, *more):
    return entity_text([{"classname": "worldspawn", "message": title}, SPAWN, *more]).encode()


def title(name, entities=""):
    return load_level(name, entities).facts.title


@pytest.fixture
def quake(tmp_path, monkeypatch):
    """Writes files under a Quake folder, and names that or a part of it as the data."""

    def lay_out(files, data=""):
        for name, content in files.items():
            path = tmp_path / "quake" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        monkeypatch.setenv(VARIABLE, "" if data is None else str(tmp_path / "quake" / data))
        return tmp_path / "quake"

    return lay_out


def test_the_search_order_is_quakes(quake):
    order = [
        "ktx/maps/yard.bsp",
        "qw/extra.pak",
        "qw/pak10.pak",
        "qw/PAK2.PAK",
        "qw/Maps/YARD.BSP",
        "ID1/pak1.pak",
        "ID1/pak0.pak",
        "ID1/maps/yard.bsp",
        "fortress/maps/yard.bsp",
    ]
    for name in reversed(order):
        is_pak = name.lower().endswith(".pak")
        quake({name: pak_of({"MAPS\\Yard.bsp": titled(name)}) if is_pak else titled(name)})
        assert title("Yard") == title("yard.bsp") == name
    assert map_names().count("yard") == 1


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ("", ["three", "one", "two", "four"]),
        ("id1", ["one", "two"]),
        ("qw", ["three", "one", "two"]),
        ("qw/maps", ["three", "one", "two"]),
        ("mod", ["four", "three", "one", "two"]),
        ("id1/pak0.pak", ["one"]),
    ],
)
def test_the_data_is_a_quake_folder_or_any_part_of_one(quake, data, names):
    pak = pak_of({"maps/one.bsp": titled("one"), "maps/b_bh25.bsp": b"", "progs/x.bsp": b""})
    loose = {"id1": "two", "qw": "three", "mod": "four"}
    files = {f"{game}/maps/{name}.bsp": titled(name) for game, name in loose.items()}
    quake(files | {"id1/pak0.pak": pak}, data)
    assert map_names() == map_names(built_in_only=True) + names
    assert [title(name) for name in names] == names


def test_a_quake_folder_in_the_users_own_needs_no_flag(quake, home):
    (home / "quake").symlink_to(quake({"id1/maps/yard.bsp": titled("found")}, None))
    assert title("yard") == "found"


def test_built_in_and_own_maps_win_over_quakes(quake, home):
    quake({"id1/maps/yard.bsp": titled("quake"), "id1/maps/lantern.bsp": titled("quake")})
    (home / "maps").mkdir()
    (home / "maps" / "yard.bsp").write_bytes(titled("own"))
    assert (title("yard"), title("lantern")) == ("own", "Lantern")


@pytest.mark.parametrize(
    ("data", "cause"),
    [("nowhere", "does not exist"), ("docs", "holds no id1"), ("docs/a.txt", "neither a folder")],
)
def test_data_that_is_none_is_refused(quake, data, cause):
    quake({"docs/a.txt": b""}, data)
    with pytest.raises(InputError, match=f"{data}: is named as the Quake data, but.*{cause}"):
        load_level("dm3")


def test_a_misspelt_name_and_a_pak_as_a_map_are_told_the_way_out(quake):
    root = quake({"id1/pak0.pak": pak_of({"maps/aerowalk.bsp": titled("")})})
    with pytest.raises(InputError, match="did you mean 'aerowalk'"):
        load_level("aerowlak")
    with pytest.raises(InputError, match="give it to --quake-data"):
        load_level(str(root / "id1/pak0.pak"))


def test_a_map_given_by_its_path_finds_what_lies_around_it(quake):
    pak = pak_of({"gfx/palette.lmp": b"palette"})
    files = {"qw/maps/Yard.LIT": b"lit", "id1/pak0.pak": pak, "art/a.wad": b"a", "qw/b.wad": b"b"}
    find = loose_map(quake(files, None) / "qw/maps/yard.bsp").companion
    assert (find("maps/yard.lit"), find("gfx/palette.lmp")) == (b"lit", b"palette")
    assert (find("../../art/a.wad"), find("C:\\quake\\B.wad")) == (b"a", b"b")
    assert find("maps/other.lit") is find("../art/a.txt") is find("") is None


def test_no_name_inside_a_pak_reaches_the_file_system(quake):
    names = ["../bait.bsp", "maps/../../bait.bsp", "/bait.bsp", "maps/bait\0.bsp", "maps/bait.bsp"]
    root = quake({"id1/pak0.pak": pak_of(dict.fromkeys(names, titled("packed")))})
    before, touched, watching = set(root.parent.rglob("*")), [], [True]
    sys.addaudithook(lambda event, given: watching and touched.append(f"{event} {given[:1]}"))
    try:
        assert map_names() == [*map_names(built_in_only=True), "bait"]
        level = load_level("bait", "ctf")
        level.scenery()
    finally:
        watching.clear()
    on_files = [line for line in touched if line.startswith(("open", "os."))]
    assert any("pak0.pak" in line for line in on_files)
    assert not any("bait" in line for line in on_files)
    assert level.facts.title == "packed" and set(root.parent.rglob("*")) == before


PAK = pak_of({"maps/yard.bsp": titled("yard"), "maps/yard.ent": ent("other")})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\3\4" + PAK[4:], "pak0.pak: is not a Quake pak"),
        (PAK[:7], "pak0.pak: is cut short: 7 bytes"),
        (PAK[:-1], "pak0.pak: is cut short: its directory ends"),
        (PAK[:8] + b"\x41\0\0\0" + PAK[12:], "pak0.pak: is damaged: its directory"),
        (PAK[:8] + b"\xc0\xff\xff\xff" + PAK[12:], "and the limit is 131072"),
        (PAK[:-4] + b"\xff\xff\xff\xff", "pak0.pak/maps/yard.ent: is cut short"),
    ],
    ids=range(6),
)
def test_a_broken_pak_is_named(quake, data, cause):
    quake({"id1/pak0.pak": data})
    with pytest.raises(InputError, match=cause):
        load_level("yard")


@pytest.mark.parametrize(("name", "sample"), [("pak0.pak", PAK), ("maps/yard.ent", None)], ids="ab")
def test_a_damaged_pak_or_ent_loads_or_gives_one_message(quake, name, sample):
    sample = sample or ent("x", *FLAGS, {"classname": "func_wall", "model": "*1"})
    quake({"id1/maps/yard.bsp": tiny_map(entities=[SPAWN, DOORWAY])})
    outcomes = set()

    @settings(max_examples=150)
    @given(st.integers())
    def attempt(seed):
        quake({f"id1/{name}": damaged(sample, name[-4:], Random(seed))})
        try:
            outcomes.add(bool(load_level("yard").spawns))
        except InputError as error:
            assert error.file and str(error).isprintable()
            outcomes.add(False)

    attempt()
    assert outcomes == {True, False}


def test_an_ent_file_replaces_the_entities_and_changes_the_digest(quake):
    quake({"id1/pak0.pak": pak_of({"maps/yard.bsp": titled("own")})})
    plain = load_level("yard").facts
    quake({"qw/maps/yard.ent": ent("other")})
    changed = load_level("yard").facts
    assert (plain.title, changed.title) == ("own", "other")
    assert plain.digest != changed.digest


def test_a_mode_takes_its_set_of_entities_where_there_is_one(quake):
    files = {"maps/yard.bsp": titled("own"), "maps/ctf/yard.ent": ent("flags", *FLAGS)}
    path = str(quake(files | {"maps/bare.bsp": titled("bare")}) / "maps/yard.bsp")
    for name in ("yard", path):
        assert len(load_setup(name, "ctf").level.entities_of("flag")) == 2
        assert load_setup(name, "ffa").level.facts.title == "own"
    assert title("bare", "ctf") == "bare"
    sketches = sketch_levels(known_maps()["yard"], ["", "ctf"])
    assert [len(each.entities_of("flag")) for each in sketches.values()] == [0, 2]


def test_a_map_without_a_route_or_flags_says_where_they_are_looked_for(quake):
    files = {f"qw/maps/{name}.bsp": titled("") for name in ("yard", "bare")}
    root = quake(files | {"ktx/maps/ctf/yard.ent": ent("", *FLAGS)})
    places = f"under {root}/ktx or {root}/qw"
    for name, keys in (("bare", []), (None, [("maps", "bare,yard")])):
        with pytest.raises(InputError, match=f"bare.route beside .* in race/routes {places}"):
            load_schedule(name, load_mode("qrace", keys))
    level, mode = load_setup("bare", "qctf")
    (warning,) = mode.misgivings(level)
    assert warning.endswith(f"ctf/bare.ent beside the map, or in maps {places}")
    assert not mode.misgivings(load_level("yard", "ctf")) + load_mode("dm").misgivings(level)


def test_a_route_does_not_make_a_surf_map(quake):
    route = b"race_route_add_start;race_add_route_node 0 0 24;race_add_route_node 99 0 24"
    quake({"maps/yard.bsp": titled(""), "maps/yard.route": route + b";race_route_add_end"})
    assert [load_mode(name).suits(load_level("yard")) for name in ("qrace", "surf")] == [1, 0]


def test_a_folder_is_listed_once_for_each_task(quake, monkeypatch):
    maps = quake({f"maps/m{number}.bsp": titled("") for number in range(20)}) / "maps"
    listed, iterdir = [], Path.iterdir
    monkeypatch.setattr(Path, "iterdir", lambda path: listed.append(path) or iterdir(path))
    assert "m19" in map_names() and title("m7") == ""
    assert listed.count(maps) == 2
    quake({"maps/new.bsp": titled("new")})
    assert title("new") == "new"


def test_entities_are_chosen_after_a_hash(quake):
    sets = {"maps/ctf/yard.ent": ent("ctf"), "maps/yard#duel.ent": ent("duel")}
    root = quake(sets | {"maps/yard.bsp": titled("own"), "a#b/far.bsp": titled("far")})
    assert [title("yard#ctf"), title("yard#duel", "ctf")] == ["ctf", "duel"]
    assert title(f"{root}/a#b/far.bsp") == "far"
    assert title(f"{root}/a#b/far.bsp#{root}/maps/yard#duel.ent") == "duel"
    for name, cause in [
        ("yard#ra", "has no entity set 'ra'"),
        ("yard#lost.ent", "lost.ent: no such entity file"),
        ("yrad#ctf", "did you mean 'yard'"),
        ("lantern#ctf", "is no .bsp"),
    ]:
        with pytest.raises(InputError, match=cause):
            load_level(name)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
        lambda text: b"// notes\r" + text.replace(b"\n", b"\r"),
        lambda text: text.upper() + b"\x1a\0",
        lambda text: text.replace(b'" "', b'"\t "').replace(b"\n", b" \n\n"),
    ],
)
def test_an_ent_file_may_be_saved_in_any_way(quake, change):
    quake({"maps/yard.bsp": titled(""), "maps/yard.ent": ent("", *FLAGS)})
    clean = load_level("yard")
    quake({"maps/yard.ent": change(ent("", *FLAGS))})
    changed = load_level("yard")
    assert (changed.spawns, changed.entities) == (clean.spawns, clean.entities)
    assert len(changed.entities) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ent("").decode().encode("utf-16"), "yard.ent: is UTF-16 text"),
        (ent("")[:-3], "yard.ent:7: ends in the middle"),
        (ent("").replace(b'"message"', b'message"'), "yard.ent:3: has a quote too many or too few"),
        (ent("").replace(b'"', "\u201d".encode()), 'yard.ent:1: should start with .*"worldspawn"'),
        (ent("", {"classname": "func_wall", "model": "*7"}), "yard.ent:9: a func_wall uses model"),
    ],
    ids=range(5),
)
def test_a_broken_ent_file_is_named_with_its_line(quake, text, message):
    quake({"maps/yard.bsp": titled(""), "maps/yard.ent": text})
    with pytest.raises(InputError, match=message):
        load_level("yard")
