"""The match that the menu is setting up."""

import os
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

from airshot.client.session import Session
from airshot.content.levels import load_level, map_names
from airshot.content.modes import load_mode, mode_names
from airshot.content.quake_data.search import quake_maps
from airshot.content.setup import default_bots, listed_levels, maps_for
from airshot.core.errors import InputError
from airshot.game.formats import OPEN, SOLO, examples
from airshot.game.mode import Mode
from airshot.server.address import parse_address, show_address
from airshot.server.local import LocalServer
from airshot.world.level import Level

SKILLS = ("Harmless", "Easy", "Casual", "Fair", "Keen", "Hard", "Fierce", "Ruthless")
_MOST_BOTS = 31
_GET_ADDRESS = 0x8915  # SIOCGIFADDR


@dataclass
class Plan:
    """A step to a mode or map that cannot be loaded raises InputError, but is still taken."""

    name: str
    mode: str
    skill: int
    port: str
    map: str = ""
    format: str = OPEN
    own_format: str = OPEN  # the mode's default
    bots: int = 0
    address: str = ""
    mode_title: str = ""
    map_title: str = ""
    is_map_chosen: bool = False  # by the player; otherwise each mode brings its best
    level: Level | None = None  # the last that could be loaded

    def step_mode(self, step: int) -> None:
        self.mode = self.mode_title = _neighbour(mode_names(), self.mode, step)
        self.format = self.own_format
        mode = self._load_mode()
        self.format = self.own_format = mode.settings.format
        self.mode_title, self.bots = mode.settings.title or self.mode, default_bots(mode, 1)
        is_kept = self.is_map_chosen and self.map in _maps(mode)
        if self.level is None or not is_kept or mode.lacks(self.level):
            self.map, self.is_map_chosen = "", False
            self._step_map(mode, 1)

    def step_format(self, step: int) -> None:
        own = load_mode(self.mode).settings
        names = [name for name in examples(own.formats) if name != SOLO or own.teams]
        self.format = _neighbour(names, self.format, step)
        self.bots = default_bots(self._load_mode(), 1)

    def step_map(self, step: int) -> None:
        self.is_map_chosen = True
        self._step_map(self._load_mode(), step)

    def _step_map(self, mode: Mode, step: int) -> None:
        """Passes over the maps that lack what the mode needs."""
        names = _maps(mode)
        for _ in names:
            self.map = self.map_title = _neighbour(names, self.map, step)
            level = load_level(self.map, mode.settings.entities)
            if not mode.lacks(level):
                self.level, self.map_title = level, _title(self.map, level)
                return
        raise InputError(f"no map has what {mode.name} needs")

    def step_bots(self, step: int) -> None:
        self.bots = (self.bots + step) % (_MOST_BOTS + 1)

    def step_skill(self, step: int) -> None:
        self.skill = (self.skill + step) % len(SKILLS)

    def play(self, port: int | None = None) -> Session:
        listed = listed_levels(self._load_mode())
        server = LocalServer(self.map, self.mode, self._keys(), self.bots, self.skill, port)
        return Session(server, self.name, self.level, *listed)

    def host(self) -> Session:
        port = self.port.strip()
        if not (port.isascii() and port.isdigit() and len(port) <= 5 and 1 <= int(port) <= 65535):
            raise InputError(f"the port must be a number from 1 to 65535, not {port!r}")
        session = self.play(int(port))
        session.invitation = show_address((own_address(), int(port)))
        return session

    def join(self) -> Session:
        return Session(parse_address(self.address), self.name, self.level)

    def _keys(self) -> list[tuple[str, str]]:
        return [] if self.format == self.own_format else [("format", self.format)]

    def _load_mode(self) -> Mode:
        return load_mode(self.mode, self._keys())


def own_address() -> str:
    """The first address of this machine that others could reach, or else its name."""
    if sys.platform == "linux":
        from fcntl import ioctl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # an interface with no address
                    answer = ioctl(asker, _GET_ADDRESS, os.fsencode(name).ljust(40, b"\0"))
                    if not (address := IPv4Address(answer[20:24])).is_loopback:
                        return str(address)
    return socket.gethostname()


def _maps(mode: Mode) -> list[str]:
    """The built-in maps that suit it, the best first, and then all of the user's own.

    Quake's weapons are most at home on Quake's maps, which then come first.
    """
    built_in = map_names(built_in_only=True)
    names = maps_for(mode) + [name for name in map_names() if name not in built_in]
    if mode.settings.supplies.arsenal == "quake":
        compiled = {name for name, _ in quake_maps((".bsp",))}.difference(built_in)
        names.sort(key=lambda name: name not in compiled)
    return names


def _title(name: str, level: Level) -> str:
    """Players know a Quake map by the name of its file."""
    title = level.facts.title
    return f"{name}  ·  {title}" if title and level.facts.player else title or name


def _neighbour(names: list[str], name: str, step: int) -> str:
    return names[(names.index(name) + step) % len(names)] if name in names else names[0]
