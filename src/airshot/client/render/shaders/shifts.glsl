// How far a face's entity has moved, as `Batch.shifts` holds it. w is its state.
uniform sampler2D shifts;
in float slot;

const float PRESSED = 1.0, REMOVED = 2.0;

vec4 shift() {
    return texelFetch(shifts, ivec2(int(slot) & 255, int(slot) >> 8), 0);
}

// Where a door lies flush with a wall, the wall shows.
vec4 project_shifted(vec3 point, vec4 by) {
    vec4 seen = project(vec4(point + by.xyz, 1.0));
    seen.z += slot > 0.0 ? 1e-4 : 0.0;
    return by.w == REMOVED ? OUT_OF_SIGHT : seen;
}
