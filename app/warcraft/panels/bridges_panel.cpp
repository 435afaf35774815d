#include "app/warcraft/panels/panels.hpp"

namespace fairway::app::warcraft_ui {

void draw_bridges_panel(Model& model) {
    const std::vector<warcraft::Object>& objects = model.layer().objects();
    std::vector<warcraft::ObjectIndex> bridges;
    std::size_t platforms = 0;
    for (warcraft::ObjectIndex index = 0; index < objects.size(); ++index) {
        if (objects[index].object_class == warcraft::ObjectClass::bridge) {
            bridges.push_back(index);
        } else if (objects[index].is_bridge()) {
            ++platforms;
        }
    }
    if (bridges.empty()) {
        ui::text("No bridges", Font::verdict);
        ui::paragraph("Press O to place one, and see which routes it opens and which it closes.");
    } else {
        ui::paragraph("Destroy, remove or restore one, and every route follows.");
    }
    if (platforms > 0) {
        ui::paragraph(fmt::format("There are also {}: switch on their layer and click one.",
                                  counted(platforms, "invisible platform")));
    }
    for (const warcraft::ObjectIndex index : bridges) {
        ImGui::Spacing();
        draw_object_link(model, index, objects[index].label());
        draw_object_state(model, index);
    }
}

} // namespace fairway::app::warcraft_ui
