"""The object `sites`: markers and bot goals for a mode that names the sites and uses no bomb."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.game.board import AREA, Board
from airshot.game.goal import HOLD, Goal
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.squad import rank
from airshot.game.seat import Seat
from airshot.script.catalog import Entry


def site_letter(site: i64) -> str:
    return chr(ord("A") + site)


@final
class Sites(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "sites",
        "",
        "",
        "Marks the map's sites, and spreads bots over them. Naming a site is enough.",
        needs="site",
        since=2,
    )

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self._zones: Final = self.match.scene.level.zones_of("site")

    def show(self, viewer: Seat, board: Board) -> None:
        for site, zone in enumerate(self._zones):
            board.mark_zone(AREA, zone, site_letter(site))

    def direct(self, bot: Seat, goal: Goal) -> None:
        goal.set_zone(HOLD, self._zones[rank(self.match, bot) % len(self._zones)])
