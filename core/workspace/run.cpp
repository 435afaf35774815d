#include "workspace/run.hpp"

#include "warcraft/staging.hpp"

namespace fairway::workspace {
namespace {

Result<Run> run_on(const WarcraftMap& map, const scenario::Scenario& scenario, const RunOptions& options) {
    Result<warcraft::Staged> staged = warcraft::stage(map, scenario, options.without);
    Result<sim::Script> compiled =
        staged.and_then([&](const warcraft::Staged& ready) { return sim::compile(ready.layer, scenario); });
    if (!compiled) {
        return fail(compiled.error());
    }
    const auto script = std::make_shared<const sim::Script>(std::move(*compiled));
    Run run{.script = script, .simulation = sim::Simulation(*script), .warnings = std::move(staged->warnings)};

    for (const sim::Tick last_tick = sim::tick_at(options.seconds);; run.simulation.step()) {
        if (options.on_tick) {
            options.on_tick(run.simulation.world());
        }
        if (run.simulation.state().tick >= last_tick || run.simulation.is_at_rest()) {
            break;
        }
    }
    if (script->last_cue_tick() > run.simulation.state().tick) {
        run.warnings.push_back(fmt::format("the run ended at {:g} s, before an order or a unit at {:g} s",
                                           options.seconds, sim::seconds_at(script->last_cue_tick())));
    }
    return judge(scenario.checks, *script, run.simulation.state(), run.simulation.events())
        .map([&](std::vector<Verdict> verdicts) {
            run.verdicts = std::move(verdicts);
            return std::move(run);
        });
}

} // namespace

Result<Run> run(const Opened& opened, const RunOptions& options) {
    if (!opened.unknown_keys.empty()) {
        return fail("{}: {}", opened.location, opened.unknown_keys.front());
    }
    Result<Run> result = std::visit([&](const auto& map) { return run_on(map, opened.scenario, options); }, opened.map);
    for (std::size_t index = 0; result && index < result->verdicts.size(); ++index) {
        if (result->verdicts[index].is_pending) {
            Result<Verdict> verdict =
                judge_screenshot(opened.scenario.checks[index], options.photographer, options.update);
            if (!verdict) {
                return fail("{}: checks[{}]: {}", opened.location, index, verdict.error().message);
            }
            result->verdicts[index] = std::move(*verdict);
        }
    }
    return result ? std::move(result) : fail_in(opened.location, result.error());
}

} // namespace fairway::workspace
