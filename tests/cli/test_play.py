import os
import socket
import subprocess
import sys

import pygame
import pytest

from desktop import PATIENCE, x_server

UNSEEN = ("DISPLAY", "WAYLAND_DISPLAY")


def airshot(*arguments, **variables):
    environment = {key: value for key, value in os.environ.items() if key not in UNSEEN} | variables
    command = [sys.executable, "-P", "-m", "airshot", *map(str, arguments)]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )


def game_in(path):
    picture = pygame.surfarray.array3d(pygame.image.load(path))
    assert picture.shape == (1280, 720, 3)
    assert len({*map(tuple, picture[::8, ::8].reshape(-1, 3))}) > 1000
    return picture


def test_a_screenshot_needs_no_display(tmp_path):
    path = tmp_path / "new" / "shot.png"
    done = airshot("play", "--mode", "koth", "--seconds", 0.5, "--screenshot", path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    over_the_middle = game_in(path)[620:660, 200:400].astype(int)
    assert (abs(over_the_middle - (255, 199, 56)).max(2) < 3).sum() > 200  # the hill's pin


def test_a_screenshot_on_a_display(tmp_path):
    path = tmp_path / "shot.png"
    with x_server() as environment:
        done = airshot(
            "play", "--seconds", 0.5, "--screenshot", path, DISPLAY=environment["DISPLAY"]
        )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert game_in(path)[640, 360].min() == 255  # the crosshair


def test_with_no_display_the_game_says_so_and_bots_play():
    done = airshot()
    assert done.returncode == 0
    assert "no display" in done.stderr
    assert "Kills" in done.stdout
    assert "pygame" not in done.stdout


def test_too_old_an_opengl_is_one_plain_message():
    with x_server() as environment:
        done = airshot(DISPLAY=environment["DISPLAY"], MESA_GL_VERSION_OVERRIDE="2.1")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "OpenGL 3.3" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "no display"),
        ("--map meridain", "did you mean 'meridian'"),
        ("--connect 127.0.0.1:99999", "from 1 to 65535"),
        ("--seconds 1 --connect 127.0.0.1:{closed}", "no server"),
        ("--seconds 0 --screenshot {folder}", "cannot be written"),
    ],
)
def test_bad_input_is_one_message(arguments, cause, home):
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        closed = probe.getsockname()[1]
    done = airshot("play", *arguments.format(closed=closed, folder=home).split())
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert cause in done.stderr
