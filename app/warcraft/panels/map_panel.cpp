#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {
namespace {

void draw_bridges(Model& model) {
    const warcraft::ObjectList& objects = model.layer().objects();
    std::vector<warcraft::ObjectIndex> bridges;
    std::size_t platforms = 0;
    for (warcraft::ObjectIndex index = 0; index < objects.size(); ++index) {
        if (objects[index].object_class == scenario::ObjectClass::bridge) {
            bridges.push_back(index);
        } else if (objects[index].is_bridge()) {
            ++platforms;
        }
    }
    if (bridges.empty()) {
        ui::text("No bridges", Font::headline);
        ui::paragraph("Press O to place one, and see which routes it opens and which it closes.");
    } else {
        ui::paragraph("Destroy, remove or restore one, and every route follows.");
    }
    if (platforms > 0) {
        ui::paragraph(fmt::format("There are also {}: switch on their layer, under Scenery, and click one.",
                                  counted(platforms, "invisible platform")));
    }
    for (const warcraft::ObjectIndex index : bridges) {
        ImGui::Spacing();
        draw_object_link(model, index, objects[index].label());
        draw_object_state(model, index);
    }
}

} // namespace

void draw_map_panel(Model& model) {
    const std::array<ui::Choice, 3> pages{{{"Bridges", "Destroy, remove or restore bridges"},
                                           {"Script", "What the map's script does to the map, and its errors"},
                                           {"Files", "The map's facts, and how each of its files was read"}}};
    if (const auto page =
            ui::segments(pages, static_cast<std::size_t>(model.view.map_page), ImGui::GetContentRegionAvail().x)) {
        model.view.map_page = static_cast<MapPage>(*page);
    }
    switch (model.view.map_page) {
    case MapPage::bridges: draw_bridges(model); break;
    case MapPage::script: draw_script_panel(model); break;
    case MapPage::files: draw_map_info_panel(model); break;
    }
}

} // namespace fairway::app::warcraft_ui
