#pragma once

#include "base/result.hpp"

#include <filesystem>

namespace fairway::workspace {

enum class Content : std::uint8_t { folder, archive, grid, benchmark, layered, scenario };

/// What a file is, by its first bytes and not by its name. The error gives the cause only.
Result<Content> content_of(const std::filesystem::path& path);

} // namespace fairway::workspace
