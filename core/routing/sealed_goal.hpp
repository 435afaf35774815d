#pragma once

#include "routing/reach.hpp"

namespace fairway::routing {

/// Looks only at the surroundings of the goal, to spare a search that would cover the map to learn that obstacles have
/// sealed it in. If they have, the result holds the nodes nearest to `goal.cell` that lie outside the seal; no
/// reachable node is nearer. Otherwise, or if that cannot be told from so near, it is empty.
std::vector<Cell> nearest_outside_seal(const NodeMap& map, const Query& query, const Reach& reach);

} // namespace fairway::routing
