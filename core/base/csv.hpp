#pragma once

#include "base/result.hpp"

#include <memory>

namespace fairway {

namespace limits {

inline constexpr std::size_t table_rows = 1'000'000;
inline constexpr std::size_t table_columns = 16'384; ///< As many as a spreadsheet has.

} // namespace limits

/// The layout of a table, as read from its header row.
struct CsvHeader {
    std::vector<std::string> columns; ///< In lower case, with `_` between words.
    std::vector<std::size_t> used;    ///< Indexes of the columns that the caller asked for. Rows keep only these.
    char separator = ',';
    std::size_t line = 0; ///< Counted from 0.
};

/// One row of a table that a person or a spreadsheet wrote.
class CsvRow {
public:
    CsvRow(std::size_t line, std::shared_ptr<const CsvHeader> header, std::string cells)
        : line_(line), header_(std::move(header)), cells_(std::move(cells)) {}

    /// The trimmed text of a cell, or an empty string if the table has no such column. `column` must be one of the
    /// columns that were passed to `read_csv`.
    std::string_view text(std::string_view column) const;
    /// A decimal comma is understood wherever it cannot be a thousands separator.
    Result<double> number(std::string_view column) const;
    /// An error that names this row's line.
    tl::unexpected<Error> reject(std::string_view cause) const { return fail("line {}: {}", line_, cause); }

private:
    std::size_t line_;
    std::shared_ptr<const CsvHeader> header_;
    std::string cells_; ///< The used cells, one to a line. Separate strings would take four times the memory.
};

/// The columns that a reader uses. A table may have others.
struct CsvColumns {
    std::vector<std::string> required;
    std::vector<std::string> optional;
};

/// Reads a table whose header names the columns in any order and letter case. Commas, semicolons or tabs may
/// separate the cells. Blank rows, repeats of the header and any lines above it are passed over.
Result<std::vector<CsvRow>> read_csv(std::string_view text, const CsvColumns& columns);

} // namespace fairway
