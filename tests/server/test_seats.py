"""Requests, formats, bots and coming back, through the real protocol."""

from itertools import groupby

import pytest

from airshot.game import requests
from airshot.game.body import SPECTATOR
from airshot.game.standing import FREEZE, LIVE, MATCH_END, WARMUP
from airshot.server.secret import own_secret
from playground import level_of
from wire import BAD, Wire, arrive, depart

YARD = level_of("box -9 -1 -9 9 0 9\nhill -1 0 7 1 2 9\nspawn a -7 0 0\nspawn b 7 0 0")
QUICK = {"freezeTime": 0.1, "matchEndTime": 0.1, "damage": 0}
KEY, OTHER_KEY = b"k" * 32, b"o" * 32


def moods(player, ms):
    """Each change, as the server sees it."""
    seen = []
    for _ in range(ms):
        player.wire.run(1)
        seen.append("watching" if player.seat.is_watching else "ready" * player.seat.is_ready)
    return [mood for mood, _ in groupby(seen)][1:]


def yard(mode="koth", bots=0, **keys):
    return Wire(YARD, mode, QUICK | keys, bots)


def ask(player, code):
    player.controls.ask(code)
    player.wire.until(lambda: not player.controls.requests)
    player.wire.run(110)


def lineup(wire):
    """Team by team, then the bench. A bot is a star."""
    sides = [*range(wire.match.settings.team_count), SPECTATOR]
    seats = sorted(wire.match.seats, key=lambda seat: (seat.is_bot, seat.name))
    return [
        "".join("*" if seat.is_bot else seat.name[0] for seat in seats if seat.body.team == side)
        for side in sides
    ]


def test_each_request_arrives_once_and_in_order_over_a_bad_line():
    wire = Wire(keys={"warmupCountdown": 60}, **BAD | {"loss": 0.3})
    ann, _ = wire.join("Ann"), wire.join("Bo")
    for code in [requests.START] * 3 + [requests.SPECTATE, requests.PLAY, requests.START]:
        ann.controls.ask(code)
    assert moods(ann, 1500) == ["ready", "", "ready", "watching", "", "ready"]


def test_a_flood_of_requests_is_heard_ten_times_a_second():
    wire = Wire()
    ann, _ = wire.join("Ann"), wire.join("Bo")
    ann.script = lambda _: ann.controls.ask(requests.START)
    assert len(moods(ann, 1000)) == 10


def test_most_of_the_people_can_start_a_match():
    wire = yard(warmupCountdown=60)
    ann, bo, _ = (wire.join(name) for name in ("Ann", "Bo", "Cy"))
    for player in (ann, ann, bo):  # Ann thinks again
        ask(player, requests.START)
    assert wire.match.standing.phase == WARMUP
    ask(ann, requests.START)
    assert wire.match.standing.phase in (FREEZE, LIVE)


def test_spectating_choosing_a_team_and_giving_up():
    wire = yard()
    ann = wire.join("Ann")
    ask(ann, requests.SPECTATE)
    assert (ann.body.team, ann.body.alive) == (SPECTATOR, False)
    ask(ann, requests.JOIN_TEAM + 1)
    assert (ann.body.team, ann.body.alive, round(ann.body.motion.feet[0])) == (1, True, 7)
    ask(ann, requests.GIVE_UP)
    assert not ann.body.alive


def test_bots_fill_exactly_a_formats_empty_seats_and_a_latecomer_waits():
    wire = yard(bots=9, format="2on2on2", warmupCountdown=0.1)
    assert lineup(wire) == ["**", "**", "**", ""]
    ann, bo = wire.join("Ann"), wire.join("Bo")
    wire.run(300)
    assert (lineup(wire), wire.match.standing.phase) == (["**", "B*", "A*", ""], WARMUP)
    ask(ann, requests.START)
    ask(bo, requests.START)
    wire.join("Cy")
    depart(wire, bo)
    wire.run(200)
    assert lineup(wire) == ["**", "*", "A*", "C"]
    wire.match.end_match(2, None, "")
    wire.run(300)
    assert sorted(lineup(wire)) == ["", "**", "A*", "C*"]


def test_a_seat_is_kept_for_the_same_key_and_name_alone():
    wire = yard(format="2on2")
    ann, _, _, _ = (arrive(wire, name, KEY) for name in ("Ann", "Bo", "Cy", "Di"))
    wire.match.start()
    ann.seat.score = 7
    depart(wire, ann)
    stranger = arrive(wire, "Ann", OTHER_KEY).seat
    assert (stranger.name, stranger.score, stranger.body.team) == ("Ann 2", 0, SPECTATOR)
    back = arrive(wire, "Ann", KEY)
    assert (back.seat.name, back.seat.score, back.seat.body.team) == ("Ann", 7, 0)
    wire.until(lambda: back.body.alive)
    back.controls.forward = 1.0
    wire.run(300)
    assert back.seat.body.motion.feet[2] < -1


def test_after_a_crash_one_need_not_wait_for_the_old_connection_to_time_out():
    wire = yard()
    ann, _ = arrive(wire, "Ann", KEY), wire.join("Bo")
    wire.match.start()
    wire.run(200)
    ann.seat.score, ann.stalled = 7, True
    wire.run(1100)
    assert arrive(wire, "Ann", KEY).seat.score == 7
    assert arrive(wire, "Ann", KEY).seat.name == "Ann 2"  # a second window is a second player


def test_balance_bots_come_with_the_match_and_make_way_for_people():
    wire = yard(balance=1)
    ann = wire.join("Ann")
    wire.run(200)
    assert lineup(wire) == ["A", "", ""]
    ask(ann, requests.START)
    wire.run(100)
    assert lineup(wire) == ["A", "*", ""]
    bo = wire.join("Bo")
    assert lineup(wire) == ["A", "B", ""]
    depart(wire, bo)
    wire.run(100)
    assert (lineup(wire), wire.match.pause.is_on) == (["A", "*", ""], False)
    wire.match.end_match(0, None, "")
    wire.run(300)
    assert lineup(wire) == ["A", "", ""]


def test_a_balance_bot_plays_out_its_last_life():
    wire = yard("vs", balance=1)
    ask(wire.join("Ann"), requests.START)
    wire.until(lambda: wire.match.standing.phase == LIVE)
    wire.join("Bo")
    wire.run(200)
    assert lineup(wire) == ["A", "B*", ""]
    wire.match.end_round(0, "", True)
    wire.run(100)
    assert lineup(wire) == ["A", "B", ""]


def test_the_queue_goes_on_to_the_next_map():
    wire = yard("1v1", matchEndTime=9)
    *_, eve = (wire.join(name) for name in ("Ann", "Bo", "Cy", "Di", "Eve"))
    ask(eve, requests.SPECTATE)
    playing = []
    for _ in range(3):
        wire.match.start()
        winner = next(seat for seat in wire.match.seats if seat.name == "Bo")
        wire.match.end_match(winner.body.team, None, "")
        assert wire.match.standing.phase == MATCH_END
        wire.server.change(wire.server.prepare(YARD, wire.match.mode, lambda: None))
        wire.match = wire.server.match
        playing.append(sorted(lineup(wire)[:2]))
    assert playing == [["B", "C"], ["B", "D"], ["A", "B"]]


def test_the_secret_is_made_once_and_is_private(home):
    first = own_secret()
    assert len(first) == 32 and own_secret() == first
    assert (home / "secret.key").stat().st_mode & 0o077 == 0
    (home / "secret.key").write_bytes(b"\xef\xbb\xbf " + first.hex().upper().encode() + b"\r\n")
    assert own_secret() == first


@pytest.mark.parametrize("text", [b"", b"abcd", b"\xff\xfe", b"z" * 64])
def test_a_damaged_secret_is_left_alone(home, text):
    (home / "secret.key").write_bytes(text)
    assert own_secret() != own_secret()
    assert (home / "secret.key").read_bytes() == text


def test_a_race_waits_to_be_started_and_a_reset_goes_back_to_its_start():
    course = level_of("box -9 -1 -40 9 0 9\ncheckpoint -9 0 -39 9 3 -38\nspawn race 0 0 5")
    wire = Wire(course, "race", {"freezeTime": 0.1, "warmupCountdown": 0.1})
    ann, bo = wire.join("Ann"), wire.join("Bo")
    wire.run(300)
    assert wire.match.standing.phase == WARMUP
    ask(ann, requests.START)
    ask(bo, requests.START)
    wire.until(lambda: wire.match.standing.phase == LIVE)
    ann.controls.forward = 1.0
    wire.until(lambda: ann.body.motion.feet[2] < 2)
    ann.controls.forward = 0.0
    ask(ann, requests.RESET)
    assert ann.body.motion.feet[2] == pytest.approx(5, abs=0.1)
