#pragma once

#include "base/bytes.hpp"
#include "grid/channels.hpp"

namespace fairway::warcraft {

/// Reads `war3map.wpm`, the pathing grid.
Result<FlagGrid> parse_wpm(ByteView bytes);

/// Reads `war3mapPath.tga`, the grid of the 2002 betas. Those had no ships, so every cell gets nowater.
Result<FlagGrid> parse_beta_grid(ByteView bytes);

/// A grid from one WPM byte per cell, southern row first.
Result<FlagGrid> grid_from_bytes(GridSize size, ByteView cells);

} // namespace fairway::warcraft
