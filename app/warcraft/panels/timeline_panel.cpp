#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr std::size_t most_lanes = 4;

void draw_controls(Model& model) {
    Playback& playback = model.playback;
    const auto button = [](std::string_view name, std::string_view icon, std::string_view tip,
                           ui::Look look = ui::Look::quiet) {
        const bool clicked = ui::icon_button(name, icon, tip, look);
        ImGui::SameLine(0, px(2));
        return clicked;
    };
    if (button("Rewind", icons::rewind, "Back to the start")) {
        playback.seek(0);
    }
    if (button("Tick back", icons::step_back, "One tick back (comma)")) {
        playback.seek(playback.tick() - 1);
    }
    if (button("Play", playback.is_running() ? icons::pause : icons::play, "Play or pause (Space)", ui::Look::accent)) {
        playback.toggle();
    }
    if (button("Tick forward", icons::step_forward, "One tick forward (full stop)")) {
        playback.seek(playback.tick() + 1);
    }
    Pen().text(ui::space(px(66, 28)).centre(), fmt::format("{:.2f} s", playback.seconds()), Font::name, theme::text,
               align::centre);
    ImGui::SameLine(0, px(2));

    std::vector<ui::Choice> choices;
    choices.reserve(speeds.size());
    for (const double speed : speeds) {
        choices.push_back({fmt::format("{:g}\u00d7", speed)});
    }
    if (const auto choice = ui::dropdown("Speed", choices, std::ranges::find(speeds, playback.speed) - speeds.begin(),
                                         "How fast time runs")) {
        playback.speed = speeds.at(*choice);
    }
    ImGui::SameLine(0, px(20));
}

class Ruler {
public:
    Ruler(const Box& box, sim::Tick last_tick)
        : box_(box), seconds_(std::max(sim::seconds_at(last_tick) * 1.02, 5.0)) {}

    float x_of(double seconds) const { return box_.min.x + box_.size().x * static_cast<float>(seconds / seconds_); }
    sim::Tick tick_at(float x) const { return sim::tick_at((x - box_.min.x) / box_.size().x * seconds_); }

    void draw_scale() const {
        int step = 1;
        for (const int longer : {2, 5, 10, 30, 60, 120, 300, 600}) {
            step = x_of(step) - box_.min.x < px(48) ? longer : step;
        }
        for (int second = 0; x_of(second) < box_.max.x - px(18); second += step) {
            Pen().fill(Box::at({x_of(second), box_.min.y + px(2)}, {px(1), box_.size().y - px(4)}), theme::border);
            Pen().text({x_of(second) + px(5), box_.min.y + px(8)}, second == 0 ? "0 s" : std::to_string(second),
                       Font::detail, theme::dim);
        }
    }

    void draw_lane(const sim::Itinerary& itinerary, Colour colour, float y, double now) const {
        for (const sim::Journey& journey : itinerary.journeys) {
            const double start = sim::seconds_at(journey.start);
            const double end = journey.outcome ? sim::seconds_at(journey.outcome->tick) : journey.course.seconds.back();
            Pen().line({x_of(start), y}, {x_of(end), y}, colour.faded(0.4), 2);
            Pen().line({x_of(start), y}, {x_of(std::clamp(now, start, std::max(start, end))), y}, colour, 2);
        }
    }

private:
    Box box_;
    double seconds_;
};

/// Returns the event under the mouse. Units without a lane of their own show only their troubles, on the top lane.
const sim::Event* draw_lanes(const Model& model, const Ruler& ruler, const ui::Area& area) {
    const Pen pen;
    std::map<sim::UnitIndex, float> lanes;
    const float top = area.box.min.y + px(19);
    for (const sim::Unit& unit : model.world().state().units) {
        const bool few = model.world().state().units.size() <= most_lanes;
        if (lanes.size() < most_lanes && (few || model.selection.units.empty() || model.is_selected(unit))) {
            const float y = top + px(5) * static_cast<float>(lanes.size());
            lanes[unit.index] = y;
            ruler.draw_lane(model.rehearsal().itineraries[unit.index], colour_of(model.actor(unit).policy.type), y,
                            model.playback.seconds());
        }
    }
    const sim::Event* hovered = nullptr;
    float nearest = px(6);
    for (const sim::Event& event : model.rehearsal().recording.events()) {
        const bool has_lane = event.unit && lanes.contains(*event.unit);
        const ImVec2 at(ruler.x_of(sim::seconds_at(event.tick)), has_lane ? lanes[*event.unit] : top);
        if (event.is_trouble()) {
            pen.cross(at, px(3), theme::error, 2);
        } else if (!event.unit) {
            pen.fill(Box::around(at, px(7, 7)), theme::warning, 1);
        } else if (!has_lane) {
            continue;
        } else if (event.kind == sim::EventKind::replanned) {
            pen.ring(at, px(2.5F), theme::text, 1.2F);
        } else {
            draw_symbol(pen, model.world().script().cast[*event.unit].policy.type, at, px(3));
        }
        if (const float gap = pixels_between(at, ImGui::GetIO().MousePos); area.hovered && gap < nearest) {
            nearest = gap;
            hovered = &event;
        }
    }
    return hovered;
}

} // namespace

void draw_timeline(Model& model) {
    const float top = ImGui::GetWindowHeight() - px(40);
    ImGui::SetCursorPos({px(10), top + px(6)});
    draw_controls(model);
    ImGui::SetCursorPosY(top + px(1));
    const ui::Area area = ui::area("Timeline", {0, px(38)}, {});
    const Ruler ruler(area.box, model.rehearsal().recording.last_tick());
    ruler.draw_scale();
    const sim::Event* event = draw_lanes(model, ruler, area);

    const float x = ruler.x_of(model.playback.seconds());
    const float y = area.box.min.y;
    Pen().line({x, y}, {x, area.box.max.y}, theme::white, 2);
    Pen().polygon(std::array{ImVec2(x - px(5), y), ImVec2(x + px(5), y), ImVec2(x, y + px(6))}, theme::white);
    if (area.hovered) {
        ui::tooltip(event != nullptr ? event->text : "Drag to scrub. Click a mark to jump to its time and place.");
    }
    if (event != nullptr && area.clicked &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < px(3) * px(3)) {
        jump_to(model, *event);
    } else if (area.held) {
        model.playback.seek(ruler.tick_at(ImGui::GetIO().MousePos.x));
    }
}

} // namespace fairway::app::warcraft_ui
