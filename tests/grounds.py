"""A flat map with every kind of objective, and short ways to play for them."""

from airshot.game.command import USE
from airshot.game.events import FEAT, FEATS
from airshot.game.goal import Goal
from modeplay import Game
from playground import FLOOR, level_of

SITE_A, SITE_B = (0.0, 0.0, 50.0), (0.0, 0.0, -50.0)
POINTS = [(100.0, 0.0, 0.0), (120.0, 0.0, 0.0), (140.0, 0.0, 0.0)]
STANDS = [(-60.0, 0.0, 0.0), (60.0, 0.0, 0.0)]
MIDDLE, AWAY = (0.0, 0.0, 20.0), (200.0, 0.0, 200.0)
GROUNDS = level_of(
    f"""{FLOOR}
    spawn a -20 0 0
    spawn b 20 0 0
    spawn att0 -80 0 80
    spawn def0 80 0 80
    spawn att1 -40 0 80
    site -2 0 48 2 3 52
    site -2 0 -52 2 3 -48
    point 98 0 -2 102 3 2
    point 118 0 -2 122 3 2
    point 138 0 -2 142 3 2
    hill -102 0 -2 -98 3 2
    entity flag team=a at=-60,0,0
    entity flag team=b at=60,0,0
    entity flag at=0,0,20
    entity zone name=pit box=-152,0,-2,-148,3,2
    """
)


class Contest(Game):
    def __init__(self, mode, players=2, level=GROUNDS, **others):
        super().__init__(mode, players, level=level, **others)

    def body(self, player):
        return self.seats[player].body

    def feet(self, player):
        return self.body(player).motion.feet

    def use(self, player, held=True):
        self.body(player).buttons = USE if held else 0

    def feats(self):
        return [FEATS[event.weapon] for event in self.match.scene.events if event.kind == FEAT]

    def seconds_until(self, holds, limit=1000):
        began = self.match.now
        while not holds():
            self.match.advance(10)
            assert self.match.now - began <= limit * 1000
        return (self.match.now - began) / 1000

    def seconds_to(self, feat):
        before = self.feats().count(feat)
        return self.seconds_until(lambda: self.feats().count(feat) > before)

    def next_round(self):
        self.until("freeze", step=100)
        self.until("live", step=100)

    def board(self, player):
        return self.match.show(self.seats[player])

    def labels(self, player):
        return sorted(marker.label for marker in self.board(player).markers if marker.pinned)

    def goal(self, player):
        goal = Goal()
        self.match.direct(self.seats[player], goal)
        return goal

    def noted(self, note, viewer=0):
        """The players who have that word beside their names."""
        return sorted(seat for seat, word in self.board(viewer).notes.items() if word == note)

    def carried(self, player):
        arms = self.body(player).arms
        return {one.name for one in self.match.scene.arsenal.weapons if arms.carries(one.number)}

    def stab(self, attacker, victim, weapon=2):
        self.match.scene.hit(self.body(attacker), self.body(victim), weapon).damage = 50.0
        self.wait(0.01)
