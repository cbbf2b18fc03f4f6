"""One seat's share of the screen: its input, its picture of the world, and its HUD."""

from airshot.client.hud.canvas import Canvas
from airshot.client.hud.hud import Hud
from airshot.client.keys import Keys
from airshot.client.stage.stage import Stage
from airshot.net.view import Own, View


class Viewport:
    def __init__(self, view: View, own: Own) -> None:
        self.view = view
        self.keys = Keys(view, own)
        self.stage = Stage(view, own)
        self._hud = Hud(view, own, self.stage)

    def compose(self, canvas: Canvas, seconds: float, with_hud: bool = True) -> None:
        self.stage.update(canvas.width / canvas.height, seconds)
        self._hud.update(seconds)
        if with_hud:
            self._hud.draw(canvas, self.keys.wants_scores)

    def compose_overlook(self, canvas: Canvas, size: tuple[int, int]) -> None:
        """The same moment from beside the mode's objective, if it has one."""
        self.stage.director.overlooks = True
        canvas.begin(*size)
        self.compose(canvas, 0.0)
