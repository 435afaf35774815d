#pragma once

#include "base/bytes.hpp"
#include "workspace/open.hpp"

namespace fairway::workspace {

/// The files and folders that a scenario reads: its map, its tiles and its textures.
std::vector<std::filesystem::path> sources_of(const scenario::Scenario& scenario);
/// The scenario's sources, together with its own file and the tables that were imported into it.
std::vector<std::filesystem::path> sources_of(const OpenedMap& opened);

/// An error if writing to `path` would replace one of `inputs`, or a file within one.
Result<void> check_is_no_input(const std::filesystem::path& path, std::span<const std::filesystem::path> inputs);

/// The error with which `write_output` would refuse `path`, as far as that can be told without the bytes.
Result<void> check_may_write(const std::filesystem::path& path, std::span<const std::filesystem::path> inputs = {});

/// Like `write_file`, but it never overwrites a map, a part of a map, or any of `inputs`. A bare pathing grid may be
/// overwritten only by another grid, so that an export can be repeated.
Result<void> write_output(const std::filesystem::path& path, ByteView bytes,
                          std::span<const std::filesystem::path> inputs = {});
/// The same for text that is made in parts, which never replaces a grid. `produce` is not called if `path` is refused.
Result<void> write_output_in_parts(const std::filesystem::path& path, const ByteSource& produce,
                                   std::span<const std::filesystem::path> inputs);

} // namespace fairway::workspace
