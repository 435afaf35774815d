#pragma once

#include "base/result.hpp"
#include "scenario/scenario.hpp"

namespace fairway::scenario {

/// Which keys of a scenario mean something depends on its map.
enum class Dialect : std::uint8_t { warcraft, layered };

/// The error names the first key that belongs to the other dialect, or the first point that has the wrong form.
Result<void> check_dialect(const Scenario& scenario, Dialect dialect);

} // namespace fairway::scenario
