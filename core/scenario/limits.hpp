#pragma once

#include <cstddef>

/// The limits on a scenario. docs/formats.md lists them.
namespace fairway::limits {

inline constexpr std::size_t json_values = 2'000'000;
inline constexpr std::size_t json_objects = 250'000;
inline constexpr std::size_t json_keys = 256; ///< In one object.
/// The length of an id or a name. It is limited because every event repeats the name. An imported name fits even if
/// saving replaces each of its bytes with the three bytes of U+FFFD.
inline constexpr std::size_t id_bytes = 512;
inline constexpr std::size_t path_bytes = 4096;
inline constexpr std::size_t entries = 100'000; ///< Objects, strokes of paint, and the like.
inline constexpr std::size_t units = 10'000;
inline constexpr std::size_t unit_orders = 100'000;   ///< An order counts once for each of its units.
inline constexpr std::size_t object_changes = 10'000; ///< Destroy and restore orders.
inline constexpr std::size_t toggles = 256;           ///< Each keeps a copy of a UFO:AI map's routing table.
inline constexpr std::size_t checks = 10'000;
inline constexpr std::size_t ignored_boxes = 256; ///< In one screenshot check.
inline constexpr std::size_t actors = 256;        ///< On a UFO:AI map, where each move must avoid all other actors.
inline constexpr std::size_t actor_orders = 4096;

/// How long a run lasts by default, in simulated seconds. Checks are evaluated at that time. The window evaluates them
/// at the same time, although its timeline can go on for this long after the last order.
inline constexpr double default_run_seconds = 600;

} // namespace fairway::limits
