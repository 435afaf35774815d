#include "warcraft/routes/query_table.hpp"

#include "base/csv.hpp"
#include "warcraft/formats/moving_ai.hpp"

#include <map>

namespace fairway::warcraft {
namespace {

/// A table gives only a route's status, cost and end, in which the searches agree. It may therefore choose between them
/// by its size: hub labels repay their building after about this many routes, on a small map as on a large one.
Demand demand_of(std::size_t routes) {
    constexpr std::size_t least_bulk = 1000;
    return routes >= least_bulk ? Demand::bulk : Demand::single;
}

TableAnswer answer(const StaticLayer& layer, const RouteFinder& finder, const RouteQuery& query) {
    const routing::PathEnd end = finder.end(query);
    return {end.status, layer.map().costs.reported(end.cost), end.cell, query};
}

/// A number that is alike for queries whose ends lie near each other.
std::uint32_t neighbourhood_of(const GridFrame& frame, const RouteQuery& query) {
    constexpr unsigned side = 32; // Cells.
    std::uint32_t number = 0;
    for (const Cell end : {frame.cell_at(query.from), frame.cell_at(std::get<WorldPoint>(query.to))}) {
        for (const int along : {end.y, end.x}) {
            number = number << 8U | static_cast<std::uint8_t>(static_cast<unsigned>(along) / side);
        }
    }
    return number;
}

/// Takes one mover at a time, so that only one index is needed at once, however the rows are mixed. Neighbouring
/// queries read the same parts of the index, so they are asked one after another.
void answer_rows(const StaticLayer& layer, std::vector<TableAnswer>& rows) {
    using Place = std::pair<std::uint32_t, std::uint32_t>; // A neighbourhood, and an index into `rows`.
    std::map<std::pair<BlockMask, Footprint>, std::vector<Place>> by_mover;
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        const RouteQuery& query = rows[row].query;
        by_mover[{query.policy.mask, query.policy.footprint}].emplace_back(neighbourhood_of(layer.frame(), query), row);
    }
    for (auto& [mover, places] : by_mover) {
        std::ranges::sort(places, {}, &Place::first);
        const RouteFinder finder(layer, rows[places.front().second].query.policy, demand_of(places.size()));
        for (std::size_t next = 0; next < places.size(); ++next) {
            __builtin_prefetch(&rows[places[std::min(next + 1, places.size() - 1)].second].query.from);
            TableAnswer& row = rows[places[next].second];
            row = answer(layer, finder, row.query);
        }
    }
}

Result<std::vector<TableAnswer>> answer_benchmark(const StaticLayer& layer, std::string_view text,
                                                  const TableSettings& settings) {
    const Result<Mover> mover =
        resolve_mover(layer.map().catalogue, or_benchmark_walker(settings.mover), layer.rules());
    if (!mover) {
        return fail(mover.error());
    }
    const GridSize size = layer.grid().size();
    const Result<std::vector<MovingAiQuery>> queries = parse_moving_ai_queries(text, size);
    if (!queries) {
        return fail(queries.error());
    }
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(mover->policy);
    const RouteFinder finder(layer, mover->policy, demand_of(queries->size()));
    std::vector<TableAnswer> answers;
    answers.reserve(queries->size());
    for (const auto& [start, goal, length] : *queries) {
        const RouteQuery query{mover->policy, layer.frame().centre(start), layer.frame().centre(goal),
                               settings.use_gates};
        TableAnswer found;
        if (nav_grid->nodes.is_legal(start) && nav_grid->nodes.is_legal(goal)) {
            found = answer(layer, finder, query);
            found.end.y = size.height - 1 - found.end.y;
        }
        answers.push_back(found.status == RouteStatus::reached ? found : TableAnswer{.query = query});
    }
    return answers;
}

Result<WorldPoint> point_in(const CsvRow& row, std::string_view x_column, std::string_view y_column,
                            const GridFrame& frame, bool cells) {
    const Result<double> x = row.number(x_column);
    const Result<double> y = row.number(y_column);
    if (!x || !y) {
        return fail(x ? y.error() : x.error());
    }
    const Result<WorldPoint> point = point_as_typed(frame, *x, *y, cells);
    return point ? point : row.reject(point.error().message);
}

Result<MovePolicy> policy_in(const CsvRow& row, const StaticLayer& layer, scenario::MoverSpec spec) {
    const Map& map = layer.map();
    if (!row.text("move").empty()) {
        spec.move = scenario::move_type_names.find(row.text("move"));
        if (!spec.move) {
            return row.reject(fmt::format(R"(expected one of {} for move, found "{:.60}")",
                                          scenario::move_type_names.listed(), row.text("move")));
        }
    }
    if (map.is_benchmark) {
        spec = or_benchmark_walker(spec);
    }
    if (spec.is_unset()) {
        return row.reject("no mover: give the row a move, or pass --move or --unit");
    }
    if (!row.text("radius").empty()) {
        const Result<double> radius = row.number("radius");
        if (!radius) {
            return fail(radius.error());
        }
        if (*radius < 0 || *radius > limits::radius) {
            return row.reject(fmt::format("radius must be from 0 to {}", limits::radius));
        }
        spec.radius = *radius;
    }
    return resolve_mover(map.catalogue, spec, layer.rules()).map([](const Mover& mover) { return mover.policy; });
}

} // namespace

Result<std::vector<TableAnswer>> answer_queries(const StaticLayer& layer, std::string_view text,
                                                const TableSettings& settings) {
    if (is_moving_ai_queries(text)) {
        return answer_benchmark(layer, text, settings);
    }
    const Result<std::vector<CsvRow>> rows =
        read_csv(text, {.required = {"from_x", "from_y", "to_x", "to_y"}, .optional = {"move", "radius"}});
    if (!rows) {
        return fail(rows.error());
    }
    std::map<std::pair<std::string_view, std::string_view>, Result<MovePolicy>> policies; // By move and radius.
    std::vector<TableAnswer> answers;
    answers.reserve(rows->size());
    for (const CsvRow& row : *rows) {
        const Result<WorldPoint> from = point_in(row, "from_x", "from_y", layer.frame(), settings.cells);
        if (!from) {
            return fail(from.error());
        }
        const Result<WorldPoint> to = point_in(row, "to_x", "to_y", layer.frame(), settings.cells);
        if (!to) {
            return fail(to.error());
        }
        const auto [known, is_new] = policies.try_emplace({row.text("move"), row.text("radius")});
        Result<MovePolicy>& policy = known->second;
        if (is_new) {
            policy = policy_in(row, layer, settings.mover);
        }
        if (!policy) {
            return fail(policy.error());
        }
        answers.push_back({.query = {*policy, *from, *to, settings.use_gates}});
    }
    answer_rows(layer, answers);
    return answers;
}

} // namespace fairway::warcraft
