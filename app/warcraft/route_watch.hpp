#pragma once

#include "app/window/latest_job.hpp"
#include "sim/journey.hpp"
#include "warcraft/route.hpp"

namespace fairway::app::warcraft_ui {

struct RouteWish {
    warcraft::UnitType type;
    warcraft::RouteQuery query;
    std::shared_ptr<const routing::DistanceField> field; ///< From its start, if one is at hand.

    bool operator==(const RouteWish& other) const { return query == other.query && type.speed == other.type.speed; }
};

struct WatchedRoute {
    RouteWish wish;
    warcraft::Route route;
    sim::Course course;
    std::string summary;
    std::string doubts;
};

/// Keeps a few plain routes up to date in the background. The last answers stay until new ones come.
class RouteWatch {
public:
    explicit RouteWatch(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Once a frame. It asks again only if something has changed.
    void watch(const warcraft::LayerPointer& layer, const std::vector<RouteWish>& wishes);

    const std::vector<WatchedRoute>& routes() const { return routes_; }
    bool is_busy() const { return job_.is_busy(); }

private:
    warcraft::LayerPointer layer_;
    std::vector<RouteWish> wishes_;
    std::vector<WatchedRoute> routes_;
    LatestJob<std::vector<WatchedRoute>> job_;
};

} // namespace fairway::app::warcraft_ui
