"""The object `duelmods`: each round, one twist for everybody."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from airshot.core.packing import Packer
from airshot.game.board import Board
from airshot.game.body import Body
from airshot.game.logic.bound import Bound
from airshot.game.logic.referee import BoundObject, Referee
from airshot.game.movement.build import thousandths
from airshot.game.objects.growth import Growth
from airshot.game.objects.modifiers import MODIFIERS, PLAIN, Modifier
from airshot.game.seat import Seat
from airshot.game.traits import arm_only, set_most_health
from airshot.game.twist import Twist
from airshot.game.weapons.arsenal import bit_of
from airshot.script.catalog import Entry
from airshot.script.runtime.node import GO_ON, Node

ENTRIES: Final = (
    Entry(
        "param",
        "onlyModifier",
        "",
        "int",
        "The number of the one to play in every round; 0 draws them.",
        owner="duelmods",
        since=2,
        high=len(MODIFIERS),
    ),
)


@final
class DuelMods(BoundObject):
    entry: ClassVar = Entry("object", "duelmods", "", "", "Thirty twists, each for one round.")

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.modifier = PLAIN
        self._growth: Final = referee.object_of(Growth)
        self._only: Final = int(self.param("onlyModifier"))
        self._left: list[int] = []
        self._last = -1

    def clear(self) -> None:
        self._left, self._last = [], -1

    def begin_round(self) -> None:
        if self.modifier is not PLAIN:
            self._put_in_force(PLAIN)

    def pick(self) -> None:
        self._last = self._only - 1 if 0 < self._only <= len(MODIFIERS) else self._draw()
        self._put_in_force(MODIFIERS[self._last])
        for seat in self.match.seats:
            if seat.body.alive:
                self._equip(seat.body)
        self.match.announce(self.modifier.title)

    def note_spawn(self, seat: Seat) -> None:
        if self.modifier is not PLAIN:
            self._equip(seat.body)

    def show(self, viewer: Seat, board: Board) -> None:
        if self.modifier is not PLAIN:
            board.say(self.modifier.title)

    def pack(self, packer: Packer) -> None:
        for number in [self._last, *self._left]:
            packer.whole(number)

    def _draw(self) -> int:
        """Nor does a fresh set begin with the one that ended the last."""
        self._left = self._left or list(range(len(MODIFIERS)))
        choices = [number for number in self._left if number != self._last]
        number = choices[self.match.rng.below(len(choices))]
        self._left.remove(number)
        return number

    def _put_in_force(self, modifier: Modifier) -> None:
        self.modifier = modifier
        twist = self.match.combat.twist = Twist(self.match.settings)
        twist.damage *= modifier.damage
        twist.self_damage = twist.self_damage and modifier.self_damage
        twist.instagib = twist.instagib or modifier.instagib
        twist.vampire = twist.vampire or modifier.vampire
        twist.regen = twist.regen or modifier.regen

    def _equip(self, body: Body) -> None:
        scene, modifier = self.match.scene, self.modifier
        issued, names = scene.outfit.weapons, modifier.weapons.split()
        named = [scene.arsenal.named(name) for name in names]
        listed = sum([bit_of(one.number) for one in named if one is not None])
        arm_only(scene, body, listed & issued or issued)
        set_most_health(body, float(modifier.health) or scene.settings.health)
        build, standard = body.build, scene.physique.build
        build.gravity = thousandths(modifier.gravity, 0)
        build.dash_wait = thousandths(modifier.dash_wait, 0)
        build.walks = standard.walks and modifier.walks
        build.grapples = standard.grapples or not modifier.walks
        body.rebuild()
        self._growth.resize(body, thousandths(modifier.size, 0))


@final
class Pick(Bound):
    entry: ClassVar = Entry(
        "action",
        "pickDuelModifier",
        "",
        "",
        "Draws one for the rest of the round. None comes again until all have been played.",
        owner="duelmods",
        reads=("onlyModifier",),
        weight=8000,
    )

    def __init__(self, referee: Referee, operands: list[Node]) -> None:
        super().__init__(referee, operands)
        self.modifiers: Final = referee.object_of(DuelMods)

    def run(self) -> i64:
        self.modifiers.pick()
        return GO_ON
