"""The real server in a process of its own, for playing alone or hosting from the menu."""

import json
import os
import subprocess
import sys

from airshot.core.errors import InputError

_CLOSING_SECONDS = 2.0


class LocalServer:
    def __init__(
        self,
        map: str | None,
        mode: str,
        overrides: list[tuple[str, str]],
        bots: int,
        skill: int,
        public_port: int | None = None,
    ) -> None:
        order = json.dumps([map, mode, overrides, bots, skill, public_port])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "airshot.server.child", order],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert self._process.stdin is not None and self._process.stdout is not None
        self._lifeline, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._output.fileno(), False)
        self._said = b""

    def poll(self) -> tuple[str, int] | None:
        """The address to join, once it is ready. Raises InputError if the server has failed."""
        ended = self._process.poll() is not None
        self._said += self._output.read() or b""
        lines = self._said.decode("utf-8", "replace").split("\n")[:-1]
        if ended:
            last = lines[-1] if lines and not lines[-1].isdigit() else "the server has stopped"
            raise InputError(last)
        ports = [int(line) for line in lines if line.isdigit()]
        return ("127.0.0.1", ports[0]) if ports else None

    def close(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._lifeline.close()
        self._output.close()
