import socket

import pytest

from airshot.client.menu.plan import Plan, own_address
from airshot.content.modes import mode_names
from airshot.core.errors import InputError


@pytest.mark.parametrize("port", ["", "0", "65536", "80x", "\N{SUPERSCRIPT TWO}", "9" * 5000])
def test_hosting_refuses_what_is_no_port(port):
    with pytest.raises(InputError, match="from 1 to 65535"):
        Plan("Me", "ffa", 3, port).host()


def test_choosing_a_mode_brings_as_many_bots_as_suit_it():
    plan, bots = Plan("Me", "ffa", 3, ""), {}
    for _ in mode_names():
        plan.step_mode(1)
        bots[plan.mode] = plan.bots
    assert (bots["1v1"], bots["ffa"]) == (1, 7)


def test_the_address_to_give_friends_is_this_machines_and_not_loopback():
    address = own_address()
    assert not address.startswith("127.")
    if address != socket.gethostname():
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((address, 0))


def test_choosing_a_mode_changes_the_map_only_if_that_does_not_suit():
    plan, shown = Plan("Me", "ffa", 3, ""), []
    for plan.mode in ("ffa", "koth", "ball", "ffa"):
        plan.step_mode(0)
        shown.append(plan.map_title)
    assert shown == ["Meridian", "Meridian", "Floodlight", "Meridian"]
    plan.map = "gables"
    plan.step_map(0)
    plan.step_mode(0)
    assert plan.map_title == "Gables"
