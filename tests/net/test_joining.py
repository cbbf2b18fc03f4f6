from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.content.levels import load_level
from airshot.core.errors import InputError
from airshot.game.events import JOIN, LEAVE
from airshot.game.standing import FREEZE
from airshot.net import greeting
from airshot.net.channel import MOST_BYTES
from airshot.net.client import Client
from airshot.net.gate import Gate
from airshot.net.status import Inquiry
from playground import FLOOR, level_of
from wire import BAD, Wire

HERE, THERE = ("192.0.2.1", 1), ("192.0.2.2", 1)


def replies(wire, datagram, address=HERE):
    wire.server.receive(datagram, address, wire.clock)
    sent = [datagram for datagram, _ in wire.server.outbox]
    wire.server.outbox.clear()
    return sent


def cookie_for(wire, address):
    return greeting.cookie_in(replies(wire, greeting.knock(), address)[0])


def test_a_newcomer_learns_the_match_over_a_bad_line():
    wire = Wire(keys={"gravity": 0.5, "weapons": 9}, **BAD)
    wire.server.starts_on_join = True
    first, second = wire.join("Ann"), wire.join("ann", "Bo")
    wire.run(400)
    view = second.view
    assert view.label == wire.match.mode.label
    assert view.scene.physics.gravity == wire.match.scene.physics.gravity
    assert [weapon.name for weapon in view.scene.arsenal.weapons] == ["rifle", "sniper"]
    assert view.standing.phase == FREEZE
    assert [own.seat for own in view.own] == [1, 2]
    assert [figure.body for figure in view.figures] == [first.body.number]
    assert [row.name for row in first.view.players] == ["Ann", "ann 2", "Bo"]
    assert [event.text for event in first.heard(JOIN)] == ["Ann", "ann 2", "Bo"]
    wire.run(1000)
    assert 100 <= first.view.ping_ms <= 115


def test_a_welcome_longer_than_a_datagram_arrives():
    wire = Wire(**BAD)
    wire.match.mode.keys.update({f"later_key_{number}": "x" * 100 for number in range(40)})
    assert wire.join("Ann").view.label == wire.match.mode.label


def test_the_map_is_loaded_by_its_name():
    wire = Wire(load_level("meridian"))
    player = wire.connect("Ann")
    player.client = Client(["Ann"])
    wire.until(lambda: player.view)
    assert player.view.scene.level.facts.digest == wire.level.facts.digest


def test_a_server_cannot_name_a_file(tmp_path):
    (tmp_path / "bait.qmap").write_text(f"version 13\n{FLOOR}\nspawn any 0 0 0\n")
    wire = Wire(load_level(str(tmp_path / "bait.qmap")))
    wire.level.facts.name = str(tmp_path / "bait.qmap")
    wire.connect("Ann").client = Client(["Ann"])
    with pytest.raises(InputError, match="which you do not have"):
        wire.run(500)


def test_a_different_map_is_refused():
    wire = Wire()
    wire.connect("Ann").client = Client(["Ann"], level_of(FLOOR + "box 5 0 5 6 1 6"))
    with pytest.raises(InputError, match="differs from the server's"):
        wire.run(500)


def test_another_version_is_refused_in_plain_words():
    knock = (greeting.KNOCK + greeting.MAGIC + b"\x63\x00").ljust(greeting.KNOCK_BYTES, b"\0")
    (reply,) = replies(Wire(), knock)
    assert reply == greeting.OTHER_VERSION + greeting.signature()
    with pytest.raises(InputError, match=r"protocol 99 .* this game needs an update"):
        Client(["Ann"]).update([reply[:-2] + b"\x63\x00"], 0)


STARTS = [b"", greeting.knock()[:10], greeting.KNOCK + greeting.MAGIC]


@given(st.sampled_from(STARTS + [bytes([kind]) for kind in (*range(10), 0x80)]), st.binary())
def test_an_unproven_address_gets_no_more_than_it_sent(start, rest):
    gate = Gate(lambda *_: pytest.fail("admitted"), lambda: pytest.fail("answered"))
    for datagram in (start + rest, (start + rest).ljust(49, b"\0")):
        assert sum(map(len, gate.receive(datagram, HERE, 0))) <= len(datagram)


def test_a_cookie_holds_for_one_address_and_a_short_time():
    wire = Wire()
    cookie = cookie_for(wire, HERE)
    for request in (greeting.ASK + cookie, greeting.HELLO + cookie + bytes(range(32))):
        wire.clock = 0
        assert replies(wire, request, THERE) == []
        assert replies(wire, request, HERE) != []
        wire.clock = 31_000
        assert replies(wire, request, HERE) == []


def test_a_key_that_gives_no_secret_is_ignored():
    wire = Wire()
    assert replies(wire, greeting.HELLO + cookie_for(wire, HERE) + bytes(32)) == []


def test_a_full_server_refuses_and_still_tells_its_status():
    wire = Wire()
    for _ in range(8):
        wire.join(*["\U0001f680" * 30] * 4, frame_ms=20)
    inquiry = Inquiry()
    for _ in range(2):
        for reply in reversed(replies(wire, inquiry.request)):
            assert len(reply) <= MOST_BYTES
            inquiry.receive(reply)
    assert [row["name"] for row in inquiry.report["players"]] == [s.name for s in wire.match.seats]
    assert len(inquiry.report["players"]) == 32
    with pytest.raises(InputError, match="the server is full"):
        wire.join("")


def test_a_bot_gives_up_its_seat_and_gets_it_back():
    wire = Wire(level_of("box -9 -1 -9 9 0 9"), bots=32)
    player = wire.join("Ann", "Bo")
    assert sum(seat.is_bot for seat in wire.match.seats) == 30
    replies(wire, player.client.leave()[0], player.address)
    assert sum(seat.is_bot for seat in wire.match.seats) == 32


def test_a_connection_carries_one_to_four_seats():
    for names in ([], ["a"] * 5):
        with pytest.raises(InputError, match="1 to 4 players"):
            Client(names)


def test_silence_ends_a_connection_at_both_ends():
    wire = Wire()
    watcher, silent = wire.join("Ann", frame_ms=50), wire.join("Bo")
    wire.run(50)  # until their first input, they count as loading
    silent.stalled = True
    assert 9900 < wire.until(lambda: watcher.heard(LEAVE)) < 10_200
    assert [row.name for row in watcher.view.players] == ["Ann"]
    with pytest.raises(InputError, match="stopped hearing from you"):
        silent.frame()
    with pytest.raises(InputError, match="silent for 10 seconds"):
        watcher.client.update([], 10**9)


def test_a_client_gives_up_when_nothing_answers():
    client = Client(["Ann"])
    assert client.update([], 0) == [greeting.knock()]
    with pytest.raises(InputError, match="no server answers"):
        client.update([], 6000)


def test_junk_and_repeats_disturb_neither_end():
    wire, chance = Wire(), Random(1)
    player = wire.connect("Ann")
    for _ in range(1500):
        junk = bytes([chance.choice([0, 1, 4, 5, 6, 7, 8, 0x80])]) + chance.randbytes(
            chance.choice([0, 5, 48, 96, 1300])
        )
        player.inbox += [junk, b""]
        for datagram in (junk, b"", chance.choice(player.sent or [b""])):
            wire.server.receive(datagram, player.address, wire.clock)
        wire.run(1)
    assert [row.name for row in player.view.players] == ["Ann"]
    assert player.statistics.corrections == 0
    assert player.statistics.snapshots > 700
