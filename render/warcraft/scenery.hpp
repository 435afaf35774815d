#pragma once

#include "render/scene.hpp"
#include "warcraft/layer/static_layer.hpp"

namespace fairway::render {

/// The most props in one scene. Objects past this limit are only drawn flat. A chequered pathing texture needs a prop
/// for every other cell, so without a limit even a small map could take gigabytes.
inline constexpr std::size_t most_props = 500'000;

/// Builds the scene for a layer's objects on `terrain`. Each object is shown as its exact cells, and as a solid in the
/// 3D view.
std::shared_ptr<const Scene> build_scene(const warcraft::StaticLayer& layer, std::shared_ptr<const Terrain> terrain);

/// A layer, and its scene.
struct LayerScene {
    warcraft::LayerPointer layer;
    std::shared_ptr<const Scene> scene;

    /// What `build_scene` gives for `other` on this scene's terrain. Only the areas in which the two layers differ are
    /// drawn again, and the two scenes share the rest of their cells.
    LayerScene for_layer(const warcraft::LayerPointer& other) const;
};

} // namespace fairway::render
