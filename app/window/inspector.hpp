#pragma once

#include "app/cli/options.hpp"
#include "app/window/commands.hpp"
#include "app/window/map_view.hpp"
#include "base/result.hpp"

namespace fairway::app {

/// Something that went wrong, shown on a card. The open map stays.
struct Problem {
    std::string title;
    std::string cause;
    std::string remedy;
};

/// What the shell and the open map's inspector both use.
struct Shared {
    std::function<void()> wake; ///< Asks for a frame. Any thread may call it.
    MapView view;
    std::optional<Problem> problem;
    std::string news;     ///< The last thing done, for the status bar.
    bool compact = false; ///< The window is small.
};

/// What the shell shows about a map, outside its panels.
struct Status {
    std::string name;
    std::string size;
    Warnings warnings;
    std::string banner;                                     ///< What is approximated or missing; may be empty.
    std::vector<std::pair<std::string, std::string>> hints; ///< Gestures, and what they do just now.
    std::string activity;                                   ///< "Paused, tick 110".
};

/// One kind of map's part of the window. The shell owns the layout, the camera, the files and undo.
class Inspector {
public:
    virtual ~Inspector() = default;

    /// Once a frame, before anything is drawn: takes in finished work, and lets `seconds` pass.
    virtual void update(double seconds) = 0;
    /// An answer is being worked out; the shell will be woken for it.
    virtual bool is_busy() const = 0;
    virtual bool is_animating() const = 0;

    virtual std::shared_ptr<const render::Scene> scene() const = 0;
    virtual render::Style style() const = 0;
    /// The height of whatever one would point at.
    virtual double surface_height(WorldPoint point) const = 0;
    virtual Status status() const = 0;

    virtual void add_commands(Commands& commands) = 0;
    virtual void draw_tools() = 0;
    virtual void draw_left_panel() = 0;
    virtual void draw_right_panel() = 0;
    virtual float bottom_panel_height() const = 0;
    virtual void draw_bottom_panel() = 0;
    /// Handles the pointer, and draws routes, markers and labels above the scene.
    virtual void use_map(Canvas& canvas) = 0;
    virtual void mark_minimap(const Canvas& canvas) const = 0;
    /// Brings up the account of how the map's files were read.
    virtual void show_report() = 0;

    virtual void import(const std::filesystem::path& table) = 0;
    /// Adds its overlays and the like to a view that is being saved.
    virtual void store(scenario::View& view) const = 0;
    /// Sets itself up for a still picture. The camera in `view` may be changed too.
    virtual Result<void> pose(const RenderOptions& options, scenario::View& view) = 0;
};

} // namespace fairway::app
