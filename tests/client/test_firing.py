"""Each fire mode, as its user and as a bystander see it."""

import numpy as np
import pytest

from airshot.client.stage.styles import STYLES, style_of
from airshot.content.modes import load_mode
from airshot.game.command import ALT, FIRE, GRAPPLE
from pictures import EVERY_WEAPON, YARD, Duel, changed, tinted

DARK_WALLS = YARD + "blackbrick -30 0 -15 30 20 -14\nblackbrick -9 0 -14 -8 20 0\n"
PULL = (1.0, 0.3, 0.9)
# Each, and the colour of what it sends out if that is not its weapon's own.
SHOTS = [
    ("rocket", FIRE, (1.0, 0.6, 0.2)),
    ("rocket", ALT, (1.0, 0.6, 0.2)),
    ("rifle", FIRE, None),
    ("laser", FIRE, None),
    ("laser", FIRE | ALT, PULL),
    ("shotgun", FIRE, None),
    ("shotgun", ALT, None),
    ("sniper", FIRE, None),
    ("sticky", FIRE, None),
    ("crossbow", FIRE, None),
    ("bubble", FIRE, (0.8, 0.6, 0.9)),
    ("bubble", ALT, (0.8, 0.6, 0.9)),
    ("knife", ALT, None),
    ("syringe", ALT, None),
]


def armed(gpu, screen, weapon, is_own, text=DARK_WALLS, **keys):
    """The other player stands to the right, and faces across the picture."""
    duel = Duel(gpu, screen, text, weapons=EVERY_WEAPON, **keys)
    duel.wire.put(duel.other, (3, 0, -6), np.pi / 2)
    duel.arm(duel.me if is_own else duel.other, weapon)
    return duel


def fired(duel, player, buttons, region, color, frames=12):
    """How many more of a region's pixels take on a colour once the buttons are down."""
    before = tinted(duel.picture(with_hud=False), color)
    duel.press(player, buttons)
    after = [tinted(duel.picture(with_hud=False), color) & ~before for _ in range(frames)]
    return max(picture[region].sum() for picture in after)


def around(duel, point, reach):
    row, column = duel.place_of(point)
    return np.s_[row - reach : row + reach, column - reach : column + reach]


@pytest.mark.parametrize(("weapon", "buttons", "color"), SHOTS)
def test_a_shot_shows_in_its_colour_where_it_is_aimed(gpu, screen, weapon, buttons, color):
    color = color or STYLES[weapon].color
    duel = armed(gpu, screen, weapon, is_own=False)
    assert fired(duel, duel.other, buttons, around(duel, (0, 1.5, -6), 24), color, 22) > 8
    duel = armed(gpu, screen, weapon, is_own=True)
    assert fired(duel, duel.me, buttons, around(duel, (0, 1.6, -6), 28), color, 18) > 8


@pytest.mark.parametrize("weapon", ["knife", "syringe", "locator"])
def test_what_sends_nothing_out_shows_around_its_user(gpu, screen, weapon):
    duel, color = armed(gpu, screen, weapon, is_own=False), STYLES[weapon].color
    assert fired(duel, duel.other, FIRE, around(duel, (2, 1.6, -6), 50), color, 30) > 20


def test_ricochets_come_off_the_wall_and_plain_pellets_do_not(gpu, screen):
    seen = []
    for buttons in (FIRE, ALT):
        duel = armed(gpu, screen, "shotgun", is_own=False)
        duel.other.controls.yaw = 1.1
        duel.run(50)
        beyond = around(duel, (7, 1.9, -8.8), 14)
        seen.append(fired(duel, duel.other, buttons, beyond, STYLES["shotgun"].color))
    assert seen[0] == 0 < seen[1]


@pytest.mark.parametrize(("thickness", "passes"), [(0.12, True), (0.2, False)])
def test_a_tracer_goes_through_a_thin_wall(gpu, screen, thickness, passes):
    duel = armed(gpu, screen, "sniper", False, f"{DARK_WALLS}box 0 0 -7 {thickness} 3 -5")
    beyond = around(duel, (-3, 1.5, -6), 15)
    assert (fired(duel, duel.other, FIRE, beyond, STYLES["sniper"].color) > 0) == passes


def test_stickies_lie_where_they_stuck_and_are_counted_until_set_off(gpu, screen):
    duel = armed(gpu, screen, "sticky", is_own=True)
    empty, pips = duel.picture(), np.s_[197:200, 305:335]
    duel.me.controls.pitch = 0.4
    duel.press(duel.me, FIRE)
    duel.run(1000)
    duel.press(duel.me, 0)
    duel.me.controls.pitch = 0.0
    duel.run(1000)
    laid, spot = duel.picture(), around(duel, duel.me.view.missiles[0].position, 4)
    lit = tinted(laid, (1.0, 0.78, 0.22))[pips].any(0)
    assert (np.diff(lit.astype(int)) == 1).sum() == len(duel.me.view.missiles) == 2
    assert changed(empty, laid)[spot].sum() > 15
    duel.press(duel.me, ALT)
    duel.run(1500)
    assert not changed(empty, duel.picture())[spot].any()


def test_the_locator_marks_an_enemy_behind_a_wall_for_a_second(gpu, screen):
    duel = armed(gpu, screen, "locator", is_own=True)
    duel.wire.put(duel.other, (-14, 0, -25))
    duel.run(50)
    before, spot = duel.picture(), around(duel, (-14, 1, -25), 12)
    duel.press(duel.me, FIRE)
    marked = []
    for ms in (800, 300):
        duel.run(ms)
        marked.append(changed(before, duel.picture())[spot].sum())
    assert marked[0] > 60
    assert marked[1] == 0


def test_healing_shows_beside_the_health(gpu, screen):
    duel = armed(gpu, screen, "syringe", is_own=True)
    duel.me.seat.body.health = 50.0
    duel.run(600)
    corner, green = np.s_[300:320, 135:165], STYLES["syringe"].color
    assert not tinted(duel.picture(), green)[corner].any()
    duel.press(duel.me, FIRE)
    duel.run(100)
    assert tinted(duel.picture(), green)[corner].sum() > 20


def test_a_thrown_hook_trails_its_rope_only_as_far_as_it_has_flown(gpu, screen):
    duel = armed(gpu, screen, "rifle", False, YARD + "box -30 0 -15 30 20 -14", throwhook=1)
    before = duel.picture(with_hud=False)
    duel.other.controls.buttons = GRAPPLE
    duel.run(170)
    rope = changed(before, duel.picture(with_hud=False))
    assert rope[around(duel, (0.5, 1.5, -6), 10)].any()
    assert not rope[around(duel, (-4.5, 1.5, -6), 10)].any()


@pytest.mark.parametrize(
    ("fields", "look"),
    [
        (['like = "rifle"', 'look = "bubble"'], "bubble"),
        (['kind = "hitscan"', "pellets = 8"], "shotgun"),
        (['kind = "hitscan"', "swing = 0.2"], "knife"),
        (['kind = "beam"'], "laser"),
        (['kind = "heal"'], "syringe"),
        (['kind = "projectile"', "speed = 9"], "crossbow"),
        (['kind = "projectile"', "speed = 9", "blast_radius = 2"], "rocket"),
    ],
)
def test_a_new_weapon_takes_the_look_that_it_names_or_that_suits_it(fields, look):
    arsenal = load_mode("ffa", [("wsline", line) for line in ("[novelty]", *fields)]).arsenal
    (weapon,) = (one for one in arsenal.weapons if one.name == "novelty")
    assert style_of(arsenal, weapon.number) is STYLES[look]
