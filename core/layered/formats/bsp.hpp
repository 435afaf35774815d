#pragma once

#include "base/bytes.hpp"
#include "layered/tile.hpp"

namespace fairway::layered {

/// A compiled map or tile of UFO:AI 2.5.
Result<Tile> parse_bsp(ByteView file);

} // namespace fairway::layered
