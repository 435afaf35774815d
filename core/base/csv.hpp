#pragma once

#include "base/result.hpp"

#include <memory>
#include <span>

namespace fairway {

namespace limits {

inline constexpr std::size_t table_rows = 1'000'000;
inline constexpr std::size_t table_columns = 16'384; ///< As many as a spreadsheet has.
inline constexpr std::size_t table_cells = 8'000'000;

} // namespace limits

/// What the header row of a table tells.
struct CsvHeader {
    std::vector<std::string> columns; ///< In lower case.
    char separator = ',';
    std::size_t line = 0; ///< Counted from 0.
};

/// One row of a table that a person or a spreadsheet wrote.
class CsvRow {
public:
    CsvRow(std::size_t line, std::shared_ptr<const CsvHeader> header, std::vector<std::string> cells)
        : line_(line), header_(std::move(header)), cells_(std::move(cells)) {}

    /// Trimmed; empty if the table lacks the column. `column` is in lower case.
    std::string text(const std::string& column) const;
    /// A decimal comma is understood wherever it cannot be a thousands separator.
    Result<double> number(const std::string& column) const;
    /// An error that names this row's line.
    tl::unexpected<Error> reject(std::string_view cause) const { return fail("line {}: {}", line_, cause); }

private:
    std::size_t line_;
    std::shared_ptr<const CsvHeader> header_;
    std::vector<std::string> cells_; ///< Without the empty ones at the end.
};

/// Reads a table whose header names all of `required`, in any order and letter case. Commas, semicolons or tabs may
/// separate the cells. Blank rows, repeats of the header and any lines above it are passed over.
Result<std::vector<CsvRow>> read_csv(std::string_view text, std::span<const std::string> required);

} // namespace fairway
