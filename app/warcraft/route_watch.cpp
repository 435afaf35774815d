#include "app/warcraft/route_watch.hpp"

#include "warcraft/route_summary.hpp"

namespace fairway::app::warcraft_ui {

void RouteWatch::watch(const warcraft::LayerPointer& layer, const std::vector<RouteWish>& wishes) {
    if (std::optional<std::vector<WatchedRoute>> routes = job_.take()) {
        routes_ = std::move(*routes);
    }
    if (layer == layer_ && wishes == wishes_) {
        return;
    }
    layer_ = layer;
    wishes_ = wishes;
    if (wishes.empty()) {
        job_.cancel();
        routes_.clear();
        return;
    }
    job_.request([layer, wishes](const std::stop_token&) {
        std::vector<WatchedRoute> routes;
        for (const RouteWish& wish : wishes) {
            const warcraft::Route route = find_route(*layer, wish.query, wish.field.get());
            routes.push_back({wish, route, sim::Course::at_speed(route.waypoints, wish.type.speed),
                              summarise(*layer, wish.query, route), describe_doubts(*layer, route.doubts)});
        }
        return routes;
    });
}

} // namespace fairway::app::warcraft_ui
