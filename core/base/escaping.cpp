#include "base/escaping.hpp"

#include "base/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace fairway {
namespace {

struct CharacterRange {
    std::string_view first;
    std::string_view last;
};

/// Characters that are valid UTF-8 but unsafe to print. The control characters below the space are left to `one_line`,
/// because some text has line breaks. The ranges are written as bytes, because compilers warn about bidirectional
/// control characters in source code.
constexpr std::array unsafe_characters{
    CharacterRange{"\x7F", "\x7F"},                 // Delete.
    CharacterRange{"\xC2\x80", "\xC2\x9F"},         // U+0080 to U+009F. A terminal takes U+009B as it does ESC [.
    CharacterRange{"\xE2\x80\xA8", "\xE2\x80\xAE"}, // U+2028 to U+202E break or reorder a line,
    CharacterRange{"\xE2\x81\xA6", "\xE2\x81\xA9"}, // and so do U+2066 to U+2069.
    CharacterRange{"\xEF\xBF\xBE", "\xEF\xBF\xBF"}, // U+FFFE and U+FFFF are barred from XML.
};

/// The length in bytes of the first character if it is unsafe, or else 0. Comparing bytes is enough, because UTF-8
/// sorts in the order of its code points.
std::size_t unsafe_prefix_bytes(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x7F) {
        return 0;
    }
    for (const auto& [first, last] : unsafe_characters) {
        if (const std::string_view letter = text.substr(0, first.size()); letter >= first && letter <= last) {
            return letter.size();
        }
    }
    return 0;
}

bool begins_a_formula(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of(" \""), cell.size()));
    // Spreadsheets for East Asia take the full-width signs too.
    return std::ranges::any_of(std::array{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"},
                               [&](const char* sign) { return cell.starts_with(sign); });
}

} // namespace

std::string valid_utf8(std::string_view text) {
    const std::string well_formed = utf8::replace_invalid(text);
    std::string valid;
    for (std::string_view rest = well_formed; !rest.empty();) {
        const std::size_t dropped = unsafe_prefix_bytes(rest);
        valid += dropped > 0 ? "\uFFFD" : rest.substr(0, 1);
        rest.remove_prefix(std::max<std::size_t>(dropped, 1));
    }
    return valid;
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text);
}

bool has_unsafe_character(std::string_view text) {
    while (!text.empty() && unsafe_prefix_bytes(text) == 0) {
        text.remove_prefix(1);
    }
    return !text.empty();
}

std::string csv_field(std::string_view text) {
    const std::string line = valid_utf8(one_line(text));
    // A spreadsheet that expects semicolons starts a new cell after each one, even inside quotes.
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
