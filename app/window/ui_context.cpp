#include "app/window/ui_context.hpp"

#include "app/window/theme.hpp"

namespace fairway::app {

UiContext::UiContext(float scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = this;
    theme::apply(scale);
}

UiContext::~UiContext() {
    ImGui::DestroyContext();
}

UiContext& UiContext::current() {
    return *static_cast<UiContext*>(ImGui::GetIO().UserData);
}

void UiContext::begin_frame() {
    ImGui::NewFrame();
    const ImGuiIO& io = ImGui::GetIO();
    const bool still = io.MouseDelta.x == 0 && io.MouseDelta.y == 0 && !ImGui::IsAnyMouseDown();
    rest_seconds_ = still ? rest_seconds_ + io.DeltaTime : 0;
    controls.clear();
    visible_text.clear();
}

bool UiContext::mouse_is_resting() const {
    return rest_seconds_ > 0.35F;
}

} // namespace fairway::app
