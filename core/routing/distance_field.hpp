#pragma once

#include "base/cell_table.hpp"
#include "routing/node_map.hpp"
#include "routing/query.hpp"

namespace fairway::routing {

/// The least cost from one start to every node.
class DistanceField {
public:
    using Distance = std::int32_t;
    /// The distance of a node that cannot be reached. Higher costs are clamped to it, but with steps of 15 and 21 no
    /// route on the largest grid costs this much.
    static constexpr Distance unreached = 1 << 30;

    /// `start` must be a legal node.
    DistanceField(const NodeMap& map, Cell start, StepCosts costs, std::span<const Link> links);

    Distance at(Cell cell) const { return distances_.contains(cell) ? distances_[cell] : unreached; }
    const CellTable<Distance>& distances() const { return distances_; }

    /// A cheapest path to `goal`, which must be reachable. It follows falling distances back to the start, with no
    /// search. Use it for previews only, because among equally cheap paths it may choose a different one from
    /// `find_path`.
    Path path_to(Cell goal) const;

private:
    /// How many times `step` can be repeated from `cell` while staying on a cheapest path back to the start.
    int descent(Cell cell, CellStep step) const;
    PathNode entry_for(Cell landing) const;

    CellTable<Distance> distances_;
    Cell start_;
    StepCosts costs_;
    std::vector<Link> links_;
};

} // namespace fairway::routing
