#include "app/warcraft/state/evaluated_scenario.hpp"

#include "render/warcraft/terrain.hpp"

namespace fairway::app::warcraft_ui {

Result<EvaluatedPointer> evaluate_scenario(const workspace::WarcraftMap& map,
                                           const scenario::History::Snapshot& scenario,
                                           std::span<const scenario::ObjectClass> without,
                                           const EvaluatedScenario& previous, const std::stop_token& stop) {
    Result<std::shared_ptr<const warcraft::RecordedRun>> run =
        warcraft::record_run(map, scenario, without, previous.run.get(), stop);
    if (!run) {
        return fail(run.error());
    }
    EvaluatedScenario evaluated{std::move(*run)};
    evaluated.changes = patch::list_changes(*evaluated.run->staged.layer, *scenario);
    const bool has_same_layer = previous.run && previous.run->staged.layer == evaluated.run->staged.layer;
    evaluated.landmarks = has_same_layer ? previous.landmarks : analysis::landmarks_of(*evaluated.run->staged.layer);
    const warcraft::LayerPointer& layer = evaluated.run->recording.compiled().layer;
    evaluated.opening = previous.opening.scene
                            ? previous.opening.for_layer(layer)
                            : render::LayerScene{layer, render::build_scene(*layer, render::bake_terrain(*map))};
    return std::make_shared<const EvaluatedScenario>(std::move(evaluated));
}

} // namespace fairway::app::warcraft_ui
