"""The faces of a .qmap's brushes that are worth drawing."""

from airshot.maps.qmap.brush import Brush
from airshot.maps.trimming import Body, Trimmer, is_sliver
from airshot.world.level import Face
from airshot.world.material import Material


def visible_faces(
    brushes: list[Brush], tags: dict[int, int], materials: list[Material]
) -> list[Face]:
    """`tags` gives each material number's index in `materials`, and must keep their order."""
    bodies: list[Body] = []
    for brush in brushes:
        tag = tags[brush.material]
        opacity = materials[tag].look.opacity
        shape = brush.polytope() if opacity > 0.0 else None
        if shape is not None:
            bodies.append(Body(shape, tag, opacity == 1.0, len(bodies), brush.piece))
    trimmer = Trimmer(bodies)
    return [
        Face(corners, side.normal, body.tag, None, body.piece)
        for body in bodies
        for side in body.shape.sides
        if not is_sliver(side.corners, side.normal)
        for corners in (trimmer.parts(body, side) if body.piece < 0 else trimmer.whole(body, side))
    ]
