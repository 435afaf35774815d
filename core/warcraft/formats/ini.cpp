#include "base/text.hpp"
#include "warcraft/formats/text_table.hpp"

namespace fairway::warcraft {

TextTable parse_ini(std::string_view text) {
    TextTable table;
    TextRow* section = nullptr;
    for (std::string_view line : lines_of(text)) {
        line = trimmed(line.substr(0, line.find("//")));
        const std::size_t equals = line.find('=');
        if (line.starts_with('[') && line.ends_with(']')) {
            section = &table[std::string(trimmed(line.substr(1, line.size() - 2)))];
        } else if (section != nullptr && equals != std::string_view::npos) {
            (*section)[lower_case(trimmed(line.substr(0, equals)))] = trimmed(line.substr(equals + 1));
        }
    }
    return table;
}

} // namespace fairway::warcraft
