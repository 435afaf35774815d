#include "app/warcraft/commands/question.hpp"
#include "warcraft/network.hpp"

namespace fairway::app::warcraft_ui {

Result<Answer> regions(const workspace::Opened& opened, const Input& input, const RegionsOptions& options) {
    constexpr std::size_t listed_in_text = 20;
    Result<Question> question = begin_question(opened, input);
    return question.and_then([&](const Question& asked) { return mover_for(*asked.layer, options.mover); })
        .map([&](const warcraft::Mover& mover) {
            auto& [layer, answer] = *question;
            const std::vector<routing::Regions::Summary> found =
                mover.policy.can_move() ? layer->network(mover.policy)->nodes.regions().largest_first()
                                        : std::vector<routing::Regions::Summary>{};
            const auto inside = [&](const routing::Regions::Summary& region) {
                return question->layer->frame().centre(region.inside);
            };
            answer.json.set("count", found.size())
                .set("regions", Json::list_of(found, [&](const routing::Regions::Summary& region) {
                         return Json::object({{"cells", region.size}, {"at", inside(region)}});
                     }));
            answer.say("{}: {}", describe_mover(mover), counted(found.size(), "region"));
            answer.say_first(listed_in_text, found, [&](const routing::Regions::Summary& region) {
                return fmt::format("  {:>16} at {}", counted(region.size, "cell"),
                                   warcraft::describe_point(inside(region)));
            });
            return std::move(answer);
        });
}

} // namespace fairway::app::warcraft_ui
