#pragma once

#include "routing/node_map.hpp"
#include "routing/query.hpp"

namespace fairway::routing {

struct SearchResult {
    std::optional<Path> path; ///< The cheapest to any node that meets the goal.
    /// With no path, and only if the query has obstacles: the reachable nodes that lie nearest to `goal.cell`.
    std::vector<Cell> nearest;
};

/// Jump point search: A* that runs along open lines and queues only the nodes where a turn may pay. Goals, link
/// entries and the surroundings of obstacles are marked, and a marked node is expanded as plain A* would.
///
/// `goal` stands in for the query's own. The start must be a legal node.
SearchResult jump_search(const NodeMap& map, const Query& query, const Goal& goal);

/// Searches from the query's start with no goal, and calls `visit` with the least cost of every node that was queued.
void explore(const NodeMap& map, const Query& query, const std::function<void(Cell, Cost)>& visit);

} // namespace fairway::routing
