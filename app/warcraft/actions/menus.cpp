#include "app/warcraft/actions/menus.hpp"

#include "app/warcraft/actions/actions.hpp"
#include "app/warcraft/actions/order_menu.hpp"
#include "app/warcraft/commands/grid_export.hpp"
#include "app/warcraft/overlays/symbols.hpp"
#include "app/window/inspector/timeline.hpp"

namespace fairway::app::warcraft_ui {
namespace {

bool has_routes(const Model& model) {
    return !model.document.scenario().orders.empty() || model.view.probe.to;
}

void add_export_actions(Model& model, MenuActions& actions) {
    MenuSection(actions, Menu::file)
        .add("Take my changes into the map\u2026", "Write a patched copy of the map, a script, or steps for the editor",
             {'E', true}, [&model] { model.view.patch_form = patch::Form::copy; });
    for (const GridLayer layer : {GridLayer::terrain, GridLayer::stamped}) {
        for (const auto& [extension, form] : {std::pair(".wpm", "a pathing grid"), {".png", "a picture"}}) {
            const auto run = [&model, layer, name = fmt::format("{}{}", grid_layer_names[layer], extension)] {
                model.window.save_as("Export the layer", name,
                                     [layer, shown = model.world().shared_layer()](const std::filesystem::path& path) {
                                         return write_grid(*shown, {layer, path});
                                     });
            };
            const char* tip = layer == GridLayer::terrain
                                  ? "The map's own grid, with the paint that is ticked under My changes"
                                  : "That, with the objects' footprints on it";
            MenuSection(actions, Menu::file)
                .add(fmt::format("The terrain{} as {}\u2026", layer == GridLayer::terrain ? "" : " and objects", form),
                     tip, {}, run)
                .under("Export");
        }
    }
}

void add_edit_actions(Model& model, MenuActions& actions) {
    const MenuSection menu(actions, Menu::edit);
    const std::optional<warcraft::ObjectIndex> object = model.selected_object();
    const bool removable = !model.view.selection.units.empty() ||
                           (object && model.layer().objects()[*object].kind != warcraft::ObjectKind::doodad);
    menu.add("Select all units", "Select every unit", {'A', true}, [&model] { select_all(model); }).after_separator();
    menu.add("Cancel, or deselect", "Leave the tool, then clear the selection, then the probe", {key::escape},
             [&model] { cancel_current(model); });
    menu.add("Delete", "Remove the selected units or object", {key::remove}, [&model] { remove_selection(model); })
        .only_if(removable);

    menu.add("Select tool", "Select and drag", {'Q'}, [&model] { model.view.tool = select_tool(); }).after_separator();
    menu.add("Route probe", "Compare routes between two points", {'X'}, [&model] { begin_probe(model); });
    menu.add("Seal an area", "Find every gap between a point inside and one outside", {'K'},
             [&model] { begin_leak_search(model); });
    menu.add("Paint", "Set or clear flags with a brush or a rectangle", {'J'}, [&model] { begin_painting(model); });
    for (int key = '1'; const BasicType& basic : basic_types) {
        menu.add(fmt::format("Place {}", lower_case(basic.name)), "Then click the map", {key++},
                 [&model, basic] { begin_placing(model, basic.type); });
    }
    menu.add("Place any unit\u2026", "Choose from every stock and custom type", {'5'},
             [&model] { model.view.picking = Picking::unit; });
    menu.add("Place an object\u2026", "Choose a bridge, a building, a gate or a tree", {'O'},
             [&model] { model.view.picking = Picking::object; });
    menu.add("Turn the object", "Turn what is about to be placed by 90 degrees, unless its type fixes its facing",
             {'Z'}, [&model] { model.view.tool->turn(model); })
        .only_if(model.view.tool->kind() == ToolKind::place_object || model.view.tool->kind() == ToolKind::stamp);
}

void add_view_actions(Model& model, MenuActions& actions) {
    const MenuSection menu(actions, Menu::view);
    menu.add("Frame the selection", "Show the selected units with their routes", {'F'},
             [&model] { frame_selection(model); });
    const auto fold_profiles = [&model] { model.view.profiles_open = !shows_profiles(model); };
    menu.add("Height profiles", "Show the heights along routes, below the map", {'H'}, fold_profiles)
        .ticked_if(shows_profiles(model))
        .after_separator();
    const bool in_game = model.document.scenario().script.has_value();
    menu.add(in_game_name(model), "Show the map as its script leaves it, and not as the editor placed it", {},
             [&model, in_game] { show_in_game(model, !in_game); })
        .ticked_if(in_game);
    const bool is_retail = model.document.scenario().rules == scenario::Rules::retail;
    menu.add("Retail rules", retail_rules_tip, {},
             [&model, is_retail] { set_rules(model, is_retail ? scenario::Rules::contract : scenario::Rules::retail); })
        .ticked_if(is_retail);
    const bool as_game = model.document.scenario().planner == scenario::Planner::game;
    menu.add("Travel as in the game", game_planner_tip, {},
             [&model, as_game] { set_planner(model, as_game ? scenario::Planner::exact : scenario::Planner::game); })
        .ticked_if(as_game);
    for (const std::string_view name : scenario::object_class_names.words) {
        const scenario::ObjectClass kind = *scenario::object_class_names.find(name);
        const auto toggle = [&model, kind] { model.playback.toggle_without(kind); };
        menu.add(capitalised(name), "Leave them out of every answer, as --without does", {}, toggle)
            .ticked_if(model.playback.is_without(kind))
            .under("Without");
    }
    const auto pin = [&model] {
        model.view.pinned = !model.view.pinned;
        if (model.view.pinned && model.window.compact) {
            model.view.tab = Tab::cell;
        }
    };
    menu.add("Pin the cell", "Keep the inspected cell while the cursor moves on", {'I'}, pin)
        .only_if(model.view.inspected.has_value())
        .ticked_if(model.view.pinned);
}

void add_run_actions(Model& model, MenuActions& actions) {
    add_playhead_actions(model.playback.playhead, "tick", actions);
    const MenuSection menu(actions, Menu::run);
    const bool has_units = !model.view.selection.units.empty();
    for (const OrderOffer& offer : order_offers) {
        const auto order = [&model, &offer](bool queued) {
            return [&model, &offer, queued] { begin_order(model, offer.kind, queued); };
        };
        MenuAction& action = menu.add(offer.label, offer.tip, {offer.key}, order(false)).only_if(has_units);
        action.starts_group = &offer == &order_offers.front();
        actions.push_back({.shortcut = {.key = offer.key, .shift = true}, .run = order(true), .enabled = has_units});
    }
    const auto save = [&model] { save_as_checks(model); };
    menu.add("Save as check", "Turn the outcome of the selected units, or of the probe, into checks", {}, save)
        .only_if(has_units || !model.queries.probe.items().empty())
        .after_separator();
}

} // namespace

void add_actions(Model& model, MenuActions& actions) {
    add_export_actions(model, actions);
    add_edit_actions(model, actions);
    add_view_actions(model, actions);
    add_run_actions(model, actions);
}

bool shows_profiles(const Model& model) {
    return model.view.profiles_open.value_or(!model.window.compact && has_routes(model));
}

} // namespace fairway::app::warcraft_ui
