// Averages a multisampled picture's samples.
#ifdef VERTEX
#include "cover.glsl"
#else
uniform sampler2DMS picture;
uniform int samples;
out vec4 shown;

void main() {
    shown = vec4(0.0);
    for (int one = 0; one < samples; one++)
        shown += texelFetch(picture, ivec2(gl_FragCoord.xy), one) / float(samples);
}
#endif
