#pragma once

#include "app/warcraft/state/evaluated_scenario.hpp"
#include "app/window/inspector/playhead.hpp"
#include "app/window/inspector/scenario_evaluator.hpp"
#include "workspace/document.hpp"

namespace fairway::app::warcraft_ui {

/// The scenario as it was last evaluated, seen at the playhead.
class Playback {
public:
    Playback(const workspace::Document& document, std::vector<scenario::ObjectClass> without, EvaluatedPointer first,
             std::function<void()> wake);

    /// Collects a finished evaluation, requests another if the scenario has been edited, and advances the playhead by
    /// `seconds`. Returns whether there is a new run. No evaluation is requested unless the document `has_map`
    /// that its scenario asks for.
    bool update(double seconds, bool has_map);
    bool is_busy() const { return evaluator_.is_busy(); }
    /// Why the scenario as it is now cannot be shown; empty if it can.
    const std::string& error() const { return evaluator_.error(); }
    /// Evaluates the scenario again, with the document's current map and the textures as they are now on disk.
    void reload() { evaluator_.restart(); }

    /// The classes of object that are left out of every answer. This is a view setting, and does not edit the scenario.
    const std::vector<scenario::ObjectClass>& without() const { return without_; }
    bool is_without(scenario::ObjectClass kind) const { return std::ranges::count(without_, kind) > 0; }
    void toggle_without(scenario::ObjectClass kind);

    const warcraft::RecordedRun& run() const { return *evaluator_.last_good()->run; }
    const std::vector<patch::Change>& changes() const { return evaluator_.last_good()->changes; }
    const std::vector<analysis::Landmark>& landmarks() const { return evaluator_.last_good()->landmarks; }
    /// Whether the run is that of the scenario as it is now, so that positions in its lists are those of the document.
    bool is_current() const { return run().scenario == document_.history().current(); }
    /// The scenario's entry for a unit; null for one of the map's own.
    const scenario::UnitEntry* entry(const sim::Unit& unit) const;

    // The state at the playhead.
    double seconds() const { return sim::seconds_at(playhead.now()); }
    const sim::World& world() const { return simulation_->world(); }
    const std::shared_ptr<const render::Scene>& scene() const { return shown_.scene; }
    const sim::OrderTrack& order_track_of(const sim::Unit& unit) const {
        return run().unit_tracks[unit.index].order_track_at(world().tick());
    }

    Playhead playhead{sim::tick_seconds};

private:
    void request_evaluation();
    void seek_playhead();

    const workspace::Document& document_;
    std::vector<scenario::ObjectClass> without_;
    ScenarioEvaluator<EvaluatedScenario> evaluator_;
    std::optional<sim::Simulation> simulation_; ///< Refers to the run, so it is reset when the run is replaced.
    render::LayerScene shown_ = evaluator_.last_good()->opening;
};

} // namespace fairway::app::warcraft_ui
