#include "warcraft/routes/profile.hpp"

namespace fairway::warcraft {

std::vector<ProfileSample> height_profile(const StaticLayer& layer, const UnitType& mover,
                                          std::span<const routing::Waypoint> waypoints, int count) {
    const double total = routing::length_of(waypoints);
    std::vector<ProfileSample> samples;
    for (int index = 0; total > 0 && index < count; ++index) {
        const double along = total * index / (count - 1);
        const WorldPoint point = point_along(waypoints, along);
        const warcraft::Bridge* bridge = layer.bridges().at(layer.frame().cell_at(point));
        samples.push_back({.along = along,
                           .elevation = layer.map().relief(point),
                           .deck = bridge != nullptr ? std::optional(bridge->height) : std::nullopt,
                           .z = render_height(layer, mover.move, mover.move_height, point)});
    }
    return samples;
}

WorldPoint point_along(std::span<const routing::Waypoint> waypoints, double along) {
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        const double leg = routing::length_of(waypoints.subspan(index - 1, 2));
        if (along < leg) {
            return between(waypoints[index - 1].at, waypoints[index].at, along / leg);
        }
        along -= leg;
    }
    return waypoints.back().at;
}

} // namespace fairway::warcraft
