// Fills a face's patch of the light sheet with the sum of its styles. 0.5 is full light.
PASSED vec2 place;  // in samples
flat PASSED ivec3 grid;  // its size, and its first sample
flat PASSED vec4 factors;

#ifdef VERTEX
uniform vec2 sheet_size;
in ivec4 patch_box;
in int start;
in vec4 strengths;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * (patch_box.zw + 2);
    place = corner - 1.0;
    grid = ivec3(patch_box.zw, start);
    factors = strengths;
    gl_Position = vec4((patch_box.xy + corner) / sheet_size * 2.0 - 1.0, 0.0, 1.0);
}
#else
#include "exposure.glsl"
uniform sampler2D picture;
out vec4 packed_light;

void main() {
    ivec2 own = clamp(ivec2(place), ivec2(0), grid.xy - 1);
    vec3 light = vec3(0.0);
    for (int style = 0; style < 4; style++) {
        int at = grid.z + (style * grid.y + own.y) * grid.x + own.x;
        if (factors[style] > 0.0)
            light += texelFetch(picture, ivec2(at & 4095, at >> 12), 0).rgb * factors[style];
    }
    packed_light = exposed(light * 2.0);
}
#endif
