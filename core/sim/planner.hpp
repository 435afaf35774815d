#pragma once

#include "sim/world.hpp"

namespace fairway::sim {

/// Routes `unit` to `destination` round the bodies that are standing now. The unit must be on a legal node.
std::shared_ptr<const Plan> make_plan(const World& world, const Unit& unit, const Destination& destination);

/// The standing body that keeps `unit` from where a plain route would take it, if that is what does.
std::optional<Thing> body_in_the_way(const World& world, const Unit& unit, const Destination& destination);

/// The point that a destination is about.
WorldPoint centre_of(const Destination& destination);

} // namespace fairway::sim
