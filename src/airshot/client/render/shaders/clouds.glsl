// A painted sky: two layers that drift over a flattened dome, the near one twice as fast.
#include "scene.glsl"

PASSED vec3 toward;
flat PASSED vec4 drift;  // how far the far layer has gone, and the picture's share of a layer
flat PASSED float near_layer;

#ifdef VERTEX
#include "shifts.glsl"
in vec3 position;
in vec2 scale;
in vec4 frames;

void main() {
    vec4 by = shift();
    gl_Position = project_shifted(position, by);
    toward = (position + by.xyz - eye.xyz) * vec3(1.0, 3.0, -1.0);
    drift = vec4(fract(eye.w / 16.0) * scale, scale * 2.95);
    near_layer = frames.x;
}
#else
uniform sampler2DArray pictures;
out vec4 shown;

void main() {
    vec2 place = normalize(toward).xz * drift.zw + drift.xy;
    vec4 far = textureLod(pictures, vec3(place, near_layer + 1.0), 0.0);
    vec4 near = textureLod(pictures, vec3(place + drift.xy, near_layer), 0.0);
    shown = vec4(mix(far.rgb, near.rgb, near.a), 1.0);
}
#endif
