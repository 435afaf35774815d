#include "routing/segment.hpp"

#include "base/hot.hpp"

namespace fairway::routing {
namespace {

/// A line that is at least as wide as it is high. It is measured in cells, and both of its ends lie on the grid.
struct FlatLine {
    WorldVector from;
    WorldVector to;
    Cell first;
    Cell last;
};

/// Nothing if the line passes so near a corner of a blocked cell that only `first_on_segment` can tell.
std::optional<bool> is_clear_by_rows(const BitPlane& nodes, const FlatLine& line) {
    constexpr double margin = 1e-5; // Cells. Well above the corner tolerance and any rounding.
    const int east = line.last.x < line.first.x ? -1 : 1;
    const int north = line.last.y < line.first.y ? -1 : 1;
    if (line.first.y == line.last.y) {
        return nodes.run_beside(line.first, east) >= std::abs(line.last.x - line.first.x);
    }
    // Distances along x are counted from the near edge of the first cell, in the direction of travel.
    const double columns = std::abs(line.last.x - line.first.x);
    const double per_row = std::abs((line.to.x - line.from.x) / (line.to.y - line.from.y));
    const double slack = margin * (1 + per_row);
    const double start = east > 0 ? line.from.x - line.first.x : line.first.x + 1 - line.from.x;
    const double first_rise = north > 0 ? line.first.y + 1 - line.from.y : line.from.y - line.first.y;
    double enters = 0;
    for (int row = 0; row <= std::abs(line.last.y - line.first.y); ++row) {
        const double leaves = start + (first_rise + row) * per_row;
        const auto least = static_cast<int>(std::clamp(enters - slack, 0.0, columns));
        const auto most = static_cast<int>(std::min(leaves + slack, columns));
        const Cell before = line.first + CellStep{east * (least - 1), north * row};
        if (const int blocked = least + nodes.run_beside(before, east); blocked <= most) {
            return blocked + 1 > enters + slack && blocked < leaves - slack ? std::optional(false) : std::nullopt;
        }
        enters = leaves;
    }
    return true;
}

} // namespace

FAIRWAY_HOT bool segment_is_clear(const NodeMap& map, const GridFrame& frame, WorldPoint from, WorldPoint to) {
    const Cell first = frame.cell_at(from);
    const Cell last = frame.cell_at(to);
    if (!map.is_legal(first) || !map.is_legal(last)) {
        return false;
    }
    if (first == last) {
        return true;
    }
    const WorldVector a = (from - frame.origin) * (1 / cell_side);
    const WorldVector b = (to - frame.origin) * (1 / cell_side);
    const std::optional<bool> is_clear =
        std::abs(b.x - a.x) >= std::abs(b.y - a.y)
            ? is_clear_by_rows(map.rows().nodes, {a, b, first, last})
            : is_clear_by_rows(map.columns().nodes, {{a.y, a.x}, {b.y, b.x}, {first.y, first.x}, {last.y, last.x}});
    return is_clear ? *is_clear : !first_on_segment(frame, from, to, [&](Cell cell) { return !map.is_legal(cell); });
}

} // namespace fairway::routing
