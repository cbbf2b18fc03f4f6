import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from airshot.client.hud.canvas import BOLD, Type
from airshot.client.hud.notices import verdict
from airshot.client.hud.scores import clock_text
from airshot.client.menu.column import wrapped
from airshot.game.command import FIRE
from airshot.game.events import RESULT
from airshot.game.roster import join
from modeplay import Game
from pictures import Duel, changed, pixels, quads

TYPE = Type(BOLD, 20.0)
WHITE = (1.0, 1.0, 1.0)


def alarming(picture):
    return (picture[..., 0] > 220) & (picture[..., 1:].max(2) < 90)


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0:00"), (0.01, "0:01"), (59.5, "1:00"), (605, "10:05")]
)
def test_the_clock_rounds_up(seconds, text):
    assert clock_text(float(seconds)) == text


@given(text=st.text(st.characters(), max_size=60))
def test_any_text_is_cut_or_wrapped_to_fit(screen, text):
    canvas = screen.canvas
    canvas.begin(1280, 720)
    canvas.text(canvas.fitted(text, TYPE, 100.0), 0.0, 20.0, TYPE, WHITE)
    assert (quads(canvas)[:, 2] <= 106).all()
    lines = wrapped(canvas, text, TYPE, 100.0)
    assert all(canvas.measure(line, TYPE) <= 100 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_text_survives_a_full_atlas(gpu, screen):
    def hello():
        screen.canvas.begin(1280, 720)
        screen.canvas.text("Héllo Жук", 10.0, 20.0, TYPE, WHITE)
        return pixels(gpu, lambda target: screen.draw(target, None, None), (128, 40))

    before = hello()
    for size in range(200, 260):
        screen.canvas.measure("MW@", Type(BOLD, float(size)))
    assert before.max() == 255
    assert (hello() == before).all()


@pytest.mark.parametrize("mode", ["ffa", "vs"])
def test_a_full_scoreboard_stays_inside_any_window(gpu, screen, mode):
    duel = Duel(gpu, screen, mode=mode, other="漢字 \u202e##%s{0}")
    while join(duel.wire.match, "W" * 24):
        pass
    duel.run(1500)
    plain = len(quads(screen.canvas))
    duel.keys.handle(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_TAB), 1.0)
    for duel.size in [(1280, 720), (1024, 768), (3440, 1440), (480, 900)]:
        duel.run(10)
        boxes = quads(screen.canvas)
        assert len(boxes) > plain + 300
        assert boxes.min() >= 0
        assert (boxes[:, 2:] <= duel.size).all()


@pytest.mark.parametrize(("x", "side"), [(-6, np.s_[:, 200:290]), (6, np.s_[:, 350:440])])
def test_damage_is_marked_on_the_side_that_it_came_from(gpu, screen, x, side):
    duel = Duel(gpu, screen)
    duel.wire.put(duel.other, (x, 0, 0), np.sign(x) * np.pi / 2)
    duel.other.controls.weapon = 4
    duel.run(500)
    duel.other.controls.buttons = FIRE
    duel.run(200)
    marks = alarming(duel.picture())[130:230]
    assert marks[side].sum() == marks.sum() > 100


def test_a_kill_marks_the_crosshair_and_enters_the_feed(gpu, screen):
    duel = Duel(gpu, screen)
    duel.wire.put(duel.other, (20, 0, 20))
    duel.run(7000)
    before = duel.picture()
    duel.wire.match.kill(duel.other.seat.body, duel.me.seat.body, 0)
    duel.run(150)
    after = duel.picture()
    assert alarming(after)[160:200, 300:340].sum() > 10 > alarming(before)[160:200, 300:340].sum()
    assert changed(before, after)[34:47, 520:].sum() > 500


@pytest.mark.parametrize(
    ("mode", "team", "seat", "verdicts"),
    [
        ("1v1", 1, None, ["lost", "won", ""]),
        ("1v1", -1, None, ["", "", ""]),
        ("vs", 0, None, ["won", "lost", "won"]),
        ("ffa", -1, 2, ["lost", "lost", "won"]),
    ],
)
def test_a_result_tells_those_who_played_whether_they_won(mode, team, seat, verdicts):
    game = Game(mode, 3)
    game.match.end_match(team, None if seat is None else game.seats[seat], "Over")
    (result,) = (event for event in game.match.scene.events if event.kind == RESULT)
    assert [verdict(result, each.body, "won", "lost") for each in game.seats] == verdicts
