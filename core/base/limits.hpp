#pragma once

#include <cstddef>

/// Input past these limits is refused. All lie well above real use; docs/formats.md lists them.
namespace fairway::limits {

inline constexpr int grid_side = 4096;                            ///< Cells. The editor stops at 1920.
inline constexpr int texture_side = 1024;                         ///< Pixels of a pathing texture.
inline constexpr int picture_side = 8192;                         ///< Pixels of a rendered picture.
inline constexpr int footprint_side = 9;                          ///< Cells.
inline constexpr std::size_t file_bytes = std::size_t{64} << 20U; ///< One file, unpacked.
inline constexpr int json_depth = 32;
inline constexpr double coordinate = 1'000'000; ///< World units from (0, 0), on each axis.
inline constexpr double radius = 4096;          ///< World units.
inline constexpr double speed = 10'000;         ///< World units a second.
inline constexpr double seconds = 3600;         ///< Simulated time.

} // namespace fairway::limits
