"""The rules of harm and healing that are in force: the mode's keys, unless a round has others."""

from typing import final

from airshot.game.settings import Settings


@final
class Twist:
    def __init__(self, settings: Settings) -> None:
        self.damage = settings.damage
        self.self_damage = settings.self_damage
        self.instagib = settings.instagib
        self.vampire = settings.vampire
        self.regen = settings.regen
