"""The bots of one match."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from airshot.bots.bot import Bot
from airshot.bots.places import Places
from airshot.bots.racing.style import STYLES, style_for
from airshot.bots.senses import LOOK_EVERY_MS, Sightlines
from airshot.bots.skill import Skill
from airshot.core.rng import Rng
from airshot.game.body import SPECTATOR
from airshot.game.command import KEEP_WEAPON, Command
from airshot.game.match import Match
from airshot.game.objects.race import Race
from airshot.game.roster import join, leave
from airshot.game.seat import Seat

_THINK_EVERY_MS: Final = 10
_NAMES: Final = (
    "Anvil Bolt Cinder Drift Ember Flint Gale Havoc Ion Jolt Kite Lumen Mesa Nova Onyx Pike "
    "Quill Rook Slate Talon Umbra Vesper Wisp Xenon Yarrow Zephyr Aster Brisk Comet Dusk Echo Fable"
)


@final
class Crew:
    def __init__(self, match: Match, seed: int) -> None:
        self._match: Final = match
        self._seed: Final = seed
        self._places: Places | None = None  # surveyed when the first bot needs it
        self._added = 0
        self._sightlines: Final = Sightlines(match.scene)
        self._thought_at: i64 = match.now
        self._thinks_at: i64 = 0
        self._looks_at: i64 = 0
        self._feats: i64 = 0
        self.bots: Final[list[Bot]] = []
        # Of each bot, so that a tick without thinking never has to load the bot itself.
        self._seats: list[Seat] = []
        self._commands: list[Command] = []

    def learn_map(self, meanwhile: Callable[[], None]) -> None:
        """Ahead of the first bot. `meanwhile` is called every millisecond or so."""
        self._places = Places(self._match, meanwhile)
        for style in range(len(STYLES) if self._is_a_race() else 0):
            self._places.course.lines(style, meanwhile)

    def add(self, skill: int) -> Seat | None:
        """Seats one more bot, of skill 0 to 7. None if the match is full."""
        match = self._match
        taken = [seat.name for seat in match.seats]
        name = next((name for name in _NAMES.split() if name not in taken), "")
        seat = join(match, name, is_bot=True)
        if seat is not None:
            places = self._places = self._places or Places(match)
            if self._is_a_race():
                places.course.lines(style_for(skill))
            self._added += 1
            rng = Rng(self._seed, f"bot {self._added}")
            self.bots.append(Bot(match, seat, places, self._sightlines, Skill(skill), rng))
            self._list_commands()
        return seat

    def remove_one(self) -> bool:
        """Frees a seat: a benched bot's if there is one, else the newest's."""
        if not self.bots:
            return False
        benched = [bot for bot in self.bots if bot.seat.body.team == SPECTATOR]
        self.remove((benched or self.bots)[-1].seat)
        return True

    def remove(self, seat: Seat) -> None:
        self.bots[:] = [bot for bot in self.bots if bot.seat is not seat]
        self._list_commands()
        leave(self._match, seat)

    def play(self, ms: i64) -> None:
        """Runs each bot's command for the coming tick. All decide before any moves."""
        match = self._match
        now = match.now
        if now >= self._thinks_at:
            self._think(now)
        seats, commands = self._seats, self._commands
        for place in range(i64(len(seats))):
            command = commands[place]
            command.at, command.seen, command.ms = now, now, ms
            match.run(seats[place], command)
            command.weapon = KEEP_WEAPON

    def _list_commands(self) -> None:
        self._seats = [bot.seat for bot in self.bots]
        self._commands = [bot.command for bot in self.bots]

    def _is_a_race(self) -> bool:
        has_course = len(self._match.scene.level.zones_of("checkpoint")) > 0
        return has_course and any(isinstance(each, Race) for each in self._match.objects)

    def _think(self, now: i64) -> None:
        """All in the same tick, which shares their lines of sight and keeps their code in cache."""
        seconds = float(now - self._thought_at) * 0.001
        self._thought_at, self._thinks_at = now, now + _THINK_EVERY_MS
        if self._match.feats != self._feats:
            self._feats = self._match.feats
            for bot in self.bots:
                bot.asks_at = 0
        if now >= self._looks_at:
            self._looks_at = now + LOOK_EVERY_MS
            for bot in self.bots:
                bot.look(now)
        for bot in self.bots:
            bot.think(now, seconds)
