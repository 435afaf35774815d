#pragma once

// All that panels are made of. Each control has a name, by which tests find it, and a tooltip. Any text will do for
// either: it is shown as it is, and controls with the same name are kept apart.

#include "app/window/icons.hpp"
#include "app/window/widgets/area.hpp"
#include "app/window/widgets/buttons.hpp"
#include "app/window/widgets/choices.hpp"
#include "app/window/widgets/fields.hpp"
#include "app/window/widgets/layout.hpp"
#include "app/window/widgets/rows.hpp"
#include "app/window/widgets/text.hpp"
