#include "bench/harness.hpp"

#include "app/platform/platform.hpp"
#include "warcraft/layer/staging.hpp"
#include "workspace/open.hpp"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <stdexcept>

namespace fairway::bench {
namespace {

struct Ratio {
    std::string title;
    std::string target;
    Pairs pairs;
};

std::vector<Ratio>& ratios() {
    static std::vector<Ratio> all;
    return all;
}

std::map<std::string, double>& figures() {
    static std::map<std::string, double> noted;
    return noted;
}

/// Prints as usual, and keeps the seconds that an item took.
class Keeper : public benchmark::ConsoleReporter {
public:
    Keeper() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            seconds_[run.run_name.function_name] = run.counters.at("each");
        }
    }

    void print_ratios() const {
        fmt::print("\n{:66}{:>12}{:>14}{:>10}{:>22}   target\n", "work", "each", "against", "ratio", "range");
        for (const Ratio& ratio : ratios()) {
            if (!std::ranges::all_of(ratio.pairs, [&](const auto& pair) {
                    return seconds_.contains(pair.first) && seconds_.contains(pair.second);
                })) {
                continue;
            }
            double first = 1;
            double second = 1;
            std::vector<double> each;
            for (const auto& pair : ratio.pairs) {
                each.push_back(seconds_.at(pair.first) / seconds_.at(pair.second));
                first *= std::pow(seconds_.at(pair.first), 1.0 / static_cast<double>(ratio.pairs.size()));
                second *= std::pow(seconds_.at(pair.second), 1.0 / static_cast<double>(ratio.pairs.size()));
            }
            if (ratio.pairs.front().first == ratio.pairs.front().second) {
                fmt::print("{:66}{:9.1f} us{:46}   {}\n", ratio.title, second * 1e6, "", ratio.target);
                continue;
            }
            const std::string range =
                each.size() > 1 ? fmt::format("{:.2f} to {:.2f}", std::ranges::min(each), std::ranges::max(each)) : "";
            fmt::print("{:66}{:9.1f} us{:11.1f} us{:10.2f}{:>22}   {}\n", ratio.title, second * 1e6, first * 1e6,
                       first / second, range, ratio.target);
        }
    }

private:
    std::map<std::string, double> seconds_;
};

} // namespace

void add_benchmark(const std::string& name, std::function<Round()> prepare, Clock clock) {
    auto* added = benchmark::RegisterBenchmark(name.c_str(), [prepare = std::move(prepare)](benchmark::State& state) {
        const Round round = prepare();
        std::size_t items = 0;
        while (state.KeepRunning()) {
            items = round();
        }
        for (const auto& [figure, value] : std::exchange(figures(), {})) {
            state.counters[figure] = value;
        }
        state.counters["each"] = {static_cast<double>(items),
                                  benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    });
    added->MinTime(clock == Clock::wall ? 2 : 0.1)->Unit(benchmark::kMillisecond);
    if (clock == Clock::process) {
        added->MeasureProcessCPUTime();
    } else if (clock == Clock::wall) {
        added->UseRealTime();
    }
}

void note_figure(const std::string& name, double value) {
    figures()[name] = value;
}

void add_ratio(std::string title, std::string target, Pairs pairs) {
    ratios().push_back({std::move(title), std::move(target), std::move(pairs)});
}

void add_time(std::string title, std::string target, const std::string& name) {
    add_ratio(std::move(title), std::move(target), {{name, name}});
}

void require(bool holds, std::string_view what) {
    if (!holds) {
        throw std::runtime_error(std::string(what));
    }
}

std::string data_path(std::string_view relative) {
    const std::filesystem::path folder = app::platform::from_environment("FAIRWAY_TEST_DATA");
    require(!folder.empty(), "the benchmarks need FAIRWAY_TEST_DATA: see docs/test-data.md");
    return (folder / relative).string();
}

warcraft::LayerPointer open_layer(const std::string& location) {
    const Result<warcraft::Staged> staged = workspace::open(location).and_then([](const workspace::OpenedMap& opened) {
        return warcraft::stage(std::get<workspace::WarcraftMap>(opened.map), {});
    });
    require(staged.has_value(), staged ? "" : staged.error().message);
    return staged->layer;
}

} // namespace fairway::bench

int main(int count, char** arguments) try {
    benchmark::Initialize(&count, arguments);
    fairway::bench::add_routing_benchmarks();
    fairway::bench::add_product_benchmarks();
    fairway::bench::add_crowd_benchmarks();
    fairway::bench::add_script_benchmarks();
    fairway::bench::add_game_benchmarks();
    fairway::bench::add_analysis_benchmarks();
    fairway::bench::add_process_benchmarks();
    fairway::bench::add_ufo_benchmarks();
    fairway::bench::Keeper keeper;
    benchmark::RunSpecifiedBenchmarks(&keeper);
    keeper.print_ratios();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
