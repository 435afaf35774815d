#include "warcraft/formats/wts.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "warcraft/limits.hpp"

namespace fairway::warcraft {
namespace {

std::string without_markup(std::string_view text) {
    constexpr std::size_t colour_code_length = 10; // |cAARRGGBB
    std::string plain;
    while (!text.empty()) {
        const std::string code = lower_case(text.substr(0, 2));
        if (code == "|c" && text.size() >= colour_code_length) {
            text.remove_prefix(colour_code_length);
        } else if (code == "|r" || code == "|n") {
            plain += code == "|n" ? " " : "";
            text.remove_prefix(2);
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

} // namespace

Result<StringTable> StringTable::parse(std::string_view text) {
    const Result<std::vector<std::string_view>> lines = lines_within_limits(text);
    if (!lines) {
        return fail(lines.error());
    }
    StringTable table;
    constexpr std::string_view heading = "STRING ";
    std::optional<int> number;
    std::string* body = nullptr;
    for (const std::string_view line : *lines) {
        if (body != nullptr && line.starts_with('}')) {
            body = nullptr;
        } else if (body != nullptr) {
            body->append(line).append("\n");
        } else if (line.starts_with(heading)) {
            number = parse_integer(line.substr(heading.size()));
        } else if (line.starts_with('{') && number) {
            body = &(table.entries_[*number] = "");
        }
    }
    return table;
}

std::string StringTable::display(std::string_view text) const {
    constexpr std::string_view reference = "TRIGSTR_";
    if (text.starts_with(reference)) {
        const auto entry = entries_.find(parse_integer(text.substr(reference.size())).value_or(-1));
        text = entry == entries_.end() ? std::string_view{} : entry->second;
    }
    // A colour for each letter makes a name many times as long as it shows.
    return short_name(trimmed(one_line(without_markup(text.substr(0, limits::field_bytes)))));
}

std::string short_name(std::string_view text) {
    std::size_t end = std::min(text.size(), limits::name_bytes);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) {
        --end; // Not in the middle of a UTF-8 character.
    }
    return one_line(text.substr(0, end));
}

} // namespace fairway::warcraft
