// The canvas's quads, in pixels from the top left: pictures from the atlas, or plain boxes.
PASSED vec2 inside;  // pixels from its first corner, along each side
flat PASSED vec4 size_source;  // a source left of the atlas marks a box, and then holds its fade
flat PASSED vec4 ink;

#ifdef VERTEX
uniform vec2 screen;
in vec4 centre_across, down_source, color;

void main() {
    vec2 across = centre_across.zw, down = down_source.xy;
    vec2 size = vec2(length(across), length(down));
    // Half a pixel more all round leaves room for a smooth edge.
    vec2 share = (vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5) * (size + 1.0) / size;
    inside = (share + 0.5) * size;
    size_source = vec4(size, down_source.zw);
    ink = vec4(color.rgb, 1.0) * color.a;
    vec2 pixel = centre_across.xy + across * share.x + down * share.y;
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
uniform sampler2D atlas;
out vec4 shown;

void main() {
    vec2 size = size_source.xy, source = size_source.zw;
    if (source.x < 0.0) {
        vec2 edge = clamp(min(inside, size - inside) + 0.5, 0.0, 1.0);
        shown = ink * (edge.x * edge.y * (1.0 - source.y * smoothstep(0.0, size.x, inside.x)));
    } else {
        shown = ink * textureLod(atlas, (source + inside) / vec2(textureSize(atlas, 0)), 0.0).r;
    }
}
#endif
