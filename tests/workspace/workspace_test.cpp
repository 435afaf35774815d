#include "app/window/document/user_state.hpp"
#include "fairway/run.hpp"
#include "report/trace_table.hpp"
#include "support/files.hpp"
#include "warcraft/run/recorded_run.hpp"
#include "warcraft/run/run.hpp"
#include "workspace/run.hpp"
#include "workspace/samples.hpp"

#include <bit>

namespace fairway::test {
namespace {

using namespace workspace;
using warcraft::RecordedRun;

std::string trace_of(const std::string& location) {
    std::string text;
    TraceTable trace([&](ByteView part) { text += as_text(part); });
    must(run(must(open(location)), {.trace = &trace}));
    trace.flush();
    return text;
}

/// FNV-1a over the exact bits of every position, so that a difference in the last place shows too.
std::uint64_t fingerprint_of(const std::string& location) {
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto add = [&](const sim::World& world) {
        for (const sim::Unit& unit : world.state().units) {
            for (const double value :
                 {unit.at.x, unit.at.y, unit.heading.x, unit.heading.y, render_height(world, unit)}) {
                hash = (hash ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001B3;
            }
        }
    };
    const OpenedMap opened = must(open(location));
    const warcraft::PreparedScenario prepared =
        must(prepare_scenario(warcraft::stage(std::get<WarcraftMap>(opened.map), opened.scenario), opened.scenario));
    sim::Simulation simulation(*prepared.compiled);
    for (add(simulation.world()); !simulation.has_ended(sim::tick_at(limits::default_run_seconds));
         add(simulation.world())) {
        simulation.step();
    }
    return hash;
}

std::vector<scenario::CheckResult> results_of(std::string_view checks) {
    const ScratchFolder folder;
    return must(run(must(open(folder.write("s.json", fmt::format(R"({{"fairway": 1, "map": {{"rows": ["....~...."]}},
        "units": [{{"id": "a", "move": "foot", "radius": 8, "at": [16, 16], "facing": 0}}],
        "orders": [{{"units": ["a"], "order": "move", "to": [272, 16]}}], "checks": [{}]}})",
                                                                 checks))))))
        .check_results;
}

TEST(Examples, EveryOnePassesItsOwnChecks) {
    EXPECT_GE(samples().size(), 18U);
    for (const Sample& sample : samples()) {
        const workspace::Run done = must(run(must(open(sample.location))));
        EXPECT_FALSE(done.check_results.empty() || sample.note.empty()) << sample.location;
        for (const scenario::CheckResult& result : done.check_results) {
            EXPECT_TRUE(result.passed) << sample.location << ": " << result.text;
        }
    }
}

// Every build type runs this. A change to the rules or to the router's tie-breaks changes these numbers on purpose.
TEST(Determinism, TheSameFileGivesTheSameBitsInEveryBuild) {
    EXPECT_EQ(fingerprint_of("sample:strait"), 6699351292017162059U);
    EXPECT_EQ(fingerprint_of("sample:landing"), 11201027275675469492U);
}

TEST(TraceTable, HasARowForEachUnitAndTickFromTickZero) {
    EXPECT_TRUE(
        trace_of("sample:acceptance-05")
            .starts_with(
                "tick,unit,x,y,z,status\n0,ship,80.000,80.000,-32.000,moving\n1,ship,88.100,80.000,-32.000,moving\n"));
}

TEST(Checks, EachPartCanFailAndSaysWhatHappened) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"({"unit": "a", "status": "arrived"})",
         "but it is partial. a stopped 160 short of its goal, facing deep water at (144, 16)."},
        {R"({"unit": "a", "status": "partial", "within": 0.3})", "but it took 0.36 s"},
        {R"({"unit": "a", "near": [0, 16, 100]})", "but it is 112.0 away"},
        {R"({"route": {"move": "amph", "radius": 8, "from": [16, 16], "to": [272, 16]}, "max_length": 255})",
         "but it is 256.0 long"},
        {R"({"route": {"move": "foot", "radius": 8, "from": [16, 16], "to": [272, 16]}, "max_length": 999})",
         "but it does not arrive"},
        {R"({"route": {"move": "foot", "radius": 8, "from": [16, 16], "to": [272, 16]}, "cost": 1, "end_cell": [0, 0]})",
         "but it costs 45, it ends in cell (3, 0)"},
        {R"({"sealed": {"move": "amph", "radius": 8, "inside": [16, 16], "outside": [272, 16]}})",
         "but a route of 256 leads out"},
        {R"({"sealed": {"move": "amph", "radius": 8, "inside": [16, 16], "outside": [2720, 16]}})",
         "outside is off the map"},
    };
    for (const auto& [check, text] : cases) {
        const scenario::CheckResult result = results_of(check).at(0);
        EXPECT_FALSE(result.passed);
        EXPECT_TRUE(mentions(result.text, text));
    }
    EXPECT_TRUE(results_of(R"({"sealed": {"move": "foot", "radius": 8, "inside": [16, 16], "outside": [272, 16]}})")
                    .at(0)
                    .passed);
}

std::shared_ptr<const RecordedRun> recorded_run_of(const Document& document, const RecordedRun* previous = nullptr) {
    return must(record_run(std::get<WarcraftMap>(document.opened().map), document.history().current(), {}, previous));
}

TEST(RecordedRun, JudgesALateCheckAsTheCommandLineDoes) {
    const ScratchFolder folder;
    for (const auto& [time, passes] : {std::pair(590, true), {610, false}}) {
        const Document document(
            must(open(folder.write("late.json", fmt::format(R"({{"fairway": 1, "map": {{"rows": ["........"]}},
            "units": [{{"id": "a", "move": "foot", "radius": 8, "at": [16, 16]}}],
            "orders": [{{"time": {}, "units": ["a"], "order": "move", "to": [208, 16]}}],
            "checks": [{{"unit": "a", "status": "arrived"}}]}})",
                                                            time)))));
        EXPECT_EQ(must(run(document.opened())).passed(), passes);
        EXPECT_EQ(must(recorded_run_of(document)->check_results).at(0).passed, passes);
    }
}

TEST(Document, SavesNoFileThatWouldNotOpenAgain) {
    const ScratchFolder folder;
    Document document(must(open("sample:harbour")));
    document.edit("too many", [](scenario::Scenario& scenario) { scenario.units.resize(limits::units + 1); });
    EXPECT_TRUE(mentions(error_of(document.save_as(folder / "work.json", {})), "limit"));
    EXPECT_FALSE(std::filesystem::exists(folder / "work.json"));
}

TEST(RecordedRun, AnOrderTrackRunsFromOneOrderToTheNextAndSavesAsAPassingCheck) {
    Document document(must(open("sample:submerge")));
    const auto first = recorded_run_of(document);
    const std::vector<sim::OrderTrack>& order_tracks = first->unit_tracks[0].order_tracks;
    ASSERT_EQ(order_tracks.size(), 2U);
    EXPECT_EQ(order_tracks[0].orders.size(), 2U);
    EXPECT_EQ(order_tracks[0].outcome->kind, sim::EventKind::submerged);
    EXPECT_EQ(order_tracks[1].outcome->kind, sim::EventKind::surfaced);
    EXPECT_EQ(order_tracks[0].timed_path.at(100), (WorldPoint{2700, -500}));

    document.edit("check", [&](scenario::Scenario& scenario) {
        scenario.checks = {warcraft::check_for(first->recording.compiled(), first->recording.final_state(), 2)};
    });
    const auto second = recorded_run_of(document, first.get());
    EXPECT_TRUE(must(second->check_results).at(0).passed);
    EXPECT_EQ(second->staged.layer, first->staged.layer);
}

TEST(Determinism, CachesColdAndWarmGiveTheSameRun) {
    const Document document(must(open("sample:strait")));
    const auto cold = recorded_run_of(document);
    const auto warm = recorded_run_of(document, cold.get());
    ASSERT_EQ(warm->staged.layer, cold->staged.layer);
    for (std::size_t unit = 0; unit < cold->unit_tracks.size(); ++unit) {
        EXPECT_EQ(warm->unit_tracks[unit].timed_path.points, cold->unit_tracks[unit].timed_path.points);
        EXPECT_EQ(warm->unit_tracks[unit].timed_path.seconds, cold->unit_tracks[unit].timed_path.seconds);
    }
}

TEST(Document, NeverSavesOverAMap) {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", "MP3W");
    Document document(must(open("sample:harbour")));
    EXPECT_TRUE(mentions(error_of(document.save_as(map, {})), "fairway never writes to one"));
    EXPECT_EQ(contents_of(map), "MP3W");
}

TEST(UserState, UnsavedWorkIsFoundByTheNextWindowOnly) {
    const ScratchFolder folder;
    Document document(must(open("sample:harbour")));
    document.edit("clear", [](scenario::Scenario& scenario) { scenario.orders.clear(); });
    const app::UserState crashed(folder / "state", 100);
    must(crashed.protect(document, {}));

    const app::UserState next(folder / "state", 200);
    EXPECT_EQ(next.orphaned_copy([](int process) { return process == 100; }), std::nullopt);
    EXPECT_TRUE(must(open(next.orphaned_copy([](int) { return false; }).value().string())).scenario.orders.empty());

    document.history().undo();
    must(crashed.protect(document, {}));
    EXPECT_EQ(next.orphaned_copy([](int) { return false; }), std::nullopt);
}

TEST(PublicApi, RoutesOnAGridOfBytes) {
    const std::array<std::uint8_t, 3> cells{0x40, 0x0A, 0x40};
    const PathingMap map = must(PathingMap::from_bytes(3, 1, cells));
    RouteRequest request{.radius = 8, .from = map.centre_of({0, 0}), .to = map.centre_of({2, 0})};
    EXPECT_EQ(must(map.route(request)).status, RouteStatus::partial);
    request.move = MoveType::amph;
    EXPECT_EQ(must(map.route(request)).cost, 30);
    request.to.x = std::nan("");
    EXPECT_FALSE(map.route(request));
    EXPECT_FALSE(PathingMap::from_bytes(4, 1, cells));
}

TEST(PublicApi, APreparedMoverAnswersAsItsMapDoesAndOutlivesIt) {
    std::optional<PathingMap> map = must(PathingMap::open("sample:harbour"));
    const PreparedMover ship = must(map->prepare({.move = MoveType::floating, .radius = 48}));
    EXPECT_TRUE(ship.is_indexed());
    EXPECT_FALSE(map->prepare({.radius = -1}));
    const WorldPoint from{-2432, -192};
    std::vector<std::pair<WorldPoint, RouteAnswer>> expected;
    for (const WorldPoint to : {WorldPoint{3008, 384}, {-760, 2100}, {-2432, 1024}, from}) {
        expected.emplace_back(to, must(map->route({.move = MoveType::floating, .radius = 48, .from = from, .to = to})));
    }
    map.reset();
    for (const auto& [to, answer] : expected) {
        const RouteAnswer route = must(ship.route(from, to));
        const PathAnswer path = must(ship.path(from, to));
        EXPECT_EQ(std::tuple(route.status, route.cost, route.end_cell),
                  std::tuple(answer.status, answer.cost, answer.end_cell));
        EXPECT_EQ(std::tuple(path.status, path.cost, path.turns.back().cell),
                  std::tuple(answer.status, answer.cost, *answer.end_cell));
    }
    EXPECT_EQ(expected[0].second.status, RouteStatus::reached);
    EXPECT_EQ(expected[2].second.status, RouteStatus::partial);
    EXPECT_FALSE(ship.path(from, {std::nan(""), 0}));
}

TEST(PublicApi, OpensAMapAndRunsAScenario) {
    const CellInfo rail = must(must(PathingMap::open("sample:harbour")).cell_at({-640, 1700}));
    EXPECT_EQ(rail.set_by, std::vector<std::string>{"doodad:0"});
    EXPECT_TRUE(rail.with_objects.nowater && !rail.terrain.nowater);
    const ScenarioOutcome outcome = must(run_scenario("sample:bridge"));
    EXPECT_TRUE(outcome.passed);
    EXPECT_EQ(outcome.units.at(1).status, "stranded");
}

} // namespace
} // namespace fairway::test
