#pragma once

#include "routing/index/access_table.hpp"
#include "routing/index/hub_labels.hpp"

#include <limits>

namespace fairway::routing {

/// Higher than any cost, and low enough that a few can be added up.
inline constexpr Cost no_way = std::numeric_limits<Cost>::max() / 8;

/// Where a path that takes all its diagonal steps first turns to its straight ones.
constexpr Cell bend_between(Cell from, Cell to) {
    const CellStep offset = to - from;
    const CellStep heading = heading_of(offset);
    return from + heading * std::min(offset.x * heading.x, offset.y * heading.y);
}

/// One end of a walk: a node or an area, with the corners through which it joins the corner graph.
struct Endpoint {
    struct Node {
        Cell cell;
        std::array<int, diagonal_steps.size()> free_steps{}; ///< By `quadrant_of`.
    };
    struct Access {
        ShortCost cost = 0;
        CornerId corner = 0;
        std::uint16_t node = 0; ///< An index into `nodes`.
    };

    CellRect bounds;
    std::vector<Node> nodes; ///< Of an area, only those into which a step from outside may lead.
    std::vector<Access> accesses;
};

/// A path without links. Each half runs from its end, diagonally and then straight, to a cell where it joins the other.
/// If there is a hub, those cells are corners, and the halves go on from them to the hub.
struct Walk {
    struct Half {
        Cell end;
        Cell joint;
        CornerId corner = 0; ///< The one at `joint`, if there is a hub.
    };

    Cost cost = no_way;
    Half from;
    Half to;
    std::optional<Hub> hub;

    Walk reversed() const { return {cost, to, from, hub}; }
};

/// What is prepared about a map so that the cheapest walk between any two nodes can be read off without a search.
class WalkIndex {
public:
    /// The longest side of an area that can be an endpoint, in cells.
    static constexpr int longest_area_side = 128;

    /// `map` must outlive this object. The index must not be used if the budget is spent.
    WalkIndex(const NodeMap& map, Corners corners, StepCosts costs, IndexBudget& budget);

    const NodeMap& map() const { return map_; }
    const StepCosts& costs() const { return costs_; }
    const Corners& corners() const { return corners_; }
    const HubLabels& labels() const { return labels_; }

    /// Makes `endpoint` stand for the legal nodes that meet `goal`.
    void locate(const Goal& goal, Endpoint& endpoint) const;
    /// Appends the turns of `walk` to `turns`, which must end where it starts. `cells` is scratch memory.
    void trace(const Walk& walk, std::vector<Cell>& cells, std::vector<PathNode>& turns) const;

    std::size_t bytes() const;

private:
    void add_node(Cell cell, Endpoint& endpoint) const;
    void trace_half(const Walk::Half& half, std::optional<Hub> hub, std::vector<Cell>& cells) const;

    const NodeMap& map_;
    StepCosts costs_;
    Corners corners_;
    HubLabels labels_;
    std::vector<AccessTable> accesses_; ///< By `quadrant_of`.
};

} // namespace fairway::routing
