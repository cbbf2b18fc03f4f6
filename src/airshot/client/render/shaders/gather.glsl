// Lights the patches of the light sheet: by the sky and what surrounds them, or by one LAMP each.
// A PAINTED level's light is on the screen's scale, and takes in the sun.
#include "scene.glsl"

PASSED vec3 point;
PASSED vec2 texel;
flat PASSED mat3 face;
#ifdef LAMP
flat PASSED vec4 source;
flat PASSED vec3 source_color;
#endif

#ifdef VERTEX
uniform vec2 sheet_size;
in vec4 patch_box, lamp;
in vec3 origin, across, upward, lamp_color;
in vec2 phase;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * patch_box.zw;
    point = origin + across * corner.x + upward * corner.y;
    texel = corner + phase;
    face = mat3(normalize(across), normalize(upward), normalize(cross(across, upward)));
#ifdef LAMP
    source = lamp;
    source_color = lamp_color;
#endif
    gl_Position = vec4((patch_box.xy + corner) / sheet_size * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler3D voxels;
uniform vec4 grid;  // its lowest corner, and the size of a voxel
out vec4 gathered;

const int RAYS = 8;
const float SKY_STEPS = 26.0, NEAR_STEPS = 6.0, FAR_STEPS = 64.0;

// How many voxels a ray crosses before it meets one that is filled.
float march(vec3 start, vec3 direction, float most) {
    vec3 last = vec3(textureSize(voxels, 0) - 1);
    float gone = 0.0;
    while (gone < most
        && texelFetch(voxels, ivec3(clamp(start + direction * gone, vec3(0), last)), 0).r == 0.0)
        gone += 1.0;
    return gone;
}

#ifdef PAINTED
uniform vec3 toward_sun, sunlight, skylight;
uniform float least_light;

// Whether a ray that has gone this far met the sky, or nothing at all.
bool is_out(vec3 start, vec3 direction, float gone) {
    vec3 last = vec3(textureSize(voxels, 0) - 1);
    return texelFetch(voxels, ivec3(clamp(start + direction * gone, vec3(0), last)), 0).r < 0.75;
}
#endif

void main() {
    vec3 normal = face[2];
    // Just clear of the voxels that the face itself fills.
    vec3 start = (point - grid.xyz) / grid.w + normal * 1.02 * dot(abs(normal), vec3(1.0));
#ifdef LAMP
    float metres = distance(source.xyz, point);
    float near = max(1.0 - metres / source.w, 0.0);
    vec3 path = (source.xyz - grid.xyz) / grid.w - start;
    float steps = near > 0.0 ? length(path) - 1.8 : 0.0;
    float seen = float(march(start, normalize(path), steps) >= steps);
    float facing = dot(normal, source.xyz - point) / metres;
#ifdef PAINTED
    float share = near * (0.5 + 0.5 * facing);
#else
    float share = near * (0.4 + near) * (0.35 + 0.65 * facing) * 2.0;
#endif
    gathered = vec4(source_color * (share * seen), 0.0);
#else
    // Each of nine neighbours casts other rays, and the blur adds them up.
    ivec2 cell = ivec2(texel) % 3;
#ifndef PAINTED
    vec3 skylight = mix(sky.rgb, vec3(0.52), 0.4) * 1.2;
    vec3 bounced = mix(vec3(0.4, 0.31, 0.24), vec3(0.36, 0.38, 0.46), normal.y * 0.5 + 0.5);
#endif
    vec3 light = vec3(0.0);
    for (int ray = 0; ray < RAYS; ray++) {
        float number = float(ray * 9 + cell.x * 3 + cell.y);
        float share = (number + 0.5) / float(RAYS * 9), turn = number * 2.399963;
        vec3 direction = face * vec3(vec2(cos(turn), sin(turn)) * sqrt(share), sqrt(1.0 - share));
#ifdef PAINTED
        float gone = march(start, direction, skylight.g > 0.0 ? FAR_STEPS : NEAR_STEPS);
        light += least_light * (0.3 + 0.7 * min(gone / NEAR_STEPS, 1.0));
        light += skylight * float(direction.y > 0.0 && is_out(start, direction, gone));
#else
        float gone = march(start, direction, SKY_STEPS);
        bool open = gone >= SKY_STEPS && direction.y > 0.0;
        light += open ? skylight : bounced * min(0.22 + gone * grid.w * 0.3, 1.0);
#endif
    }
    gathered = vec4(light / float(RAYS), 0.0);
#ifdef PAINTED
    float facing = dot(normal, toward_sun);
    float gone = march(start, toward_sun, facing > 0.0 && sunlight.g > 0.0 ? FAR_STEPS : 0.0);
    if (gone > 0.0 && is_out(start, toward_sun, gone)) gathered.rgb += sunlight * (0.5 + 0.5 * facing);
#endif
#endif
}
#endif
