#include "warcraft/routes/route.hpp"

#include "routing/index/route_index.hpp"
#include "routing/segment.hpp"
#include "warcraft/routes/prepared_query.hpp"

namespace fairway::warcraft {
namespace {

/// The labels of this many corners are built in about a twentieth of a second. On a larger layer a survey would spend
/// far longer on them than on its routes.
constexpr std::uint16_t most_corners_for_survey = 8192;

routing::Path search(const PreparedQuery& prepared, const routing::RouteIndex* index,
                     const routing::DistanceField* field) {
    const routing::Query& query = prepared.query();
    if (!prepared.can_start()) {
        return {};
    }
    if (prepared.is_already_there()) {
        return {.status = RouteStatus::reached, .turns = {{query.start}}};
    }
    if (field != nullptr && field->at(query.goal.cell) != routing::DistanceField::unreached) {
        return field->path_to(query.goal.cell);
    }
    return index != nullptr ? index->find_path(query) : routing::find_path(prepared.nav_grid().nodes, query);
}

/// Adds the cells that a footprint covers along `waypoints`.
void add_cells_passed(const GridFrame& frame, Footprint footprint, std::span<const routing::Waypoint> waypoints,
                      std::vector<CellRect>& areas) {
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        const WorldPoint from = waypoints[index == 0 || waypoints[index].jumped ? index : index - 1].at;
        routing::first_on_segment(frame, from, waypoints[index].at, [&](Cell cell) {
            areas.push_back(footprint.around(cell));
            return false;
        });
    }
}

} // namespace

RouteFinder::RouteFinder(const StaticLayer& layer, const MovePolicy& policy, Demand demand)
    : layer_(layer), nav_grid_(layer.nav_grid(policy)) {
    if (demand != Demand::single) {
        index_ = layer.route_index(policy, demand == Demand::survey ? most_corners_for_survey : routing::Corners::most);
    }
}

routing::Path RouteFinder::path(const RouteQuery& query) const {
    return search(PreparedQuery(layer_, nav_grid_, query), index_.get(), nullptr);
}

routing::PathEnd RouteFinder::end(const RouteQuery& query) const {
    const PreparedQuery prepared(layer_, nav_grid_, query);
    return index_ && prepared.can_start() && !prepared.is_already_there() ? index_->find_end(prepared.query())
                                                                          : end_of(search(prepared, nullptr, nullptr));
}

Route RouteFinder::route(const RouteQuery& query, const routing::DistanceField* field) const {
    const auto* object = std::get_if<ObjectIndex>(&query.to);
    Route route{.goal = object != nullptr ? layer_.objects()[*object].at : std::get<WorldPoint>(query.to)};
    const PreparedQuery prepared(layer_, nav_grid_, query);
    const NavGrid& nav_grid = prepared.nav_grid();
    const routing::Path path = search(prepared, index_.get(), object == nullptr ? field : nullptr);
    if (path.status == RouteStatus::no_route) {
        route.guessed_objects =
            guessed_objects_along(layer_, query.policy.footprint, {std::array{routing::Waypoint{query.from}}});
        return route;
    }
    route.status = path.status;
    route.cost = path.cost;
    route.end_cell = path.turns.back().cell;
    std::optional<WorldPoint> exact_end;
    if (path.status == RouteStatus::reached && !prepared.is_already_there()) {
        exact_end = object == nullptr ? route.goal : nav_grid.waypoint(*route.end_cell);
    }
    route.raw = nav_grid.points_of(path, nav_grid.gates, prepared.start(), exact_end);
    route.waypoints =
        routing::smooth(route.raw, [&](WorldPoint from, WorldPoint to) { return nav_grid.is_clear(from, to); });
    route.length = routing::length_of(route.waypoints);
    route.guessed_objects = guessed_objects_along(layer_, query.policy.footprint, {route.raw, route.waypoints});
    return route;
}

Route find_route(const StaticLayer& layer, const RouteQuery& query, Demand demand) {
    return RouteFinder(layer, query.policy, demand).route(query);
}

routing::Path find_unsmoothed(const StaticLayer& layer, const RouteQuery& query) {
    return RouteFinder(layer, query.policy, Demand::single).path(query);
}

Result<WorldPoint> point_as_typed(const GridFrame& frame, double x, double y, bool cells) {
    if (!is_within_limits({x, y})) {
        return fail("{},{} is further than {} from 0", x, y, limits::coordinate);
    }
    if (cells && (x != std::floor(x) || y != std::floor(y))) {
        return fail("{},{} is no cell: with --cells, points are whole numbers", x, y);
    }
    return cells ? frame.centre({static_cast<int>(x), static_cast<int>(y)}) : WorldPoint{x, y};
}

std::vector<ObjectIndex> guessed_objects_along(const StaticLayer& layer, Footprint footprint,
                                               std::initializer_list<std::span<const routing::Waypoint>> routes) {
    if (!layer.has_guessed_objects()) {
        return {};
    }
    std::vector<CellRect> areas;
    for (const std::span<const routing::Waypoint> waypoints : routes) {
        add_cells_passed(layer.frame(), footprint, waypoints, areas);
    }
    return layer.guessed_objects_in(areas);
}

} // namespace fairway::warcraft
