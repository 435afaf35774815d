#pragma once

#include "warcraft/layer/static_layer.hpp"

#include <functional>

/// Registers work with Google Benchmark, and prints ratios of its times once all has run.
namespace fairway::bench {

/// One round of work. It returns how many like items it did, and times are given for one item.
using Round = std::function<std::size_t()>;

enum class Clock : std::uint8_t {
    thread,
    process, ///< Every core counts: for work that the graphics driver spreads over threads.
    wall,    ///< For other programs.
};

void add_benchmark(const std::string& name, std::function<Round()> prepare, Clock clock = Clock::thread);

/// Prints `value` beside the times of the benchmark that is running.
void note_figure(const std::string& name, double value);

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// A row of the final table: the geometric mean, over `pairs` of benchmark names, of the first's time for an item
/// divided by the second's. The row also gives the least and the greatest of those ratios.
void add_ratio(std::string title, std::string target, Pairs pairs);

/// A row of the final table with one benchmark's time for an item.
void add_time(std::string title, std::string target, const std::string& name);

/// Stops the run unless fairway's answer is right.
void require(bool holds, std::string_view what);

/// The Warcraft maps among the Moving AI benchmarks.
inline const std::vector<std::string>& warcraft_benchmarks() {
    static const std::vector<std::string> names{"bloodvenomfalls", "darkforest",      "dustwallowkeys", "gardenofwar",
                                                "gnollwood",       "golemsinthemist", "icecrown",       "riverrun"};
    return names;
}

/// A path in the folder `FAIRWAY_TEST_DATA`.
std::string data_path(std::string_view relative);
warcraft::LayerPointer open_layer(const std::string& location);

void add_routing_benchmarks();
void add_product_benchmarks();
void add_crowd_benchmarks();
void add_script_benchmarks();
void add_game_benchmarks();
void add_analysis_benchmarks();
void add_ufo_benchmarks();
/// It also prints the use of memory, so it must come before any benchmark runs, while this process is still small.
/// That is left out if a filter is given, unless the filter is "memory".
void add_process_benchmarks();

} // namespace fairway::bench
