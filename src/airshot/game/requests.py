"""What a player can ask of the match, apart from moving and shooting."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from airshot.game.body import MOST_TEAMS, SPECTATOR
from airshot.game.lineup import (
    even_teams,
    fill_from_bench,
    has_room,
    is_closed,
    make_room,
    people_playing,
    place_on,
    take_side,
    withdraw,
)
from airshot.game.roster import spectate
from airshot.game.scene import SLAY
from airshot.game.seat import Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.game.weapons.arsenal import GAVE_UP

if TYPE_CHECKING:
    from airshot.game.match import Match

START: Final = 0  # ready to begin, or no longer
SPECTATE: Final = 1
PLAY: Final = 2
GIVE_UP: Final = 3
# Only objects give these a meaning.
RESET: Final = 4  # to the last checkpoint
RESTART: Final = 5  # the run
CHOOSE_1: Final = 6
CHOOSE_2: Final = 7
CHOOSE_3: Final = 8
DROP_AMMO: Final = 9
DROP_WEAPON: Final = 10
TOSS_RUNE: Final = 11
TOSS_FLAG: Final = 12
NEXT_ROUTE: Final = 13
JOIN_TEAM: Final = 14  # plus the team's number
REQUEST_CODES: Final = JOIN_TEAM + MOST_TEAMS

MOST_WAITING: Final = 8  # of one player's; any more are dropped
REQUEST_EVERY_MS: Final = 100
_MOVE_EVERY_MS: Final = 1000  # each move costs a death and a spawn, which everyone is told of


def request(match: "Match", seat: Seat, code: i64) -> None:
    phase = match.standing.phase
    if code == START:
        seat.is_ready = phase == WARMUP and not seat.is_ready
    elif code == SPECTATE:
        spectate(match, seat)
    elif code == PLAY or code >= JOIN_TEAM:
        seat.tell(_play(match, seat, code - JOIN_TEAM), match.now)
    elif match.pause.is_on:
        return
    elif code != GIVE_UP:
        for each in match.objects:
            each.request(seat, code)
    elif phase in (WARMUP, LIVE):
        match.scene.hit(None, seat.body, GAVE_UP, SLAY)  # judged as a fall is, ring-out and all


def voters(match: "Match") -> list[Seat]:
    """Those whose readiness counts. Spectators decide only for a match between bots."""
    return people_playing(match) or [seat for seat in match.seats if not seat.is_bot]


def most_are_ready(match: "Match") -> bool:
    for seat in match.seats:
        if seat.is_ready:  # seldom, so that an idle warm-up costs next to nothing
            people = voters(match)
            plays = any(one.body.team != SPECTATOR for one in match.seats)
            return plays and 2 * sum([one.is_ready for one in people]) > len(people)
    return False


def _play(match: "Match", seat: Seat, team: i64) -> str:
    """On that team, or on any if it is negative. Returns why not."""
    own, team = seat.body.team, team if match.settings.teams else -1
    if team >= match.settings.team_count:
        return "There is no such team"
    if own == team or (own != SPECTATOR and team < 0):
        return ""
    if match.now - seat.moved_at < _MOVE_EVERY_MS:
        return "Wait a moment before changing sides again"
    refusal = "" if team < 0 else _refusal(match, seat, team)
    if seat.is_watching:
        seat.is_watching, seat.turn = False, match.next_turn()
    if team >= 0 and not refusal:
        _move(match, seat, team)
    elif own == SPECTATOR:
        take_side(match, seat, waits=True)
    if seat.body.team != own:
        seat.moved_at = match.now
        match.pause.note_change()
    return refusal


def _refusal(match: "Match", seat: Seat, team: i64) -> str:
    if is_closed(match):
        return "The teams are locked until the next warm-up"
    if match.standing.phase == WARMUP:
        return "" if make_room(match, seat, team) else "That team is full"
    if not has_room(match, team) or match.settings.team_size == 1:
        return "That team is full"
    own = seat.body.team
    counts = [match.team_count(other) for other in range(match.settings.team_count)]
    is_fair = counts[team] == min(counts) if own == SPECTATOR else counts[team] < counts[own]
    return "" if is_fair else "During a match you can only join a smaller team"


def _move(match: "Match", seat: Seat, team: i64) -> None:
    if seat.body.team != SPECTATOR:
        withdraw(match, seat, dies=True)
    place_on(match, seat, team, waits=True)
    fill_from_bench(match)
    if match.standing.phase == WARMUP:
        even_teams(match, bots_only=True)
