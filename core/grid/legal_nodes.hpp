#pragma once

#include "grid/bit_plane.hpp"
#include "grid/channels.hpp"
#include "grid/footprint.hpp"

namespace fairway {

/// A cell is a legal node when every cell of the footprint around it is on the grid and open. The mask is applied
/// cell by cell, so under REQUIRE_ALL a footprint may straddle cells that hold different channels.
bool is_legal_node(const FlagGrid& grid, BlockMask mask, Footprint footprint, Cell cell);

/// `is_legal_node` for the whole grid.
BitPlane legal_nodes(const FlagGrid& grid, BlockMask mask, Footprint footprint);

/// Brings `legal` up to date after the cells of `changed` have changed in `grid`. Returns a block that holds every node
/// that may differ from before.
CellRect repair_legal_nodes(const FlagGrid& grid, BlockMask mask, Footprint footprint, const CellRect& changed,
                            BitPlane& legal);

} // namespace fairway
