// The flame of a torch or a brazier: an upright quad that faces the eye.
#include "scene.glsl"

PASSED vec3 place;  // across from -1, upward from 0, and its own time

#ifdef VERTEX
in vec4 foot;  // w: its height

void main() {
    vec2 corner = vec2((gl_VertexID & 1) * 2 - 1, gl_VertexID >> 1);
    place = vec3(corner, mod(eye.w, 6.2831853) + gl_InstanceID * 2.4);
    vec3 offset = view_right.xyz * corner.x * 0.33 + vec3(0.0, corner.y, 0.0);
    gl_Position = project(vec4(foot.xyz + offset * foot.w, 1.0));
}
#else
out vec4 shown;

void main() {
    float up = place.y, time = place.z;
    float aside = place.x + up * (0.22 * sin(up * 7.0 - time * 9.0) + 0.1 * sin(up * 15.0 - time * 14.0));
    float width = 1.9 * sqrt(max(up, 0.0)) * (0.92 + 0.08 * sin(time * 11.0) - up);
    float heat = clamp((width - abs(aside)) * 1.7, 0.0, 1.0);
    vec3 color = mix(vec3(0.85, 0.16, 0.02), vec3(1.0, 0.85, 0.4), heat * heat);
    shown = vec4(color, 0.8) * min(heat * 4.0, 1.0);
}
#endif
