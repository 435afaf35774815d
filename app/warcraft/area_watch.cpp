#include "app/warcraft/area_watch.hpp"

#include "app/warcraft/symbols.hpp"
#include "render/areas.hpp"

namespace fairway::app::warcraft_ui {
namespace {

/// A round number of seconds, so that the bands cover about the width of the map. It does not depend on where the
/// unit is, or the bands would jump as it moves.
double band_seconds_for(const AreaWish& wish) {
    const WorldVector size = wish.layer->map().bounds().size();
    const double wanted = std::max(size.x, size.y) / wish.speed / (render::palette::reach.size() + 1);
    constexpr std::array round{0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0};
    return *std::lower_bound(round.begin(), round.end() - 1, wanted);
}

WatchedAreas work_out(const AreaWish& wish) {
    const std::shared_ptr<const warcraft::Network> network = wish.layer->network(wish.policy);
    if (!wish.start) {
        return {wish, render::areas_of_regions(network->nodes), network->nodes.regions().largest_first()};
    }
    if (!network->nodes.is_legal(*wish.start)) {
        return {wish};
    }
    const auto field = std::make_shared<const routing::DistanceField>(network->nodes, *wish.start,
                                                                      warcraft::retail_costs.steps, network->links);
    const double seconds = band_seconds_for(wish);
    const double cost_per_band =
        seconds * wish.speed / cell_side * static_cast<double>(warcraft::retail_costs.steps.straight);
    return {.wish = wish,
            .areas = render::areas_of_reach(network->nodes, *field, cost_per_band, colour_of(wish.policy.type)),
            .field = field,
            .band_seconds = seconds};
}

} // namespace

void AreaWatch::watch(const std::optional<AreaWish>& wish) {
    if (std::optional<WatchedAreas> result = job_.take()) {
        shown_ = std::move(*result);
    }
    if (std::exchange(wish_, wish) == wish) {
        return;
    }
    if (wish) {
        job_.request([asked = *wish](const std::stop_token&) { return work_out(asked); });
    } else {
        job_.cancel();
        shown_ = {};
    }
}

} // namespace fairway::app::warcraft_ui
