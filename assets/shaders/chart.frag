in vec2 place;

void main() {
    vec2 level = heights_at(place);
    vec2 wet = wetness(level.y);
    Patch around = patch_at(place);
    vec3 colour = mix(mix(ground_colour(place, level), water_colour(level.y), wet.x), shore_colour, wet.y);
    fragment = vec4(with_overlays(with_cover(with_shadow(colour, place), place, around), place, around), 1.0);
}
