layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec2 kind; // Levels and finish.

uniform int level;

out vec3 world;
flat out vec3 outward;
flat out vec4 colour;
flat out int finish;

void main() {
    world = position;
    outward = normal;
    colour = paint / 255.0;
    finish = int(kind.y);
    bool is_shown = (int(kind.x) >> level & 1) != 0;
    gl_Position = is_shown ? clip_position(position.xy - origin, position.z) : vec4(2.0, 2.0, 2.0, 1.0);
}
