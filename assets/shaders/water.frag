in vec2 place;

void main() {
    float depth = heights_at(place).y;
    vec2 wet = wetness(depth);
    vec3 colour = mix(water_colour(depth), vec3(1.0), 0.05 * grid_lines(place, 4.0 * cell_side));
    colour = with_overlays(mix(colour, shore_colour, wet.y), place, patch_at(place));
    fragment = vec4(colour, max(wet.x * mix(0.55, 0.8, smoothstep(0.0, 200.0, depth)), wet.y));
}
