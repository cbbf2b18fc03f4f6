"""Bots in a small level, among people who do only what a test makes them."""

from dataclasses import replace

from airshot.bots.crew import Crew
from airshot.content.modes import load_mode
from airshot.core.angles import yaw_of
from airshot.core.vec import ZERO, sub
from airshot.game.command import Command
from airshot.game.match import Match
from airshot.game.movement.step import place
from airshot.game.roster import join
from airshot.game.standing import LIVE
from airshot.maps.qmap.reader import read_qmap

WEAPONS = "rifle rocket knife sniper laser shotgun sticky crossbow bubble syringe locator".split()  # noqa: SIM905


def only(*names):
    return sum(1 << WEAPONS.index(name) for name in names)


class Stage:
    """One bot, which starts at the first spawn once the round is live."""

    def __init__(self, text, mode="ffa", skill=5, seed=1, people=0, arsenal=None, **keys):
        level = read_qmap(f"version 13\n{text}\n", "stage.qmap")
        mode = load_mode(mode, [(key, str(value)) for key, value in keys.items()])
        self.match = Match(level, replace(mode, arsenal=arsenal or mode.arsenal), seed)
        self.crew = Crew(self.match, seed)
        self.body = self.crew.add(skill).body
        self.motion = self.body.motion
        self.people = [join(self.match, f"Person {number}") for number in range(people)]
        self.commands = [Command() for _ in self.people]
        self.events, self.path = [], []
        self.match.start()
        while self.match.standing.phase != LIVE:
            self.crew.play(10)
            self.match.advance(10)
        self.put(self.body, level.spawns[0].feet, level.spawns[0].yaw)
        self.match.scene.events.clear()

    def put(self, body, feet, yaw=0.0, velocity=ZERO):
        assert place(body.probe, body.motion, tuple(map(float, feet)), yaw, velocity)
        body.shown = body.motion.feet
        return body

    def person(self, feet, number=0):
        """Placed there, and facing the bot."""
        body = self.put(self.people[number].body, feet)
        self.face(number)
        return body

    def face(self, number, pace=0.0):
        """Turns a person to the bot, to walk at that share of a run."""
        way = sub(self.motion.feet, self.people[number].body.shown)
        self.commands[number].steer_by(pace, 0.0, yaw_of(way), 0.0)

    def play(self, seconds, until=lambda: False):
        """Says whether `until` came true in that time."""
        match = self.match
        for _ in range(round(seconds * 200)):
            self.crew.play(5)
            for seat, command in zip(self.people, self.commands, strict=True):
                command.at, command.seen, command.ms = match.now, match.now, 5
                match.run(seat, command)
            match.advance(5)
            self.events += match.scene.events
            match.scene.events.clear()
            self.path.append(self.motion.feet)
            if until():
                return True
        return False

    def did(self, kind, **fields):
        """The bot's own events of a kind."""
        fields["actor"] = self.body.number
        return [
            event
            for event in self.events
            if event.kind == kind and all(getattr(event, k) == v for k, v in fields.items())
        ]
