#pragma once

#include "app/window/widgets.hpp"
#include "workspace/document.hpp"

namespace fairway::app {

/// The button and list by which an audit's rules, each with its id and summary, are switched for one scenario.
void draw_rule_switches(workspace::Document& document, std::span<const ui::Choice> rules);

} // namespace fairway::app
