#pragma once

#include "base/geometry.hpp"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace fairway::routing {

class Marks;

using Cost = std::int64_t;

inline constexpr std::array<CellStep, 8> all_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A diagonal step must cost more than one straight step and less than two, and less than 2^15.
struct StepCosts {
    Cost straight = 0;
    Cost diagonal = 0;
    Cost jump = 0; ///< The cost of going through a link.

    bool operator==(const StepCosts&) const = default;

    /// The octile distance: the cost of the cheapest path over open ground.
    constexpr Cost across(CellStep offset) const {
        const Cost x = offset.x < 0 ? -offset.x : offset.x;
        const Cost y = offset.y < 0 ? -offset.y : offset.y;
        return std::max(x, y) * straight + std::min(x, y) * (diagonal - straight);
    }
    /// The octile distance between the nearest cells of two blocks, which must not be empty.
    constexpr Cost between(const CellRect& one, const CellRect& other) const {
        const Cell near_one = other.nearest(one.south_west());
        return across(one.nearest(near_one) - near_one);
    }
};

/// A one-way jump from every legal node of `entry` to the legal node `landing`.
struct Link {
    CellRect entry;
    Cell landing;
};

/// Where a search may end.
struct Goal {
    Cell cell;                          ///< A partial path ends as near to this cell as it can.
    CellRect area = CellRect::of(cell); ///< Contains every node that meets the goal.
    std::function<bool(Cell)> accepts;  ///< Which nodes of `area` meet the goal. If it is empty, all do.

    bool is_met_at(Cell node) const { return area.contains(node) && (!accepts || accepts(node)); }
};

/// Steps that are refused in this query only, such as steps into a standing unit. The `NodeMap` and its regions do not
/// know about them.
struct Obstacles {
    std::vector<CellRect> areas;                        ///< Every refused step has at least one end in one of these.
    std::function<bool(Cell from, Cell to)> allow_step; ///< Empty if there are no obstacles.
    /// Further areas, each marked together with the cells round it. A caller that keeps these up to date saves every
    /// search from marking a whole crowd.
    const Marks* marks = nullptr;

    bool empty() const { return !allow_step; }
};

struct Query {
    Cell start;
    Goal goal;
    StepCosts costs;
    std::span<const Link> links;
    Obstacles obstacles;
};

/// A node of a path, and the link through which it was reached, if any.
struct PathNode {
    Cell cell;
    std::optional<std::size_t> link;

    bool operator==(const PathNode&) const = default;
};

struct Path {
    RouteStatus status = RouteStatus::no_route;
    Cost cost = 0;
    /// The start, each change of direction, and the end. Two consecutive turns are joined by a straight or diagonal
    /// line of steps, or by a link.
    std::vector<PathNode> turns;
};

/// A path without its way.
struct PathEnd {
    RouteStatus status = RouteStatus::no_route;
    Cost cost = 0;
    Cell cell; ///< It means nothing if there is no route.

    bool operator==(const PathEnd&) const = default;
};

inline PathEnd end_of(const Path& path) {
    return {path.status, path.cost, path.turns.empty() ? Cell{} : path.turns.back().cell};
}

} // namespace fairway::routing
