#include "base/text.hpp"
#include "warcraft/formats/text_table.hpp"

namespace fairway::warcraft {
namespace {

/// The position that the records so far have moved to: X and Y each keep their last value.
struct Cursor {
    int column = 0;
    int row = 0;
};

/// Splits off the next field. A semicolon inside quotes belongs to the text.
std::string_view take_field(std::string_view& line) {
    std::size_t from = 0;
    if (line.starts_with("K\"")) {
        from = std::min(line.find("\";", 2), line.size());
    }
    const std::size_t end = std::min(line.find(';', from), line.size());
    const std::string_view field = line.substr(0, end);
    line.remove_prefix(std::min(end + 1, line.size()));
    return field;
}

/// Moves the cursor as a `C` or `F` record says, and returns the value that it gives the cell there.
std::optional<std::string_view> read_record(std::string_view line, Cursor& cursor) {
    const std::string_view kind = take_field(line);
    std::optional<std::string_view> value;
    while (!line.empty() && (kind == "C" || kind == "F")) {
        const std::string_view field = take_field(line);
        if (field.starts_with('X')) {
            cursor.column = parse_integer(field.substr(1)).value_or(cursor.column);
        } else if (field.starts_with('Y')) {
            cursor.row = parse_integer(field.substr(1)).value_or(cursor.row);
        } else if (field.starts_with('K') && kind == "C") {
            const bool quoted = field.size() >= 3 && field[1] == '"' && field.back() == '"';
            value = quoted ? field.substr(2, field.size() - 3) : field.substr(1);
        }
    }
    return value;
}

} // namespace

Result<TextTable> parse_slk(std::string_view text, const std::set<std::string>& wanted) {
    std::map<int, std::string> column_names;
    std::map<int, std::map<int, std::string_view>> cells;
    Cursor cursor;
    for (const std::string_view line : lines_of(text)) {
        if (trimmed(line) == "E") {
            break;
        }
        const std::optional<std::string_view> value = read_record(line, cursor);
        if (value && cursor.row != 1) {
            cells[cursor.row][cursor.column] = *value;
        } else if (value && (cursor.column == 1 || wanted.contains(lower_case(*value)))) {
            column_names[cursor.column] = lower_case(*value);
        }
    }
    if (column_names.erase(1) == 0) {
        return fail("not an SLK table: it has no header row");
    }

    TextTable table;
    for (auto& [number, row] : cells) {
        if (row.contains(1)) {
            TextRow& kept = table[std::string(row[1])];
            for (const auto& [column, name] : column_names) {
                kept[name] = row[column];
            }
        }
    }
    return table;
}

} // namespace fairway::warcraft
