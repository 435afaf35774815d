#include "base/csv.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace fairway {
namespace {

using Cells = std::vector<std::string>;

/// Splits the record that starts at `lines[next]`, and moves `next` past it: a quoted cell may hold line breaks.
Result<Cells> take_record(std::span<const std::string_view> lines, std::size_t& next, char separator) {
    Cells cells(1);
    bool quoted = false;
    bool is_blank = true; // The present cell, so far.
    do {
        char previous = 0;
        for (const char letter : lines[next]) {
            if (letter == '"' && (quoted || previous == '"' || is_blank)) {
                cells.back() += !quoted && previous == '"' ? "\"" : "";
                quoted = !quoted;
            } else if (letter == separator && !quoted) {
                cells.emplace_back();
                is_blank = true;
            } else {
                cells.back() += letter;
                is_blank = is_blank && (letter == ' ' || letter == '\t');
            }
            previous = letter;
        }
        if (cells.size() > limits::table_columns) {
            return fail("more than the limit of {}", counted(limits::table_columns, "column"));
        }
        cells.back() += quoted ? " " : "";
    } while (++next < lines.size() && quoted);
    for (std::string& cell : cells) {
        cell = std::string(trimmed(cell));
    }
    return quoted ? fail("a quote is never closed") : Result<Cells>(std::move(cells));
}

Cells in_lower_case(Cells cells) {
    std::ranges::transform(cells, cells.begin(), lower_case);
    return cells;
}

std::optional<CsvHeader> find_header(std::span<const std::string_view> lines, std::span<const std::string> required) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!contains_ignoring_case(lines[line], required.front())) {
            continue;
        }
        for (const char separator : {',', ';', '\t'}) {
            std::size_t first = 0;
            const Cells columns =
                in_lower_case(take_record(lines.subspan(line, 1), first, separator).value_or(Cells{}));
            if (std::ranges::all_of(required,
                                    [&](const std::string& name) { return std::ranges::count(columns, name) > 0; })) {
                return CsvHeader{columns, separator, line};
            }
        }
    }
    return std::nullopt;
}

Result<std::vector<CsvRow>> read_rows(std::span<const std::string_view> lines,
                                      const std::shared_ptr<const CsvHeader>& header) {
    std::vector<CsvRow> rows;
    std::size_t cells_kept = 0;
    for (std::size_t next = header->line + 1; next < lines.size();) {
        const std::size_t line = next + 1;
        Result<Cells> cells = take_record(lines, next, header->separator);
        if (!cells) {
            return fail("line {}: {}", line, cells.error().message);
        }
        const bool is_header = std::ranges::equal(*cells, header->columns, equal_ignoring_case);
        while (!cells->empty() && cells->back().empty()) {
            cells->pop_back();
        }
        if (cells->size() > header->columns.size()) {
            return fail("line {}: {} cells, but the header has {}; put quotes round any cell that holds the separator",
                        line, cells->size(), header->columns.size());
        }
        if (!cells->empty() && !is_header) {
            cells->shrink_to_fit();
            cells_kept += cells->size();
            rows.emplace_back(line, header, std::move(*cells));
        }
        if (rows.size() > limits::table_rows || cells_kept > limits::table_cells) {
            return fail("more than the limit of {} or {}", counted(limits::table_rows, "row"),
                        counted(limits::table_cells, "cell"));
        }
    }
    return rows;
}

} // namespace

std::string CsvRow::text(const std::string& column) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(header_->columns, column) - header_->columns.begin());
    return index < cells_.size() ? cells_[index] : std::string();
}

Result<double> CsvRow::number(const std::string& column) const {
    std::string digits = text(column);
    if (constexpr std::string_view minus_sign = "\u2212"; digits.starts_with(minus_sign)) {
        digits.replace(0, minus_sign.size(), "-");
    }
    // Where semicolons separate the cells, a point may be the mark between thousands too.
    const std::size_t mark = digits.find_first_of(header_->separator == ';' ? ",." : ",");
    const int whole = std::abs(parse_integer(digits.substr(0, std::min<std::size_t>(mark, 6))).value_or(0));
    if (mark != std::string::npos && digits.size() - mark == 4 && whole > 0 && whole < 1000) {
        return reject(fmt::format(R"({} is "{}", where the {} could mark thousands or decimals; write it without one)",
                                  column, digits, digits[mark] == ',' ? "comma" : "point"));
    }
    std::ranges::replace(digits, ',', '.');
    if (const std::optional<double> value = parse_number(digits)) {
        return *value;
    }
    return reject(fmt::format(R"(expected a plain number for {}, found "{:.60}")", column, text(column)));
}

Result<std::vector<CsvRow>> read_csv(std::string_view text, std::span<const std::string> required) {
    const Result<std::vector<std::string_view>> lines = lines_within_limits(text);
    if (!lines) {
        return fail(lines.error());
    }
    const std::optional<CsvHeader> header = find_header(*lines, required);
    if (!header) {
        return fail("expected a header row that names the columns {}, in a file saved as UTF-8",
                    joined({required.begin(), required.end()}, ", "));
    }
    for (const std::string& name : required) {
        if (std::ranges::count(header->columns, name) > 1) {
            return fail("line {}: two columns are called {}", header->line + 1, name);
        }
    }
    return read_rows(*lines, std::make_shared<const CsvHeader>(*header));
}

} // namespace fairway
