// Flat quads of light or smoke, blended with their colour already multiplied by their cover.
#include "scene.glsl"

PASSED vec3 place;  // across times the width there, upward, and that width
flat PASSED vec4 ink;
flat PASSED vec2 shape_and_heat;

#ifdef VERTEX
in vec4 centre, across, upward, color;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float width = mix(1.0, across.w, corner.y);
    place = vec3(corner.x * width, corner.y, width);
    ink = color;
    shape_and_heat = vec2(centre.w, upward.w);
    corner = corner * 2.0 - 1.0;
    gl_Position = project(vec4(centre.xyz + across.xyz * corner.x * width + upward.xyz * corner.y, 1));
}
#else
uniform sampler2DArray shapes;
out vec4 shown;

void main() {
    vec2 texel = textureLod(shapes, vec3(place.x / place.z, place.y, shape_and_heat.x), 0.0).rg;
    shown = ink * texel.r + vec4(vec3(0.9, 0.8, 0.62) * (texel.g * shape_and_heat.y), 0.0);
}
#endif
