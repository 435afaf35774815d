#include "warcraft/routes/prepared_query.hpp"

namespace fairway::warcraft {

PreparedQuery::PreparedQuery(const StaticLayer& layer, std::shared_ptr<const NavGrid> nav_grid, const RouteQuery& asked)
    : nav_grid_(std::move(nav_grid)) {
    const std::optional<WorldPoint> start = nav_grid_->place(asked.from);
    if (asked.policy.can_move()) {
        start_ = start;
    }
    query_ = {.start = layer.frame().cell_at(start.value_or(asked.from)),
              .costs = layer.map().costs.steps,
              .links = asked.use_gates ? nav_grid_->links : std::span<const routing::Link>{}};
    if (const auto* object = std::get_if<ObjectIndex>(&asked.to)) {
        target_.emplace(layer.objects()[*object], layer.frame());
        query_.goal = target_->goal(*nav_grid_, asked.policy.radius, approach_range);
        is_already_there_ = start && target_->gap(*start, asked.policy.radius) <= approach_range;
    } else {
        query_.goal = {.cell = layer.frame().cell_at(std::get<WorldPoint>(asked.to))};
    }
}

bool PreparedQuery::is_reachable() const {
    return can_start() && (is_already_there_ || routing::is_in_same_region(nav_grid_->nodes, query_) ||
                           routing::Reach(nav_grid_->nodes, query_.start, query_.links).includes_any(query_.goal));
}

std::optional<int> widest_through(const StaticLayer& layer, RouteQuery query, int widest) {
    for (int side = widest; side > 0; --side) {
        const int radius = largest_radius_of_width(side);
        query.policy = policy_for(query.policy.type, radius, side, layer.rules());
        if (PreparedQuery(layer, query).is_reachable()) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace fairway::warcraft
