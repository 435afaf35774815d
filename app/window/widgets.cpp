#include "app/window/widgets.hpp"

#include "app/window/ui_context.hpp"
#include "base/text.hpp"

#include <imgui_stdlib.h>

#include <cctype>

namespace fairway::app::ui {
namespace {

constexpr float control_height = 28;
constexpr float value_column = 92;
constexpr float tab_height = 38;
constexpr float widest_choice = 160; ///< On a dropdown's button.
constexpr float widest_menu_item = 420;

void record(std::string_view text) {
    if (ImGui::IsItemVisible()) {
        UiContext::current().visible_text.append(text).append("\n");
    }
}

Colour background_of(Look look, bool hovered) {
    switch (look) {
    case Look::accent: return hovered ? theme::accent.lit(1.12) : theme::accent;
    case Look::selected: return theme::selected;
    case Look::quiet: return hovered ? theme::hover : theme::clear;
    case Look::plain: break;
    }
    return hovered ? theme::hover.lit(1.2) : theme::hover;
}

} // namespace

Panel::Panel(const char* name, const Box& box, Colour background, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(background));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PushClipRect(box.min, box.max,
                        false); // ImGui's own stops short of the sides, and would cut a card's corners.
}

Panel::~Panel() {
    ImGui::PopClipRect();
    ImGui::End();
}

Section::Section(const char* name, float height, ImVec2 padding) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::BeginChild(name, {0, height}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
}

Section::~Section() {
    ImGui::EndChild();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
}

Area area(std::string_view name, ImVec2 size, std::string_view tip) {
    size.x = std::max(size.x > 0 ? size.x : ImGui::GetContentRegionAvail().x, 1.0F);
    ImGui::PushID(UiContext::current().id_for(name));
    const bool clicked = ImGui::InvisibleButton("area", size);
    ImGui::PopID();
    const Area result{Box::of_last_item(), ImGui::IsItemHovered(), ImGui::IsItemActive(), clicked};
    describe_item(name, tip);
    return result;
}

Area list_row(std::string_view name, float height, bool selected, std::string_view tip) {
    const Area row = area(name, {0, px(height)}, tip);
    if (selected || row.hovered) {
        Pen().fill({row.box.min - px(8, 0), row.box.max + px(8, 0)}, selected ? theme::selected : theme::control, 4);
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    return row;
}

void long_list(std::size_t count, float height, const std::function<void(std::size_t)>& draw_row) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), px(height));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const Scope scope(index);
            draw_row(index);
        }
    }
}

Box space(ImVec2 size) {
    ImGui::Dummy({size.x > 0 ? size.x : ImGui::GetContentRegionAvail().x, size.y});
    return Box::of_last_item();
}

void describe_item(std::string_view name, std::string_view tip) {
    if (ImGui::IsItemVisible()) {
        UiContext::current().controls.emplace(name, Box::of_last_item());
    }
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        tooltip(tip);
    }
}

void tooltip(std::string_view text) {
    if (text.empty() || !UiContext::current().mouse_is_resting()) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 7));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    ui::text(text, Font::detail);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void text(std::string_view text, Font font, Colour colour) {
    UiContext::current().fonts().need(text, font);
    ImGui::PushFont(font_of(font));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(one_line(text).c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    record(text);
}

void paragraph(std::string_view text, Colour colour, Font font) {
    ImGui::PushTextWrapPos(0);
    ui::text(text, font, colour);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view title, std::string_view note) {
    std::string capitals(title);
    std::ranges::transform(capitals, capitals.begin(), [](unsigned char letter) { return std::toupper(letter); });
    const Box line = space({0, px(16)});
    record(title);
    Pen().text({line.min.x, line.centre().y}, capitals, Font::heading, theme::dim);
    Pen().text({line.max.x, line.centre().y}, note, Font::detail, theme::dim, align::right);
}

void rule() {
    const float y = ImGui::GetCursorScreenPos().y;
    const Box window = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    const Pen pen;
    pen.list().PushClipRect({window.min.x, pen.list().GetClipRectMin().y},
                            {window.max.x, pen.list().GetClipRectMax().y});
    pen.fill({{window.min.x, y}, {window.max.x, y + px(1)}}, theme::border);
    pen.list().PopClipRect();
    ImGui::Dummy({0, px(1)});
}

void label(std::string_view text) {
    ui::text(text, Font::body, theme::dim);
    ImGui::SameLine(ImGui::GetCursorStartPos().x + px(value_column));
}

void fact(std::string_view name, std::string_view value) {
    label(name);
    paragraph(value, theme::text);
}

void figures(std::initializer_list<std::pair<std::string_view, std::string>> named) {
    Box line = space({0, px(36)});
    const float width = line.size().x / static_cast<float>(named.size());
    for (const auto& [name, value] : named) {
        const Box column = line.cut_left(width);
        Pen().text(column.min + px(0, 6), name, Font::detail, theme::dim);
        Pen().text(column.min + px(0, 26), value.empty() ? "\u2013" : value, Font::verdict,
                   value.empty() ? theme::disabled : theme::text);
    }
}

void pill(ImVec2 right, std::string_view icon, std::string_view text, Colour colour) {
    const std::string words = std::string(icon).append(" ").append(text);
    const ImVec2 size(size_of(words, Font::heading).x + px(18), px(22));
    const Box box = Box::at(right - ImVec2(size.x, size.y / 2), size);
    Pen().fill(box, colour.faded(0.15), 11);
    Pen().text(box.centre(), words, Font::heading, colour, align::centre);
    record(text);
}

bool button(const Button& button) {
    const bool has_icon = !button.icon.empty() || button.draw_icon;
    const Font font = button.look == Look::accent ? Font::name : Font::body;
    const float icon_width = has_icon ? px(button.shows_name ? 22 : 8) : 0;
    const ImVec2 size(icon_width + px(20) + (button.shows_name ? size_of(button.name, font).x : 0), px(control_height));
    const Area spot = area(button.name, size, button.tip);

    const Pen pen;
    pen.fill(spot.box, background_of(button.look, spot.hovered && button.enabled), 4);
    if (button.look == Look::selected) {
        pen.outline(spot.box, theme::accent.faded(0.7), 4);
    }
    const Colour usual = button.look == Look::accent ? theme::ink : theme::text;
    const Colour ink = button.enabled ? usual : theme::disabled;
    const ImVec2 icon_centre(button.shows_name ? spot.box.min.x + px(17) : spot.box.centre().x, spot.box.centre().y);
    if (button.draw_icon) {
        button.draw_icon(pen, icon_centre);
    }
    pen.text(icon_centre, button.icon, Font::body, button.look == Look::selected ? theme::accent : ink, align::centre);
    if (button.shows_name) {
        pen.text({spot.box.min.x + px(10) + icon_width, spot.box.centre().y}, button.name, font, ink);
    }
    return spot.clicked && button.enabled;
}

bool icon_button(std::string_view name, std::string_view icon, std::string_view tip, Look look) {
    return button({.name = name, .tip = tip, .icon = icon, .look = look, .shows_name = false});
}

bool tool_button(Button button, bool is_in_use) {
    button.look = is_in_use ? Look::selected : Look::quiet;
    const bool clicked = ui::button(button);
    ImGui::SameLine(0, px(2));
    return clicked;
}

void tool_divider(std::string_view title) {
    const Box box = space({px(title.empty() ? 13 : 23) + size_of(title, Font::body).x, px(control_height)});
    Pen().fill(Box::at(box.min + px(6, 4), px(1, 20)), theme::border);
    Pen().text({box.min.x + px(17), box.centre().y}, title, Font::body, theme::dim);
    ImGui::SameLine(0, px(2));
}

bool link(std::string_view text, std::string_view tip) {
    const std::string shown = fitted(text, Font::body, ImGui::GetContentRegionAvail().x);
    const Area spot = area(text, size_of(shown, Font::body), tip);
    Pen().text(spot.box.min, shown, Font::body, spot.hovered ? theme::accent.lit(1.25) : theme::accent,
               align::top_left);
    if (spot.hovered) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    record(text);
    return spot.clicked;
}

Box check(std::string_view name, bool& value, std::string_view tip) {
    const Area row = list_row(name, 22, false, tip);
    value = value != row.clicked;
    const Pen pen;
    const Box mark = Box::around({row.box.min.x + px(7), row.box.centre().y}, px(14, 14));
    pen.fill(mark, value ? theme::selected : theme::clear, 3);
    pen.outline(mark, value ? theme::accent : theme::disabled, 3);
    if (value) {
        const ImVec2 middle = mark.centre();
        pen.polyline(std::array{middle + px(-3.5F, 0), middle + px(-1, 2.5F), middle + px(3.5F, -2.5F)}, theme::accent,
                     1.7F);
    }
    pen.text({row.box.min.x + px(24), row.box.centre().y}, name, Font::body, value ? theme::text : theme::dim);
    return Box::around({row.box.max.x - px(18), row.box.centre().y}, px(36, 11));
}

bool fold(std::string_view name, std::string_view note, std::string_view tip) {
    const Area row = list_row(name, 22, false, tip);
    bool& is_open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(std::string(name).c_str()));
    is_open = is_open != row.clicked;
    const ImVec2 left(row.box.min.x, row.box.centre().y);
    const Pen pen;
    pen.text(left + px(7, 0), is_open ? icons::unfold : icons::folded, Font::body, theme::dim, align::centre);
    pen.text(left + px(24, 0), name, Font::name, theme::text);
    pen.text({row.box.max.x, left.y}, note, Font::detail, theme::dim, align::right);
    return is_open;
}

bool menu_item(const MenuItem& item) {
    const std::string words = fitted(item.name, Font::body, px(widest_menu_item));
    const float indent = item.icon.empty() ? 0 : px(26);
    // ImGui would hide whatever follows "##" in a label, so it lays out blanks and we write over them.
    const std::string blanks(
        static_cast<std::size_t>(std::ceil((indent + size_of(words, Font::body).x) / size_of(" ", Font::body).x)), ' ');
    const ImVec2 left = ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetFontSize() / 2);
    ImGui::PushID(UiContext::current().id_for(item.name));
    const bool clicked = ImGui::MenuItem(blanks.c_str(), item.shortcut.c_str(), item.checked, item.enabled);
    ImGui::PopID();
    const Colour ink = item.enabled ? theme::text : theme::disabled;
    Pen().text(left + px(8, 0), item.icon, Font::body, ink, align::centre);
    Pen().text(left + ImVec2(indent, 0), words, Font::body, ink);
    record(words);
    describe_item(item.name, item.tip);
    return clicked;
}

std::optional<std::size_t> segments(std::span<const Choice> choices, std::optional<std::size_t> current, float width) {
    const Pen pen;
    const Box whole = Box::at(ImGui::GetCursorScreenPos(), {width, px(control_height)});
    pen.fill(whole, theme::bar, 5);
    pen.outline(whole, theme::border, 5);
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, 0);
        }
        const Area part =
            area(choices[index].name, {width / static_cast<float>(choices.size()), whole.size().y}, choices[index].tip);
        if (index == current || part.hovered) {
            pen.fill(part.box.grown(-px(2)), index == current ? theme::hover : theme::control, 4);
        }
        pen.text(part.box.centre(), choices[index].name, index == current ? Font::name : Font::body,
                 index == current ? theme::text : theme::dim, align::centre);
        clicked = part.clicked ? index : clicked;
    }
    return clicked;
}

std::optional<std::size_t> tabs(std::span<const Choice> choices, std::size_t current) {
    ImGui::SetCursorPos(px(16, 0));
    float words = 0;
    for (const Choice& choice : choices) {
        words += std::ceil(size_of(choice.name, Font::name).x);
    }
    const float gap =
        std::min(px(22), (ImGui::GetContentRegionAvail().x - px(12) - words) / static_cast<float>(choices.size() - 1));
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, gap);
        }
        const std::string& name = choices[index].name;
        Area tab = area(name.substr(0, name.find(' ')) + " tab", {size_of(name, Font::name).x, px(tab_height)},
                        choices[index].tip);
        Pen().text(tab.box.centre(), name, index == current ? Font::name : Font::body,
                   index == current || tab.hovered ? theme::text : theme::dim, align::centre);
        Pen().fill(tab.box.cut_bottom(px(2)), index == current ? theme::accent : theme::clear);
        clicked = tab.clicked ? index : clicked;
    }
    ImGui::SetCursorPosY(px(tab_height));
    rule();
    ImGui::SetCursorPosY(px(tab_height + 1));
    return clicked;
}

std::optional<std::size_t> dropdown(std::string_view name, std::span<const Choice> choices, std::size_t current,
                                    std::string_view tip) {
    const std::string popup(name);
    const std::string words =
        fitted(choices[current].name, Font::body, px(widest_choice)) + "  " + std::string(icons::unfold);
    const Area spot = area(name, {size_of(words, Font::body).x + px(20), px(control_height)}, tip);
    Pen().fill(spot.box, spot.hovered ? theme::hover : theme::control, 4);
    Pen().text(spot.box.centre(), words, Font::body, theme::text, align::centre);
    if (spot.clicked) {
        ImGui::OpenPopup(popup.c_str());
    }
    std::optional<std::size_t> clicked;
    if (ImGui::BeginPopup(popup.c_str())) {
        for (std::size_t index = 0; index < choices.size(); ++index) {
            if (menu_item({.name = choices[index].name, .tip = choices[index].tip, .checked = index == current})) {
                clicked = index;
            }
        }
        ImGui::EndPopup();
    }
    return clicked;
}

std::optional<float> slider(std::string_view name, std::string_view words, float share, std::string_view tip) {
    Area line = area(name, {0, px(22)}, tip);
    const Box half = line.box.cut_right(line.box.size().x / 2);
    const Box track = Box::around(half.centre(), {half.size().x - px(12), px(4)});
    const ImVec2 knob(track.min.x + track.size().x * share, track.centre().y);
    const Pen pen;
    pen.text({line.box.min.x, knob.y}, words, Font::body, theme::text);
    pen.fill(track, theme::hover, 2);
    pen.fill({track.min, {knob.x, track.max.y}}, theme::accent, 2);
    pen.disc(knob, px(6), theme::text);
    record(words);
    return line.held ? std::optional(std::clamp((ImGui::GetIO().MousePos.x - track.min.x) / track.size().x, 0.0F, 1.0F))
                     : std::nullopt;
}

bool entry(const Entry& entry) {
    const float width = ImGui::GetContentRegionAvail().x - px(20);
    const float height = size_of(entry.text, Font::detail, width).y;
    const Area row = list_row(entry.name, height / px(1) + 30, entry.selected, entry.tip);
    const Pen pen;
    pen.text(row.box.min + px(6, 13), entry.icon, Font::detail, entry.colour, align::centre);
    pen.text(row.box.min + px(20, 13), entry.note, Font::heading, entry.colour);
    pen.wrapped_text(row.box.min + px(20, 23), entry.text, Font::detail, theme::text, width);
    record(entry.text);
    return row.clicked;
}

bool text_field(std::string_view name, std::string& value, const char* hint, float width) {
    ImGui::SetNextItemWidth(width);
    const bool entered = ImGui::InputTextWithHint(("##" + std::string(name)).c_str(), hint, &value,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    UiContext::current().fonts().need(value, Font::body);
    describe_item(name, {});
    return entered;
}

bool begin_card(const char* name, float width) {
    if (!ImGui::IsPopupOpen(name)) {
        ImGui::OpenPopup(name);
    }
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, align::centre);
    ImGui::SetNextWindowSize({px(width), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(24, 20));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    const bool open = ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    return open;
}

} // namespace fairway::app::ui
