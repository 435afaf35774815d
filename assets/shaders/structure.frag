in vec3 world;
flat in vec3 outward;
flat in vec4 colour;
flat in int finish; // A `Structure::Finish`.

uniform int level;

const int masonry = 0;
const int unlit = 2;
const float level_height = 64.0;

// What can be walked on is the colour of land, and pales into that of a building as it rises through its level.
vec3 masonry_colour(float above_level) {
    float rise = above_level < 0.0 ? 0.0 : smoothstep(4.0, 60.0, above_level);
    vec3 top = mix(mix(plain_colour, rock_colour, 0.35), building_colour * 1.06, rise);
    if (show_grid) {
        top *= 1.0 - 0.13 * grid_lines(world.xy, cell_side) * (1.0 - rise);
    }
    return outward.z > 0.6 ? top : building_colour * 0.8;
}

void main() {
    float above_level = world.z - level_height * float(level);
    vec3 shade = finish == masonry ? masonry_colour(above_level) : colour.rgb;
    if (finish != unlit) {
        // The view usually faces north, where the sun is, so a second light brightens the sides that one sees.
        shade *= 0.74 + 0.3 * dot(outward, sun) + 0.26 * max(dot(outward, vec3(-0.3, -0.9, 0.2)), 0.0);
    }
    float depth = smoothstep(8.0, 56.0, -above_level) * 0.36 + smoothstep(56.0, 320.0, -above_level) * 0.26;
    fragment = vec4(mix(shade, backdrop_colour, finish == unlit ? depth * 0.6 : depth), colour.a);
}
