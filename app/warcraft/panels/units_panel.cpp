#include "app/warcraft/order_menu.hpp"
#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr float row_height = 44;
constexpr float most_rows = 4.5F; ///< Half a row shows that the list goes on.

void draw_unit_row(Model& model, const sim::Unit& unit) {
    const sim::Actor& actor = model.actor(unit);
    const ui::Area row = ui::list_row(actor.id, row_height, model.is_selected(unit),
                                      one_line(actor.id) + ": click to select, Shift adds; double-click to frame");
    const Verdict verdict = verdict_on(model, unit);
    const std::string word = std::string(verdict.icon) + " " + verdict.word;
    const float room = row.box.size().x - px(30);
    const Pen pen;
    draw_shape(pen, actor.policy.type, row.box.min + px(7, 22), px(5.5F), colour_of(actor.policy.type));
    pen.text(row.box.min + px(25, 13), fitted(actor.name, Font::name, room - size_of(word, Font::heading).x),
             Font::name, unit.present ? theme::text : theme::disabled);
    const std::string kind = fmt::format("{} \u00b7 {}", scenario::move_type_names[actor.policy.type],
                                         actor.owner != 0 ? "enemy" : fmt::format("radius {:g}", actor.policy.radius));
    pen.text(row.box.min + px(25, 31), fitted(kind, Font::detail, room - size_of(verdict.timing, Font::detail).x),
             Font::detail, theme::dim);
    pen.text({row.box.max.x, row.box.min.y + px(13)}, word, Font::heading, verdict.colour, align::right);
    pen.text({row.box.max.x, row.box.min.y + px(31)}, verdict.timing, Font::detail, theme::dim, align::right);
    if (row.clicked) {
        model.select(unit, ImGui::GetIO().KeyShift);
        model.tab = Tab::route;
    }
    if (row.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        frame_selection(model);
    }
}

void draw_order_chip(Model& model, const sim::Unit& unit, const sim::Cue& cue) {
    const OrderOffer& offer = offer_of(cue.kind);
    const scenario::OrderNeeds needs = needs_of(cue.kind);
    const std::string point = needs.to ? "to " + warcraft::describe_point(cue.to) : "";
    const std::string about = needs.target ? model.world().label(cue.target) : point;

    const Box chip =
        Box::at(ImGui::GetCursorScreenPos() - px(4, 0), {ImGui::GetContentRegionAvail().x + px(8), px(28)});
    const float indent = px(34) + size_of(offer.label, Font::name).x;
    const Pen pen;
    pen.fill(chip, theme::control, 4);
    pen.text(chip.min + px(14, 14), offer.icon, Font::detail, theme::text, align::centre);
    pen.text(chip.min + px(28, 14), offer.label, Font::name, theme::text);
    pen.text(chip.min + ImVec2(indent, px(14)), fitted(about, Font::detail, chip.size().x - indent - px(26)),
             Font::detail, theme::dim);
    ImGui::SetCursorScreenPos({chip.max.x - px(28), chip.min.y});
    if (ui::icon_button("Cancel order", icons::cross, "Take this order out of the scenario") && !model.is_busy()) {
        model.document.edit("cancel order", [&](scenario::Scenario& scenario) {
            cancel_order(scenario, cue.entry, model.actor(unit).id);
        });
    }
}

} // namespace

void draw_units_panel(Model& model) {
    const std::vector<sim::Unit>& units = model.world().state().units;
    const std::vector<const sim::Unit*> selected = model.selected_units();
    {
        const ui::Section top("units heading", px(units.empty() ? 74 : 34), px(16, 0));
        ImGui::SetCursorPosY(px(12));
        const std::string count = units.empty() ? "" : std::to_string(units.size());
        ui::heading("Units",
                    selected.empty() ? count : fmt::format("{} of {} selected", selected.size(), units.size()));
        if (units.empty()) {
            ui::paragraph("Press 1, 2 or 3 and click the map to place a unit.");
            return;
        }
    }
    {
        const ui::Section list("units", px(row_height * std::min(static_cast<float>(units.size()), most_rows) + 8),
                               px(16, 0));
        ui::long_list(units.size(), row_height, [&](std::size_t index) { draw_unit_row(model, units[index]); });
    }
    const std::span<const sim::Cue* const> cues =
        selected.empty() ? std::span<const sim::Cue* const>() : model.journey(*selected.front()).cues;
    if (!cues.empty()) {
        const ui::Section orders("orders", px(36 * std::min(static_cast<float>(cues.size()), 2.5F) + 2), px(16, 0));
        for (const sim::Cue* cue : cues) {
            draw_order_chip(model, *selected.front(), *cue);
        }
    }
}

} // namespace fairway::app::warcraft_ui
