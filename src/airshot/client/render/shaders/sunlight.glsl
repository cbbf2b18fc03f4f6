// How much of the sun reaches a place that `shadow_place` gave.
uniform sampler2DShadow sun_depth;

float sunlit(vec3 place) {
    place.z = min(place.z, 1.0);
#ifdef HARDWARE
    vec3 a = vec3(vec2(0.8, 0.3) / vec2(textureSize(sun_depth, 0)), 0.0);
    vec3 b = vec3(-a.y, a.x, 0.0);
    return 0.25 * (textureLod(sun_depth, place + a, 0.0) + textureLod(sun_depth, place - a, 0.0)
        + textureLod(sun_depth, place + b, 0.0) + textureLod(sun_depth, place - b, 0.0));
#else
    return textureLod(sun_depth, place, 0.0);
#endif
}
