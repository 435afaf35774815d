#pragma once

#include "app/window/icons.hpp"
#include "app/window/pen.hpp"

#include <functional>
#include <optional>
#include <vector>

/// The controls that panels are made of. Each has a name, by which tests find it, and a tooltip. Any text
/// will do for either: it is shown as it is, and controls with the same name are kept apart.
namespace fairway::app::ui {

/// A fixed window without decoration, open for as long as this lives.
class Panel {
public:
    Panel(const char* name, const Box& box, Colour background, ImVec2 padding, ImGuiWindowFlags flags = 0);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

/// A scrolling part of a panel, as wide as the panel and with its own padding. A `height` of 0 takes what is left,
/// and a negative one leaves that much over.
class Section {
public:
    Section(const char* name, float height, ImVec2 padding = px(16, 12));
    ~Section();
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;
};

/// Gives what is drawn while this lives a state of its own, such as how far it is scrolled.
class Scope {
public:
    explicit Scope(std::size_t index) { ImGui::PushID(static_cast<int>(index)); }
    ~Scope() { ImGui::PopID(); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
};

/// A space that reacts to the mouse, for its caller to draw in.
struct Area {
    Box box;
    bool hovered = false;
    bool held = false;
    bool clicked = false;
};

/// A `size.x` of 0 takes the rest of the line.
Area area(std::string_view name, ImVec2 size, std::string_view tip);
/// A line of a list, lit when hovered or selected.
Area list_row(std::string_view name, float height, bool selected, std::string_view tip);
/// Calls `draw_row` for those of `count` rows that are in view. Each is `height` pixels of the design.
void long_list(std::size_t count, float height, const std::function<void(std::size_t)>& draw_row);
/// Space that only holds drawing.
Box space(ImVec2 size);

/// For the last item: makes it known by `name`, and gives it a tooltip.
void describe_item(std::string_view name, std::string_view tip);
void tooltip(std::string_view text);

void text(std::string_view text, Font font = Font::body, Colour colour = theme::text);
void paragraph(std::string_view text, Colour colour = theme::dim, Font font = Font::body);
/// Small capitals, with a note at the right.
void heading(std::string_view title, std::string_view note = {});
/// A line across the whole panel.
void rule();
/// A dim label, with the cursor left at the value's column.
void label(std::string_view text);
void fact(std::string_view name, std::string_view value);
/// Large figures side by side, each under its name. An empty one is shown as a dash.
void figures(std::initializer_list<std::pair<std::string_view, std::string>> named);
/// A coloured verdict, ending at `right`.
void pill(ImVec2 right, std::string_view icon, std::string_view text, Colour colour);

enum class Look : std::uint8_t { plain, accent, quiet, selected };

struct Button {
    std::string_view name;
    std::string_view tip;
    std::string_view icon;
    Look look = Look::plain;
    bool shows_name = true;
    bool enabled = true;
    std::function<void(const Pen&, ImVec2 centre)> draw_icon; ///< In place of `icon`.
};

bool button(const Button& button);
bool icon_button(std::string_view name, std::string_view icon, std::string_view tip, Look look = Look::quiet);
/// In a toolbar, where the cursor stays on the line.
bool tool_button(Button button, bool is_in_use);
void tool_divider(std::string_view title = {});
bool link(std::string_view text, std::string_view tip);
/// A whole line. Returns the box left free at its right, for a legend.
Box check(std::string_view name, bool& value, std::string_view tip);
/// A line that folds away what its caller draws while it returns true. It begins folded.
bool fold(std::string_view name, std::string_view note, std::string_view tip);

struct MenuItem {
    std::string_view name;
    std::string_view tip;
    std::string_view icon;
    std::string shortcut;
    bool checked = false;
    bool enabled = true;
};

/// In a menu or a popup, which a click closes.
bool menu_item(const MenuItem& item);

struct Choice {
    std::string name;
    std::string tip;
};

/// Each returns the choice that was clicked, if any.
std::optional<std::size_t> segments(std::span<const Choice> choices, std::optional<std::size_t> current, float width);
/// Across the top of a panel, with a rule beneath.
std::optional<std::size_t> tabs(std::span<const Choice> choices, std::size_t current);
std::optional<std::size_t> dropdown(std::string_view name, std::span<const Choice> choices, std::size_t current,
                                    std::string_view tip);

/// A whole line, with `words` at its left. Returns the share, from 0 to 1, to which it is being dragged.
std::optional<float> slider(std::string_view name, std::string_view words, float share, std::string_view tip);

/// A line of a list whose text wraps, with an icon before it and a dim note above.
struct Entry {
    std::string_view name;
    std::string_view icon;
    Colour colour = theme::dim;
    std::string_view note;
    std::string_view text;
    std::string_view tip;
    bool selected = false;
};

bool entry(const Entry& entry);

/// Returns whether Enter was pressed.
bool text_field(std::string_view name, std::string& value, const char* hint, float width);

/// Opens `name` as a centred card that blocks the rest of the window. If it returns true, close with `ImGui::EndPopup`.
bool begin_card(const char* name, float width);

} // namespace fairway::app::ui
