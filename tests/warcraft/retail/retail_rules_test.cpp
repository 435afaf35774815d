#include "support/play.hpp"
#include "support/property.hpp"
#include "warcraft/layer/heights.hpp"
#include "warcraft/layer/nav_grid.hpp"
#include "warcraft/routes/retail_difference.hpp"

namespace fairway::test {
namespace {

using namespace warcraft;
using enum MoveType;

LayerPointer bridged_river() {
    return drawn_layer({5, "..~~~.."}, {bridge(centre(3, 2), {"RRRRR", ".....", "RRRRR"})});
}

TEST(RetailRules, ADeckClearsNothingAndTheContractsAnswerSaysSo) {
    const LayerPointer layer = bridged_river();
    const RouteQuery query{policy_for(foot, 8), centre(0, 2), centre(6, 2)};
    const Route route = find_route(*layer, query);
    EXPECT_EQ(outcome(route), "reached for 90");
    EXPECT_EQ(outcome(find_route(*layer->under_retail_rules(), query)), "partial at (1, 2)");
    EXPECT_EQ(retail_difference(*layer, query, route), "Under retail rules it would not arrive.");
    EXPECT_EQ(retail_difference(*layer, Cell{3, 2}), "Under retail rules this cell would be closed to walkers.");
    EXPECT_EQ(retail_difference(*layer, Cell{0, 2}), "");
    EXPECT_EQ(retail_difference(*layer->under_retail_rules()), "");
}

TEST(RetailRules, ADeckLiftsShips) {
    const LayerPointer layer = bridged_river();
    const double deck = layer->bridges().all().at(0).height;
    EXPECT_LT(stance_at(*layer, floating, centre(3, 2)).z, deck);
    EXPECT_EQ(stance_at(*layer->under_retail_rules(), floating, centre(3, 2)).z, deck);
}

TEST(RetailRules, OnlyTheAmphibiousFlagStopsAnAmphibian) {
    const BlockMask mask = usual_policy(amph, retail_rules).mask;
    EXPECT_TRUE(mask.blocks(noamph));
    EXPECT_FALSE(mask.blocks(nowalk | nowater));
    const LayerPointer layer = drawn_layer({".~#."}, {textured(centre(3, 0), {"R"})});
    std::string blocked;
    for (const Channels cell : layer->under_retail_rules()->grid().values()) {
        blocked += mask.blocks(cell) ? 'x' : '-';
    }
    EXPECT_EQ(blocked, "--xx");
}

TEST(RetailRules, AShipBlocksAWalkerInTheShallows) {
    for (const auto& [rules, arrives] :
         {std::pair(scenario::Rules::contract, true), {scenario::Rules::retail, false}}) {
        Play play(filled(20, 2, '-'));
        play.scenario.rules = rules;
        play.add("ship", floating, {320, 32}, 31);
        play.add("walker", foot, {64, 32}, 31);
        play.order({"walker"}, OrderKind::move, WorldPoint{576, 32});
        play.run();
        EXPECT_EQ(play.status("walker") == "arrived", arrives) << play.event_log();
    }
}

TEST(RetailRules, AMapWithoutBridgesHasTheSameRoutesUnderBoth) {
    for_all(100, [] {
        const GridSize size{pick(4, 24), pick(4, 24)};
        const LayerPointer layer = drawn_layer(pick_rows(size));
        const RouteQuery query{policy_of_width(pick_from(moving_types), pick(1, 2)), pick_point(size.rect()),
                               pick_point(size.rect())};
        assume(layer->nav_grid(query.policy)->is_legal(query.from));
        const RouteQuery retail{under(retail_rules, query.policy), query.from, query.to};
        require(outcome(find_route(*layer, query)) == outcome(find_route(*layer->under_retail_rules(), retail)),
                "the routes differ");
        require(retail_difference(*layer).empty(), "a difference is reported");
    });
}

} // namespace
} // namespace fairway::test
