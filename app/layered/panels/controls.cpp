#include "app/layered/panels/panels.hpp"

#include "app/layered/actions.hpp"
#include "app/layered/symbols.hpp"

namespace fairway::app::layered_ui {
namespace {

bool tool_button(const Model& model, Tool tool, const ui::Button& button) {
    return ui::tool_button(button, model.tool == tool);
}

} // namespace

void draw_toolbar(Model& model) {
    if (tool_button(model, Tool::select,
                    {"Select", "Select and drag actors and goals, and work doors (Q)", icons::pointer})) {
        model.tool = Tool::select;
    }
    if (tool_button(model, Tool::probe,
                    {"Probe", "Find the route between two cells, with nobody in the way (X)", icons::probe})) {
        begin_probe(model);
    }
    ui::tool_divider("Place");
    for (const layered::ActorSize size : layered::actor_sizes) {
        const Tool tool = size == layered::ActorSize::small ? Tool::place_small : Tool::place_large;
        const std::string tip = fmt::format("Place a {} actor ({})", layered::size_names[size], side_of(size));
        const auto icon = [size](const Pen& pen, ImVec2 centre) { draw_symbol(pen, {size}, centre, px(5)); };
        if (tool_button(model, tool, {.name = layered::size_names[size], .tip = tip, .draw_icon = icon})) {
            model.tool = tool;
        }
    }
    ui::tool_divider();
    const bool has_actor = model.selected().has_value();
    if (tool_button(model, Tool::move,
                    {.name = "Move",
                     .tip = has_actor ? "Then click the goal; or right-click it (M)" : "Select an actor to move it",
                     .icon = icons::flag,
                     .enabled = has_actor})) {
        model.tool = Tool::move;
    }
}

void draw_level_slider(Model& model, Canvas& canvas) {
    constexpr float notch = 24;
    const Box box =
        Box::at({canvas.box.max.x - px(52), canvas.box.min.y + px(14)}, px(38, 30 + notch * layered::level_count));
    canvas.reserve(box);
    const ui::Panel panel("levels", box, theme::clear, {0, 0});
    const Pen pen;
    pen.fill(box, theme::bar.faded(0.88), 5);
    pen.text({box.centre().x, box.min.y + px(14)}, "Level", Font::detail, theme::dim, align::centre);
    for (int level = layered::top_level; level >= 0; --level) {
        const int floors = model.version().site->summary.standable.front().at(level);
        ImGui::SetCursorScreenPos(box.min + px(4, 26 + notch * static_cast<float>(layered::top_level - level)));
        const ui::Area area =
            ui::area(fmt::format("Level {}", level), px(30, notch),
                     fmt::format("Level {}, with {} to stand on (Page Up, Page Down)", level, counted(floors, "cell")));
        if (area.held) {
            const float notches = (area.box.centre().y - ImGui::GetIO().MousePos.y) / px(notch);
            model.show_level(level + static_cast<int>(std::lround(notches)));
        }
        const bool is_current = level == model.level;
        if (is_current || area.hovered || level < model.level) {
            const Colour other = area.hovered ? theme::hover : theme::selected;
            pen.fill(area.box.grown(-px(1)), is_current ? theme::accent : other, 4);
        }
        const Colour usual = floors > 0 ? theme::text : theme::disabled;
        pen.text(area.box.centre(), std::to_string(level), Font::name, is_current ? theme::ink : usual, align::centre);
    }
}

} // namespace fairway::app::layered_ui
