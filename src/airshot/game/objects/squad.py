"""Sets of players, a bit for each seat, and how bots share out the work among them."""

from mypy_extensions import i64

from airshot.core.vec import Vec, distance
from airshot.game.body import SPECTATOR
from airshot.game.match import Match
from airshot.game.seat import Seat


def living(match: Match, team: i64) -> i64:
    members: i64 = 0
    for seat in match.seats:
        if seat.body.alive and seat.body.team == team:
            members |= 1 << seat.number
    return members


def drawn(match: Match, members: i64) -> Seat | None:
    seats = [seat for seat in match.seats if members >> seat.number & 1]
    return seats[match.rng.below(len(seats))] if seats else None


def rank(match: Match, bot: Seat) -> i64:
    """Its place in its team, counting from 0. The order turns with each round."""
    before: i64 = 0
    for seat in match.seats:
        if seat.body.team == bot.body.team and seat.number < bot.number:
            before += 1
    return (before + match.standing.round) % match.team_count(bot.body.team)


def nearer(match: Match, bot: Seat, spot: Vec) -> i64:
    """How many living bots of its team are nearer. People cannot be counted on."""
    own = distance(bot.body.motion.feet, spot)
    count: i64 = 0
    for seat in match.seats:
        body = seat.body
        is_mate = seat.is_bot and body.alive and body.team == bot.body.team
        if is_mate and distance(body.motion.feet, spot) < own:
            count += 1
    return count


def playing(match: Match) -> i64:
    members: i64 = 0
    for seat in match.seats:
        if seat.body.team != SPECTATOR:
            members |= 1 << seat.number
    return members
