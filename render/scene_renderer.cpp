#include "render/scene_renderer.hpp"

#include "render/map_palette.hpp"

#include <glad/gl.h>

#include <utility>

namespace fairway::render {

unsigned SceneRenderer::draw(Picture picture, const std::shared_ptr<const Scene>& scene, const Lens& lens,
                             const Style& style, Motion motion) {
    // From above, the terrain's shaders smooth their own edges.
    const bool has_edges = lens.is_3d() || !scene->structures.empty();
    const bool multisampled = has_edges && (!software_ || motion == Motion::still);
    const Subject subject{scene, lens, style, multisampled ? 4 : 0};
    Canvas& canvas = canvases_.at(static_cast<std::size_t>(picture));
    if (canvas.shown != subject) {
        upload(scene);
        if (style.areas && std::exchange(uploaded_areas_, style.areas) != style.areas) {
            areas_.upload(style.areas->numbers.size(), gl::Texture::Format::one_byte,
                          style.areas->numbers.values().data());
        }
        canvas.target.begin(lens.size(), subject.samples);
        paint(*scene, lens, style);
        canvas.target.finish();
        canvas.shown = subject;
    }
    return canvas.target.texture();
}

void SceneRenderer::upload(const std::shared_ptr<const Scene>& scene) {
    using Format = gl::Texture::Format;
    if (!scene->structures.empty()) {
        return;
    }
    const Terrain& terrain = *scene->terrain;
    if (!uploaded_ || uploaded_->terrain != scene->terrain) {
        heights_.upload(terrain.heights.size(), Format::two_floats, terrain.heights.values().data());
        colours_.upload(terrain.colours.size(), Format::four_bytes, terrain.colours.values().data());
        cells_.upload(scene->cells.size(), Format::four_bytes, nullptr);
        upload_cells(scene->cells, scene->cells.size().rect());
    } else if (uploaded_ != scene) {
        for (const CellRect& changed : scene->cells.differences(uploaded_->cells)) {
            upload_cells(scene->cells, changed);
        }
    }
    uploaded_ = scene;
}

void SceneRenderer::upload_cells(const SharedTable<CoverCell>& cells, const CellRect& area) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        cells_.update({area.x, y, area.width, 1}, &cells[{area.x, y}]);
    }
}

void SceneRenderer::paint(const Scene& scene, const Lens& lens, const Style& style) {
    const auto level = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    heights_.bind(heights_unit);
    colours_.bind(colours_unit);
    cells_.bind(cells_unit);
    areas_.bind(areas_unit);
    glActiveTexture(GL_TEXTURE0);
    glClearColor(level(palette::backdrop.red), level(palette::backdrop.green), level(palette::backdrop.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDisable(GL_BLEND);
    if (!scene.structures.empty()) {
        if (!structure_pass_) {
            structure_pass_.emplace();
        }
        structure_pass_->draw(scene, lens, style);
        return;
    }
    if (!lens.is_3d()) {
        terrain_pass_.draw_chart(scene, lens, style);
        glEnable(GL_BLEND);
        prop_pass_.draw_marks(scene, lens, style);
        return;
    }
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    prop_pass_.draw_solids(scene, lens, style);
    terrain_pass_.draw_ground(scene, lens, style);
    glEnable(GL_BLEND);
    terrain_pass_.draw_water(scene, lens, style);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}

} // namespace fairway::render
