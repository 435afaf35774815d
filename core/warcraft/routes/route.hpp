#pragma once

#include "routing/distance_field.hpp"
#include "warcraft/layer/nav_grid.hpp"

#include <variant>

namespace fairway::warcraft {

/// A route to an object ends within this many world units of it, because the object's own cells are blocked.
inline constexpr double approach_range = 100;

struct RouteQuery {
    MovePolicy policy;
    WorldPoint from;
    std::variant<WorldPoint, ObjectIndex> to;
    bool use_gates = true;

    bool operator==(const RouteQuery&) const = default;
};

/// A plain route: it sees the static layer only, and no units.
struct Route {
    RouteStatus status = RouteStatus::no_route;
    routing::Cost cost = 0; ///< In the map's step costs, before smoothing.
    std::optional<Cell> end_cell;
    WorldPoint goal;
    /// The smoothed route. The first waypoint is the start, after Unstuck has moved it off any illegal node.
    std::vector<routing::Waypoint> waypoints;
    std::vector<routing::Waypoint> raw; ///< A point for each node.
    double length = 0;                  ///< World units, along `waypoints`.
    /// The objects with a guessed or missing footprint that the route passes. Any one makes it approximate.
    std::vector<ObjectIndex> guessed_objects;

    /// Nothing if there is no route, or no speed to travel it at.
    std::optional<double> seconds_at(double speed) const {
        return status != RouteStatus::no_route && speed > 0 ? std::optional(length / speed) : std::nullopt;
    }
};

/// How many routes a piece of work asks for on one layer. Together with the layer and the mover, this alone decides
/// which search answers, so the same question always gets the same route. Every search gives the same status and cost.
enum class Demand : std::uint8_t {
    single, ///< Jump search, which needs nothing prepared.
    survey, ///< Up to some hundreds: hub labels, on a layer where they are built in a moment.
    bulk,   ///< Thousands: hub labels, wherever they fit their budget.
};

/// Answers the queries of one mover on one layer, which must outlive it. Safe to share between threads.
class RouteFinder {
public:
    RouteFinder(const StaticLayer& layer, const MovePolicy& policy, Demand demand);

    /// Whether hub labels answer, and not jump search.
    bool is_indexed() const { return index_ != nullptr; }

    /// The cheapest path over the nodes, which is not smoothed. The query must be for this finder's mover.
    routing::Path path(const RouteQuery& query) const;
    /// How that path ends, which is quicker to find.
    routing::PathEnd end(const RouteQuery& query) const;
    /// That path, smoothed. A given `field` must have been built from the query's start, with the same mover and gates.
    /// It saves the search, but may give a different route of the same cost, so use it for previews only.
    Route route(const RouteQuery& query, const routing::DistanceField* field = nullptr) const;

private:
    const StaticLayer& layer_;
    std::shared_ptr<const NavGrid> nav_grid_;
    std::shared_ptr<const routing::RouteIndex> index_;
};

/// These two ask one question of a new `RouteFinder`. The layer keeps what that prepares, so a loop may call them.
Route find_route(const StaticLayer& layer, const RouteQuery& query, Demand demand = Demand::single);
routing::Path find_unsmoothed(const StaticLayer& layer, const RouteQuery& query);

/// Converts a point that a user typed. It is in world units, or with `cells` it names a cell and means that cell's
/// centre.
Result<WorldPoint> point_as_typed(const GridFrame& frame, double x, double y, bool cells);

/// The objects with a guessed or missing footprint that `footprint` overlaps or touches along any of `routes`.
std::vector<ObjectIndex> guessed_objects_along(const StaticLayer& layer, Footprint footprint,
                                               std::initializer_list<std::span<const routing::Waypoint>> routes);

} // namespace fairway::warcraft
