#include "render/terrain_pass.hpp"

#include "render/gl/vertices.hpp"

namespace fairway::render {
namespace {

constexpr int lattice_side = 192; ///< Squares.
constexpr int indices_per_square = 6;

} // namespace

TerrainPass::TerrainPass() {
    std::vector<std::uint16_t> indices;
    const GridSize corners{lattice_side + 1, lattice_side + 1};
    for (const Cell square : CellRect{0, 0, lattice_side, 1}) { // One row, which is drawn again for each.
        for (const CellStep step : {CellStep{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            indices.push_back(static_cast<std::uint16_t>(corners.index(square + step)));
        }
    }
    glBindVertexArray(lattice_.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    gl::fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices);
}

void TerrainPass::draw_chart(const Scene& scene, const Lens& lens, const Style& style) const {
    use_program(chart_, scene, lens, style);
    glBindVertexArray(lattice_.get());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void TerrainPass::draw_ground(const Scene& scene, const Lens& lens, const Style& style) const {
    use_program(ground_, scene, lens, style);
    ground_.set("on_water", false);
    draw_lattice(ground_, scene, lens);
}

void TerrainPass::draw_water(const Scene& scene, const Lens& lens, const Style& style) const {
    use_program(water_, scene, lens, style);
    water_.set("on_water", true);
    draw_lattice(water_, scene, lens);
}

void TerrainPass::draw_lattice(const gl::Program& program, const Scene& scene, const Lens& lens) const {
    const Terrain& terrain = *scene.terrain;
    const WorldRect visible = lens.visible_area(terrain.lowest, terrain.highest);
    const WorldVector first = terrain.bounds.nearest(visible.south_west) - terrain.bounds.south_west;
    const WorldVector last = terrain.bounds.nearest(visible.north_east) - terrain.bounds.south_west;

    // Corners stay on multiples of a pitch that changes only in steps, or the hills would crawl as the camera moves.
    double pitch = terrain.bounds.size().x / terrain.heights.size().width;
    while (pitch * (lattice_side - 1) < std::max(last.x - first.x, last.y - first.y)) {
        pitch *= 2;
    }
    const Cell start{static_cast<int>(first.x / pitch), static_cast<int>(first.y / pitch)};
    const int columns = std::min(static_cast<int>(last.x / pitch) + 1 - start.x, lattice_side);
    const int rows = std::min(static_cast<int>(last.y / pitch) + 1 - start.y, lattice_side);
    program.set("lattice_corners", lattice_side + 1);
    program.set("lattice_start", start.x * pitch, start.y * pitch);
    program.set("lattice_pitch", pitch);
    glBindVertexArray(lattice_.get());
    for (int row = 0; row < rows; ++row) {
        glDrawElementsBaseVertex(GL_TRIANGLES, columns * indices_per_square, GL_UNSIGNED_SHORT, nullptr,
                                 row * (lattice_side + 1));
    }
}

} // namespace fairway::render
