#include "support/drawn_maps.hpp"
#include "warcraft/layer/cell_report.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/layer/unstuck.hpp"
#include "warcraft/routes/route_summary.hpp"

namespace fairway::test {
namespace {

using namespace warcraft;
using enum MoveType;

Rows island() {
    return {"~~~~~~~~", "~~~..~~~", "~~~..~~~", "~~~..~~~", "~~~~~~~~"};
}
Rows river() {
    return {5, "..~~~.."};
}
scenario::ObjectEntry railed_bridge() {
    return bridge(centre(3, 2), {"RRRRR", ".....", "RRRRR"});
}

/// For each cell of the bottom row, `y` if the type may stand there.
std::string standing_room(const LayerPointer& layer, MoveType type) {
    std::string answers;
    for (int x = 0; x < layer->grid().size().width; ++x) {
        answers += inspect_cell(*layer, centre(x, 0))->mover(type).passable ? 'y' : '-';
    }
    return answers;
}

TEST(Acceptance, Case1WhoMayStandWhere) {
    const LayerPointer layer = drawn_layer({".-~#"});
    EXPECT_EQ(standing_room(layer, foot), "yy--");
    EXPECT_EQ(standing_room(layer, floating), "-yy-");
    EXPECT_EQ(standing_room(layer, amph), "yyy-");
    EXPECT_EQ(standing_room(layer, fly), "yyyy");
    for (int x = 0; x < 4; ++x) {
        EXPECT_EQ(inspect_cell(*layer, centre(x, 0))->can_submerge, x == 2);
        EXPECT_EQ(stance_at(*layer, amph, centre(x, 0)).footing == Footing::swimming, x == 2);
    }
}

TEST(Acceptance, Case2AShipDetoursWhereAnAmphibianGoesStraight) {
    const LayerPointer layer = drawn_layer(island());
    EXPECT_EQ(outcome(route(layer, floating, {1, 2}, {6, 2})), "reached for 117");
    EXPECT_EQ(outcome(route(layer, amph, {1, 2}, {6, 2})), "reached for 75");
    EXPECT_EQ(outcome(route(layer, floating, {1, 2}, {6, 2}, 16)), "partial at (2, 2)");
}

TEST(Acceptance, Case3AWideAmphibianStraddlesTheShore) {
    const LayerPointer layer = drawn_layer(island());
    EXPECT_EQ(outcome(route(layer, foot, {3, 2}, {6, 2})), "partial at (4, 2)");
    EXPECT_EQ(outcome(route(layer, amph, {2, 2}, {6, 2}, 48)), "reached for 60");
}

TEST(Acceptance, Case4NoRouteCutsACorner) {
    const LayerPointer layer = drawn_layer({"~~..", "~~..", "..~~", "..~~"});
    EXPECT_EQ(outcome(route(layer, floating, {0, 3}, {3, 0})), "partial at (1, 2)");
    EXPECT_EQ(route(layer, floating, {0, 3}, {3, 0}).cost, 21);
    EXPECT_EQ(outcome(route(layer, amph, {0, 3}, {3, 0})), "reached for 63");
}

TEST(Acceptance, Case5AGapOfThreeCellsPassesARadiusUnder48) {
    const LayerPointer layer = drawn_layer({"~~~~.~~~~", "~~~~~~~~~", "~~~~~~~~~", "~~~~~~~~~", "~~~~.~~~~"});
    for (const double radius : {31, 32, 47}) {
        EXPECT_EQ(outcome(route(layer, floating, {2, 2}, {7, 2}, radius)), "reached for 75") << radius;
    }
    EXPECT_EQ(outcome(route(layer, floating, {2, 2}, {7, 2}, 48)), "partial at (2, 2)");
}

TEST(Acceptance, Case6ABridgeOpensARiverToWalkersAndClosesItToShips) {
    EXPECT_EQ(outcome(route(drawn_layer(river()), foot, {0, 2}, {6, 2})), "partial at (1, 2)");
    EXPECT_EQ(outcome(route(drawn_layer(river()), floating, {3, 0}, {3, 4})), "reached for 60");

    const LayerPointer layer = drawn_layer(river(), {railed_bridge()});
    std::string row;
    for (int x = 0; x < 7; ++x) {
        row += fmt::format("{:02X} ", layer->grid()[{x, 2}].bits);
    }
    EXPECT_EQ(row, "40 40 08 08 08 40 40 ");
    EXPECT_EQ(outcome(route(layer, foot, {0, 2}, {6, 2})), "reached for 90");
    EXPECT_EQ(outcome(route(layer, floating, {3, 0}, {3, 4})), "partial at (3, 0)");
    EXPECT_EQ(outcome(route(layer, amph, {3, 0}, {3, 4})), "reached for 150");
}

TEST(Acceptance, Case7RedBlocksAllButFlyAndGreenOnlyFly) {
    const LayerPointer layer = drawn_layer({"--"}, {textured(centre(0, 0), {"R"}), textured(centre(1, 0), {"G"})});
    for (const MoveType type : moving_types) {
        EXPECT_EQ(standing_room(layer, type), type == fly ? "y-" : "-y");
    }
}

TEST(Acceptance, Case12AnIllegalStartMovesByUnstuck) {
    const LayerPointer layer = drawn_layer(river());
    EXPECT_EQ(route(layer, foot, {3, 2}, {6, 2}).waypoints.front().at, centre(5, 0));
    EXPECT_EQ(outcome(route(layer, foot, {3, 2}, {6, 2})), "reached for 36");
    EXPECT_EQ(outcome(route(layer, foot, {3, 2}, {6, 2}, 32)), "no_route");
    EXPECT_EQ(outcome(route(layer, disabled, {3, 2}, {6, 2})), "no_route");
}

TEST(Acceptance, Case13AWayGateIsAOneWayJump) {
    const auto map = drawn_map(river());
    const Object gate{.kind = ObjectKind::structure,
                      .gate = WayGate{WorldRect::around(centre(1, 2), {16, 16}), centre(4, 2)}};
    const auto layer =
        std::make_shared<const StaticLayer>(map, LayerContents{map->terrain, map->terrain, std::vector{gate}});
    const Route there = route(layer, foot, {0, 2}, {6, 2});
    EXPECT_EQ(outcome(there), "reached for 46");
    EXPECT_EQ(there.waypoints,
              (std::vector<routing::Waypoint>{{centre(0, 2)}, {centre(1, 2)}, {centre(6, 0), true}, {centre(6, 2)}}));
    EXPECT_EQ(there.length, 96);
    EXPECT_EQ(outcome(route(layer, foot, {6, 2}, {0, 2})), "partial at (5, 2)");
    EXPECT_EQ(outcome(find_route(*layer, {policy_for(foot, 8), centre(0, 2), centre(6, 2), false})),
              "partial at (1, 2)");
}

TEST(NavalContract, LandRejectsFloatAndWaterAcceptsIt) {
    EXPECT_EQ(standing_room(drawn_layer({"..-~"}), floating), "--yy");
}

TEST(NavalContract, AmphAcceptsEitherAndRejectsCellsClosedToBoth) {
    EXPECT_EQ(standing_room(drawn_layer({".~#"}), amph), "yy-");
}

TEST(NavalContract, EachMovementTypeSelectsItsMask) {
    for (const MoveType type : {foot, horse, hover}) {
        EXPECT_EQ(policy_for(type, 16).mask, BlockMask{nowalk});
    }
    EXPECT_EQ(policy_for(fly, 16).mask, BlockMask{nofly});
    EXPECT_EQ(policy_for(floating, 16).mask, BlockMask{nowater});
    EXPECT_EQ(policy_for(amph, 16).mask, (BlockMask{nowalk | nowater, Match::all}));
    EXPECT_EQ(policy_for(disabled, 16).mask, BlockMask{});
}

TEST(NavalContract, FloatDetoursThroughConnectedWater) {
    const Route detour = route(drawn_layer({"~~~~~", "~...~", "~...~"}), floating, {0, 0}, {4, 0});
    EXPECT_EQ(detour.waypoints,
              (std::vector<routing::Waypoint>{{centre(0, 0)}, {centre(0, 2)}, {centre(4, 2)}, {centre(4, 0)}}));
}

TEST(NavalContract, RedPixelsRejectGroundAndFloat) {
    const LayerPointer layer = drawn_layer({"---"}, {textured(centre(1, 0), {"R"})});
    EXPECT_EQ(outcome(route(layer, foot, {0, 0}, {2, 0})), "partial at (0, 0)");
    EXPECT_EQ(outcome(route(layer, floating, {0, 0}, {2, 0})), "partial at (0, 0)");
}

TEST(NavalContract, FloatKeepsTheWaterSurfaceUnderABridgeAndAmphOnADeckIsNotSwimming) {
    const LayerPointer layer = drawn_layer(river(), {railed_bridge()});
    const CellReport deck = *inspect_cell(*layer, centre(3, 2));
    EXPECT_EQ(deck.mover(floating).stance.z, -32);
    EXPECT_EQ(deck.mover(amph).stance.z, 0);
    EXPECT_EQ(deck.mover(amph).stance.footing, Footing::deck);
    EXPECT_FALSE(deck.can_submerge);
}

TEST(Footprints, GrowAtRadii16And32And48) {
    for (const auto& [radius, side] :
         {std::pair(0.0, 1), {15.9, 1}, {16, 2}, {31, 2}, {32, 3}, {47, 3}, {48, 4}, {500, 4}}) {
        EXPECT_EQ(policy_for(foot, radius).footprint.side, side) << radius;
    }
    EXPECT_EQ(policy_for(foot, 8, 7).footprint.side, 7);
}

TEST(Unstuck, TriesThreeHundredPointsOnASpiral) {
    std::vector<WorldPoint> tried;
    EXPECT_FALSE(unstuck({}, [&](WorldPoint point) {
        tried.push_back({point.x / 64, point.y / 64});
        return false;
    }));
    ASSERT_EQ(tried.size(), 300U);
    EXPECT_EQ(tried.back(), (WorldPoint{2, -9}));
    tried.resize(11);
    EXPECT_EQ(tried,
              (std::vector<WorldPoint>{
                  {0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {-1, -2}, {0, -2}}));
}

TEST(Bridges, ADeckNeverClearsNowaterAndPaddingClearsNothing) {
    const LayerPointer layer = drawn_layer({"####"}, {bridge(centre(2, 0), {"BRBR"})});
    EXPECT_EQ(standing_room(layer, foot), "--y-");
    EXPECT_EQ(standing_room(layer, floating), "----");
}

TEST(Bridges, AnObjectBeatsADeckInEitherOrder) {
    const scenario::ObjectEntry crate = textured(centre(3, 2), {"R"});
    EXPECT_EQ(drawn_layer(river(), {crate, railed_bridge()})->grid(),
              drawn_layer(river(), {railed_bridge(), crate})->grid());
    EXPECT_EQ(outcome(route(drawn_layer(river(), {crate, railed_bridge()}), foot, {0, 2}, {6, 2})),
              "partial at (2, 2)");
}

TEST(Bridges, ADeadOneClearsNothingAndCarriesNobody) {
    const LayerPointer fallen = drawn_layer(river(), {railed_bridge()})->with_object(0, true);
    EXPECT_EQ(fallen->grid(), fallen->terrain());
    EXPECT_EQ(inspect_cell(*fallen, centre(3, 2))->deck, std::nullopt);
}

TEST(Heights, EachTypeRestsOnItsOwnSurface) {
    const LayerPointer layer = drawn_layer({"-~"});
    EXPECT_EQ(stance_at(*layer, foot, centre(0, 0)).z, -70.4);
    EXPECT_EQ(stance_at(*layer, amph, centre(0, 0)).z, -70.4);
    EXPECT_EQ(stance_at(*layer, amph, centre(1, 0)).z, -32);
    EXPECT_EQ(render_height(*layer, hover, 50, centre(0, 0)), 18);
    EXPECT_EQ(render_height(*layer, floating, 50, centre(0, 0)), -32);
}

TEST(Approach, ARouteToAMineEndsWithinAGapOf100) {
    const LayerPointer layer = drawn_layer(filled(40, 20, '.'), {{.id = "mine", .type = "ngol", .at = {{960, 320}}}});
    const Route found = find_route(*layer, {policy_for(foot, 16), {64.5, 320.5}, ObjectIndex{0}});
    EXPECT_EQ(found.status, RouteStatus::reached);
    // The mine's red cells start at x = 832, and 736.5 is the first node within 100 + 16 of them.
    EXPECT_EQ(found.waypoints.back().at, (WorldPoint{736.5, 320.5}));
    EXPECT_EQ(find_route(*layer, {policy_for(foot, 16), {720, 320}, ObjectIndex{0}}).length, 0);
}

TEST(GuessedFootprint, OnlyAnswersNearAGuessedOrMissingFootprintAreApproximate) {
    const LayerPointer layer =
        drawn_layer(filled(90, 40, '.'), {{.id = "guessed", .type = "nwgt", .at = {{320, 320}}},
                                          {.id = "missing", .type = "LTt0", .at = {{1920, 320}}}});
    EXPECT_EQ(route(layer, foot, {0, 16}, {30, 16}).guessed_objects, std::vector<ObjectIndex>{0});
    EXPECT_EQ(route(layer, foot, {0, 17}, {30, 17}).guessed_objects, std::vector<ObjectIndex>{});
    EXPECT_EQ(describe_guesses(*layer, inspect_cell(*layer, centre(75, 10))->guessed_objects),
              "Approximate: the footprint of Tree Bridge at (1920, 320) is not known.");
}

TEST(Summary, NamesWhatARouteStopsAt) {
    const LayerPointer layer = drawn_layer(river(), {railed_bridge()});
    const RouteQuery query{policy_for(floating, 8), centre(3, 0), centre(3, 4)};
    EXPECT_EQ(summarise(*layer, query, find_route(*layer, query)),
              "It stops 128 short of the goal, facing the rails of span at (112, 80).");
}

TEST(Placing, SnapsAsTheEditorDoes) {
    const Catalogue catalogue = drawn_map({"."})->catalogue;
    EXPECT_EQ(snapped_position(must(make_placeable(catalogue, "hhou", {100, -100}, 270))), (WorldPoint{64, -64}));
    EXPECT_EQ(snapped_position(must(make_placeable(catalogue, "hshy", {100, -100}, 270))), (WorldPoint{96, -96}));
}

} // namespace
} // namespace fairway::test
