#include "app/warcraft/commands/commands.hpp"
#include "app/warcraft/commands/game_answer.hpp"
#include "app/warcraft/commands/route_context.hpp"
#include "base/files.hpp"
#include "warcraft/routes/query_table.hpp"
#include "warcraft/routes/route_summary.hpp"

#include <iostream>

namespace fairway::app::warcraft_ui {
namespace {

using namespace warcraft;

void describe(const Mover& mover, const Route& route, double cost, const std::string& summary, Answer& answer) {
    const std::string who = describe_mover(mover);
    if (route.status == RouteStatus::no_route) {
        answer.say("{}: no route", who);
        answer.add_line(summary);
        return;
    }
    const std::optional<double> seconds = route.seconds_at(mover.type.speed);
    answer.say("{}: {}, {} long, {}", who, routing::status_names[route.status], grouped(route.length),
               seconds ? fmt::format("{:.1f} s at speed {}", *seconds, describe_speed(mover.type))
                       : "but its speed is 0");
    answer.add_line(summary);
    std::string waypoints_text;
    for (const routing::Waypoint& waypoint : route.waypoints) {
        waypoints_text += fmt::format("{} {}", waypoint.jumped ? " gate" : "", describe_point(waypoint.at));
    }
    answer.say("Cost {}, by{}", to_thousandths(cost), waypoints_text);
}

Json json_of_row(const TableAnswer& row, const std::optional<GameVerdict>& verdict) {
    const bool exists = row.status != RouteStatus::no_route;
    Json route = Json::object({{"status", routing::status_names[row.status]},
                               {"cost", exists ? Json(row.cost) : Json()},
                               {"end_cell", exists ? Json(row.end) : Json()}});
    if (verdict) {
        route.set("game", json_of(*verdict));
    }
    return route;
}

/// A row holds only numbers and fixed words, so it needs no escaping.
void add_csv_row(const TableAnswer& row, const std::optional<GameVerdict>& verdict, std::string& table) {
    table += routing::status_names[row.status];
    if (row.status == RouteStatus::no_route) {
        table += ",,,";
    } else {
        fmt::format_to(std::back_inserter(table), ",{},{},{}", to_thousandths(row.cost), row.end.x, row.end.y);
    }
    if (verdict) {
        const GamePlan& plan = verdict->journey.first_plan;
        table += fmt::format(",{},{},{}", retail::plan_status_names[plan.status], plan.work,
                             verdict->journey.arrives ? "arrives" : "lost");
    }
    table += '\n';
}

Result<Answer> answer_many(CommandContext context, const RouteOptions& options) {
    const bool is_piped = options.queries == "-";
    const Result<Bytes> table = is_piped ? read_stream(std::cin) : read_file(options.queries);
    const Result<std::vector<TableAnswer>> answers = table.and_then([&](const Bytes& text) {
        return answer_queries(*context.layer, as_text(text), {options.mover, options.cells, !options.no_gates});
    });
    if (!answers) {
        return fail_in(is_piped ? "standard input" : options.queries.string(), answers.error());
    }
    Answer& answer = context.answer;
    answer.is_table = true;
    answer.say("status,cost,end_x,end_y{}", options.game ? ",plan,work,outcome" : "");
    Json routes = Json::list();
    for (const TableAnswer& row : *answers) {
        const std::optional<GameVerdict> verdict =
            options.game ? std::optional(game_verdict(*context.layer, row.query)) : std::nullopt;
        if (options.json) {
            routes.add(json_of_row(row, verdict));
        } else {
            add_csv_row(row, verdict, answer.text);
        }
    }
    answer.json.set("routes", std::move(routes));
    add_retail_difference(answer, retail_difference(*context.layer, *answers));
    return std::move(answer);
}

} // namespace

Result<Answer> route(const workspace::OpenedMap& opened, const OpenRequest& request, const RouteOptions& options) {
    if (!options.queries.empty()) {
        return prepare_command(opened, request).and_then([&](CommandContext asked) {
            return answer_many(std::move(asked), options);
        });
    }
    Result<RouteContext> context = prepare_route_command(opened, request, options);
    if (!context) {
        return fail(context.error());
    }
    const StaticLayer& layer = *context->layer;
    const Route found = find_route(layer, context->query);
    const std::string summary = summarise(layer, context->query, found);
    report_route(*context, found);
    context->answer.json.set("text", summary);
    describe(context->mover, found, layer.map().costs.reported(found.cost), summary, context->answer);
    add_guesses(context->answer, layer, found.guessed_objects);
    add_games_view(*context, found, options);
    return std::move(context->answer);
}

} // namespace fairway::app::warcraft_ui
