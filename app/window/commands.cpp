#include "app/window/commands.hpp"

#include "app/window/widgets.hpp"

#include <fmt/core.h>

#include <map>

namespace fairway::app {
namespace {

constexpr std::array menu_names{"File", "Edit", "View", "Run", "Help"};

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> gestures{{
    {"Click, drag", "Select, or box-select; Shift adds"},
    {"Double-click", "Select all of that type"},
    {"Right-click", "Order the selection; Shift queues"},
    {"Drag a marker", "Move a unit, a goal or a probe end"},
    {"Wheel", "Zoom at the cursor"},
    {"Right-drag", "Pan; or middle-drag"},
    {"Arrows", "Pan"},
    {"Alt-drag", "Orbit; or Ctrl+right-drag"},
    {"Drop a file", "Open a map, a table or a texture"},
}};

void draw_item(const Command& command, const Command*& chosen) {
    if (ui::menu_item({.name = command.label,
                       .tip = command.tip,
                       .shortcut = command.chord.name(),
                       .checked = command.checked.value_or(false),
                       .enabled = command.enabled})) {
        chosen = &command;
    }
}

/// The commands of one submenu follow each other.
void draw_items(std::span<const Command* const> items, const Command*& chosen) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Command& command = *items[index];
        if (command.starts_group && index > 0) {
            ImGui::Separator();
        }
        if (command.submenu.empty()) {
            draw_item(command, chosen);
            continue;
        }
        const bool open = ImGui::BeginMenu(command.submenu.c_str());
        ui::describe_item(command.submenu, {});
        for (; index < items.size() && items[index]->submenu == command.submenu; ++index) {
            if (open) {
                draw_item(*items[index], chosen);
            }
        }
        --index;
        if (open) {
            ImGui::EndMenu();
        }
    }
}

} // namespace

std::string Chord::name() const {
    static const std::map<int, std::string> names{{0, ""},
                                                  {' ', "Space"},
                                                  {key::escape, "Esc"},
                                                  {key::remove, "Delete"},
                                                  {key::home, "Home"},
                                                  {key::f1, "F1"},
                                                  {key::f12, "F12"},
                                                  {',', "Comma"},
                                                  {'.', "Full stop"},
                                                  {key::page_up, "Page Up"},
                                                  {key::page_down, "Page Down"}};
    const auto known = names.find(key);
    return fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "",
                       known != names.end() ? known->second : std::string(1, static_cast<char>(key)));
}

const Command* draw_menus(const Commands& commands) {
    const Command* chosen = nullptr;
    for (std::size_t menu = 0; menu < menu_names.size(); ++menu) {
        std::vector<const Command*> items;
        for (const Command& command : commands) {
            if (command.menu == static_cast<Menu>(menu)) {
                items.push_back(&command);
            }
        }
        const bool open = ImGui::BeginMenu(menu_names.at(menu), !items.empty());
        ui::describe_item(menu_names.at(menu), {});
        if (open) {
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 10));
            draw_items(items, chosen);
            ImGui::PopStyleVar();
            ImGui::EndMenu();
        }
    }
    return chosen;
}

const Command* command_for(const Commands& commands, Chord chord) {
    for (const Chord wanted : {chord, Chord{chord.key, chord.control}}) {
        const auto found = std::ranges::find(commands, wanted, &Command::chord);
        if (found != commands.end()) {
            return found->enabled ? &*found : nullptr;
        }
    }
    return nullptr;
}

bool draw_key_list(const Commands& commands) {
    if (!ui::begin_card("keys", 1000)) {
        return true;
    }
    std::vector<std::pair<std::string, std::string>> rows(gestures.begin(), gestures.end());
    for (const Command& command : commands) {
        if (!command.chord.name().empty() && !command.label.empty()) {
            rows.emplace_back(command.chord.name(), command.label);
        }
    }
    ui::text("Keys and gestures", Font::verdict);
    const std::size_t per_column = (rows.size() + 2) / 3;
    const Box table = ui::space({0, px(23) * static_cast<float>(per_column)});
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::size_t column = index / per_column;
        const ImVec2 at =
            table.min + px(345 * static_cast<float>(column), 12 + 23 * static_cast<float>(index % per_column));
        Pen().text(at, rows[index].first, Font::name, theme::text);
        Pen().text(at + px(100, 0), fitted(rows[index].second, Font::body, px(235)), Font::body, theme::dim);
    }
    const bool closed = ui::button({.name = "Close", .tip = "Close this list (Esc)", .look = ui::Look::accent});
    ImGui::EndPopup();
    return !closed;
}

} // namespace fairway::app
