#pragma once

#include "routing/node_map.hpp"
#include "routing/query.hpp"

namespace fairway::routing {

struct SearchResult {
    std::optional<Path> path; ///< The cheapest path to any node that meets the goal.
    /// The reachable nodes that lie nearest to `goal.cell`. They are given only if there is no path and the query has
    /// obstacles.
    std::vector<Cell> nearest;
};

/// Gives `SearchResult::nearest` if the cells within `radius` of the goal show that obstacles enclose it, and otherwise
/// nothing.
using SealTest = std::function<std::vector<Cell>(int radius)>;

/// Jump point search: A* that scans along open lines, and puts on the open list only the nodes where a cheapest path
/// may turn. The goal, link entries and the surroundings of obstacles are marked. A scan stops at a marked node, and
/// that node is expanded in all directions, as in plain A*.
///
/// `goal` is used in place of `query.goal`. The start must be a legal node, and the goal must be reachable from it when
/// obstacles are ignored. Each time that the search has grown fourfold, it asks `seal_test` about twice as wide a
/// window, so that neither takes much longer than the other.
SearchResult jump_search(const NodeMap& map, const Query& query, const Goal& goal, const SealTest& seal_test = {});

using NodeVisitor = std::function<void(Cell, Cost)>;

/// Searches from the query's start with no goal and no obstacles. Calls `visit` with each node that entered the open
/// list, and its least cost.
void explore(const NodeMap& map, const Query& query, const NodeVisitor& visit);

} // namespace fairway::routing
