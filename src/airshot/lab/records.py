"""A match as plain records, ready for JSON."""

from typing import Any

from airshot.game import events
from airshot.game.body import NO_TEAM, SPECTATOR, team_name
from airshot.game.events import Event
from airshot.game.match import Match
from airshot.game.standing import PHASE_NAMES
from airshot.lab.simulation import Simulation

Record = dict[str, Any]

_TOLD = (events.KILL, events.ROUND, events.RESULT, events.ANNOUNCE, events.LOG, events.FEAT)


def start_record(match: Match, seed: int) -> Record:
    mode, name = match.mode, match.scene.level.facts.name
    return {"type": "start", "map": name, "mode": mode.name, "label": mode.label, "seed": seed}


def frame_record(match: Match) -> Record:
    players = [
        {
            "name": seat.name,
            "team": _team(match, seat.body.team),
            "alive": seat.body.alive,
            "health": round(seat.body.health, 3),
            "pos": [round(number, 4) for number in seat.body.motion.feet],
        }
        for seat in match.seats
    ]
    phase = PHASE_NAMES[match.standing.phase]
    return {"type": "frame", "t": match.now / 1000, "phase": phase, "players": players}


def event_records(match: Match, happened: list[Event]) -> list[Record]:
    """The events that tell the story of a match. Single shots and hits are left out."""
    return [_event_record(match, event) for event in happened if event.kind in _TOLD]


def end_record(simulation: Simulation, perf: Record) -> Record:
    match = simulation.match
    players = [
        {
            "name": seat.name,
            "team": _team(match, seat.body.team),
            "score": seat.score,
            "kills": seat.kills,
            "deaths": seat.deaths,
            "accuracy": round(seat.body.tally.accuracy(), 4),
        }
        for seat in match.seats
    ]
    teams = range(match.settings.team_count)
    winner = match.winning_seat
    return {
        "type": "end",
        "seconds": match.now / 1000,
        "finished": simulation.finished,
        "winner": _team(match, match.winning_team) if winner is None else winner.name,
        "result": match.standing.result if simulation.finished else None,
        "hash": simulation.hash(),
        "teams": {team_name(team): match.standing.team_scores[team] for team in teams},
        "players": players,
        "weapons": {one.name: _use_of(match, one.number) for one in match.scene.arsenal.weapons},
        "perf": perf,
    }


def _use_of(match: Match, weapon: int) -> Record:
    tallies = [seat.body.tally for seat in match.seats]
    return {
        "uses": sum(tally.uses[weapon] for tally in tallies),
        "shots": sum(tally.shots[weapon] for tally in tallies),
        "hits": sum(tally.hits[weapon] for tally in tallies),
    }


def _event_record(match: Match, event: Event) -> Record:
    record = {"type": "event", "t": event.time / 1000, "event": events.EVENT_NAMES[event.kind]}
    if event.kind == events.KILL:
        return record | {
            "killer": _name(match, event.actor),
            "victim": _name(match, event.target),
            "weapon": match.scene.arsenal.name_of(event.weapon),
            "headshot": event.headshot,
        }
    if event.kind == events.FEAT:
        record |= {
            "event": events.FEATS[event.weapon],
            "player": _name(match, event.actor),
            "team": _team(match, event.team),
            "number": int(event.amount),
            "pos": [round(number, 4) for number in event.position],
        }
        if event.split >= 0:
            record["split_ms"] = event.split
    if event.kind == events.ROUND:
        record |= {"round": int(event.amount), "winner": _team(match, event.team)}
    return record | {"text": event.text}


def _name(match: Match, body: int) -> str | None:
    return next((seat.name for seat in match.seats if seat.body.number == body), None)


def _team(match: Match, team: int) -> str | None:
    if team == NO_TEAM or not (match.settings.teams or team == SPECTATOR):
        return None
    return team_name(team)
