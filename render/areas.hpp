#pragma once

#include "render/scene.hpp"
#include "routing/distance_field.hpp"

namespace fairway::render {

/// Each region in one of a few colours, the largest first.
std::shared_ptr<const Areas> areas_of_regions(const routing::NodeMap& nodes);

/// Bands of `cost_per_band` each, with the nodes that are out of reach hatched in `mover`'s colour.
std::shared_ptr<const Areas> areas_of_reach(const routing::NodeMap& nodes, const routing::DistanceField& field,
                                            double cost_per_band, Colour mover);

} // namespace fairway::render
