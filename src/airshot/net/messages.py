"""The reliable messages that follow the welcome. Each begins with its kind."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.vec import ZERO
from airshot.game.body import MOST_BODIES, MOST_TEAMS, SPECTATOR
from airshot.game.breaking import BLOW_STEPS
from airshot.game.events import EVENT_NAMES, FEAT, SHOT, SPAWN, Event
from airshot.game.seat import MOST_SEATS, Seat
from airshot.game.standing import MATCH_END, Standing
from airshot.game.weapons.flight import CARRIED, FLYING, SLIDING, Projectile
from airshot.net.bits import Bits, rounded
from airshot.net.snapshot import STEPS_A_METRE
from airshot.net.view import Player
from airshot.world.piece import Hole
from airshot.world.wreckage import FOR_GOOD, MOST_HOLES, Condition

EVENT: Final = 0
FLIGHT: Final = 1  # a missile is in the air, or on a new course
LANDING: Final = 2  # it no longer is
STANDING: Final = 3
PLAYER: Final = 4
VACANCY: Final = 5  # a seat is free
PIECE: Final = 6  # the condition of a breakable
BOARD: Final = 7  # changes to what a seat is shown of the mode
WAYPOINT: Final = 8  # of a moving box
STIR: Final = 9  # what someone has done to a machine
MACHINE: Final = 10  # its state, for a newcomer
MACHINES_SETTLED: Final = 11  # the time of those states; after that, of what may be forgotten

TIME_ORDER: Final = 18
_DIRECTION_STEPS: Final = 4096.0
_WIDEST_HOLE: Final = 200  # centimetres of radius


def begin(kind: i64) -> Bits:
    bits = Bits()
    bits.natural(kind)
    return bits


def exchange_team(bits: Bits, team: i64) -> i64:
    """Or no team, or the spectators."""
    return bits.count(max(-1, min(team, SPECTATOR)) + 1, SPECTATOR + 1) - 1


def exchange_event(bits: Bits, given: Event) -> Event:
    kind = bits.count(given.kind, len(EVENT_NAMES) - 1)
    time = bits.natural(given.time, TIME_ORDER)
    event = Event(kind, time) if bits.reading else given
    event.actor = bits.count(event.actor + 1, MOST_BODIES, 3) - 1
    event.target = bits.count(event.target + 1, MOST_BODIES) - 1
    event.team = exchange_team(bits, event.team)
    event.weapon = bits.signed(event.weapon, 3)
    event.alt = bits.flag(event.alt)
    event.amount = bits.real(event.amount, 100.0, 6)
    event.headshot = bits.flag(event.headshot)
    if kind <= SPAWN or kind == FEAT:
        event.position = bits.vector(event.position, STEPS_A_METRE, 12)
    if kind > SPAWN:
        event.text = bits.text(event.text)
    if kind == SHOT:
        event.direction = bits.vector(event.direction, _DIRECTION_STEPS, 13)
    return event


@final
class Flight:
    """A missile's state at `time`. Clients fly it on from there themselves."""

    def __init__(self, owner: i64 = 0, serial: i64 = 0, time: i64 = 0) -> None:
        self.owner = owner
        self.serial = serial
        self.time = time
        self.fire: i64 = 0
        self.launched: i64 = 0
        self.state: i64 = FLYING
        self.origin = ZERO
        self.velocity = ZERO
        self.normal = ZERO
        self.host: i64 = -1

    def exchange_landing(self, bits: Bits) -> None:
        self.owner = bits.count(self.owner, MOST_BODIES - 1, 3)
        self.serial = bits.natural(self.serial, 8)
        self.time = bits.natural(self.time, TIME_ORDER)

    def exchange(self, bits: Bits) -> None:
        self.exchange_landing(bits)
        self.fire = bits.natural(self.fire, 3)
        self.launched = self.time - bits.natural(self.time - self.launched)
        self.state = bits.count(self.state, CARRIED)
        self.origin = bits.vector(self.origin, STEPS_A_METRE, 12)
        if self.state <= SLIDING:
            self.velocity = bits.vector(self.velocity, STEPS_A_METRE, 13)
        if self.state == CARRIED:
            self.host = bits.count(self.host, MOST_BODIES - 1, 3)
        elif self.state >= SLIDING:
            self.normal = bits.vector(self.normal, _DIRECTION_STEPS, 13)


def flight_of(owner: i64, projectile: Projectile) -> Flight:
    flight = Flight(owner, projectile.serial, projectile.since)
    flight.fire, flight.launched = projectile.fire.code(), projectile.launched
    flight.state, flight.normal, flight.host = projectile.state, projectile.normal, projectile.host
    flight.origin, flight.velocity = projectile.origin, projectile.velocity
    return flight


def exchange_piece(bits: Bits, number: i64, condition: Condition, pieces: i64) -> i64:
    number = bits.count(number, pieces - 1, 8)
    condition.settled = bits.natural(condition.settled, TIME_ORDER)
    condition.damage = bits.natural(condition.damage)
    condition.gone_from = bits.natural(condition.gone_from)
    for_good = bits.flag(condition.is_lost())
    condition.gone_until = FOR_GOOD if for_good else bits.natural(condition.gone_until)
    condition.blow = bits.vector(condition.blow, BLOW_STEPS, 5)
    condition.violent = bits.flag(condition.violent)
    holes = []
    for place in range(bits.count(len(condition.holes), MOST_HOLES)):
        hole = Hole(0, 0, 0, 0) if bits.reading else condition.holes[place]
        time = bits.natural(hole.time, TIME_ORDER)
        across, up = bits.natural(hole.across, 8), bits.natural(hole.up, 8)
        holes.append(Hole(time, across, up, bits.count(hole.radius, _WIDEST_HOLE, 7)))
    condition.holes = holes
    return number


def exchange_standing(bits: Bits, standing: Standing) -> None:
    standing.phase = bits.count(standing.phase, MATCH_END)
    standing.phase_end = bits.natural(standing.phase_end, TIME_ORDER)
    standing.round = exchange_whole(bits, standing.round)
    standing.rounds_to_win = exchange_whole(bits, standing.rounds_to_win)
    for team in range(MOST_TEAMS):
        standing.team_scores[team] = exchange_whole(bits, standing.team_scores[team])
    standing.clock = bits.real(standing.clock, 10.0, 10)
    standing.target = exchange_whole(bits, standing.target)
    standing.owner = exchange_whole(bits, standing.owner)
    standing.overtime = bits.flag(standing.overtime)
    standing.contested = bits.flag(standing.contested)
    standing.draining = bits.flag(standing.draining)
    standing.result = bits.text(standing.result)


def player_row(seat: Seat, ping_ms: i64, accuracy: i64 = 0) -> Player:
    row, body = Player(seat.number), seat.body
    row.body, row.team, row.alive = body.number, body.team, body.alive
    row.name, row.is_bot, row.ping_ms = seat.name, seat.is_bot, 0 if seat.is_bot else ping_ms
    row.score, row.kills, row.deaths = seat.score, seat.kills, seat.deaths
    row.accuracy, row.objective_seconds = accuracy, rounded(seat.objective_time)
    return row


def exchange_seat(bits: Bits, number: i64) -> i64:
    return bits.count(number, MOST_SEATS - 1, 3)


def exchange_player(bits: Bits, given: Player) -> Player:
    seat = exchange_seat(bits, given.seat)
    row = Player(seat) if bits.reading else given
    row.body = bits.count(row.body, MOST_BODIES - 1, 3)
    row.team = bits.count(row.team, SPECTATOR)
    row.is_bot = bits.flag(row.is_bot)
    row.alive = bits.flag(row.alive)
    row.score = exchange_whole(bits, row.score)
    row.kills = exchange_whole(bits, row.kills)
    row.deaths = exchange_whole(bits, row.deaths)
    row.ping_ms = exchange_whole(bits, row.ping_ms)
    row.accuracy = bits.count(row.accuracy, 100, 5)
    row.objective_seconds = exchange_whole(bits, row.objective_seconds)
    row.name = bits.text(row.name)
    return row


def exchange_whole(bits: Bits, value: i64) -> i64:
    """A number that a mode's logic may have made huge."""
    read = bits.signed(rounded(float(value)))
    return read if bits.reading else value
