#include "sim/planner.hpp"

namespace fairway::sim {
namespace {

using routing::Waypoint;

/// One unit's search for one destination.
class Errand {
public:
    Errand(const World& world, const Unit& unit, const Destination& destination)
        : world_(world), network_(world.network(unit)), mover_(world.body(unit)), destination_(destination),
          query_{.start = network_.frame.cell_at(unit.at), .costs = warcraft::step_costs, .links = network_.links} {
        if (const auto* approach = std::get_if<Approach>(&destination)) {
            query_.goal = approach->target.goal(network_, mover_.radius, approach->range);
        } else if (const auto* entry = std::get_if<WorldRect>(&destination)) {
            query_.goal = {.cell = network_.frame.cell_at(entry->centre()), .area = network_.nodes_in(*entry)};
            query_.links = {}; // The order's own jump is the only one.
        } else {
            query_.goal = {.cell = network_.frame.cell_at(std::get<WorldPoint>(destination))};
        }
    }

    routing::Path search_plainly() const { return routing::find_path(network_.nodes, query_); }

    routing::Path search_round_bodies() const {
        routing::Query query = query_;
        for (const Body& body : world_.standing_bodies(mover_)) {
            // A step is shorter than three cells even between exact points, so one that clips the circle ends near it.
            const double reach = body.radius + mover_.radius + cell_side;
            query.obstacles.areas.push_back(network_.frame.cells_in(WorldRect::around(body.at, {reach, reach})));
        }
        query.obstacles.allow_step = [&](Cell from, Cell to) { return !first_hit(point_in(from), point_in(to)); };
        return routing::find_path(network_.nodes, query);
    }

    std::vector<Waypoint> points_of(const routing::Path& path) const {
        const auto* exact = std::get_if<WorldPoint>(&destination_);
        const WorldPoint end = exact != nullptr ? *exact : network_.waypoint(path.turns.back().cell);
        return network_.points_of(path, mover_.at,
                                  path.status == RouteStatus::reached ? std::optional(end) : std::nullopt);
    }

    std::optional<Thing> first_hit(WorldPoint from, WorldPoint to) const {
        Body body = mover_;
        body.at = from;
        return world_.first_hit(body, to, Among::standing);
    }

private:
    WorldPoint point_in(Cell node) const {
        const auto* exact = std::get_if<WorldPoint>(&destination_);
        if (node == query_.start) {
            return mover_.at;
        }
        return exact != nullptr && node == query_.goal.cell ? *exact : network_.waypoint(node);
    }

    const World& world_;
    const warcraft::Network& network_;
    Body mover_;
    const Destination& destination_;
    routing::Query query_;
};

} // namespace

std::shared_ptr<const Plan> make_plan(const World& world, const Unit& unit, const Destination& destination) {
    const warcraft::Network& network = world.network(unit);
    const Errand errand(world, unit, destination);
    const routing::Path path = errand.search_round_bodies();
    Plan plan{.made = world.tick(),
              .surroundings = world.state().surroundings,
              .complete = path.status == RouteStatus::reached,
              .raw = errand.points_of(path)};

    const std::vector<Waypoint> waypoints = routing::smooth(plan.raw, [&](WorldPoint from, WorldPoint to) {
        return network.is_clear(from, to) && !errand.first_hit(from, to);
    });
    auto next_jump = path.turns.begin();
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        Plan::Leg& leg = plan.legs.emplace_back(
            Plan::Leg{.to = waypoints[index].at, .beyond = routing::length_of(std::span(waypoints).subspan(index))});
        if (waypoints[index].jumped) {
            next_jump =
                std::find_if(next_jump + 1, path.turns.end(), [](const auto& turn) { return turn.link.has_value(); });
            leg.gate = network.gates[*next_jump->link].object;
        }
    }
    return std::make_shared<const Plan>(std::move(plan));
}

std::optional<Thing> body_in_the_way(const World& world, const Unit& unit, const Destination& destination) {
    const Errand errand(world, unit, destination);
    const std::vector<Waypoint> points = errand.points_of(errand.search_plainly());
    std::optional<Thing> hit;
    for (std::size_t index = 1; !hit && index < points.size(); ++index) {
        hit = points[index].jumped ? std::nullopt : errand.first_hit(points[index - 1].at, points[index].at);
    }
    return hit;
}

WorldPoint centre_of(const Destination& destination) {
    if (const auto* approach = std::get_if<Approach>(&destination)) {
        return approach->target.centre();
    }
    const auto* entry = std::get_if<WorldRect>(&destination);
    return entry != nullptr ? entry->centre() : std::get<WorldPoint>(destination);
}

} // namespace fairway::sim
