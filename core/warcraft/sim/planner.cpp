#include "warcraft/sim/planner.hpp"
#include "warcraft/journey/journey.hpp"

namespace fairway::sim {
namespace {

using routing::Waypoint;

/// A formation member that is closing in on its slot searches only this many cells round itself. Other members may have
/// sealed the slot in. Proving that would flood the whole map, and the unit would count as arrived anyway.
constexpr int closing_in_reach = 12;

/// One unit's search for one destination.
class Search {
public:
    /// Without `round_bodies`, it searches as a plain route does.
    Search(const World& world, const Unit& unit, const Destination& destination, bool round_bodies)
        : world_(world), nav_grid_(world.nav_grid(unit)), mover_(world.body(unit)), destination_(destination),
          query_{.start = nav_grid_.frame.cell_at(unit.at), .costs = world.layer().map().costs.steps} {
        const bool fenced = round_bodies && is_closing_in(unit);
        if (!fenced && !std::holds_alternative<WorldRect>(destination)) { // A gate order's own jump is its only one.
            add_gates(unit, round_bodies);
        }
        if (round_bodies) {
            add_obstacles(fenced);
        }
        if (const auto* approach = std::get_if<Approach>(&destination)) {
            query_.goal = approach->target.goal(nav_grid_, mover_.radius, approach->range);
        } else if (const auto* entry = std::get_if<WorldRect>(&destination)) {
            query_.goal = {.cell = nav_grid_.frame.cell_at(entry->centre()), .area = nav_grid_.nodes_in(*entry)};
        } else {
            query_.goal = {.cell = nav_grid_.frame.cell_at(std::get<WorldPoint>(destination))};
        }
    }

    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    routing::Path run() const { return routing::find_path(nav_grid_.nodes, query_); }
    warcraft::ObjectIndex gate_of(std::size_t link) const { return gates_[link].object; }

    std::vector<Waypoint> points_of(const routing::Path& path) const {
        const auto* exact = std::get_if<WorldPoint>(&destination_);
        const WorldPoint end = exact != nullptr ? *exact : nav_grid_.waypoint(path.turns.back().cell);
        return nav_grid_.points_of(path, gates_, mover_.at,
                                   path.status == RouteStatus::reached ? std::optional(end) : std::nullopt);
    }

    bool would_hit(WorldPoint from, WorldPoint to) const {
        return world_.would_hit(mover_at(from), to, Among::standing);
    }
    std::optional<UnitOrObject> first_hit(WorldPoint from, WorldPoint to) const {
        return world_.first_hit(mover_at(from), to, Among::standing);
    }

private:
    Body mover_at(WorldPoint at) const { return {mover_.owner, at, mover_.radius, mover_.domains}; }

    /// A standing body on a gate's landing moves the landing, as it will when the unit jumps.
    void add_gates(const Unit& unit, bool round_bodies) {
        for (std::size_t index = 0; index < nav_grid_.gates.size(); ++index) {
            const warcraft::NavGrid::Gate& gate = nav_grid_.gates[index];
            if (unit.walk && std::ranges::count(unit.walk->gates_taken, gate.object) > 0) {
                continue;
            }
            const WorldPoint destination = *world_.layer().objects()[gate.object].gate->destination;
            if (const auto landing =
                    round_bodies ? world_.room_near(unit, destination, Among::standing) : gate.landing) {
                gates_.push_back({gate.object, *landing});
                links_.push_back({nav_grid_.links[index].entry, nav_grid_.frame.cell_at(*landing)});
            }
        }
        query_.links = links_;
    }

    void add_obstacles(bool fenced) {
        const CellRect fence =
            fenced ? CellRect::of(query_.start).grown(closing_in_reach) : nav_grid_.nodes.size().rect();
        routing::Obstacles& obstacles = query_.obstacles;
        obstacles.marks = world_.standing().marks_for(mover_);
        if (fenced) {
            const Cell far = fence.north_east();
            obstacles.areas = {{fence.x, fence.y, fence.width, 1},
                               {fence.x, far.y, fence.width, 1},
                               {fence.x, fence.y, 1, fence.height},
                               {far.x, fence.y, 1, fence.height}};
        }
        if (fenced || obstacles.marks != nullptr) {
            obstacles.allow_step = [this, fence](Cell from, Cell to) {
                return fence.contains(to) && !is_stopped(from, to);
            };
        }
    }

    bool is_stopped(Cell from, Cell to) const {
        const routing::Marks* marks = query_.obstacles.marks;
        return marks != nullptr && marks->rows().test_near(from) && would_hit(point_in(from), point_in(to));
    }

    WorldPoint point_in(Cell node) const {
        const auto* exact = std::get_if<WorldPoint>(&destination_);
        if (node == query_.start) {
            return mover_.at;
        }
        for (std::size_t index = 0; index < links_.size(); ++index) {
            if (links_[index].landing == node) {
                return gates_[index].landing;
            }
        }
        return exact != nullptr && node == query_.goal.cell ? *exact : nav_grid_.waypoint(node);
    }

    const World& world_;
    const warcraft::NavGrid& nav_grid_;
    Body mover_;
    const Destination& destination_;
    std::vector<warcraft::NavGrid::Gate> gates_;
    std::vector<routing::Link> links_;
    routing::Query query_;
};

Plan cheapest_plan(const World& world, const Unit& unit, const Destination& destination) {
    const warcraft::NavGrid& nav_grid = world.nav_grid(unit);
    const Search search(world, unit, destination, true);
    const routing::Path path = search.run();
    Plan plan{.made = world.tick(),
              .surroundings = world.state().surroundings,
              .complete = path.status == RouteStatus::reached,
              .raw = search.points_of(path)};

    const std::vector<Waypoint> waypoints = routing::smooth(plan.raw, [&](WorldPoint from, WorldPoint to) {
        return nav_grid.is_clear(from, to) && !search.would_hit(from, to);
    });
    auto next_jump = path.turns.begin();
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        Plan::Leg& leg = plan.legs.emplace_back(Plan::Leg{.to = waypoints[index].at});
        if (waypoints[index].jumped) {
            next_jump =
                std::find_if(next_jump + 1, path.turns.end(), [](const auto& turn) { return turn.link.has_value(); });
            leg.gate = search.gate_of(*next_jump->link);
        }
    }
    double beyond = 0;
    for (std::size_t leg = plan.legs.size(); leg-- > 0;) {
        plan.legs[leg].beyond = beyond;
        beyond += routing::length_of(std::span(waypoints).subspan(leg, 2));
    }
    return plan;
}

/// Adds `next`, which begins where `plan` ends.
void append(Plan& plan, const Plan& next, WorldPoint joint) {
    const double length = next.legs.empty() ? 0
                                            : next.legs.front().beyond +
                                                  (next.legs.front().gate ? 0 : distance(joint, next.legs.front().to));
    for (Plan::Leg& leg : plan.legs) {
        leg.beyond += length;
    }
    plan.legs.insert(plan.legs.end(), next.legs.begin(), next.legs.end());
    plan.raw.insert(plan.raw.end(), next.raw.begin(), next.raw.end());
}

/// The game's journey gives the stops, about a fine leg apart. Between those, the unit steers as any other does.
Plan plan_as_in_game(const World& world, const Unit& unit, const Destination& destination) {
    constexpr double stop_spacing = 640; // World units.
    constexpr int stop_reach = 4;        // Cells.
    const warcraft::GamePlanner planner(world.layer(), world.def_of(unit).policy, true);
    const WorldPoint centre = centre_of(destination);
    const bool is_approach = std::holds_alternative<Approach>(destination);
    const warcraft::Journey journey =
        travel(planner, unit.at, is_approach ? planner.doorstep(centre).value_or(centre) : centre);

    Plan plan{.made = world.tick(),
              .surroundings = world.state().surroundings,
              .is_lost = journey.has_route && !journey.arrives};
    Unit walker = unit;
    const auto go_to = [&](const Destination& stop) {
        const Plan next = cheapest_plan(world, walker, stop);
        append(plan, next, walker.at);
        walker.at = next.legs.empty() ? walker.at : next.legs.back().to;
        return next.complete;
    };
    for (const Waypoint& point : journey.path) {
        const bool is_end = &point == &journey.path.back();
        const bool is_stop = is_end ? !journey.arrives && distance(walker.at, point.at) > tile_side
                                    : point.jumped || std::min(distance(walker.at, point.at),
                                                               distance(point.at, journey.end())) >= stop_spacing;
        if (is_stop) {
            go_to(planner.open_point_near(point.at, stop_reach).value_or(point.at));
        }
    }
    plan.complete = journey.arrives && go_to(destination);
    return plan;
}

} // namespace

bool is_closing_in(const Unit& unit) {
    const std::optional<Formation>& formation = unit.orders.front().formation;
    const Walk& walk = *unit.walk;
    return formation && walk.plan && distance(unit.at, formation->click) <= formation->arrival_radius &&
           (walk.leg == walk.plan->legs.size() || walk.plan->legs[walk.leg].beyond <= formation->arrival_radius / 2);
}

std::shared_ptr<const Plan> make_plan(const World& world, const Unit& unit, const Destination& destination) {
    const bool is_as_in_game = world.compiled().planner == scenario::Planner::game && !is_closing_in(unit) &&
                               !std::holds_alternative<WorldRect>(destination);
    return std::make_shared<const Plan>(is_as_in_game ? plan_as_in_game(world, unit, destination)
                                                      : cheapest_plan(world, unit, destination));
}

std::shared_ptr<const Plan> rejoin_plan(const World& world, const Unit& unit, const Plan& plan, std::size_t leg) {
    const Plan::Leg& meeting = plan.legs[leg];
    if (!world.has_room(unit, meeting.to, Among::standing)) {
        return nullptr;
    }
    Plan joined = cheapest_plan(world, unit, meeting.to);
    if (!joined.complete) {
        return nullptr;
    }
    joined.complete = plan.complete;
    joined.is_lost = plan.is_lost;
    for (Plan::Leg& detour : joined.legs) {
        detour.beyond += meeting.beyond;
    }
    joined.legs.insert(joined.legs.end(), plan.legs.begin() + static_cast<std::ptrdiff_t>(leg) + 1, plan.legs.end());
    const auto rest = std::ranges::find(plan.raw, meeting.to, &Waypoint::at);
    joined.raw.insert(joined.raw.end(), rest, plan.raw.end());
    return std::make_shared<const Plan>(std::move(joined));
}

std::optional<UnitOrObject> body_in_the_way(const World& world, const Unit& unit, const Destination& destination) {
    const Search search(world, unit, destination, false);
    const std::vector<Waypoint> points = search.points_of(search.run());
    std::optional<UnitOrObject> hit;
    for (std::size_t index = 1; !hit && index < points.size(); ++index) {
        hit = points[index].jumped ? std::nullopt : search.first_hit(points[index - 1].at, points[index].at);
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
