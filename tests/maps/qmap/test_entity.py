import re
from math import pi
from pathlib import Path

import pytest

from airshot.core.errors import InputError
from airshot.maps.classes import CLASSES, MOST, declared_fields
from airshot.maps.machine_classes import MACHINE_CLASSES
from airshot.maps.qmap.reader import read_qmap
from airshot.world.entity import Entity

FLOOR = "version 13\nbox -9 -1 -9 9 0 9\nspawn any 0 0 0\n"
PAGE = Path(__file__).parents[3] / "docs" / "maps.md"


def read(text):
    return read_qmap(FLOOR + text, "yard.qmap")


def test_each_class_reaches_the_level():
    level = read(
        """entity flag at=1,2,3 team=h
        entity flag at=0,0,0
        entity item at=4,0,-4.5 gives=rocket respawn=7.5
        entity zone name=pit box=2,3,2,-4,-1,0
        entity spawn team=c at=5,0,5 yaw=-270"""
    )
    assert [flag.values for flag in level.entities_of("flag")] == [{"team": 7}, {"team": -1}]
    values = {"gives": "rocket", "amount": 25, "respawn": 7.5, "share": 0, "yaw": 0, "reach": 0}
    values["name"] = values["target"] = ""
    assert level.entities_of("item") == [Entity("item", (4, 0, -4.5), values)]
    (zone,) = level.zones_of("zone")
    assert (zone.name, zone.low, zone.high) == ("pit", (-4, -1, 0), (2, 3, 2))
    spawn = level.spawns[-1]
    assert (spawn.side, spawn.feet, spawn.yaw) == ("c", (5, 0, 5), pytest.approx(pi / 2))
    assert level.facts.warnings == []


def test_the_track_reaches_the_level():
    level = read("path 0 0 0\ncartcheck 0.75\npath 8 1 0\ncartcheck .25")
    assert (level.track, level.track_checks) == ([(0, 0, 0), (8, 1, 0)], [0.25, 0.75])


@pytest.mark.parametrize(
    "line",
    [
        "entity item at=1,2.5,-3 gives=armour amount=50",
        "ENTITY Item AT=1,2.5,-3 Gives=Armour AMOUNT=50\r",
        "\tentity  item at = 1 , 2.5 , -3\tgives =armour amount= 50  # a comment",
        "entity item amount=50.0, gives=armor; at=1 2.5 -3",
        "entity item at=(+1, 25e-1, -3.) gives=\"armour\" amount='50',",
    ],
)
def test_a_line_as_people_type_it(line):
    level = read(line)
    values = {"gives": "armour", "amount": 50, "respawn": 20, "share": 0, "yaw": 0, "reach": 0}
    values["name"] = values["target"] = ""
    assert (level.entities, level.facts.warnings) == ([Entity("item", (1, 2.5, -3), values)], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "entity: the line ends before the class"),
        ("flag team=a", "entity flag: needs at=x,y,z"),
        ("flag 1 2 3", "fields are written key=value, not '1 2 3'"),
        ("flag at=1,2", "at must be 3 numbers, x,y,z, with a point for decimals, not '1,2'"),
        ("flag at=1,5 2,5 3", "at must be 3 numbers"),
        ("flag at=1,2,nan", "at must be 3 numbers"),
        ("flag at=1_0,2,3", "at must be 3 numbers"),
        ("flag at=1,2,3 a", "at must be 3 numbers"),
        ("flag at=1,2,4097", "at must be within 4096 m of the origin"),
        ("flag at=1,2,3 at=4,5,6", "at is given twice"),
        ("flag at=1,2,3 team=1", "team must be a letter from a to h or neutral, not '1'"),
        ("flag at=1,2,3 team=", "team must be a letter from a to h or neutral, not ''"),
        ("spawn at=1,2,3", "needs team=LETTER"),
        ("spawn at=1,2,3 team=neutral", "team must be a letter from a to h, not 'neutral'"),
        ("item at=1,2,3 amount=0", "amount must be from 1 to 1000, not '0'"),
        ("item at=1,2,3 amount=2.5", "amount must be a whole number"),
        ("item at=1,2,3 respawn=0,5", "respawn must be a number, with a point for decimals"),
        ("zone box=0,0,0,1,1,1 nmae=pit", "needs name=NAME; is 'nmae' misspelt?"),
        ("zone box=0,0,0,1,1,1 name=the pit", "name must be up to 32 letters"),
        ("zone name=pit box=" + "1," * 5000, "its fields may take at most 500 characters"),
    ],
)
def test_a_fault_names_the_line_and_the_cause(line, cause):
    with pytest.raises(InputError, match=rf"^yard\.qmap:4: .*{re.escape(cause)}"):
        read(f"entity {line}")


@pytest.mark.parametrize(
    ("line", "kept", "warning"),
    [
        ("flga at=1,2,3", 0, "skipped unknown class 'flga'; did you mean 'flag'?"),
        ("flag at=1,2,3 taem=a", 1, "skipped unknown key 'taem'; did you mean 'team'?"),
        ("item at=1,2,3 gives=helth", 1, "for a weapon's name; did you mean 'health'?"),
    ],
)
def test_what_is_unknown_gets_one_warning(line, kept, warning):
    level = read(f"entity {line}")
    (given,) = level.facts.warnings
    assert given.startswith("yard.qmap:4: ") and given.endswith(warning)
    assert len(level.entities) == kept


def test_a_class_has_a_limit():
    assert len(read("entity flag at=0,0,0\n" * 16).entities) == 16
    with pytest.raises(InputError, match=r"yard\.qmap:20: .*at most 16 of the class flag"):
        read("entity flag at=0,0,0\n" * 17)


def test_the_page_lists_every_field_as_declared():
    rows = []
    for kind in [kind for kind in CLASSES if kind not in MACHINE_CLASSES]:
        for place, field in enumerate(declared_fields(kind)):
            head = "" if place else f"`{kind}`, {MOST[kind]} "
            bounds = f"{field.low:g} to {field.high:g} {field.unit} " if field.unit else ""
            rows.append(f"| {head}| `{field.name}` | {field.default} | {bounds}| {field.help} |")
    assert "\n".join(rows) + "\n\n" in PAGE.read_text("utf-8")
