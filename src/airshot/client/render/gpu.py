"""The OpenGL context, and the shader programs in `shaders/`."""

import re
import sys
from pathlib import Path
from typing import Any

import moderngl

from airshot.core.errors import InputError

NO_OPENGL = "this computer offers no OpenGL 3.3, which the game needs; update its graphics driver"

# Each texture keeps one unit, and each uniform block one binding, in every program.
UNITS = {
    "patterns": 1,
    "light_sheet": 2,
    "sun_depth": 3,
    "shapes": 4,
    "picture": 5,
    "voxels": 6,
    "atlas": 7,
    "marks": 8,
    "shifts": 9,
    "pictures": 10,
    "floor_light": 11,
}
BLOCKS = {"Frame": 0, "Daylight": 1}

_SHADERS = Path(__file__).with_name("shaders")
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
# The names without a version come only with a distribution's development packages.
_LIBRARIES = {"libgl": "libGL.so.1", "libegl": "libEGL.so.1", "libx11": "libX11.so.6"}


class Gpu:
    """Adopts the window's context, or makes one that needs no display."""

    def __init__(self, windowed: bool) -> None:
        options: dict[str, Any] = {"standalone": not windowed}
        if sys.platform == "linux":
            options |= _LIBRARIES if windowed else _LIBRARIES | {"backend": "egl"}
        try:
            self.gl = moderngl.create_context(330, **options)
        except Exception:  # glcontext raises nothing narrower
            raise InputError(NO_OPENGL) from None
        self.gl.gc_mode = "context_gc"
        renderer = self.gl.info["GL_RENDERER"].lower()
        self.is_software = any(name in renderer for name in _SOFTWARE)
        self._programs: dict[tuple[str, ...], moderngl.Program] = {}

    def program(self, name: str, *switches: str) -> moderngl.Program:
        """One file holds both stages, under `#ifdef VERTEX` and `#else`."""
        key = (name, *switches)
        if key not in self._programs:
            switches += () if self.is_software else ("HARDWARE",)
            source = "".join(f"#define {switch}\n" for switch in switches) + _source(name)
            program = self._programs[key] = self.gl.program(
                f"#version 330 core\n#define VERTEX\n#define PASSED out\n{source}",
                f"#version 330 core\n#define PASSED in\n{source}",
            )
            for member in program:
                if member in UNITS:
                    program[member] = UNITS[member]
                elif isinstance(block := program[member], moderngl.UniformBlock):
                    block.binding = BLOCKS[member]
        return self._programs[key]

    def vertex_array(
        self,
        program: moderngl.Program,
        *layouts: tuple[moderngl.Buffer, str],
        indices: moderngl.Buffer | None = None,
    ) -> moderngl.VertexArray:
        """A layout reads `position:3f color:3f`, and ends in `/i` if it steps once an instance."""
        content = []
        for buffer, layout in layouts:
            fields, slash, step = layout.partition("/")
            formats, names = [], []
            for name, form in (field.split(":") for field in fields.split()):
                is_read = program.get(name, None) is not None
                formats.append(form if is_read else f"{form[0]}x{form[2:] or 4}")
                names += [name] * is_read
            content.append((buffer, " ".join(formats) + slash + step, *names))
        return self.gl.vertex_array(program, content, indices)

    def mipmapped(self, size: tuple[int, int, int], texels: bytes) -> moderngl.TextureArray:
        """Filtered as finely as this GPU can afford."""
        layers = self.gl.texture_array(size, 4, texels)
        layers.build_mipmaps()
        if self.is_software:
            layers.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        else:
            layers.anisotropy = 16.0
        return layers


class Instances:
    """One shape, drawn once for each record of the bytes that a frame hands over."""

    def __init__(
        self, gpu: Gpu, shader: str, record: str, *mesh: tuple[moderngl.Buffer, str]
    ) -> None:
        """With no mesh the shape is a quad, whose corners the shader works out."""
        self._record_size = 4 * sum(int(field[-2]) for field in record.split())
        self._records = gpu.gl.buffer(reserve=self._record_size, dynamic=True)
        self._array = gpu.vertex_array(gpu.program(shader), *mesh, (self._records, f"{record}/i"))
        if not mesh:
            self._array.mode, self._array.vertices = moderngl.TRIANGLE_STRIP, 4

    def draw(self, records: bytes) -> None:
        if records:
            self._records.orphan(len(records))
            self._records.write(records)
            self._array.render(instances=len(records) // self._record_size)


def _source(name: str) -> str:
    text = (_SHADERS / f"{name}.glsl").read_text("utf-8")
    return re.sub(r'#include "(\w+)\.glsl"', lambda found: _source(found[1]), text)
