#include "analysis/explanation.hpp"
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

Json json_of(const StaticLayer& layer, const Mover& mover, const analysis::Fix& fix) {
    return Json::object(
        {{"remove", Json::list_of(fix.remove, [&](ObjectIndex index) { return layer.objects()[index].id; })},
         {"cells", Json::list_of(fix.cells)},
         {"clear", Json::list_of(channel_names(fix.clear))},
         {"text", analysis::describe(fix, layer)},
         {"length", fix.route.length},
         {"seconds", fix.route.seconds_at(mover.type.speed)}});
}

Json json_of(const StaticLayer& layer, const Mover& mover, const analysis::Explanation& why) {
    const auto blocker = [&](ObjectIndex index) {
        const Object& object = layer.objects()[index];
        return warcraft_ui::json_of(object).set("baked", object.kind == ObjectKind::doodad);
    };
    const auto gate = [&](const analysis::SkippedGate& skipped) {
        return warcraft_ui::json_of(layer.objects()[skipped.gate]).set("text", skipped.text);
    };
    return json_of(layer, mover, why.route)
        .set("reason", analysis::reason_names[why.reason])
        .set("text", why.text)
        .set("nearest_goal", why.nearest_goal)
        .set("blockers", Json::list_of(why.blockers, blocker))
        .set("largest_radius", why.largest_radius)
        .set("narrows", why.narrows ? Json::object({{"at", why.narrows->at}, {"cells", why.narrows->width}}) : Json())
        .set("fix", why.fix ? json_of(layer, mover, *why.fix) : Json())
        .set("skipped_gates", Json::list_of(why.gates, gate));
}

void describe(const StaticLayer& layer, const Mover& mover, const analysis::Explanation& why, Answer& answer) {
    constexpr std::size_t blockers_listed = 8;
    answer.say("{}: {}\n{}", describe_mover(mover), routing::status_names[why.route.status], why.text);
    for (const ObjectIndex index : std::span(why.blockers).first(std::min(why.blockers.size(), blockers_listed))) {
        const Object& object = layer.objects()[index];
        answer.say("  in the way  {} ({}){}", object.label(), one_line(object.id),
                   object.kind == ObjectKind::doodad ? ", baked into the terrain" : "");
    }
    if (why.blockers.size() > blockers_listed) {
        answer.say("              and {} more; --json lists all", why.blockers.size() - blockers_listed);
    }
    if (mover.policy.can_move()) {
        answer.say("  fits        {}", analysis::describe_fit(why.largest_radius));
    }
    if (why.narrows && why.reason == analysis::Reason::none) {
        answer.say("  tightest    {} wide at {}", counted(why.narrows->width, "cell"), describe_point(why.narrows->at));
    }
    if (why.fix) {
        answer.say("  fix         {}; the way is then {} long", analysis::describe(*why.fix, layer),
                   grouped(why.fix->route.length));
    }
}

/// Reads the one route that `options` ask about, and has `respond` fill in the answer.
template <typename Respond>
Result<Answer> answer_one(Result<Question> question, const RouteOptions& options, const Respond& respond) {
    const Result<Mover> mover =
        question.and_then([&](const Question& asked) { return mover_for(*asked.layer, options.mover); });
    return mover.and_then([&](const Mover& known) { return query_for(*question->layer, known.policy, options); })
        .map([&](const RouteQuery& query) {
            const RouteStatus status = respond(*question->layer, *mover, query, question->answer);
            question->answer.code = status == RouteStatus::reached ? ExitCode::yes : ExitCode::no;
            return std::move(question->answer);
        });
}

} // namespace

Result<Answer> route(const workspace::Opened& opened, const Input& input, const RouteOptions& options) {
    Result<Question> question = begin_question(opened, input);
    if (question && !options.queries.empty()) {
        return answer_many(std::move(*question), options);
    }
    return answer_one(std::move(question), options,
                      [](const StaticLayer& layer, const Mover& mover, const RouteQuery& query, Answer& answer) {
                          const Route found = find_route(layer, query);
                          const std::string summary = summarise(layer, query, found);
                          answer.json = json_of(layer, mover, found).set("text", summary);
                          describe(mover, found, layer.map().costs.reported(found.cost), summary, answer);
                          add_doubts(answer, layer, found.doubts);
                          return found.status;
                      });
}

Result<Answer> explain(const workspace::Opened& opened, const Input& input, const RouteOptions& options) {
    return answer_one(begin_question(opened, input), options,
                      [](const StaticLayer& layer, const Mover& mover, const RouteQuery& query, Answer& answer) {
                          const analysis::Explanation why = analysis::explain(layer, query);
                          answer.json = json_of(layer, mover, why);
                          describe(layer, mover, why, answer);
                          add_doubts(answer, layer, why.doubts);
                          return why.route.status;
                      });
}

} // namespace fairway::app::warcraft_ui
