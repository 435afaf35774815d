#pragma once

#include "base/result.hpp"

namespace fairway::scenario {

/// Reads through JSON text, comments allowed, and keeps nothing. The library itself would take the last of two equal
/// keys without a word, and sets no limit on nesting or size.
Result<void> check_strict_json(std::string_view text);

} // namespace fairway::scenario
