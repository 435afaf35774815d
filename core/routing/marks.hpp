#pragma once

#include "grid/bit_plane.hpp"

namespace fairway::routing {

/// Cells at which the scans of a jump search stop, and which it expands in all directions.
class Marks {
public:
    Marks() = default;
    explicit Marks(GridSize size) : rows_(size), columns_({size.height, size.width}) {}

    void fill(const CellRect& area, bool value) {
        rows_.fill(area, value);
        columns_.fill({area.y, area.x, area.height, area.width}, value);
    }

    const BitPlane& rows() const { return rows_; }
    /// Like `rows`, with x and y exchanged.
    const BitPlane& columns() const { return columns_; }

private:
    BitPlane rows_;
    BitPlane columns_;
};

} // namespace fairway::routing
