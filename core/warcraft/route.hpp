#pragma once

#include "warcraft/network.hpp"

#include <variant>

namespace fairway::warcraft {

/// A route to an object ends this near to it, in world units: a port's or a mine's own cells are blocked.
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
    routing::Cost cost = 0; ///< In `step_costs`, before smoothing.
    std::optional<Cell> end_cell;
    WorldPoint goal;
    /// Smoothed. The first is the start, which Unstuck has moved if it was illegal.
    std::vector<routing::Waypoint> waypoints;
    std::vector<routing::Waypoint> raw; ///< A point for each node.
    double length = 0;                  ///< World units, along `waypoints`.
    /// The objects with a guessed or missing footprint that the route passes. Any one makes it approximate.
    std::vector<ObjectIndex> doubts;

    /// Nothing if there is no route, or no speed to travel it at.
    std::optional<double> seconds_at(double speed) const {
        return status != RouteStatus::no_route && speed > 0 ? std::optional(length / speed) : std::nullopt;
    }
};

Route find_route(const StaticLayer& layer, const RouteQuery& query);

/// The doubtful objects that a footprint enters or touches on any of `ways`.
std::vector<ObjectIndex> doubts_along(const StaticLayer& layer, Footprint footprint,
                                      std::initializer_list<std::span<const routing::Waypoint>> ways);

} // namespace fairway::warcraft
