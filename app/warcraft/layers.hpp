#pragma once

#include "base/result.hpp"
#include "render/scene.hpp"
#include "warcraft/move_policy.hpp"

#include <span>

namespace fairway::app::warcraft_ui {

/// What is shown on the map.
struct Layers {
    bool relief = true;
    bool water_depth = true;
    bool objects = true;

    bool bridges = true;
    bool platforms = false;
    bool routes = true;
    bool raw = false;
    bool pathing = false;
    bool flags = false;
    bool heights = false;
    bool grid = false;
    bool regions = false;
    bool reach = false; ///< One kind of area is shown at a time, and this one wins.
    bool collision = false;
    bool trails = false;
    bool slots = false;
    bool ranges = false;
    bool stamps = false;

    /// Whose view of the map the overlays give. It follows the selection.
    warcraft::MovePolicy mover = warcraft::policy_for(MoveType::foot, warcraft::default_radius(MoveType::foot));
    Channels shown_flags = nowalk | nowater | nofly;

    /// The names of the overlays that are on, as scenarios and `--overlay` spell them.
    std::vector<std::string> overlays() const;
    /// Switches these overlays on and the others off. An unknown name is an error, but the rest still apply.
    Result<void> show_only(std::span<const std::string> names);

    render::Style style() const;
};

} // namespace fairway::app::warcraft_ui
