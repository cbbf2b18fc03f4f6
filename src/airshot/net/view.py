"""What a client knows, ready to draw, and what its player wants. The window needs no more."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO, Vec
from airshot.game.board import Board
from airshot.game.body import NOBODY, SPECTATOR, Body
from airshot.game.command import KEEP_WEAPON
from airshot.game.events import Event
from airshot.game.requests import MOST_WAITING
from airshot.game.scene import Scene
from airshot.game.settings import Settings
from airshot.game.standing import Standing
from airshot.game.weapons.flight import Projectile


@final
class Controls:
    """One seat's input. Angles are radians, and `forward` and `side` run from -1 to 1.

    After a spawn or a teleport the protocol turns `yaw` and `pitch` itself, so add to them.
    """

    def __init__(self) -> None:
        self.forward = 0.0
        self.side = 0.0
        self.yaw = 0.0
        self.pitch = 0.0
        self.buttons: i64 = 0
        self.weapon: i64 = KEEP_WEAPON
        self.pressure = 1.0  # on an analog trigger, from 0 to 1
        self.requests: Final[list[int]] = []  # that the server has yet to acknowledge

    def ask(self, code: i64) -> None:
        """One of `game.requests`. It arrives once and in order, whatever is lost on the way."""
        if len(self.requests) < MOST_WAITING:
            self.requests.append(code)


@final
class Figure:
    """Another living body, between two snapshots."""

    def __init__(self, body: i64) -> None:
        self.body: Final = body
        self.team: i64 = SPECTATOR
        self.feet = ZERO
        self.velocity = ZERO
        self.yaw = 0.0
        self.pitch = 0.0
        self.size = 1.0  # as a multiple of the mode's standard
        self.weapon: i64 = 0  # or UNARMED
        self.ghost = False
        self.powers: i64 = 0  # a bit for each of `game.powers`
        self.grounded = False
        self.dashing = False
        self.beaming = False
        self.alt = False  # holds alt fire: a scope, or a beam that pulls
        self.sliding = False
        self.surfing = False
        self.held = False  # by someone's grapple
        self.hooked = False  # or its hook is on its way
        self.anchor = ZERO


@final
class Missile:
    """A projectile as it is drawn."""

    def __init__(self, owner: i64, projectile: Projectile, position: Vec, age: i64) -> None:
        self.owner: Final = owner
        self.projectile: Final = projectile  # its `fire`, `serial`, `state`, `normal` and `host`
        self.weapon: Final = projectile.fire.weapon
        self.launched: Final = projectile.launched
        self.position: Final = position
        self.velocity: Final = projectile.velocity
        self.age: Final = age  # ms


@final
class Player:
    """A row of the scoreboard."""

    def __init__(self, seat: i64) -> None:
        self.seat: Final = seat
        self.body: i64 = NOBODY
        self.name = ""
        self.is_bot = False
        self.team: i64 = SPECTATOR
        self.alive = False
        self.score: i64 = 0
        self.kills: i64 = 0
        self.deaths: i64 = 0
        self.ping_ms: i64 = 0
        self.accuracy: i64 = 0  # per cent
        self.objective_seconds: i64 = 0


@final
class Own:
    """A seat that this client plays."""

    def __init__(self, seat: i64, body: Body) -> None:
        self.seat: Final = seat
        self.body: Final = body  # predicted to `View.now`, with the server's health and team
        self.controls: Final = Controls()
        self.smoothing = ZERO  # what is left of the last correction
        self.feet = ZERO  # to draw: with that, and as far through the last step as `View.now` is
        self.respawn_at: i64 = 0  # a world time, or 0 if none is due
        self.board: Final = Board()


@final
class View:
    def __init__(self, scene: Scene, settings: Settings, label: str) -> None:
        self.scene: Final = scene  # its level, physics, arsenal and ray, and bodies as drawn
        self.settings: Final = settings
        self.label: Final = label
        self.now: i64 = 0  # the world time drawn, which lies within the last predicted step
        self.standing: Final = Standing()
        self.own: Final[list[Own]] = []
        self.figures: list[Figure] = []
        self.missiles: list[Missile] = []  # everyone's, one's own included
        self.players: list[Player] = []
        # Each comes once, when it is due on screen: one's own shots and blasts as they are
        # predicted. Whoever draws them empties the list.
        self.events: Final[list[Event]] = []
        self.ping_ms: i64 = 0

    def player(self, body: i64) -> Player | None:
        for player in self.players:
            if player.body == body != NOBODY:
                return player
        return None
