"""Matches in which anything may happen at any time, and modes that do anything in any slot."""

from math import isfinite
from random import Random

from airshot.core.packing import Packer
from airshot.game.board import floor_of
from airshot.game.body import SPECTATOR
from airshot.game.command import Command
from airshot.game.events import LOG, RESULT
from airshot.game.goal import Goal
from airshot.game.lineup import has_room, queue
from airshot.game.logic.catalog import mode_catalog
from airshot.game.match import Match
from airshot.game.objects.stands import Stands
from airshot.game.requests import REQUEST_CODES, request
from airshot.game.roster import join, leave
from airshot.game.scene import SLAY
from airshot.game.seat import MOST_SEATS, NEVER
from airshot.game.standing import FREEZE, LIVE, MATCH_END, ROUND_END, WARMUP
from playground import FLOOR, level_of

EVERYTHING = level_of(
    f"""{FLOOR}
    spawn a -20 0 0
    spawn b 20 0 0
    spawn race 0 0 -9
    site -2 0 28 2 3 32
    site -2 0 -32 2 3 -28
    point 38 0 -2 42 3 2
    point 48 0 -2 52 3 2
    hill -42 0 -2 -38 3 2
    checkpoint 10 0 10 12 3 12
    checkpoint 20 0 10 22 3 12
    path -8 0 -15
    path 8 0 -15
    cartcheck 0.5
    entity flag team=a at=-30,0,0
    entity flag team=b at=30,0,0
    entity flag at=0,0,20
    entity item gives=health at=0,0,20
    """
)


class Soak:
    """`watched` says whether boards are drawn, which must make no difference to play."""

    def __init__(self, mode, seed, watched=True, level=EVERYTHING, crowd=6):
        self.match = Match(level, mode, seed)
        self.dice, self.watched, self.crowd = Random(seed), watched, crowd
        self.history, self.logged, self.results = [], [], 0
        self.spots = [floor_of(zone) for zone in level.zones] + list(level.track)
        self.spots += [each.feet for each in [*level.spawns, *level.entities_of("flag")]]
        self.gone = []

    def play(self, steps):
        for _ in range(steps):
            self.act()
            self.check()
            if self.dice.random() < 0.7:
                self.tick()
                self.check()
        return self

    def act(self):
        match, dice = self.match, self.dice
        roll = dice.random()
        if not match.seats or roll < (0.2 if len(match.seats) < self.crowd else 0.02):
            is_bot = dice.random() < 0.3
            identity = f"key {dice.randrange(self.crowd)}" * (not is_bot and dice.random() < 0.8)
            join(match, f"p{len(self.history)}", is_bot, identity)
            return
        seat, other = dice.choice(match.seats), dice.choice(match.seats)
        roll = dice.random()
        if roll < 0.08:
            leave(match, seat)
            self.gone.append(seat)
        elif roll < 0.25:
            request(match, seat, dice.randrange(REQUEST_CODES))
        elif roll < (0.45 if match.standing.phase == WARMUP else 0.253):
            match.start()
        elif roll < 0.35:
            match.scene.hit(None, seat.body, 252, SLAY)
        elif roll < 0.6:
            victim = dice.choice(match.scene.bodies)
            hit = match.scene.hit(other.body, victim, dice.choice([0, 1, 2, 2]))
            hit.add(dice.choice([1.0, 40.0, 500.0, 5000.0]), (3.0, 4.0, 0.0), False)
        elif roll < 0.85 and seat.body.alive:
            seat.body.motion.feet = dice.choice(self.spots)
            seat.body.motion.grounded, seat.body.buttons = True, dice.choice([0, 32])
        else:
            command = Command()
            command.at, command.seen, command.ms = match.now, match.now, 4
            command.steer_by(1.0, 0.0, dice.uniform(-3, 3), dice.uniform(-1, 1))
            command.buttons = dice.randrange(64)
            match.run(seat, command)

    def tick(self):
        match = self.match
        has_ball = len(match.scene.bodies) > len(match.seats)  # which moves a millisecond at a time
        is_rolling = has_ball and match.standing.phase not in (FREEZE, ROUND_END, MATCH_END)
        match.advance(self.dice.choice([1, 8, 30] if is_rolling else [1, 8, 900, 4000, 70_000]))
        first = len(self.history) % max(len(match.seats), 1)
        for seat in (match.seats[first:] + match.seats[:first])[:6]:  # a server takes turns too
            if self.watched:
                match.show(seat)
            if seat.is_bot and seat.body.alive:
                match.direct(seat, Goal())
        packer = Packer()
        for each in match.objects:
            each.pack(packer)
        events = [(each.kind, each.actor, each.text) for each in match.scene.events]
        self.logged += [text for kind, _, text in events if kind == LOG]
        self.results += sum(kind == RESULT for kind, _, _ in events)
        played = [event for event in events if event[0] != LOG]
        self.history.append((played, packer.bytes.getvalue(), repr(match.rules.memory())))
        match.scene.events.clear()

    def check(self):
        match = self.match
        numbers = {seat.number for seat in match.seats}
        known = numbers | {seat.number for seat in match.kept}
        assert len(known) == len(match.seats) + len(match.kept)
        for seat in match.seats:
            body = seat.body
            if body.alive and body.team == SPECTATOR:
                assert any(isinstance(each, Stands) for each in match.objects), "a spectator lives"
                assert body.ghost and not seat.is_watching and len(body.arms.loadout) <= 1
            assert body.team == SPECTATOR or not seat.is_watching, "a watcher plays"
            assert all(map(isfinite, [*body.motion.feet, *body.motion.velocity, body.health]))
        for seat in self.gone[-3:]:
            assert seat in match.seats or not seat.body.alive, "a leaver lives"
        for name, state in match.rules.states.items():
            values = state.values()
            if state.type == "player":
                assert {int(value) for value in values} <= numbers | {-1}, f"{name} holds a leaver"
            if state.index == "player":
                free = {repr(values[at]) for at in range(MOST_SEATS) if at not in known}
                assert len(free) <= 1, f"{name} stays with a number"
        for each in match.objects:
            self._check_object(each, sum(1 << number for number in known))

    def _check_object(self, each, known):
        for holder in [each, *getattr(each, "flags", []), *getattr(each, "runes", [])]:
            carrier = getattr(getattr(holder, "load", None), "carrier", None)
            assert carrier is None or carrier.body.alive, "the dead carry"
            assert carrier is None or carrier.body.team != SPECTATOR, "an onlooker carries"
            assert carrier is None or carrier in self.match.seats, "a leaver carries"
        for members in ("it", "found", "out", "sought"):
            assert not getattr(each, members, 0) & ~known, f"a leaver is {members}"


class StrictSoak(Soak):
    """For a mode that is meant to be played, and so must leave nobody stranded."""

    def check(self):
        super().check()
        match = self.match
        phase, teams = match.standing.phase, range(len(match.settings.team_sizes))
        for seat in match.seats:
            is_lost = not seat.body.alive and seat.respawn_at == NEVER
            is_out = any(each.keeps_out(seat) for each in match.objects)
            if seat.body.team != SPECTATOR and is_lost:
                assert phase != WARMUP, "dead for good in warm-up"
                assert phase != LIVE or is_out or match.rules.respawn_delay(seat) < 0, "left dead"
        if phase == WARMUP:
            assert not (queue(match) and any(has_room(match, team) for team in teams)), "benched"
            for team, size in enumerate(match.settings.team_sizes):
                assert match.team_count(team) <= (size or MOST_SEATS), "overfull"
            assert all(seat.body.team in (*teams, SPECTATOR) for seat in match.seats), "no team"
        elif phase != LIVE:
            assert match.standing.phase_end < match.now + 15_000, "a phase without end"


CATALOG = mode_catalog(True, {})
OBJECTS = [entry.name for entry in CATALOG.entries if entry.kind == "object"]
_EXTREMES = ["0", "-1", "-1e30", "1e30", "0.001", "1e-30", "3"]
_VALUES = {
    "team": ["A", "B", "C", "team(someone)", "attackers", "team(@)"],
    "int": ["0", "1", "-1", "2147483647", "-2147483647", "roundNo"],
    "f32": ["0", "1", "-1", "1e30f", "-1e30f", "dt / 0", "0 * (dt / 0)", "0.5f"],
    "bool": ["yes", "no"],
    "weapon": ["rocket", "knife", "fell", "heldWeapon(@)"],
    "place": ["position(@)", "at(1e30f, 0, -1e30f)", "at(0, 0 * (dt / 0), 20)", "spawnPlace(7)"],
    "ammo": ["ammo.rockets", "ammo.cells"],
    "power": ["power.quad", "power.pentagram"],
    "text": ['"word", @'],
    "timer": ["bell", "own[@]"],
}
_VALUES["f64"] = _VALUES["f32"]


def wild_mode(seed, objects):
    """Its slots call the catalog's actions, and write its fields, with any arguments."""
    dice = Random(seed)
    entries = [entry for entry in CATALOG.entries if entry.owner in ("", *objects)]
    lines = ["logic 2", *[f"use {name}" for name in objects]]
    lines += ["state match someone player = none", "state match tally[player] int = 0"]
    lines += ["timer bell", "timer own[player]"]
    for entry in entries:
        if entry.kind == "param" and entry.type == "f32" and dice.random() < 0.3:
            lines.append(f"param {entry.name} f32 = {dice.choice(_EXTREMES)}")
    for name in ("freezeTime", "roundEndTime", "roundTime", "respawnTime"):
        lines += [f"param {name} f32 = {dice.choice(_EXTREMES)}"] * (dice.random() < 0.4)
    doings = [
        each for each in entries if each.writable or (each.kind == "action" and not each.within)
    ]
    own = [each for each in doings if each.owner]
    readings = [each for each in entries if each.kind in ("field", "array")]

    def call(entry, players):
        def value(type):
            choices = _VALUES.get(dice.choice(type.split("|")), ["@"])
            return dice.choice(choices).replace("@", dice.choice(players))

        arguments = ", ".join(value(type) for _, type in entry.arguments)
        if entry.kind == "action":
            return f"{entry.name}({arguments})"
        target = f"{entry.name}[{arguments}]" if arguments else entry.name
        return target, value(entry.type)

    for slot in [each for each in entries if each.kind == "event" and not each.passive]:
        if not slot.owner and slot.name != "tick" and dice.random() < 0.5:
            continue
        players = [name for name, type in slot.arguments if type == "player"] * 3
        players += ["someone", "random(q in everyone)", "random(q in playing where alive(q))"]
        lines += [f"slot {slot.name}:", f"  someone = {dice.choice(players)}"]
        lines.append(f"  tally[{dice.choice(players)}] = 1")
        lines.append(f"  seen = {call(dice.choice(readings), players)[0]}")
        steps = [each for each in own if each.name.endswith("Step") and slot.name == "tick"]
        for entry in steps + [dice.choice(dice.choice([own or doings, doings])) for _ in range(3)]:
            if slot.name not in entry.idle_in:
                text = call(entry, players)
                text = text if entry.kind == "action" else " = ".join(text)
                lines.append(f"  if chance({0.1 if entry.ends else 0.8}f): {text}")
    lines += ["slot teamLocked:", "  tally[someone] = 2", "  return chance(0.2f)"] * (seed % 3 == 0)
    return "\n".join(lines) + "\n"
