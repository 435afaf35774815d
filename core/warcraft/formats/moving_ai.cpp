#include "warcraft/formats/moving_ai.hpp"

#include "base/csv.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "warcraft/formats/wpm.hpp"

#include <map>
#include <utility>

namespace fairway::warcraft {
namespace {

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
        words.push_back(line.substr(0, line.find_first_of(" \t")));
    }
    return words;
}

bool starts_with_word(std::string_view text, std::string_view word) {
    for (const std::string_view line : lines_of(text.substr(0, 256))) {
        if (const std::vector<std::string_view> words = words_of(line); !words.empty()) {
            return words.size() == 2 && equal_ignoring_case(words.front(), word);
        }
    }
    return false;
}

Channels channels_of(char letter) {
    switch (letter) {
    case '.':
    case 'G': return wpm::land;
    case 'S': return wpm::shallows;
    case 'W': return wpm::deep_water;
    default: return wpm::rock;
    }
}

Result<FlagGrid> read_map(std::vector<std::string_view> lines) {
    constexpr std::size_t longest_header = 16; // Lines. It has four.
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    std::map<std::string, int> header;
    std::size_t first_row = 0;
    while (first_row < std::min(lines.size(), longest_header) && !header.contains("map")) {
        const std::vector<std::string_view> words = words_of(lines[first_row++]);
        header[lower_case(words.front())] = parse_integer(words.back()).value_or(0);
    }
    const GridSize size{header["width"], header["height"]};
    if (const Result<void> possible = check_grid_size(size); !possible) {
        return fail(possible.error());
    }
    if (std::cmp_not_equal(lines.size() - first_row, size.height)) {
        return fail("the header says {} rows, and there are {}", size.height, lines.size() - first_row);
    }
    FlagGrid grid(size);
    for (int row = 0; row < size.height; ++row) {
        const std::string_view letters = trimmed(lines[first_row + row]);
        if (std::ssize(letters) != size.width) {
            return fail("row {} has {} letters, and the header says {}", row + 1, letters.size(), size.width);
        }
        std::ranges::transform(letters, &grid[{0, size.height - 1 - row}], channels_of);
    }
    return grid;
}

Result<std::vector<MovingAiQuery>> read_queries(std::span<const std::string_view> lines, GridSize size) {
    std::vector<MovingAiQuery> queries;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::vector<std::string_view> words = words_of(lines[line]);
        if (words.empty() || is_moving_ai_queries(lines[line])) {
            continue;
        }
        // The map's path comes second and may hold spaces, so the numbers are counted from the end.
        std::array<int, 6> numbers{};
        const std::optional<double> length = parse_number(words.back());
        bool sound = words.size() >= numbers.size() + 3 && length;
        for (std::size_t index = 0; sound && index < numbers.size(); ++index) {
            numbers[index] = parse_integer(words[words.size() - 1 - numbers.size() + index]).value_or(-1);
            sound = numbers[index] >= 0 && numbers[index] <= limits::grid_side;
        }
        if (!sound) {
            return fail("line {}: expected bucket, map, width, height, start x and y, goal x and y, and length",
                        line + 1);
        }
        const auto [width, height, start_x, start_y, goal_x, goal_y] = numbers;
        if (GridSize{width, height} != size) {
            return fail("line {}: it is for a map of {} x {} cells, and this one has {} x {}", line + 1, width, height,
                        size.width, size.height);
        }
        if (queries.size() == limits::table_rows) {
            return fail("more than the limit of {}", counted(limits::table_rows, "row"));
        }
        queries.push_back({{start_x, height - 1 - start_y}, {goal_x, height - 1 - goal_y}, *length});
    }
    return queries;
}

} // namespace

bool is_moving_ai_map(std::string_view text) {
    return starts_with_word(text, "type");
}

bool is_moving_ai_queries(std::string_view text) {
    return starts_with_word(text, "version");
}

Result<FlagGrid> parse_moving_ai_map(std::string_view text) {
    return lines_within_limits(text).and_then(read_map);
}

Result<std::vector<MovingAiQuery>> parse_moving_ai_queries(std::string_view text, GridSize size) {
    return lines_within_limits(text).and_then([&](const auto& lines) { return read_queries(lines, size); });
}

} // namespace fairway::warcraft
