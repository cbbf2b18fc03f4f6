// Faces with a picture and a lightmap, multiplied as the screen shows them. A FENCE has holes,
// a LIQUID churns, and what is CLEAR lets through what is behind. FLASH adds the passing light.
#include "scene.glsl"

PASSED vec4 places;  // in the picture, and on the light sheet
flat PASSED vec2 page;  // its layer, and its opacity
#ifdef FLASH
PASSED vec3 to_flash;
flat PASSED vec3 flash_tint;
#endif
#ifdef LIQUID
PASSED vec2 phase;
flat PASSED vec2 swell;
#endif

#ifdef VERTEX
#include "shifts.glsl"
in vec3 position;
in vec2 texel, scale, sheet_uv;
in vec4 frames;  // the first layer and the count, as usual and when pressed
in float opacity;

const float FRAMES_A_SECOND = 5.0;

void main() {
    vec4 by = shift();
    gl_Position = project_shifted(position, by);
    ivec2 run = ivec2(by.w == PRESSED ? frames.zw : frames.xy);
    page = vec2(run.x + int(eye.w * FRAMES_A_SECOND) % run.y, opacity);
    places = vec4(texel * scale, sheet_uv);
#ifdef FLASH
    to_flash = (flash.xyz - position - by.xyz) * flash.w;
    flash_tint = flash_color.rgb * 0.5;
#endif
#ifdef LIQUID
    phase = texel.yx * (6.2831853 / 128.0) + mod(eye.w, 6.2831853);
    swell = scale * 7.0;
#endif
}
#else
uniform sampler2DArray pictures;
uniform sampler2D light_sheet;
out vec4 shown;

void main() {
#ifdef LIQUID
    vec4 color = texture(pictures, vec3(places.xy + sin(phase) * swell, page.x));
#else
    vec4 color = texture(pictures, vec3(places.xy, page.x));
#endif
    vec3 light = textureLod(light_sheet, places.zw, 0.0).rgb * 2.0;
#ifdef FLASH
    light += flash_tint * flash_share(to_flash);
#endif
#ifdef FENCE
    if (color.a < 0.45) discard;
    shown = vec4(color.rgb * light, 1.0);
#else
    shown = vec4(color.rgb * max(light, color.a), 1.0);
#endif
#ifdef CLEAR
    shown *= page.y;
#endif
}
#endif
