"""How good a bot is. Each trait is given at four levels, and runs straight between them."""

from typing import Final, final

from mypy_extensions import i64

# The skills of a beginner, and of an intermediate, an advanced and an expert player.
_LEVELS: Final = (0, 3, 5, 7)


@final
class Skill:
    def __init__(self, skill: int) -> None:
        self.skill: Final = skill
        at = self._between
        # Senses.
        self.view_cone: Final = at(1.55, 1.7, 1.85, 2.0)  # rad, edge to edge
        self.hears_steps: Final = at(12, 16, 20, 24)  # m
        self.hears_guns: Final = at(45, 55, 65, 75)
        self.hearing_error: Final = at(0.3, 0.22, 0.15, 0.1)  # share of the distance
        self.memory_ms: Final[i64] = round(at(1500, 2500, 3500, 5000))
        self.reaction_ms: Final = at(450, 300, 200, 150)
        self.second_look: Final = at(0.75, 0.65, 0.55, 0.45)  # of that, for someone just seen
        # Aim.
        self.vision_lag: Final = at(0.16, 0.12, 0.09, 0.06)  # s
        self.lag_foreseen: Final = at(0, 0.3, 0.6, 0.8)
        self.reads_turn: Final = at(0.4, 0.28, 0.16, 0.09)  # s to notice a change of velocity
        self.aim_error: Final = at(0.1, 0.06, 0.045, 0.03)  # rad
        self.crossing_error: Final = at(0.15, 0.1, 0.075, 0.055)  # rad for each rad/s
        self.error_drift: Final = at(0.25, 0.2, 0.15, 0.12)  # s
        self.tracking: Final = at(7, 10, 15, 22)  # 1/s
        self.turn_speed: Final = at(4, 6, 9, 13)  # rad/s
        self.shoots_within: Final = at(0.15, 0.1, 0.07, 0.04)  # rad
        self.lead: Final = at(0.3, 0.6, 0.85, 0.95)  # share of a projectile's true lead
        self.lead_error: Final = at(0.35, 0.3, 0.2, 0.12)
        self.aim_height: Final = at(0.44, 0.49, 0.53, 0.58)  # share of a body's
        # Knowledge.
        self.picks_by_range: Final = skill >= 2
        # Most alt fire, shots at the just lost, dodging, and a second jump that saves a first.
        self.knows_alts: Final = skill >= _LEVELS[1]
        # Blasts at the feet, throws, ricochets, a scope that has a price, and dashes to dodge.
        self.knows_tricks: Final = skill >= _LEVELS[2]
        # Footwork, a second.
        self.strafing: Final = at(0.35, 0.7, 1, 1)  # share of a fight
        self.side_changes: Final = at(1, 1.4, 2, 2.6)
        self.fight_jumps: Final = at(0, 0.1, 0.35, 0.6)
        self.fight_dashes: Final = at(0, 0.05, 0.2, 0.35)
        self.travel_dashes: Final = at(0, 0.05, 0.3, 0.7)
        self.hooks: Final = at(0, 0, 0.4, 0.6) if self.knows_tricks else 0.0
        self.hop_speed: Final = at(1, 1, 1.35, 1.55) if self.knows_tricks else 1.0  # x running
        self.flight_pace: Final = at(0.8, 0.93, 0.97, 1)  # x running, with an eye on a pursuer
        self.dash_jumps: Final = skill > _LEVELS[2]
        # Racing.
        self.wanders: Final = at(0.7, 0.5, 0.35, 0.25)  # m from a line
        self.lapses: Final = at(0.09, 0.06, 0.04, 0.02)  # a second

    def _between(self, beginner: float, middling: float, advanced: float, expert: float) -> float:
        values = (beginner, middling, advanced, expert)
        upper = 1
        while upper < 3 and self.skill > _LEVELS[upper]:
            upper += 1
        share = (self.skill - _LEVELS[upper - 1]) / (_LEVELS[upper] - _LEVELS[upper - 1])
        return values[upper - 1] + (values[upper] - values[upper - 1]) * share
