#pragma once

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace fairway::warcraft {

/// `ByteReader::count`, for a list whose length also has a limit.
inline std::size_t count_within(ByteReader& reader, std::size_t entry_bytes, std::size_t limit, std::string_view noun) {
    const std::size_t count = reader.count(entry_bytes);
    if (count > limit) {
        reader.reject(fmt::format("more than the limit of {}", counted(limit, noun)));
        return 0;
    }
    return count;
}

} // namespace fairway::warcraft
