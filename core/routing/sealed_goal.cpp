#include "routing/sealed_goal.hpp"

namespace fairway::routing {
namespace {

/// The nodes of the square `window` that can be reached, assuming that every entrance to the window can be.
std::vector<Cell> flood_inwards(const NodeMap& map, const Query& query, const Reach& reach, const CellRect& window) {
    std::vector<Cell> flooded;
    BitPlane seen({window.width, window.height});
    const auto local = [&](Cell cell) { return Cell{} + (cell - window.south_west()); };
    const auto is_new = [&](Cell cell) { return window.contains(cell) && !seen.test(local(cell)); };
    const auto add = [&](Cell cell) {
        seen.set(local(cell));
        flooded.push_back(cell);
    };
    const auto enter = [&](Cell cell) {
        if (is_new(cell) && reach.includes(cell)) {
            add(cell);
        }
    };
    for (int along = 0; along < window.width; ++along) {
        for (const int across : {0, window.width - 1}) {
            enter(window.south_west() + CellStep{along, across});
            enter(window.south_west() + CellStep{across, along});
        }
    }
    enter(query.start);
    std::ranges::for_each(query.links, enter, &Link::landing);
    for (std::size_t next = 0; next < flooded.size();) {
        const Cell from = flooded[next++];
        for (const CellStep step : all_steps) {
            if (is_new(from + step) && map.can_step(from, step) && query.obstacles.allow_step(from, from + step)) {
                add(from + step);
            }
        }
    }
    return flooded;
}

} // namespace

std::vector<Cell> nearest_outside_seal(const NodeMap& map, const Query& query, const Reach& reach, int radius) {
    const CellRect window = CellRect::of(query.goal.cell).grown(radius);
    if (query.goal.area.clipped(window) != query.goal.area) {
        return {};
    }
    std::vector<Cell> nodes = flood_inwards(map, query, reach, window);
    std::int64_t least = std::int64_t{radius} * radius; // Beyond this, a node outside the window might be nearer.
    for (const Cell node : nodes) {
        if (query.goal.is_met_at(node)) {
            return {};
        }
        least = std::min(least, squared_distance(node, query.goal.cell));
    }
    std::erase_if(nodes, [&](Cell node) { return squared_distance(node, query.goal.cell) != least; });
    return nodes;
}

} // namespace fairway::routing
