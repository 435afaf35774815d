#include "warcraft/analysis/distances.hpp"

#include "base/escaping.hpp"
#include "base/text.hpp"
#include "routing/router.hpp"
#include "warcraft/analysis/symmetry.hpp"
#include "warcraft/journey/journey.hpp"

#include <map>

namespace fairway::analysis {
namespace {

constexpr double uneven_share = 0.05;
constexpr double uneven_length = 128; ///< World units.

Distance measure(const StaticLayer& layer, const warcraft::Mover& mover, ObjectIndex from, ObjectIndex to, Role role) {
    Distance row{.from = from, .to = to, .role = role, .query = {mover.policy, layer.objects()[from].at, to}};
    // A town hall may stand on a start, so the goal is the point where Unstuck would put a unit there.
    if (role == Role::start) {
        row.query.to = layer.nav_grid(mover.policy)->place(layer.objects()[to].at).value_or(layer.objects()[to].at);
    }
    const PreparedQuery prepared(layer, row.query);
    row.status = prepared.can_start() ? RouteStatus::partial : RouteStatus::no_route;
    if (prepared.is_reachable()) {
        const Route route = find_route(layer, row.query, warcraft::Demand::survey);
        row.status = route.status;
        row.length = route.length;
        row.seconds = route.seconds_at(mover.type.speed);
    }
    return row;
}

/// Marks all of `rows` if their lengths differ too much.
void compare_rows(std::span<Distance* const> rows) {
    std::vector<double> lengths;
    for (const Distance* row : rows) {
        if (row->length) {
            lengths.push_back(*row->length);
        }
    }
    const auto [least, most] = lengths.empty() ? std::ranges::minmax({0.0}) : std::ranges::minmax(lengths);
    for (Distance* row : rows) {
        row->uneven = row->uneven || (row->length && most - least > std::max(least * uneven_share, uneven_length));
    }
}

/// Two routes correspond if the map's symmetry takes one onto the other. On any map, so do the routes from the starts
/// to their nearest mines, and those from two starts alone to their nearest shops.
void mark_uneven(const StaticLayer& layer, const Symmetry& symmetry, Role role, std::span<Distance> rows) {
    const std::vector<ObjectIndex> starts = objects_with(layer, Role::start);
    const bool nearest_correspond = role == Role::mine || (symmetry.kind == SymmetryKind::none && starts.size() == 2);
    std::vector<Distance*> nearest;
    std::map<std::pair<std::optional<ObjectIndex>, std::optional<ObjectIndex>>, Distance*> by_ends;
    for (Distance& row : rows) {
        by_ends[{row.from, row.to}] = &row;
        if (row.rank == 1 && nearest_correspond) {
            nearest.push_back(&row);
        }
    }
    compare_rows(nearest);
    const std::vector<ObjectIndex> targets = objects_with(layer, role);
    for (Distance& row : rows) {
        const std::optional<ObjectIndex> from = counterpart_of(layer, symmetry, row.from, starts);
        const std::optional<ObjectIndex> to = counterpart_of(layer, symmetry, row.to, targets);
        // A target that stands off the symmetry has no counterpart, so the other start's way to it is compared.
        if (const auto image = by_ends.find({from, to.value_or(row.to)});
            image != by_ends.end() && (to || image->second->rank == row.rank)) {
            compare_rows(std::array{&row, image->second});
        }
    }
}

void add_rows(const StaticLayer& layer, const Symmetry& symmetry, const warcraft::Mover& mover, Role role,
              const std::stop_token& stop, std::vector<Distance>& rows) {
    const std::vector<ObjectIndex> targets = objects_with(layer, role);
    const std::size_t first_of_role = rows.size();
    for (const ObjectIndex from : role == Role::port ? targets : objects_with(layer, Role::start)) {
        const std::size_t first = rows.size();
        for (const ObjectIndex to : targets) {
            if (to != from && !stop.stop_requested()) {
                rows.push_back(measure(layer, mover, from, to, role));
            }
        }
        const std::span own = std::span(rows).subspan(first);
        std::ranges::stable_sort(own, {}, [](const Distance& row) { return std::pair(!row.length, row.length); });
        int rank = 0;
        for (Distance& row : own) {
            row.rank = row.length ? ++rank : 0;
        }
    }
    if (role != Role::port) {
        mark_uneven(layer, symmetry, role, std::span(rows).subspan(first_of_role));
    }
}

} // namespace

std::vector<Distance> measure_distances(const StaticLayer& layer, const std::optional<warcraft::Mover>& mover,
                                        const std::stop_token& stop) {
    std::vector<warcraft::Mover> movers;
    for (const MoveType type : {MoveType::foot, MoveType::amph, MoveType::floating}) {
        movers.push_back(resolve_mover(layer.map().catalogue, {.move = type}, layer.rules()).value());
    }
    const Symmetry symmetry = objects_with(layer, Role::start).size() > 1 ? find_symmetry(layer) : Symmetry{};
    std::vector<Distance> rows;
    for (const warcraft::Mover& each : mover ? std::vector{*mover} : movers) {
        for (const Role role : {Role::start, Role::mine, Role::shop, Role::port}) {
            const bool sails = each.policy.type == MoveType::floating;
            const bool visits_ports = sails || (mover && each.policy.type == MoveType::amph);
            if (role == Role::port ? visits_ports : !sails) {
                add_rows(layer, symmetry, each, role, stop, rows);
            }
        }
    }
    return rows;
}

void mark_lost_journeys(const StaticLayer& layer, std::span<Distance> rows, const std::stop_token& stop) {
    for (Distance& row : rows) {
        row.game_gets_lost =
            row.length && !stop.stop_requested() &&
            !travel(warcraft::GamePlanner(layer, row.query.policy, row.query.use_gates), row.query).arrives;
    }
}

std::string distances_as_csv(const StaticLayer& layer, std::span<const Distance> rows) {
    const auto figure = [](std::optional<double> value) {
        return value ? fmt::format("{}", to_thousandths(*value)) : "";
    };
    std::string text = "from,to,move,status,length,seconds,uneven,kind,rank,from_name,to_name\n";
    for (const Distance& row : rows) {
        const Object& from = layer.objects()[row.from];
        const Object& to = layer.objects()[row.to];
        text += fmt::format("{},{},{},{},{},{},{},{},{},{},{}\n", csv_field(from.id), csv_field(to.id),
                            scenario::move_type_names[row.query.policy.type], routing::status_names[row.status],
                            figure(row.length), figure(row.seconds), row.uneven, role_names[row.role],
                            row.rank > 0 ? std::to_string(row.rank) : "", csv_field(short_name(from)),
                            csv_field(short_name(to)));
    }
    return text;
}

} // namespace fairway::analysis
