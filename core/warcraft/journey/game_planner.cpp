#include "warcraft/journey/game_planner.hpp"

#include "warcraft/layer/unstuck.hpp"
#include "warcraft/retail/fine_search.hpp"

namespace fairway::warcraft {
namespace {

constexpr double block_side = retail::cells_per_block * cell_side;

} // namespace

GamePlanner::GamePlanner(const StaticLayer& layer, const MovePolicy& policy, bool use_gates)
    : layer_(layer.under_retail_rules()), policy_(under(retail_rules, policy)), use_gates_(use_gates),
      nav_grid_(layer_->nav_grid(policy_)), hierarchy_(layer_->hierarchy(policy.type, use_gates)) {}

GamePlan GamePlanner::plan(WorldPoint from, WorldPoint to, int budget,
                           std::vector<retail::SearchedSquare>* searched) const {
    const WorldPoint origin = layer_->frame().origin;
    const auto in_blocks = [&](WorldPoint point) {
        return retail::BlockPoint{(point.x - origin.x) / block_side, (point.y - origin.y) / block_side};
    };
    const retail::CoarseRoute route =
        search_coarse(*hierarchy_, size(), in_blocks(from), in_blocks(to), budget, searched);
    GamePlan plan{route.status, route.work};
    for (const retail::BlockPoint& point : route.points) {
        plan.points.push_back({origin + WorldVector{point.x, point.y} * block_side, point.jumped});
    }
    for (std::size_t index = 0; index + 1 < route.points.size();) {
        index = route.points[index + 1].jumped ? index + 1 : end_of_leg(route.points, index);
        if (index + 1 < route.points.size() || route.points[index].jumped) {
            plan.leg_ends.push_back(plan.points[index]);
        }
    }
    return plan;
}

WorldPoint GamePlanner::walk_leg(WorldPoint from, WorldPoint to) const {
    const GridFrame& frame = layer_->frame();
    const retail::FineRoute route =
        retail::search_fine(layer_->grid(), policy_.mask, policy_.footprint, frame.cell_at(from), frame.cell_at(to));
    if (route.is_complete) {
        return to;
    }
    return route.cells.size() == 1 ? from : frame.centre(route.cells.back());
}

bool GamePlanner::can_plan_at(WorldPoint point) const {
    const retail::Block block = retail::Block::of(layer_->frame().cell_at(point));
    const int side = static_cast<int>(size());
    bool is_clear = true;
    for (const Cell offset : CellRect{0, 0, side, side}) {
        is_clear = is_clear && hierarchy_->is_clear(block.moved(offset.x, offset.y));
    }
    return is_clear;
}

std::optional<WorldPoint> GamePlanner::open_point_near(WorldPoint point, int reach) const {
    const GridFrame& frame = layer_->frame();
    const routing::Regions& regions = nav_grid_->nodes.regions();
    const std::optional<routing::RegionId> home = regions.at(frame.cell_at(point));
    const auto suits = [&](WorldPoint tried) {
        return nav_grid_->is_legal(tried) && can_plan_at(tried) && (!home || regions.at(frame.cell_at(tried)) == home);
    };
    std::optional<WorldPoint> nearest = suits(point) ? std::optional(point) : std::nullopt;
    for (int ring = 1; ring <= reach && !nearest; ++ring) {
        for (const Cell cell : ring_round(frame.cell_at(point), ring)) {
            const WorldPoint tried = frame.centre(cell);
            if ((!nearest || distance(tried, point) < distance(*nearest, point)) && suits(tried)) {
                nearest = tried;
            }
        }
    }
    return nearest;
}

std::optional<WorldPoint> GamePlanner::doorstep(WorldPoint centre) const {
    constexpr int reach = 20; // Cells: past the largest building, and the shore on which a shipyard stands.
    const routing::Regions& regions = nav_grid_->nodes.regions();
    std::optional<WorldPoint> best;
    std::pair<std::size_t, double> best_rank;
    for (const Cell cell : CellRect::of(layer_->frame().cell_at(centre)).grown(reach)) {
        const WorldPoint point = layer_->frame().centre(cell);
        if (nav_grid_->is_legal(point) && can_plan_at(point)) {
            const std::pair<std::size_t, double> rank(regions.size(*regions.at(cell)), -distance(point, centre));
            if (!best || rank > best_rank) {
                best = point;
                best_rank = rank;
            }
        }
    }
    return best;
}

} // namespace fairway::warcraft
