#include "app/warcraft/panels/panels.hpp"

#include "app/warcraft/overlays/overlays.hpp"
#include "app/window/view/legend.hpp"

// The list of layers is also the legend.
namespace fairway::app::warcraft_ui {
namespace {

namespace palette = render::palette;

void draw_landmark_layer(OverlaySettings& overlays) {
    using enum analysis::LandmarkKind;
    ui::check("Landmarks", overlays.landmarks, "Starts, mines, shops, shipyards, gates and creep camps");
    for (const auto& [kind, meaning] : {std::pair(start, "Start, by player"),
                                        {mine, "Gold mine"},
                                        {shop, "Shop or tavern"},
                                        {port, "Shipyard"},
                                        {gate, "Gate"},
                                        {camp, "Creep camp, by level"}}) {
        if (overlays.landmarks) {
            draw_landmark_mark(DrawList(), legend_line(meaning).centre(), kind, kind == camp ? 12 : 1);
        }
    }
    ImGui::Spacing();
}

void draw_map_layers(Model& model) {
    OverlaySettings& overlays = model.view.overlays;
    const DrawList draw;
    draw.gradient(ui::check("Ground", overlays.relief,
                            "The tile types and blight, with hill shading and a contour every 32 units"),
                  palette::land);
    const Box depth = ui::check("Water depth", overlays.water_depth,
                                "Colour and soundings by depth. Drawn water never decides where a unit may go.");
    draw.gradient(depth, palette::water);
    note_beside(depth, model.window.compact ? "" : "0\u2013240");
    draw_swatches(
        ui::check(
            model.window.compact ? "Objects" : "Trees and buildings", overlays.objects,
            "Each is drawn as the exact cells that it blocks. A dotted edge marks a guessed or missing footprint."),
        std::array{palette::crown, palette::rock, palette::building});

    draw_landmark_layer(overlays);
    const Box region = ui::check("Regions", overlays.named_regions,
                                 "The regions that you drew with the Region Palette, with their names");
    draw.outline(region, theme::text.faded(0.6));
    note_beside(region, std::to_string(model.map().regions.size()));

    Box deck = ui::check("Bridges", overlays.bridges, "Decks, and the darker rails that stop walkers and ships alike");
    draw.fill(deck, palette::rail, 1);
    draw.fill({deck.min + px(0, 3), deck.max - px(0, 3)}, palette::deck);
    const auto platforms = std::ranges::count_if(model.layer().bridges().all(), [&](const auto& bridge) {
        return model.layer().objects()[bridge.object].object_class != scenario::ObjectClass::bridge;
    });
    if (platforms > 0) {
        const Box swatch = ui::check("Platforms", overlays.platforms,
                                     "Invisible walkable objects, which lift units and let ships through");
        draw.fill(swatch, palette::platform.faded(0.6), 2);
        note_beside(swatch, grouped(static_cast<double>(platforms)));
    }
    ui::check("Cell grid", overlays.grid, "Cells of 32 units, and tiles of 128");
}

void draw_route_layer(OverlaySettings& overlays) {
    const DrawList draw;
    const Box ahead = ui::check("Routes", overlays.routes,
                                "Where each unit will go, with a mark for each second, and thinner where it has been");
    draw.polyline(through(ahead), theme::text, 3);
    draw_symbol(draw, MoveType::foot, ahead.centre(), px(3.4F));
}

/// These come and go with the answer, so they stand last, where they move nothing.
void draw_explanation_key(const OverlaySettings& overlays, const ExplainedRoute* explained, const AreaChart* areas) {
    const DrawList draw;
    if (overlays.routes && explained != nullptr && explained->why.fix) {
        draw.dashed(through(legend_line("If it were open")), theme::text, 1.8F, 6, 4);
        const Box blocking = legend_line("Blocking cells");
        draw_hatch(blocking, theme::error, 1);
        draw.outline(blocking, theme::error, 2);
    }
    if (!overlays.area && areas != nullptr && areas->areas && !areas->is_empty) {
        draw_hatch(legend_line("Out of reach"), areas->areas->hatch, -1);
    }
}

void draw_pathing_layers(Model& model, const AreaChart* areas) {
    OverlaySettings& overlays = model.view.overlays;
    const DrawList draw;
    const Box blocked = ui::check("Pathing", overlays.pathing, "Darken the cells that stop the chosen kind of unit");
    draw.fill(blocked, theme::ink, 2);
    draw.outline(blocked, colour_of(overlays.mover.type), 2);
    if (overlays.pathing) {
        draw_mover_choice(overlays);
    }
    const Box heights = ui::check("Heights", overlays.heights,
                                  "The water's surface, and the height at which the chosen kind of unit is drawn");
    draw.text({heights.max.x, heights.centre().y}, "128", Font::heading, colour_of(overlays.mover.type), align::right);
    if (overlays.heights && !overlays.pathing) {
        draw_mover_choice(overlays);
    }
    draw_area_layers(model, areas);
    draw_hatch(ui::check("Flags", overlays.flags, "Which cells are unwalkable, unflyable, unbuildable or unfloatable"),
               palette::foot, 1);
    if (overlays.flags) {
        ImGui::Indent(px(24));
        draw_flag_switches(overlays.shown_flags);
        ImGui::Unindent(px(24));
    }
    DrawList().ring(
        ui::check("Findings", overlays.findings, "Mark the audit's findings, whichever tab is open").centre(), px(5),
        theme::error, 2);
}

void draw_mechanics_layers(OverlaySettings& overlays) {
    const DrawList draw;
    const Box raw = ui::check("Raw chain", overlays.raw, "The router's own nodes, before smoothing");
    for (int node = 0; node < 5; ++node) {
        draw.disc({raw.min.x + px(2 + 8 * static_cast<float>(node)), raw.centre().y}, px(1.6F), theme::text);
    }
    draw.ring(ui::check("Collision circles", overlays.collision,
                        "Each body's circle, coloured by the domains in which it is solid")
                  .centre(),
              px(5), palette::amph, 1.5F);
    if (overlays.collision) {
        for (const auto& [domain, type] : {std::pair("Ground", MoveType::foot),
                                           {"Sea", MoveType::floating},
                                           {"Ground and sea", MoveType::amph},
                                           {"Air", MoveType::fly}}) {
            draw.ring(legend_line(domain).centre(), px(5), colour_of(type), 1.5F);
        }
    }
    draw.polyline(through(ui::check("Trails", overlays.trails, "Everywhere that each unit has been")),
                  palette::foot.faded(0.6), 1.3F);
    draw.ring(ui::check("Formation slots", overlays.slots, "Where each member of a group is heading").centre(), px(5),
              theme::dim, 1);
    draw.dashed(through(ui::check("Ranges", overlays.ranges,
                                  "How near the selected units must get for their order, or to attack")),
                palette::foot, 1.3F, 6, 4);
    const Box stamps = ui::check("Cells units block", overlays.stamps,
                                 "The cells that other units close to the selected one when it is given an order");
    draw.fill(Box::around(stamps.centre(), px(11, 11)), theme::error.faded(0.6), 1);
}

std::string count_shown(std::initializer_list<bool> overlays) {
    const auto count = std::ranges::count(overlays, true);
    return count == 0 ? "" : fmt::format("{} on", count);
}

} // namespace

void draw_mover_choice(OverlaySettings& overlays) {
    DrawList().text(ui::space(px(16, 28)).min + px(0, 14), "For", Font::detail, theme::dim);
    ImGui::SameLine(0, px(8));
    if (const std::optional<MoveType> type =
            draw_type_choice(warcraft::usual_policy(overlays.mover.type).mask,
                             "Selecting a unit chooses too. Show the map as it is to")) {
        overlays.follow(warcraft::usual_policy(*type));
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
}

void draw_layers_panel(Model& model, float room_below) {
    const ui::Section section("layers", -room_below, px(16, 12));
    ui::heading("Layers");
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(3));
    OverlaySettings& overlays = model.view.overlays;
    const AreaChart* areas =
        model.queries.areas.answered() != nullptr ? &model.queries.areas.answered()->answer : nullptr;
    draw_route_layer(overlays);
    draw_pathing_layers(model, areas);
    const bool has_game_overlay = overlays.area == AreaKind::coarse || overlays.area == AreaKind::lost;
    const scenario::Scenario& scenario = model.document.scenario();
    if (ui::fold("The game",
                 count_shown({scenario.rules == scenario::Rules::retail, scenario.planner == scenario::Planner::game,
                              has_game_overlay}),
                 "The retail rules, and the game's planner with its view of the map") ||
        has_game_overlay) {
        draw_game_switches(model);
        draw_game_layers(overlays, areas, model.queries.areas.is_busy());
        if (has_game_overlay) {
            draw_mover_choice(overlays);
        }
    }
    if (ui::fold("Scenery",
                 count_shown({overlays.relief, overlays.water_depth, overlays.objects, overlays.landmarks,
                              overlays.named_regions, overlays.bridges, overlays.platforms, overlays.grid}),
                 "Ground, water depth, objects, landmarks, regions, bridges, platforms and the cell grid")) {
        draw_map_layers(model);
    }
    if (ui::fold("Mechanics",
                 count_shown({overlays.raw, overlays.collision, overlays.trails, overlays.slots, overlays.ranges,
                              overlays.stamps}),
                 "The raw chain, collision circles, trails, formation slots, ranges and the cells that units block")) {
        draw_mechanics_layers(overlays);
    }
    draw_script_switch(model);
    draw_explanation_key(overlays, model.queries.explanation_in_focus(model.view), areas);
}

} // namespace fairway::app::warcraft_ui
