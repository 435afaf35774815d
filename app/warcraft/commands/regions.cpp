#include "app/warcraft/commands/commands.hpp"

#include "app/warcraft/commands/command_context.hpp"
#include "warcraft/layer/nav_grid.hpp"

namespace fairway::app::warcraft_ui {
namespace {

using Region = routing::Regions::Summary;

Answer list_regions(MoverContext context) {
    constexpr std::size_t listed_in_text = 20;
    const warcraft::StaticLayer& layer = *context.layer;
    const warcraft::MovePolicy& policy = context.mover.policy;
    const std::vector<Region> found =
        policy.can_move() ? layer.nav_grid(policy)->nodes.regions().largest_first() : std::vector<Region>{};
    const auto region_json = [&](const Region& region) {
        return Json::object({{"cells", region.size}, {"at", layer.frame().centre(region.inside)}});
    };
    Answer& answer = context.answer;
    answer.json = Json::object({{"count", found.size()}, {"regions", Json::list_of(found, region_json)}});
    answer.say("{}: {}", describe_mover(context.mover), counted(found.size(), "region"));
    answer.say_first(listed_in_text, found, [&](const Region& region) {
        return fmt::format("  {:>16} at {}", counted(region.size, "cell"),
                           warcraft::describe_point(layer.frame().centre(region.inside)));
    });
    const std::size_t otherwise =
        policy.can_move()
            ? layer.under_retail_rules()->nav_grid(under(warcraft::retail_rules, policy))->nodes.regions().count()
            : 0;
    add_retail_difference(answer, otherwise == found.size() ? ""
                                                            : fmt::format("Under retail rules it would have {}.",
                                                                          counted(otherwise, "region")));
    return std::move(answer);
}

} // namespace

Result<Answer> regions(const workspace::OpenedMap& opened, const OpenRequest& request, const RegionsOptions& options) {
    return prepare_mover_command(opened, request, options.mover).map(list_regions);
}

} // namespace fairway::app::warcraft_ui
