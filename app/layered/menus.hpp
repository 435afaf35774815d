#pragma once

#include "app/layered/model.hpp"

namespace fairway::app::layered_ui {

void add_commands(Model& model, Commands& commands);

} // namespace fairway::app::layered_ui
