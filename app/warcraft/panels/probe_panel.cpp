#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {
namespace {

/// The least radius of each footprint.
constexpr std::array<double, 4> radii{8, 16, 32, 48};

void draw_size_choice(scenario::MoverSpec& mover, const warcraft::MovePolicy& policy) {
    static const std::array<ui::Choice, 4> sizes{{{"1", "1 cell wide: a radius under 16"},
                                                  {"2", "2 cells wide: a radius from 16 to 31"},
                                                  {"3", "3 cells wide: a radius from 32 to 47"},
                                                  {"4", "4 cells wide: a radius of 48 or more"}}};
    if (const std::optional<std::size_t> size = ui::segments(sizes, policy.footprint.side - 1, px(104))) {
        mover.radius = radii.at(*size);
        mover.footprint.reset();
    }
}

void draw_route(const WatchedRoute& watched, scenario::MoverSpec& mover) {
    const std::optional<double> seconds = watched.route.seconds_at(watched.wish.type.speed);
    draw_mover_heading(watched.wish.query.policy.type, watched.wish.type.name, verdict_on(watched));
    const Box figures = ui::space({ImGui::GetContentRegionAvail().x - px(112), px(28)});
    const std::string words =
        seconds ? fmt::format("{} long \u00b7 {:.1f} s", grouped(watched.route.length), *seconds) : "";
    Pen().text({figures.min.x, figures.centre().y}, words, Font::name, theme::text);
    ImGui::SameLine();
    draw_size_choice(mover, watched.wish.query.policy);
    ui::paragraph(watched.summary, theme::dim, Font::detail);
    if (!watched.doubts.empty()) {
        ui::paragraph(watched.doubts, theme::warning, Font::detail);
    }
    ImGui::Spacing();
}

} // namespace

void draw_probe_panel(Model& model) {
    Probe& probe = model.probe;
    const std::vector<WatchedRoute>& routes = model.probe_routes();
    if (routes.empty()) {
        ui::text("Route probe", Font::verdict);
        ui::paragraph("Click the map for A, and again for B. The foot, float and amph routes between them are drawn "
                      "together, and follow as you drag either end.");
        return;
    }
    ui::heading("Route probe", fmt::format("speed {:g} \u00b7 width in cells", routes.front().wish.type.speed));
    for (std::size_t index = 0; index < std::min(routes.size(), probe.movers.size()); ++index) {
        const ui::Scope scope(index);
        draw_route(routes[index], probe.movers[index]);
    }
    ui::check("Use way gates", probe.use_gates, "Let the routes jump through way gates");
    ImGui::Spacing();
    if (ui::button({"Save as check", "Add checks that fail, here and under \"fairway run\", if these routes change",
                    icons::tick})) {
        save_as_checks(model);
    }
    ImGui::SameLine();
    if (ui::button({"Clear", "Take the probe off the map (Esc)"})) {
        probe.from = probe.to = std::nullopt;
    }
}

} // namespace fairway::app::warcraft_ui
