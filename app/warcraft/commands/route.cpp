#include "app/warcraft/commands/question.hpp"
#include "warcraft/heights.hpp"
#include "warcraft/mover.hpp"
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
                         {"cost", exists ? Json(route.cost) : Json()},
                         {"end_cell", route.end_cell},
                         {"waypoints", waypoints},
                         {"jumps", jumps},
                         {"length", exists ? Json(route.length) : Json()},
                         {"seconds", route.seconds_at(mover.type.speed)},
                         {"speed", mover.type.speed},
                         {"authored_speed", mover.type.authored_speed}});
}

void describe(const Mover& mover, const Route& route, const std::string& summary, Answer& answer) {
    const std::string who = fmt::format("{} ({}, radius {:g})", mover.type.name,
                                        scenario::move_type_names[mover.policy.type], mover.policy.radius);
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
    answer.say("Cost {}, by{}", route.cost, way);
}

} // namespace

Result<Answer> route(const workspace::Opened& opened, const Input& input, const RouteOptions& options) {
    if (options.mover.type.empty() && !options.mover.move) {
        return fail("a route needs --move or --unit");
    }
    Result<Question> question = begin_question(opened, input);
    const Result<Mover> mover = question.and_then(
        [&](const Question& asked) { return resolve_mover(asked.layer->map().catalogue, options.mover); });
    return mover.and_then([&](const Mover& known) { return query_for(*question->layer, known.policy, options); })
        .map([&](const RouteQuery& query) {
            auto& [layer, answer] = *question;
            const Route found = find_route(*layer, query);
            const std::string summary = summarise(*layer, query, found);
            answer.code = found.status == RouteStatus::reached ? ExitCode::yes : ExitCode::no;
            answer.json = json_of(*layer, *mover, found).set("text", summary);
            describe(*mover, found, summary, answer);
            add_doubts(answer, *layer, found.doubts);
            return std::move(answer);
        });
}

} // namespace fairway::app::warcraft_ui
