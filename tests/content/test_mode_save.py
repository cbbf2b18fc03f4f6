import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.content.mode_save import patched, save_mode
from airshot.core.errors import InputError

SAVED = (
    "\ufeff# mine \r\n[editor]\r\nx.layout= 1,2\t\n Gravity = 0.5 \r\nweapon=0,1,1,1\r\n"
    "zoe\u0308=1\r\nweapon=1,2,1,1\r\n\r\nlogic 1\r\nslot tick:\r\n    gravity=1"
).encode()


@pytest.mark.parametrize(
    ("keys", "old", "new"),
    [
        ({}, "", ""),
        ({"gravity": "2"}, "= 0.5 ", "= 2 "),
        ({"gravity": []}, " Gravity = 0.5 \r\n", ""),
        ({"speed": "2"}, "1,2,1,1\r\n", "1,2,1,1\r\nspeed=2\r\n"),
        ({"weapon": ["0,1,1,1"]}, "weapon=1,2,1,1\r\n", ""),
        ({"weapon": ["0,1,1,1", "1,2,1,1", "x"]}, "1,2,1,1\r\n", "1,2,1,1\r\nweapon=x\r\n"),
    ],
)
def test_only_the_named_keys_change(keys, old, new):
    assert patched(SAVED, "", keys) == SAVED.replace(old.encode(), new.encode())


def test_new_logic_takes_the_files_line_ends():
    keys = SAVED.partition(b"logic 1")[0]
    assert patched(SAVED, "", {}, "logic 2\nuse drain\n") == keys + b"logic 2\r\nuse drain\r\n"
    assert patched(SAVED, "", {}, "") == keys
    assert patched(b"a=1", "", {"b": "2"}, "logic 2\n") == b"a=1\nb=2\nlogic 2\n"


@given(st.lists(st.sampled_from([*"a=#; \t\r\né", "\r\n", "\u2028", "speed=3", "logic 1\n"])))
def test_a_key_added_and_removed_leaves_the_rest(parts):
    data = ("".join(parts) + "\n").encode()
    assert patched(data, "", {}) == data
    added = patched(data, "", {"jump": "2"})
    assert b"jump=2" in added
    assert patched(added, "", {"jump": []}).split() == data.split()


@pytest.mark.parametrize("keys", [{"title": "a\nlogic 1"}, {"a b": "1"}, {"": "1"}, {"a\n": "1"}])
def test_a_key_stays_on_its_line(keys):
    with pytest.raises(InputError, match="one KEY=VALUE line"):
        patched(SAVED, "", keys)


def test_a_save_follows_a_link_and_keeps_permissions(tmp_path):
    real, link = tmp_path / "real.qmode", tmp_path / "link.qmode"
    real.write_text("speed=1\n")
    real.chmod(0o640)
    link.symlink_to(real)
    assert (save_mode(link, {"speed": "2"}), save_mode(link, {"speed": "2"})) == (True, False)
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("speed=2\n", 0o640)
    assert link.is_symlink()


def test_a_failed_save_leaves_the_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "modes" / "a.qmode"
    path.parent.mkdir()
    path.write_text("speed=1\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="cannot be written: No space"):
        save_mode(path, {"speed": "2"})
    assert (path.read_text(), list(path.parent.iterdir())) == ("speed=1\n", [path])
