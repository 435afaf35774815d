#include "app/warcraft/order_menu.hpp"
#include "app/warcraft/panels/panels.hpp"
#include "warcraft/route_summary.hpp"

namespace fairway::app::warcraft_ui {
namespace {

void draw_group_title(const Model& model, std::string_view title) {
    const Box divider = ui::space(px(13, 28));
    Pen().fill(Box::around(divider.centre(), px(1, 20)), theme::border);
    ImGui::SameLine(0, px(2));
    if (!model.shared.compact) {
        const Box words = ui::space({size_of(title, Font::body).x + px(8), px(28)});
        Pen().text({words.min.x + px(2), words.centre().y}, title, Font::body, theme::dim);
        ImGui::SameLine(0, px(2));
    }
}

bool tool_button(const Model& model, ui::Button button) {
    button.look = model.tool->name() == button.name ? ui::Look::selected : ui::Look::quiet;
    button.shows_name = button.shows_name && !model.shared.compact;
    const bool clicked = ui::button(button);
    ImGui::SameLine(0, px(2));
    return clicked;
}

} // namespace

void draw_toolbar(Model& model) {
    if (tool_button(model, {"Select", "Select and drag units, goals and objects (Q)", icons::pointer})) {
        model.tool = select_tool();
    }
    if (tool_button(model, {"Probe", "Compare foot, float and amph routes between two points (X)", icons::probe})) {
        model.tool = probe_tool();
        model.selection = {};
    }

    draw_group_title(model, "Place");
    for (int key = 1; const BasicType& basic : basic_types) {
        const std::string tip =
            fmt::format("Place a {} unit ({}). {}", lower_case(basic.name), key++, warcraft::rule_of(basic.type));
        const auto icon = [&](const Pen& pen, ImVec2 centre) {
            draw_shape(pen, basic.type, centre, px(5), colour_of(basic.type));
        };
        if (tool_button(model, {.name = basic.name, .tip = tip, .draw_icon = icon})) {
            begin_placing(model, basic.name, basic.type);
        }
    }
    if (tool_button(model, {.name = "More units",
                            .tip = "Place a horse or hover unit, or any stock or custom type (5)",
                            .icon = icons::ellipsis,
                            .shows_name = false})) {
        model.picking = Picking::unit;
    }
    if (tool_button(model, {"Objects", "Place a bridge, a building, a gate or a tree (O)", icons::cube})) {
        model.picking = Picking::object;
    }

    draw_group_title(model, "Order");
    const bool has_units = !model.selection.units.empty();
    for (const OrderOffer& offer : order_offers) {
        const std::string tip = fmt::format("{} ({}). {}.{}", offer.label, offer.key, offer.tip,
                                            has_units ? " Shift queues." : " Select a unit first.");
        if (tool_button(
                model,
                {.name = offer.label, .tip = tip, .icon = offer.icon, .shows_name = false, .enabled = has_units})) {
            begin_order(model, offer.kind, ImGui::GetIO().KeyShift);
        }
    }
    draw_type_picker(model);
}

} // namespace fairway::app::warcraft_ui
