#include "warcraft/analysis/direct_way.hpp"

#include "routing/router.hpp"
#include "routing/segment.hpp"

#include <algorithm>

namespace fairway::analysis {
namespace {

constexpr std::size_t most_stretches_weighed = 12;

/// Illegal nodes on a line, between two legal ones.
struct Stretch {
    Cell before;
    Cell after;
    std::vector<Cell> nodes;
    routing::Cost extra = 0; ///< What it costs to go round it, beyond the cost of going straight.
};

std::vector<Stretch> closed_stretches(const NavGrid& nav_grid, WorldPoint from, WorldPoint to) {
    std::vector<Stretch> stretches;
    Stretch open;
    routing::first_on_segment(nav_grid.frame, from, to, [&](Cell cell) {
        if (!nav_grid.nodes.is_legal(cell)) {
            open.nodes.push_back(cell);
            return false;
        }
        if (!open.nodes.empty()) {
            stretches.push_back({open.before, cell, std::move(open.nodes)});
        }
        open = {.before = cell};
        return false;
    });
    return stretches;
}

/// The first thing on the line is often a lone tree. What matters is the stretch that takes longest to get round.
void sort_worst_first(std::vector<Stretch>& stretches, const NavGrid& nav_grid, routing::StepCosts costs) {
    std::ranges::stable_sort(stretches, std::greater{}, [](const Stretch& stretch) { return stretch.nodes.size(); });
    stretches.resize(std::min(stretches.size(), most_stretches_weighed));
    for (Stretch& stretch : stretches) {
        const routing::Path round = find_path(nav_grid.nodes, {stretch.before, {stretch.after}, costs});
        // If no route leads round a stretch, one of its ends is on an island. Its length then decides its cost.
        stretch.extra = round.status == RouteStatus::reached ? round.cost - costs.across(stretch.after - stretch.before)
                                                             : costs.straight * 8 * std::ssize(stretch.nodes);
    }
    std::ranges::stable_sort(stretches, std::greater{}, &Stretch::extra);
}

/// Whether the route costs less once every object that it cannot walk on is deleted, and whatever stands on `cells`.
bool is_shorter_without_objects(const StaticLayer& layer, const RouteQuery& query, const Route& route,
                                std::vector<Cell> cells) {
    const BlockMask mask = query.policy.mask;
    std::erase_if(cells, [&, bare = layer.bare()](Cell cell) { return mask.blocks((*bare)[cell]); });
    const std::vector<ObjectIndex> blamed = objects_blocking(layer, mask, cells);
    const LayerPointer cleared = layer.without([&](ObjectIndex index) {
        const Object& object = layer.objects()[index];
        return object.is_stamped() && !object.gate && (!object.walkable || std::ranges::count(blamed, index) > 0);
    });
    const RouteQuery same_ends{query.policy, route.waypoints.front().at, route.waypoints.back().at, query.use_gates};
    const routing::Path path = find_unsmoothed(*cleared->with_cleared(cells, mask.channels), same_ends);
    return path.status == RouteStatus::reached && path.cost < route.cost;
}

} // namespace

std::vector<Cell> cells_forcing_detour(const StaticLayer& layer, const RouteQuery& query, const Route& route) {
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(query.policy);
    std::vector<Stretch> stretches = closed_stretches(*nav_grid, route.waypoints.front().at, route.waypoints.back().at);
    sort_worst_first(stretches, *nav_grid, layer.map().costs.steps);
    for (const Stretch& stretch : stretches) {
        std::vector<Cell> cells = cells_blocking(layer, query.policy, stretch.nodes);
        std::vector<Cell> ground = blocked_by_ground(layer, query.policy.mask, cells);
        const bool is_mostly_objects = 2 * ground.size() <= cells.size();
        if (is_mostly_objects && is_shorter_without_objects(layer, query, route, cells)) {
            return cells;
        }
        if (!ground.empty()) {
            return ground;
        }
    }
    return {};
}

} // namespace fairway::analysis
