from math import pi

import pytest

from airshot.core.errors import InputError
from airshot.game.command import DASH, JUMP
from airshot.lab.script_file import Row, read_script

HEADER = "ms,forward,side,yaw,pitch,buttons\n"
CLEAN = HEADER + "100,1,-0.5,90,0,jump+dash\n20,0,0,0,0,\n"


def read(tmp_path, text):
    path = tmp_path / "run.csv"
    path.write_bytes(text.encode())
    return read_script(path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper().replace(",", " , ").replace("+", " + "),
        "\n" + CLEAN.replace("\n", "\n,,,,,\n\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.rstrip(",\n"),
        CLEAN.replace("-", "\N{MINUS SIGN}"),
        "sep=;\nA run, in ms\n\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("buttons", "buttons,remarks").replace("dash", "dash,take off"),
        "buttons,yaw,pitch,side,forward,ms\njump+dash,90,0,-.5,1,100.0\n,0,0,0,0,20",
    ],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, text):
    assert read(tmp_path, text) == [
        Row(100, 1, -0.5, pi / 2, 0, JUMP | DASH, 1),
        Row(20, 0, 0, 0, 0, 0, 1),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: is empty"),
        ("100,1,0,0,0,", "1: a line above this must name the columns"),
        (HEADER.replace("\n", ",presure"), "1: unknown column 'presure'; did you mean 'pressure'"),
        ("A run", "1: has no header"),
        (HEADER + "1.000,1,0,0,0,", "2: ms must be written with no separator"),
        (HEADER.replace("yaw", "yaww"), "1: unknown column 'yaww'; did you mean 'yaw'"),
        (HEADER + "1,0,0,0,0,\n\n5,1,0,0,0,jmup", "4: unknown button 'jmup'; did you mean 'jump'"),
        (HEADER + "5,0,5,0,0,0,jump", "2: has 7 values for 6 columns"),
        (HEADER + "5,2,0,0,0,", "2: forward must be from -1 to 1"),
        (HEADER + "5,1,0,nan,0,", "2: yaw must be from"),
        (HEADER + "5,1,0", "2: yaw must be a number"),
        (HEADER + "0.5,1,0,0,0,", "2: ms must be a whole number"),
        (HEADER + "1e12,1,0,0,0,", "2: a trial may last an hour at most"),
    ],
)
def test_a_fault_names_its_line_and_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"run\.csv:{message}"):
        read(tmp_path, text)
