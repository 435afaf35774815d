#pragma once

#include "warcraft/retail/coarse_search.hpp"
#include "warcraft/routes/route.hpp"

namespace fairway::warcraft {

using retail::PlanStatus;

/// One coarse search, exactly as version 1.27 makes it.
struct GamePlan {
    PlanStatus status = PlanStatus::no_coarse_way;
    int work = 0;
    std::vector<routing::Waypoint> points; ///< As in `retail::CoarseRoute`.
    /// The points at which its legs end, but for the last leg, which goes to the order's goal.
    std::vector<routing::Waypoint> leg_ends;
};

/// The game's searches for one mover, in world units. They always run on the layer as the retail rules make it.
class GamePlanner {
public:
    GamePlanner(const StaticLayer& layer, const MovePolicy& policy, bool use_gates);

    const StaticLayer& layer() const { return *layer_; }
    const MovePolicy& policy() const { return policy_; }
    const NavGrid& nav_grid() const { return *nav_grid_; }
    const retail::Hierarchy& hierarchy() const { return *hierarchy_; }
    retail::Size size() const { return policy_.footprint.side > 2 ? retail::Size::large : retail::Size::small; }
    RouteQuery query(WorldPoint from, WorldPoint to) const { return {policy_, from, to, use_gates_}; }

    GamePlan plan(WorldPoint from, WorldPoint to, int budget = retail::order_budget,
                  std::vector<retail::SearchedSquare>* searched = nullptr) const;
    /// Where one fine search from `from` ends: at `to` itself if it gets there.
    WorldPoint walk_leg(WorldPoint from, WorldPoint to) const;

    /// Whether the coarse search has room for this mover in the block that holds `point`.
    bool can_plan_at(WorldPoint point) const;
    /// The nearest point at which the mover can stand and `can_plan_at`, within `reach` cells. If the mover can stand
    /// at `point`, the result lies in the same region.
    std::optional<WorldPoint> open_point_near(WorldPoint point, int reach) const;
    /// Such a point beside the building at `centre`, in the largest region there.
    std::optional<WorldPoint> doorstep(WorldPoint centre) const;

private:
    LayerPointer layer_;
    MovePolicy policy_;
    bool use_gates_;
    std::shared_ptr<const NavGrid> nav_grid_;
    std::shared_ptr<const retail::Hierarchy> hierarchy_;
};

} // namespace fairway::warcraft
