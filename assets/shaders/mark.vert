// A square round a prop, seen from above.
layout(location = 2) in vec4 pose; // x, y, z and turn.
layout(location = 3) in vec3 size;
layout(location = 4) in vec3 paint;
layout(location = 5) in vec2 kind; // Shape and cover.

out vec2 place;
out vec2 offset; // From -1 to 1.
flat out vec3 colour;
flat out float turn;
flat out int cover;

void main() {
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    place = pose.xy - origin + offset * size.xy;
    colour = paint / 255.0;
    turn = pose.w;
    cover = int(kind.y);
    gl_Position = clip_position(place, focus.z);
}
