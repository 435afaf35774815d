#include "app/layered/panels/panels.hpp"

#include "app/layered/symbols.hpp"

namespace fairway::app::layered_ui {
namespace {

constexpr std::size_t lanes = 4;

void draw_transport(Playhead& playhead) {
    const auto step = [&](std::string_view name, std::string_view icon, std::string_view tip, layered::TimeUnits to) {
        if (ui::icon_button(name, icon, tip)) {
            playhead.pause_at(to);
        }
        ImGui::SameLine(0, px(2));
    };
    step("Rewind", icons::rewind, "Back to the start", 0);
    step("Step back", icons::step_back, "One time unit back (comma)", playhead.now() - 1);
    if (ui::icon_button("Play", playhead.is_running() ? icons::pause : icons::play, "Play or pause (Space)",
                        ui::Look::accent)) {
        playhead.toggle();
    }
    ImGui::SameLine(0, px(2));
    step("Step forward", icons::step_forward, "One time unit forward (full stop)", playhead.now() + 1);
    Pen().text(ui::space(px(66, 28)).centre(), fmt::format("{} TU", playhead.now()), Font::name, theme::text,
               align::centre);
    ImGui::SameLine(0, px(12));
}

/// Time units along a box.
struct Scale {
    Box box;
    float pixels = 1; ///< To a time unit.

    float x_of(double time) const { return box.min.x + pixels * static_cast<float>(time); }
    float y_of(std::size_t performer) const { return box.min.y + px(19 + 5 * static_cast<float>(performer % lanes)); }
};

void draw_graduations(const Scale& scale) {
    int step = 5;
    while (static_cast<float>(step) * scale.pixels < px(48)) {
        step *= 2;
    }
    for (int time = 0; scale.x_of(time) < scale.box.max.x - px(24); time += step) {
        const ImVec2 top(std::round(scale.x_of(time)), scale.box.min.y + px(2));
        Pen().fill(Box::at(top, px(1, 34)), theme::border);
        Pen().text(top + px(5, 6), time == 0 ? "0 TU" : std::to_string(time), Font::detail, theme::dim);
    }
}

/// Returns the event under the mouse.
const layered::Event* draw_lanes(const Model& model, const Scale& scale) {
    const Pen pen;
    for (const layered::Walk& walk : model.play().walks) {
        const Colour colour = colour_of(model.play().cast[walk.performer].actor.size);
        const float y = scale.y_of(walk.performer);
        const double walked = std::clamp<double>(model.playhead.position(), walk.start, walk.end());
        pen.line({scale.x_of(walk.start), y}, {scale.x_of(walk.end()), y}, colour.faded(0.4), 2);
        pen.line({scale.x_of(walk.start), y}, {scale.x_of(walked), y}, colour, 2);
    }
    const layered::Event* hovered = nullptr;
    for (const layered::Event& event : model.version().events) {
        const ImVec2 at(scale.x_of(event.time), scale.y_of(event.performer.value_or(lanes - 1)));
        if (event.is_trouble) {
            pen.cross(at, px(3), theme::error, 2);
        } else if (event.performer) {
            draw_symbol(pen, model.play().cast[*event.performer].actor, at, px(3));
        } else {
            pen.fill(Box::around(at, px(7, 7)), render::palette::door, 1);
        }
        hovered = pixels_between(at, ImGui::GetIO().MousePos) < px(6) ? &event : hovered;
    }
    return hovered;
}

} // namespace

void draw_timeline(Model& model) {
    ImGui::SetCursorPos(px(10, 6));
    draw_transport(model.playhead);
    ImGui::SetCursorPosY(px(1));
    const ui::Area area = ui::area("Timeline", {0, px(timeline_height - 2)}, {});
    const float shown = std::max(1.03F * static_cast<float>(model.play().end), 30.0F);
    const Scale scale{area.box, area.box.size().x / shown};
    draw_graduations(scale);
    const layered::Event* event = draw_lanes(model, scale);

    const ImVec2 top(scale.x_of(model.playhead.position()), area.box.min.y);
    Pen().line(top, {top.x, area.box.max.y}, theme::white, 2);
    Pen().polygon(std::array{top - px(5, 0), top + px(5, 0), top + px(0, 6)}, theme::white);
    if (area.hovered) {
        ui::tooltip(event != nullptr ? event->text : "Drag to scrub. Actors move one after another, as in the game.");
    }
    if (area.held) {
        model.playhead.pause_at(std::round((ImGui::GetIO().MousePos.x - area.box.min.x) / scale.pixels));
    }
}

} // namespace fairway::app::layered_ui
