// A level's faces. With LIQUID they ripple and mirror the sky.
// A software rasteriser pays dearly for each uniform that a pixel reads, so all come by the vertex.
#include "scene.glsl"

PASSED vec4 places;  // in the pattern, and on the light sheet
PASSED vec4 in_shadow;  // w: the share of fog
PASSED vec3 to_flash;  // 1 long at the end of its reach
flat PASSED vec4 base;  // w: the pattern's layer
flat PASSED vec4 to_detail;  // w: opacity
flat PASSED vec4 sun_on_face;  // across, upward, outward; w: the light of its own glow
flat PASSED vec3 fog_color;
flat PASSED vec3 flash_tint;
#ifdef LIQUID
PASSED vec3 sight;
flat PASSED vec4 toward_sun;  // w: seconds
flat PASSED vec3 overhead;
#endif

#ifdef VERTEX
in vec3 position, normal, color, detail, finish;  // the last: layer, glow, opacity
in vec2 uv, sheet_uv;

void main() {
    gl_Position = project(vec4(position, 1.0));
    vec3 across = normalize(cross(abs(normal.y) > 0.99 ? vec3(0, 0, -1) : vec3(0, 1, 0), normal));
    vec3 sunward = sun.xyz * mat3(across, cross(normal, across), normal);
    float glow = min(finish.y, 1.0);
    sun_on_face = vec4(sunward * smoothstep(0.0, 0.1, sunward.z) * (1.0 - glow), glow * 1.9);
    places = vec4(uv, sheet_uv);
    in_shadow = vec4(shadow_place(position, normal), (gl_Position.w - FOG_FROM) * FOG_A_METRE);
    to_flash = (flash.xyz - position) * flash.w;
    base = vec4(color * 2.0, finish.x);
    to_detail = vec4((detail - color) * 2.0, finish.z);
    fog_color = haze();
    flash_tint = flash_color.rgb;
#ifdef LIQUID
    sight = position - eye.xyz;
    toward_sun = vec4(sun.xyz, eye.w);
    overhead = zenith();
#endif
}
#else
#include "sunlight.glsl"
uniform sampler2DArray patterns;
uniform sampler2D light_sheet;
out vec4 shown;

void main() {
#ifdef LIQUID
    vec4 texel = 0.5 * (texture(patterns, vec3(places.xy * 0.31 + toward_sun.w * 0.013, base.w))
        + texture(patterns, vec3(places.yx * 0.083 - toward_sun.w * 0.006, base.w)));
    texel.r *= 0.2 + sun_on_face.w * 0.5;
#else
    vec4 texel = texture(patterns, vec3(places.xy, base.w), -0.25);
#endif
    vec2 slope = texel.ba * 2.0 - 1.0;
    vec3 light = textureLod(light_sheet, places.zw, 0.0).rgb;
    light = light * light * BRIGHTEST + sun_on_face.w + flash_tint * flash_share(to_flash);
    float sunny = sunlit(in_shadow.xyz), opacity = to_detail.w;
    light += SUNLIGHT * (sunny * max(sun_on_face.z + dot(slope, sun_on_face.xy), 0.0));
    light *= (base.rgb + to_detail.rgb * texel.r) * texel.g;
#ifdef LIQUID
    vec3 mirrored = reflect(normalize(sight), normalize(vec3(slope.x, 2.0, slope.y)));
    float grazing = 1.0 - abs(mirrored.y);
    float mirror = (0.05 + 0.55 * grazing * grazing * grazing) * max(1.0 - sun_on_face.w, 0.0);
    float sunward = dot(mirrored, toward_sun.xyz);
    vec3 glint = SUNLIGHT * (smoothstep(0.985, 1.0, sunward) * sunny * 6.0);
    light = mix(light, sky_gradient(overhead, fog_color, mirrored.y, sunward) + glint, mirror);
    opacity = mix(opacity, 1.0, mirror);
#endif
    shown = vec4(toned(mix(light, fog_color, clamp(in_shadow.w, 0.0, THICKEST_FOG))), 1.0);
#ifdef CLEAR
    shown *= opacity;
#endif
}
#endif
