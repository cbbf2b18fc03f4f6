import pytest

from airshot.content.levels import load_level, map_names
from airshot.core.errors import InputError

YARD = "title Yard\nbox -9 -1 -9 9 0 9\nspawn any 0 0 0\n"


@pytest.fixture
def maps(home):
    (home / "maps").mkdir()
    return home / "maps"


def test_finds_a_map_by_name_in_any_case_or_by_path(maps, tmp_path):
    (maps / "Yard.QMAP").write_text(YARD)
    (tmp_path / "other.qmap").write_text(YARD)
    assert load_level("MERIDIAN").facts.name == "meridian"
    assert load_level("yard").facts.title == "Yard"
    assert load_level(str(tmp_path / "other.qmap")).facts.name == "other"
    assert map_names() == [*map_names(built_in_only=True), "yard"]


def test_a_built_in_name_means_the_built_in_map(maps):
    (maps / "meridian.qmap").write_text(YARD)
    assert load_level("meridian").facts.title == "Meridian"


def test_a_users_program_is_never_run(maps):
    program = maps / "trap.py"
    program.write_text("raise SystemExit")
    assert "trap" not in map_names()
    with pytest.raises(InputError, match=r"must end in \.qmap"):
        load_level(str(program))


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(InputError, match="did you mean 'meridian'"):
        load_level("meridain")
