#pragma once

#include "base/bytes.hpp"

#include <filesystem>
#include <functional>
#include <system_error>

namespace fairway {

// What fairway needs of files that the standard library does not offer. core/platform has a folder for each system.

/// Reads up to `count` bytes from `offset`. It gives fewer only at the end of the file, or if the disk fails.
using ReadAt = std::function<Bytes(std::uint64_t offset, std::size_t count)>;

/// Opens a file without locking it, so that the World Editor can replace or delete it meanwhile. The file stays open
/// for as long as the result lives. The error gives only the cause.
Result<ReadAt> open_for_reading(const std::filesystem::path& path);

/// Creates the file `path`, which must not exist. It fails with `operation_canceled` if `produce` gives up. If the
/// process is killed before the file is complete, the system removes it, except on the few file systems that cannot.
std::error_code create_complete_file(const std::filesystem::path& path, const ByteSource& produce);

/// Up to `most` of the files and folders in `folder`, in no order.
Result<std::vector<std::filesystem::directory_entry>> list_folder(const std::filesystem::path& folder,
                                                                  std::size_t most = SIZE_MAX);

/// When the file was last written, in the system's finest unit; 0 if it is absent.
std::uint64_t write_time_of(const std::filesystem::path& path);

} // namespace fairway
