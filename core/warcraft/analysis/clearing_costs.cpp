#include "warcraft/analysis/clearing_costs.hpp"

#include <algorithm>
#include <utility>

namespace fairway::analysis {
namespace {

// For comparison, a detour of one cell costs 1.
constexpr int cost_per_step = 4;
constexpr int cost_per_object = 96;
constexpr int cost_per_doodad_cell = 24;
constexpr int cost_per_ground_cell = 32;
constexpr int cost_per_border_cell = 900; ///< The border is the last thing that a designer would move.

/// World units. Each such step between a cell's ground and the water adds the cost of one more cell, up to a limit.
constexpr double height_step = 32;
constexpr double most_height_steps = 16;

} // namespace

ClearingCosts::ClearingCosts(const StaticLayer& layer, const RouteQuery& query)
    : layer_(layer), bare_(*layer.bare()), policy_(query.policy), water_level_(water_level_at(layer, query.from)),
      owners_(layer.grid().size()) {
    for (ObjectIndex index = 0; index < layer.objects().size(); ++index) {
        const Object& object = layer.objects()[index];
        const std::optional<Stamp> stamp = object.is_stamped() ? object.stamp(layer.frame()) : std::nullopt;
        for (const Cell cell : stamp ? stamp->cells().clipped(owners_.size().rect()) : CellRect{}) {
            if (policy_.mask.blocks(stamp->at(cell))) {
                owners_[cell] = static_cast<Owner>(index % 0xFFFF + 1);
            }
        }
    }
}

std::optional<int> ClearingCosts::operator()(Cell from, Cell to) const {
    const CellRect covered = policy_.footprint.around(to);
    if (covered.clipped(owners_.size().rect()) != covered) {
        return std::nullopt;
    }
    const CellRect before = policy_.footprint.around(from);
    const int lead = policy_.footprint.side - 1;
    const CellStep step = to - from;
    CellRect edge = covered;
    if (step.x != 0) {
        edge.x += step.x > 0 ? lead : 0;
        edge.width = 1;
    } else {
        edge.y += step.y > 0 ? lead : 0;
        edge.height = 1;
    }
    int cost = cost_per_step;
    Owner last = 0;
    for (const Cell cell : edge) {
        cost += cost_of_ground(cell);
        const Owner owner = owners_[cell];
        if (owner != 0 && std::exchange(last, owner) != owner && !is_under(before, owner)) {
            cost += cost_per_object;
        }
    }
    return cost;
}

int ClearingCosts::cost_of_ground(Cell cell) const {
    const Channels ground = bare_[cell];
    if (!policy_.mask.blocks(ground)) {
        return policy_.mask.blocks(layer_.terrain()[cell] & layer_.grid()[cell]) ? cost_per_doodad_cell : 0;
    }
    if (ground.has_all(nowalk | nowater | nofly)) {
        return cost_per_border_cell;
    }
    const bool sails = policy_.type == MoveType::floating;
    if (!sails && !warcraft::is_deep(ground)) {
        return cost_per_ground_cell;
    }
    const warcraft::Elevation elevation = layer_.map().relief(layer_.frame().centre(cell));
    const double height = sails ? elevation.ground - water_level_ : elevation.depth();
    return static_cast<int>(cost_per_ground_cell * (1 + std::clamp(height / height_step, 0.0, most_height_steps)));
}

bool ClearingCosts::is_under(const CellRect& square, Owner owner) const {
    bool found = false;
    for (const Cell cell : square) {
        found = found || owners_[cell] == owner;
    }
    return found;
}

} // namespace fairway::analysis
