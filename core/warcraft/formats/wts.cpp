#include "warcraft/formats/wts.hpp"

#include "base/text.hpp"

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

StringTable::StringTable(std::string_view text) {
    constexpr std::string_view heading = "STRING ";
    std::optional<int> number;
    std::string* body = nullptr;
    for (const std::string_view line : lines_of(text)) {
        if (body != nullptr && line.starts_with('}')) {
            body = nullptr;
        } else if (body != nullptr) {
            body->append(line).append("\n");
        } else if (line.starts_with(heading)) {
            number = parse_integer(line.substr(heading.size()));
        } else if (line.starts_with('{') && number) {
            body = &(entries_[*number] = "");
        }
    }
}

std::string StringTable::display(std::string_view text) const {
    constexpr std::string_view reference = "TRIGSTR_";
    if (text.starts_with(reference)) {
        const auto entry = entries_.find(parse_integer(text.substr(reference.size())).value_or(-1));
        text = entry == entries_.end() ? std::string_view{} : entry->second;
    }
    return std::string(trimmed(one_line(without_markup(text))));
}

} // namespace fairway::warcraft
