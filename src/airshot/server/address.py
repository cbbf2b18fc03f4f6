"""Addresses as people type them, and the sockets that they lead to."""

import errno
import re
import socket
from typing import Any

from airshot.core.errors import InputError
from airshot.server import DEFAULT_PORT

_ADDRESS = re.compile(r"(?:\[(?P<six>[^\s\[\]]+)\]|(?P<host>[^\s:\[\]/]+))(?:\s*:\s*(?P<port>.*))?")
_BARE_SIX = re.compile(r"[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*")
_RECEIVE_BUFFER = 1 << 20


def parse_address(text: str) -> tuple[str, int]:
    text = text.strip()
    if _BARE_SIX.fullmatch(text):
        return text, DEFAULT_PORT
    parts = _ADDRESS.fullmatch(text)
    if parts is None or not text.isprintable():
        raise InputError(f"{text!r} is not an address; write HOST or HOST:PORT")
    port = str(DEFAULT_PORT) if parts["port"] is None else parts["port"]
    if not re.fullmatch("[0-9]{1,5}", port) or not 1 <= int(port) <= 65535:
        raise InputError(f"the port in {text!r} must be a number from 1 to 65535")
    return parts["six"] or parts["host"], int(port)


def show_address(address: tuple[Any, ...]) -> str:
    host, port = address[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def listen(address: tuple[str, int]) -> socket.socket:
    port, found = _open(address)
    try:
        port.bind(found)
    except OSError as error:
        port.close()
        cause = {
            errno.EADDRINUSE: "the port is in use; stop what uses it, or choose another",
            errno.EADDRNOTAVAIL: "that is not an address of this machine",
        }.get(error.errno or 0, error.strerror)
        raise InputError(f"cannot listen on {show_address(address)}: {cause}") from None
    return port


def connect(address: tuple[str, int]) -> socket.socket:
    port, found = _open(address)
    try:
        port.connect(found)
    except OSError as error:
        port.close()
        raise InputError(f"cannot be reached: {error.strerror}", show_address(address)) from None
    return port


def _open(address: tuple[str, int]) -> tuple[socket.socket, Any]:
    try:
        choices = socket.getaddrinfo(*address, type=socket.SOCK_DGRAM)
        # A name with both kinds of address gets IPv4, on which servers listen by default.
        family, kind, _, _, found = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
        port = socket.socket(family, kind)
    except (OSError, UnicodeError):
        raise InputError(f"cannot find the address {address[0]!r}") from None
    port.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
    return port, found
