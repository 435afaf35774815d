#include "app/warcraft/state/playback.hpp"

namespace fairway::app::warcraft_ui {
namespace {

/// A texture that could be read a moment ago, and now cannot, is most likely being saved.
Result<EvaluatedPointer> unless_half_written(const EvaluatedPointer& evaluated, const warcraft::RecordedRun& last) {
    const std::set<std::string>& unreadable = evaluated->run->staged.unreadable;
    if (evaluated->run->scenario == last.scenario && unreadable.size() > last.staged.unreadable.size()) {
        return fail("{}", *unreadable.begin());
    }
    return evaluated;
}

} // namespace

Playback::Playback(const workspace::Document& document, std::vector<scenario::ObjectClass> without,
                   EvaluatedPointer first, std::function<void()> wake)
    : document_(document), without_(std::move(without)),
      evaluator_(document.history(), std::move(first), std::move(wake)) {
    playhead.set_end(run().recording.last_tick());
    seek_playhead();
}

bool Playback::update(double seconds, bool has_map) {
    const bool has_new_run = evaluator_.take_result();
    if (has_new_run) {
        simulation_.reset();
        shown_ = evaluator_.last_good()->opening;
        playhead.set_end(run().recording.last_tick());
    }
    if (has_map && evaluator_.needs_request()) {
        request_evaluation();
    }
    playhead.advance(seconds);
    seek_playhead();
    return has_new_run;
}

void Playback::seek_playhead() {
    run().recording.seek(simulation_, playhead.now());
    shown_ = shown_.for_layer(world().shared_layer());
}

void Playback::toggle_without(scenario::ObjectClass kind) {
    if (std::erase(without_, kind) == 0) {
        without_.push_back(kind);
    }
    reload();
}

const scenario::UnitEntry* Playback::entry(const sim::Unit& unit) const {
    // The map's own units come first among the units.
    const std::vector<scenario::UnitEntry>& entries = run().scenario->units;
    const std::size_t first = world().state().units.size() - entries.size();
    return unit.index >= first ? &entries[unit.index - first] : nullptr;
}

void Playback::request_evaluation() {
    evaluator_.request([map = std::get<workspace::WarcraftMap>(document_.opened().map), without = without_,
                        last = evaluator_.last_good(), afresh = evaluator_.has_restarted()](
                           const scenario::History::Snapshot& scenario, const std::stop_token& stop) {
        return evaluate_scenario(map, scenario, without, afresh ? EvaluatedScenario{} : *last, stop)
            .and_then([&](const EvaluatedPointer& evaluated) { return unless_half_written(evaluated, *last->run); });
    });
}

} // namespace fairway::app::warcraft_ui
