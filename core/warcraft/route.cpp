#include "warcraft/route.hpp"

#include "routing/segment.hpp"
#include "warcraft/approach.hpp"
#include "warcraft/unstuck.hpp"

namespace fairway::warcraft {
namespace {

/// The path, and the exact point at which it ends if that is not simply its last node.
struct Found {
    routing::Path path;
    std::optional<WorldPoint> end;
};

Found search_to_point(const Network& network, routing::Query query, WorldPoint goal) {
    query.goal = {.cell = network.frame.cell_at(goal)};
    Found found{routing::find_path(network.nodes, query)};
    found.end = found.path.status == RouteStatus::reached ? std::optional(goal) : std::nullopt;
    return found;
}

Found search_to_target(const Network& network, routing::Query query, const Target& target, WorldPoint start,
                       double radius) {
    if (target.gap(start, radius) <= approach_range) {
        return {{.status = RouteStatus::reached, .turns = {{query.start}}}};
    }
    query.goal = target.goal(network, radius, approach_range);
    Found found{routing::find_path(network.nodes, query)};
    if (found.path.status == RouteStatus::reached) {
        found.end = network.waypoint(found.path.turns.back().cell);
    }
    return found;
}

/// Adds the cells that a footprint covers along `way`.
void add_cells_passed(const GridFrame& frame, Footprint footprint, std::span<const routing::Waypoint> way,
                      std::vector<CellRect>& areas) {
    for (std::size_t index = 0; index < way.size(); ++index) {
        const WorldPoint from = way[index == 0 || way[index].jumped ? index : index - 1].at;
        routing::first_on_segment(frame, from, way[index].at, [&](Cell cell) {
            areas.push_back(footprint.around(cell));
            return false;
        });
    }
}

} // namespace

Route find_route(const StaticLayer& layer, const RouteQuery& query) {
    const auto* object_index = std::get_if<ObjectIndex>(&query.to);
    const Object* object = object_index != nullptr ? &layer.objects()[*object_index] : nullptr;
    Route route{.goal = object != nullptr ? object->at : std::get<WorldPoint>(query.to)};
    if (!query.policy.can_move()) {
        return route;
    }
    const std::shared_ptr<const Network> network = layer.network(query.policy);
    const auto start = unstuck(query.from, [&](WorldPoint point) { return network->is_legal(point); });
    if (!start) {
        route.doubts = layer.doubts_about(std::array{query.policy.footprint.around(layer.frame().cell_at(query.from))});
        return route;
    }

    const routing::Query search{.start = layer.frame().cell_at(*start),
                                .costs = step_costs,
                                .links = query.use_gates ? network->links : std::span<const routing::Link>{}};
    const Found found = object != nullptr ? search_to_target(*network, search, Target(*object, layer.frame()), *start,
                                                             query.policy.radius)
                                          : search_to_point(*network, search, route.goal);
    route.status = found.path.status;
    route.cost = found.path.cost;
    route.end_cell = found.path.turns.back().cell;
    route.raw = network->points_of(found.path, network->gates, *start, found.end);
    route.waypoints =
        routing::smooth(route.raw, [&](WorldPoint from, WorldPoint to) { return network->is_clear(from, to); });
    route.length = routing::length_of(route.waypoints);
    route.doubts = doubts_along(layer, query.policy.footprint, {route.raw, route.waypoints});
    return route;
}

std::vector<ObjectIndex> doubts_along(const StaticLayer& layer, Footprint footprint,
                                      std::initializer_list<std::span<const routing::Waypoint>> ways) {
    std::vector<CellRect> areas;
    for (const std::span<const routing::Waypoint> way : ways) {
        add_cells_passed(layer.frame(), footprint, way, areas);
    }
    return layer.doubts_about(areas);
}

} // namespace fairway::warcraft
