#pragma once

#include "routing/index/corner_graph.hpp"

namespace fairway::routing {

/// A contraction hierarchy. Between any two corners there is a cheapest path that only climbs in importance and then
/// only falls.
struct Contraction {
    std::vector<CornerId> order; ///< The most important corner first.
    CornerGraph upward;          ///< For each corner, its edges and shortcuts to more important ones.
};

/// Takes the corners out of the graph one by one, the least important first. Wherever that would make the way between
/// two of a corner's neighbours dearer, a shortcut joins them. The result is incomplete if the budget is spent.
Contraction contract(CornerGraph graph, IndexBudget& budget);

} // namespace fairway::routing
