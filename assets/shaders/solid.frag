in vec2 place;
flat in vec3 colour;
flat in float light;
flat in int cover;

void main() {
    vec3 deck = planks(place, cover);
    vec3 overlaid = with_overlays(deck, place, patch_at(place));
    // Units stand on decks, so decks carry the overlays; any other solid only dims with the border.
    float border = textureLod(cells, place / extent, 0.0).a;
    fragment = vec4(light * (cover >= cover_deck_east ? overlaid : mix(colour, backdrop_colour, 0.5 * border)), 1.0);
}
