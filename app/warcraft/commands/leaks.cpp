#include "app/warcraft/commands/commands.hpp"

#include "app/warcraft/commands/command_context.hpp"
#include "base/text.hpp"
#include "warcraft/analysis/blockers.hpp"

namespace fairway::app::warcraft_ui {
namespace {

using analysis::Leak;

Result<analysis::Enclosure> enclosure_of(const warcraft::StaticLayer& layer, const warcraft::MovePolicy& policy,
                                         const LeaksOptions& options) {
    const Result<WorldPoint> inside = world_point(layer, options.inside, options.cells);
    const Result<WorldPoint> outside = world_point(layer, options.outside, options.cells);
    if (!inside || !outside) {
        return fail(inside ? outside.error() : inside.error());
    }
    // A bare movement type asks about every size.
    const bool has_size = options.mover.radius || options.mover.footprint || !options.mover.type.empty();
    return analysis::Enclosure{policy.type, *inside, *outside, has_size ? policy.footprint.side : 1};
}

void report_leaks(const warcraft::StaticLayer& layer, const std::vector<Leak>& found, Answer& answer) {
    const auto leak_json = [&](const Leak& leak) {
        return Json::object({{"at", leak.at},
                             {"largest_radius", leak.largest_radius()},
                             {"cells", Json::list_of(leak.cells)},
                             {"gate", leak.gate ? json_of(layer.objects()[*leak.gate]) : Json()},
                             {"bridge", leak.bridge ? json_of(layer.objects()[*leak.bridge]) : Json()},
                             {"text", leak.describe(layer)}});
    };
    answer.code = found.empty() ? ExitCode::yes : ExitCode::no;
    answer.json.set("leaks", Json::list_of(found, leak_json));
    answer.add_line(found.empty() ? "Sealed" : counted(found.size(), "leak"));
    for (const Leak& leak : found) {
        answer.say("  {}", leak.describe(layer));
    }
}

void report_closure(const warcraft::StaticLayer& layer, const analysis::Closure& closure, Answer& answer) {
    const auto blocker = [](const warcraft::Object& object) {
        return Json::object({{"type", object.type}, {"at", object.at}});
    };
    answer.json.set("fix", Json::object({{"text", closure.describe()},
                                         {"objects", Json::list_of(closure.blockers, blocker)},
                                         {"gates", json_of(layer, closure.gates)},
                                         {"seals", closure.seals},
                                         {"small", closure.is_small()},
                                         {"survives_save", true},
                                         {"steps", json_of(closure.steps)},
                                         {"side_effects", Json::list_of(closure.side_effects)}}));
    answer.add_line(closure.describe());
    say_steps(answer, closure.steps, closure.side_effects);
}

} // namespace

Result<Answer> leaks(const workspace::OpenedMap& opened, const OpenRequest& request, const LeaksOptions& options) {
    Result<MoverContext> context = prepare_mover_command(opened, request, options.mover);
    if (!context) {
        return fail(context.error());
    }
    const warcraft::StaticLayer& layer = *context->layer;
    const Result<analysis::Enclosure> enclosure = enclosure_of(layer, context->mover.policy, options);
    const Result<std::vector<Leak>> found = enclosure ? find_leaks(layer, *enclosure) : fail(enclosure.error());
    if (!found) {
        return fail(found.error());
    }
    report_leaks(layer, *found, context->answer);
    if (found->empty()) {
        context->answer.json.set("fix", Json());
    } else {
        report_closure(layer, close_leaks(layer, *enclosure, *found), context->answer);
    }
    const Result<std::vector<Leak>> otherwise =
        retail_difference(layer).empty() ? found : find_leaks(*layer.under_retail_rules(), *enclosure);
    const bool differs = otherwise && otherwise->size() != found->size();
    add_retail_difference(
        context->answer,
        differs ? fmt::format("Under retail rules it would have {}.", counted(otherwise->size(), "leak")) : "");
    return std::move(context->answer);
}

} // namespace fairway::app::warcraft_ui
