"""The match's events as lines for its host."""

from airshot.game import events
from airshot.game.events import Event
from airshot.game.match import Match

_WORDING = {
    events.JOIN: "{} joined",
    events.LEAVE: "{} left",
    events.ROUND: "round over: {}",
    events.RESULT: "match over: {}",
    events.ANNOUNCE: "announced: {}",
    events.LOG: "mode: {}",
    events.FEAT: "{}",
}


def describe_event(match: Match, event: Event) -> str:
    """Nothing for an event that is not worth a line."""
    if event.kind != events.KILL:
        return _WORDING.get(event.kind, "").format(event.text)
    names = {seat.body.number: seat.name for seat in match.seats}
    victim, cause = names.get(event.target, "someone"), match.scene.arsenal.name_of(event.weapon)
    if event.actor == event.target or event.actor not in names:
        return f"{victim} died ({cause})"
    return f"{names[event.actor]} killed {victim} ({cause}{', headshot' * event.headshot})"
