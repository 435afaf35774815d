#include "app/warcraft/commands/question.hpp"
#include "base/files.hpp"
#include "warcraft/heights.hpp"
#include "warcraft/query_table.hpp"
#include "warcraft/route_summary.hpp"

namespace fairway::app::warcraft_ui {
namespace {

using namespace warcraft;

Result<RouteQuery> query_for(const StaticLayer& layer, const MovePolicy& policy, const RouteOptions& options) {
    if (!options.from || (!options.to && options.to_object.empty())) {
        return fail("a route needs --from, and --to or --to-object");
    }
    const Result<WorldPoint> from = world_point(layer.frame(), *options.from, options.cells);
    const Result<WorldPoint> to = world_point(layer.frame(), options.to.value_or(TypedPoint{}), options.cells);
    if (!from || !to) {
        return fail(from ? to.error() : from.error());
    }
    RouteQuery query{policy, *from, *to, !options.no_gates};
    if (!options.to) {
        const std::optional<ObjectIndex> object = layer.find_object(options.to_object);
        if (!object) {
            return fail(R"(no object has the id "{}"; "fairway info --objects" lists them)", options.to_object);
        }
        query.to = *object;
    }
    return query;
}

Json json_of(const StaticLayer& layer, const Mover& mover, const Route& route) {
    Json waypoints = Json::list();
    Json jumps = Json::list();
    for (std::size_t index = 0; index < route.waypoints.size(); ++index) {
        const WorldPoint at = route.waypoints[index].at;
        waypoints.add(Json(at).add(render_height(layer, mover.policy.type, mover.type.move_height, at)));
        if (route.waypoints[index].jumped) {
            jumps.add(index);
        }
    }
    const bool exists = route.status != RouteStatus::no_route;
    return Json::object({{"status", routing::status_names[route.status]},
                         {"cost", exists ? Json(layer.map().costs.reported(route.cost)) : Json()},
                         {"end_cell", route.end_cell},
                         {"waypoints", waypoints},
                         {"jumps", jumps},
                         {"length", exists ? Json(route.length) : Json()},
                         {"seconds", route.seconds_at(mover.type.speed)},
                         {"speed", mover.type.speed},
                         {"authored_speed", mover.type.authored_speed}});
}

void describe(const Mover& mover, const Route& route, double cost, const std::string& summary, Answer& answer) {
    const std::string who = describe_mover(mover);
    if (route.status == RouteStatus::no_route) {
        answer.say("{}: no route\n{}", who, summary);
        return;
    }
    const std::optional<double> seconds = route.seconds_at(mover.type.speed);
    answer.say("{}: {}, {} long, {}\n{}", who, routing::status_names[route.status], grouped(route.length),
               seconds ? fmt::format("{:.1f} s at speed {}", *seconds, describe_speed(mover.type))
                       : "but its speed is 0",
               summary);
    std::string way;
    for (const routing::Waypoint& waypoint : route.waypoints) {
        way += fmt::format("{} {}", waypoint.jumped ? " gate" : "", describe_point(waypoint.at));
    }
    answer.say("Cost {}, by{}", to_thousandths(cost), way);
}

Result<Answer> answer_many(Question question, const RouteOptions& options) {
    const Result<std::vector<TableAnswer>> answers = read_file(options.queries).and_then([&](const Bytes& text) {
        return answer_queries(*question.layer, as_text(text), {options.mover, options.cells, !options.no_gates});
    });
    if (!answers) {
        return fail_in(options.queries.string(), answers.error());
    }
    Answer& answer = question.answer;
    answer.say("status,cost,end_x,end_y");
    answer.json.set("routes", Json::list_of(*answers, [&](const TableAnswer& row) {
                        const bool exists = row.status != RouteStatus::no_route;
                        const std::string_view status = routing::status_names[row.status];
                        answer.say("{},{}", status,
                                   exists ? fmt::format("{},{},{}", to_thousandths(row.cost), row.end.x, row.end.y)
                                          : ",,");
                        return Json::object({{"status", status},
                                             {"cost", exists ? Json(row.cost) : Json()},
                                             {"end_cell", exists ? Json(row.end) : Json()}});
                    }));
    return std::move(answer);
}

} // namespace

Result<Answer> route(const workspace::Opened& opened, const Input& input, const RouteOptions& options) {
    Result<Question> question = begin_question(opened, input);
    if (question && !options.queries.empty()) {
        return answer_many(std::move(*question), options);
    }
    const Result<Mover> mover =
        question.and_then([&](const Question& asked) { return mover_for(*asked.layer, options.mover); });
    return mover.and_then([&](const Mover& known) { return query_for(*question->layer, known.policy, options); })
        .map([&](const RouteQuery& query) {
            auto& [layer, answer] = *question;
            const Route found = find_route(*layer, query);
            const std::string summary = summarise(*layer, query, found);
            answer.code = found.status == RouteStatus::reached ? ExitCode::yes : ExitCode::no;
            answer.json = json_of(*layer, *mover, found).set("text", summary);
            describe(*mover, found, layer->map().costs.reported(found.cost), summary, answer);
            add_doubts(answer, *layer, found.doubts);
            return std::move(answer);
        });
}

} // namespace fairway::app::warcraft_ui
