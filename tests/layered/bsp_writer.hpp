#pragma once

#include "layered/tile_builder.hpp"

namespace fairway::layered::test {

/// A .bsp with the tile's static brushes and its routing. It has no faces and no entity with a model.
std::string bsp_of(const TileBuilder& builder);

} // namespace fairway::layered::test
