#include "grid/legal_nodes.hpp"

namespace fairway {
namespace {

using Word = BitPlane::Word;

BitPlane open_cells(const FlagGrid& grid, BlockMask mask) {
    std::array<std::uint8_t, 256> is_open{};
    for (unsigned bits = 0; bits < is_open.size(); ++bits) {
        is_open[bits] = mask.blocks({static_cast<std::uint8_t>(bits)}) ? 0 : 1;
    }
    BitPlane open(grid.size());
    for (int y = 0; y < grid.size().height; ++y) {
        const std::span<Word> row = open.row(y);
        for (int x = 0; x < grid.size().width; ++x) {
            const auto position = static_cast<unsigned>(x + 1);
            row[position / BitPlane::word_bits] |= Word{is_open[grid[{x, y}].bits]} << position % BitPlane::word_bits;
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
    const BitPlane open = open_cells(grid, mask);
    const CellRect offsets = footprint.around({0, 0});
    BitPlane legal(grid.size());
    for (int y = -offsets.y; y + offsets.north_east().y < grid.size().height; ++y) {
        const std::span<Word> row = legal.row(y);
        for (std::size_t index = 0; index < row.size(); ++index) {
            row[index] = ~Word{0};
            for (const Cell offset : offsets) {
                row[index] &= BitPlane::shifted(open.row(y + offset.y), index, offset.x);
            }
        }
    }
    return legal;
}

} // namespace fairway
