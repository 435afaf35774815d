#include "base/lines.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace fairway {

Result<std::vector<std::string_view>> lines_within_limits(std::string_view text) {
    if (std::cmp_greater(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')), limits::lines)) {
        return fail("more than the limit of {}", counted(limits::lines, "line"));
    }
    std::vector<std::string_view> lines = lines_of(text);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].size() > limits::line_bytes) {
            return fail("line {}: longer than the limit of {} MiB", index + 1, limits::line_bytes >> 20U);
        }
    }
    return lines;
}

} // namespace fairway
