"""How many bots a server's match has: those asked for, a format's empty seats, and balance."""

from airshot.bots.crew import Crew
from airshot.game.lineup import has_room, is_closed, people_playing
from airshot.game.match import Match
from airshot.game.seat import Seat
from airshot.game.standing import LIVE, WARMUP
from airshot.server.house import House


class Staffing:
    def __init__(self, match: Match, crew: Crew, house: House) -> None:
        self._match, self._crew = match, crew
        self.house = house
        self._extras: list[Seat] = []  # the balance bots

    def review(self) -> None:
        match = self._match
        self._extras = [seat for seat in self._extras if seat in match.seats]
        house, people = self.house, len(match.seats) - len(self._crew.bots)
        bots = min(house.bots, max(house.most_players - people, 0))
        if not people and not house.bots_alone:
            self._extras.clear()
            self._keep(0)
        elif not match.settings.locked:
            self._keep(bots)
            if match.settings.balance and match.settings.teams:
                self._balance()
        elif match.standing.phase == WARMUP:
            empty = sum(match.settings.team_sizes) - len(people_playing(match))
            self._keep(min(bots, empty))

    def _keep(self, wanted: int) -> None:
        while len(self._crew.bots) - len(self._extras) > wanted:
            self._crew.remove_one()
        while len(self._crew.bots) - len(self._extras) < wanted and self._add():
            pass

    def _add(self) -> Seat | None:
        has_seat = len(self._match.seats) < self.house.most_players
        return self._crew.add(self.house.skill) if has_seat else None

    def _balance(self) -> None:
        match = self._match
        teams = range(match.settings.team_count)
        regulars = [seat.body.team for seat in match.seats if seat not in self._extras]
        size = 0 if match.standing.phase == WARMUP else max(map(regulars.count, teams))
        for seat in self._extras.copy():
            is_spare = seat.body.team not in teams or match.team_count(seat.body.team) > size
            if is_spare and not self._is_on_last_life(seat):
                self._extras.remove(seat)
                self._crew.remove(seat)
        lacking = [size - match.team_count(team) for team in teams if has_room(match, team)]
        for _ in range(0 if is_closed(match) else sum(max(count, 0) for count in lacking)):
            if added := self._add():
                self._extras.append(added)

    def _is_on_last_life(self, seat: Seat) -> bool:
        """Its going would then be a death for its team."""
        match = self._match
        is_live = match.standing.phase == LIVE and seat.body.alive
        return is_live and match.rules.respawn_delay(seat) < 0.0
