// Averages each texel of gathered light with its eight neighbours, and packs it into bytes.
#include "scene.glsl"

#ifdef VERTEX
#include "cover.glsl"
#else
#include "exposure.glsl"
uniform sampler2D picture;
out vec4 packed_light;

void main() {
    vec3 light = vec3(0.0);
    for (int near = 0; near < 9; near++)
        light += texelFetch(picture, ivec2(gl_FragCoord.xy) + ivec2(near % 3, near / 3) - 1, 0).rgb;
    light /= 9.0;
#ifdef PAINTED
    packed_light = exposed(light);
#else
    light /= 1.0 + max(light.r, max(light.g, light.b)) * 0.25;  // many lamps must not bleach a room
    packed_light = vec4(sqrt(light / BRIGHTEST), 1.0);
#endif
}
#endif
