#pragma once

#include "warcraft/layer/static_layer.hpp"

namespace fairway::warcraft {

/// The cells under a walkable object of the map's own, on which the editor has cleared every flag of the ground. It is
/// empty for any other object.
std::vector<Cell> hole_of(const Map& map, ObjectIndex index);

/// The map's grid as the editor would save it without the deleted objects among `objects`. Their holes are filled from
/// the map's `ground_estimate`.
FlagGrid rebuild_ground(const Map& map, const ObjectList& objects);

/// For each cell, the flags that it would have if the objects that block it were deleted, baked doodads included. The
/// decks of bridges stay, and so does paint.
FlagGrid bare_ground(const StaticLayer& layer);

} // namespace fairway::warcraft
