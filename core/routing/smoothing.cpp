#include "routing/smoothing.hpp"

namespace fairway::routing {

std::vector<Waypoint> smooth(std::span<const Waypoint> chain, const SegmentTest& is_clear) {
    std::vector<Waypoint> kept;
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const bool skippable = !kept.empty() && index + 1 < chain.size() && !chain[index].jumped &&
                               !chain[index + 1].jumped && is_clear(kept.back().at, chain[index + 1].at);
        if (!skippable) {
            kept.push_back(chain[index]);
        }
    }
    return kept;
}

double length_of(std::span<const Waypoint> waypoints) {
    double total = 0;
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        total += waypoints[index].jumped ? 0 : distance(waypoints[index - 1].at, waypoints[index].at);
    }
    return total;
}

} // namespace fairway::routing
