#pragma once

#include "grid/bit_plane.hpp"
#include "routing/query.hpp"
#include "routing/regions.hpp"

namespace fairway::routing {

/// The legal nodes, and the cells at which a straight scan along a row must stop. A scan stops at a blocked cell, and
/// just past a corner, where a cheapest path may turn.
struct RowStops {
    explicit RowStops(BitPlane legal);
    /// `legal` differs from the nodes of `before` only within `changed`.
    RowStops(const RowStops& before, BitPlane legal, const CellRect& changed);

    bool operator==(const RowStops&) const = default;

    BitPlane nodes;
    BitPlane ascending;  ///< The stops of a scan towards higher columns.
    BitPlane descending; ///< The stops of a scan towards lower columns.
};

/// The legal nodes of one mask and footprint, with the indexes that searches use. Safe to share between threads.
class NodeMap {
public:
    explicit NodeMap(BitPlane nodes);
    /// The same result, but quicker, where `nodes` differs from the nodes of `before` only within `changed`.
    NodeMap(const NodeMap& before, BitPlane nodes, const CellRect& changed);

    GridSize size() const { return nodes().size(); }
    bool is_legal(Cell cell) const { return nodes().test(cell); }
    /// Whether any cell of `area` is a legal node.
    bool has_any(const CellRect& area) const;
    /// `from` must be on the grid.
    bool can_step(Cell from, CellStep step) const {
        return nodes().test_near(from + step) && nodes().test_near(from + CellStep{step.x, 0}) &&
               nodes().test_near(from + CellStep{0, step.y});
    }
    const BitPlane& nodes() const { return rows_.nodes; }
    const Regions& regions() const { return regions_; }
    const RowStops& rows() const { return rows_; }
    /// Like `rows`, with x and y exchanged.
    const RowStops& columns() const { return columns_; }

    std::size_t bytes() const;

private:
    RowStops rows_;
    RowStops columns_;
    Regions regions_;
};

} // namespace fairway::routing
