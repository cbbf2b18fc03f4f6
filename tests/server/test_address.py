import pytest

from airshot.core.errors import InputError
from airshot.server import DEFAULT_PORT
from airshot.server.link import parse_address


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("example.org", ("example.org", DEFAULT_PORT)),
        (" 192.0.2.1 : 80\n", ("192.0.2.1", 80)),
        ("[::1]:5000", ("::1", 5000)),
        ("[::1]", ("::1", DEFAULT_PORT)),
        ("2001:db8::1", ("2001:db8::1", DEFAULT_PORT)),
    ],
)
def test_an_address_is_read_as_people_type_it(text, address):
    assert parse_address(text) == address


@pytest.mark.parametrize(
    "text",
    ["", ":80", "a:", "a:0", "a:65536", "a:b", "a b", "udp://a:1", "[::1", "a\0", "a:\u0663"],
)
def test_a_bad_address_is_named(text):
    with pytest.raises(InputError, match=r"not an address|from 1 to 65535"):
        parse_address(text)
