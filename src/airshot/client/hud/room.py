"""Keeps the parts of the HUD off each other."""

Box = tuple[float, float, float, float]  # left, top, right, bottom


def first_free(taken: list[Box], wanted: Box) -> float:
    """The top of the box, once it has slid down past all that is in its way."""
    y, height, has_moved = wanted[1], wanted[3] - wanted[1], True
    while has_moved:
        has_moved = False
        for left, top, right, bottom in taken:
            if left < wanted[2] and wanted[0] < right and top - height < y < bottom:
                y, has_moved = bottom, True
    return y
