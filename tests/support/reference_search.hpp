#pragma once

#include "routing/query.hpp"

namespace fairway::test {

struct ReferenceAnswer {
    RouteStatus status = RouteStatus::no_route;
    routing::Cost cost = 0;
    Cell end;
};

/// The plain, obviously right search that the tuned one must agree with: Dijkstra over every node, with no index.
ReferenceAnswer reference_search(GridSize size, const std::function<bool(Cell)>& is_legal, const routing::Query& query);

/// The cost from the start to each cell; -1 where there is no way.
std::vector<routing::Cost> reference_costs(GridSize size, const std::function<bool(Cell)>& is_legal,
                                           const routing::Query& query);

} // namespace fairway::test
