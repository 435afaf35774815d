#pragma once

#include "routing/node_map.hpp"

namespace fairway::routing {

/// The cost of forcing one straight step onto a cell that is not a legal node. It is from 1 to 4,000, or nothing if the
/// step cannot be forced. For comparison, a detour of one cell costs 1.
using ForcedStepCost = std::function<std::optional<int>(Cell from, Cell to)>;

/// Finds a cheap route to the goal that may cross illegal cells. Moving within a region or through a link is free.
/// Returns the illegal cells in order from the start, or nothing if `step_cost` allows no route. The start must be a
/// legal node.
std::optional<std::vector<Cell>> find_breach(const NodeMap& map, const Query& query, const ForcedStepCost& step_cost);

/// The same, unless the breach lies so far off that much of a large map would have to be searched. A rough one is then
/// found along a lattice of rows and columns, and the result is the cheapest that lies near that one.
std::optional<std::vector<Cell>> estimate_breach(const NodeMap& map, const Query& query,
                                                 const ForcedStepCost& step_cost);

} // namespace fairway::routing
