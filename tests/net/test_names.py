import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.net.names import LONGEST_NAME, safe_name


@pytest.mark.parametrize(
    ("wanted", "name"),
    [
        ("  Ann\nLee ", "Ann Lee"),
        ("\x1b[31mred", "[31mred"),
        ("a\u200bb\u202ec\u3164", "abc"),
        ("\u3164\u200d", "Player"),
        ("", "Player"),
        ("x" * 500, "x" * LONGEST_NAME),
        ("Zo\u00eb \u706b", "Zo\u00eb \u706b"),
    ],
)
def test_a_name_is_one_short_visible_line(wanted, name):
    assert safe_name(wanted, []) == name


@pytest.mark.parametrize("wanted", ["Bolt", "BOLT", "B\u043elt", "B0It", "Bo\u200blt", "Bo lt"])
def test_a_name_cannot_pass_for_another(wanted):
    assert safe_name(wanted, ["Bolt"]).endswith(" 2")


@given(st.text())
def test_a_full_server_of_one_name_has_no_two_alike(wanted):
    names = []
    for _ in range(32):
        names.append(safe_name(wanted, names))
    assert len(set(names)) == 32
    assert all(name.isprintable() and 0 < len(name) <= LONGEST_NAME for name in names)
