#include "support/files.hpp"
#include "warcraft/analysis/audit/audit.hpp"
#include "warcraft/analysis/diff/map_diff.hpp"
#include "warcraft/analysis/explanation.hpp"
#include "warcraft/analysis/leaks.hpp"
#include "warcraft/analysis/review/review.hpp"
#include "warcraft/formats/mpq/archive_source.hpp"
#include "warcraft/formats/wpm.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/script/literal_calls.hpp"
#include "workspace/open.hpp"

#include <random>
#include <set>

namespace fairway::test {
namespace {

using namespace analysis;

class RealAnalysis : public WithRealData {
protected:
    static LayerPointer layer_of(const std::string& path, const scenario::Scenario& scenario = {}) {
        return must(warcraft::stage(std::get<workspace::WarcraftMap>(must(workspace::open(path)).map), scenario)).layer;
    }
    static std::string map(const std::string& name) { return data("maps/warcraft3/" + name); }
    static std::vector<std::string> every_map() {
        std::vector<std::string> paths;
        for (const auto& entry : std::filesystem::directory_iterator(map(""))) {
            if (entry.path().extension() != ".json" && entry.path().extension() != ".md") {
                paths.push_back(entry.path().string());
            }
        }
        return paths;
    }
    static warcraft::FoundFiles files_of(const std::string& path, const std::vector<std::string>& names) {
        return must((std::filesystem::is_directory(path) ? warcraft::folder_source(path)
                                                         : warcraft::archive_source(path))(names));
    }
};

TEST_F(RealAnalysis, SoundLadderMapsAreQuietAndHaveOneWayIntoEachBase) {
    for (const auto& [name, symmetry] : {std::pair("boulder-vale.w3x", SymmetryKind::rotation),
                                         {"scrimmage.w3x", SymmetryKind::rotation},
                                         {"vile-reef.w3x", SymmetryKind::mirror}}) {
        const LayerPointer layer = layer_of(map(name));
        for (const Finding& finding : must(audit(layer, {}))) {
            EXPECT_TRUE(finding.severity == Severity::note || finding.rule == "missing_texture") << finding.text;
        }
        const Review review = review_map(*layer);
        EXPECT_EQ(review.symmetry.kind, symmetry) << name;
        for (const StartReview& start : review.starts) {
            EXPECT_EQ(start.ways_in.size(), 1U) << name;
        }
    }
}

TEST_F(RealAnalysis, AShipOnTwoRiversIsToldWhichBridgeStopsIt) {
    const LayerPointer layer = layer_of(map("two-rivers.w3x"));
    const Explanation why =
        explain(*layer, {warcraft::usual_policy(MoveType::floating), {-2480, -1456}, WorldPoint{-2064, 1232}});
    ASSERT_EQ(why.blockers.size(), 1U);
    const Object& bridge = layer->objects()[why.blockers[0]];
    EXPECT_EQ(bridge.type, "LT10");
    EXPECT_EQ(bridge.at, (WorldPoint{-2048, 736}));
    EXPECT_EQ(why.fix.value().remove, why.blockers);

    const MapDiff diff =
        diff_maps(*layer, *layer_of(map("two-rivers.w3x"), {.objects = {{.id = bridge.id, .removed = true}}}));
    EXPECT_EQ(diff.connections.at(0).query.policy.type, MoveType::floating);
    EXPECT_TRUE(diff.connections[0].gained);
}

TEST_F(RealAnalysis, NoFootmanWalksThroughTheRiverWhereABridgeOfTwoRiversWas) {
    const LayerPointer layer = layer_of(map("two-rivers.w3x"));
    const LayerPointer removed = layer->without([&](ObjectIndex index) { return layer->objects()[index].is_bridge(); });
    const RouteQuery across{warcraft::usual_policy(MoveType::foot), {-2900, 736}, WorldPoint{-1200, 736}};
    EXPECT_EQ(find_route(*layer, across).status, RouteStatus::reached);
    EXPECT_EQ(find_route(*removed, across).status, RouteStatus::partial);
}

TEST_F(RealAnalysis, TheEstimatedGroundAgreesWithWhatTheEditorSaved) {
    for (const char* name :
         {"two-rivers.w3x", "riverrun.w3m", "islands.w3x", "gateway.w3x", "hellfire.w3x", "risk-europe"}) {
        const LayerPointer layer = layer_of(map(name));
        std::size_t cells = 0;
        std::size_t agreeing = 0;
        for (const Cell cell : layer->grid().size().rect()) {
            if (!layer->terrain()[cell].has_any(nofly) && (*layer->bare())[cell] == layer->terrain()[cell] &&
                layer->bridges().at(cell) == nullptr) {
                ++cells;
                agreeing += (layer->map().ground_estimate(cell) & (nowalk | nowater)) ==
                                    (layer->terrain()[cell] & (nowalk | nowater))
                                ? 1
                                : 0;
            }
        }
        const double share = static_cast<double>(agreeing) / static_cast<double>(cells);
        RecordProperty(name, std::to_string(share));
        EXPECT_GT(share, 0.97) << name;
    }
}

TEST_F(RealAnalysis, AShipOnRiskEuropeIsToldOfNoInlandTreeAndOfNoSmallChangeOverLand) {
    const LayerPointer layer = layer_of(map("risk-europe"));
    const MovePolicy ship = warcraft::usual_policy(MoveType::floating);
    EXPECT_EQ(explain(*layer, {ship, {-10078, -3287}, WorldPoint{11784, -4969}}).blockers, std::vector<ObjectIndex>{});
    EXPECT_FALSE(explain(*layer, {ship, {2815, 3440}, WorldPoint{5210, 7262}}).fix.value().is_small());
}

TEST_F(RealAnalysis, WhatTheLeakFinderProposesOnTwoRiversSeals) {
    const LayerPointer layer = layer_of(map("two-rivers.w3x"));
    const std::shared_ptr<const NavGrid> nav_grid = layer->nav_grid(warcraft::usual_policy(MoveType::foot));
    const std::vector<routing::Regions::Summary> regions = nav_grid->nodes.regions().largest_first();
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
    const auto pick_place = [&] {
        Cell cell;
        while (nav_grid->nodes.regions().at(cell) != regions.front().id) {
            cell = {static_cast<int>(random() % 384), static_cast<int>(random() % 384)};
        }
        return layer->frame().centre(cell);
    };
    int sealed = 0;
    for (int pair = 0; pair < 32; ++pair) {
        const RouteQuery out{warcraft::usual_policy(MoveType::foot), pick_place(), pick_place()};
        std::vector<Cell> cells;
        for (const Leak& leak : must(find_leaks(*layer, {MoveType::foot, out.from, std::get<WorldPoint>(out.to)}))) {
            cells.insert(cells.end(), leak.cells.begin(), leak.cells.end());
        }
        const Route route = find_route(*layer->with_painted(cells, nowalk), out);
        EXPECT_TRUE(cells.empty() || (route.status == RouteStatus::partial && route.waypoints.front().at == out.from))
            << pair;
        sealed += cells.empty() ? 0 : 1;
    }
    EXPECT_GE(sealed, 24);
}

// No outside source lists the faults of these maps. This pins what the audit finds today, so that a new rule cannot
// begin to raise errors on maps that are known to play well without somebody looking at them.
TEST_F(RealAnalysis, TheOnlyErrorsAreShipsOnTheHillsOfMcfc) {
    for (const std::string& path : every_map()) {
        std::set<std::string_view> rules;
        for (const Finding& finding : must(audit(layer_of(path), {}))) {
            if (finding.severity == Severity::error) {
                rules.insert(finding.rule);
            }
        }
        EXPECT_EQ(rules,
                  path.ends_with("mcfc") ? std::set<std::string_view>{"ship_on_land"} : std::set<std::string_view>{})
            << path;
    }
}

TEST_F(RealAnalysis, AMapDiffersFromItselfInNothingAndExportsWithoutLoss) {
    for (const std::string& path : every_map()) {
        const LayerPointer layer = layer_of(path);
        EXPECT_TRUE(diff_maps(*layer, *layer).empty()) << path;
        const Bytes terrain = warcraft::write_wpm(layer->terrain(), layer->map().terrain);
        EXPECT_TRUE(must(warcraft::parse_wpm(terrain)) == layer->terrain()) << path;
        const FlagGrid stamped = must(warcraft::parse_wpm(warcraft::write_wpm(layer->grid(), layer->map().terrain)));
        const auto flags = [](Channels cell) { return cell & every_channel; };
        EXPECT_TRUE(std::ranges::equal(stamped.values(), layer->grid().values(), {}, flags, flags)) << path;
        if (!path.ends_with(".wpm") && !path.ends_with("lost-temple.w3m")) {
            EXPECT_TRUE(terrain == must(files_of(path, {"war3map.wpm"}).at("war3map.wpm"))) << path;
        }
    }
}

// The count is fairway's own, since the map has no unit file to compare with. The next test has an outside source.
TEST_F(RealAnalysis, AProtectedMapGetsItsBuildingsBackFromItsScript) {
    const LayerPointer layer = layer_of(map("protected-conquerer.w3x"));
    EXPECT_EQ(std::ranges::count_if(
                  layer->objects(),
                  [](const Object& object) { return object.kind == ObjectKind::structure && object.recovered; }),
              92);
}

TEST_F(RealAnalysis, AScriptGivesEveryUnitThatTheUnitFileHas) {
    for (const char* name : {"islands.w3x", "riverrun.w3m", "vile-reef.w3x", "gateway.w3x"}) {
        const std::vector<warcraft::Placement> recovered = warcraft::placements_in_script(
            as_text(must(files_of(map(name), {"war3map.j", "war3map.lua", R"(scripts\war3map.j)"}).begin()->second)));
        const LayerPointer layer = layer_of(map(name));
        for (const Object& object : layer->objects()) {
            const auto is_it = [&](const warcraft::Placement& call) {
                return call.type == object.type && distance(call.at, object.at) < 1;
            };
            EXPECT_TRUE(!object.id.starts_with("unit:") || std::ranges::any_of(recovered, is_it))
                << name << ": " << object.label();
        }
    }
}

} // namespace
} // namespace fairway::test
