"""Keyboard, mouse and trigger, turned into one seat's controls. Keys go by place, not letter."""

import pygame

from airshot.core.angles import DEGREE, QUARTER_TURN, wrap
from airshot.core.vec import clamp
from airshot.game import requests
from airshot.game.command import BUTTONS
from airshot.game.weapons.arsenal import Weapon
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
_REQUESTS = {
    pygame.KSCAN_RETURN: requests.START,
    pygame.KSCAN_K: requests.GIVE_UP,
    pygame.KSCAN_R: requests.RESET,
    pygame.KSCAN_BACKSPACE: requests.RESTART,
    pygame.KSCAN_Z: requests.DROP_AMMO,
    pygame.KSCAN_X: requests.DROP_WEAPON,
    pygame.KSCAN_C: requests.TOSS_RUNE,
    pygame.KSCAN_V: requests.TOSS_FLAG,
    pygame.KSCAN_N: requests.NEXT_ROUTE,
    pygame.KSCAN_1: requests.CHOOSE_1,
    pygame.KSCAN_2: requests.CHOOSE_2,
    pygame.KSCAN_3: requests.CHOOSE_3,
}
_DIGITS = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in range(10)}
_TRIGGER = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
_FULL_SQUEEZE = 32767
_SLACK = 0.08  # of the trigger's travel; a worn one does not rest at 0
_MOUSE = {pygame.BUTTON_LEFT: "fire", pygame.BUTTON_RIGHT: "alt"}


class Keys:
    def __init__(self, view: View, own: Own) -> None:
        self._view, self._own = view, own
        self._held: set[str] = set()
        self._tapped: set[str] = set()  # since the last frame, though perhaps released again
        self._dash_waits = 0.0
        self._dash_ended = 0
        self._pressure = 0.0  # the trigger's last, while it was down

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
            if event.type == pygame.KEYDOWN and event.scancode in _DIGITS:
                self._choose_by_key(_DIGITS[event.scancode])
            if event.type == pygame.KEYDOWN and event.scancode in _REQUESTS:
                self._own.controls.ask(_REQUESTS[event.scancode])
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis == _TRIGGER:
            self._squeeze(event.value / _FULL_SQUEEZE)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._squeeze(0.0)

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
        controls.pressure = self._pressure if active & {"trigger", "fire"} == {"trigger"} else 1.0
        if "trigger" in active:
            active.add("fire")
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

    def _squeeze(self, travel: float) -> None:
        self._press("trigger", travel > _SLACK)
        if travel > _SLACK:
            self._pressure = (travel - _SLACK) / (1 - _SLACK)

    def _choose_by_key(self, key: int) -> None:
        """Weapons that share a key take turns."""
        ring = self._ring()
        shared = [weapon for weapon in ring if weapon.key == key and self._is_at_hand(weapon)]
        if ring[-1].key != key:
            shared.sort(key=self._view.scene.arsenal.weapons.index)
        if shared:
            self._own.controls.weapon = shared[0].number

    def _step_weapon(self, steps: int) -> None:
        *others, chosen = self._ring()
        ring = [chosen, *filter(self._is_at_hand, others)]
        self._own.controls.weapon = ring[steps % len(ring)].number

    def _ring(self) -> list[Weapon]:
        """All the weapons, from the one after the chosen one round to that."""
        arsenal = self._view.scene.arsenal
        chosen = arsenal.numbered(self._own.controls.weapon) or self._own.body.arms.selected
        after = arsenal.weapons.index(chosen) + 1
        return arsenal.weapons[after:] + arsenal.weapons[:after]

    def _is_at_hand(self, weapon: Weapon) -> bool:
        return self._own.body.arms.can_select(weapon, self._view.now)
