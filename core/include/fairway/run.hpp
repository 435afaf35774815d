#pragma once

#include "fairway/map.hpp"

namespace fairway {

struct CheckOutcome {
    bool passed = false;
    std::string text{};
};

struct UnitOutcome {
    std::string id{};
    WorldPoint at{};
    double z = 0;
    std::string status{}; ///< As scenario files spell it: "arrived", "blocked" and so on.
};

struct ScenarioOutcome {
    bool passed = false; ///< Every check did.
    double seconds = 0;  ///< Simulated.
    std::vector<CheckOutcome> checks{};
    std::vector<UnitOutcome> units{};
    std::vector<std::string> warnings{};
};

/// Simulates a scenario file or a sample until all is at rest, or for 600 seconds, and judges its checks.
Result<ScenarioOutcome> run_scenario(const std::string& location, const OpenOptions& options = {});

} // namespace fairway
