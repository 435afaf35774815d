#pragma once

#include <cstdint>

namespace fairway {

/// A Warcraft III unit's `movetp`.
enum class MoveType : std::uint8_t {
    foot,
    horse,
    hover,
    fly,
    floating, ///< Spelt `float` in files and on the command line.
    amph,
    disabled, ///< Any other `movetp`: the unit stays where it is put.
};

} // namespace fairway
