#pragma once

#include "analysis/errand.hpp"

namespace fairway::analysis {

/// A way gate that looks as if it would help, and why a route does not take it.
struct SkippedGate {
    ObjectIndex gate = 0;
    std::string text;
};

/// The few most promising, best first.
std::vector<SkippedGate> skipped_gates(const StaticLayer& layer, const RouteQuery& query, const Route& route);

} // namespace fairway::analysis
