// The whole map as one rectangle.
out vec2 place;

void main() {
    place = extent * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = clip_position(place, focus.z);
}
