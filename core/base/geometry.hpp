#pragma once

#include "base/limits.hpp"
#include "fairway/basics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace fairway {

inline constexpr double cell_side = 32;  ///< World units.
inline constexpr double tile_side = 128; ///< World units.
inline constexpr int cells_per_tile = 4;

/// The difference between two cells.
struct CellStep {
    int x = 0;
    int y = 0;

    bool operator==(const CellStep&) const = default;
};

/// The steps to the four cells that share an edge with a cell.
inline constexpr std::array<CellStep, 4> straight_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The steps to the four cells that share only a corner with a cell.
inline constexpr std::array<CellStep, 4> diagonal_steps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// The one of the eight steps that has the signs of `offset`. Zero stays zero.
constexpr CellStep heading_of(CellStep offset) {
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

constexpr CellStep operator*(CellStep step, int count) {
    return {step.x * count, step.y * count};
}
constexpr Cell operator+(Cell cell, CellStep step) {
    return {cell.x + step.x, cell.y + step.y};
}
constexpr Cell operator-(Cell cell, CellStep step) {
    return {cell.x - step.x, cell.y - step.y};
}
constexpr CellStep operator-(Cell to, Cell from) {
    return {to.x - from.x, to.y - from.y};
}

constexpr std::int64_t squared_distance(Cell a, Cell b) {
    const std::int64_t x = a.x - b.x;
    const std::int64_t y = a.y - b.y;
    return x * x + y * y;
}

/// A block of cells. Iterating visits them row by row from the south-west.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const CellRect&) const = default;

    static constexpr CellRect of(Cell cell) { return {cell.x, cell.y, 1, 1}; }
    static constexpr CellRect spanning(Cell south_west, Cell north_east) {
        return {south_west.x, south_west.y, north_east.x - south_west.x + 1, north_east.y - south_west.y + 1};
    }

    constexpr Cell south_west() const { return {x, y}; }
    constexpr Cell north_east() const { return {x + width - 1, y + height - 1}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
    }
    constexpr CellRect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    constexpr CellRect clipped(const CellRect& to) const {
        const int left = std::max(x, to.x);
        const int bottom = std::max(y, to.y);
        return {left, bottom, std::max(0, std::min(x + width, to.x + to.width) - left),
                std::max(0, std::min(y + height, to.y + to.height) - bottom)};
    }
    /// The smallest block that holds both blocks. An empty block is ignored.
    constexpr CellRect joined(const CellRect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return spanning({std::min(x, other.x), std::min(y, other.y)}, {std::max(north_east().x, other.north_east().x),
                                                                       std::max(north_east().y, other.north_east().y)});
    }
    constexpr bool overlaps(const CellRect& other) const { return !clipped(other).empty(); }
    /// The cell of this block that is nearest to `cell`. The block must not be empty.
    constexpr Cell nearest(Cell cell) const {
        return {std::clamp(cell.x, x, x + width - 1), std::clamp(cell.y, y, y + height - 1)};
    }

    struct Iterator {
        Cell cell;
        int left = 0;
        int right = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr bool operator==(const Iterator& other) const { return cell == other.cell; }
        constexpr Iterator& operator++() {
            if (++cell.x == right) {
                cell = {left, cell.y + 1};
            }
            return *this;
        }
    };
    constexpr Iterator begin() const { return {{x, y}, x, x + width}; }
    constexpr Iterator end() const { return {{x, empty() ? y : y + height}}; }
};

struct GridSize {
    int width = 0;
    int height = 0;

    bool operator==(const GridSize&) const = default;

    constexpr CellRect rect() const { return {0, 0, width, height}; }
    constexpr bool contains(Cell cell) const { return rect().contains(cell); }
    constexpr std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    constexpr std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width + cell.x; }
};

/// The difference between two world points, or a direction.
struct WorldVector {
    double x = 0;
    double y = 0;

    bool operator==(const WorldVector&) const = default;
};

constexpr WorldPoint operator+(WorldPoint point, WorldVector by) {
    return {point.x + by.x, point.y + by.y};
}
constexpr WorldPoint operator-(WorldPoint point, WorldVector by) {
    return {point.x - by.x, point.y - by.y};
}
constexpr WorldVector operator-(WorldPoint to, WorldPoint from) {
    return {to.x - from.x, to.y - from.y};
}
constexpr WorldVector operator*(WorldVector vector, double factor) {
    return {vector.x * factor, vector.y * factor};
}
constexpr double dot(WorldVector a, WorldVector b) {
    return a.x * b.x + a.y * b.y;
}
/// Positive when `b` points to the left of `a`.
constexpr double cross(WorldVector a, WorldVector b) {
    return a.x * b.y - a.y * b.x;
}
constexpr WorldPoint between(WorldPoint from, WorldPoint to, double share) {
    return from + (to - from) * share;
}
inline double length(WorldVector vector) {
    return std::sqrt(dot(vector, vector));
}
inline double distance(WorldPoint a, WorldPoint b) {
    return length(a - b);
}

/// The unit vector along `vector`; zero stays zero.
inline WorldVector direction(WorldVector vector) {
    const double size = length(vector);
    return size > 0 ? WorldVector{vector.x / size, vector.y / size} : vector;
}

/// How near the segment from `from` to `to` comes to `point`.
inline double distance_to_segment(WorldPoint point, WorldPoint from, WorldPoint to) {
    const WorldVector along = to - from;
    const double squared = dot(along, along);
    const double share = squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0.0;
    return distance(point, from + along * share);
}

/// An axis-aligned rectangle in world units, edges included.
struct WorldRect {
    WorldPoint south_west;
    WorldPoint north_east;

    bool operator==(const WorldRect&) const = default;

    static constexpr WorldRect around(WorldPoint centre, WorldVector reach) { return {centre - reach, centre + reach}; }

    constexpr WorldPoint centre() const { return between(south_west, north_east, 0.5); }
    constexpr WorldVector size() const { return north_east - south_west; }
    constexpr WorldPoint nearest(WorldPoint point) const {
        return {std::clamp(point.x, south_west.x, north_east.x), std::clamp(point.y, south_west.y, north_east.y)};
    }
    constexpr bool contains(WorldPoint point) const { return nearest(point) == point; }
    constexpr WorldRect grown(double margin) const {
        return {south_west - WorldVector{margin, margin}, north_east + WorldVector{margin, margin}};
    }
    constexpr WorldRect including(WorldPoint point) const {
        return {{std::min(south_west.x, point.x), std::min(south_west.y, point.y)},
                {std::max(north_east.x, point.x), std::max(north_east.y, point.y)}};
    }
};

/// Where a grid lies in the world.
struct GridFrame {
    WorldPoint origin; ///< The south-west corner of cell (0, 0).

    /// `point` must be finite and not far beyond `limits::coordinate`. The file readers check this.
    Cell cell_at(WorldPoint point) const {
        return {static_cast<int>(std::floor((point.x - origin.x) / cell_side)),
                static_cast<int>(std::floor((point.y - origin.y) / cell_side))};
    }
    /// Every cell that `area` touches.
    CellRect cells_in(const WorldRect& area) const {
        return CellRect::spanning(cell_at(area.south_west), cell_at(area.north_east));
    }
    constexpr WorldPoint corner(Cell cell) const {
        return origin + WorldVector{cell.x * cell_side, cell.y * cell_side};
    }
    constexpr WorldPoint centre(Cell cell) const { return corner(cell) + WorldVector{cell_side / 2, cell_side / 2}; }
    constexpr WorldRect area(const CellRect& cells) const {
        return {corner(cells.south_west()), corner(cells.north_east() + CellStep{1, 1})};
    }
};

/// False for NaN, infinity and anything past `limits::coordinate`.
inline bool is_coordinate(double value) {
    return std::abs(value) <= limits::coordinate;
}

inline bool is_within_limits(WorldPoint point) {
    return is_coordinate(point.x) && is_coordinate(point.y);
}

} // namespace fairway
