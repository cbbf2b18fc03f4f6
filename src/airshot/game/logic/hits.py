"""Catalog entries for the hit that is being judged. Outside one, each is 0, no or none."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.vec import length
from airshot.game.logic.bound import Bound, flag
from airshot.game.logic.places import packed
from airshot.script.catalog import Entry
from airshot.script.runtime.node import NONE
from airshot.script.runtime.numbers import single

_PARTIES: Final = "attacker player, victim player, weapon weapon"

ENTRIES: Final = (
    Entry(
        "query",
        "hitDamage",
        _PARTIES,
        "f64",
        "The damage of a hit that `canDamage` allows, before armour; by default `hit.damage`.",
        result="hitPoints",
        since=2,
    ),
    Entry(
        "query",
        "hitPush",
        _PARTIES,
        "f64",
        "Multiplies the push of a hit on another player. Unwritten, it is 1.",
        result="pushFactor",
        since=2,
    ),
    Entry(
        "query",
        "worldDamage",
        "victim player, weapon weapon",
        "f64",
        "The damage of a fall, a liquid or a machine; by default `hit.damage`.",
        result="hitPoints",
        since=2,
    ),
    Entry(
        "event",
        "hit",
        _PARTIES,
        "",
        "A hit has pushed and hurt. If the victim still has no health, `kill` follows.",
        since=2,
    ),
)


def _field(name: str, type: str, help: str) -> Entry:
    return Entry("field", f"hit.{name}", "", type, help, since=2)


@final
class Damage(Bound):
    entry: ClassVar = _field(
        "damage", "f32", "Of the hit in `hitDamage` and `hitPush`; in `hit` and `kill`, as dealt."
    )

    def real(self) -> float:
        hit = self.match.combat.landing
        return 0.0 if hit is None else single(hit.damage)


@final
class Push(Bound):
    entry: ClassVar = _field("push", "f32", "The speed that it gives, in m/s.")

    def real(self) -> float:
        hit = self.match.combat.landing
        return 0.0 if hit is None else single(length(hit.push))


@final
class Head(Bound):
    entry: ClassVar = _field("head", "bool", "It is a headshot.")

    def whole(self) -> i64:
        hit = self.match.combat.landing
        return flag(hit is not None and hit.headshot)


@final
class Direct(Bound):
    entry: ClassVar = _field(
        "direct", "bool", "The shot itself met the victim, not just its blast."
    )

    def whole(self) -> i64:
        hit = self.match.combat.landing
        return flag(hit is not None and hit.direct)


@final
class Weapon(Bound):
    entry: ClassVar = _field("weapon", "weapon", "What it was dealt with.")

    def whole(self) -> i64:
        hit = self.match.combat.landing
        return NONE if hit is None else hit.weapon


@final
class Origin(Bound):
    entry: ClassVar = _field("origin", "place", "Where the attacker's feet were as they fired.")

    def whole(self) -> i64:
        hit = self.match.combat.landing
        return NONE if hit is None else packed(hit.origin)
