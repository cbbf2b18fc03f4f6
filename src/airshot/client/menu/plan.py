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
from airshot.content.setup import default_bots, listed_levels, maps_for
from airshot.core.errors import InputError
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
    bots: int = 0
    address: str = ""
    mode_title: str = ""
    map_title: str = ""
    level: Level | None = None  # the last that could be loaded

    def step_mode(self, step: int) -> None:
        self.mode = self.mode_title = _neighbour(mode_names(), self.mode, step)
        mode = load_mode(self.mode)
        self.mode_title, self.bots = mode.settings.title or self.mode, default_bots(mode, 1)
        if (self.level is None or not mode.suits(self.level)) and (suited := maps_for(mode)):
            self.map = suited[0]
            self.step_map(0)

    def step_map(self, step: int) -> None:
        self.map = self.map_title = _neighbour(map_names(), self.map, step)
        self.level = load_level(self.map)
        self.map_title = self.level.facts.title or self.map

    def step_bots(self, step: int) -> None:
        self.bots = (self.bots + step) % (_MOST_BOTS + 1)

    def step_skill(self, step: int) -> None:
        self.skill = (self.skill + step) % len(SKILLS)

    def play(self, port: int | None = None) -> Session:
        listed = listed_levels(load_mode(self.mode))
        server = LocalServer(self.map, self.mode, [], self.bots, self.skill, port)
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


def _neighbour(names: list[str], name: str, step: int) -> str:
    return names[(names.index(name) + step) % len(names)] if name in names else names[0]
