#include "base/csv.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace fairway {
namespace {

using Cells = std::vector<std::string>;

/// Splits the record that starts at `lines[next]`, and moves `next` past it: a quoted cell may hold line breaks.
/// Nothing if a quote is never closed.
std::optional<Cells> take_record(std::span<const std::string_view> lines, std::size_t& next, char separator) {
    Cells cells(1);
    bool quoted = false;
    do {
        char previous = 0;
        for (const char letter : lines[next]) {
            if (letter == '"' && (quoted || previous == '"' || trimmed(cells.back()).empty())) {
                cells.back() += !quoted && previous == '"' ? "\"" : "";
                quoted = !quoted;
            } else if (letter == separator && !quoted) {
                cells.emplace_back();
            } else {
                cells.back() += letter;
            }
            previous = letter;
        }
        cells.back() += quoted ? " " : "";
    } while (++next < lines.size() && quoted);
    for (std::string& cell : cells) {
        cell = std::string(trimmed(cell));
    }
    return quoted ? std::nullopt : std::optional(cells);
}

Cells in_lower_case(Cells cells) {
    std::ranges::transform(cells, cells.begin(), lower_case);
    return cells;
}

struct Header {
    Cells columns;
    char separator = ',';
    std::size_t line = 0;
};

std::optional<Header> find_header(std::span<const std::string_view> lines, std::span<const std::string> required) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const char separator : {',', ';', '\t'}) {
            std::size_t first = 0;
            const Cells columns =
                in_lower_case(take_record(lines.subspan(line, 1), first, separator).value_or(Cells{}));
            if (std::ranges::all_of(required,
                                    [&](const std::string& name) { return std::ranges::count(columns, name) > 0; })) {
                return Header{columns, separator, line};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string CsvRow::text(const std::string& column) const {
    const auto cell = cells_.find(column);
    return cell == cells_.end() ? std::string() : cell->second;
}

Result<double> CsvRow::number(const std::string& column) const {
    std::string digits = text(column);
    if (constexpr std::string_view minus_sign = "\u2212"; digits.starts_with(minus_sign)) {
        digits.replace(0, minus_sign.size(), "-");
    }
    // Where semicolons separate the cells, a point may be the mark between thousands too.
    const std::size_t mark = digits.find_first_of(separator_ == ';' ? ",." : ",");
    const int whole = std::abs(parse_integer(digits.substr(0, std::min<std::size_t>(mark, 6))).value_or(0));
    if (mark != std::string::npos && digits.size() - mark == 4 && whole > 0 && whole < 1000) {
        return reject(fmt::format(R"({} is "{}", where the {} could mark thousands or decimals; write it without one)",
                                  column, digits, digits[mark] == ',' ? "comma" : "point"));
    }
    std::ranges::replace(digits, ',', '.');
    if (const std::optional<double> value = parse_number(digits)) {
        return *value;
    }
    return reject(fmt::format(R"(expected a plain number for {}, found "{}")", column, text(column)));
}

Result<std::vector<CsvRow>> read_csv(std::string_view text, std::span<const std::string> required) {
    const std::vector<std::string_view> lines = lines_of(text);
    const std::optional<Header> header = find_header(lines, required);
    if (!header) {
        return fail("expected a header row that names the columns {}, in a file saved as UTF-8",
                    joined({required.begin(), required.end()}, ", "));
    }
    for (const std::string& name : required) {
        if (std::ranges::count(header->columns, name) > 1) {
            return fail("line {}: two columns are called {}", header->line + 1, name);
        }
    }
    std::vector<CsvRow> rows;
    for (std::size_t next = header->line + 1; next < lines.size();) {
        const std::size_t line = next + 1;
        std::optional<Cells> cells = take_record(lines, next, header->separator);
        if (!cells) {
            return fail("line {}: a quote is never closed", line);
        }
        const bool is_header = in_lower_case(*cells) == header->columns;
        while (!cells->empty() && cells->back().empty()) {
            cells->pop_back();
        }
        if (cells->size() > header->columns.size()) {
            return fail("line {}: {} cells, but the header has {}; put quotes round any cell that holds the separator",
                        line, cells->size(), header->columns.size());
        }
        if (!cells->empty() && !is_header) {
            std::map<std::string, std::string> named;
            for (std::size_t index = 0; index < cells->size(); ++index) {
                named.emplace(header->columns[index], std::move((*cells)[index]));
            }
            rows.emplace_back(line, header->separator, std::move(named));
        }
    }
    return rows;
}

} // namespace fairway
