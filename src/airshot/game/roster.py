"""Who is in the match: seats taken and freed, and the side that each plays on."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from airshot.game.body import MOST_BODIES, SPECTATOR
from airshot.game.events import JOIN, LEAVE
from airshot.game.seat import MOST_SEATS, NEVER, Seat
from airshot.game.standing import WARMUP
from airshot.game.trail import Trail
from airshot.game.weapons.arsenal import GAVE_UP

if TYPE_CHECKING:
    from airshot.game.match import Match


def join(match: "Match", name: str, is_bot: bool = False) -> Seat | None:
    """Seats a newcomer on the smaller team, or on the bench. None if every seat is taken."""
    if len(match.seats) == MOST_SEATS:
        return None
    number = next(free for free in range(MOST_SEATS) if match.seat(free) is None)
    scene = match.scene
    body = scene.new_body(next(free for free in range(MOST_BODIES) if scene.body(free) is None))
    body.seat, body.rides = number, not is_bot
    if match.keeps_trails:
        body.trail = Trail()
    arrival = max([other.arrival for other in match.seats], default=0) + 1
    seat = Seat(number, name, is_bot, body, arrival)
    match.seats.insert(number, seat)
    match.seat_table[number] = seat
    scene.emit(JOIN, body.number, name)
    if not match.rules.team_locked():
        _take_side(match, seat)
    return seat


def leave(match: "Match", seat: Seat) -> None:
    match.rules.leave(seat)
    for each in match.objects:
        each.note_departure(seat)
    match.combat.forget(seat.body)
    match.scene.emit(LEAVE, seat.body.number, seat.name)
    seat.body.alive = False
    match.scene.bodies.remove(seat.body)
    match.seats.remove(seat)
    match.seat_table[seat.number] = None
    match.rules.forget(seat)
    for each in match.objects:
        each.forget(seat)
    if not match.rules.team_locked():
        fill_from_bench(match)
    if match.standing.phase == WARMUP:
        even_teams(match)


def fill_from_bench(match: "Match") -> None:
    for seat in _by_claim(match):
        if seat.body.team == SPECTATOR:
            _take_side(match, seat)


def even_teams(match: "Match") -> None:
    """Leavers may have emptied a team, and then no match could start."""
    if not match.settings.teams:
        return
    for seat in reversed(_by_claim(match)):
        team = seat.body.team
        if team != SPECTATOR and match.team_count(team) > match.team_count(1 - team) + 1:
            _take_side(match, seat)


def _by_claim(match: "Match") -> list[Seat]:
    """People before bots, and each in the order of arrival."""
    return sorted(match.seats, key=lambda seat: (seat.is_bot, seat.arrival))


def _open_team(match: "Match") -> i64:
    team: i64 = 0
    if match.settings.teams and match.team_count(1) < match.team_count(0):
        team = 1
    return SPECTATOR if 0 < match.settings.team_size <= match.team_count(team) else team


def _take_side(match: "Match", seat: Seat) -> None:
    if not seat.is_bot and _open_team(match) == SPECTATOR:
        _bench_a_bot(match)
    seat.body.team = _open_team(match)
    if seat.body.team != SPECTATOR:
        match.enter(seat)


def _bench_a_bot(match: "Match") -> None:
    for seat in reversed(_by_claim(match)):
        if seat.is_bot and seat.body.team != SPECTATOR:
            match.rules.spectate(seat)
            for each in match.objects:
                each.note_departure(seat)
            match.kill(seat.body, None, GAVE_UP)
            seat.body.team, seat.respawn_at = SPECTATOR, NEVER
            seat.body.alive = False  # even if the slot `kill` has respawned it
            seat.body.arms.projectiles.clear()
            return
