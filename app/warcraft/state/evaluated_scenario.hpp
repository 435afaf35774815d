#pragma once

#include "render/warcraft/scenery.hpp"
#include "warcraft/analysis/landmarks.hpp"
#include "warcraft/patch/changes.hpp"
#include "warcraft/run/recorded_run.hpp"
#include "workspace/open.hpp"

namespace fairway::app::warcraft_ui {

/// One version of the scenario, ready to show.
struct EvaluatedScenario {
    std::shared_ptr<const warcraft::RecordedRun> run;
    std::vector<patch::Change> changes;
    std::vector<analysis::Landmark> landmarks;
    render::LayerScene opening; ///< Before any order.
};

using EvaluatedPointer = std::shared_ptr<const EvaluatedScenario>;

/// Runs a scenario and builds its opening scene. Unchanged parts are reused from `previous`, which may be empty.
Result<EvaluatedPointer> evaluate_scenario(const workspace::WarcraftMap& map,
                                           const scenario::History::Snapshot& scenario,
                                           std::span<const scenario::ObjectClass> without,
                                           const EvaluatedScenario& previous, const std::stop_token& stop);

} // namespace fairway::app::warcraft_ui
