// The camera, the daylight and the tone curve, which all that is drawn in the world shares.

layout(std140) uniform Frame {
    vec4 eye;  // w: seconds
    vec4 view_right;  // w: the zoom across
    vec4 view_up;  // w: the zoom upward
    vec4 view_forward;  // w: the zoom of what is held in the hands
    vec4 flash;  // the brightest passing light; w: 1 / its reach
    vec4 flash_color;
    vec4 murk;  // the colour of the liquid or field that the eye is in; w: how thick it is
};

layout(std140) uniform Daylight {
    mat3x4 to_shadow;
    vec4 sun;  // toward it; w: metres of one shadow texel
    vec4 sky;  // its colour overhead; w: the layer of its pattern
    vec4 floor_low;  // the lowest corner of `floor_light`; w: whether the level has one
    vec4 floor_scale;  // from metres to shares of it
};

const vec4 OUT_OF_SIGHT = vec4(2.0, 2.0, 2.0, 1.0);
const float NEAR = 0.1;
const vec3 SUNLIGHT = vec3(2.3, 1.8, 1.2);
const float FOG_FROM = 25.0;
const float FOG_A_METRE = 0.0008;
const float THICKEST_FOG = 0.7;
// The light sheet holds the square root of the light's share of this.
const float BRIGHTEST = 3.0;

// A w of 0 makes the point a direction, infinitely far away.
vec4 project(vec4 point) {
    vec3 offset = point.xyz - eye.xyz * point.w;
    float ahead = dot(offset, view_forward.xyz);
    return vec4(dot(offset, view_right.xyz) * view_right.w, dot(offset, view_up.xyz) * view_up.w,
                ahead * 0.999999 - 2.0 * NEAR * point.w, ahead);
}

vec3 shadow_place(vec3 point, vec3 normal) {
    return vec4(point + (normal * 1.5 + sun.xyz * 0.5) * sun.w, 1.0) * to_shadow;
}

vec3 haze() {
    return mix(sky.rgb, vec3(1.25, 1.1, 0.95) * max(sky.r, max(sky.g, sky.b)), 0.62);
}

vec3 zenith() {
    return sky.rgb * (sky.rgb * 0.7 + 0.2);
}

vec3 sky_gradient(vec3 overhead, vec3 horizon, float height, float sunward) {
    float low = 1.0 - max(height, 0.0), near_sun = max(sunward, 0.0);
    low *= low;
    near_sun *= near_sun * near_sun * near_sun;
    return mix(overhead, horizon, low * low) + vec3(0.5, 0.28, 0.06) * (near_sun * (0.15 + low));
}

float flash_share(vec3 to_flash) {
    float near = max(1.0 - dot(to_flash, to_flash), 0.0);
    return near * near;
}

// From light to the screen's values: a soft shoulder, a square root for gamma, a little contrast.
vec3 toned(vec3 light) {
    vec3 shown = min(light * inversesqrt(light * (light * 0.72 + 0.66) + 1e-6), 1.0);
    return shown * (0.5 + shown * (1.5 - shown));
}
