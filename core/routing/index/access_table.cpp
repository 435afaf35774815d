#include "routing/index/access_table.hpp"

#include "base/hot.hpp"

namespace fairway::routing {
namespace {

/// How many nodes lie behind `corner` from which a scan with the straight `heading` stops at it.
int nodes_that_hit(const NodeMap& map, const Corner& corner, CellStep heading) {
    const CellStep side{heading.y, heading.x};
    if (!corner.has_obstacle({side.x - heading.x, side.y - heading.y}) &&
        !corner.has_obstacle({-side.x - heading.x, -side.y - heading.y})) {
        return 0; // A path turns only round an obstacle that it has just passed.
    }
    const RowStops& lines = heading.x != 0 ? map.rows() : map.columns();
    const int sign = heading.x + heading.y;
    const BitPlane& stops = sign > 0 ? lines.ascending : lines.descending;
    Cell cell = heading.x != 0 ? corner.cell : Cell{corner.cell.y, corner.cell.x};
    int count = 0;
    for (cell.x -= sign; !stops.test_near(cell); cell.x -= sign) {
        ++count;
    }
    return count + (lines.nodes.test_near(cell) ? 1 : 0);
}

} // namespace

/// Calls `visit` with the number of each scan that hits a corner, and that corner.
template <typename Visit>
void AccessTable::for_each_hit(const NodeMap& map, const Corners& corners, const Visit& visit) const {
    for (std::size_t id = 0; id < corners.size(); ++id) {
        for (const CellStep heading : {CellStep{direction_.x, 0}, CellStep{0, direction_.y}}) {
            // A cell's second scan is the one that lies clockwise of the diagonal.
            const bool is_second = (heading.x != 0) == (direction_.x == direction_.y);
            for (int back = nodes_that_hit(map, corners[id], heading); back > 0; --back) {
                visit(2 * position_of(corners[id].cell - heading * back) + (is_second ? 1 : 0),
                      static_cast<CornerId>(id));
            }
        }
    }
}

FAIRWAY_HOT void AccessTable::mark_hits(const NodeMap& map, const Corners& corners) {
    for_each_hit(map, corners, [this](std::uint32_t scan, CornerId) {
        blocks_[scan / block_scans].hits |= std::uint64_t{1} << scan % block_scans;
    });
    for (std::size_t block = 1; block < blocks_.size(); ++block) {
        blocks_[block].hits_before = blocks_[block - 1].hits_before + std::popcount(blocks_[block - 1].hits);
    }
}

FAIRWAY_HOT void AccessTable::name_hit_corners(const NodeMap& map, const Corners& corners) {
    hit_corners_.resize(blocks_.back().hits_before);
    for_each_hit(map, corners,
                 [this](std::uint32_t scan, CornerId corner) { hit_corners_[hits_before(scan)] = corner; });
}

AccessTable::AccessTable(const NodeMap& map, const Corners& corners, CellStep direction, IndexBudget& budget)
    : direction_(direction), cells_(static_cast<std::uint32_t>(map.size().area())), blocks_(cells_ / block_cells + 2) {
    lay_out(map.size());
    mark_ends(map.nodes());
    mark_hits(map, corners);
    budget.spend_bytes(bytes() + blocks_.back().hits_before * sizeof(CornerId));
    if (!budget.is_spent()) {
        name_hit_corners(map, corners);
    }
}

void AccessTable::lay_out(GridSize size) {
    for (int x = 0; x < size.width; ++x) {
        column_offsets_.push_back((direction_.x > 0 ? x : size.width - 1 - x) * size.height);
    }
    for (int y = 0; y < size.height; ++y) {
        const int along = direction_.y > 0 ? y : size.height - 1 - y;
        row_offsets_.push_back((size.width - along % size.width) % size.width * size.height + along);
    }
}

void AccessTable::mark_ends(const BitPlane& nodes) {
    for (int y = 0; y < nodes.size().height; ++y) {
        const std::span<const BitPlane::Word> row = nodes.row(y);
        const std::span<const BitPlane::Word> ahead = nodes.row(y + direction_.y);
        for (std::size_t index = 0; index < row.size(); ++index) {
            const BitPlane::Word can_step = BitPlane::shifted(row, index, direction_.x) & ahead[index] &
                                            BitPlane::shifted(ahead, index, direction_.x);
            BitPlane::for_each_column(row[index] & ~can_step, index, [&](int x) {
                const std::uint32_t position = position_of({x, y});
                blocks_[position / block_cells].ends |= 1U << position % block_cells;
            });
        }
    }
}

} // namespace fairway::routing
