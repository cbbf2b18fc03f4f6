"""Who is in the match: seats taken, kept and freed, and the moves between teams and the bench."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from airshot.game.body import MOST_BODIES, SPECTATOR
from airshot.game.events import JOIN, LEAVE
from airshot.game.lineup import bench, even_teams, fill_from_bench, make_room, place_on, take_side
from airshot.game.seat import MOST_SEATS, NEVER, Seat
from airshot.game.standing import MATCH_END, WARMUP
from airshot.game.trail import Trail

if TYPE_CHECKING:
    from airshot.game.match import Match


def join(match: "Match", name: str, is_bot: bool = False, identity: str = "") -> Seat | None:
    """Seats a newcomer on the smallest team, or on the bench. None if every seat is taken.

    Whoever left this match under the same `identity` has their own seat back instead.
    """
    if len(match.seats) == MOST_SEATS:
        return None
    kept = next((seat for seat in match.kept if seat.identity == identity), None)
    seat = kept or _new_seat(match, name, is_bot, identity)
    if kept is not None:
        match.kept.remove(seat)
        match.scene.bodies.append(seat.body)
    match.seats.insert(sum([other.number < seat.number for other in match.seats]), seat)
    match.seat_table[seat.number] = seat
    match.scene.emit(JOIN, seat.body.number, seat.name)
    if kept is None:
        take_side(match, seat, waits=False)
    else:
        _rejoin(match, seat)
    match.pause.note_change()
    return seat


def leave(match: "Match", seat: Seat) -> None:
    match.rules.leave(seat)
    body = seat.body
    body.end_life()  # first, so that no slot hands it back what it drops
    for each in match.objects:
        each.note_departure(seat)
    match.combat.forget(body)
    match.scene.emit(LEAVE, body.number, seat.name)
    seat.respawn_at, seat.is_ready = NEVER, False
    body.arms.projectiles.clear()
    match.scene.bodies.remove(body)
    match.seats.remove(seat)
    match.seat_table[seat.number] = None
    match.take_off(seat)  # even if a slot has respawned it
    if seat.identity and WARMUP < match.standing.phase < MATCH_END:
        match.kept.append(seat)
        match.rules.set_aside(seat)
    else:
        _forget(match, seat)
    _close_ranks(match)


def release_kept(match: "Match") -> None:
    """A seat is kept until its match is over."""
    while match.kept:
        _forget(match, match.kept.pop())


def set_team(match: "Match", seat: Seat, team: i64) -> None:
    """As a mode moves a player: at once, whatever the teams' sizes, and with no death."""
    before = seat.body.team
    if team == SPECTATOR:
        bench(match, seat)
    elif before == SPECTATOR and not seat.is_watching:
        place_on(match, seat, team, waits=False)
    elif before != SPECTATOR and before != team:
        for each in match.objects:
            each.note_departure(seat)
        if seat.body.team != SPECTATOR:  # where a slot may have put it meanwhile
            seat.body.team = team


def spectate(match: "Match", seat: Seat) -> None:
    """By choice, which also leaves the queue."""
    seat.is_watching, seat.is_ready = True, False
    if seat.body.team != SPECTATOR:
        bench(match, seat, dies=True)
        _close_ranks(match)
    else:
        seat.body.end_life()  # in the stands


def _close_ranks(match: "Match") -> None:
    fill_from_bench(match)
    if match.standing.phase == WARMUP:
        even_teams(match)
    match.pause.note_change()


def _new_seat(match: "Match", name: str, is_bot: bool, identity: str) -> Seat:
    if len(match.seats) + len(match.kept) == MOST_SEATS:
        _forget(match, match.kept.pop(0))
    scene, known = match.scene, match.seats + match.kept
    numbers = {seat.number for seat in known}
    bodies = {body.number for body in scene.bodies} | {seat.body.number for seat in match.kept}
    number = next(free for free in range(MOST_SEATS) if free not in numbers)
    body = scene.new_body(next(free for free in range(MOST_BODIES) if free not in bodies))
    body.seat, body.rides = number, not is_bot
    if match.keeps_trails:
        body.trail = Trail()
    return Seat(number, name, is_bot, body, match.next_turn(), identity)


def _rejoin(match: "Match", seat: Seat) -> None:
    """Where each plays for themselves, a mode that locks its roster counts a leaver as out."""
    team, seat.body.team = seat.body.team, SPECTATOR
    is_out = not match.settings.teams and match.is_locked()
    if team != SPECTATOR and not is_out and make_room(match, seat, team):
        place_on(match, seat, team, waits=True)
    else:
        take_side(match, seat, waits=True)


def _forget(match: "Match", seat: Seat) -> None:
    match.rules.forget(seat)
    for each in match.objects:
        each.forget(seat)
