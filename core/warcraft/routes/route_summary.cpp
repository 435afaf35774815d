#include "warcraft/routes/route_summary.hpp"

#include "routing/segment.hpp"
#include "warcraft/layer/cell_report.hpp"
#include "warcraft/layer/heights.hpp"

namespace fairway::warcraft {
namespace {

/// The blocked cell that is nearest to the middle of an illegal node's footprint.
Cell blocking_cell(const StaticLayer& layer, const MovePolicy& policy, Cell node) {
    std::optional<Cell> nearest;
    for (const Cell cell : policy.footprint.around(node)) {
        if ((!layer.grid().contains(cell) || policy.mask.blocks(layer.grid()[cell])) &&
            (!nearest || squared_distance(cell, node) < squared_distance(*nearest, node))) {
            nearest = cell;
        }
    }
    return nearest.value_or(node);
}

/// Puts "a" before the name of a kind of terrain, except for water, land and painted ground.
std::string with_article(const std::string& terrain) {
    return terrain.ends_with("water") || terrain.ends_with("land") || terrain.starts_with("painted") ? terrain
                                                                                                     : "a " + terrain;
}

std::string describe_obstacle(const StaticLayer& layer, Cell cell) {
    const WorldPoint centre = layer.frame().centre(cell);
    const std::optional<CellReport> report = inspect_cell(layer, centre);
    if (!report) {
        return "the edge of the map";
    }
    for (const CellReport::Cause& cause : report->set_by) {
        const Object& object = layer.objects()[cause.object];
        if (cause.channels.has_any(nowalk)) {
            return fmt::format("{}{}{}", object.is_bridge() ? "the rails of " : "",
                               object.dead ? "the remains of " : "", object.label());
        }
    }
    return fmt::format("{} at {}", report->bridge ? "dry land" : with_article(lower_case(report->description)),
                       describe_point(centre));
}

/// A sentence, with a space before it, if platforms lead a ship out of the water.
std::string describe_dry_sailing(const StaticLayer& layer, std::span<const routing::Waypoint> waypoints) {
    std::vector<Cell> cells;
    double sea_level = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index < waypoints.size(); ++index) {
        const WorldPoint from = waypoints[waypoints[index].jumped ? index : index - 1].at;
        routing::first_on_segment(layer.frame(), from, waypoints[index].at, [&](Cell cell) {
            cells.push_back(cell);
            sea_level = std::min(sea_level, layer.map().relief(layer.frame().centre(cell)).wet());
            return false;
        });
    }
    const auto height = [&](Cell cell) { return dry_height(layer, cell, sea_level); };
    const auto top = std::ranges::max_element(cells, {}, height);
    return top == cells.end() || !height(*top)
               ? ""
               : fmt::format(" It sails over dry land on {}, {} above the water.",
                             layer.objects()[layer.bridges().at(*top)->object].label(), grouped(*height(*top)));
}

} // namespace

std::string_view rule_of(MoveType type, const RuleSet& rules) {
    switch (type) {
    case MoveType::foot:
    case MoveType::horse:
    case MoveType::hover: return "Crosses land, shallows and decks; stopped by unwalkable cells.";
    case MoveType::fly: return "Flies over everything but unflyable cells.";
    case MoveType::floating: return "Sails shallow and deep water; stopped by unfloatable cells.";
    case MoveType::amph:
        return rules.has_amphibious_flag
                   ? "Walks and swims; stopped by the game's flag for amphibians."
                   : "Walks and swims; stopped only by cells that are both unwalkable and unfloatable.";
    case MoveType::disabled: break;
    }
    return "Has no movement type, so it stays where it is put.";
}

std::optional<std::string> first_obstacle(const StaticLayer& layer, const MovePolicy& policy, WorldPoint from,
                                          WorldPoint to) {
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(policy);
    const auto node =
        routing::first_on_segment(layer.frame(), from, to, [&](Cell cell) { return !nav_grid->nodes.is_legal(cell); });
    return node ? std::optional(describe_obstacle(layer, blocking_cell(layer, policy, *node))) : std::nullopt;
}

std::string describe_route(const StaticLayer& layer, const MovePolicy& policy,
                           std::span<const routing::Waypoint> waypoints) {
    const auto obstacle = first_obstacle(layer, policy, waypoints.front().at, waypoints.back().at);
    return fmt::format("The straight way is {}.{}", obstacle ? "closed by " + *obstacle : "open",
                       remarks_on(layer, policy, waypoints));
}

std::string remarks_on(const StaticLayer& layer, const MovePolicy& policy,
                       std::span<const routing::Waypoint> waypoints) {
    const auto jumps = static_cast<std::size_t>(std::ranges::count(waypoints, true, &routing::Waypoint::jumped));
    return (jumps > 0 ? fmt::format(" It makes {} on the way.", counted(jumps, "jump")) : "") +
           (policy.type == MoveType::floating ? describe_dry_sailing(layer, waypoints) : "");
}

std::string summarise(const StaticLayer& layer, const RouteQuery& query, const Route& route) {
    if (route.status == RouteStatus::no_route) {
        return query.policy.can_move() ? "It cannot stand at the start, nor anywhere near it."
                                       : std::string(rule_of(query.policy.type));
    }
    const WorldPoint start = route.waypoints.front().at;
    const WorldPoint end = route.waypoints.back().at;
    const std::string moved =
        start == query.from
            ? ""
            : fmt::format("It cannot stand at the start, so it sets out from {}. ", describe_point(start));
    if (route.status == RouteStatus::reached) {
        return moved + describe_route(layer, query.policy, route.waypoints);
    }
    const auto obstacle = first_obstacle(layer, query.policy, end, route.goal);
    return fmt::format("{}It stops {} short of the goal{}.", moved, grouped(distance(end, route.goal)),
                       obstacle ? ", facing " + *obstacle : "");
}

std::string describe_guesses(const StaticLayer& layer, std::span<const ObjectIndex> guessed_objects) {
    if (guessed_objects.empty()) {
        return {};
    }
    const Object& first = layer.objects()[guessed_objects.front()];
    const std::string guess = first.removed
                                  ? fmt::format("the ground under the removed {} is an estimate", first.label())
                                  : fmt::format("the footprint of {} is {}", first.label(), footprint_state_of(first));
    return fmt::format("Approximate: {}{}.", guess,
                       guessed_objects.size() > 1
                           ? fmt::format(", with {} like it", counted(guessed_objects.size() - 1, "other"))
                           : "");
}

} // namespace fairway::warcraft
