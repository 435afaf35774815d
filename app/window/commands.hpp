#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fairway::app {

/// Printable keys are their upper-case character. The others have GLFW's codes.
namespace key {
inline constexpr int escape = 256;
inline constexpr int remove = 261;
inline constexpr int right = 262;
inline constexpr int left = 263;
inline constexpr int down = 264;
inline constexpr int up = 265;
inline constexpr int page_up = 266;
inline constexpr int page_down = 267;
inline constexpr int home = 268;
inline constexpr int f1 = 290;
inline constexpr int f12 = 301;
} // namespace key

struct Chord {
    int key = 0;
    bool control = false;
    bool shift = false;

    bool operator==(const Chord&) const = default;

    /// "Ctrl+Shift+S"; empty for no key.
    std::string name() const;
};

enum class Menu : std::uint8_t { file, edit, view, run, help, none };

/// Something the user can do, stated once for the menus, the keyboard and the list of keys.
struct Command {
    Menu menu = Menu::none;
    std::string label;
    std::string tip;
    Chord chord;
    std::function<void()> run;
    bool enabled = true;
    std::optional<bool> checked;
    bool starts_group = false;
    std::string submenu;
};

using Commands = std::vector<Command>;

/// Inside a menu bar. Returns the command that was chosen, if any.
const Command* draw_menus(const Commands& commands);

/// The enabled command for `chord`. Shift is ignored where no command asks for it, so that it can queue an order.
const Command* command_for(const Commands& commands, Chord chord);

/// The card that lists the keys and gestures. Returns false once it is closed.
bool draw_key_list(const Commands& commands);

} // namespace fairway::app
