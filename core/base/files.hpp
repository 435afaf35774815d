#pragma once

#include "base/bytes.hpp"
#include "base/limits.hpp"

#include <filesystem>

namespace fairway {

/// The whole file. The error gives the cause only; callers know best what to call the file.
Result<Bytes> read_file(const std::filesystem::path& path);

/// The first `count` bytes, or the whole file if it is shorter.
Result<Bytes> read_file_start(const std::filesystem::path& path, std::size_t count);

/// Writes beside `path` and renames, so that a failure leaves an older file whole. The error names the file.
Result<void> write_file(const std::filesystem::path& path, ByteView bytes);

} // namespace fairway
