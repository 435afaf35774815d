#pragma once

#include "grid/bit_plane.hpp"

#include <optional>

namespace fairway::routing {

using CornerId = std::uint16_t;

/// The place in `diagonal_steps` of the step that points into the quadrant of `offset`. A zero counts as positive.
constexpr std::size_t quadrant_of(CellStep offset) {
    return (offset.x < 0 ? 1 : 0) + (offset.y < 0 ? 2 : 0);
}

/// A legal node with a blocked diagonal neighbour, its obstacle, where the two cells between them are legal. A cheapest
/// path bends round an obstacle only at such a node.
struct Corner {
    Cell cell;
    std::uint8_t obstacles = 0; ///< A bit for each of `diagonal_steps`.

    bool has_obstacle(CellStep diagonal) const { return (obstacles >> quadrant_of(diagonal) & 1U) != 0; }
};

/// The corners of a map, numbered row by row from the south-west.
class Corners {
public:
    static constexpr CornerId most = UINT16_MAX;

    /// Nothing if there are more than `limit`.
    static std::optional<Corners> find(const BitPlane& nodes, CornerId limit);

    std::size_t size() const { return corners_.size(); }
    const Corner& operator[](std::size_t id) const { return corners_[id]; }
    /// `cell` must be a corner.
    CornerId at(Cell cell) const;

    std::size_t bytes() const { return std::span(corners_).size_bytes() + std::span(row_starts_).size_bytes(); }

private:
    void add_row(const BitPlane& nodes, int y);

    std::vector<Corner> corners_;
    std::vector<std::uint32_t> row_starts_{0};
};

} // namespace fairway::routing
