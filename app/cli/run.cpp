#include "app/cli/subcommands.hpp"
#include "app/map_kind.hpp"
#include "workspace/run_reports.hpp"

namespace fairway::app {
namespace {

Json json_of_units(const sim::World& world) {
    Json units = Json::object();
    for (const sim::Unit& unit : world.state().units) {
        const auto carrier = unit.carried_by ? std::optional(world.script().cast[*unit.carried_by].id) : std::nullopt;
        if (unit.present) {
            units.set(world.actor(unit).id, Json::object({{"at", unit.at},
                                                          {"z", render_height(world, unit)},
                                                          {"swimming", is_swimming(world, unit)},
                                                          {"submerged", unit.submerged},
                                                          {"carried_by", carrier},
                                                          {"status", scenario::unit_status_names[unit.status]}}));
        }
    }
    return units;
}

Json json_of(const std::string& name, const workspace::Run& run) {
    const auto check = [](const workspace::Verdict& verdict) {
        return Json::object({{"passed", verdict.passed}, {"text", verdict.text}});
    };
    const auto event = [&](const sim::Event& happened) {
        return Json::object({{"time", sim::seconds_at(happened.tick)},
                             {"kind", sim::event_names[happened.kind]},
                             {"unit", happened.unit ? Json(run.script->cast[*happened.unit].id) : Json()},
                             {"at", happened.at},
                             {"text", happened.text}});
    };
    return Json::object({{"scenario", name},
                         {"passed", run.passed()},
                         {"seconds", sim::seconds_at(run.simulation.state().tick)},
                         {"checks", Json::list_of(run.verdicts, check)},
                         {"events", Json::list_of(run.simulation.events(), event)},
                         {"units", json_of_units(run.simulation.world())}});
}

void describe(const std::string& name, const workspace::Run& run, Answer& answer) {
    constexpr std::size_t troubles_listed = 12;
    answer.say("{}: {} of {} passed; {} after {:g} s", one_line(name),
               std::ranges::count(run.verdicts, true, &workspace::Verdict::passed),
               counted(run.verdicts.size(), "check"), run.simulation.is_at_rest() ? "at rest" : "stopped",
               sim::seconds_at(run.simulation.state().tick));
    std::size_t troubles = 0;
    for (const sim::Event& event : run.simulation.events()) {
        if (event.is_trouble() && ++troubles <= troubles_listed) {
            answer.say("  {:6.2f} s  {}", sim::seconds_at(event.tick), event.text);
        }
    }
    if (troubles > troubles_listed) {
        answer.say("            and {} more; --json lists all", troubles - troubles_listed);
    }
    for (const workspace::Verdict& verdict : run.verdicts) {
        answer.say("  {:8}  {}", verdict.passed ? "ok" : "FAILED", verdict.text);
    }
}

void write_report(const std::filesystem::path& path, const std::string& text, const RunOptions& options,
                  Answer& answer) {
    const auto is_this_file = [&](const std::string& scenario) {
        std::error_code absent;
        return std::filesystem::equivalent(path, scenario, absent);
    };
    const Result<void> written = std::ranges::any_of(options.scenarios, is_this_file)
                                     ? fail("{}: this is a scenario of the run; choose another name", path.string())
                                     : workspace::write_output(path, as_bytes(text));
    if (!written) {
        answer.errors.push_back(written.error());
    }
}

} // namespace

Result<Answer> run_scenarios(const Input& input, const RunOptions& options) {
    if (!options.trace.empty() && options.scenarios.size() > 1) {
        return fail("--trace takes one scenario, and {} were given", options.scenarios.size());
    }
    std::string trace(workspace::trace_header);
    workspace::RunOptions settings{.seconds = options.seconds.value_or(sim::default_run_seconds),
                                   .without = input.without};
    if (!options.trace.empty()) {
        settings.on_tick = [&](const sim::World& world) { workspace::append_trace_rows(world, trace); };
    }

    Answer answer;
    Json scenarios = Json::list();
    std::vector<workspace::Suite> suites;
    for (const std::string& location : options.scenarios) {
        Input one = input;
        one.location = location;
        const Result<workspace::Run> run =
            open_input(one).and_then([&](const workspace::Opened& opened) { return workspace::run(opened, settings); });
        suites.push_back({location, run.map([](const workspace::Run& done) { return done.verdicts; })});
        if (!run) {
            answer.errors.push_back(run.error());
            scenarios.add(Json::object({{"scenario", location}, {"passed", false}, {"error", run.error().message}}));
            continue;
        }
        scenarios.add(json_of(location, *run));
        describe(location, *run, answer);
        answer.code = run->passed() ? answer.code : ExitCode::no;
        for (const std::string& warning : run->warnings) {
            answer.warnings.push_back(fmt::format("{}: {}", location, warning));
        }
    }
    answer.json.set("scenarios", std::move(scenarios));
    if (!options.trace.empty() && answer.errors.empty()) {
        write_report(options.trace, trace, options, answer);
    }
    if (!options.junit.empty()) {
        write_report(options.junit, junit_report(suites), options, answer);
    }
    return answer;
}

} // namespace fairway::app
