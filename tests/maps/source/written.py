"""Small .map files, in Quake's space and units."""

from airshot.maps.source.reader import read_map

STANDARD = "0 0 0 1 1"


def side(points, texture="wall", alignment=STANDARD):
    return " ".join(f"( {x} {y} {z} )" for x, y, z in points) + f" {texture} {alignment}"


def sides(low, high, texture="wall", alignment=STANDARD):
    """Of a box: west, east, south, north, bottom and top."""
    (x, y, z), (u, v, w) = low, high
    planes = [
        [(x, 0, 0), (x, 1, 0), (x, 0, 1)],
        [(u, 0, 0), (u, 0, 1), (u, 1, 0)],
        [(0, y, 0), (0, y, 1), (1, y, 0)],
        [(0, v, 0), (1, v, 0), (0, v, 1)],
        [(0, 0, z), (1, 0, z), (0, 1, z)],
        [(0, 0, w), (0, 1, w), (1, 0, w)],
    ]
    return [side(points, texture, alignment) for points in planes]


def brush(lines):
    return "{\n" + "".join(f"{line}\n" for line in lines) + "}\n"


def block(low, high, texture="wall", alignment=STANDARD):
    return brush(sides(low, high, texture, alignment))


def entity(classname, *brushes, **keys):
    pairs = "".join(f'"{key}" "{value}"\n' for key, value in keys.items())
    return f'{{\n"classname" "{classname}"\n{pairs}{"".join(brushes)}}}\n'


FLOOR = block((-512, -512, -16), (512, 512, 0), "floor")
START = entity("info_player_deathmatch", origin="-256 -256 24")


def text(*brushes, entities="", **keys):
    """A floor and a spawn. Without keys, the first of `brushes` starts on line 11."""
    return entity("worldspawn", FLOOR, *brushes, **keys) + START + entities


def read(source, **options):
    return read_map(source.encode("latin-1"), "test.map", **options)


def level(*brushes, **rest):
    return read(text(*brushes, **rest))
