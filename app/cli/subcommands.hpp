#pragma once

#include "app/cli/answer.hpp"
#include "app/cli/options.hpp"

/// The subcommands that work alike for every kind of map. The others are in each kind's `MapKind`.
namespace fairway::app {

Result<Answer> render_picture(const Input& input, const RenderOptions& options);
Result<Answer> run_scenarios(const Input& input, const RunOptions& options);

} // namespace fairway::app
