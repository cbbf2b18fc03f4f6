"""The slots that a mode can write. rules.py runs them."""

from airshot.script.catalog import Entry

_HIT = "attacker player, victim player, weapon weapon"
_DEATH = "victim player, killer player, weapon weapon"


def _event(name: str, takes: str, help: str) -> Entry:
    return Entry("event", name, takes, "", help)


def _query(name: str, takes: str, type: str, result: str, help: str) -> Entry:
    return Entry("query", name, takes, type, help, result=result)


def _passive(name: str, help: str) -> Entry:
    return Entry("event", name, "p player", "", help, since=2, passive=True)


ENTRIES = (
    _event("reset", "", "Warm-up has begun, and everyone is placed."),
    _event("warmup", "", "Each tick of warm-up."),
    _event("matchStart", "", "Scores are 0, and the first round is about to be set up."),
    _event("roundSetup", "", "`roundNo` has gone up; nobody has spawned yet."),
    _event("roundStart", "", "Everyone has spawned, and the freeze has begun."),
    _event("live", "", "The freeze is over, and the round's clock is set."),
    _event("tick", "", "Each tick of live play, after the timers that are due."),
    _event("timeUp", "", "After `tick`, for as long as the round's clock has run out."),
    _event("kill", _DEATH, "A death, in any phase. `killer` may be none, or the victim."),
    Entry("event", "joined", "p player", "", "The player has taken a side, unspawned.", since=2),
    Entry("event", "spawned", "p player", "", "A life has begun: set its traits here.", since=2),
    _event("leave", "p player", "The player is about to leave."),
    _event("spectate", "p player", "The player is about to become a spectator."),
    _event("roundOver", "", "A round's pause is over. Another follows unless this ends the match."),
    _passive("hud", "Says what the player sees of the mode, afresh some 20 times a second."),
    _passive("botGoal", "Says what the bot should do, afresh a few times a second."),
    _query("freezeLength", "", "f32", "s", "Seconds of freeze before this round."),
    _query("roundLength", "", "f32", "s", "Seconds on this round's clock; 0 for no clock."),
    _query("roundsToWin", "", "int", "n", "Asked at warm-up and match start."),
    _query("respawnDelay", "p player", "f32", "s", "Seconds spent dead; negative for the round."),
    _query("canHit", _HIT, "bool", "ok", "No cancels a hit's damage and its push."),
    _query("canDamage", _HIT, "bool", "ok", "No cancels a hit's damage; an enemy is still pushed."),
    _query("frozen", "p player", "bool", "frozen", "Whether the player can only look about."),
    _query("spawnType", "p player", "spawn", "spawn", "Which of the map's spawns to use."),
    _query("teamLocked", "", "bool", "locked", "Whether newcomers must spectate."),
    _query("canAutoStart", "", "bool", "ok", "Whether warm-up may count down to the match."),
)
