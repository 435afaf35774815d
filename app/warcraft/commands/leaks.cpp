#include "app/warcraft/commands/commands.hpp"

#include "analysis/leaks.hpp"
#include "app/warcraft/commands/question.hpp"
#include "base/text.hpp"

namespace fairway::app::warcraft_ui {

Result<Answer> leaks(const workspace::Opened& opened, const Input& input, const LeaksOptions& options) {
    Result<Question> question = begin_question(opened, input);
    const Result<warcraft::Mover> mover =
        question.and_then([&](const Question& asked) { return mover_for(*asked.layer, options.mover); });
    if (!mover) {
        return fail(mover.error());
    }
    const warcraft::StaticLayer& layer = *question->layer;
    const Result<WorldPoint> inside = world_point(layer.frame(), options.inside, options.cells);
    const Result<WorldPoint> outside = world_point(layer.frame(), options.outside, options.cells);
    if (!inside || !outside) {
        return fail(inside ? outside.error() : inside.error());
    }
    return analysis::find_leaks(layer, {mover->policy.type, *inside, *outside})
        .map([&](std::vector<analysis::Leak> found) {
            // A bare movement type asks about every size.
            if (options.mover.radius || options.mover.footprint || !options.mover.type.empty()) {
                std::erase_if(found,
                              [&](const analysis::Leak& leak) { return leak.width < mover->policy.footprint.side; });
            }
            Answer& answer = question->answer;
            answer.code = found.empty() ? ExitCode::yes : ExitCode::no;
            answer.add_line(found.empty() ? "Sealed" : counted(found.size(), "leak"));
            answer.json.set("leaks", Json::list_of(found, [&](const analysis::Leak& leak) {
                                answer.say("  {}", leak.describe(layer));
                                return Json::object(
                                    {{"at", leak.at},
                                     {"largest_radius", leak.largest_radius()},
                                     {"cells", Json::list_of(leak.cells)},
                                     {"gate", leak.gate ? json_of(layer.objects()[*leak.gate]) : Json()},
                                     {"text", leak.describe(layer)}});
                            }));
            return std::move(answer);
        });
}

} // namespace fairway::app::warcraft_ui
