#pragma once

#include <cstddef>
#include <cstdint>

namespace fairway::routing {

/// A cost as an index stores it.
using ShortCost = std::uint32_t;

/// What building an index may use. An index grows faster than its map's corners do, so on a map of noise it would never
/// repay itself. Work is counted and not timed, so whether a map gets an index is the same on every machine.
struct IndexBudget {
    /// The highest cost of one edge or label entry. The sum of three still fits a `ShortCost`.
    static constexpr ShortCost most_cost = 1U << 30U;

    std::int64_t work = 1'000'000'000; ///< Edges and label entries that may still be read.
    std::int64_t bytes = 96 << 20;

    bool is_spent() const { return work < 0 || bytes < 0; }
    void spend_work(std::size_t reads) { work -= static_cast<std::int64_t>(reads); }
    void spend_bytes(std::size_t count) { bytes -= static_cast<std::int64_t>(count); }
    void check_cost(ShortCost cost) { work = cost > most_cost ? -1 : work; }
};

} // namespace fairway::routing
