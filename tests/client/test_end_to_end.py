"""The real game under Xvfb, played with injected keys and mouse."""

import socket
from contextlib import closing
from math import dist, radians

import pygame
import pytest

from airshot.client.keys import RADIANS_A_COUNT
from airshot.core.angles import pitch_of, wrap, yaw_of
from airshot.core.vec import raised, sub
from airshot.game.body import SPECTATOR
from airshot.game.standing import LIVE
from airshot.server.address import show_address
from airshot.server.local import LocalServer
from desktop import game_on_screen
from modeplay import BRIEF_MATCHES

ROOM = """version 13
box -9 -1 -9 9 0 9
box -9 9 -9 9 10 9
box -9 0 -9 -8 9 9
box 8 0 -9 9 9 9
box -8 0 -9 8 9 -8
box -8 0 8 8 9 9
spawn any 0 0 6 0
spawn any 0 0 -6 180
"""
HOST, JOIN, NAME, FIRST_BUTTON = (200, 479), (200, 531), (300, 642), (200, 222)


def turn(desktop, state, yaw, pitch):
    counts = [wrap(state["yaw"] - yaw), state["pitch"] - pitch]
    desktop.do("mousemove_relative", "--", *(round(turn / RADIANS_A_COUNT) for turn in counts))


def test_a_person_goes_through_the_menu_moves_dashes_grapples_and_kills_a_bot(home):
    (home / "maps").mkdir()
    (home / "maps" / "room.qmap").write_text(ROOM)
    with game_on_screen() as desktop:
        desktop.click(*NAME)
        desktop.do("type", "Zo {0} %s")
        desktop.until(lambda state: state["plan"]["name"] == "Zo {0} %s")
        # A small window draws quickly, however busy the machine.
        desktop.do("getwindowfocus", "-f", "windowsize", 512, 320)
        desktop.until(lambda state: state["size"] == [512, 320])
        desktop.press(*["Up"] * 4, "Left", "Left", "Left", "Up", *["Left"] * 6, "Up", "Up", "Left")
        plan = desktop.state()["plan"]
        assert (plan["map"], plan["bots"], plan["skill"]) == ("room", 1, 0)
        desktop.press("Up", "Up", "Return")
        start = desktop.until(lambda state: state.get("phase") == LIVE and state["alive"])
        assert start["map"] == "room"
        assert "Zo {0} %s" in start["names"]

        while True:  # a respawn turns the view too
            desktop.do("mousemove_relative", "--", 2500, -100)
            turned = desktop.until(lambda state, pitch=start["pitch"]: state["pitch"] != pitch)
            if turned["born"] == start["born"]:
                break
            start = desktop.state()
        assert wrap(start["yaw"] - turned["yaw"]) == pytest.approx(radians(110))
        assert turned["pitch"] - start["pitch"] == pytest.approx(radians(4.4))

        desktop.do("keydown", "w")
        desktop.until(lambda state: state["running"] and dist(state["feet"], start["feet"]) > 3)
        desktop.do("keyup", "w")

        assert start["dash_ends"] == 0
        desktop.until(lambda state: state["dash_ends"], lambda _: desktop.do("key", "Shift_L"))

        def grapple_the_ceiling(state):
            if not state["hooked"]:
                turn(desktop, state, state["yaw"], radians(85))
                desktop.do("keyup", "q")
                desktop.state()
                desktop.do("keydown", "q")

        desktop.until(
            lambda state: state["hooked"] and state["anchor"][1] > 8.9 and state["feet"][1] > 2,
            grapple_the_ceiling,
        )
        desktop.do("keyup", "q")

        desktop.press("4")
        desktop.until(lambda state: state["weapon"] == "shotgun")

        def hunt(state):
            if state["others"]:
                way = raised(sub(tuple(state["others"][0]), tuple(state["feet"])), -0.6)
                turn(desktop, state, yaw_of(way), pitch_of(way))
                is_far = dist(state["others"][0], state["feet"]) > 3
                desktop.do("keydown" if is_far else "keyup", "w", "click", "--delay", 0, 1)

        desktop.until(lambda state: state["kills"] > 0, hunt)

        desktop.press("F12")
        (saved,) = (home / "screenshots").iterdir()
        assert pygame.image.load(saved).size == (512, 320)

        desktop.press("Escape")
        assert desktop.state()["page"] == "pause"
        desktop.press("Down", "Return")  # Spectate
        desktop.until(lambda state: state["page"] is None and state["team"] == SPECTATOR)
        desktop.press("Escape")
        desktop.press("Down", "Down", "Down", "Return")
        assert "map" not in desktop.until(lambda state: state["page"] == "first")
        desktop.press(*["Down"] * 8)
        desktop.do("key", "Return")
        assert desktop.process.wait(60) == 0


def test_a_lone_player_is_taken_from_map_to_map(tmp_path):
    (tmp_path / "room.qmap").write_text(ROOM)
    (tmp_path / "attic.qmap").write_text(ROOM + "box 4 0 4 5 1 5\n")
    (tmp_path / "tour.qmode").write_text(f"maps=room.qmap,attic.qmap\n{BRIEF_MATCHES}")
    with game_on_screen("play", f"--mode={tmp_path / 'tour.qmode'}", "--bots=1") as desktop:
        desktop.do("getwindowfocus", "-f", "windowsize", 512, 320)
        desktop.until(lambda state: "map" in state)
        for name in ("attic", "room"):
            desktop.until(
                lambda state, name=name: state.get("map") == name,
                lambda _: desktop.do("key", "space"),
            )
        desktop.until(lambda state: state.get("running"), lambda _: desktop.do("keydown", "w"))
        desktop.do("keyup", "w")
        desktop.press("Escape")
        state = desktop.until(lambda state: state.get("map") == "attic")
        assert (state["page"], sorted(state["names"])) == ("pause", ["Anvil", "Player"])


def test_what_goes_wrong_is_one_message_in_the_menu(home):
    (home / "modes").mkdir()
    (home / "modes" / "broken.qmode").write_text("mode=ffa\nhelth=5\n")
    with socket.socket(type=socket.SOCK_DGRAM) as taken, game_on_screen() as desktop:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        desktop.click(*HOST)
        desktop.press(*["Down"] * 6)
        desktop.do("type", port)
        desktop.until(lambda state: state["plan"]["port"] == str(port))
        desktop.click(*FIRST_BUTTON)
        state = desktop.until(lambda state: state["error"])
        assert state["page"] == "host"
        assert "in use" in state["error"]

        taken.close()
        desktop.press("Escape")
        desktop.click(*JOIN)
        desktop.until(lambda state: state["page"] == "join")
        desktop.do("type", f"127.0.0.1:{port}")
        desktop.press("Return")
        assert "no server" in desktop.until(lambda state: state["error"])["error"]

        desktop.press("Escape", "Down")
        state = desktop.until(lambda state: state["error"], lambda _: desktop.press("Right"))
        assert "broken.qmode:2" in state["error"]


def test_losing_the_server_leads_back_to_the_menu():
    with closing(LocalServer(None, "ffa", [], 0, 0)) as server, game_on_screen() as desktop:
        desktop.until(lambda _: server.poll())
        desktop.click(*JOIN)
        desktop.until(lambda state: state["page"] == "join")
        desktop.do("type", show_address(server.poll()))
        desktop.press("Return")
        assert desktop.until(lambda state: "map" in state)["names"] == ["Player"]
        server.close()
        state = desktop.until(lambda state: state["error"])
        assert (state["page"], "map" in state) == ("first", False)
        assert "server" in state["error"]
