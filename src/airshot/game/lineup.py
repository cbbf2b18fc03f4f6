"""Who plays on which side, and who waits: people before bots, and each in their turn."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from airshot.game.body import NO_TEAM, SPECTATOR
from airshot.game.seat import NEVER, Seat
from airshot.game.standing import WARMUP
from airshot.game.weapons.arsenal import GAVE_UP

if TYPE_CHECKING:
    from airshot.game.match import Match


def by_claim(match: "Match") -> list[Seat]:
    bots_wait = match.settings.people_first
    return sorted(match.seats, key=lambda seat: (bots_wait and seat.is_bot, seat.turn))


def queue(match: "Match") -> list[Seat]:
    """Those on the bench who want to play, the next first."""
    return [one for one in by_claim(match) if one.body.team == SPECTATOR and not one.is_watching]


def people_playing(match: "Match") -> list[Seat]:
    return [seat for seat in match.seats if not seat.is_bot and seat.body.team != SPECTATOR]


def is_closed(match: "Match") -> bool:
    """Whether the format or the mode lets nobody take a side just now."""
    is_locked = match.settings.locked and match.standing.phase != WARMUP
    return is_locked or match.is_locked()


def take_side(match: "Match", seat: Seat, waits: bool) -> None:
    """The smallest team that has room, or a bot's place. Otherwise the seat stays on the bench."""
    is_waiting = seat.body.team == SPECTATOR and not seat.is_watching
    if is_waiting and not is_closed(match) and not _is_spoken_for(match, seat):
        seat_anywhere(match, seat, waits)


def seat_anywhere(match: "Match", seat: Seat, waits: bool) -> None:
    team = _smallest_open(match)
    if team == NO_TEAM and _outranks_bots(match, seat):
        bots = _bots_playing(match)
        if bots:
            bot = min(bots, key=lambda bot: _people_on(match, bot.body.team))
            team = bot.body.team
            bench(match, bot, dies=True)
    if team != NO_TEAM:
        place_on(match, seat, team, waits)


def make_room(match: "Match", seat: Seat, team: i64) -> bool:
    """Whether that team has a place, once a person has sent one of its bots to the bench."""
    if not has_room(match, team) and _outranks_bots(match, seat):
        bots = [bot for bot in _bots_playing(match) if bot.body.team == team]
        if bots:
            bench(match, bots[0], dies=True)
    return has_room(match, team)


def has_room(match: "Match", team: i64) -> bool:
    sizes = match.settings.team_sizes
    return team < len(sizes) and not 0 < sizes[team] <= match.team_count(team)


def place_on(match: "Match", seat: Seat, team: i64, waits: bool) -> None:
    """`waits` is for anyone who could otherwise cut short their time among the dead."""
    if seat.body.team == SPECTATOR:
        seat.body.end_life()  # in the stands
    seat.body.team = team
    match.rules.joined(seat)
    if not seat.body.alive:
        match.enter(seat, waits)


def bench(match: "Match", seat: Seat, dies: bool = False) -> None:
    if seat.body.team != SPECTATOR:
        match.rules.spectate(seat)
        withdraw(match, seat, dies)


def send_to_back(match: "Match", seat: Seat) -> None:
    bench(match, seat)
    seat.turn = match.next_turn()


def withdraw(match: "Match", seat: Seat, dies: bool) -> None:
    """Takes a player off their team, and leaves no body or rocket of theirs behind."""
    body = seat.body
    if dies:
        match.kill(body, None, GAVE_UP)
    body.end_life()  # first, so that no slot hands it back what it drops
    for each in match.objects:
        each.note_departure(seat)
    body.team, seat.respawn_at = SPECTATOR, NEVER
    match.take_off(seat)  # even if a slot has respawned it
    body.arms.projectiles.clear()


def fill_from_bench(match: "Match") -> None:
    """The queue for a side of one moves between matches, unless the mode turns it."""
    if match.standing.phase == WARMUP or match.settings.team_size != 1:
        for seat in queue(match):
            take_side(match, seat, waits=True)


def turn_queue(match: "Match", winner: i64) -> None:
    """The losers go to the back, and the first in line take their places. A draw moves nobody."""
    if winner != NO_TEAM and queue(match):
        for seat in match.drawn(match.seats):
            if seat.body.team != winner and seat.body.team != SPECTATOR:
                send_to_back(match, seat)
    sizes = match.settings.team_sizes
    for seat in reversed(by_claim(match)):  # a mode may have moved more onto a team than it holds
        team = seat.body.team
        if team < len(sizes) and 0 < sizes[team] < match.team_count(team):
            bench(match, seat)
    for seat in queue(match):
        seat_anywhere(match, seat, waits=True)


def even_teams(match: "Match", bots_only: bool = False) -> None:
    """Leavers, or the last match's rules, may have emptied a team, and then none could start."""
    sizes = match.settings.team_sizes
    for seat in reversed(by_claim(match)):
        team, smallest = seat.body.team, _smallest_open(match)
        if team == SPECTATOR or smallest == NO_TEAM or (bots_only and not seat.is_bot):
            continue
        count = match.team_count(team)
        if team >= len(sizes) or 0 < sizes[team] < count or count > match.team_count(smallest) + 1:
            withdraw(match, seat, dies=False)
            place_on(match, seat, smallest, waits=False)


def _outranks_bots(match: "Match", seat: Seat) -> bool:
    return match.settings.people_first and not seat.is_bot


def _is_spoken_for(match: "Match", seat: Seat) -> bool:
    """In mid-match, a side of one belongs to whoever dropped out of it, then to the queue."""
    if match.standing.phase == WARMUP or match.settings.team_size != 1:
        return False
    return queue(match)[0] is not seat or any(one.body.team != SPECTATOR for one in match.kept)


def _smallest_open(match: "Match") -> i64:
    """Of two that are level, the one with fewer people, and then the first."""
    ranks = [
        (match.team_count(team), _people_on(match, team), team)
        for team in range(len(match.settings.team_sizes))
        if has_room(match, team)
    ]
    return min(ranks)[2] if ranks else NO_TEAM


def _people_on(match: "Match", team: int) -> int:
    return sum([seat.body.team == team for seat in people_playing(match)])


def _bots_playing(match: "Match") -> list[Seat]:
    """The one with the weakest claim first."""
    return [one for one in reversed(by_claim(match)) if one.is_bot and one.body.team != SPECTATOR]
