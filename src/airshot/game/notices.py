"""What a viewer is told about their own place in the match, whatever its mode."""

from typing import TYPE_CHECKING, Final

from airshot.game.board import Board
from airshot.game.body import SPECTATOR
from airshot.game.lineup import queue
from airshot.game.requests import voters
from airshot.game.seat import NEVER, Seat
from airshot.game.standing import WARMUP

if TYPE_CHECKING:
    from airshot.game.match import Match

_TOLD_FOR_MS: Final = 3000


def show_notices(match: "Match", viewer: Seat, board: Board) -> None:
    if viewer.told and match.now - viewer.told_at < _TOLD_FOR_MS:
        board.say(viewer.told)
    if said := match.scene.machines.message_for(viewer.body.number, match.now):
        board.say(said)
    if match.pause.is_on:
        board.banner = (
            f"Paused: waiting {(match.pause.ends - match.now + 999) // 1000} s for players"
        )
    if viewer.protected_until > match.now and viewer.body.alive:
        board.say("Protected until you attack")
    if viewer.may_spawn_at <= match.now < viewer.respawn_at < NEVER:
        board.say("Fire or jump to respawn")
    if viewer.body.team == SPECTATOR:
        board.say(_bench_line(match, viewer))
    if match.team_count(SPECTATOR) and not match.was_locked:
        for place, seat in enumerate(queue(match)):
            board.notes[seat.number] = f"{place + 1} in line" if place else "next"
    if match.standing.phase == WARMUP:
        people = voters(match)
        for seat in people:
            if seat.is_ready:
                board.notes[seat.number] = "ready"
        if viewer in people and match.standing.phase_end == 0:
            count = f"{sum([seat.is_ready for seat in people])} of {len(people)} ready"
            board.say(count if viewer.is_ready else f"Press Enter to start ({count})")


def _bench_line(match: "Match", viewer: Seat) -> str:
    if viewer.is_watching:
        return "Spectating: choose Play in the menu to join in"
    if match.was_locked:
        return "Watching for now"
    ahead = queue(match).index(viewer)
    return f"On the bench, behind {ahead} more" if ahead else "On the bench, and next in line"
