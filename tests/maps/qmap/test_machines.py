from pathlib import Path

import pytest
from pytest import approx

from airshot.core.errors import InputError
from airshot.maps.classes import MOST, declared_fields
from airshot.maps.kit import Kit
from airshot.maps.machine_classes import MACHINE_CLASSES
from airshot.maps.qmap.reader import read_qmap
from machinery import DOOR, NORTH, PHYSICS, SOUTH, Works
from playground import FLOOR, level_of

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLE = DOCS / "examples" / "machines.qmap"


def example(at, physics):
    return Works(level=read_qmap(EXAMPLE.read_text("utf-8"), EXAMPLE.name), at=at, physics=physics)


def test_a_model_is_the_solid_brushes_inside_the_smallest_box():
    level = level_of(
        f"""{FLOOR}metal 1 0 1 2 1 2\nbrick 3 0 3 4 1 4\nwater 3 0 1 4 1 2\nwood 3 0 3 9 1 4
        entity wall box=0,0,0,5,5,5\nentity door box=1,0,1,2,1,2 move=0,1,0"""
    )
    boxes = [(one.model.low, one.model.high) for one in level.entities]
    assert boxes == [((3, 0, 3), (4, 1, 4)), ((1, 0, 1), (2, 1, 2))]
    assert len(level.solids.shapes) == 2
    faces = [face.entity for face in level.scenery().faces]
    assert (faces.count(0), faces.count(1)) == (6, 6)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("entity door box=0,0,0,1,1,1 material=metal", "needs move=x,y,z"),
        ("entity door box=0,0,0,1,1,1 move=0,1,0", "needs material=NAME, or a solid brush"),
        ("entity lift box=0,0,0,1,1,1 material=metl", "metal"),
        ("entity lift box=0,0,0,1,1,1 material=water", "must be solid and unbreakable"),
        (f"{DOOR} speed=0", "speed must be from 0.01 to 320"),
        (f"{DOOR} name=9lives", "name must be up to 32 letters"),
        (f"{DOOR} message={'x' * 121}", "at most 120 printable"),
        (f"{DOOR} message=\x1b[2J", "at most 120 printable"),
        ("entity relay target=x", "needs name=NAME"),
    ],
)
def test_a_bad_machine_is_refused_by_its_line(line, cause):
    with pytest.raises(InputError, match=rf"test\.qmap:3: entity \w+: .*{cause}"):
        level_of(FLOOR + line)


def test_boxes_may_not_nest_without_end():
    with pytest.raises(InputError, match=r"test\.qmap:3: more than 16 boxes"):
        level_of(f"{FLOOR}metal 1 1 1 2 2 2\n" + "entity wall box=0,0,0,5,5,5\n" * 17)


def test_a_name_that_nothing_bears_is_a_warning():
    level = level_of(f"{FLOOR}{DOOR} name=gate target=gaet\nentity corner name=a at=0,0,0 next=b")
    assert level.facts.warnings == [
        "test.qmap:3: entity door: no machine is named 'gaet'",
        "test.qmap:4: entity corner: no corner is named 'b'",
    ]


def test_only_a_message_keeps_its_letter_case():
    typed = "ENTITY Door Box = 6, 0, -2, 6.5, 3, 2 MOVE=(0 3 0) Material=METAL Message=Go Round"
    (entity,) = level_of(FLOOR + typed).entities
    assert entity.values == level_of(f"{FLOOR}{DOOR} message=Go Round").entities[0].values
    assert entity.text("message") == "Go Round"


def test_the_kit_turns_a_machines_places_and_ways():
    kit = Kit()
    kit.box("metal", (-9, 9), (-1, 0), (-9, 9))
    kit.spawn("any", (0, 0, 0), (0, 1))
    half = kit.at(1, 0, 0, 2)
    half.machine("door", (2, 3), (0, 3), (0, 2), move=(0, 0, 2), material="metal", message="a=b")
    half.machine("teleporter", (5, 6), (0, 3), (0, 2), to=(4, 0, 4), yaw=90)
    door, gate = read_qmap(kit.text(), "kit.qmap").entities
    assert (door.low, door.point("move"), door.text("message")) == ((-2, 0, -2), (0, 0, -2), "a=b")
    assert (gate.point("to"), gate.number("yaw")) == ((-3, 0, -4), 270)


@pytest.mark.parametrize("physics", PHYSICS)
@pytest.mark.parametrize("at", [(-12, 0.11, -7), (0, 0.06, -2), (13, 0, -9.4)])
def test_each_way_of_the_example_leads_to_the_gallery(physics, at):
    works = example(at, physics).run(1.3).run(0.5, forward=1, yaw=NORTH).run(0.7)
    assert works.feet[1] == approx(5, abs=0.01) and works.feet[2] < -10
    assert not works.scene.level.facts.warnings


@pytest.mark.parametrize("physics", PHYSICS)
def test_the_examples_button_opens_its_vault_for_long_enough(physics):
    works = example((-3, 5.01, -14), physics).run(0.7, forward=1, yaw=NORTH)
    assert works.message == "The vault is open"
    works.run_until(lambda: works.feet[2] > 0, forward=1, yaw=SOUTH)
    works.run_until(lambda: works.feet[2] > 12, 3, forward=1, yaw=SOUTH + 19)


def test_the_page_lists_every_field_as_declared():
    page = (DOCS / "machines.md").read_text("utf-8")
    for kind in MACHINE_CLASSES:
        assert section_of(kind) in page


def section_of(kind):
    rows = [f"### `{kind}`\n\n{MACHINE_CLASSES[kind].__doc__} At most {MOST[kind]}.\n"]
    rows.append("| Field | Default | Range | Meaning |\n| --- | --- | --- | --- |")
    for field in declared_fields(kind):
        bounds = f"{field.low:.10g} to {field.high:.10g} {field.unit}" if field.unit else ""
        default = int(field.default) if isinstance(field.default, bool) else field.default
        rows.append(f"| `{field.name}` | {default} | {bounds} | {field.help} |".replace("  ", " "))
    return "\n".join(rows) + "\n"
