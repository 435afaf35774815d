#include "warcraft/sim/query_layer.hpp"

namespace fairway::sim {
namespace {

/// The innermost ring round `point` that may hold a legal node, or nothing if `nav_grid` has no nodes. When a fleet is
/// sent far inland, this saves each ship from testing every cell between the goal and the sea.
std::optional<int> first_ring_to_search(const warcraft::NavGrid& nav_grid, WorldPoint point) {
    constexpr int few_rings = 8; // Trying this many rings is quicker than scanning the whole grid.
    const Cell centre = nav_grid.frame.cell_at(point);
    if (nav_grid.nodes.has_any(CellRect::of(centre).grown(few_rings))) {
        return 0;
    }
    const std::optional<WorldPoint> node = nav_grid.nearest_legal(point);
    if (!node) {
        return std::nullopt;
    }
    const CellStep offset = nav_grid.frame.cell_at(*node) - centre;
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

} // namespace

Channels channels_stamped(const warcraft::MovePolicy& requester, const warcraft::MovePolicy& blocker) {
    return blocker.radius > 0 && requester.domains.meets(blocker.domains) ? requester.mask.channels : Channels{};
}

std::optional<CellRect> QueryLayer::stamp_of(const Unit& other) const {
    const warcraft::MovePolicy& policy = world_.def_of(requester_).policy;
    const CellRect cells = footprint_of(other, other.at);
    // The requester's own footprint always overlaps itself, so it is never stamped either.
    const bool stamped = other.is_solid() &&
                         policy.mask.blocks(channels_stamped(policy, world_.def_of(other).policy)) &&
                         !cells.overlaps(footprint_of(requester_, requester_.at));
    return stamped ? std::optional(cells) : std::nullopt;
}

bool QueryLayer::is_legal(WorldPoint point) const {
    if (!world_.has_room(requester_, point, Among::standing)) {
        return false;
    }
    const CellRect needed = footprint_of(requester_, point);
    return !world_.bodies().any_near(point, point, (limits::footprint_side + 1) * cell_side, [&](const Body& body) {
        return body.owner.is_unit() && stamp_of(world_.unit(body.owner.index)).value_or(CellRect{}).overlaps(needed);
    });
}

std::optional<WorldPoint> QueryLayer::nearest_legal(WorldPoint point) const {
    if (is_legal(point)) {
        return point;
    }
    const warcraft::NavGrid& nav_grid = world_.nav_grid(requester_);
    const CellRect grid = nav_grid.nodes.size().rect();
    const Cell centre = nav_grid.frame.cell_at(point);
    const int last_ring = std::max({centre.x, grid.width - centre.x, centre.y, grid.height - centre.y});
    const std::optional<int> first_ring = first_ring_to_search(nav_grid, point);
    if (!first_ring) {
        return std::nullopt;
    }
    std::optional<WorldPoint> nearest;
    for (int ring = *first_ring; !nearest && ring <= last_ring; ++ring) {
        for_each_in_ring(centre, ring, grid, [&](Cell cell) {
            const WorldPoint node = nav_grid.waypoint(cell);
            if (nav_grid.nodes.is_legal(cell) && (!nearest || distance(node, point) < distance(*nearest, point)) &&
                is_legal(node)) {
                nearest = node;
            }
        });
    }
    return nearest;
}

CellRect QueryLayer::footprint_of(const Unit& unit, WorldPoint at) const {
    return world_.def_of(unit).policy.footprint.around(world_.layer().frame().cell_at(at));
}

} // namespace fairway::sim
