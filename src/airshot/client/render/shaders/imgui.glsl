// Dear ImGui's triangles, in pixels from the top left.
PASSED vec2 place;
PASSED vec4 ink;

#ifdef VERTEX
uniform vec2 screen;
in vec2 position, uv;
in vec4 color;

void main() {
    place = uv;
    ink = color;
    gl_Position = vec4((position / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
uniform sampler2D picture;
out vec4 shown;

void main() {
    shown = vec4(ink.rgb, 1.0) * (ink.a * texture(picture, place).a);
}
#endif
