#include "app/warcraft/panels/panels.hpp"

// The list of layers is also the legend.
namespace fairway::app::warcraft_ui {
namespace {

namespace palette = render::palette;

void note_beside(const Box& swatch, std::string_view note) {
    Pen().text({swatch.min.x - px(7), swatch.centre().y}, note, Font::detail, theme::dim, align::right);
}

void draw_swatches(Box box, std::span<const Colour> colours) {
    const float width = (box.size().x + px(2)) / static_cast<float>(colours.size());
    for (const Colour colour : colours) {
        const Box part = box.cut_left(width);
        Pen().fill({part.min, part.max - px(2, 0)}, colour, 2);
    }
}

std::array<ImVec2, 2> through(const Box& box) {
    return {ImVec2(box.min.x, box.centre().y), ImVec2(box.max.x, box.centre().y)};
}

/// An indented line of the legend. Returns the box for its sample.
Box legend_line(std::string_view words) {
    const Box line = ui::space({0, px(12)});
    Pen().text({line.min.x + px(24), line.centre().y + px(3)}, words, Font::detail, theme::dim);
    return Box::around({line.max.x - px(18), line.centre().y + px(3)}, px(36, 11));
}

void draw_hatch(const Box& box, Colour colour, float lean) {
    const Pen pen;
    pen.list().PushClipRect(box.min, box.max, true);
    for (int stripe = -2; static_cast<float>(stripe) * px(6) < box.size().x + px(12); ++stripe) {
        const ImVec2 middle(box.min.x + static_cast<float>(stripe) * px(6), box.centre().y);
        pen.line(middle - px(8 * lean, -8), middle + px(8 * lean, -8), colour, 1.2F);
    }
    pen.list().PopClipRect();
}

void draw_map_layers(Model& model) {
    Layers& layers = model.layers;
    const Pen pen;
    pen.gradient(ui::check("Relief", layers.relief, "Hill shading, with a contour every 32 units"), palette::land);
    const Box depth = ui::check("Water depth", layers.water_depth,
                                "Colour and soundings by depth. Drawn water never decides where a unit may go.");
    pen.gradient(depth, palette::water);
    note_beside(depth, model.shared.compact ? "" : "0\u2013240");
    draw_swatches(
        ui::check(
            model.shared.compact ? "Objects" : "Trees and buildings", layers.objects,
            "Each is drawn as the exact cells that it blocks. A dotted edge marks a guessed or missing footprint."),
        std::array{palette::crown, palette::rock, palette::building});

    Box deck = ui::check("Bridges", layers.bridges, "Decks, and the darker rails that stop walkers and ships alike");
    pen.fill(deck, palette::rail, 1);
    pen.fill({deck.min + px(0, 3), deck.max - px(0, 3)}, palette::deck);
    const auto platforms = std::ranges::count_if(model.layer().bridges(), [&](const auto& bridge) {
        return model.layer().objects()[bridge.object].object_class != warcraft::ObjectClass::bridge;
    });
    if (platforms > 0) {
        const Box swatch = ui::check("Platforms", layers.platforms,
                                     "Invisible walkable objects, which lift units and let ships through");
        pen.fill(swatch, palette::platform.faded(0.6), 2);
        note_beside(swatch, grouped(static_cast<double>(platforms)));
    }
}

void draw_route_layers(Layers& layers) {
    const Pen pen;
    const Box ahead = ui::check("Routes", layers.routes,
                                "Where each unit will go, with a mark for each second, and thinner where it has been");
    pen.polyline(through(ahead), theme::text, 3);
    draw_symbol(pen, MoveType::foot, ahead.centre(), px(3.4F));
    if (layers.routes) {
        pen.polyline(through(legend_line("Travelled")), theme::dim, 1.5F);
        pen.dashed(through(legend_line("Goal not reached")), theme::text, 1.8F, 6, 4);
    }
    const Box raw = ui::check("Raw chain", layers.raw, "The router's own nodes, before smoothing");
    for (int node = 0; node < 5; ++node) {
        pen.disc({raw.min.x + px(2 + 8 * static_cast<float>(node)), raw.centre().y}, px(1.6F), theme::text);
    }
}

/// Chooses whose view of the map the overlays give.
void draw_mover_choice(Layers& layers) {
    ui::space(px(16, 28));
    for (const BasicType& basic : basic_types) {
        ImGui::SameLine(0, px(basic.type == MoveType::foot ? 8 : 4));
        const warcraft::MovePolicy policy = warcraft::policy_for(basic.type, warcraft::default_radius(basic.type));
        if (ui::button({.name = fmt::format("For {}", basic.noun),
                        .tip = fmt::format("Show the map as {} see it. Selecting a unit chooses too.", basic.noun),
                        .look = layers.mover.mask == policy.mask ? ui::Look::selected : ui::Look::quiet,
                        .shows_name = false,
                        .draw_icon = [&](const Pen& pen, ImVec2 centre) {
                            draw_shape(pen, basic.type, centre, px(5), colour_of(basic.type));
                        }})) {
            layers.mover = policy;
        }
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
}

void draw_flag_choices(Layers& layers) {
    ImGui::Indent(px(24));
    for (const auto& [channel, name] : named_channels) {
        bool shown = layers.shown_flags.has_any(channel);
        const Box sample =
            ui::check(name, shown, fmt::format("Mark the cells that have {} (0x{:02X})", name, channel.bits));
        layers.shown_flags = shown ? layers.shown_flags | channel : layers.shown_flags.without(channel);
        if (channel == nowalk || channel == nowater) {
            draw_hatch(sample, channel == nowalk ? palette::foot : palette::floating, channel == nowalk ? 1 : -1);
        } else {
            Pen().text(sample.centre(), channel == nofly ? "\u2022 \u2022 \u2022" : "+ + +", Font::detail,
                       channel == nofly ? theme::white : theme::dim, align::centre);
        }
    }
    ImGui::Unindent(px(24));
}

void draw_area_layers(Layers& layers, const WatchedAreas& shown) {
    const bool had_regions = layers.regions;
    const Box regions = ui::check("Regions", layers.regions,
                                  "The areas that the chosen kind of mover cannot get between, way gates aside");
    draw_swatches(regions, std::span(palette::regions).first(3));
    note_beside(regions, layers.regions && shown.areas ? std::to_string(shown.regions.size()) : "");
    layers.reach = layers.reach && (had_regions || !layers.regions);
    const Box reach = ui::check("Reach", layers.reach, "Travel time from the selected unit, or from the probe's start");
    Pen().gradient(reach, std::array<render::RampStop, 3>{
                              {{0, palette::reach[0]}, {1, palette::reach[4]}, {2, palette::reach.back()}}});
    layers.regions = layers.regions && !layers.reach;
    if (layers.reach && !shown.field) {
        legend_line("Select a unit that can move");
    } else if (layers.reach) {
        legend_line(fmt::format("A band for each {:g} s", shown.band_seconds));
        draw_hatch(legend_line("Out of reach"), colour_of(shown.wish.policy.type), -1);
    }
}

void draw_pathing_layers(Layers& layers, const WatchedAreas& areas) {
    const Pen pen;
    const Box blocked = ui::check("Pathing", layers.pathing, "Darken the cells that stop the chosen kind of mover");
    pen.fill(blocked, theme::ink, 2);
    pen.outline(blocked, colour_of(layers.mover.type), 2);
    const Box heights = ui::check("Render heights", layers.heights,
                                  "The water's surface, and the height at which the chosen kind of mover is drawn");
    pen.text({heights.max.x, heights.centre().y}, "128", Font::heading, colour_of(layers.mover.type), align::right);
    draw_area_layers(layers, areas);
    if (layers.pathing || layers.heights || layers.regions) {
        draw_mover_choice(layers);
    }
    draw_hatch(ui::check("Flags", layers.flags, "The raw flags of the static layer, each with its own pattern"),
               palette::foot, 1);
    if (layers.flags) {
        draw_flag_choices(layers);
    }
    ui::check("Cell grid", layers.grid, "Cells of 32 units, and tiles of 128");
}

void draw_mechanics_layers(Layers& layers) {
    const Pen pen;
    pen.ring(ui::check("Collision circles", layers.collision,
                       "Each body's circle, coloured by the domains in which it is solid")
                 .centre(),
             px(5), palette::amph, 1.5F);
    if (layers.collision) {
        for (const auto& [domain, type] : {std::pair("Ground", MoveType::foot),
                                           {"Sea", MoveType::floating},
                                           {"Ground and sea", MoveType::amph},
                                           {"Air", MoveType::fly}}) {
            pen.ring(legend_line(domain).centre(), px(5), colour_of(type), 1.5F);
        }
    }
    pen.polyline(through(ui::check("Trails", layers.trails, "Everywhere that each unit has been")),
                 palette::foot.faded(0.6), 1.3F);
    pen.ring(ui::check("Formation slots", layers.slots, "Where each member of a group is heading").centre(), px(5),
             theme::dim, 1);
    pen.dashed(through(ui::check("Ranges", layers.ranges,
                                 "How near the selected units must get for their order, or to attack")),
               palette::foot, 1.3F, 6, 4);
    const Box stamps = ui::check("Cells units block", layers.stamps,
                                 "The cells that other units close to the selected one when it is given an order");
    pen.fill(Box::around(stamps.centre(), px(11, 11)), theme::error.faded(0.6), 1);
}

} // namespace

void draw_layers_panel(Model& model) {
    const ui::Section section("layers", 0, px(16, 8));
    ui::heading("Layers");
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(3));
    draw_map_layers(model);
    draw_route_layers(model.layers);
    draw_pathing_layers(model.layers, model.areas());
    draw_mechanics_layers(model.layers);
}

} // namespace fairway::app::warcraft_ui
