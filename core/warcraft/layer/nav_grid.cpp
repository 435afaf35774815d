#include "warcraft/layer/nav_grid.hpp"

#include "grid/legal_nodes.hpp"
#include "routing/segment.hpp"
#include "warcraft/layer/unstuck.hpp"

namespace fairway::warcraft {
namespace {

routing::NodeMap nodes_of(const FlagGrid& grid, BlockMask mask, Footprint footprint, const NavGrid* similar) {
    if (similar == nullptr || similar->grid.size() != grid.size()) {
        return routing::NodeMap(legal_nodes(grid, mask, footprint));
    }
    BitPlane legal = similar->nodes.nodes();
    CellRect changed;
    for (const CellRect& cells : grid.differences(similar->grid)) {
        changed = changed.joined(repair_legal_nodes(grid, mask, footprint, cells, legal));
    }
    return {similar->nodes, std::move(legal), changed};
}

} // namespace

NavGrid::NavGrid(const StaticLayer& layer, BlockMask block_mask, Footprint square, const NavGrid* similar)
    : mask(block_mask), footprint(square), rules(layer.rules()), map(&layer.map()), frame(layer.frame()),
      grid(layer.grid()), nodes(nodes_of(grid, mask, footprint, similar)) {
    const std::span<const ObjectIndex> active_gates = layer.active_gates();
    for (const ObjectIndex index : active_gates.first(std::min(active_gates.size(), rules.most_gates))) {
        const Object& object = layer.objects()[index];
        const CellRect entry = nodes_in(object.gate->entry);
        const auto landing = place(*object.gate->destination);
        if (landing && !entry.empty()) {
            links.push_back({entry, frame.cell_at(*landing)});
            gates.push_back({index, *landing});
        }
    }
}

std::optional<WorldPoint> NavGrid::place(WorldPoint point) const {
    return place_unit(rules, *map, point, [this](WorldPoint tried) { return is_legal(tried); });
}

std::optional<WorldPoint> NavGrid::nearest_legal(WorldPoint point) const {
    if (is_legal(point)) {
        return point;
    }
    const Cell centre = frame.cell_at(point);
    const auto rank = [&](Cell node) {
        return std::pair(std::max(std::abs(node.x - centre.x), std::abs(node.y - centre.y)),
                         distance(waypoint(node), point));
    };
    std::optional<Cell> nearest;
    for (int y = 0; y < nodes.size().height; ++y) {
        for (const routing::Regions::Run& run : nodes.regions().runs_in_row(y)) {
            const Cell node{std::clamp(centre.x, run.first, run.last), y};
            if (!nearest || rank(node) < rank(*nearest)) {
                nearest = node;
            }
        }
    }
    return nearest ? std::optional(waypoint(*nearest)) : std::nullopt;
}

bool NavGrid::is_clear(WorldPoint from, WorldPoint to) const {
    return routing::segment_is_clear(nodes, frame, from, to);
}

CellRect NavGrid::nodes_in(const WorldRect& area) const {
    Cell first = frame.cell_at(area.south_west);
    Cell last = frame.cell_at(area.north_east);
    first =
        first + CellStep{waypoint(first).x < area.south_west.x ? 1 : 0, waypoint(first).y < area.south_west.y ? 1 : 0};
    last = last - CellStep{waypoint(last).x > area.north_east.x ? 1 : 0, waypoint(last).y > area.north_east.y ? 1 : 0};
    return CellRect::spanning(first, last).clipped(nodes.size().rect());
}

std::vector<routing::Waypoint> NavGrid::points_of(const routing::Path& path, std::span<const Gate> jumps,
                                                  WorldPoint start, std::optional<WorldPoint> end) const {
    const std::vector<routing::PathNode> chain = routing::chain_of(path);
    std::vector<routing::Waypoint> points{{start}};
    for (const routing::PathNode& node : std::span(chain).subspan(1)) {
        points.push_back({node.link ? jumps[*node.link].landing : waypoint(node.cell), node.link.has_value()});
    }
    if (end && (points.size() == 1 || points.back().jumped) && points.back().at != *end) {
        points.push_back({*end});
    } else if (end) {
        points.back().at = *end;
    }
    return points;
}

} // namespace fairway::warcraft
