#include "support/reference_search.hpp"

#include <set>
#include <tuple>

namespace fairway::test {

using routing::Cost;

std::vector<Cost> reference_costs(GridSize size, const std::function<bool(Cell)>& is_legal,
                                  const routing::Query& query) {
    std::vector<Cost> costs(size.area(), -1);
    std::set<std::tuple<Cost, int, int>> open{{0, query.start.x, query.start.y}};
    while (!open.empty()) {
        const auto [cost, x, y] = open.extract(open.begin()).value();
        const Cell from{x, y};
        if (costs[size.index(from)] >= 0) {
            continue;
        }
        costs[size.index(from)] = cost;
        for (const Cell to : CellRect::of(from).grown(1)) {
            if (is_legal(to) && costs[size.index(to)] < 0 && is_legal({to.x, from.y}) && is_legal({from.x, to.y}) &&
                (!query.obstacles.allow_step || query.obstacles.allow_step(from, to))) {
                open.emplace(cost + (to.x != from.x && to.y != from.y ? query.costs.diagonal : query.costs.straight),
                             to.x, to.y);
            }
        }
        for (const routing::Link& link : query.links) {
            if (link.entry.contains(from)) {
                open.emplace(cost + query.costs.jump, link.landing.x, link.landing.y);
            }
        }
    }
    return costs;
}

ReferenceAnswer reference_search(GridSize size, const std::function<bool(Cell)>& is_legal,
                                 const routing::Query& query) {
    if (!is_legal(query.start)) {
        return {};
    }
    const std::vector<Cost> costs = reference_costs(size, is_legal, query);
    const auto rank = [&](Cell cell) {
        const bool met = query.goal.is_met_at(cell);
        return std::tuple(!met, met ? 0 : squared_distance(cell, query.goal.cell), costs[size.index(cell)], cell.y,
                          cell.x);
    };
    Cell best = query.start;
    for (const Cell cell : size.rect()) {
        best = costs[size.index(cell)] >= 0 && rank(cell) < rank(best) ? cell : best;
    }
    return {query.goal.is_met_at(best) ? RouteStatus::reached : RouteStatus::partial, costs[size.index(best)], best};
}

} // namespace fairway::test
