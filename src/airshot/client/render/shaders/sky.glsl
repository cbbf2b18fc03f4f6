// The sky: a gradient, the sun, and one drifting layer of cloud.
#include "scene.glsl"

PASSED vec3 toward;
flat PASSED vec4 toward_sun;  // w: how far the clouds have drifted
flat PASSED vec4 overhead;  // w: the clouds' layer
flat PASSED vec3 horizon;

#ifdef VERTEX
in vec4 position;

void main() {
    toward = position.xyz - eye.xyz * position.w;
    toward_sun = vec4(sun.xyz, eye.w * 0.0012);
    overhead = vec4(zenith(), sky.w);
    horizon = haze();
    gl_Position = project(position);
}
#else
uniform sampler2DArray patterns;
out vec4 shown;

void main() {
    vec3 direction = normalize(toward);
    float height = max(direction.y, 0.0), sunward = dot(direction, toward_sun.xyz);
    vec2 place = direction.xz / (height + 0.16) * vec2(0.14, 0.24) + toward_sun.w;
    float cloud = textureLod(patterns, vec3(place, overhead.w), 0.0).r;
    float cover = clamp(cloud * 7.0 - 4.4, 0.0, 0.85) * min(height * 5.0, 1.0);
    vec3 white = horizon * mix(vec3(2.5, 2.0, 1.5), vec3(0.9, 0.85, 0.95), cloud * 3.0 - 2.05);
    vec3 light = mix(sky_gradient(overhead.rgb, horizon, height, sunward), white, cover);
    shown = vec4(toned(light + SUNLIGHT * (0.0012 / (1.0003 - sunward))), 1.0);
}
#endif
