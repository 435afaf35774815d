#pragma once

#include "routing/reach.hpp"
#include "warcraft/routes/approach.hpp"
#include "warcraft/routes/route.hpp"

namespace fairway::warcraft {

/// A route query in the terms of the router: the start after Unstuck, the way gates and the goal. Every route and every
/// diagnosis starts from this, so they cannot disagree about what was asked.
class PreparedQuery {
public:
    PreparedQuery(const StaticLayer& layer, const RouteQuery& asked)
        : PreparedQuery(layer, layer.nav_grid(asked.policy), asked) {}
    /// `nav_grid` is the layer's for the query's mover.
    PreparedQuery(const StaticLayer& layer, std::shared_ptr<const NavGrid> nav_grid, const RouteQuery& asked);
    PreparedQuery(const PreparedQuery&) = delete;
    PreparedQuery& operator=(const PreparedQuery&) = delete;

    const NavGrid& nav_grid() const { return *nav_grid_; }
    /// False if the mover cannot move, or finds no place at its start.
    bool can_start() const { return start_.has_value(); }
    /// Where the mover starts, after Unstuck has moved it off any illegal node. Requires `can_start`.
    WorldPoint start() const { return *start_; }
    /// Whether the goal is an object and the mover starts within `approach_range` of it.
    bool is_already_there() const { return is_already_there_; }
    const routing::Query& query() const { return query_; }
    /// Whether the route would end as `reached`. This is answered from regions, without an A* search.
    bool is_reachable() const;

private:
    std::shared_ptr<const NavGrid> nav_grid_;
    std::optional<Target> target_;
    routing::Query query_;
    std::optional<WorldPoint> start_;
    bool is_already_there_ = false;
};

/// The width in cells, from 1 to `widest`, of the widest mover of the query's type that reaches the goal.
std::optional<int> widest_through(const StaticLayer& layer, RouteQuery query, int widest = widest_retail_side);

} // namespace fairway::warcraft
