#pragma once

#include "routing/node_map.hpp"

#include <bit>

namespace fairway::routing {

/// Scans a line of the grid for the next stop, 64 cells at a time. The lines are rows, or columns if the planes are
/// transposed. `Sign` is 1 to scan towards higher positions, and -1 to scan towards lower ones.
template <int Sign, std::size_t MarkPlanes>
class LineScanner {
    using Word = BitPlane::Word;

public:
    LineScanner(const RowStops& stops, const std::array<const BitPlane*, MarkPlanes>& marks, int line)
        : open_(stops.nodes.row(line).data()), stops_((Sign > 0 ? stops.ascending : stops.descending).row(line).data()),
          line_words_(stops.nodes.words_per_row()) {
        std::ranges::transform(marks, marks_.begin(), [=](const BitPlane* plane) { return plane->row(line).data(); });
    }

    void change_line(int by) {
        open_ += by * line_words_;
        stops_ += by * line_words_;
        for (const Word*& marks : marks_) {
            marks += by * line_words_;
        }
    }

    bool is_open(int position) const { return has(open_, position); }
    bool is_marked(int position) const {
        return std::ranges::any_of(marks_, [=](const Word* marks) { return has(marks, position); });
    }

    /// The first position past `from` that is a stop or is marked. There always is one, because the border is blocked.
    int next_stop(int from) const {
        constexpr unsigned bits = BitPlane::word_bits;
        const auto first = static_cast<unsigned>(from + 1 + Sign);
        unsigned index = first / bits;
        Word found =
            stops_and_marks(index) & (Sign > 0 ? ~Word{0} << first % bits : ~Word{0} >> (bits - 1 - first % bits));
        while (found == 0) {
            index += Sign;
            found = stops_and_marks(index);
        }
        return static_cast<int>(index * bits) +
               (Sign > 0 ? std::countr_zero(found) : BitPlane::word_bits - 1 - std::countl_zero(found)) - 1;
    }

private:
    static bool has(const Word* line, int position) {
        const auto bit = static_cast<unsigned>(position + 1);
        return (line[bit / BitPlane::word_bits] >> bit % BitPlane::word_bits & 1U) != 0;
    }

    Word stops_and_marks(unsigned index) const {
        Word word = stops_[index];
        for (const Word* marks : marks_) {
            word |= marks[index];
        }
        return word;
    }

    const Word* open_;
    const Word* stops_;
    std::array<const Word*, MarkPlanes> marks_{};
    std::ptrdiff_t line_words_;
};

} // namespace fairway::routing
