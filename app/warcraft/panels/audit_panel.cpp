#include "app/warcraft/panels/panels.hpp"

#include "app/warcraft/actions.hpp"
#include "app/warcraft/commands/commands.hpp"
#include "app/window/rule_switches.hpp"
#include "app/window/severity.hpp"
#include "app/window/widgets.hpp"
#include "base/text.hpp"
#include "scenario/edits.hpp"

namespace fairway::app::warcraft_ui {

namespace {

using analysis::Finding;

std::vector<ui::Choice> rule_choices() {
    std::vector<ui::Choice> choices(analysis::audit_rules().size());
    std::ranges::transform(analysis::audit_rules(), choices.begin(), [](const analysis::Rule& rule) {
        return ui::Choice{std::string(rule.id), std::string(rule.summary)};
    });
    return choices;
}

void save_report(Model& model) {
    const Input input{.location = model.document.title(), .without = model.without()};
    model.shared.save_as("Save the report", "audit.html",
                         [opened = model.document.snapshot(), input](const std::filesystem::path& path) {
                             return audit(opened, input, {.report = path}).and_then([&](Answer answer) {
                                 return workspace::write_output(
                                     path, as_bytes(workspace::html_of({"Pathing audit", std::move(answer.report)})),
                                     sources_of(opened));
                             });
                         });
}

void visit(Model& model, const warcraft::StaticLayer& layer, const Finding& finding) {
    model.finding = finding.text;
    model.probe = {};
    if (finding.query) {
        show_route(model, layer, *finding.query);
    }
    if (finding.at) {
        model.shared.view.frame(WorldRect{*finding.at, *finding.at}.grown(3 * tile_side));
    }
}

void draw_actions(Model& model, const Finding& finding) {
    ImGui::Spacing();
    ImGui::Indent(px(20));
    if (finding.query && ui::button({"Explain", "Open the route that shows it, with what is in the way"})) {
        model.tab = Tab::route;
    }
    if (finding.query) {
        ImGui::SameLine();
    }
    if (finding.intended ? ui::button({"Not intended", "Count it again"})
                         : ui::button({"Intended", "Keep it in the scenario as meant, so that it no longer counts"})) {
        model.document.edit("mark a finding", [&](scenario::Scenario& scenario) {
            set_intended(scenario, finding.rule, finding.subjects, !finding.intended);
        });
    }
    ImGui::Unindent(px(20));
}

} // namespace

void draw_audit_panel(Model& model) {
    const auto* shown = model.studies.audit.shown();
    const std::span<const Finding> findings = model.studies.findings();
    ui::heading("Audit", model.studies.audit.is_busy() ? "running" : "");
    if (shown == nullptr) {
        ui::paragraph("Looking for pathing faults\u2026");
        return;
    }
    if (!shown->answer) {
        ui::paragraph(one_line(shown->answer.error().message), theme::error);
        return;
    }
    ui::paragraph(capitalised(analysis::count_findings(findings)), findings.empty() ? theme::good : theme::text,
                  Font::verdict);
    draw_rule_switches(model.document, rule_choices());
    ImGui::SameLine();
    if (ui::button({"Save report", "Write one page with pictures, fit for a review", icons::save})) {
        save_report(model);
    }
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const std::string note =
            fmt::format("{} \u00b7 {}", finding.intended ? "Intended" : capitalised(severity_names[finding.severity]),
                        finding.rule);
        if (ui::entry({finding.rule, finding.intended ? icons::tick : severity_icon(finding.severity),
                       finding.intended ? theme::dim : severity_colour(finding.severity), note, finding.text,
                       finding.at ? "Fly to it" : "It is placed nowhere", finding.text == model.finding})) {
            visit(model, *shown->question.layer, finding);
        }
        if (finding.text == model.finding) {
            draw_actions(model, finding);
        }
    }
}

} // namespace fairway::app::warcraft_ui
