#include "base/escaping.hpp"

#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace fairway {

std::string valid_utf8(std::string_view text) {
    using nlohmann::json;
    return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace)).get<std::string>();
}

std::string csv_field(std::string_view text) {
    const bool looks_like_formula = text.find_first_of("=+-@\t\r") == 0;
    std::string field = looks_like_formula ? "'" : "";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return text.find_first_of(",;\"\r\n") == std::string_view::npos ? field : '"' + field + '"';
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
