"""Flat maps with a track along x, and a match on one whose players can be put at the cart."""

from modeplay import Game
from playground import FLOOR, level_of

ENDS = "spawn a -20 0 20\nspawn b 120 0 20\n"
LINE = "path 0 0 0\npath 100 0 0\n"
CHECKS = "cartcheck 0.25\ncartcheck 0.5\n"
TRACK = level_of(FLOOR + ENDS + LINE + CHECKS)
AWAY = (0.0, 0.0, 90.0)


class CartGame(Game):
    def __init__(self, mode, players=2, level=TRACK, **more):
        super().__init__(mode, players, level=level, **more)
        self.wagon = next(each for each in self.match.objects if hasattr(each, "track"))

    @property
    def distance(self):
        return self.wagon.distance

    @property
    def base(self):
        return self.match.scene.movers.boxes[0].base_at(self.match.now)

    def escort(self, seconds, *players, aside=2.0, step=50):
        """These keep beside the cart, and everyone else far off. Stops as the round does."""
        for _ in range(round(seconds * 1000 / step)):
            x, y, z = self.base
            for number in range(len(self.seats)):
                self.move(number, (x, y, z + aside) if number in players else AWAY)
            self.match.advance(step)
            if self.phase != "live":
                return

    @property
    def clock(self):
        return (self.standing.phase_end - self.match.now) / 1000

    @property
    def elapsed(self):
        return (self.match.now - self.match.live_since) / 1000

    def next_round(self):
        self.until("freeze", step=100)
        self.until("live", step=100)

    def respawn_time(self, player):
        self.kill(player)
        return (self.seats[player].respawn_at - self.match.now) / 1000
