"""A live match whose players stand where a test puts them, and press what it says."""

from airshot.content.modes import load_mode
from airshot.game.match import Match
from airshot.game.movement.step import place
from airshot.game.roster import join
from airshot.game.standing import LIVE
from playground import FLOOR, command_of, level_of


class Skirmish:
    """With teams, even players are on A and odd ones on B."""

    def __init__(self, *spots, world=FLOOR, mode="ffa", seed=1, level=None, **keys):
        keys = {"freezeTime": 0, "weapons": 2047} | keys
        loaded = load_mode(mode, [(key, str(value)) for key, value in keys.items()])
        far = "\nbox 900 -1 900 999 0 999\nspawn a 910 0 910\nspawn b 990 0 990"
        self.match = Match(level or level_of(world + far), loaded, seed)
        self.scene = self.match.scene
        self.seats = [join(self.match, f"p{number}") for number in range(len(spots))]
        self.bodies = [seat.body for seat in self.seats]
        self.match.start()
        self.match.advance(300)
        assert self.match.standing.phase == LIVE
        for body, spot in zip(self.bodies, spots, strict=True):
            assert place(body.probe, body.motion, tuple(map(float, spot)), 0.0, (0.0, 0.0, 0.0))
        self.match.advance(1)
        self.scene.events.clear()

    def hold(self, ms, *others, **keys):
        """`keys` are the first player's, and `others` those of the next."""
        wanted = [keys, *others] + [{}] * (len(self.seats) - len(others) - 1)
        commands = [command_of(self.scene.arsenal, **each) for each in wanted]
        for _ in range(ms):
            for seat, command in zip(self.seats, commands, strict=True):
                command.at = command.seen = self.match.now
                self.match.run(seat, command)
            self.match.advance(1)
        return self

    def until(self, done, *others, limit=10_000, **keys):
        for ms in range(1, limit):
            self.hold(1, *others, **keys)
            if done():
                return ms
        raise AssertionError("it never happened")

    @property
    def healths(self):
        return [round(body.health, 2) for body in self.bodies]

    def heard(self, kind):
        return [event for event in self.scene.events if event.kind == kind]
