#include "app/window/theme.hpp"

#include "base/embedded.hpp"

namespace fairway::embedded {
EmbeddedFiles fonts();
} // namespace fairway::embedded

namespace fairway::app {
namespace {

constexpr float body_size = 15;

// Pairs of first and last code points: Latin, Greek and Cyrillic, punctuation, the minus sign, and U+FFFD.
constexpr std::array<ImWchar, 13> letters{0x20,   0x17F,  0x384,  0x3CE,  0x400,  0x491, 0x2013,
                                          0x2026, 0x2212, 0x2212, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 3> symbols{0xF000, 0xF280, 0};

void add_font(std::string_view file, float size, const ImWchar* ranges, bool merge = false) {
    const ByteView bytes = embedded_file(embedded::fonts(), file);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false; // ImGui then makes its own copy, and never writes to ours.
    config.MergeMode = merge;
    config.OversampleH = merge ? 1 : 2;
    config.RasterizerMultiply = 1.15F;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                                               size, &config, ranges);
}

/// In the order of `Font`.
void add_fonts(float scale) {
    ImGui::GetIO().Fonts->Clear();
    for (const auto& [file, size] : {std::pair("Roboto-Regular.ttf", body_size),
                                     {"Roboto-Regular.ttf", 13},
                                     {"Roboto-Medium.ttf", 15},
                                     {"Roboto-Medium.ttf", 13},
                                     {"Roboto-Medium.ttf", 20},
                                     {"Roboto-Italic.ttf", 13}}) {
        add_font(file, size * scale, letters.data());
        if (size <= body_size && !std::string_view(file).ends_with("Italic.ttf")) {
            add_font("fontawesome-webfont.ttf", (size - 2) * scale, symbols.data(), true);
        }
    }
}

void set_colours(ImGuiStyle& style) {
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
        }
    };
    std::ranges::fill(style.Colors, ImGui::ColorConvertU32ToFloat4(packed(theme::control)));
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::disabled, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(theme::bar, {ImGuiCol_MenuBarBg});
    paint(theme::clear,
          {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_NavHighlight});
    paint(theme::border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(theme::hover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                         ImGuiCol_HeaderHovered, ImGuiCol_Header});
    paint(theme::selected, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
    paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    paint(theme::accent.faded(0.35), {ImGuiCol_TextSelectedBg});
    paint(theme::ink.faded(0.65), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void theme::apply(float scale) {
    add_fonts(scale);
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {16, 12};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {8, 8};
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = 10;
    style.WindowRounding = style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = style.GrabRounding = 4;
    style.ChildRounding = style.PopupRounding = 6;
    style.ScaleAllSizes(scale);
    set_colours(style);
}

ImFont* font_of(Font font) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

float px(float length) {
    return length * font_of(Font::body)->FontSize / body_size;
}

} // namespace fairway::app
