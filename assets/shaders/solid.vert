layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 pose; // x, y, z and turn.
layout(location = 3) in vec3 size;
layout(location = 4) in vec3 paint;
layout(location = 5) in vec2 kind; // Shape and cover.

out vec2 place;
flat out vec3 colour;
flat out float light;
flat out int cover;

void main() {
    mat2 turn = mat2(cos(pose.w), sin(pose.w), -sin(pose.w), cos(pose.w));
    vec3 outward = normalize(vec3(turn * (normal.xy / size.xy), normal.z / (size.z * height_scale)));
    place = pose.xy - origin + turn * (position.xy * size.xy);
    colour = paint / 255.0;
    // The view usually faces north, where the sun is, so a second light brightens the sides that one sees.
    light = 0.8 + 0.26 * dot(outward, sun) + 0.3 * max(dot(outward, vec3(-0.5, -0.8, 0.3)), 0.0);
    cover = int(kind.y);
    gl_Position = clip_position(place, pose.z + position.z * size.z);
}
