import pytest

from airshot.maps.qmap.parser import parse
from airshot.maps.qmap.upgrade import upgrade


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("glass 0 0 0 5 5 5 # pane", "breakableglass 0 0 0 5 5 5 # pane"),
        (" Brick 0 0 0 5 5 0.125", " breakablebrick 0 0 0 5 5 0.125"),
        ("cobblestone 0 0 0 5 5 0.126", "cobblestone 0 0 0 5 5 0.126"),
        ("wedge 21 0 0 0 0 5 5 5", "wedge 37 0 0 0 0 5 5 5"),
        ("wedge 20 0 0 0 0 5 5 0.1", "wedge 20 0 0 0 0 5 5 0.1"),
        ("group stairs 21 0 0 0 0 5 5 5", "group stairs 37 0 0 0 0 5 5 5"),
        ("group room 24 0 0 0 0 5 5 0.5", "group room 38 0 0 0 0 5 5 0.5"),
        ("group room 24 0 0 0 0 5 5 0.6", "group room 24 0 0 0 0 5 5 0.6"),
        ("part 20 0 0 0 1 1 0.01", "part 36 0 0 0 1 1 0.01"),
        ("part 20 0 0 0 1 1 0.1", "part 20 0 0 0 1 1 0.1"),
        ("part 20 0 0 0 1 1 0.01 wedge 0", "part 20 0 0 0 1 1 0.01 wedge 0"),
        ("part 21 0 0 0 1 1 1 wedge 0", "part 37 0 0 0 1 1 1 wedge 0"),
    ],
)
def test_version_6_sets_breakables_apart(old, new):
    group = "group custom 0 0 0 0 0 10 10 10"
    for version, expected in ((5, new), (6, old)):
        lines = [group, old, f"version {version} # found even at the end"]
        assert upgrade(lines, "") == version
        assert lines == [group, expected, "version 13 # found even at the end"]


def test_version_1_keeps_its_notes_in_comments():
    text = "# setting A quarry\n# stairs 0 0 4 2 0 2 x 1 1\n# stairs to the roof\n"
    document = parse(text, "")
    assert (document.version, document.setting, len(document.stairs)) == (1, "A quarry", 1)
    assert parse(text + "version 2", "").setting == ""


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_an_old_map_has_the_digest_of_its_upgraded_text(ending):
    upgraded = parse("breakableglass 0 0 0 1 1 1\nversion 13\n", "")
    assert parse("glass 0 0 0 1 1 1" + ending, "").digest == upgraded.digest
