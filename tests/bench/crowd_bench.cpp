#include "bench/harness.hpp"
#include "scenario/limits.hpp"
#include "warcraft/sim/simulation.hpp"

#include <random>

// Whole runs with many units, all of them Mur'guls, which can stand nearly anywhere.
namespace fairway::bench {
namespace {

struct Voyage {
    const char* file;
    WorldPoint muster;
    WorldPoint goal;
};

constexpr Voyage across_islands{"islands.w3x", {-3200, -7000}, {2400, 7200}};
constexpr Voyage over_open_sea{"mcfc", {6000, -25500}, {23000, -23000}};
constexpr Voyage round_cliffs{"mcfc", {-12000, -26000}, {-2000, -22000}};

enum class Orders : std::uint8_t {
    group,      ///< They start together, and get one order.
    one_by_one, ///< They start together, and each gets an order of its own to the same point.
    scattered,  ///< They start all over the map, and each is sent to a place of its own.
};

/// The points of a lattice that lie in the goal's region, the nearest to the muster first.
std::vector<WorldPoint> places_for(const warcraft::StaticLayer& layer, const Voyage& voyage) {
    constexpr int pitch = 3; // Cells.
    const auto nav_grid = layer.nav_grid(warcraft::policy_for(MoveType::amph, 31));
    const routing::Regions& regions = nav_grid->nodes.regions();
    const auto home = regions.at(layer.frame().cell_at(voyage.goal));
    require(home.has_value(), "a crowd's goal is blocked");
    std::vector<WorldPoint> places;
    for (const Cell cell : layer.grid().size().rect()) {
        if (cell.x % pitch == 0 && cell.y % pitch == 0 && regions.at(cell) == home) {
            places.push_back(nav_grid->waypoint(cell));
        }
    }
    std::ranges::stable_sort(places, {}, [&](WorldPoint at) { return distance(at, voyage.muster); });
    return places;
}

sim::CompiledScenario crowd(const Voyage& voyage, Orders orders, int count) {
    const warcraft::LayerPointer layer = open_layer(data_path(fmt::format("maps/warcraft3/{}", voyage.file)));
    const std::vector<WorldPoint> places = places_for(*layer, voyage);
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run must time the same crowd.
    const auto anywhere = [&] { return places[random() % places.size()]; };
    const bool is_scattered = orders == Orders::scattered;
    scenario::Scenario scenario;
    for (int index = 0; index < count; ++index) {
        scenario.units.push_back({.id = std::to_string(index),
                                  .mover = {.type = "nmrv"},
                                  .at = is_scattered ? anywhere() : places.at(index)});
        if (index == 0 || orders != Orders::group) {
            scenario.orders.push_back({.to = is_scattered ? anywhere() : voyage.goal});
        }
        scenario.orders.back().units.push_back(scenario.units.back().id);
    }
    return sim::compile(layer, scenario).value();
}

/// Returns the simulated seconds.
double play(const sim::CompiledScenario& compiled) {
    sim::Simulation simulation(compiled);
    while (!simulation.has_ended(sim::tick_at(limits::default_run_seconds))) {
        simulation.step();
    }
    double steps = 0;
    for (const sim::Unit& unit : simulation.state().units) {
        steps += unit.walk ? simulation.state().tick : unit.status_since;
    }
    note_figure("steps", steps);
    const auto arrived = std::ranges::count(simulation.state().units, sim::UnitStatus::arrived, &sim::Unit::status);
    note_figure("arrived", static_cast<double>(arrived));
    note_figure("ticks", simulation.state().tick);
    return sim::seconds_at(simulation.state().tick);
}

} // namespace

void add_crowd_benchmarks() {
    add_benchmark("crowd/second", [] {
        return [compiled = crowd(across_islands, Orders::group, 1000)] {
            return static_cast<std::size_t>(play(compiled));
        };
    });
    add_time("A simulated second of 1,000 units that cross islands", "10,000 us is 100 times real time",
             "crowd/second");

    for (const auto& [name, voyage, orders, target] : {std::tuple("group", over_open_sea, Orders::group, "13 at most"),
                                                       {"group among cliffs", round_cliffs, Orders::group, ""},
                                                       {"scattered", over_open_sea, Orders::scattered, "13 at most"},
                                                       {"one by one", over_open_sea, Orders::one_by_one, ""}}) {
        const int few = orders == Orders::one_by_one ? 30 : 300;
        const auto benchmark_for = [kind = name](int count) { return fmt::format("crowd/{}/{}", kind, count); };
        for (const int count : {few, 10 * few}) {
            add_benchmark(benchmark_for(count), [count, trip = voyage, given = orders] {
                return [compiled = crowd(trip, given, count)] {
                    play(compiled);
                    return std::size_t{1};
                };
            });
        }
        add_ratio(fmt::format("A run of {} units on mcfc against one of {}: {}", 10 * few, few, name), target,
                  {{benchmark_for(10 * few), benchmark_for(few)}});
    }
}

} // namespace fairway::bench
