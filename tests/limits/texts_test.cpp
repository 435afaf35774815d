#include "base/csv.hpp"
#include "limits/oversize.hpp"
#include "report/trace_table.hpp"
#include "ufo/box_worlds.hpp"
#include "ufo/bsp_writer.hpp"
#include "workspace/run.hpp"

#include <numeric>

namespace fairway::test {
namespace {

constexpr std::string_view field = R"({"rows": ["....", "...."]})";
constexpr std::string_view walker = R"({"move": "foot", "at": [16, 16]})";

std::string list_of(std::string_view item, std::size_t count) {
    return fmt::format("[{}{}]", repeated(fmt::format("{},", item), count - 1), item);
}

std::string scenario_with(std::string_view keys, std::string_view map = field) {
    return fmt::format(R"({{"fairway": 1, "map": {}, {}}})", map, keys);
}

TEST_F(Limits, JsonIsMeasuredBeforeItIsKept) {
    for (const auto& [keys, cause] : std::initializer_list<std::pair<std::string, std::string_view>>{
             {R"("a": )" + repeated("[", 20'000'000), "nested deeper than the limit of 32 levels"},
             {R"("a": )" + list_of("0", 10'000'000), "limit of 2,000,000 JSON values"},
             {R"("checks": )" + list_of("{}", 6'000'000), "limit of 250,000 JSON objects"},
             {R"("checks": )" + list_of("0", 1'900'000), "checks: more than the limit of 100,000 entries"},
             {numbered(300, [](int key) { return fmt::format(R"("{}": 0,)", key); }) + R"("a": 0)", "of 256 keys"}}) {
        expect_refusal({"run", folder.write("a.json", scenario_with(keys))}, cause);
    }
}

TEST_F(Limits, AScenariosListsAndNamesAreLimited) {
    const std::string stop = R"({"order": "stop", "units": )" + list_of(R"("a")", 100'001) + "}";
    for (const auto& [keys, cause] : std::initializer_list<std::pair<std::string, std::string_view>>{
             {R"("units": )" + list_of(walker, 10'001), "limit of 10,000 units"},
             {R"("orders": [)" + stop + "]", "limit of 100,000 orders"},
             {R"("orders": )" + list_of(R"({"order": "destroy", "target": "a"})", 10'001), "limit of 10,000 destroy"},
             {R"("orders": )" + list_of(R"({"order": "toggle", "target": "a"})", 257), "limit of 256 toggle"},
             {R"("checks": )" + list_of("{}", 10'001), "limit of 10,000 checks"},
             {R"("checks": [{"screenshot": "a.png", "ignore": )" + list_of("[0, 0, 1, 1]", 257) + "}]", "256 boxes"},
             {R"("units": [{"id": ")" + repeated("a", 513) + R"("}])", "units[0].id: expected text within the limit"},
             {R"("objects": [{"texture": ")" + repeated("a/", 2049) + R"("}])", "the limit of 4096 bytes"},
             {R"("orders": [{"order": "stop", "time": 3601}])", "a number from 0 to 3600"},
             {R"("units": [{"at": [1e7, 0]}])", "a number from -1000000 to 1000000"},
             {R"("units": [{"at": [1e999, 0]}])", "number overflow"}}) {
        expect_refusal({"run", folder.write("a.json", scenario_with(keys))}, cause);
    }
    const std::string actors = R"("units": )" + list_of(R"({"at": [129, 129, 0]})", 257);
    expect_refusal({"run", folder.write("a.json", scenario_with(actors, R"("sample:depot")"))},
                   "units: more than the limit of 256 on a UFO:AI map");
    const std::string moves = R"("units": [{"id": "a", "at": [129, 129, 0]}], "orders": )" +
                              list_of(R"({"order": "move", "units": ["a"], "to": [130, 129, 0]})", 4097);
    expect_refusal({"run", folder.write("a.json", scenario_with(moves, R"("sample:depot")"))},
                   "orders: more than the limit of 4,096 on a UFO:AI map");
}

TEST_F(Limits, AScenarioCannotBeItsOwnMap) {
    expect_refusal({"run", folder.write("a.json", scenario_with(R"("note": "")", R"("a.json")"))},
                   "expected a map, and this is a scenario");
}

TEST_F(Limits, WhatAScenarioMayDoShrinksWithALargeMap) {
    folder.write("a.wpm", authoring::ByteWriter().raw("MP3W").i32(0).i32(4096).i32(4096).bytes() +
                              std::string(std::size_t{4096} * 4096, '@'));
    const std::string paint = R"("paint": [{"set": ["nowalk"], "rects": )" + list_of("[0, 0, 9999, 9999]", 9999) + "}]";
    expect_refusal({"run", folder.write("a.json", scenario_with(paint, R"("a.wpm")"))}, "256,000,000 painted cells");

    // The far-off door stretches the routing over the whole grid.
    folder.write("a.bsp", ufo::test::bsp_of(ufo::test::yard(2, 2)
                                                .door({{-4000, -4000, 0}, {-3990, -3990, 9}}, {-4000, -4000, 0})
                                                .door({{4000, 4000, 0}, {4010, 4010, 9}}, {4000, 4000, 0})));
    const std::string toggles = R"("orders": )" + list_of(R"({"order": "toggle", "target": "*1"})", 256);
    expect_refusal({"run", folder.write("a.json", scenario_with(toggles, R"("a.bsp")"))},
                   "toggle and destroy orders on a map of this size");
}

TEST_F(Limits, TablesAreLimited) {
    const std::string map = folder.write("a.map", "type octile\nheight 1\nwidth 1\nmap\n.\n");
    const std::string header = "from_x,from_y,to_x,to_y\n";
    for (const auto& [table, cause] : std::initializer_list<std::pair<std::string, std::string_view>>{
             {header + repeated("\n", 60'000'000), "limit of 4,000,000 lines"},
             {header + repeated(",", 60'000'000), "line 2: longer than the limit of 1 MiB"},
             {header + repeated(",", 20'000), "line 2: more than the limit of 16,384 columns"},
             {"version 1\n" + repeated("0 a 1 1 0 0 0 0 0\n", 1'000'001), "limit of 1,000,000 rows"},
             {"move,radius," + header + repeated("fly,8,0,0,0,0\n", 1'000'001), "limit of 1,000,000 rows"},
             {header + "nan,0,0,0", R"(expected a plain number for from_x, found "nan")"},
             {"version 1\n" + repeated("1 ", 30'000'000), "line 2: longer than the limit of 1 MiB"}}) {
        expect_refusal({"route", map, "--queries", folder.write("a.csv", table)}, cause);
    }
    for (const auto& [rows, cause] : std::initializer_list<std::pair<std::string, std::string_view>>{
             {repeated("hfoo,0,0\n", 10'001), "limit of 10,000 units"},
             {repeated("LTlt,0,0\n", 100'001), "limit of 100,000 rows"},
             {"hfoo,1e30,0", "line 2: x and y must be within 1000000 of 0"}}) {
        expect_refusal({"info", map, "--import", folder.write("a.csv", "type,x,y,name\n" + rows)}, cause);
    }
}

TEST_F(Limits, ColumnsThatNobodyReadsTakeNoMemory) {
    const std::string table = repeated("a,", 2000) + "x\n" + repeated(repeated(",", 2000) + "1\n", 9000);
    EXPECT_EQ(must(read_csv(table, {.required = {"x"}})).back().text("x"), "1");
}

TEST_F(Limits, ATraceIsPassedOnAsItIsMadeAndEndsItsRunAtTheLimit) {
    constexpr std::size_t limit = 1U << 20U;
    std::vector<std::size_t> parts;
    TraceTable trace([&](ByteView part) { parts.push_back(part.size()); }, limit);
    workspace::OpenedMap opened = must(workspace::open("sample:harbour"));
    opened.scenario.orders.back().time = 3600;
    EXPECT_TRUE(mentions(error_of(run(opened, {.seconds = 3600, .trace = &trace})), "larger than the limit of 1 MiB"));
    trace.flush();
    EXPECT_LT(std::ranges::max(parts), limit / 10);
    EXPECT_LT(std::reduce(parts.begin(), parts.end()) - limit, 1000U) << "no more than one tick's rows lie past it";
}

TEST_F(Limits, ATraceOfTurnsEndsAtTheLimitToo) {
    const workspace::OpenedMap depot = must(workspace::open("sample:depot"));
    std::size_t bytes = 0;
    const auto count = [&](ByteView part) { bytes += part.size(); };
    TraceTable whole(count);
    must(run(depot, {.trace = &whole}));
    whole.flush();
    const std::size_t whole_bytes = std::exchange(bytes, 0);
    TraceTable cut(count, whole_bytes / 4);
    EXPECT_TRUE(mentions(error_of(run(depot, {.trace = &cut})), "larger than the limit"));
    cut.flush();
    EXPECT_LT(bytes, whole_bytes / 2);
}

} // namespace
} // namespace fairway::test
