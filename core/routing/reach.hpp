#pragma once

#include "routing/node_map.hpp"
#include "routing/query.hpp"

namespace fairway::routing {

/// A quick test that the goal can be met: its own cell meets it, and shares a region with the start, a legal node.
inline bool is_in_same_region(const NodeMap& map, const Query& query) {
    return !query.goal.accepts && query.goal.area.contains(query.goal.cell) &&
           map.regions().at(query.goal.cell) == map.regions().at(query.start);
}

/// The regions that a mover can get to from one node, by steps and links.
class Reach {
public:
    /// `start` must be a legal node of `map`, and `map` must outlive this object.
    Reach(const NodeMap& map, Cell start, std::span<const Link> links);

    bool includes(Cell cell) const;
    bool includes(RegionId region) const { return reached_[region]; }
    /// The number of nodes.
    std::size_t size() const;
    bool includes_any(const Goal& goal) const;

    /// The reachable nodes at the least squared distance from `cell`. Never empty.
    std::vector<Cell> nearest_to(Cell cell) const;

private:
    const Regions& regions_;
    std::vector<bool> reached_; ///< By region.
};

} // namespace fairway::routing
