#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr float event_height = 40;

void draw_checks(Model& model) {
    const Result<std::vector<workspace::Verdict>>& verdicts = model.rehearsal().verdicts;
    if (!verdicts) {
        ui::heading("Checks");
        ui::paragraph(verdicts.error().message, theme::error);
        return;
    }
    const auto passed = std::ranges::count(*verdicts, true, &workspace::Verdict::passed);
    ui::heading("Checks", verdicts->empty()
                              ? ""
                              : fmt::format("{} of {} pass", passed,
                                            std::ranges::count(*verdicts, false, &workspace::Verdict::is_pending)));
    if (verdicts->empty()) {
        ui::paragraph("None yet. Select a unit, or use the probe, and choose Save as check.", theme::dim, Font::detail);
    }
    for (std::size_t index = 0; index < verdicts->size(); ++index) {
        const workspace::Verdict& verdict = (*verdicts)[index];
        const auto [icon, colour] =
            verdict.passed ? std::pair(icons::tick, theme::good) : std::pair(icons::cross, theme::error);
        ui::text(verdict.is_pending ? icons::camera : icon, Font::detail, verdict.is_pending ? theme::dim : colour);
        ImGui::SameLine(px(36));
        ImGui::PushTextWrapPos(ImGui::GetContentRegionMax().x - px(20));
        ui::text(verdict.text, Font::detail, verdict.passed ? theme::dim : theme::text);
        ImGui::PopTextWrapPos();
        ImGui::SameLine(ImGui::GetContentRegionMax().x - px(14));
        const ui::Area remove = ui::area("Remove check", px(14, 13), "Take this check out of the scenario");
        Pen().text(remove.box.centre(), icons::minus, Font::detail, remove.hovered ? theme::text : theme::disabled,
                   align::centre);
        if (remove.clicked && !model.is_busy()) {
            model.document.edit("remove check", [&](scenario::Scenario& scenario) {
                scenario.checks.erase(scenario.checks.begin() + static_cast<std::ptrdiff_t>(index));
            });
        }
    }
}

void draw_event(Model& model, const sim::Event& event) {
    const ui::Area row = ui::list_row(fmt::format("event {}", sim::event_names[event.kind]), event_height,
                                      event.tick == model.playback.tick(), event.text);
    std::string kind(sim::event_names[event.kind]);
    std::ranges::replace(kind, '_', ' ');
    const bool past = event.tick <= model.playback.tick();
    const Pen pen;
    pen.text(row.box.min + px(0, 12), kind, Font::heading, event.is_trouble() ? theme::error : theme::text);
    pen.text({row.box.max.x, row.box.min.y + px(12)}, fmt::format("{:.2f} s", sim::seconds_at(event.tick)),
             Font::detail, past ? theme::text : theme::disabled, align::right);
    pen.text(row.box.min + px(0, 28), fitted(event.text, Font::detail, row.box.size().x), Font::detail, theme::dim);
    if (row.clicked) {
        jump_to(model, event);
    }
}

} // namespace

void jump_to(Model& model, const sim::Event& event) {
    model.playback.seek(event.tick);
    model.shared.view.centre_on(event.at);
    if (event.unit) {
        model.select(model.world().unit(*event.unit));
    }
}

void draw_events_panel(Model& model) {
    draw_checks(model);
    ImGui::Spacing();
    const std::vector<sim::Event>& events = model.rehearsal().recording.events();
    ui::heading("Events", events.empty() ? "" : std::to_string(events.size()));
    if (events.empty()) {
        ui::paragraph("None yet. Give a unit an order; what becomes of it is listed here.", theme::dim, Font::detail);
    }
    ui::long_list(events.size(), event_height, [&](std::size_t index) { draw_event(model, events[index]); });
}

} // namespace fairway::app::warcraft_ui
