#include "grid/bit_plane.hpp"

#include "base/hot.hpp"

#include <array>

namespace fairway {
namespace {

using Word = BitPlane::Word;
constexpr int word_bits = BitPlane::word_bits;

int words_for(int cells) {
    return (cells + 2 + word_bits - 1) / word_bits;
}

/// Mirrors a 64 x 64 block of bits in its diagonal by swapping ever smaller quarters.
FAIRWAY_HOT void transpose(std::array<Word, word_bits>& block) {
    Word low_halves = 0x0000'0000'FFFF'FFFF;
    for (unsigned half = word_bits / 2; half > 0; half /= 2, low_halves ^= low_halves << half) {
        for (unsigned first = 0; first < word_bits; first += 2 * half) {
            for (unsigned row = first; row < first + half; ++row) {
                const Word difference = (block[row] >> half ^ block[row + half]) & low_halves;
                block[row] ^= difference << half;
                block[row + half] ^= difference;
            }
        }
    }
}

} // namespace

// Rows are allocated in whole blocks of 64, so that `transposed` never has to handle a partial block.
BitPlane::BitPlane(GridSize size)
    : size_(size), row_words_(words_for(size.width)),
      words_(row_words_ * words_for(size.height) * word_bits + 2 * spare_words) {}

void BitPlane::fill(CellRect cells, bool value) {
    cells = cells.clipped(size_.rect());
    if (cells.empty()) {
        return;
    }
    const int first_bit = cells.x + 1;
    const int last_bit = cells.x + cells.width;
    for (int index = first_bit / word_bits; index <= last_bit / word_bits; ++index) {
        const Word bits = bits_between(first_bit, last_bit, index);
        for (int y = cells.y; y < cells.y + cells.height; ++y) {
            Word& word = row(y)[index];
            word = value ? word | bits : word & ~bits;
        }
    }
}

BitPlane BitPlane::transposed() const {
    BitPlane result({size_.height, size_.width});
    std::array<Word, word_bits> block{};
    for (std::size_t down = 0; down < result.row_words_; ++down) {
        for (std::size_t across = 0; across < row_words_; ++across) {
            for (std::size_t line = 0; line < word_bits; ++line) {
                block[line] = words_[spare_words + (down * word_bits + line) * row_words_ + across];
            }
            // Most blocks of a real map are all open or all blocked, and those are their own transposes.
            const bool is_plain =
                (block[0] == 0 || block[0] == ~Word{0}) && std::ranges::count(block, block[0]) == word_bits;
            if (!is_plain) {
                transpose(block);
            }
            for (std::size_t line = 0; line < word_bits; ++line) {
                result.words_[spare_words + (across * word_bits + line) * result.row_words_ + down] = block[line];
            }
        }
    }
    return result;
}

} // namespace fairway
