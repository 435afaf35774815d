#include "grid/rows.hpp"

#include "base/text.hpp"

namespace fairway {

Result<FlagGrid> grid_from_letters(const std::vector<std::string>& rows, std::span<const Letter> alphabet) {
    if (rows.empty() || rows.front().empty()) {
        return fail("expected at least one row of at least one letter");
    }
    if (std::max(rows.size(), rows.front().size()) > limits::grid_side) {
        return fail("past the limit of {} cells a side", limits::grid_side);
    }
    FlagGrid grid({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != rows.front().size()) {
            return fail("row {} has {} letters, but the first has {}", row + 1, rows[row].size(), rows.front().size());
        }
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const auto found = std::ranges::find(alphabet, rows[row][column], &Letter::letter);
            if (found == alphabet.end()) {
                std::vector<std::string> letters;
                for (const Letter& known : alphabet) {
                    letters.emplace_back(1, known.letter);
                }
                return fail("row {}, letter {}: expected one of {}", row + 1, column + 1, joined(letters, " "));
            }
            grid[{static_cast<int>(column), static_cast<int>(rows.size() - 1 - row)}] = found->channels;
        }
    }
    return grid;
}

} // namespace fairway
