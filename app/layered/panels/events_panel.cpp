#include "app/layered/panels/panels.hpp"

namespace fairway::app::layered_ui {
namespace {

void draw_check(Model& model, const workspace::Verdict& verdict, std::size_t index) {
    const bool fails = !verdict.passed && !verdict.is_pending;
    ui::Entry entry{"Check", icons::tick, theme::good, "Passes", verdict.text, "Click to show its route or its actor"};
    if (!verdict.passed) {
        entry.icon = fails ? icons::cross : icons::clock;
        entry.colour = fails ? theme::error : theme::dim;
        entry.note = fails ? "Fails" : "Not judged here";
    }
    if (!ui::entry(entry)) {
        return;
    }
    const scenario::CheckEntry& check = model.version().scenario->checks[index];
    model.select(check.unit.empty() ? model.selection : check.unit);
    if (const std::optional<scenario::Trip>& trip = check.route) {
        model.probe = {layered::position_of(trip->from, trip->from_level),
                       layered::position_of(*trip->to, trip->to_level), layered::actor_of(trip->mover)};
        model.playhead.pause_at(check.time.value_or(trip->time.value_or(0)));
    }
}

void draw_event(Model& model, const layered::Event& event) {
    if (ui::entry({"Event", event.is_trouble ? icons::cross : icons::clock,
                   event.is_trouble ? theme::error : theme::dim, fmt::format("{} TU", event.time), event.text,
                   "Go to that time and place"})) {
        model.playhead.pause_at(event.time);
        model.select(event.performer ? model.play().cast[*event.performer].id : model.selection);
        model.visit(event.at);
    }
}

} // namespace

void draw_events_panel(Model& model) {
    const Version& version = model.version();
    std::size_t row = 0;
    ui::heading("Checks");
    if (!version.verdicts) {
        ui::paragraph(one_line(version.verdicts.error().message), theme::error);
    } else if (version.verdicts->empty()) {
        ui::paragraph("None yet. The Route tab saves a route as a check.");
    }
    for (; version.verdicts && row < version.verdicts->size(); ++row) {
        draw_check(model, (*version.verdicts)[row], row);
    }
    ImGui::Spacing();
    ui::heading("Events");
    if (version.events.empty()) {
        ui::paragraph("Nothing happens yet. Give an actor an order, or click a door.");
    }
    for (const layered::Event& event : version.events) {
        draw_event(model, event);
    }
}

} // namespace fairway::app::layered_ui
