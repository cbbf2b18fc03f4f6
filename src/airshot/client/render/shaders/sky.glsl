// The sky: a gradient, the sun, and one drifting layer of cloud.
#include "scene.glsl"

PASSED vec3 toward;

#ifdef VERTEX
in vec4 position;

void main() {
    toward = position.xyz - eye.xyz * position.w;
    gl_Position = project(position);
}
#else
uniform sampler2DArray patterns;
out vec4 shown;

void main() {
    vec3 direction = normalize(toward);
    float height = max(direction.y, 0.0);
    vec2 place = direction.xz / (height + 0.16) * vec2(0.11, 0.19) + eye.w * 0.0012;
    vec4 texel = textureLod(patterns, vec3(place, sky.w), 0.0);
    float cover = smoothstep(0.56, 0.72, texel.r) * smoothstep(0.0, 0.2, height);
    float sunward = dot(direction, sun.xyz);
    float glare = 0.0022 / max(1.0005 - sunward, 1e-4);
    vec3 light = sky_gradient(direction) + SUNLIGHT * glare;
    float lit = clamp(1.0 - (texel.r - 0.6) * 2.2 + dot(texel.ba - 0.5, sun.xz) * 0.7, 0.0, 1.0);
    vec3 cloud = haze() * mix(vec3(0.8, 0.76, 0.85), vec3(2.3, 1.85, 1.45), lit) + glare;
    shown = vec4(toned(mix(light, cloud, cover * 0.85)), 1.0);
}
#endif
