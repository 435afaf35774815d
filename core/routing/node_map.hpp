#pragma once

#include "grid/bit_plane.hpp"
#include "routing/regions.hpp"

namespace fairway::routing {

/// Where a straight run along a row must stop: at a blocked cell, or just past a corner, where a turn may pay.
struct RowStops {
    BitPlane ascending;  ///< Running towards higher columns.
    BitPlane descending; ///< Running towards lower columns.
};

/// The legal nodes of one mask and footprint, with the indexes that searches use. Immutable.
class NodeMap {
public:
    explicit NodeMap(BitPlane nodes);

    GridSize size() const { return nodes_.size(); }
    bool is_legal(Cell cell) const { return nodes_.test(cell); }
    const BitPlane& nodes() const { return nodes_; }
    const Regions& regions() const { return regions_; }
    const RowStops& row_stops() const { return row_stops_; }
    /// The same for columns, with x and y exchanged.
    const RowStops& column_stops() const { return column_stops_; }

private:
    BitPlane nodes_;
    Regions regions_;
    RowStops row_stops_;
    RowStops column_stops_;
};

} // namespace fairway::routing
