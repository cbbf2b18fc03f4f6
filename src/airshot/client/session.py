"""A match that is being joined or played: its link, and its server if that is our own."""

from airshot.net.view import View
from airshot.server.link import Link
from airshot.server.local import LocalServer
from airshot.world.level import Level


class Session:
    def __init__(
        self, source: LocalServer | tuple[str, int], name: str, *levels: Level | None
    ) -> None:
        """Those of `levels` that the server plays need not be loaded twice."""
        self._levels = [level for level in levels if level]
        # The one being played or joined. It changes an update or more before the view does.
        self.level = self._levels[0] if self._levels else None
        self.invitation = ""  # what friends should type to join
        self.view: View | None = None
        self._name = name
        self._server = source if isinstance(source, LocalServer) else None
        self._link = None if isinstance(source, LocalServer) else self._connect(source)

    def update(self) -> View | None:
        """None while joining, and between two maps. Raises InputError when play cannot go on."""
        if self._link is None and self._server and (address := self._server.poll()):
            self._link = self._connect(address)
        if self._link is None:
            return None
        self._link.update()
        self.level = self._link.level or self.level
        self.view = self._link.view
        return self.view

    def close(self) -> None:
        if self._link:
            self._link.close()
        if self._server:
            self._server.close()
        self._link = self._server = None

    def _connect(self, address: tuple[str, int]) -> Link:
        return Link(address, [self._name], *self._levels)
