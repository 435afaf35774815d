#include "app/window/gl_backend.hpp"

#include "app/window/theme.hpp"

#include <imgui_impl_opengl3.h>

namespace fairway::app {

GlBackend::GlBackend(float scale) : scale_(scale), context_(scale) {
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

GlBackend::~GlBackend() {
    ImGui_ImplOpenGL3_Shutdown();
}

void GlBackend::set_scale(float scale) {
    if (std::exchange(scale_, scale) != scale) {
        theme::apply(scale);
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
    }
}

void GlBackend::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    context_.begin_frame();
}

// The panels cover the whole window, so nothing needs clearing.
void GlBackend::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace fairway::app
