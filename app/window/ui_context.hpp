#pragma once

#include "app/window/box.hpp"

#include <map>
#include <string>

namespace fairway::app {

/// Owns the Dear ImGui context, with our theme, and what our widgets share.
class UiContext {
public:
    explicit UiContext(float scale);
    ~UiContext();
    UiContext(const UiContext&) = delete;
    UiContext& operator=(const UiContext&) = delete;

    static UiContext& current();

    /// After the backends' own `NewFrame`.
    void begin_frame();

    /// Tooltips wait for this.
    bool mouse_is_resting() const;

    /// Where each named control was drawn in the last frame, and every text of the panels. Tests drive the window
    /// through these, as a user would by sight.
    std::map<std::string, Box, std::less<>> controls;
    std::string visible_text;

private:
    float rest_seconds_ = 0;
};

} // namespace fairway::app
