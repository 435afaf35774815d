#pragma once

#include "render/prop_pass.hpp"
#include "render/structure_pass.hpp"
#include "render/terrain_pass.hpp"

namespace fairway::render {

/// Draws scenes into textures, and redraws a picture only when something in it has changed.
class SceneRenderer {
public:
    enum class Picture : std::uint8_t { view, minimap };

    /// Whether the picture will be on screen for long. Software GL smooths the edges of still pictures only.
    enum class Motion : std::uint8_t { moving, still };

    /// Returns the texture that holds the picture, bottom row first.
    unsigned draw(Picture picture, const std::shared_ptr<const Scene>& scene, const Lens& lens, const Style& style,
                  Motion motion);

private:
    struct Subject {
        std::shared_ptr<const Scene> scene;
        Lens lens;
        Style style;
        int samples = 0;

        bool operator==(const Subject&) const = default;
    };
    struct Canvas {
        gl::Target target;
        std::optional<Subject> shown;
    };

    void upload(const std::shared_ptr<const Scene>& scene);
    void upload_cells(const SharedTable<CoverCell>& cells, const CellRect& area);
    void paint(const Scene& scene, const Lens& lens, const Style& style);

    bool software_ = gl::is_software();
    TerrainPass terrain_pass_;
    PropPass prop_pass_;
    std::optional<StructurePass> structure_pass_; ///< Made on first use.
    gl::Texture heights_;
    gl::Texture colours_;
    gl::Texture cells_;
    gl::Texture areas_;
    std::shared_ptr<const Areas> uploaded_areas_;
    std::shared_ptr<const Scene> uploaded_;
    std::array<Canvas, 2> canvases_;
};

} // namespace fairway::render
