#pragma once

#include "base/result.hpp"
#include "grid/channels.hpp"

#include <span>
#include <string>
#include <vector>

namespace fairway {

/// What one letter stands for in a grid drawn as text.
struct Letter {
    char letter = 0;
    Channels channels;
};

/// Reads a grid drawn with the given letters, northern row first.
Result<FlagGrid> grid_from_letters(const std::vector<std::string>& rows, std::span<const Letter> alphabet);

} // namespace fairway
