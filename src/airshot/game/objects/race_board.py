"""What a racer is shown: the next gates, their clock, and how they stand."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from airshot.game.board import GATE, Board
from airshot.game.body import SPECTATOR
from airshot.game.objects.run import WAITING, Run, race_time
from airshot.game.requests import voters
from airshot.game.seat import Seat
from airshot.game.standing import WARMUP

if TYPE_CHECKING:
    from airshot.game.objects.race import Race

_GATES_SHOWN: Final = 3


def show_race(race: "Race", viewer: Seat, board: Board) -> None:
    count, passed = len(race.gates), race.passed(viewer)
    for gate in range(passed, min(passed + _GATES_SHOWN, count)):
        label = "FINISH" if gate == count - 1 else str(gate + 1)
        marker = board.mark_zone(GATE, race.gates[gate], label)
        marker.pinned, marker.faint = gate == passed, gate != passed
    is_practice = race.match.standing.phase == WARMUP
    if viewer.body.team != SPECTATOR:
        _show_run(race, viewer, board, is_practice)
    if race.is_trial:
        for seat in race.match.seats:
            if race.runs[seat.number].best:
                board.notes[seat.number] = f"best {race_time(race.runs[seat.number].best_time())}"
    elif not is_practice:
        for place, seat in enumerate(race.order):
            where = "finished" if race.has_finished(seat) else f"gate {race.passed(seat)}"
            board.notes[seat.number] = f"{_ordinal(place + 1)}, {where}"


def _show_run(race: "Race", viewer: Seat, board: Board, is_practice: bool) -> None:
    run, passed, count = race.runs[viewer.number], race.passed(viewer), len(race.gates)
    time = race.time_of(viewer) if race.has_finished(viewer) else run.at(race.clock)
    watch = "Practice" if is_practice else race_time(time)[:-2]
    board.bar(float(passed) / float(max(count, 1)), f"{watch} · {passed} of {count} gates")
    if race.may_change_route() and (is_practice or run.began == WAITING):
        _show_route(race, board)
    if race.is_trial:
        board.say(_against_best(run))
        return
    if passed and not is_practice:
        split, place = race.time_of(viewer), race.place_of(viewer)
        first = min([race.runs[one.number].splits[passed - 1] for one in race.order[:place]])
        gap = "" if place == 1 else f" · +{race_time(split - first)}"
        board.say(f"{_ordinal(place)} · split {race_time(split)}{gap}")
    if is_practice or 0 < passed < count:
        board.say("R: back to the last gate. Backspace: restart")


def _show_route(race: "Race", board: Board) -> None:
    route, wishes = race.route, race.wishes()
    votes = f" ({wishes} of {len(voters(race.match)) // 2 + 1})" if wishes else ""
    board.say(f"Route {race.number + 1} of {len(race.routes)}: {route.name}. N: the next{votes}")
    if route.about:
        board.say(route.about)


def _against_best(run: Run) -> str:
    if not run.splits:
        best = f"Best {race_time(run.best_time())}. " if run.best else ""
        return best + ("Leave the pad to start" if run.began == WAITING else "R: restart")
    split = run.splits[-1]
    gap: i64 = split - run.best[len(run.splits) - 1] if run.best else 0
    against = f" · {'+' if gap > 0 else '-'}{race_time(abs(gap))}" if gap else ""
    return f"Split {race_time(split)}{against}"


def _ordinal(place: i64) -> str:
    is_plain = place % 10 > 3 or place // 10 == 1
    return f"{place}{'th' if is_plain else ('th', 'st', 'nd', 'rd')[place % 10]}"
