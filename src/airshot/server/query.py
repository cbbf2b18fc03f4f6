"""Asks a server what it is playing."""

from time import monotonic
from typing import Any

from airshot.core.errors import InputError
from airshot.net.channel import MOST_BYTES
from airshot.net.status import Inquiry
from airshot.server.address import connect, show_address

_PATIENCE_SECONDS = 2.5
_RETRY_SECONDS = 0.3


def query(address: tuple[str, int]) -> dict[str, Any]:
    inquiry, where = Inquiry(), show_address(address)
    with connect(address) as port:
        port.settimeout(_RETRY_SECONDS)
        deadline, sent = monotonic() + _PATIENCE_SECONDS, b""
        while inquiry.report is None:
            if monotonic() > deadline:
                raise InputError("no server answers", where)
            try:
                if sent != inquiry.request:
                    port.send(sent := inquiry.request)
                inquiry.receive(port.recv(MOST_BYTES))
            except TimeoutError:
                sent = b""
            except ConnectionError:
                raise InputError("no server is running there", where) from None
            except OSError as error:
                raise InputError(f"cannot be reached: {error.strerror}", where) from None
            except InputError as error:
                raise InputError(error.cause, where) from None
    return inquiry.report
