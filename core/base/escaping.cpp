#include "base/escaping.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace fairway {
namespace {

struct Letter {
    std::size_t bytes = 1;
    std::optional<char32_t> code; ///< Nothing if those bytes are not UTF-8.
};

Letter first_letter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return {1, lead};
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return {};
    }
    const std::size_t bytes = 2 + std::size_t{lead >= 0xE0} + std::size_t{lead >= 0xF0};
    char32_t code = lead & (0x7FU >> bytes);
    for (std::size_t index = 1; index < bytes; ++index) {
        if (index == text.size() || (static_cast<unsigned char>(text[index]) & 0xC0U) != 0x80) {
            return {index, std::nullopt};
        }
        code = code << 6U | (static_cast<unsigned char>(text[index]) & 0x3FU);
    }
    const bool is_overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return {bytes, is_overlong || is_surrogate || code > 0x10FFFF ? std::nullopt : std::optional(code)};
}

/// Well formed, and yet no text. The controls below the space are left to `one_line`, since some text has lines.
bool is_no_text(char32_t code) {
    const bool is_control = code >= 0x7F && code <= 0x9F; // A terminal takes U+009B as it does ESC [.
    const bool breaks_or_reorders_a_line = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    const bool is_barred_from_xml = code == 0xFFFE || code == 0xFFFF;
    return is_control || breaks_or_reorders_a_line || is_barred_from_xml;
}

bool begins_a_formula(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of(" \""), cell.size()));
    // Spreadsheets for East Asia take the full-width signs too.
    return std::ranges::any_of(std::array{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"},
                               [&](const char* sign) { return cell.starts_with(sign); });
}

} // namespace

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const Letter letter = first_letter(text);
        valid += letter.code && !is_no_text(*letter.code) ? text.substr(0, letter.bytes) : "\uFFFD";
        text.remove_prefix(letter.bytes);
    }
    return valid;
}

std::string csv_field(std::string_view text) {
    const std::string line = valid_utf8(one_line(text));
    // A spreadsheet that expects semicolons begins a cell after each, whatever our quotes say.
    std::vector<std::string> cells;
    for (const std::string_view cell : split(line, ';')) {
        std::string& escaped = cells.emplace_back(begins_a_formula(cell) ? "'" : "");
        for (const char letter : cell) {
            escaped.append(letter == '"' ? 2 : 1, letter);
        }
    }
    const std::string field = joined(cells, ";");
    return line.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : valid_utf8(one_line(text))) {
        switch (letter) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        default: escaped += letter;
        }
    }
    return escaped;
}

} // namespace fairway
