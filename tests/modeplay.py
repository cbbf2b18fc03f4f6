"""A real match on a flat map with a hill, played by hand."""

from textwrap import dedent

from airshot.content.find import home
from airshot.content.modes import check_mode, load_mode
from airshot.game.events import EVENT_NAMES
from airshot.game.match import Match
from airshot.game.roster import join
from airshot.game.standing import PHASE_NAMES
from playground import FLOOR, level_of

RIFLE = 0
ON_THE_HILL = (0.0, 0.0, 50.0)
FIELD = level_of(f"{FLOOR}hill -2 0 48 2 3 52\nspawn a -20 0 0\nspawn b 20 0 0")


def mode_file(text, name="mine.qmode"):
    path = home() / name
    path.write_text(dedent(text).lstrip("\n"), "utf-8", newline="")
    return str(path)


def logic_file(logic, base="vs"):
    """The logic begins on line 3."""
    return mode_file(f"logic 1\nbase {base}\n" + dedent(logic).lstrip("\n"))


def logic2_file(logic, base="vs"):
    return mode_file(f"logic 2\nbase {base}\n" + dedent(logic).lstrip("\n"))


def faults(path, **overrides):
    found = check_mode(path, list(overrides.items()))[1]
    return [f"{at.line}:{at.column} {severity}: {message}" for at, severity, message in found]


class Game:
    """Even seats play on A and odd ones on B."""

    def __init__(self, mode, players=2, seed=1, live=True, level=FIELD, **overrides):
        loaded = load_mode(mode, [(key, str(value)) for key, value in overrides.items()])
        self.match = Match(level, loaded, seed)
        self.standing = self.match.standing
        self.seats = [join(self.match, f"p{number}") for number in range(players)]
        if live:
            self.match.start()
            self.until("live", step=100)

    @property
    def phase(self):
        return PHASE_NAMES[self.standing.phase]

    @property
    def team_scores(self):
        return list(self.standing.team_scores)[:2]

    @property
    def scores(self):
        return [seat.score for seat in self.seats]

    def wait(self, seconds, step=10):
        for _ in range(round(seconds * 1000 / step)):
            self.match.advance(step)

    def until(self, phase, step=10, limit=1000):
        """Returns the seconds that it took."""
        began = self.match.now
        while self.phase != phase:
            self.match.advance(step)
            assert self.match.now - began <= limit * 1000, f"still {self.phase}"
        return (self.match.now - began) / 1000

    def kill(self, victim, killer=None):
        credited = None if killer is None else self.seats[killer].body
        self.match.kill(self.seats[victim].body, credited, RIFLE)

    def shoot(self, attacker, victim, damage):
        hit = self.match.scene.hit(self.seats[attacker].body, self.seats[victim].body, RIFLE)
        hit.damage = float(damage)

    def move(self, player, feet=ON_THE_HILL):
        self.seats[player].body.motion.feet = feet

    def state(self, name):
        values = self.match.rules.states[name].values()
        return values if len(values) > 1 else values[0]

    def texts(self, kind):
        events = self.match.scene.events
        return [event.text for event in events if EVENT_NAMES[event.kind] == kind]


BRIEF_MATCHES = """logic 1
base ffa
param freezeTime f32 = 0.2
param warmupCountdown f32 = 0.5
param matchEndTime f32 = 0.5
slot tick:
  if now > liveSince + 1.5: endMatch(none, "Time")
"""
