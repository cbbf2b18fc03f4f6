import pytest

from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError


def sheet(text):
    return Sheet({"speed": Given(text, "fast.qmode", 4)})


def test_one_line_reads_a_value_and_declares_it():
    values = sheet(" 2.5 ")
    assert values.number("speed", 1, "m/s", 0, 3, "How fast.") == 2.5
    assert values.declared["speed"].unit == "m/s"


@pytest.mark.parametrize("text", ["fast", "0,8", "nan", "3.1", ""])
def test_a_bad_number_names_its_file_and_line(text):
    with pytest.raises(InputError, match=r"^fast\.qmode:4: speed must be"):
        sheet(text).number("speed", 1, "m/s", 0, 3, "How fast.")


def test_a_name_that_nothing_asked_for_gets_the_nearest():
    values = sheet("1")
    values.number("speeds", 1, "m/s", 0, 3, "How fast.")
    (error,) = values.undeclared()
    assert str(error) == "fast.qmode:4: unknown key 'speed'; did you mean 'speeds'?"
