#pragma once

#include "routing/index/budget.hpp"
#include "routing/index/corners.hpp"
#include "routing/node_map.hpp"

namespace fairway::routing {

/// For one diagonal direction, the corners through which a path from each node may enter the corner graph. They are
/// those that a jump search would find first: it walks the diagonal, and scans along both axes from each cell.
///
/// The cells are stored diagonal by diagonal, each with the corners that its two scans hit. What one walk finds is
/// therefore a single slice.
class AccessTable {
public:
    struct Diagonal {
        int free_steps = 0;
        std::span<const CornerId> corners;
    };

    /// The result is incomplete if the budget is spent.
    AccessTable(const NodeMap& map, const Corners& corners, CellStep direction, IndexBudget& budget);

    /// `node` must be legal. Of the two scans from `node` itself only one counts, so that the four directions together
    /// give no corner twice.
    Diagonal from(Cell node) const {
        const std::uint32_t first = position_of(node);
        std::uint32_t block = first / block_cells;
        std::uint32_t ends = blocks_[block].ends & ~0U << first % block_cells;
        while (ends == 0) {
            ends = blocks_[++block].ends;
        }
        const std::uint32_t last = block * block_cells + std::countr_zero(ends);
        return {static_cast<int>(last - first),
                {hit_corners_.data() + hits_before(2 * first + 1), hit_corners_.data() + hits_before(2 * last + 2)}};
    }

    std::size_t bytes() const { return std::span(blocks_).size_bytes() + std::span(hit_corners_).size_bytes(); }

private:
    static constexpr unsigned block_cells = 32;
    static constexpr unsigned block_scans = 2 * block_cells;

    struct Block {
        std::uint64_t hits = 0;        ///< A bit for each scan that hits a corner.
        std::uint32_t ends = 0;        ///< A bit for each node from which the diagonal step is blocked.
        std::uint32_t hits_before = 0; ///< In all earlier blocks.
    };

    /// A step along the diagonal adds one. A diagonal that leaves the map at one side goes on at the other, so that all
    /// are equally long and no room is wasted.
    std::uint32_t position_of(Cell cell) const {
        const std::uint32_t position = column_offsets_[cell.x] + row_offsets_[cell.y];
        return position < cells_ ? position : position - cells_;
    }

    /// The scans of the cell at position `p` are numbered `2 * p` and `2 * p + 1`.
    std::uint32_t hits_before(std::uint32_t scan) const {
        const Block& block = blocks_[scan / block_scans];
        return block.hits_before + std::popcount(block.hits & ((std::uint64_t{1} << scan % block_scans) - 1));
    }

    void lay_out(GridSize size);
    void mark_ends(const BitPlane& nodes);
    void mark_hits(const NodeMap& map, const Corners& corners);
    void name_hit_corners(const NodeMap& map, const Corners& corners);
    template <typename Visit>
    void for_each_hit(const NodeMap& map, const Corners& corners, const Visit& visit) const;

    CellStep direction_;
    std::uint32_t cells_;
    std::vector<std::uint32_t> column_offsets_;
    std::vector<std::uint32_t> row_offsets_;
    std::vector<Block> blocks_;
    std::vector<CornerId> hit_corners_; ///< In the order of their scans.
};

} // namespace fairway::routing
