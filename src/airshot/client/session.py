"""A match that is being joined or played: its link, and its server if that is our own."""

from airshot.net.view import View
from airshot.server.link import Link
from airshot.server.local import LocalServer
from airshot.world.level import Level


class Session:
    def __init__(
        self, source: LocalServer | tuple[str, int], name: str, level: Level | None = None
    ) -> None:
        """A `level` that proves to be the server's need not be loaded twice."""
        self.level = level
        self.invitation = ""  # what friends should type to join
        self._name = name
        self._server = source if isinstance(source, LocalServer) else None
        self._link = None if isinstance(source, LocalServer) else Link(source, [name], level)

    def update(self) -> View | None:
        """The view, once joined. Raises InputError when the match cannot go on."""
        if self._link is None and self._server and (address := self._server.poll()):
            self._link = Link(address, [self._name], self.level)
        if self._link is None:
            return None
        self._link.update()
        return self._link.view

    def close(self) -> None:
        if self._link:
            self._link.close()
        if self._server:
            self._server.close()
        self._link = self._server = None
