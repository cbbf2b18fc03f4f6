"""The upright box that a body collides as. Its position is the middle of its bottom face."""

from typing import Final, final

from airshot.core.vec import Vec


@final
class Hull:
    def __init__(self, half_width: float, height: float) -> None:
        self.half_width: Final = half_width
        self.height: Final = height

    def low(self, feet: Vec) -> Vec:
        return (feet[0] - self.half_width, feet[1], feet[2] - self.half_width)

    def high(self, feet: Vec) -> Vec:
        return (feet[0] + self.half_width, feet[1] + self.height, feet[2] + self.half_width)
