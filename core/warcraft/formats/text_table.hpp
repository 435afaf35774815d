#pragma once

#include "base/result.hpp"

#include <map>
#include <set>

namespace fairway::warcraft {

/// Cell texts by column name, which is in lower case because the game's own tables vary.
using TextRow = std::map<std::string, std::string, std::less<>>;

/// Rows by key, whose letter case matters.
using TextTable = std::map<std::string, TextRow, std::less<>>;

/// Reads an SLK spreadsheet: row 1 names the columns, and column 1 is the key. Of the `wanted` columns, every row gets
/// those that the file has, with empty text where its cell is missing.
Result<TextTable> parse_slk(std::string_view text, const std::set<std::string>& wanted);

/// Reads an INI file, a row for each `[section]`, with those of the `wanted` keys that it has. Lines that make no sense
/// are passed over, as the game does.
Result<TextTable> parse_ini(std::string_view text, const std::set<std::string>& wanted);

/// The error names the limit that a table with this many rows, or a cell with this value, is past.
Result<void> check_table_limits(std::size_t rows, std::string_view value);

} // namespace fairway::warcraft
