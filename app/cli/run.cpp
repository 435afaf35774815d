#include "app/cli/subcommands.hpp"

#include "app/games.hpp"
#include "report/junit.hpp"
#include "workspace/output.hpp"

namespace fairway::app {
namespace {

Json json_of(const std::string& name, const workspace::Run& run, const RunSummary& summary) {
    const auto check = [](const scenario::CheckResult& result) {
        return Json::object(
            {{"passed", result.passed}, {"text", result.text}, {"depends_on_edits", result.depends_on_edits}});
    };
    return Json::object({{"scenario", name},
                         {"passed", run.passed()},
                         {"seconds", summary.seconds},
                         {"checks", Json::list_of(run.check_results, check)},
                         {"events", summary.events},
                         {"units", summary.units}});
}

void describe(const std::string& name, const workspace::Run& run, const RunSummary& summary, Answer& answer) {
    constexpr std::size_t troubles_listed = 12;
    answer.say("{}: {} of {} passed; {}", name,
               std::ranges::count(run.check_results, true, &scenario::CheckResult::passed),
               counted(run.check_results.size(), "check"), summary.ending);
    answer.say_first(troubles_listed, summary.troubles, [](const std::string& trouble) { return "  " + trouble; });
    for (const scenario::CheckResult& result : run.check_results) {
        answer.say("  {:8}  {}", result.passed ? "ok" : "FAILED", result.text);
    }
}

std::vector<std::filesystem::path> files_read_for(const workspace::OpenedMap& opened) {
    std::vector<std::filesystem::path> files = sources_of(opened);
    for (const scenario::CheckEntry& check : opened.scenario.checks) {
        if (check.screenshot) {
            files.emplace_back(check.screenshot->path);
        }
    }
    return files;
}

workspace::RenderScreenshot screenshot_renderer_for(const OpenRequest& request) {
    return [request](const scenario::CheckEntry& check, GridSize size) {
        Warnings already_given;
        OpenRequest drawn = request;
        drawn.without_edits = check.map_only;
        return draw_picture(drawn,
                            {.size = size,
                             .base = check.shot.view,
                             .bookmark = check.shot.bookmark,
                             .time = check.time.value_or(0),
                             .panels = check.shot.panels},
                            already_given);
    };
}

/// The scenarios of one `fairway run`, and what is collected from them for its outputs.
class Batch {
public:
    Batch(OpenRequest request, RunOptions options)
        : request_(std::move(request)), options_(std::move(options)), inputs_(request_.imports) {}

    void run(const std::string& location) {
        request_.location = location;
        inputs_.emplace_back(location);
        Result<workspace::OpenedMap> opened = map_kinds().open(request_);
        if (!opened) {
            add_error(opened.error());
            return;
        }
        for (scenario::CheckEntry& check : opened->scenario.checks) {
            check.map_only = check.map_only || options_.map_only;
        }
        std::ranges::move(files_read_for(*opened), std::back_inserter(inputs_));
        const Result<workspace::Run> run = options_.trace.empty() ? play(*opened, nullptr) : play_traced(*opened);
        if (!run) {
            add_error(run.error());
            return;
        }
        add_run(*run, map_kinds().of(opened->map).summarise_run(*run), workspace::incomplete_notice(opened->map));
    }

    /// Writes the JUnit file, if it was asked for.
    Answer finish() && {
        answer_.json.set("scenarios", std::move(scenarios_));
        if (!options_.junit.empty()) {
            answer_.note_failure(workspace::write_output(options_.junit, as_bytes(junit_report(suites_)), inputs_));
        }
        return std::move(answer_);
    }

private:
    Result<workspace::Run> play(const workspace::OpenedMap& opened, TraceTable* trace) const {
        return workspace::run(opened, {.seconds = options_.seconds.value_or(limits::default_run_seconds),
                                       .without = request_.without,
                                       .trace = trace,
                                       .render_screenshot = screenshot_renderer_for(request_),
                                       .update = options_.update});
    }

    /// The scenario is run even if its trace cannot be written, and a run that fails leaves no trace.
    Result<workspace::Run> play_traced(const workspace::OpenedMap& opened) {
        std::optional<Result<workspace::Run>> run;
        const auto write_rows = [&](const ByteSink& write) {
            TraceTable trace(write);
            run = play(opened, &trace);
            trace.flush();
            return run->has_value();
        };
        const Result<void> written = workspace::write_output_in_parts(options_.trace, write_rows, inputs_);
        if (!run) {
            run = play(opened, nullptr);
        }
        if (*run) {
            answer_.note_failure(written);
        }
        return std::move(*run);
    }

    void add_error(const Error& error) {
        suites_.push_back({request_.location, fail(error)});
        scenarios_.add(Json::object(
            {{"scenario", request_.location}, {"passed", false}, {"complete", false}, {"error", error.message}}));
        answer_.errors.push_back(error);
    }

    void add_run(const workspace::Run& run, const RunSummary& summary, const std::string& incomplete_notice) {
        const std::string& location = request_.location;
        suites_.push_back({location, run.check_results});
        scenarios_.add(json_of(location, run, summary).set("complete", incomplete_notice.empty()));
        if (!incomplete_notice.empty()) {
            answer_.say("{}: {}", location, incomplete_notice);
        }
        describe(location, run, summary, answer_);
        if (!run.passed()) {
            answer_.code = ExitCode::no;
        }
        answer_.warn_about(location, run.warnings);
        if (run.check_results.empty() && options_.trace.empty()) {
            answer_.warn_about(location, {"it has no checks, so it cannot fail"});
        }
    }

    OpenRequest request_; ///< `location` names the scenario that is being run.
    RunOptions options_;
    std::vector<std::filesystem::path> inputs_; ///< No output may replace one of these.
    Answer answer_;
    Json scenarios_ = Json::list();
    std::vector<Suite> suites_;
};

} // namespace

Result<Answer> run_scenarios(const OpenRequest& request, const RunOptions& options) {
    if (!options.trace.empty() && options.scenarios.size() > 1) {
        return fail("--trace takes one scenario, and {} were given", options.scenarios.size());
    }
    Batch batch(request, options);
    for (const std::string& location : options.scenarios) {
        batch.run(location);
    }
    return std::move(batch).finish();
}

} // namespace fairway::app
