// A level's faces. With LIQUID they ripple and mirror the sky.
#include "scene.glsl"

PASSED vec3 point;
PASSED vec4 places;  // in the pattern, and on the light sheet
PASSED vec3 in_shadow;
flat PASSED vec3 base;
flat PASSED vec3 second;
flat PASSED vec3 look;  // the pattern's layer, glow, opacity
flat PASSED vec3 sun_on_face;  // across, upward, outward

#ifdef VERTEX
in vec3 position, normal, color, detail, finish;
in vec2 uv, sheet_uv;
invariant gl_Position;

void main() {
    vec3 across = normalize(cross(abs(normal.y) > 0.99 ? vec3(0, 0, -1) : vec3(0, 1, 0), normal));
    sun_on_face = sun.xyz * mat3(across, cross(normal, across), normal);
    sun_on_face *= smoothstep(0.0, 0.1, sun_on_face.z);
    point = position;
    places = vec4(uv, sheet_uv);
    in_shadow = shadow_place(position, normal);
    base = color;
    second = detail;
    look = finish;
    gl_Position = project(vec4(position, 1.0));
}
#else
#include "sunlight.glsl"
uniform sampler2DArray patterns;
uniform sampler2D light_sheet;
out vec4 shown;

void main() {
#ifdef LIQUID
    vec4 texel = 0.5 * (texture(patterns, vec3(places.xy * 0.31 + eye.w * 0.013, look.x))
        + texture(patterns, vec3(places.yx * 0.083 - eye.w * 0.006, look.x)));
    texel.r *= 0.2 + look.y;
#else
    vec4 texel = texture(patterns, vec3(places.xy, look.x), -0.6);
#endif
    vec2 slope = texel.ba * 2.0 - 1.0;
    vec3 color = mix(base, second, texel.r) * (texel.g * 2.0);
    vec3 light = textureLod(light_sheet, places.zw, 0.0).rgb;
    light *= light * BRIGHTEST;
    float sunny = sunlit(in_shadow);
    light += SUNLIGHT * (sunny * max(sun_on_face.z + dot(slope, sun_on_face.xy), 0.0));
    light = color * mix(light + flash_light(point), vec3(2.6), min(look.y, 1.0) * 0.85);
    float opacity = look.z;
#ifdef LIQUID
    vec3 mirrored = reflect(normalize(point - eye.xyz), normalize(vec3(slope.x, 2.0, slope.y)));
    float grazing = 1.0 - abs(mirrored.y);
    float mirror = (0.05 + 0.55 * grazing * grazing * grazing) * max(1.0 - look.y * 2.0, 0.0);
    float glint = smoothstep(0.985, 1.0, dot(mirrored, sun.xyz)) * sunny;
    light = mix(light, sky_gradient(mirrored) + SUNLIGHT * glint * 6.0, mirror);
    opacity = mix(opacity, 1.0, mirror);
#endif
    shown = vec4(toned(fogged(light, 1.0 / gl_FragCoord.w)), 1.0) * opacity;
}
#endif
