"""A client ends with the server's level, whichever `.ent` files either of them has."""

import json
import zlib
from random import Random

import pytest

from airshot.content.levels import load_level
from airshot.content.quake_data.search import VARIABLE
from airshot.core.errors import InputError
from airshot.core.packing import MalformedError
from airshot.net.client import Client
from airshot.net.welcome import read_welcome, write_welcome
from maps.bsp.tiny import SPAWN, entity_text, tiny_map
from wire import BAD, Wire


def ent(title, **keys):
    return entity_text([{"classname": "worldspawn", "message": title, **keys}, SPAWN]).encode()


def write(folder, bsp=None, entities=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "yard.bsp").write_bytes(bsp or tiny_map(world={"message": "own"}))
    if entities:
        (folder / "yard.ent").write_bytes(entities)
    return str(folder / "yard.bsp")


def joined(path, *known):
    wire = Wire(load_level(path), **BAD)
    player = wire.connect("Ann")
    player.client = Client(["Ann"], *known)
    wire.until(lambda: player.view)
    assert player.view.scene.level.facts.digest == wire.level.facts.digest
    return player.view.scene.level.facts.title


@pytest.mark.parametrize("own", [None, ent("client's"), b"broken"])
@pytest.mark.parametrize(("servers", "title"), [(None, "own"), (ent("server's"), "server's")])
def test_a_client_needs_only_the_bsp(tmp_path, home, own, servers, title):
    write(home / "maps", entities=own)
    assert joined(write(tmp_path / "server", entities=servers)) == title


def test_a_copy_named_by_its_path_takes_the_servers_entities_too(tmp_path):
    own = load_level(write(tmp_path / "downloads"))
    assert joined(write(tmp_path / "server", entities=ent("server's")), own) == "server's"


def test_of_several_copies_a_client_takes_the_servers(tmp_path, home, monkeypatch):
    write(home / "maps", b"broken")
    write(tmp_path / "quake/qw/maps", tiny_map(world={"message": "remake"}))
    write(tmp_path / "quake/id1/maps")
    monkeypatch.setenv(VARIABLE, str(tmp_path / "quake"))
    assert joined(write(tmp_path / "server")) == "own"


def test_entities_too_long_to_send_must_be_the_clients_own(tmp_path, home):
    long = ent("long", _padding=Random(1).randbytes(80_000).hex())
    path = write(tmp_path / "server", entities=long)
    write(home / "maps")
    with pytest.raises(InputError, match=r"you lack its \.ent.* too long to be sent"):
        joined(path)
    write(home / "maps", entities=long)
    assert joined(path) == "long"


@pytest.mark.parametrize(
    ("sizes", "packed", "error"),
    [
        ({".ent": 2**30}, zlib.compress(bytes(2**24)), MalformedError),
        ({"../x": 1}, zlib.compress(b"x"), MalformedError),
        ({".ent": 5}, b"not zlib", MalformedError),
        ([], b"", MalformedError),
        ({".ent": 1}, zlib.compress(b"{" * 2**24), InputError),
    ],
    ids=range(5),
)
def test_a_server_is_not_trusted_with_them(home, sizes, packed, error):
    wire = Wire(load_level(write(home / "maps")))
    welcome = json.loads(write_welcome(wire.match, [])) | {"addenda": sizes}
    with pytest.raises(error):
        read_welcome(json.dumps(welcome).encode() + b"\0" + packed, 0, [])
