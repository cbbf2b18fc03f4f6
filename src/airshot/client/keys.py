"""Keyboard and mouse, turned into one seat's controls. Keys go by their place, not their letter."""

import pygame

from airshot.core.angles import DEGREE, QUARTER_TURN, wrap
from airshot.core.vec import clamp
from airshot.game.command import BUTTONS
from airshot.net.view import Own, View

RADIANS_A_COUNT = 0.022 * 2.0 * DEGREE

_EARLY_DASH = 0.1  # seconds for which a press waits until a dash is possible

_KEYS = {
    pygame.KSCAN_W: "forward",
    pygame.KSCAN_S: "back",
    pygame.KSCAN_A: "left",
    pygame.KSCAN_D: "right",
    pygame.KSCAN_SPACE: "jump",
    pygame.KSCAN_LSHIFT: "dash",
    pygame.KSCAN_Q: "grapple",
    pygame.KSCAN_E: "use",
    pygame.KSCAN_TAB: "scores",
}
_MOUSE = {pygame.BUTTON_LEFT: "fire", pygame.BUTTON_RIGHT: "alt"}


class Keys:
    def __init__(self, view: View, own: Own) -> None:
        self._view, self._own = view, own
        self._held: set[str] = set()
        self._tapped: set[str] = set()  # since the last frame, though perhaps released again
        self._dash_waits = 0.0
        self._dash_ended = 0

    @property
    def wants_scores(self) -> bool:
        return "scores" in self._held

    def handle(self, event: pygame.Event, turn_share: float) -> None:
        if event.type == pygame.MOUSEMOTION:
            controls, step = self._own.controls, RADIANS_A_COUNT * turn_share
            controls.yaw = wrap(controls.yaw - event.rel[0] * step)
            controls.pitch = clamp(
                controls.pitch - event.rel[1] * step, -QUARTER_TURN, QUARTER_TURN
            )
        elif event.type == pygame.MOUSEWHEEL:
            self._step_weapon(-event.y)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._press(_MOUSE.get(event.button), event.type == pygame.MOUSEBUTTONDOWN)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._press(_KEYS.get(event.scancode), event.type == pygame.KEYDOWN)
            weapons, slot = self._view.scene.arsenal.weapons, event.scancode - pygame.KSCAN_1
            if event.type == pygame.KEYDOWN and 0 <= slot < min(len(weapons), 10):
                self._own.controls.weapon = weapons[slot].number

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()
        self._dash_waits = 0.0

    def apply(self, seconds: float) -> None:
        """Once a frame, after its events."""
        controls, motion = self._own.controls, self._own.body.motion
        active = self._held | self._tapped
        self._dash_waits = self._dash_waits - seconds if motion.dash_ends == self._dash_ended else 0
        if "dash" in self._tapped:
            self._dash_waits, self._dash_ended = _EARLY_DASH, motion.dash_ends
        if self._dash_waits > 0:
            active.add("dash")
        self._tapped.clear()
        controls.forward = float(("forward" in active) - ("back" in active))
        controls.side = float(("right" in active) - ("left" in active))
        controls.buttons = sum(BUTTONS.get(action, 0) for action in active)

    def _press(self, action: str | None, is_down: bool) -> None:
        if action is not None and is_down:
            self._tapped |= {action} - self._held
            self._held.add(action)
        elif action is not None:
            self._held.discard(action)

    def _step_weapon(self, steps: int) -> None:
        controls = self._own.controls
        numbers = [weapon.number for weapon in self._view.scene.arsenal.weapons]
        chosen = (
            controls.weapon if controls.weapon in numbers else self._own.body.arms.weapon.number
        )
        controls.weapon = numbers[(numbers.index(chosen) + steps) % len(numbers)]
