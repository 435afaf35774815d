#include "routing/router.hpp"

#include "routing/jump_search.hpp"
#include "routing/reach.hpp"
#include "routing/sealed_goal.hpp"

#include <tuple>

namespace fairway::routing {
namespace {

/// The path to the best of `ends`, which are all equally near the goal. If obstacles cut one of them off, the search
/// for it has seen all that can be reached, and the result names the nodes to try instead.
SearchResult search_best_of(const NodeMap& map, const Query& query, const std::vector<Cell>& ends) {
    SearchResult best;
    for (const Cell end : ends) {
        SearchResult result = jump_search(map, query, {.cell = end});
        if (!result.path) {
            return result;
        }
        if (!best.path || is_better_partial(*result.path, *best.path)) {
            best = std::move(result);
        }
    }
    return best;
}

} // namespace

Path find_path(const NodeMap& map, const Query& query) {
    if (!map.is_legal(query.start)) {
        return {};
    }
    if (is_in_same_region(map, query) && query.obstacles.empty()) {
        return std::move(*jump_search(map, query, query.goal).path);
    }
    const Reach reach(map, query.start, query.links);
    const bool within_reach = reach.includes_any(query.goal);
    const auto seal_test = [&](int radius) { return nearest_outside_seal(map, query, reach, radius); };
    SearchResult result = within_reach ? jump_search(map, query, query.goal, seal_test)
                                       : search_best_of(map, query, reach.nearest_to(query.goal.cell));
    if (within_reach && result.path) {
        return std::move(*result.path);
    }
    while (!result.path) {
        result = search_best_of(map, query, result.nearest);
    }
    result.path->status = RouteStatus::partial;
    return std::move(*result.path);
}

bool is_better_partial(const Path& one, const Path& other) {
    const auto rank = [](const Path& path) {
        return std::tuple(path.cost, path.turns.back().cell.y, path.turns.back().cell.x);
    };
    return rank(one) < rank(other);
}

std::vector<PathNode> chain_of(const Path& path) {
    std::vector<PathNode> chain;
    for (const PathNode& turn : path.turns) {
        if (chain.empty() || turn.link) {
            chain.push_back(turn);
        }
        while (chain.back().cell != turn.cell) {
            chain.push_back({chain.back().cell + heading_of(turn.cell - chain.back().cell)});
        }
    }
    return chain;
}

} // namespace fairway::routing
