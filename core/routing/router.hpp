#pragma once

#include "base/names.hpp"
#include "routing/node_map.hpp"
#include "routing/query.hpp"

namespace fairway::routing {

inline constexpr Names<RouteStatus, 3> status_names{{"reached", "partial", "no_route"}};

/// The cheapest path, with no limit on the search. A step goes to one of eight neighbours and cuts no corner.
///
/// If the goal cannot be met, the path is partial and ends at the reachable node nearest to `goal.cell`; ties go to
/// the lower cost, then the lower y, then the lower x. An illegal start gives `no_route`.
Path find_path(const NodeMap& map, const Query& query);

/// Breaks the tie between two partial paths that end equally near their goal.
bool is_better_partial(const Path& one, const Path& other);

/// Expands `path` into all of its nodes. Consecutive nodes are one step or one link apart.
std::vector<PathNode> chain_of(const Path& path);

} // namespace fairway::routing
