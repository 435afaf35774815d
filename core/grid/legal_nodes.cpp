#include "grid/legal_nodes.hpp"

#include <bit>
#include <cstring>

namespace fairway {
namespace {

using Word = BitPlane::Word;

/// A bit for each of the eight cells in `bytes` that `mask` blocks, worked out for all eight at once.
Word blocked_among(Word bytes, BlockMask mask) {
    constexpr Word ones = 0x0101'0101'0101'0101;
    constexpr Word low_bits = 0x7F * ones;
    constexpr Word gather = 0x0102'0408'1020'4080; // Multiplying moves bit 0 of each byte into the top byte.
    const bool needs_all = mask.match == Match::all && !mask.channels.empty();
    const Word telling = (needs_all ? ~bytes : bytes) & mask.channels.bits * ones;
    const Word nonzero = (((telling & low_bits) + low_bits) | telling) >> 7U & ones;
    return (needs_all ? nonzero ^ ones : nonzero) * gather >> 56U;
}

BitPlane open_cells(const FlagGrid& grid, BlockMask mask) {
    static_assert(std::endian::native == std::endian::little);
    constexpr int group = sizeof(Word);
    const auto [width, height] = grid.size();
    BitPlane open(grid.size());
    for (int y = 0; y < height; ++y) {
        const std::span<Word> row = open.row(y);
        const Channels* cells = &grid[{0, y}];
        int x = 0;
        for (std::size_t index = 0; x + BitPlane::word_bits <= width; ++index) {
            Word blocked = 0;
            for (int shift = 0; shift < BitPlane::word_bits; shift += group, x += group) {
                Word bytes = 0;
                std::memcpy(&bytes, cells + x, group);
                blocked |= blocked_among(bytes, mask) << shift;
            }
            row[index] |= ~blocked << 1U; // Past the border's bit.
            row[index + 1] = ~blocked >> (BitPlane::word_bits - 1);
        }
        for (; x < width; ++x) {
            if (!mask.blocks(cells[x])) {
                open.set({x, y});
            }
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
    BitPlane open = open_cells(grid, mask);
    if (footprint.side == 1) {
        return open;
    }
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
