#pragma once

#include "base/result.hpp"

namespace fairway::render::gl {

/// Makes a GL 3.3 context current on this thread without any display, through EGL. There is one such context, made on
/// the first call and kept until the program ends.
Result<void> use_offscreen_context();

} // namespace fairway::render::gl
