import json
import re

import pytest

from airshot.maps.editor.catalog import definitions
from airshot.maps.editor.trenchbroom import game_files
from airshot.maps.quake.assembly import TABLES
from airshot.maps.quake.entities import Record
from airshot.maps.quake.textures import wad_textures
from cli.test_commands import run
from maps.source.written import block, entity, level, read, text

# These are for old maps, and for games played alone.
NOT_OFFERED = {"item_weapon", "trigger_secret", "trigger_changelevel"}
# What the entity under test may name, and what makes its own name count.
COMPANY = (
    entity("path_corner", targetname="goal", origin="64 0 64")
    + entity("race_route_marker", targetname="goal", origin="64 0 64")
    + entity("func_train", block((0, 0, 200), (8, 8, 208)), target="goal")
    + entity("trigger_relay", targetname="other", killtarget="own")
)
PARTNERS = {
    "airshot_track": entity("airshot_track", order=-1),
    "race_route_marker": entity("race_route_start", target="own", origin="0 0 24"),
}


def test_the_command_writes_a_game_folder(tmp_path):
    done = run("map", "trenchbroom", str(tmp_path / "games"))
    folder = tmp_path / "games" / "Airshot"
    configuration = json.loads((folder / "GameConfig.cfg").read_text())
    fgd = (folder / configuration["entities"]["definitions"][0]).read_text()
    assert (folder / "assets" / configuration["materials"]["palette"]).stat().st_size == 768
    assert re.search(r"@SolidClass color\([0-9 ]+\) = airshot_hill : ", fgd)
    door = fgd.partition("= func_door :")[2].partition("@")[0]
    assert 'speed(string) : "How fast it moves. (units a second)" : "100"' in door
    assert str(folder / "GameConfig.cfg") in done.stdout


def test_a_folder_that_cannot_be_written_gets_a_message(tmp_path):
    (tmp_path / "games").touch()
    done = run("map", "trenchbroom", str(tmp_path / "games"))
    assert done.returncode == 1 and "cannot be written" in done.stderr


def test_every_class_that_we_read_is_offered_once():
    offered = [definition.classname for definition in definitions()]
    assert len(offered) == len(set(offered))
    assert {name for table in TABLES for name in table} - set(offered) == NOT_OFFERED


@pytest.mark.parametrize("definition", definitions(), ids=lambda one: one.classname)
def test_what_is_offered_loads_and_its_keys_and_flags_are_read(definition, monkeypatch):
    asked, flags = set(), [0]
    read_text, has_flag = Record.text, Record.has_flag

    def spied_text(record, key):
        asked.update([key] * ("spied" in record.values))
        return read_text(record, key)

    def spied_flag(record, flag):
        flags[0] |= flag * ("spied" in record.values)
        return has_flag(record, flag)

    monkeypatch.setattr(Record, "text", spied_text)
    monkeypatch.setattr(Record, "has_flag", spied_flag)
    keys = {key.name: key.default for key in definition.keys}
    keys |= {"spied": 1, "targetname": "own", "target": "goal", "name": "pit"}
    if definition.classname == "worldspawn":
        made = level(**keys | {"_sunlight_mangle": "0 -90 0"})
    else:
        shape = [] if definition.box else [block((0, 0, 0), (64, 64, 64))]
        placed = entity(definition.classname, *shape, origin="0 0 24", **keys)
        source = text(entities=placed + PARTNERS.get(definition.classname, "") + COMPANY)
        made = read(source.replace("info_player_deathmatch", "info_player_coop", 1))
    made.scenery()
    assert (made.facts.warnings, made.facts.unknown) == ([], {})
    assert {key.name for key in definition.keys} <= asked
    assert all(flags[0] & flag for flag in definition.flags)


def test_swatches_are_a_wad_for_the_editor_alone():
    wad = game_files()["airshot.wad"]
    textures = {texture.name: texture for texture in wad_textures(wad, "airshot.wad")}
    assert {"clip", "trigger", "sky", "*water", "brick"} <= set(textures)
    assert {len(texture.texels) for texture in textures.values()} == {64 * 64}

    def pictures(name):
        source = text(block((0, 0, 0), (8, 8, 8), "brick"), wad=name)
        scenery = read(source, companions=lambda one: wad if one == name else None).scenery()
        return sum(bool(face.paint.frames[0].texels) for face in scenery.faces), scenery.warnings

    assert pictures("copy.wad") == (5, [])
    assert pictures("C:\\Games\\Airshot.wad") == (0, [])
