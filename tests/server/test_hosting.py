"""Real processes and real sockets, on loopback."""

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from time import monotonic, sleep

import pytest

from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.game.command import FIRE
from airshot.game.events import KILL, RESULT
from airshot.game.standing import FREEZE, MATCH_END
from airshot.server.link import Link
from airshot.server.local import LocalServer
from airshot.server.query import query
from modeplay import BRIEF_MATCHES

AIRSHOT = [sys.executable, "-P", "-m", "airshot"]
ROOM = """version 13
box -9 -1 -9 9 0 9
box -9 0 -10 9 9 -9
box -9 0 9 9 9 10
box -10 0 -9 -9 9 9
box 9 0 -9 10 9 9
""" + "".join(f"spawn any {x} 0 {z} 0\n" for x in (-6, 0, 6) for z in (-6, 0, 6))


@pytest.fixture(autouse=True)
def room(home):
    (home / "maps").mkdir()
    (home / "maps" / "room.qmap").write_text(ROOM)


def airshot(*arguments):
    return subprocess.run([*AIRSHOT, *arguments], capture_output=True, text=True, timeout=60)


@contextmanager
def dedicated(*arguments):
    command = [*AIRSHOT, "server", "--map=room", "--bind=127.0.0.1", "--port=0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            ready = next(line for line in server.stdout if "listening" in line)
            yield server, ("127.0.0.1", int(re.search(r"127\.0\.0\.1:(\d+)", ready)[1]))
        finally:
            server.kill()


def until(done, *links, seconds=60):
    deadline = monotonic() + seconds
    while not (result := done()):
        assert monotonic() < deadline, "it never happened"
        for link in links:
            link.update()
        sleep(0.005)
    return result


@contextmanager
def silent_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as port:
        port.bind(("127.0.0.1", 0))
        yield port.getsockname()[1]


def test_two_clients_and_six_bots_finish_a_match():
    keys = ["scorelimit=3", "health=30", "freezeTime=0.5", "warmupCountdown=0.5", "respawnTime=0.3"]
    with (
        dedicated("--bots=6", "--skill=6", *(f"--set={key}" for key in keys)) as (server, address),
        closing(Link(address, ["Ann"])) as ann,
        closing(Link(address, ["Bo\n\x1b[2J"])) as bo,
    ):
        until(lambda: ann.view and bo.view, ann, bo)
        views = [ann.view, bo.view]

        def finished():
            for view in views:
                controls = view.own[0].controls
                controls.forward, controls.buttons, controls.yaw = 1.0, FIRE, controls.yaw + 0.01
            return all(any(event.kind == RESULT for event in view.events) for view in views)

        until(finished, ann, bo)
        scores = {row["name"]: row["score"] for row in query(address)["players"]}
        assert len(scores) == 8 and max(scores.values()) >= 3
        for view in views:
            assert view.standing.phase == MATCH_END
            assert view.standing.result.startswith(max(scores, key=scores.get))
            assert sum(event.kind == KILL for event in view.events) >= 3
        server.terminate()
        log = server.stdout.read()
    assert "Ann joined" in log and "Bo [2J joined" in log and " killed " in log
    assert f"match over: {views[0].standing.result}" in log


def test_a_server_goes_round_its_maps_and_lets_go_of_a_player_who_lacks_one(home, tmp_path):
    (tmp_path / "attic.qmap").write_text(ROOM + "box 2 0 2 3 1 3\n")
    tour = tmp_path / "tour.qmode"
    tour.write_text(f"maps=room,attic.qmap\n{BRIEF_MATCHES}")
    with (
        dedicated(f"--mode={tour}", "--bots=1") as (server, address),
        closing(Link(address, ["Ann"], load_level(str(tmp_path / "attic.qmap")))) as ann,
    ):
        with closing(Link(address, ["Bo"])) as bo, pytest.raises(InputError) as error:
            until(lambda: False, ann, bo)
        assert "plays the map 'attic', which you do not have" in str(error.value)
        for name in ("attic", "room"):
            until(lambda name=name: ann.view and ann.level.facts.name == name, ann)
        assert sorted(row.name for row in ann.view.players) == ["Ann", "Anvil"]
        server.terminate()
        log = server.stdout.read()
    assert re.findall(r"changed to \S+ on (\w+)", log)[:2] == ["attic", "room"]
    assert log.count("Ann joined") == log.count("Bo left") == 1


def test_a_mistyped_map_in_the_list_stops_the_server_from_starting(tmp_path):
    tour = tmp_path / "tour.qmode"
    tour.write_text("mode=ffa\nmaps=meridian,rooom\n")
    done = airshot("server", "--bind=127.0.0.1", "--port=0", f"--mode={tour}")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"airshot: {tour}:2: maps: unknown map 'rooom'; did you mean 'room'?\n"


def test_status_tells_who_plays_what():
    with (
        dedicated("--bots=1", "--name=Friday\x07 night") as (_, address),
        closing(Link(address, ["Ann"])) as link,
    ):
        until(lambda: link.view, link)
        report = json.loads(airshot("status", f"127.0.0.1:{address[1]}", "--json").stdout)
        text = airshot("status", f"localhost:{address[1]}").stdout
    assert (report["name"], report["map"], report["mode"]) == ("Friday night", "room", "ffa")
    assert report["label"] == link.view.label
    assert [(row["name"], row["bot"]) for row in report["players"]][1:] == [("Ann", False)]
    assert f"Friday night: {link.view.label} on room" in text and "Ann" in text


def test_status_fails_plainly_when_nothing_answers():
    with silent_port() as port:
        silence = airshot("status", f"127.0.0.1:{port}")
    refusal = airshot("status", f"127.0.0.1:{port}", "--json")
    assert silence.stderr == f"airshot: 127.0.0.1:{port}: no server answers\n"
    assert refusal.stderr == f"airshot: 127.0.0.1:{port}: no server is running there\n"
    assert (silence.returncode, refusal.returncode, refusal.stdout) == (1, 1, "")
    with closing(Link(("127.0.0.1", port), ["Ann"])) as link, pytest.raises(InputError) as error:
        until(lambda: False, link, seconds=2)
    assert error.value.cause == "no server is running there"


def test_a_port_in_use_or_a_foreign_address_gets_one_message():
    with silent_port() as port:
        taken = airshot("server", "--bind=127.0.0.1", f"--port={port}")
    foreign = airshot("server", "--bind=192.0.2.1")
    for done, cause in (
        (taken, f"{port}: the port is in use"),
        (foreign, "not an address of this"),
    ):
        assert done.returncode == 1 and cause in done.stderr and done.stderr.count("\n") == 1


def test_sigterm_ends_the_server_cleanly_and_tells_its_players():
    with dedicated() as (server, address), closing(Link(address, ["Ann"])) as link:
        until(lambda: link.view, link)
        assert len(link.view.players) == 1
        server.send_signal(signal.SIGTERM)
        assert server.wait(5) == 0
        with pytest.raises(InputError, match="the server has shut down"):
            until(lambda: False, link, seconds=2)


def test_the_server_catches_up_after_a_hiccup_and_sees_a_player_leave():
    with dedicated() as (server, address):
        with closing(Link(address, ["Ann"])) as link:
            until(lambda: link.view, link)
            began, world = monotonic(), link.view.now
            server.send_signal(signal.SIGSTOP)
            until(lambda: monotonic() > began + 0.3, link)
            server.send_signal(signal.SIGCONT)
            until(lambda: monotonic() > began + 2, link)
            assert link.view.now - world == pytest.approx((monotonic() - began) * 1000, abs=150)
        until(lambda: not query(address)["players"], seconds=2)


def test_a_local_server_starts_the_match_on_joining_and_says_nothing(capfd):
    with closing(LocalServer("room", "ffa", [("health", "70")], 1, 3)) as server:
        address = until(server.poll)
        with closing(Link(address, ["Ann"])) as link:
            until(lambda: link.view, link)
            assert link.view.standing.phase == FREEZE and len(link.view.players) == 2
            assert link.view.own[0].body.health == 70
    with pytest.raises(InputError, match="no server is running"):
        query(address)
    assert capfd.readouterr() == ("", "")


def test_a_local_server_hands_on_its_one_message():
    with (
        closing(LocalServer("rooom", "ffa", [], 0, 3)) as server,
        pytest.raises(InputError) as error,
    ):
        until(server.poll)
    assert str(error.value) == "unknown map 'rooom'; did you mean 'room'?"


def test_a_local_server_ends_with_its_killed_parent():
    program = """
from time import sleep
from airshot.server.local import LocalServer
server = LocalServer("room", "ffa", [], 0, 3)
while not server.poll(): sleep(0.01)
print(server.poll()[1], flush=True)
sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        try:
            address = ("127.0.0.1", int(parent.stdout.readline()))
            assert query(address)["map"] == "room"
        finally:
            parent.kill()
    with pytest.raises(InputError, match="no server is running"):
        until(lambda: not query(address), seconds=5)


def test_a_hangup_reads_the_config_again_and_a_new_route_moves_everyone(home):
    routes = "".join(f"entity route name=r{x} at={x},0,0 via=end\n" for x in (2, 5))
    (home / "maps/room.qmap").write_text(f"{ROOM}entity zone name=end box=0,0,7,1,1,8\n{routes}")
    config = home / "server.cfg"
    config.write_text("hostname One\nset rtx_mode race\n")
    with (
        dedicated(f"--config={config}") as (server, address),
        closing(Link(address, ["A"])) as link,
    ):

        def is_at(x):
            return link.view and link.view.own[0].body.motion.feet[0] == x

        until(lambda: is_at(2), link)
        config.write_text("set rtx_mode race\nrtx_race_route one\n")
        server.send_signal(signal.SIGHUP)
        assert "server.cfg:2: " in next(line for line in server.stdout if "stays" in line)
        config.write_text("hostname Two\nset rtx_mode race\nrtx_race_route 1\n")
        server.send_signal(signal.SIGHUP)
        until(lambda: is_at(5), link)
        assert query(address)["name"] == "Two"


@pytest.mark.parametrize(
    "flag, words", [("--format=1on1", "only warm up"), ("--no-bots-alone", "wait for a person")]
)
def test_the_log_says_why_bots_will_not_begin(flag, words):
    flags = ["--bind=127.0.0.1", "--port=0", "--map=lantern", "--bots=2", flag]
    command = [sys.executable, "-m", "airshot", "server", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        next(line for line in server.stdout if "listening" in line)
        server.terminate()
        assert words in server.stdout.read()
