#include "warcraft/analysis/review/review.hpp"

#include "base/cell_sets.hpp"
#include "grid/clearance.hpp"
#include "warcraft/layer/building_site.hpp"

namespace fairway::analysis {
namespace {

/// A hall's middle lies between these distances from its mine's, in world units. The game forbids a nearer one.
constexpr double nearest_hall = 704;
constexpr double farthest_hall = 1088;
constexpr int widest_choke = 8;                 ///< Cells.
constexpr double choke_spacing = 3 * tile_side; ///< Narrow places that are nearer together are one choke.
constexpr int mines_with_routes = 2;            ///< For each start: its own, and its first expansion.

std::optional<WorldPoint> hall_site_for(const StaticLayer& layer, ObjectIndex mine, const MovePolicy& walker) {
    const WorldPoint at = layer.objects()[mine].at;
    const Result<Object> hall = make_building(layer.map().catalogue, "htow", at);
    std::vector<WorldPoint> sites =
        hall ? legal_sites(layer, *hall, WorldRect{at, at}.grown(farthest_hall)) : std::vector<WorldPoint>{};
    std::erase_if(sites, [&](WorldPoint site) {
        return distance(site, at) < nearest_hall || distance(site, at) > farthest_hall;
    });
    std::ranges::stable_sort(sites, {}, [&](WorldPoint site) { return distance(site, at); });
    // A site across a cliff or a river is of no use.
    const auto site = std::ranges::find_if(sites, [&](WorldPoint from) {
        const RouteQuery query{walker, from, mine, false};
        return PreparedQuery(layer, query).is_reachable() &&
               find_route(layer, query, warcraft::Demand::survey).length <= farthest_hall;
    });
    if (site != sites.end()) {
        return *site;
    }
    const Object* standing = town_hall_near(layer, at, farthest_hall);
    return standing != nullptr ? std::optional(standing->at) : std::nullopt;
}

/// A melee game begins by removing the creeps within this range of each start that has a player, in world units.
constexpr double cleared_range = 1500;

bool is_cleared_by(WorldPoint start, const Camp& camp) {
    return distance(start, camp.at) <= cleared_range;
}

bool covers(const StaticLayer& layer, const Camp& camp, const Route& route) {
    if (is_cleared_by(route.waypoints.front().at, camp) || is_cleared_by(route.waypoints.back().at, camp)) {
        return false;
    }
    return std::ranges::any_of(camp.creeps, [&](ObjectIndex index) {
        const Object& creep = layer.objects()[index];
        return std::ranges::adjacent_find(route.waypoints,
                                          [&](const routing::Waypoint& from, const routing::Waypoint& to) {
                                              return !to.jumped && distance_to_segment(creep.at, from.at, to.at) <=
                                                                       acquisition_range_of(layer, creep);
                                          }) != route.waypoints.end();
    });
}

/// The side of the largest open square that covers `cell`, up to one more than `widest_choke`. A route hugs corners, so
/// the room at the cell itself says little.
int open_width_at(const Clearance& room, Cell cell) {
    int widest = 0;
    for (const Cell node : CellRect::of(cell).grown(widest_choke / 2 + 1).clipped(room.size().rect())) {
        const int side = std::min<int>(room[node], widest_choke + 1);
        widest = side > widest && Footprint{side}.around(node).contains(cell) ? side : widest;
    }
    return widest;
}

/// Adds each stretch of `route` that is narrow for its whole length, with its narrowest place.
void add_chokes(const StaticLayer& layer, const Clearance& room, const Route& route, std::vector<Choke>& chokes) {
    std::vector<Cell> narrowest;
    int least = widest_choke;
    for (const routing::Waypoint& point : route.raw) {
        const Cell cell = layer.frame().cell_at(point.at);
        const int width = open_width_at(room, cell);
        if (width < least) {
            narrowest.clear();
            least = width;
        }
        if (width == least) {
            narrowest.push_back(cell);
        } else if (width > widest_choke && !narrowest.empty()) {
            chokes.push_back(
                {layer.frame().centre(middle_of(std::exchange(narrowest, {}))), std::exchange(least, widest_choke)});
        }
    }
}

std::vector<Choke> chokes_on(const StaticLayer& layer, std::span<const Route> routes) {
    const Clearance room = clearance_of(layer.grid(), {nowalk});
    std::vector<Choke> all;
    std::ranges::for_each(routes, [&](const Route& route) { add_chokes(layer, room, route, all); });
    std::ranges::stable_sort(all, {}, &Choke::width);
    std::vector<Choke> chokes;
    for (const Choke& choke : all) {
        if (std::ranges::none_of(chokes,
                                 [&](const Choke& kept) { return distance(kept.at, choke.at) < choke_spacing; })) {
            chokes.push_back(choke);
        }
    }
    return chokes;
}

std::vector<StartReview::CampTime> camp_times(const StaticLayer& layer, const warcraft::Mover& walker, WorldPoint from,
                                              std::span<const CampReview> camps) {
    std::vector<StartReview::CampTime> times;
    for (std::size_t index = 0; index < camps.size(); ++index) {
        const RouteQuery query{walker.policy, from, camps[index].camp.creeps.front()};
        if (!is_cleared_by(from, camps[index].camp) && PreparedQuery(layer, query).is_reachable()) {
            times.push_back({index, find_route(layer, query, warcraft::Demand::survey).length / walker.type.speed});
        }
    }
    std::ranges::stable_sort(times, {}, &StartReview::CampTime::seconds);
    return times;
}

void add_routes(const StaticLayer& layer, std::span<const Distance> distances, Review& review) {
    std::vector<Route> routes;
    for (const Distance& row : distances) {
        const bool is_main = row.role == Role::start && row.from < row.to;
        if (!row.length || (!is_main && (row.role != Role::mine || row.rank > mines_with_routes))) {
            continue;
        }
        routes.push_back(find_route(layer, row.query, warcraft::Demand::survey));
        if (!is_main) {
            continue;
        }
        review.main_routes.push_back(routes.back());
        for (CampReview& camp : review.camps) {
            if (!camp.covered_route && covers(layer, camp.camp, routes.back())) {
                camp.covered_route = row.query;
            }
        }
    }
    review.chokes = chokes_on(layer, routes);
}

} // namespace

Review review_map(const StaticLayer& layer, const std::stop_token& stop) {
    const warcraft::Mover walker =
        resolve_mover(layer.map().catalogue, {.move = MoveType::foot}, layer.rules()).value();
    Review review{.symmetry = find_symmetry(layer)};
    review.asymmetries = find_asymmetries(layer, review.symmetry);
    for (Camp& camp : find_camps(layer)) {
        review.camps.push_back({std::move(camp)});
    }
    for (const ObjectIndex mine : objects_with(layer, Role::mine)) {
        review.mines.push_back(
            {mine, stop.stop_requested() ? std::nullopt : hall_site_for(layer, mine, walker.policy)});
    }
    const std::vector<Distance> distances = measure_distances(layer, walker, stop);
    add_routes(layer, distances, review);
    const LayerPointer treeless = layer.without(
        [&](ObjectIndex index) { return layer.objects()[index].object_class == scenario::ObjectClass::tree; });
    for (const ObjectIndex start : objects_with(layer, Role::start)) {
        if (stop.stop_requested()) {
            break;
        }
        StartReview& one = review.starts.emplace_back(StartReview{.start = start});
        std::ranges::copy_if(distances, std::back_inserter(one.distances),
                             [&](const Distance& row) { return row.from == start; });
        one.camps = camp_times(layer, walker, layer.objects()[start].at, review.camps);
        survey_base(layer, *treeless, one);
    }
    return review;
}

} // namespace fairway::analysis
