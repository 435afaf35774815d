#include "grid/legal_nodes.hpp"

#include "base/hot.hpp"

#include <bit>
#include <functional>

namespace fairway {
namespace {

using Word = BitPlane::Word;

/// The cells that `mask` leaves open in `height` rows, of which `first_row` becomes row 0.
FAIRWAY_HOT BitPlane open_cells(const FlagGrid& grid, BlockMask mask, int first_row, int height) {
    static_assert(std::endian::native == std::endian::little);
    constexpr Word gather = 0x0102'0408'1020'4080; // Multiplying moves bit 0 of each byte into the top byte.
    const bool needs_all = mask.match == Match::all && !mask.channels.empty();
    const std::uint8_t telling = needs_all ? mask.channels.bits : 0;
    const int width = grid.size().width;
    BitPlane open({width, height});
    std::vector<Word> eights(open.words_per_row() * sizeof(Word)); // A byte for each bit of a row, border included.
    std::uint8_t* bytes = reinterpret_cast<std::uint8_t*>(eights.data()) + 1;
    for (int y = 0; y < height; ++y) {
        const Channels* FAIRWAY_RESTRICT cells = grid.row(first_row + y).data();
        for (int x = 0; x < width; ++x) {
            bytes[x] = ((cells[x].bits & mask.channels.bits) == telling) != needs_all ? 1 : 0;
        }
        auto* packed = reinterpret_cast<std::uint8_t*>(open.row(y).data());
        for (const Word eight : eights) {
            *packed++ = static_cast<std::uint8_t>(eight * gather >> 56U);
        }
    }
    return open;
}

} // namespace

bool is_legal_node(const FlagGrid& grid, BlockMask mask, Footprint footprint, Cell cell) {
    bool legal = true;
    for (const Cell covered : footprint.around(cell)) {
        legal = legal && grid.contains(covered) && !mask.blocks(grid[covered]);
    }
    return legal;
}

BitPlane legal_nodes(const FlagGrid& grid, BlockMask mask, Footprint footprint) {
    BitPlane legal(grid.size());
    repair_legal_nodes(grid, mask, footprint, grid.size().rect(), legal);
    return legal;
}

CellRect repair_legal_nodes(const FlagGrid& grid, BlockMask mask, Footprint footprint, const CellRect& changed,
                            BitPlane& legal) {
    const CellRect offsets = footprint.around({0, 0});
    const CellRect on_grid{-offsets.x, -offsets.y, grid.size().width - footprint.side + 1,
                           grid.size().height - footprint.side + 1};
    const CellRect nodes = changed.grown(footprint.side / 2).clipped(on_grid);
    if (nodes.empty()) {
        return {};
    }
    const BitPlane open = open_cells(grid, mask, nodes.y + offsets.y, nodes.height + footprint.side - 1);
    std::vector<Word> open_columns(legal.words_per_row()); // Open in every row of the footprint.
    for (int y = 0; y < nodes.height; ++y) {
        std::ranges::copy(open.row(y), open_columns.begin());
        for (int above = 1; above < footprint.side; ++above) {
            std::ranges::transform(open_columns, open.row(y + above), open_columns.begin(), std::bit_and{});
        }
        const std::span<Word> row = legal.row(nodes.y + y);
        for (std::size_t index = 0; index < row.size(); ++index) {
            row[index] = ~Word{0};
            for (int offset = offsets.x; offset < offsets.x + footprint.side; ++offset) {
                row[index] &= BitPlane::shifted(open_columns, index, offset);
            }
        }
    }
    return nodes;
}

} // namespace fairway
