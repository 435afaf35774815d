#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {
namespace {

using warcraft::Object;

std::string effect_of(const Object& object) {
    if (object.removed && object.changed_by && !object.deleted) {
        return "It is not in the game at this time. Under a bridge that the editor placed, the hole stays open to all.";
    }
    if (object.removed) {
        return "Left out. Its cells are as the map file has them, which under an editor's bridge is open to all.";
    }
    if (object.kind == warcraft::ObjectKind::doodad) {
        return "A doodad. The editor has baked its footprint into the terrain, so it cannot be changed here.";
    }
    if (object.kind == warcraft::ObjectKind::unit || object.kind == warcraft::ObjectKind::start_location) {
        return "It has no footprint, so routes pass through it.";
    }
    if (!object.texture().pixels) {
        return object.texture().is_missing() ? "Its pathing texture is missing, so it blocks nothing."
                                             : "It has no pathing texture, so it blocks nothing.";
    }
    if (object.is_bridge()) {
        return "Walkers cross on its deck. Its rails stop walkers and ships alike.";
    }
    const std::size_t solid = count_cells(object.texture().pixels->values(), nowalk);
    const std::size_t high = count_cells(object.texture().pixels->values(), nofly);
    if (solid == 0) {
        return high == 0 ? "It stops no unit." : fmt::format("It stops flyers on {}.", counted(high, "cell"));
    }
    return fmt::format("It stops walkers, ships and amphibians on {}{}.", counted(solid, "cell"),
                       high == 0 ? "" : fmt::format(", and flyers on {}", high));
}

void draw_script_action(const warcraft::ScriptAction& action) {
    const std::string verb = capitalised(warcraft::script_action_names[action.kind]);
    if (action.where.line == 0) {
        ui::paragraph(capitalised(describe_action(action)) + '.', theme::text);
        return;
    }
    ui::fact(verb, action.time == 0 ? "as the map starts" : fmt::format("after {:g} s", action.time));
    ui::fact("By", describe_line(action.where));
}

void draw_script_facts(const Object& object) {
    if (object.recovered && !object.made_by) {
        ui::fact("From", "A call in the map's script");
    }
    for (const warcraft::ScriptAction* action : {object.made_by.get(), object.changed_by.get()}) {
        if (action != nullptr) {
            draw_script_action(*action);
        }
    }
    if (object.made_by || object.changed_by || object.random) {
        ui::fact("Chance", object.random ? "Decides it, so it differs from game to game" : "Has no part in it");
    }
}

void draw_facts(const Model& model, warcraft::ObjectIndex index) {
    const Object& object = model.layer().objects()[index];
    ui::fact("Id", object.type.empty() ? object.id : fmt::format("{} ({})", object.id, object.type));
    ui::fact("At", warcraft::describe_point(object.at));
    if (!object.texture().name.empty()) {
        ui::fact("Texture", split(object.texture().name, '\\').back());
    }
    if (const warcraft::Bridge* bridge = model.layer().bridges().of(index)) {
        ui::fact("Deck", "at height " + grouped(bridge->height));
    }
    draw_script_facts(object);
    if (object.gate) {
        ui::fact("Leads to", object.is_active_gate() ? warcraft::describe_point(*object.gate->destination) : "nowhere");
    }
    if (object.is_guessed()) {
        ui::paragraph(fmt::format("This footprint is {}, so answers near it are approximate. File > Use a game folder "
                                  "supplies the real one.",
                                  footprint_state_of(object)),
                      theme::warning, Font::detail);
    }
}

} // namespace

void draw_object_link(Model& model, warcraft::ObjectIndex index, std::string_view text) {
    if (ui::link(text, model.layer().objects()[index].label() + ": select and frame it")) {
        model.select_object(index);
        frame_selection(model);
    }
}

void draw_object_state(Model& model, warcraft::ObjectIndex index) {
    static const std::array<ui::Choice, 3> states{
        {{"Standing", "Alive from the start"},
         {"Destroyed", "Dead from the start: it blocks only what its dead pathing texture does"},
         {"Removed", "Left out, as if it had never been placed"}}};
    const Object& at_start = model.playback.run().staged.layer->objects()[index];
    if (const auto state =
            ui::segments(states, static_cast<std::size_t>(state_of(at_start)), ImGui::GetContentRegionAvail().x)) {
        set_object_state(model, index, static_cast<scenario::ObjectState>(*state));
    }
}

void draw_object_panel(Model& model, warcraft::ObjectIndex index) {
    const Object& object = model.layer().objects()[index];
    ui::paragraph(object.name, theme::text, Font::headline);
    ui::paragraph(effect_of(object));
    draw_facts(model, index);
    if (object.kind != warcraft::ObjectKind::destructable && object.kind != warcraft::ObjectKind::structure) {
        return;
    }
    ImGui::Spacing();
    ui::heading("From the start");
    draw_object_state(model, index);
    ImGui::Spacing();
    ui::heading("During the run", fmt::format("at {:.2f} s", model.playback.seconds()));
    const bool standing = state_of(object) == scenario::ObjectState::standing;
    if (ui::button({standing ? "Destroy now" : "Restore now", "Change it at the playhead, while units are under way",
                    icons::clock})) {
        toggle_object_now(model, index);
    }
}

} // namespace fairway::app::warcraft_ui
