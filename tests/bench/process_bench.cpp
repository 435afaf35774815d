// What is measured on whole processes: their memory, and other programs' time. It needs a POSIX shell and glibc.

#include "base/files.hpp"
#include "base/json_writer.hpp"
#include "bench/baseline.hpp"
#include "bench/harness.hpp"
#include "image/image.hpp"
#include "scenario/limits.hpp"
#include "ufo/map/load.hpp"
#include "ufo/routes/reach.hpp"
#include "warcraft/routes/route.hpp"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <random>

#ifdef __GLIBC__

#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace fairway::bench {
namespace {

int exit_code_of(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): the commands are our own, and need a shell's redirection.
    return WEXITSTATUS(std::system(command.c_str()));
}

/// Writes `text` to the system's temporary folder, and returns the file's path.
std::string temporary_file(const std::string& name, std::string_view text) {
    const std::filesystem::path path = std::filesystem::temp_directory_path() / ("fairway-bench-" + name);
    require(write_file(path, as_bytes(text)).has_value(), "cannot write a temporary file");
    return path.string();
}

/// A scenario in which as many trees as the limit allows fall one by one, while a unit walks.
std::string falling_trees(const std::string& map) {
    Json trees = Json::list();
    Json orders = Json::list(
        {Json::object({{"units", Json::list({"walker"})}, {"order", "move"}, {"to", WorldPoint{-2000, -22000}}})});
    for (int tree = 0; std::cmp_less(tree, limits::object_changes); ++tree) {
        const WorldPoint at = WorldPoint{-25600, -25600} + WorldVector{1, 0} * (tree % 100 * 512) +
                              WorldVector{0, 1} * (tree - tree % 100) * 5.12;
        trees.add(Json::object({{"id", std::to_string(tree)}, {"type", "LTlt"}, {"at", at}}));
        orders.add(Json::object({{"time", tree * 0.03}, {"order", "destroy"}, {"target", std::to_string(tree)}}));
    }
    const Json walker = Json::object({{"id", "walker"}, {"type", "nmrv"}, {"at", WorldPoint{-12000, -26000}}});
    return Json::object({{"fairway", 1},
                         {"map", std::filesystem::absolute(map).string()},
                         {"objects", trees},
                         {"units", Json::list({walker})},
                         {"orders", orders}})
        .text();
}

void print_warcraft_memory() {
    const std::string mcfc = data_path("maps/warcraft3/mcfc");
    const std::string trees = temporary_file("trees.json", falling_trees(mcfc));
    // The peak is that of all children so far, so the smaller job comes first.
    for (const auto& [job, file, options, target] :
         {std::tuple("route", mcfc, "--move float --from 18736,26128 --to 19472,25552", 200),
          {"audit", mcfc, "", 400},
          {"run", trees, "2>/dev/null", 400}}) {
        const std::string command = fmt::format("'{}' {} '{}' {} >/dev/null", FAIRWAY_PROGRAM, job, file, options);
        require(exit_code_of(command) < 2, "this failed: " + command);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        fmt::print("fairway {} on mcfc peaks at {} MB (target: under {})\n", job, usage.ru_maxrss * 1024 / 1'000'000,
                   target);
    }

    const auto heap_bytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const warcraft::LayerPointer layer = open_layer(mcfc);
    const double before = heap_bytes();
    find_unsmoothed(*layer, {warcraft::policy_for(MoveType::amph, 32), {-12000, -26000}, WorldPoint{19472, 25552}});
    fmt::print("Its nodes, its regions and a long search take {:.1f} bytes a cell (target: under 16)\n",
               (heap_bytes() - before) / static_cast<double>(layer->grid().size().area()));
}

/// In a child process, so that nothing else counts towards its peak.
void print_assembly_memory() {
    using namespace ufo;
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        const Result<MapPointer> map = load_map(data_path("maps/ufoai/eaglenest.ump"));
        _exit(
            map && ReachArea(*World::start(*map), {.start = {120, 132, 0}})[Stance::upright].move_length({145, 132, 0})
                ? 0
                : 1);
    }
    int status = 1;
    rusage usage{};
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, "eaglenest does not assemble");
    fmt::print("Assembling and searching eaglenest peaks at {} MB (target: under 300)\n",
               usage.ru_maxrss * 1024 / 1'000'000);
}

Round whole_process(const std::string& command, int expected_code) {
    return [=] {
        require(exit_code_of(command + " >/dev/null 2>&1") == expected_code, "this failed: " + command);
        return std::size_t{1};
    };
}

constexpr std::size_t table_rows = 100'000;

/// Seeded pairs of a walker's nodes that share a region.
struct RouteTable {
    RouteTable(const std::string& file, int radius)
        : layer(open_layer(data_path(file))), nav_grid(layer->nav_grid(warcraft::policy_for(MoveType::foot, radius))) {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run must time the same pairs.
        const auto any_cell = [&, size = layer->grid().size()] {
            return Cell{static_cast<int>(random() % size.width), static_cast<int>(random() % size.height)};
        };
        while (pairs.size() < table_rows) {
            const std::pair pair{any_cell(), any_cell()};
            const std::optional<routing::RegionId> region = nav_grid->nodes.regions().at(pair.first);
            if (region && region == nav_grid->nodes.regions().at(pair.second)) {
                pairs.push_back(pair);
            }
        }
    }

    warcraft::LayerPointer layer;
    std::shared_ptr<const warcraft::NavGrid> nav_grid;
    std::vector<std::pair<Cell, Cell>> pairs;
};

/// The baseline answers only the first rows.
Round table_by_baseline(const RouteTable& table) {
    return [baseline = std::make_shared<Baseline>(table.nav_grid->nodes, table.layer->map().costs.steps),
            pairs = std::vector(table.pairs.begin(), table.pairs.begin() + 300)] {
        for (const auto& [start, goal] : pairs) {
            baseline->route(start, goal);
        }
        return pairs.size();
    };
}

Round table_by_program(const std::string& file, int radius) {
    const RouteTable table(file, radius);
    std::string text = "from_x,from_y,to_x,to_y\n";
    for (const auto& [start, goal] : table.pairs) {
        text += fmt::format("{},{},{},{}\n", start.x, start.y, goal.x, goal.y);
    }
    return
        [run = whole_process(fmt::format("'{}' route '{}' --cells --move foot --radius {} --queries '{}'",
                                         FAIRWAY_PROGRAM, data_path(file), radius, temporary_file("queries.csv", text)),
                             0)] { return run() * table_rows; };
}

/// Returns the names of the baseline's benchmark and of the program's.
Pairs::value_type add_table(const std::string& file, int radius) {
    const std::string name = std::filesystem::path(file).filename().string();
    add_benchmark("table/A/" + name, [=] { return table_by_baseline({file, radius}); });
    add_benchmark("table/fairway/" + name, [=] { return table_by_program(file, radius); }, Clock::wall);
    return {"table/A/" + name, "table/fairway/" + name};
}

void add_table_benchmarks() {
    Pairs pairs;
    for (const std::string& name : warcraft_benchmarks()) {
        pairs.push_back(add_table(fmt::format("maps/movingai/{}.map", name), 8));
    }
    add_ratio("route --queries on 100,000 pairs, as a whole process", "500 x A", pairs);
    add_ratio("  on the real riverrun, with its way gates", "", {add_table("maps/warcraft3/riverrun.w3m", 16)});
}

/// Two 4K screenshots that differ in a block of 1% of their pixels, as arguments of a command.
const std::string& screenshots() {
    static const std::string arguments = [] {
        const std::string first = (std::filesystem::temp_directory_path() / "fairway-bench-a.png").string();
        const std::string second = (std::filesystem::temp_directory_path() / "fairway-bench-b.png").string();
        whole_process(fmt::format("'{}' render '{}' --size 3840x2160 --panels -o '{}'", FAIRWAY_PROGRAM,
                                  data_path("maps/warcraft3/riverrun.w3m"), first),
                      0)();
        Image picture = read_picture(first).value();
        for (const auto [x, y] : CellRect{1700, 700, 384, 216}) {
            picture.at(x, y).red ^= 0x80U;
        }
        require(write_file(second, encode_png(picture)).has_value(), "cannot write a screenshot");
        return fmt::format("'{}' '{}'", first, second);
    }();
    return arguments;
}

} // namespace

void add_process_benchmarks() {
    // A child starts with this process's memory, so the smaller job comes first.
    if (const std::string filter = benchmark::GetBenchmarkFilter(); filter.empty() || filter == "memory") {
        print_assembly_memory();
        print_warcraft_memory();
    }

    add_table_benchmarks();
    add_benchmark(
        "compare/fairway",
        [] { return whole_process(fmt::format("'{}' compare {}", FAIRWAY_PROGRAM, screenshots()), 1); }, Clock::wall);
    add_benchmark(
        "compare/imagemagick",
        [] { return whole_process(fmt::format("compare -metric AE {} null:", screenshots()), 1); }, Clock::wall);
    add_ratio("Comparing two 4K screenshots, against ImageMagick", "0.5 at most",
              {{"compare/fairway", "compare/imagemagick"}});
}

} // namespace fairway::bench

#else

void fairway::bench::add_process_benchmarks() {
    std::puts("Memory, and the comparison of screenshots, are measured only on systems with glibc.");
}

#endif
