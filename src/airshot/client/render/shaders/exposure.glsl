// A painted level's light as its sheet holds it: halved, so that it can overbrighten a picture.
// Shadows are lifted a little, as a Quake player's gamma setting does.
vec4 exposed(vec3 light) {
    return vec4((pow(light, vec3(0.8)) * 1.05 + 0.13) * 0.5, 1.0);
}
