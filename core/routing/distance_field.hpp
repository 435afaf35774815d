#pragma once

#include "base/cell_table.hpp"
#include "routing/node_map.hpp"
#include "routing/query.hpp"

namespace fairway::routing {

/// The least cost from one start to every node.
class DistanceField {
public:
    using Distance = std::int32_t;
    /// Also stands for any cost this high, which 15 and 21 a step cannot come to on the largest grid.
    static constexpr Distance unreached = 1 << 30;

    /// `start` must be a legal node.
    DistanceField(const NodeMap& map, Cell start, StepCosts costs, std::span<const Link> links);

    Distance at(Cell cell) const { return distances_.contains(cell) ? distances_[cell] : unreached; }
    const CellTable<Distance>& distances() const { return distances_; }

    /// A cheapest path to a node that is reached, found by walking downhill with no search. It serves previews only,
    /// because among equally cheap chains it may pick another than `find_path` does.
    Path path_to(Cell goal) const;

private:
    void relax_from_row(const Regions& regions, int from, int to);
    void relax_along_row(const Regions& regions, int y);
    /// How many steps from `cell` lead straight down the field in one direction.
    int descent(Cell cell, CellStep step) const;
    PathNode entry_for(Cell landing) const;

    CellTable<Distance> distances_;
    Cell start_;
    StepCosts costs_;
    std::vector<Link> links_;
};

} // namespace fairway::routing
