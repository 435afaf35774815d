#pragma once

#include "routing/reach.hpp"

namespace fairway::routing {

/// Tests whether obstacles enclose the goal, looking only at the cells within `radius` of it. A search would have to
/// cover the whole map to find that out. If the goal is enclosed, this returns the nodes outside the enclosure that are
/// nearest to `goal.cell`, and no reachable node is nearer. The result is empty if the goal is not enclosed, or if the
/// nearby cells are not enough to tell.
std::vector<Cell> nearest_outside_seal(const NodeMap& map, const Query& query, const Reach& reach, int radius);

} // namespace fairway::routing
