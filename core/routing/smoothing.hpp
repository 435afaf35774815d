#pragma once

#include "base/geometry.hpp"

#include <functional>
#include <span>
#include <vector>

namespace fairway::routing {

struct Waypoint {
    WorldPoint at;
    bool jumped = false; ///< Arrived at through a link, not along a line.

    bool operator==(const Waypoint&) const = default;
};

using SegmentTest = std::function<bool(WorldPoint from, WorldPoint to)>;

/// Straightens a chain as retail Warcraft III does: from each kept point it advances while the line stays clear, and
/// stops at the first failure or at a jump.
std::vector<Waypoint> smooth(std::span<const Waypoint> chain, const SegmentTest& is_clear);

/// World units travelled. Jumps count for nothing.
double length_of(std::span<const Waypoint> waypoints);

} // namespace fairway::routing
