#include "routing/index/walk_index.hpp"

#include "base/hot.hpp"

#include <tuple>

namespace fairway::routing {

WalkIndex::WalkIndex(const NodeMap& map, Corners corners, StepCosts costs, IndexBudget& budget)
    : map_(map), costs_(costs), corners_(std::move(corners)),
      labels_(contract(connect_corners(map, corners_, costs), budget), budget) {
    for (const CellStep direction : diagonal_steps) {
        if (!budget.is_spent()) {
            accesses_.emplace_back(map, corners_, direction, budget);
        }
    }
}

FAIRWAY_HOT void WalkIndex::add_node(Cell cell, Endpoint& endpoint) const {
    const auto index = static_cast<std::uint16_t>(endpoint.nodes.size());
    Endpoint::Node& node = endpoint.nodes.emplace_back(Endpoint::Node{.cell = cell});
    // All four are looked up before any is read, so that their cache misses overlap.
    std::array<AccessTable::Diagonal, diagonal_steps.size()> diagonals;
    for (std::size_t quadrant = 0; quadrant < diagonals.size(); ++quadrant) {
        diagonals[quadrant] = accesses_[quadrant].from(cell);
        node.free_steps[quadrant] = diagonals[quadrant].free_steps;
    }
    for (const AccessTable::Diagonal& diagonal : diagonals) {
        for (const CornerId corner : diagonal.corners) {
            const auto cost = static_cast<ShortCost>(costs_.across(corners_[corner].cell - cell));
            endpoint.accesses.push_back({cost, corner, index});
        }
    }
}

void WalkIndex::locate(const Goal& goal, Endpoint& endpoint) const {
    endpoint.bounds = goal.area;
    endpoint.nodes.clear();
    endpoint.accesses.clear();
    for (const Cell cell : goal.area) {
        const auto leads_out = [&](CellStep step) { return map_.can_step(cell, step) && !goal.is_met_at(cell + step); };
        if (map_.is_legal(cell) && goal.is_met_at(cell) && std::ranges::any_of(all_steps, leads_out)) {
            add_node(cell, endpoint);
        }
    }
    if (endpoint.nodes.size() > 1) {
        std::vector<Endpoint::Access>& accesses = endpoint.accesses;
        std::ranges::sort(accesses, {}, [](const auto& one) { return std::tuple(one.corner, one.cost, one.node); });
        accesses.erase(std::ranges::unique(accesses, {}, &Endpoint::Access::corner).begin(), accesses.end());
    }
}

void WalkIndex::trace_half(const Walk::Half& half, std::optional<Hub> hub, std::vector<Cell>& cells) const {
    const auto go_to = [&](Cell cell) {
        cells.push_back(bend_between(cells.back(), cell));
        cells.push_back(cell);
    };
    cells.push_back(half.end);
    go_to(half.joint);
    if (hub) {
        labels_.trace(half.corner, *hub, [&](CornerId corner) { go_to(corners_[corner].cell); });
    }
}

FAIRWAY_HOT void WalkIndex::trace(const Walk& walk, std::vector<Cell>& cells, std::vector<PathNode>& turns) const {
    cells.clear();
    trace_half(walk.from, walk.hub, cells);
    const auto first_half = std::ssize(cells);
    trace_half(walk.to, walk.hub, cells);
    std::reverse(cells.begin() + first_half, cells.end());
    turns.reserve(turns.size() + cells.size());
    Cell last = turns.back().cell;
    CellStep last_heading;
    for (const Cell cell : cells) {
        if (cell == last) {
            continue;
        }
        const CellStep heading = heading_of(cell - last);
        if (heading != last_heading) {
            turns.emplace_back();
        }
        turns.back().cell = cell; // Otherwise this lengthens the last line.
        last = cell;
        last_heading = heading;
    }
}

std::size_t WalkIndex::bytes() const {
    std::size_t bytes = corners_.bytes() + labels_.bytes();
    for (const AccessTable& table : accesses_) {
        bytes += table.bytes();
    }
    return bytes;
}

} // namespace fairway::routing
