#include "app/warcraft/menus.hpp"

#include "app/warcraft/actions.hpp"
#include "app/warcraft/grid_export.hpp"
#include "app/warcraft/order_menu.hpp"
#include "app/warcraft/symbols.hpp"

namespace fairway::app::warcraft_ui {
namespace {

void add_export_commands(Model& model, Commands& commands) {
    for (const GridLayer layer : {GridLayer::terrain, GridLayer::stamped}) {
        for (const auto& [extension, form] : {std::pair(".wpm", "a pathing grid"), {".png", "a picture"}}) {
            const auto run = [&model, layer, name = fmt::format("{}{}", grid_layer_names[layer], extension)] {
                model.shared.save_as(
                    "Export the layer", name,
                    [layer, shown = model.world().state().layer, sources = sources_of(model.document.snapshot())](
                        const std::filesystem::path& path) { return write_grid(*shown, {layer, path}, sources); });
            };
            commands.push_back({.menu = Menu::file,
                                .label = fmt::format("The {} layer as {}\u2026", grid_layer_names[layer], form),
                                .tip = layer == GridLayer::terrain ? "The map's own grid, with your paint"
                                                                   : "That, with the objects stamped on it",
                                .run = run,
                                .submenu = "Export"});
        }
    }
}

void add_edit_commands(Model& model, Commands& commands) {
    const auto add = [&](std::string label, const char* tip, Chord chord, std::function<void()> run,
                         bool enabled = true) -> Command& {
        return commands.emplace_back(Command{Menu::edit, std::move(label), tip, chord, std::move(run), enabled});
    };
    const std::optional<warcraft::ObjectIndex> object = model.selected_object();
    const bool removable = !model.selection.units.empty() ||
                           (object && model.layer().objects()[*object].kind != warcraft::ObjectKind::doodad);
    add("Select all units", "Select every unit", {'A', true}, [&model] { select_all(model); }).starts_group = true;
    add("Cancel, or deselect", "Leave the tool, then clear the selection, then the probe", {key::escape},
        [&model] { back_out(model); });
    add(
        "Delete", "Remove the selected units or object", {key::remove}, [&model] { remove_selection(model); },
        removable);

    add("Select tool", "Select and drag", {'Q'}, [&model] { model.tool = select_tool(); }).starts_group = true;
    add("Route probe", "Compare routes between two points", {'X'}, [&model] { begin_probe(model); });
    add("Seal an area", "Find every gap between a point inside and one outside", {'K'},
        [&model] { begin_seal(model); });
    add("Paint", "Set or clear flags with a brush or a rectangle", {'J'}, [&model] { model.tool = paint_tool(); });
    for (int key = '1'; const BasicType& basic : basic_types) {
        add(fmt::format("Place {}", lower_case(basic.name)), "Then click the map", {key++},
            [&model, basic] { begin_placing(model, basic.name, basic.type); });
    }
    add("Place any unit\u2026", "Choose from every stock and custom type", {'5'},
        [&model] { model.picking = Picking::unit; });
    add("Place an object\u2026", "Choose a bridge, a building, a gate or a tree", {'O'},
        [&model] { model.picking = Picking::object; });
    add(
        "Turn the object", "Turn what is about to be placed by 90 degrees, unless its type fixes its facing", {'Z'},
        [&model] { model.tool->turn(model); }, model.tool->name() == "Objects" || model.tool->name() == "Stamp");
}

void add_view_commands(Model& model, Commands& commands) {
    commands.push_back(
        {Menu::view, "Frame the selection", "Show the selected units with their routes", {'F'}, [&model] {
             frame_selection(model);
         }});
    commands.push_back({Menu::view,
                        "Height profiles",
                        "Show the heights along routes, below the map",
                        {'H'},
                        [&model] { model.profiles_open = !shows_profiles(model); },
                        true,
                        shows_profiles(model),
                        true});
    for (const std::string_view name : warcraft::class_names.words) {
        const warcraft::ObjectClass kind = *warcraft::class_names.find(name);
        commands.push_back({.menu = Menu::view,
                            .label = capitalised(name),
                            .tip = "Leave them out of every answer, as --without does",
                            .run = [&model, kind] { model.toggle_without(kind); },
                            .checked = model.is_without(kind),
                            .submenu = "Without"});
    }
    const auto pin = [&model] {
        model.pinned = !model.pinned;
        model.tab = model.pinned && model.shared.compact ? Tab::cell : model.tab;
    };
    commands.push_back({Menu::view,
                        "Pin the cell",
                        "Keep the inspected cell while the cursor moves on",
                        {'I'},
                        pin,
                        model.inspected.has_value(),
                        model.pinned});
}

void add_run_commands(Model& model, Commands& commands) {
    Playback& playback = model.playback;
    commands.push_back({Menu::run, "Play or pause", "At the end, play again from the start", {' '}, [&playback] {
                            playback.toggle();
                        }});
    commands.push_back({Menu::run, "A tick back", "30 ms", {','}, [&playback] { playback.seek(playback.tick() - 1); }});
    commands.push_back(
        {Menu::run, "A tick forward", "30 ms", {'.'}, [&playback] { playback.seek(playback.tick() + 1); }});

    const bool has_units = !model.selection.units.empty();
    for (const OrderOffer& offer : order_offers) {
        const auto order = [&model, &offer](bool queued) {
            return [&model, &offer, queued] { begin_order(model, offer.kind, queued); };
        };
        commands.push_back({Menu::run,
                            offer.label,
                            offer.tip,
                            {offer.key},
                            order(false),
                            has_units,
                            {},
                            &offer == &order_offers.front()});
        commands.push_back({.chord = {.key = offer.key, .shift = true}, .run = order(true), .enabled = has_units});
    }
    commands.push_back({Menu::run,
                        "Save as check",
                        "Turn the outcome of the selected units, or of the probe, into checks",
                        {},
                        [&model] { save_as_checks(model); },
                        has_units || !model.probe_routes().empty(),
                        {},
                        true});
}

} // namespace

void add_commands(Model& model, Commands& commands) {
    add_export_commands(model, commands);
    add_edit_commands(model, commands);
    add_view_commands(model, commands);
    add_run_commands(model, commands);
}

bool shows_profiles(const Model& model) {
    return model.profiles_open.value_or(!model.shared.compact);
}

} // namespace fairway::app::warcraft_ui
