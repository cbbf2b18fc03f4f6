// What has become of a breakable piece, as `Batch.marks` holds it.
uniform usampler2D marks;
in float piece;  // -1 for what never breaks

const uint SHAKING = 128u, GONE = 255u;

uint mark() {
    return piece < 0.0 ? 0u : texelFetch(marks, ivec2(int(piece) & 255, int(piece) >> 8), 0).r;
}
