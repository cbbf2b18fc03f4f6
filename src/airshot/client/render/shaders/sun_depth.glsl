// A level's depth as the sun sees it.
#include "scene.glsl"

#ifdef VERTEX
in vec3 position, normal;
#ifdef LIVELY
#include "marks.glsl"
#endif

void main() {
    // A Quake map's walls have no thickness, and without some the sun would leak at their feet.
    vec3 thickened = position + sun.xyz * (dot(normal, sun.xyz) < 0.0 ? 3.0 * sun.w : 0.0);
    gl_Position = vec4(vec4(thickened, 1.0) * to_shadow * 2.0 - 1.0, 1.0);
#ifdef LIVELY
    if (mark() == GONE) gl_Position = OUT_OF_SIGHT;
#endif
}
#else
void main() {}
#endif
