#include "warcraft/run/recorded_run.hpp"

#include "scenario/limits.hpp"
#include "warcraft/run/run.hpp"

namespace fairway::warcraft {

Result<std::shared_ptr<const RecordedRun>> record_run(const std::shared_ptr<const Map>& map,
                                                      scenario::History::Snapshot scenario,
                                                      std::span<const ObjectClass> without, const RecordedRun* previous,
                                                      const std::stop_token& stop) {
    const bool same_layer = previous != nullptr && previous->scenario->objects == scenario->objects &&
                            previous->scenario->paint == scenario->paint &&
                            previous->scenario->rules == scenario->rules;
    const StaticLayer* similar = previous != nullptr ? previous->staged.layer.get() : nullptr;
    Result<PreparedScenario> prepared =
        prepare_scenario(same_layer ? previous->staged : stage(map, *scenario, without, similar), *scenario);
    if (!prepared) {
        return fail(prepared.error());
    }

    // A patrol never ends, so the recording stops a run's length after the last order.
    const sim::Tick run_length = sim::tick_at(limits::default_run_seconds);
    const sim::Tick last_tick =
        std::min(prepared->compiled->last_scheduled_tick() + run_length, sim::tick_at(limits::seconds));
    sim::Recording recording(prepared->compiled, last_tick, stop);
    std::vector<sim::UnitTrack> unit_tracks = unit_tracks_of(recording);

    // A check must not pass here and then fail in CI, so it sees no more of the run than `fairway run` would.
    std::optional<sim::Simulation> checked;
    recording.seek(checked, run_length);
    const std::span events(recording.events().begin(),
                           std::ranges::upper_bound(recording.events(), run_length, {}, &sim::Event::tick));
    Result<std::vector<scenario::CheckResult>> check_results = evaluate_checks(
        *scenario, {recording.compiled(), checked->state(), events}, {map, without, limits::default_run_seconds, stop});

    return std::make_shared<const RecordedRun>(RecordedRun{std::move(scenario), std::move(prepared->staged),
                                                           std::move(recording), std::move(unit_tracks),
                                                           checked->state(), std::move(check_results)});
}

} // namespace fairway::warcraft
