#include "app/layered/panels/panels.hpp"

#include "app/layered/commands/commands.hpp"
#include "app/window/rule_switches.hpp"
#include "app/window/severity.hpp"
#include "scenario/edits.hpp"

namespace fairway::app::layered_ui {
namespace {

using layered::Finding;

std::vector<ui::Choice> rule_choices() {
    std::vector<ui::Choice> choices(layered::audit_rule_names.words.size());
    std::ranges::transform(layered::audit_rule_names.words, choices.begin(), [](std::string_view id) {
        return ui::Choice{std::string(id), std::string(summary_of(*layered::audit_rule_names.find(id)))};
    });
    return choices;
}

Result<void> write_report(const workspace::Opened& opened, const std::string& title,
                          const std::filesystem::path& path) {
    return audit(opened, {.location = title}, {.report = path}).and_then([&](Answer answer) {
        const std::string page = workspace::html_of({"Pathing audit", std::move(answer.report)});
        return workspace::write_output(path, as_bytes(page), sources_of(opened));
    });
}

void save_report(Model& model) {
    const auto write = [&shared = model.shared, opened = model.document.snapshot(),
                        title = model.document.title()](const std::filesystem::path& path) {
        shared.save_in_background(path, [=] { return write_report(opened, title, path); });
    };
    model.shared.ask_for_file({FileDialog::Kind::save, "Save the report", "Save", {".html"}, "audit.html", write});
}

void draw_finding(Model& model, const Finding& finding, bool is_intended) {
    const std::string_view rule = layered::audit_rule_names[finding.rule];
    const bool is_chosen =
        model.finding() && model.finding()->text == finding.text && model.finding()->at == finding.at;
    const std::string note =
        fmt::format("{} \u00b7 {}", is_intended ? "Intended" : capitalised(severity_names[finding.severity]), rule);
    if (ui::entry({rule, is_intended ? icons::tick : severity_icon(finding.severity),
                   is_intended ? theme::dim : severity_colour(finding.severity), note, one_line(finding.text) + ".",
                   "Go to it, and light its cells", is_chosen})) {
        model.highlight(finding);
        model.visit(finding.at);
    }
    if (!is_chosen) {
        return;
    }
    ImGui::Spacing();
    ImGui::SetCursorPosX(px(36));
    if (is_intended ? ui::button({"Not intended", "Count it again"})
                    : ui::button({"Intended", "Keep it in the scenario as meant, so that it no longer counts"})) {
        model.document.edit("mark a finding", [&](scenario::Scenario& scenario) {
            set_intended(scenario, rule, std::array{subject_of(finding)}, !is_intended);
        });
    }
}

} // namespace

void draw_audit_panel(Model& model) {
    const Result<layered::Review>* review = model.review();
    ui::heading("Audit", review == nullptr ? "running" : "");
    if (review == nullptr || !*review) {
        ui::paragraph(review == nullptr ? "Looking for routing faults\u2026" : one_line(review->error().message),
                      review == nullptr ? theme::dim : theme::error);
        return;
    }
    const layered::Review& sorted = **review;
    ui::paragraph(capitalised(sorted.tally()), sorted.findings.empty() ? theme::good : theme::text, Font::verdict);
    draw_rule_switches(model.document, rule_choices());
    ImGui::SameLine();
    if (ui::button({"Save report", "Write one page with floor plans, fit for a review", icons::save})) {
        save_report(model);
    }
    for (const std::vector<Finding>* list : {&sorted.findings, &sorted.intended}) {
        for (const Finding& finding : *list) {
            draw_finding(model, finding, list == &sorted.intended);
        }
    }
}

} // namespace fairway::app::layered_ui
