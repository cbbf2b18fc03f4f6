// Players, weapons and debris. They take the sun and its shadows, and are never too dark to read.
#include "scene.glsl"

PASSED vec3 in_shade;
PASSED vec3 from_sun;
PASSED vec3 in_shadow;
PASSED vec4 wear;  // a place among the specks of its surface, and how much they show

#ifdef VERTEX
in vec3 position, normal, color;
in vec2 finish;  // the share of the instance's tint, and glow
in vec4 origin, right, up, back;  // w: whether it is held, then the tint
in float blaze;  // whitens it, or from 0 down lights it
uniform sampler3D floor_light;

// In a painted level, the light of the floor beneath. Never so little that a player could hide.
vec3 light_here() {
    vec3 place = mix(origin.xyz, eye.xyz, origin.w) + vec3(0.0, 0.6, 0.0);
    vec3 light = textureLod(floor_light, (place - floor_low.xyz) * floor_scale.xyz, 0.0).rgb * 2.0;
    return clamp(light * light * 0.5, 0.14 - 0.07 * origin.w, 0.9);
}

void main() {
    mat3 axes = mat3(right.xyz, up.xyz, back.xyz);
    vec3 point = origin.xyz + axes * position, outward = normalize(axes * normal);
    vec3 tint = pow(vec3(right.w, up.w, back.w), vec3(2.2));
    vec3 paint = color * mix(vec3(1.0), tint, finish.x);
    vec3 sight = normalize(point - eye.xyz), mirrored = reflect(sight, outward);
    float held = origin.w, rim = pow(1.0 - abs(dot(sight, outward)), 3.0);

    vec3 ambient = mix(vec3(0.24, 0.2, 0.19), vec3(0.62, 0.68, 0.82), outward.y * 0.5 + 0.5);
    ambient += 0.3 * max(dot(outward, view_up.xyz * 0.5 - view_right.xyz * 0.6 - sight * 0.6), 0.0);
    vec3 sunlight = SUNLIGHT;
    if (floor_low.w > 0.0) {
        vec3 here = light_here();
        ambient *= here * vec3(1.1, 1.0, 0.88);
        sunlight = here * 0.8;
    }
    ambient += max(-blaze, 0.0) * (0.65 + 0.35 * outward.y);
    ambient += flash_color.rgb * flash_share((flash.xyz - point) * flash.w) * 0.6;
    in_shade = paint * (ambient + finish.y * 2.6);
    in_shade += tint * (1.0 - held) * (rim * 0.7 + finish.x * 0.3);
    in_shade += vec3(0.05, 0.06, 0.08) * smoothstep(-0.1, 0.8, mirrored.y) * (0.4 + rim * 1.5);
    in_shade = mix(in_shade, vec3(1.3), max(blaze, 0.0) * blaze);
    from_sun = sunlight * (paint * 0.7 * max(dot(outward, sun.xyz), 0.0)
        + 0.1 * pow(max(dot(mirrored, sun.xyz), 0.0), 10.0));
    // A held weapon may reach through a wall, so its shadow is judged nearer to the eye.
    in_shadow = shadow_place(mix(point, eye.xyz, held * 0.7), vec3(0.0));
    // Among painted walls, a flat colour would look out of place. Far specks would only shimmer.
    float fine = mix(42.0, 150.0, held), near = 1.0 - distance(point, eye.xyz) * 0.09;
    wear = vec4(position * fine + 100.37, floor_low.w > 0.0 ? max(near, 0.0) : 0.0);

    gl_Position = project(vec4(point, 1.0));
    if (held > 0.0) {
        gl_Position.xy *= view_forward.w / view_right.w;
        gl_Position.z = (gl_Position.z + gl_Position.w) * 0.02 - gl_Position.w;
    }
}
#else
#include "sunlight.glsl"
uniform float opacity;
out vec4 shown;

float speck(vec3 place) {
    vec3 mixed = fract(floor(place) * vec3(0.1031, 0.1137, 0.0973));
    mixed += dot(mixed, mixed.yzx + 19.19);
    return fract((mixed.x + mixed.y) * mixed.z) - 0.5;
}

void main() {
    float worn = 1.0 + wear.w * (0.34 * speck(wear.xyz) + 0.26 * speck(wear.xyz * 0.31));
    shown = vec4(toned((in_shade + from_sun * sunlit(in_shadow)) * worn), 1.0) * opacity;
}
#endif
