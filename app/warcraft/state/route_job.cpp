#include "app/warcraft/state/route_job.hpp"

#include "warcraft/routes/route_summary.hpp"

namespace fairway::app::warcraft_ui {

std::vector<FoundRoute> find_routes(const RouteJobs& jobs, const std::stop_token& /*stop*/) {
    const warcraft::StaticLayer& layer = *jobs.first;
    std::vector<FoundRoute> routes;
    for (const RouteJob& job : jobs.second) {
        const warcraft::Route route =
            warcraft::RouteFinder(layer, job.query.policy, warcraft::Demand::single).route(job.query, job.field.get());
        routes.push_back({job, route, sim::TimedPath::at_speed(route.waypoints, job.type.speed),
                          summarise(layer, job.query, route), describe_guesses(layer, route.guessed_objects)});
    }
    return routes;
}

} // namespace fairway::app::warcraft_ui
