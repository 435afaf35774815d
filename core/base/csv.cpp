#include "base/csv.hpp"

#include "base/escaping.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <span>

namespace fairway {
namespace {

using Cells = std::vector<std::string>;

void trim(std::string& cell) {
    if (const std::string_view core = trimmed(cell); core.size() < cell.size()) {
        cell = std::string(core);
    }
}

/// Splits the record that starts at `lines[next]`, and moves `next` past it: a quoted cell may hold line breaks.
Result<Cells> take_record(std::span<const std::string_view> lines, std::size_t& next, char separator) {
    Cells cells;
    cells.reserve(8);
    cells.emplace_back();
    bool quoted = false;
    bool is_blank = true; // The present cell, so far.
    do {
        char previous = 0;
        for (const char letter : lines[next]) {
            if (letter == '"' && (quoted || previous == '"' || is_blank)) {
                if (!quoted && previous == '"') {
                    cells.back() += '"'; // A doubled quote stands for one.
                }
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
        if (quoted) {
            cells.back() += ' '; // In place of the line break.
        }
    } while (++next < lines.size() && quoted);
    std::ranges::for_each(cells, trim);
    if (quoted) {
        return fail("a quote is never closed");
    }
    return cells;
}

/// "From X" is the column `from_x`.
std::string column_named(std::string_view title) {
    std::string name = lower_case(title);
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return name;
}

/// Whether two words differ by one letter that is added, dropped, changed or swapped with the next.
bool differ_by_one_typo(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return std::max(a.size(), b.size()) == 1 || (a.size() == 2 && std::ranges::equal(a, b | std::views::reverse));
}

/// Rejects duplicate and misspelt column titles. Unknown columns are ignored, so a misspelt optional column would
/// otherwise change the answers without a warning.
Result<void> check_titles(const Cells& titles, const CsvColumns& columns) {
    for (const std::vector<std::string>& names : {columns.required, columns.optional}) {
        for (const std::string& name : names) {
            const auto count = std::ranges::count(titles, name);
            const auto like = std::ranges::find_if(titles, std::bind_front(differ_by_one_typo, name));
            if (count > 1) {
                return fail("two columns are called {}", name);
            }
            if (count == 0 && like != titles.end()) {
                return fail(R"(the column "{}" looks like a misspelt "{}"; mend its name, or give it quite another)",
                            *like, name);
            }
        }
    }
    return {};
}

std::optional<CsvHeader> find_header(std::span<const std::string_view> lines, std::span<const std::string> required) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!contains_ignoring_case(lines[line], split(required.front(), '_').front())) {
            continue;
        }
        for (const char separator : {',', ';', '\t'}) {
            std::size_t first = 0;
            Cells columns = take_record(lines.subspan(line, 1), first, separator).value_or(Cells{});
            std::ranges::transform(columns, columns.begin(), column_named);
            if (std::ranges::all_of(required,
                                    [&](const std::string& name) { return std::ranges::count(columns, name) > 0; })) {
                return CsvHeader{.columns = columns, .separator = separator, .line = line};
            }
        }
    }
    return std::nullopt;
}

std::string used_cells(const Cells& cells, const CsvHeader& header) {
    std::string lines;
    for (const std::size_t column : header.used) {
        lines.append(column < cells.size() ? cells[column] : "").append("\n");
    }
    return lines;
}

Result<std::vector<CsvRow>> read_rows(std::span<const std::string_view> lines,
                                      const std::shared_ptr<const CsvHeader>& header) {
    std::vector<CsvRow> rows;
    for (std::size_t next = header->line + 1; next < lines.size();) {
        const std::size_t line = next + 1;
        Result<Cells> cells = take_record(lines, next, header->separator);
        if (!cells) {
            return fail("line {}: {}", line, cells.error().message);
        }
        const bool is_header = std::ranges::equal(*cells, header->columns, {}, column_named);
        while (!cells->empty() && cells->back().empty()) {
            cells->pop_back();
        }
        if (cells->size() > header->columns.size()) {
            return fail("line {}: {} cells, but the header has {}; put quotes round any cell that holds the separator",
                        line, cells->size(), header->columns.size());
        }
        if (!cells->empty() && !is_header) {
            rows.emplace_back(line, header, used_cells(*cells, *header));
        }
        if (rows.size() > limits::table_rows) {
            return fail("more than the limit of {}", counted(limits::table_rows, "row"));
        }
    }
    return rows;
}

} // namespace

std::string_view CsvRow::text(std::string_view column) const {
    std::string_view rest = cells_;
    for (const std::size_t used : header_->used) {
        const std::string_view cell(rest.begin(), std::ranges::find(rest, '\n'));
        if (header_->columns[used] == column) {
            return cell;
        }
        rest.remove_prefix(cell.size() + 1);
    }
    return {};
}

Result<double> CsvRow::number(std::string_view column) const {
    const std::string_view cell = text(column);
    if (const std::optional<int> whole = parse_integer(cell)) {
        return *whole;
    }
    std::string digits(cell);
    if (constexpr std::string_view minus_sign = "\u2212"; digits.starts_with(minus_sign)) {
        digits.replace(0, minus_sign.size(), "-");
    }
    // Where semicolons separate the cells, a point may be the mark between thousands too.
    const std::size_t mark = digits.find_first_of(header_->separator == ';' ? ",." : ",");
    const int before = std::abs(parse_integer(digits.substr(0, std::min<std::size_t>(mark, 6))).value_or(0));
    if (mark != std::string::npos && digits.size() - mark == 4 && before > 0 && before < 1000) {
        return reject(fmt::format(R"({} is "{}", where the {} could mark thousands or decimals; write it without one)",
                                  column, digits, digits[mark] == ',' ? "comma" : "point"));
    }
    std::ranges::replace(digits, ',', '.');
    if (const std::optional<double> value = parse_number(digits)) {
        return *value;
    }
    return reject(fmt::format(R"(expected a plain number for {}, found "{:.60}")", column, cell));
}

Result<std::vector<CsvRow>> read_csv(std::string_view text, const CsvColumns& columns) {
    const Result<std::vector<std::string_view>> lines = lines_within_limits(text);
    if (!lines) {
        return fail(lines.error());
    }
    if (const auto line = std::ranges::find_if_not(*lines, is_utf8); line != lines->end()) {
        return fail(R"(line {} is not UTF-8; save the table as "CSV UTF-8")", line - lines->begin() + 1);
    }
    std::optional<CsvHeader> header = find_header(*lines, columns.required);
    if (!header) {
        return fail("expected a header row that names the columns {}, in a file saved as UTF-8",
                    joined(columns.required, ", "));
    }
    if (const Result<void> clear = check_titles(header->columns, columns); !clear) {
        return fail("line {}: {}", header->line + 1, clear.error().message);
    }
    for (std::size_t index = 0; index < header->columns.size(); ++index) {
        const std::string& name = header->columns[index];
        if (std::ranges::count(columns.required, name) + std::ranges::count(columns.optional, name) > 0) {
            header->used.push_back(index);
        }
    }
    return read_rows(*lines, std::make_shared<const CsvHeader>(*header));
}

} // namespace fairway
