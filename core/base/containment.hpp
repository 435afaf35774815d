#pragma once

#include <filesystem>

namespace fairway {

/// Whether `path` is `folder` or lies below it, once the links in both are followed. Neither has to exist.
bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace fairway
