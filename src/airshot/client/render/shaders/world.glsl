// A level's faces. LIVELY ones may drift, ripple, throb, mirror the sky, have a rim, move and break.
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
#ifdef LIVELY
PASSED vec4 to_edges;
PASSED vec3 sight;  // across, upward, outward
PASSED vec2 in_ripples;
flat PASSED vec4 lively;  // the detail's opacity and glow, gloss, ripple
flat PASSED vec3 skyward;  // across, upward, outward
flat PASSED vec3 overhead;
flat PASSED vec2 wear;  // how far it has cracked, and how brightly the cracks warn
#endif

#ifdef VERTEX
in vec3 position, normal, color, detail, finish;  // the last: layer, glow, opacity
in vec2 uv, sheet_uv;
#ifdef LIVELY
in vec4 margins, sheen;
in vec2 drift;
#include "marks.glsl"
#include "shifts.glsl"
#endif

void main() {
#ifdef LIVELY
    vec4 by = shift();
    vec3 point = position + by.xyz;
#else
    vec3 point = position;
#endif
    gl_Position = project(vec4(point, 1.0));
    vec3 across = normalize(cross(abs(normal.y) > 0.99 ? vec3(0, 0, -1) : vec3(0, 1, 0), normal));
    mat3 face = mat3(across, cross(normal, across), normal);
    vec3 sunward = sun.xyz * face;
    float glow = min(finish.y, 1.0);
    sun_on_face = vec4(sunward * smoothstep(0.0, 0.1, sunward.z) * (1.0 - glow), glow * 1.9);
    places = vec4(uv, sheet_uv);
    in_shadow = vec4(shadow_place(point, normal), (gl_Position.w - FOG_FROM) * FOG_A_METRE);
    to_flash = (flash.xyz - point) * flash.w;
    base = vec4(color * 2.0, finish.x);
    to_detail = vec4((detail - color) * 2.0, finish.z);
    fog_color = mix(haze(), murk.rgb, min(murk.w * 4.0, 1.0));
    in_shadow.w += gl_Position.w * murk.w * murk.w * 0.5;
    flash_tint = flash_color.rgb;
#ifdef LIVELY
    places.xy -= fract(drift * eye.w);
    to_edges = margins;
    sight = (point - eye.xyz) * face;
    in_ripples = uv.yx * 0.37 + fract(vec2(0.021, -0.013) * eye.w);
    lively = vec4(sheen.x, sheen.y * (1.5 + 0.5 * sin(eye.w * 3.0)), sheen.zw);
    skyward = vec3(0.0, 1.0, 0.0) * face;
    overhead = zenith();
    uint state = mark();
    wear = vec2(state & 127u, state >= SHAKING) / vec2(127.0, 1.0);
    vec3 shudder = sin(vec3(61.0, 47.0, 73.0) * eye.w) * (wear.x * wear.y * 0.03);
    gl_Position = state == GONE ? OUT_OF_SIGHT : project_shifted(position + shudder, by);
#endif
}
#else
#include "sunlight.glsl"
uniform sampler2DArray patterns;
uniform sampler2D light_sheet;
out vec4 shown;

#ifdef HARDWARE
#define SHARPER , -0.25
#else
#define SHARPER
#endif

const float RIPPLES = 0.0, CRACKS = 1.0;  // layers of `patterns`

void main() {
#ifdef LIVELY
    vec2 swell = vec2(0.0);
    if (lively.w > 0.0)
        swell = (texture(patterns, vec3(in_ripples, RIPPLES)).ba - 0.5) * lively.w;
    vec4 texel = texture(patterns, vec3(places.xy + swell * 0.07, base.w) SHARPER);
    texel.ba = mix(texel.ba, swell + 0.5, min(lively.w, 1.0) * 0.5);
    vec2 nearest = min(to_edges.xy, to_edges.zw);
    float edge = min(nearest.x, nearest.y), blur = fwidth(edge) + 0.05;
    texel.r = max(texel.r, clamp((1.0 - edge) / blur + 0.5, 0.0, 1.0) / max(blur * 0.5, 1.0));
#else
    vec4 texel = texture(patterns, vec3(places.xy, base.w) SHARPER);
#endif
    vec2 slope = texel.ba * 2.0 - 1.0;
    vec3 light = textureLod(light_sheet, places.zw, 0.0).rgb;
    light = light * light * BRIGHTEST + sun_on_face.w + flash_tint * flash_share(to_flash);
    float sunny = sunlit(in_shadow.xyz), opacity = to_detail.w;
    light += SUNLIGHT * (sunny * max(sun_on_face.z + dot(slope, sun_on_face.xy), 0.0));
#ifdef LIVELY
    float exposed = min(light.b * 1.5, 1.0);  // little of the sky reaches a dark room
    light += lively.y * texel.r;
#endif
    light *= (base.rgb + to_detail.rgb * texel.r) * texel.g;
#ifdef LIVELY
    opacity = mix(opacity, lively.x, texel.r);
    if (wear.x > 0.0) {
        float crack = texture(patterns, vec3(places.xy * (2.0 - wear.y), CRACKS)).r;
        crack = clamp((crack - 0.7 * (1.0 - wear.x) * (1.0 - wear.x)) * 5.0, 0.0, 0.92);
        light = mix(light * (1.0 - 0.3 * wear.x), vec3(2.6, 0.1, 0.01) * wear.y, crack);
    }
    if (lively.z > 0.0) {
        vec3 mirrored = reflect(normalize(sight), normalize(vec3(slope, 1.5)));
        float grazing = 1.0 - abs(mirrored.z), sunward = dot(mirrored, sun_on_face.xyz);
        float mirror = (0.05 + 0.5 * grazing * grazing * grazing) * lively.z * exposed;
        vec3 glint = SUNLIGHT * (smoothstep(0.985, 1.0, sunward) * sunny * 6.0);
        vec3 above = sky_gradient(overhead, fog_color, abs(dot(mirrored, skyward)), sunward);
        light = mix(light, above + glint, min(mirror, 1.0));
        opacity = mix(opacity, 1.0, min(mirror, 1.0));
    }
#endif
    shown = vec4(toned(mix(light, fog_color, clamp(in_shadow.w, 0.0, THICKEST_FOG))), 1.0);
#ifdef CLEAR
    shown *= opacity;
#endif
}
#endif
