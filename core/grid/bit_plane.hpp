#pragma once

#include "base/geometry.hpp"

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace fairway {

/// One bit per cell, in rows of 64-bit words, inside a border one cell wide. The border lets a scan run off the grid
/// without a bounds check: column `x` is bit `x + 1` of its row, and rows -1 and `height` exist.
class BitPlane {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    BitPlane() = default;
    /// All bits clear.
    explicit BitPlane(GridSize size);

    bool operator==(const BitPlane&) const = default;

    GridSize size() const { return size_; }
    std::size_t bytes() const { return words_.size() * sizeof(Word); }

    /// False for any cell off the grid.
    bool test(Cell cell) const { return size_.contains(cell) && test_near(cell); }
    /// Like `test`, for a cell known to be on the grid or its border.
    bool test_near(Cell cell) const { return (words_[word_index(cell)] & bit(cell.x)) != 0; }

    /// How many bits in a row are set, starting beside `cell` and going east (`sign` is 1) or west (-1).
    int run_beside(Cell cell, int sign) const;

    void set(Cell cell) { words_[word_index(cell)] |= bit(cell.x); }
    void flip(Cell cell) { words_[word_index(cell)] ^= bit(cell.x); }
    /// Sets or clears the part of `cells` that is on the grid.
    void fill(CellRect cells, bool value);

    std::span<const Word> row(int y) const { return {&words_[word_index({-1, y})], row_words_}; }
    std::span<Word> row(int y) { return {&words_[word_index({-1, y})], row_words_}; }

    std::ptrdiff_t words_per_row() const { return static_cast<std::ptrdiff_t>(row_words_); }

    /// The bit of column `x` within its word.
    static Word bit(int x) { return Word{1} << (static_cast<unsigned>(x + 1) % word_bits); }

    /// Word `index` of a row, with each cell's bit replaced by that of the cell `offset` columns east (-63 to 63).
    static Word shifted(std::span<const Word> row, std::size_t index, int offset);

    /// Calls `visit` with the column of each bit of `word`, which is word `index` of a row, from west to east.
    template <typename Visit>
    static void for_each_column(Word word, std::size_t index, const Visit& visit) {
        for (; word != 0; word &= word - 1) {
            visit(static_cast<int>(index) * word_bits + std::countr_zero(word) - 1);
        }
    }

    /// Calls `visit` with each set cell among `count` in row `y`, from column `x` eastwards. They may lie on the
    /// border.
    template <typename Visit>
    void for_each_in_row(int y, int x, int count, const Visit& visit) const {
        const int first = x + 1;
        const int last = x + count;
        for (int index = first / word_bits; index <= last / word_bits; ++index) {
            for_each_column(row(y)[index] & bits_between(first, last, index), index,
                            [&](int column) { visit(Cell{column, y}); });
        }
    }

    /// The same bits with x and y exchanged, so that columns can be scanned as rows.
    BitPlane transposed() const;

private:
    /// Padding at each end of `words_`, so that every word has two neighbours.
    static constexpr std::size_t spare_words = 1;

    /// The bits of word `index` that lie from place `first` to place `last` of its row. There must be some.
    static Word bits_between(int first, int last, int index) {
        const int low = std::max(first - index * word_bits, 0);
        const int high = std::min(last - index * word_bits, word_bits - 1);
        return ~Word{0} << low & ~Word{0} >> (word_bits - 1 - high);
    }

    std::size_t word_index(Cell cell) const {
        return spare_words + static_cast<std::size_t>(cell.y + 1) * row_words_ +
               static_cast<unsigned>(cell.x + 1) / word_bits;
    }

    GridSize size_;
    std::size_t row_words_ = 0;
    std::vector<Word> words_;
};

inline int BitPlane::run_beside(Cell cell, int sign) const {
    const Cell first = cell + CellStep{sign, 0};
    const Word* word = &words_[word_index(first)];
    const int place = std::countr_zero(bit(first.x));
    int count = sign > 0 ? -place : place + 1 - word_bits;
    Word clear = ~*word & (sign > 0 ? ~Word{0} << place : ~Word{0} >> (word_bits - 1 - place));
    for (; clear == 0; clear = ~*word) {
        word += sign;
        count += word_bits;
    }
    return count + (sign > 0 ? std::countr_zero(clear) : std::countl_zero(clear));
}

inline BitPlane::Word BitPlane::shifted(std::span<const Word> row, std::size_t index, int offset) {
    if (offset > 0) {
        return row[index] >> offset | (index + 1 < row.size() ? row[index + 1] << (word_bits - offset) : 0);
    }
    if (offset < 0) {
        return row[index] << -offset | (index > 0 ? row[index - 1] >> (word_bits + offset) : 0);
    }
    return row[index];
}

} // namespace fairway
