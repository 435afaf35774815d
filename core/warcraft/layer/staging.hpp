#pragma once

#include "scenario/scenario.hpp"
#include "warcraft/layer/static_layer.hpp"

#include <set>

namespace fairway::warcraft {

/// A map with a scenario's objects and paint applied.
struct Staged {
    LayerPointer layer;
    Warnings warnings; ///< The map's own warnings, then those about this scenario and about missing textures.
    /// The subset of `warnings` that say why one of the scenario's texture files could not be read.
    std::set<std::string> unreadable;
};

/// Builds the static layer, leaving out the classes in `without`. An error names the scenario entry at fault. If a
/// `similar` layer is given, the new one shares with it whatever is the same.
Result<Staged> stage(const std::shared_ptr<const Map>& map, const scenario::Scenario& scenario,
                     std::span<const ObjectClass> without = {}, const StaticLayer* similar = nullptr);

/// A new destructable or structure of a known type, as a scenario would place it.
Result<Object> make_placeable(const Catalogue& catalogue, const std::string& type, WorldPoint at, double facing);

} // namespace fairway::warcraft
