#pragma once

#include "base/result.hpp"

namespace fairway::app::platform {

/// Each system's part of `use_offscreen_context`, which calls it once.
Result<void> make_offscreen_context();

} // namespace fairway::app::platform
