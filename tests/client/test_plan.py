import socket

import pytest

from airshot.client.menu.plan import Plan, own_address
from airshot.content.modes import load_mode, mode_names
from airshot.core.errors import InputError
from maps.bsp.tiny import tiny_map


@pytest.mark.parametrize("port", ["", "0", "65536", "80x", "\N{SUPERSCRIPT TWO}", "9" * 5000])
def test_hosting_refuses_what_is_no_port(port):
    with pytest.raises(InputError, match="from 1 to 65535"):
        Plan("Me", "ffa", 3, port).host()


def test_choosing_a_mode_brings_as_many_bots_as_suit_it():
    plan, bots = Plan("Me", "ffa", 3, ""), {}
    for _ in mode_names():
        plan.step_mode(1)
        bots[plan.mode] = plan.bots
        assert load_mode(plan.mode).suits(plan.level)
    assert (bots["1v1"], bots["ffa"], len(bots)) == (1, 7, len(mode_names()))


def test_each_format_on_offer_can_be_played_and_brings_its_bots():
    plan, bots = Plan("Me", "koth", 3, ""), {}
    for _ in range(20):
        plan.step_format(1)
        bots[plan.format] = plan.bots
    assert (bots["open"], bots["1on1"], bots["3on3on3on3"], "ffa" in bots) == (7, 1, 11, False)


def test_the_maps_on_offer_have_what_the_mode_needs(home):
    (home / "maps").mkdir()
    for name, more in (("flat", ""), ("knoll", "hill 0 0 0 1 1 1")):
        (home / "maps" / f"{name}.qmap").write_text(f"box -9 -1 -9 9 0 9\nspawn any 0 0 0\n{more}")
    plan = Plan("Me", "koth", 3, "")
    plan.step_mode(0)
    plan.step_map(-1)
    assert plan.map == "knoll"
    plan.step_map(-1)
    assert plan.map != "flat"


def test_the_address_to_give_friends_is_this_machines_and_not_loopback():
    address = own_address()
    assert not address.startswith("127.")
    if address != socket.gethostname():
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((address, 0))


def test_choosing_a_mode_brings_its_best_map_unless_one_that_suits_was_chosen():
    plan, shown = Plan("Me", "ffa", 3, ""), []
    for plan.mode in ("ffa", "koth", "duel", "ffa"):
        plan.step_mode(0)
        shown.append(plan.map_title)
    assert shown == ["Meridian", "Meridian", "Lantern", "Meridian"]
    plan.map = "gables"
    plan.step_map(0)
    plan.step_mode(0)
    assert plan.map_title == "Gables"


def test_a_mode_with_quakes_weapons_brings_a_quake_map(home):
    (home / "quake" / "maps").mkdir(parents=True)
    (home / "quake" / "maps" / "crypt.bsp").write_bytes(tiny_map(world={"message": "The Crypt"}))
    plan, shown = Plan("Me", "dm", 3, ""), []
    for plan.mode in ("dm", "ffa"):
        plan.step_mode(0)
        shown.append(plan.map_title)
    assert shown == ["crypt  ·  The Crypt", "Meridian"]
