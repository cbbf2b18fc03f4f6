"""Mirrored bot matches: do the first seats, or the first team, win more than chance allows?"""

from collections.abc import Iterator
from math import sqrt

from airshot.content.modes import load_mode
from airshot.game.mode import Mode
from airshot.game.roster import set_team
from airshot.lab.simulation import Simulation
from airshot.maps.kit import Kit
from airshot.maps.qmap.reader import read_qmap
from airshot.world.level import Level
from figure import Figure

_MODES = {"vs": ("rounds", "2"), "koth": ("scorelimit", "10"), "ffa": ("scorelimit", "5")}
_BOTS = 4
_SKILL = 5
_LONGEST_MS = 600_000
# Standard deviations. A fair game passes all five rows about 99 times in 100.
_CHANCE_ALLOWS = 3


def measure(matches: int = 400) -> Iterator[Figure]:
    level = _yard()
    for name, limit in _MODES.items():
        mode = load_mode(name, [limit])
        results = [result for seed in range(matches) if (result := _play(level, mode, seed))]
        yield _figure(f"{name}: the first seats' wins", [seats for seats, _ in results])
        if mode.settings.teams:
            yield _figure(f"{name}: team A's wins", [team for _, team in results])


def _play(level: Level, mode: Mode, seed: int) -> tuple[bool, bool] | None:
    """Whether the first half of the seats won, and whether A did. None for a draw.

    The first seats play on A and on B by turns, so that neither bias can hide the other.
    """
    simulation = Simulation(level, mode, _BOTS, _SKILL, seed)
    match, first_team = simulation.match, seed % 2
    if mode.settings.teams:
        for seat in match.seats:
            set_team(match, seat, first_team if seat.number < _BOTS // 2 else 1 - first_team)
        match.start()
    simulation.run_until(_LONGEST_MS)
    if match.winning_seat is not None:
        return match.winning_seat.number < _BOTS // 2, False
    if match.winning_team < 0:
        return None
    return match.winning_team == first_team, match.winning_team == 0


def _figure(work: str, wins: list[bool]) -> Figure:
    off = abs(2 * sum(wins) - len(wins)) / sqrt(len(wins)) if wins else None
    note = f"{sum(wins)} of {len(wins)} decided matches"
    return Figure(work, off, "deviations from even", _CHANCE_ALLOWS, note=note)


def _yard() -> Level:
    """The same from either end, and small, since bots survey it anew for each match."""
    kit = Kit()
    kit.box("box", (-18, 18), (-1, 0), (-12, 12))
    kit.box("hill", (-3, 3), (0, 3), (-3, 3))
    for half, team in ((kit, "a"), (kit.turned(), "b")):
        half.box("box", (-19, -18), (-1, 12), (-13, 13))
        half.box("box", (-19, 19), (-1, 12), (-13, -12))
        half.box("box", (-11, -10), (0, 4), (-5, 5))
        half.box("box", (-4, -2), (0, 3), (6, 8))
        for z in (-3, 0, 3):
            half.spawn(team, (-15.5, 0, z + 0.5), (0, 0))
        for x, z in ((-15.5, -9.5), (-15.5, 9.5), (-5.5, -9.5), (-12.5, 0.5)):
            half.spawn("any", (x, 0, z), (0, 0))
    return read_qmap(kit.text(), "yard.qmap")
