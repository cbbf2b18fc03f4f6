// Covers the picture with the colour of what the eye is in, most thickly at its edges.
#include "scene.glsl"

PASSED vec2 place;
flat PASSED vec4 ink;

#ifdef VERTEX
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ink = vec4(toned(murk.rgb), 1.0) * murk.w;
    gl_Position = vec4(place, 0.0, 1.0);
}
#else
out vec4 shown;

void main() {
    shown = ink * (0.6 + 0.2 * dot(place, place));
}
#endif
