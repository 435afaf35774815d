#pragma once

#include "routing/node_map.hpp"

#include <cmath>
#include <optional>

namespace fairway::routing {

/// The first cell on the line from `from` to `to` for which `stops` is true. Where the line passes through a corner,
/// both cells beside the corner count as on the line.
template <typename Stops>
std::optional<Cell> first_on_segment(const GridFrame& frame, WorldPoint from, WorldPoint to, const Stops& stops) {
    // World units by which a line may miss a corner and still count as passing through it. Well above rounding error,
    // so that every point computed along a clear line is legal.
    constexpr double corner_tolerance = 1e-6;

    Cell cell = frame.cell_at(from);
    const Cell last = frame.cell_at(to);
    const WorldVector line = to - from;
    const CellStep across{line.x < 0 ? -1 : 1, 0};
    const CellStep up{0, line.y < 0 ? -1 : 1};
    const double tolerance = corner_tolerance * (std::abs(line.x) + std::abs(line.y));

    while (!stops(cell)) {
        if (cell == last) {
            return std::nullopt;
        }
        const WorldPoint corner = frame.corner(cell + CellStep{std::max(across.x, 0), std::max(up.y, 0)});
        const double row_comes_first = cross(corner - from, line) * across.x * up.y;
        if (cell.y == last.y || (cell.x != last.x && row_comes_first < -tolerance)) {
            cell = cell + across;
        } else if (cell.x == last.x || row_comes_first > tolerance) {
            cell = cell + up;
        } else if (stops(cell + across)) {
            return cell + across;
        } else if (stops(cell + up)) {
            return cell + up;
        } else {
            cell = cell + across + up;
        }
    }
    return cell;
}

/// Whether `first_on_segment` meets legal nodes only. It is quicker, because it tests whole stretches of a row or a
/// column at once.
bool segment_is_clear(const NodeMap& map, const GridFrame& frame, WorldPoint from, WorldPoint to);

} // namespace fairway::routing
