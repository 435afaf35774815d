#pragma once

#include "base/result.hpp"

#include <map>
#include <span>

namespace fairway {

/// One row of a table that a person or a spreadsheet wrote.
class CsvRow {
public:
    CsvRow(std::size_t line, char separator, std::map<std::string, std::string> cells)
        : line_(line), separator_(separator), cells_(std::move(cells)) {}

    /// Trimmed; empty if the table lacks the column. `column` is in lower case.
    std::string text(const std::string& column) const;
    /// A decimal comma is understood wherever it cannot be a thousands separator.
    Result<double> number(const std::string& column) const;
    /// An error that names this row's line.
    tl::unexpected<Error> reject(std::string_view cause) const { return fail("line {}: {}", line_, cause); }

private:
    std::size_t line_;
    char separator_;
    std::map<std::string, std::string> cells_;
};

/// Reads a table whose header names all of `required`, in any order and letter case. Commas, semicolons or tabs may
/// separate the cells. Blank rows, repeats of the header and any lines above it are passed over.
Result<std::vector<CsvRow>> read_csv(std::string_view text, std::span<const std::string> required);

} // namespace fairway
