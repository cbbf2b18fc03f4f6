"""The object `flag`: one for each team, which the others carry off to their own."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.core.vec import Vec, distance
from airshot.game.board import FLAG, PAD, Board
from airshot.game.goal import CHASE, HOLD, REACH, Goal
from airshot.game.logic.bound import Bound, flag, param, seconds, switch
from airshot.game.logic.places import packed
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.objects.load import Load
from airshot.game.objects.squad import living, nearer, playing, rank
from airshot.game.requests import TOSS_FLAG
from airshot.game.seat import Seat
from airshot.game.standing import LIVE
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, NIL, NONE, Node, whole_of
from airshot.world.level import Level

# Metres, for bots: round a stand that they defend, and round a carrier whom they escort.
_GUARD_WITHIN: Final = 10.0
_ESCORT_WITHIN: Final = 8.0
_WAIT_WITHIN: Final = 3.0
_ONE_DEFENDER_IN: Final = 3


def _event(name: str, help: str) -> Entry:
    return Entry("event", name, "p player, t team", "", help, owner="flag", since=2)


ENTRIES: Final = (
    _event("flagTaken", "p has picked up the flag of t."),
    _event(
        "flagDropped",
        "p has died or left with it, or tossed it. This comes before the slot `kill`.",
    ),
    _event("flagReturned", "p has touched it where it lay; p is none if its time ran out."),
    _event("flagCaptured", "p has brought it to their own flag, which was at home."),
    param("flag", "flagReach", 1.5, "m", 0, 20, "How near a player must come to touch a flag."),
    param("flag", "flagReturn", 40, "s", 0, 600, "Left lying this long, it goes home."),
    switch("flag", "tossFlag", False, "Its carrier can throw it."),
)


@final
class _Standard:
    def __init__(self, team: i64, stand: Vec, load: Load) -> None:
        self.team: Final = team
        self.stand: Final = stand
        self.load: Final = load
        self.is_home = True

    def go_home(self) -> None:
        self.load.put(self.stand)
        self.is_home = True


@final
class Flags(BoundObject):
    entry: ClassVar = Entry(
        "object",
        "flag",
        "",
        "",
        "A flag for each team, at the map's stand for it or else at a spawn. It runs by itself.",
        since=2,
    )
    without_teams: ClassVar[str] = "there are no flags; the object orb is one for anybody"

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        match = self.match
        stands = _stands(match.scene.level, match.settings.team_count)
        self.flags: Final = [_Standard(team, at, Load(match)) for team, at in enumerate(stands)]
        self._reach: Final = self.param("flagReach")
        self._return_ms: Final = self.param_ms("flagReturn")
        match.stepping.append(self)

    def begin_round(self) -> None:
        for each in self.flags:
            each.go_home()

    def note_death(self, seat: Seat) -> None:
        carried = self._carried_by(seat)
        if carried is not None:
            carried.load.drop()
            self._tell("drop", "flagDropped", seat, carried, "dropped")

    def note_departure(self, seat: Seat) -> None:
        self.note_death(seat)

    def request(self, seat: Seat, code: i64) -> None:
        carried = self._carried_by(seat) if code == TOSS_FLAG else None
        if carried is not None and self.param("tossFlag") and self.match.standing.phase == LIVE:
            carried.load.toss()
            self._tell("drop", "flagDropped", seat, carried, "tossed")

    def note_spawn(self, seat: Seat) -> None:
        """One whom the mode has respawned alive must not take the flag along."""
        carried = self._carried_by(seat)
        if carried is not None:
            carried.go_home()

    def step(self) -> None:
        match, count = self.match, len(self.flags)
        # Who goes first can decide between a capture and a theft in one tick.
        for turn in range(count):
            each = self.flags[(match.now // match.tick_ms + turn) % count]
            if match.standing.phase == LIVE:
                each.load.step()
                carrier = each.load.carrier
                if carrier is not None:
                    carrier.objective_time += seconds(match.tick_ms)
                elif not each.is_home and each.load.lain_ms >= self._return_ms:
                    self.send_home(each, None)
                elif each.load.is_approached(self._reach):
                    self._touch(each)

    def send_home(self, standard: _Standard, by: Seat | None) -> None:
        standard.go_home()
        self._tell("return", "flagReturned", by, standard, "returned")

    def _touch(self, standard: _Standard) -> None:
        match, carriers = self.match, self._carriers()
        owners = living(match, standard.team)
        thieves = playing(match) & ~owners & ~carriers if match.team_count(standard.team) else 0
        seat = standard.load.nearest(
            thieves | (owners & carriers if standard.is_home else owners), self._reach
        )
        if seat is None:
            return
        carried = self._carried_by(seat)
        if seat.body.team != standard.team:
            standard.load.give(seat)
            standard.is_home = False
            self._tell("take", "flagTaken", seat, standard, "took")
        elif not standard.is_home:
            self.send_home(standard, seat)
        elif carried is not None:
            carried.go_home()
            self._tell("capture", "flagCaptured", seat, carried, "captured")

    def _tell(self, feat: str, slot: str, seat: Seat | None, standard: _Standard, did: str) -> None:
        match = self.match
        whose = f"the flag of {match.team_title(standard.team)}"
        text = f"Back at its base: {whose}" if seat is None else f"{seat.name} {did} {whose}"
        feet = standard.stand if seat is None else seat.body.motion.feet
        match.feat(feat, seat, feet, text).amount = float(standard.team + 1)
        self.referee.fire(slot, NONE if seat is None else seat.number, standard.team)

    def _carried_by(self, seat: Seat) -> _Standard | None:
        for each in self.flags:
            if each.load.carrier is seat:
                return each
        return None

    def _carriers(self) -> i64:
        seats: i64 = 0
        for each in self.flags:
            carrier = each.load.carrier
            if carrier is not None:
                seats |= 1 << carrier.number
        return seats

    def show(self, viewer: Seat, board: Board) -> None:
        carried = self._carried_by(viewer)
        for each in self.flags:
            is_own, carrier = each.team == viewer.body.team, each.load.carrier
            is_wanted = is_own and carried is not None
            pad = board.mark(PAD, each.stand, "BASE", each.team)
            pad.pinned = is_wanted and not each.is_home
            if each.is_home:
                label = "CAPTURE" if is_wanted else "DEFEND" if is_own else "TAKE"
            elif carrier is None:
                label = "RETURN" if is_own else "TAKE"
            else:
                label = "ESCORT" if carrier.body.team == viewer.body.team else "KILL"
                board.notes[carrier.number] = "FLAG"
            marker = each.load.mark(board, FLAG, label, each.team)
            marker.alarmed = is_own and not each.is_home
            if carrier is None and not each.is_home:
                marker.progress = 1.0 - float(each.load.lain_ms) / float(max(self._return_ms, 1))
            if is_wanted:
                board.say("Bring the flag home" if each.is_home else "Get your own flag back first")
            elif marker.alarmed:
                board.say("Your flag is on the ground" if carrier is None else "Your flag is taken")

    def direct(self, bot: Seat, goal: Goal) -> None:
        match, team = self.match, bot.body.team
        if team >= len(self.flags):
            return
        own, size = self.flags[team], match.team_count(team)
        thief = own.load.carrier
        defends = size > 1 and rank(match, bot) % _ONE_DEFENDER_IN == 1
        goal.prey = None if thief is None else thief.body
        is_carrier = self._carried_by(bot) is not None
        if is_carrier and (own.is_home or size > 1):
            goal.set_spot(
                REACH if own.is_home else HOLD, own.stand, 0.5 if own.is_home else _WAIT_WITHIN
            )
            goal.urgent = True
            return
        target = self._to_take(bot)
        is_needed = defends or target is None or nearer(match, bot, own.load.feet()) == 0
        if own.is_home and defends:
            goal.set_spot(HOLD, own.stand, _GUARD_WITHIN)
        elif not own.is_home and is_needed:
            if thief is None:
                goal.set_spot(REACH, own.load.feet(), 0.5)
                goal.urgent = True
            else:
                goal.set(CHASE, thief.body)
        elif target is not None:
            goal.set_spot(REACH, target.load.feet(), 0.5)
            goal.urgent = True
        else:
            self._follow_carrier(goal)

    def _to_take(self, bot: Seat) -> _Standard | None:
        best: _Standard | None = None
        least = 1e30
        for each in self.flags:
            gap = distance(each.load.feet(), bot.body.motion.feet)
            is_free = each.load.carrier is None and self.match.team_count(each.team) > 0
            if each.team != bot.body.team and is_free and gap < least:
                best, least = each, gap
        return best

    def _follow_carrier(self, goal: Goal) -> None:
        for each in self.flags:
            if each.load.carrier is not None:
                goal.set_spot(HOLD, each.load.feet(), _ESCORT_WITHIN)

    def pack(self, packer: Packer) -> None:
        for each in self.flags:
            each.load.pack(packer)


def _stands(level: Level, teams: i64) -> list[Vec]:
    """A team with no stand has its first spawn, and with none of those the loneliest there is."""
    stands: list[Vec] = []
    for team in range(teams):
        spots = [each.feet for each in level.entities_of("flag") if each.whole("team") == team]
        spots += [spawn.feet for spawn in level.spawns if spawn.side == "abcdefgh"[team]]
        if not spots:
            anywhere = [spawn.feet for spawn in level.spawns]
            gaps = [min([distance(one, at) for at in stands], default=0.0) for one in anywhere]
            spots = [anywhere[gaps.index(max(gaps))]]
        stands.append(spots[0])
    return stands


class _OfFlag(Bound):
    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.flags: Final = referee.object_of(Flags)

    @final
    def standard(self) -> _Standard | None:
        team, flags = whole_of(self.first), self.flags.flags
        return flags[team] if 0 <= team < len(flags) else None


def _of_team(kind: str, name: str, type: str, help: str) -> Entry:
    return Entry(kind, name, "t team", type, help, owner="flag", since=2)


@final
class Carrier(_OfFlag):
    entry: ClassVar = _of_team("array", "flag.carrier", "player", "Who has a team's flag, or none.")

    def whole(self) -> i64:
        standard = self.standard()
        carrier = None if standard is None else standard.load.carrier
        return NONE if carrier is None else carrier.number


@final
class Home(_OfFlag):
    entry: ClassVar = _of_team("array", "flag.home", "bool", "Whether it is on its stand.")

    def whole(self) -> i64:
        standard = self.standard()
        return NIL if standard is None else flag(standard.is_home)


@final
class Place(_OfFlag):
    entry: ClassVar = _of_team("array", "flag.place", "place", "Where it is.")

    def whole(self) -> i64:
        standard = self.standard()
        return NONE if standard is None else packed(standard.load.feet())


@final
class Stand(_OfFlag):
    entry: ClassVar = _of_team("array", "flag.stand", "place", "Where it belongs.")

    def whole(self) -> i64:
        standard = self.standard()
        return NONE if standard is None else packed(standard.stand)


@final
class Return(_OfFlag):
    entry: ClassVar = _of_team("action", "returnFlag", "", "Sends a team's flag home at once.")

    def run(self) -> i64:
        standard = self.standard()
        if standard is not None and not standard.is_home:
            self.flags.send_home(standard, None)
        return GO_ON
