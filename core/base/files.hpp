#pragma once

#include "base/bytes.hpp"
#include "base/limits.hpp"

#include <filesystem>
#include <iosfwd>

namespace fairway {

/// Reads a whole file. The error gives only the cause, so that the caller can choose how to name the file.
Result<Bytes> read_file(const std::filesystem::path& path);

/// The first `count` bytes, or the whole file if it is shorter.
Result<Bytes> read_file_start(const std::filesystem::path& path, std::size_t count);

/// All that is left of `stream`, under the same limit as a file.
Result<Bytes> read_stream(std::istream& stream);

/// Writes a temporary file beside `path` and then renames it, so that a failure leaves any existing file intact, and no
/// other behind. The error names the file.
Result<void> write_file(const std::filesystem::path& path, ByteView bytes);
/// The same, for contents that are too large to hold at once. `produce` is not called if the file cannot be created.
Result<void> write_file_in_parts(const std::filesystem::path& path, const ByteSource& produce);

} // namespace fairway
