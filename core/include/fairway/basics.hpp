#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>

namespace fairway {

/// Why something could not be done: one line that names the input and the cause.
struct Error {
    std::string message;
};

template <typename T>
using Result = tl::expected<T, Error>;

/// A pathing cell, counted from the map's south-west corner. It may lie off the map.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

/// A position in world units, as the World Editor shows it: x grows east and y north.
struct WorldPoint {
    double x = 0;
    double y = 0;

    bool operator==(const WorldPoint&) const = default;
};

enum class RouteStatus : std::uint8_t {
    reached,  ///< The route ends at the goal.
    partial,  ///< The goal is blocked or cut off; the route ends as near to it as the mover can get.
    no_route, ///< The mover cannot move at all, or has nowhere to start from.
};

} // namespace fairway
