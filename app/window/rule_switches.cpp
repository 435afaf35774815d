#include "app/window/rule_switches.hpp"

#include "app/window/icons.hpp"
#include "scenario/edits.hpp"

namespace fairway::app {

void draw_rule_switches(workspace::Document& document, std::span<const ui::Choice> rules) {
    if (ui::button({"Rules", "Switch rules on and off, for this scenario", icons::unfold})) {
        ImGui::OpenPopup("rules");
    }
    ImGui::SetNextWindowSize(px(230, 0));
    if (!ImGui::BeginPopup("rules")) {
        return;
    }
    for (const ui::Choice& rule : rules) {
        const bool was_on = std::ranges::count(document.scenario().audit.off, rule.name, lower_case) == 0;
        bool on = was_on;
        ui::check(rule.name, on, rule.tip);
        if (on != was_on) {
            document.edit("switch a rule", [&](scenario::Scenario& scenario) { set_rule(scenario, rule.name, on); });
        }
    }
    ImGui::EndPopup();
}

} // namespace fairway::app
