#pragma once

#include <cstddef>

/// The limits on a Warcraft map and on what is staged on it. docs/formats.md lists them.
namespace fairway::limits {

inline constexpr std::size_t batch_bytes = std::size_t{256} << 20U; ///< Files that are unpacked together.
inline constexpr std::size_t copied_archive_bytes = std::size_t{512} << 20U;
inline constexpr std::size_t archive_entries = 2'000'000; ///< In either table of an MPQ archive.
inline constexpr std::size_t placements = 250'000;        ///< Objects or regions in one file.
inline constexpr std::size_t types = 32'768;              ///< In one table, or one file of object data.
inline constexpr std::size_t field_bytes = 1024;          ///< A value that fairway uses. The editor's limit.
/// The text that the custom types of one table copy from their base types.
inline constexpr std::size_t inherited_bytes = std::size_t{32} << 20U;
inline constexpr std::size_t name_bytes = 128; ///< Longer names are cut.
inline constexpr std::size_t texture_files = 4096;
inline constexpr std::size_t texture_pixels = 64'000'000; ///< In all texture files together.
inline constexpr std::size_t stamped_cells = 64'000'000;  ///< Under each object's texture, summed.
inline constexpr std::size_t walkable_cells = 4'000'000;  ///< The same for bridges and platforms.
inline constexpr int walkable_side = 256;                 ///< Cells. The largest stock bridge has under 50.
inline constexpr std::size_t painted_cells = 256'000'000; ///< Under each stroke, summed.
inline constexpr std::size_t way_gates = 1024;            ///< Only gates that have a destination count.

/// All that the layers of one map keep to answer faster. It has room for the largest route index beside the rest.
inline constexpr std::size_t cache_bytes = std::size_t{192} << 20U;

inline constexpr std::size_t lni_keys = 1'000'000; ///< In one table of a w3x2lni project.
inline constexpr std::size_t campaign_maps = 1024;
inline constexpr std::size_t searched_entries = 200'000; ///< Files and folders that a search for maps looks at.

} // namespace fairway::limits
