#pragma once

#include "routing/node_map.hpp"
#include "routing/query.hpp"

#include <memory>

namespace fairway::bench {

/// Boost.Graph's stock searches on an explicit graph of the legal nodes, without links.
class Baseline {
public:
    Baseline(const routing::NodeMap& nodes, routing::StepCosts costs);
    ~Baseline();
    Baseline(const Baseline&) = delete;
    Baseline& operator=(const Baseline&) = delete;

    /// "A": one A* query between two nodes of one region, with its path walked. Returns the cost.
    routing::Cost route(Cell start, Cell goal);
    /// "D": one Dijkstra field.
    void fill_field(Cell start);
    /// In the last field; -1 for a node that was not reached.
    routing::Cost field_at(Cell node) const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace fairway::bench
