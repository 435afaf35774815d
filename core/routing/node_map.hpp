#pragma once

#include "grid/bit_plane.hpp"
#include "routing/regions.hpp"

namespace fairway::routing {

/// The nodes, and where a straight run along a row of them must stop: at a blocked cell, or just past a corner, where
/// a turn may pay.
struct RowStops {
    explicit RowStops(BitPlane legal);

    BitPlane nodes;
    BitPlane ascending;  ///< Running towards higher columns.
    BitPlane descending; ///< Running towards lower columns.
};

/// The legal nodes of one mask and footprint, with the indexes that searches use. Immutable.
class NodeMap {
public:
    explicit NodeMap(BitPlane nodes);

    GridSize size() const { return nodes().size(); }
    bool is_legal(Cell cell) const { return nodes().test(cell); }
    const BitPlane& nodes() const { return rows_.nodes; }
    const Regions& regions() const { return regions_; }
    const RowStops& rows() const { return rows_; }
    /// The same with x and y exchanged.
    const RowStops& columns() const { return columns_; }

private:
    RowStops rows_;
    RowStops columns_;
    Regions regions_;
};

} // namespace fairway::routing
