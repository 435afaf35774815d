// A lattice of squares, lifted to the ground or to the water's surface.
uniform int lattice_corners;
uniform vec2 lattice_start;
uniform float lattice_pitch;
uniform bool on_water;

out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID % lattice_corners, gl_VertexID / lattice_corners);
    place = min(lattice_start + corner * lattice_pitch, extent);
    vec2 level = heights_at(place);
    gl_Position = clip_position(place, level.x + (on_water ? level.y : 0.0));
}
