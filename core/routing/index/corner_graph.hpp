#pragma once

#include "routing/index/budget.hpp"
#include "routing/index/corners.hpp"
#include "routing/node_map.hpp"

namespace fairway::routing {

struct Edge {
    ShortCost cost = 0;
    CornerId to = 0;
    CornerId next = 0; ///< The first corner on the way. It differs from `to` only in a shortcut that contraction added.
};

/// The edges of each corner. Every edge is listed at both of its ends.
using CornerGraph = std::vector<std::vector<Edge>>;

/// A graph in which the cost between any two corners is their cost on the map. An edge joins two corners with only open
/// ground between them, so its straight and diagonal steps may be taken in any order.
CornerGraph connect_corners(const NodeMap& map, const Corners& corners, StepCosts costs);

} // namespace fairway::routing
