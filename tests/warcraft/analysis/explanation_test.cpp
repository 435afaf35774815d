#include "grid/clearance.hpp"
#include "grid/legal_nodes.hpp"
#include "support/authored_maps.hpp"
#include "support/property.hpp"
#include "warcraft/analysis/explanation.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/map/map_loader.hpp"
#include "workspace/open.hpp"

namespace fairway::test {
namespace {

using namespace analysis;
using warcraft::policy_for;

Explanation why(const LayerPointer& layer, MoveType type, Cell from, Cell to, double radius = 8) {
    return explain(*layer, {policy_for(type, radius), layer->frame().centre(from), layer->frame().centre(to)});
}

std::vector<std::string> ids_of(const LayerPointer& layer, std::span<const ObjectIndex> objects) {
    std::vector<std::string> ids(objects.size());
    std::ranges::transform(objects, ids.begin(), [&](ObjectIndex index) { return layer->objects()[index].id; });
    return ids;
}

const Rows river(5, "..~~~..");
const Rows rails{"MMMMM", "BBBBB", "MMMMM"};

TEST(Explanation, NamesTheBridgeWhoseRailsCloseARiver) {
    const LayerPointer layer = drawn_layer(river, {bridge(centre(3, 2), rails)});
    const Explanation ship = why(layer, MoveType::floating, {3, 0}, {3, 4});
    EXPECT_EQ(ship.reason, Reason::objects);
    EXPECT_EQ(ship.text(), "The rails of span at (112, 80) close the river to ships.");
    EXPECT_EQ(ids_of(layer, ship.fix.value().remove), Rows{"span"});
    EXPECT_TRUE(ship.fix->cells.empty());
    EXPECT_EQ(ship.largest_radius, std::nullopt);
    EXPECT_EQ(why(drawn_layer(river), MoveType::floating, {3, 0}, {3, 4}).reason, Reason::none);
}

TEST(Explanation, SaysWhichRadiiEachCorridorAdmits) {
    for (int width = 1; width <= 5; ++width) {
        const LayerPointer layer =
            drawn_layer(with(with(filled(24, 11, '~'), {10, 0, 4, 11}, '.'), {10, 3, 4, width}, '~'));
        for (const auto& [radius, needed] : {std::pair(15, 1), {16, 2}, {31, 2}, {32, 3}, {47, 3}, {48, 4}}) {
            const Explanation ship = why(layer, MoveType::floating, {4, 5}, {19, 5}, radius);
            EXPECT_EQ(ship.reason, width >= needed ? Reason::none : Reason::too_narrow);
            EXPECT_EQ(ship.largest_radius, std::min(16 * width - 1, 48));
            EXPECT_EQ(ship.narrows ? ship.narrows->width : 4, std::min(width, 4));
            if (width < needed) {
                EXPECT_TRUE(
                    mentions(ship.text(), fmt::format("wide and this ship needs {}; a collision size under {} fits.",
                                                      needed, 16 * width)));
                EXPECT_EQ(ship.fix.value().cells.size(), 4U * (needed - width));
            }
        }
    }
}

TEST(Explanation, GivesTheFirstReasonThatApplies) {
    const LayerPointer layer = drawn_layer(river);
    EXPECT_EQ(why(layer, MoveType::disabled, {0, 0}, {6, 0}).reason, Reason::disabled);
    EXPECT_EQ(why(layer, MoveType::foot, {3, 2}, {6, 2}, 32).reason, Reason::start_blocked);
    const Explanation walker = why(layer, MoveType::foot, {0, 2}, {6, 2});
    EXPECT_EQ(walker.reason, Reason::terrain);
    EXPECT_EQ(walker.text(), "Deep water at (112, 80) closes the way to walkers.");
    EXPECT_EQ(walker.fix.value().cells, (std::vector<Cell>{{2, 2}, {3, 2}, {4, 2}}));
    EXPECT_EQ(walker.fix->clear, nowalk);
}

TEST(Explanation, ConfinesAMoverToOneNodeWhereverOnItsBankItStarts) {
    const LayerPointer layer = drawn_layer(river);
    const auto confinement = [&](Cell from, Cell to) {
        return confinement_of(why(layer, MoveType::foot, from, to), *layer, policy_for(MoveType::foot, 8));
    };
    const Cell west_bank = confinement({0, 0}, {6, 2}).value();
    EXPECT_LT(west_bank.x, 2);
    EXPECT_EQ(confinement({1, 4}, {5, 0}), west_bank);
    EXPECT_GT(confinement({6, 2}, {0, 0}).value().x, 4);
    EXPECT_EQ(confinement({0, 0}, {1, 4}), std::nullopt);
}

TEST(Explanation, GoesOnFromABlockedGoalToItsNearestLegalPoint) {
    const Explanation near = why(drawn_layer(river), MoveType::foot, {0, 2}, {2, 2});
    EXPECT_EQ(near.reason, Reason::goal_blocked);
    EXPECT_EQ(near.nearest_goal, centre(1, 2));
    EXPECT_FALSE(near.fix);
    const Explanation far = why(drawn_layer(river), MoveType::foot, {0, 2}, {4, 2});
    EXPECT_EQ(far.reason, Reason::goal_blocked);
    EXPECT_EQ(far.fix.value().route.end_cell, (Cell{5, 2}));
}

TEST(Explanation, TellsCliffShorePaintAndBorderApart) {
    EXPECT_TRUE(mentions(why(drawn_layer({".#."}), MoveType::foot, {0, 0}, {2, 0}).text(), "A cliff at"));
    EXPECT_EQ(why(drawn_layer({"....#."}, {textured(centre(2, 0), {"RRR"})}), MoveType::foot, {0, 0}, {5, 0}).text(),
              "A cliff at (144, 16) closes the way to walkers.");
    EXPECT_TRUE(mentions(why(drawn_layer({"~.~"}), MoveType::floating, {0, 0}, {2, 0}).text(), "The shore at"));
    const LayerPointer painted =
        must(warcraft::stage(drawn_map({"..."}), {.paint = {{.cells = {{1, 0}}, .set = every_channel}}})).layer;
    EXPECT_TRUE(mentions(why(painted, MoveType::fly, {0, 0}, {2, 0}).text(), "Painted ground at"));
    EXPECT_EQ(why(painted, MoveType::fly, {0, 0}, {2, 0}).headline, "Paint closes the way");
    EXPECT_EQ(why(drawn_layer({".#."}), MoveType::foot, {0, 0}, {2, 0}).headline, "The terrain closes the way");
    const auto bordered =
        std::make_shared<const warcraft::Map>(must(warcraft::map_of_grid({}, painted->grid(), {}, {})));
    EXPECT_TRUE(mentions(why(must(warcraft::stage(bordered, {})).layer, MoveType::fly, {0, 0}, {2, 0}).text(),
                         "The map's border at"));
}

TEST(Explanation, NamesABakedRockAndPaintsOverIt) {
    const ScratchFolder folder;
    authoring::MapDesign design = design_of(with(filled(16, 4, '~'), {6, 0, 4, 4}, '#'));
    std::ranges::fill(design.corners.values(), authoring::Corner{.ground = -128, .has_water = true});
    design.doodads = {{.type = "LRrk", .at = {256, 64}}};
    const auto map =
        std::get<workspace::WarcraftMap>(must(workspace::open(folder.write_folder("map", write_map(design)))).map);
    const LayerPointer layer = must(warcraft::stage(map, {})).layer;
    const Explanation ship = why(layer, MoveType::floating, {1, 1}, {14, 1});
    EXPECT_EQ(ship.reason, Reason::terrain);
    EXPECT_EQ(layer->objects()[ship.blockers.at(0)].kind, ObjectKind::doodad);
    EXPECT_TRUE(ship.fix.value().remove.empty());
    EXPECT_EQ(ship.fix->cells.size(), 4U);
}

TEST(Explanation, PrefersOneObjectFarAwayToThinLandOrManyObjects) {
    std::vector<scenario::ObjectEntry> objects{textured(centre(10, 28), Rows(3, "RRRRRRR"))};
    for (const int x : {9, 10, 11}) {
        objects.push_back(
            {.id = fmt::format("post-{}", x), .at = centre(x, 10), .texture = scenario::Source{.rows = {"R"}}});
    }
    const Rows rows = with(with(with(filled(21, 30, '.'), {10, 0, 1, 27}, '#'), {9, 9, 3, 3}, '#'), {9, 10, 3, 1}, '.');
    const LayerPointer layer = drawn_layer(rows, objects);
    EXPECT_EQ(ids_of(layer, why(layer, MoveType::foot, {2, 2}, {18, 2}).fix.value().remove), Rows{"thing"});
}

TEST(Explanation, BlamesALongDetourOnTheWallAndNotOnTheFirstTree) {
    const LayerPointer layer =
        drawn_layer(with(filled(30, 30, '.'), {15, 0, 1, 27}, '~'), {textured(centre(6, 2), Rows(2, "RRR"))});
    const Explanation walker = why(layer, MoveType::foot, {2, 2}, {28, 2});
    EXPECT_EQ(walker.reason, Reason::none);
    EXPECT_TRUE(mentions(walker.text(), "Deep water at (496, 80) closes the direct way"));
    EXPECT_TRUE(walker.blockers.empty());
}

TEST(Explanation, BlamesNoTreeOnLandThatAShipCouldNotCrossAnyway) {
    const std::vector trees{textured(centre(15, 2), Rows(3, "RRR"))};
    for (const int length : {27, 30}) {
        const Explanation ship = why(drawn_layer(with(filled(30, 30, '~'), {13, 0, 5, length}, '.'), trees),
                                     MoveType::floating, {2, 2}, {28, 2});
        EXPECT_TRUE(ship.summary.starts_with("The shore at")) << ship.summary;
        EXPECT_EQ(ship.blockers, std::vector<ObjectIndex>{});
    }
}

TEST(Explanation, LeadsWithOneSentenceAndOnePlace) {
    const Explanation walker = why(drawn_layer(river), MoveType::foot, {0, 2}, {4, 2});
    EXPECT_EQ(walker.summary, "Deep water at (144, 80) blocks the goal.");
    EXPECT_EQ(walker.at, centre(4, 2));
    EXPECT_EQ(walker.details.size(), 2U);
}

/// Two seas, and between them land that is `low` above the water in the north, and 300 in the south.
LayerPointer isthmus(double low, int width) {
    warcraft::Map map = *drawn_map(with(filled(60, 40, '~'), {20, 0, width, 40}, '.'));
    map.relief = [low, terrain = map.terrain](WorldPoint point) {
        const bool is_land = terrain[GridFrame{}.cell_at(point)].has_any(nowater);
        const double land = point.y > 30 * cell_side ? low : 300;
        return warcraft::Elevation{is_land ? land : -100, 0};
    };
    return must(warcraft::stage(std::make_shared<const warcraft::Map>(std::move(map)), {})).layer;
}

TEST(Explanation, AShipsFixGoesRoundAHillAndSaysWhenItIsNotSmall) {
    const auto fix_for = [](double low, int width) {
        return why(isthmus(low, width), MoveType::floating, {5, 5}, {56, 5}, 48).fix.value();
    };
    const Fix beach = fix_for(10, 6);
    EXPECT_GE(beach.cells.front().y, 30);
    EXPECT_TRUE(beach.is_small());
    EXPECT_EQ(describe_size(beach), "");
    EXPECT_TRUE(mentions(describe_size(fix_for(40, 6)), "It crosses high ground, up to 40 above the water"));
    EXPECT_TRUE(mentions(describe_size(fix_for(300, 1)), "up to 300"));
    EXPECT_EQ(describe_size(fix_for(10, 33)), "This is a large change.");
}

TEST(Explanation, SaysWhyAWayGateIsNotTaken) {
    const auto account = [](const Rows& rows, const scenario::ObjectEntry& gate, bool use_gates = true) {
        return explain(*drawn_layer(rows, {gate}),
                       {policy_for(MoveType::foot, 16), centre(2, 10), centre(77, 10), use_gates})
            .text();
    };
    const Rows walled = with(filled(80, 60, '.'), {40, 0, 2, 56}, '#');
    const scenario::ObjectEntry gate{.id = "gate", .type = "nwgt", .at = centre(16, 10), .destination = centre(70, 10)};
    EXPECT_TRUE(mentions(account(walled, gate), "It makes 1 jump"));
    EXPECT_TRUE(mentions(account(walled, gate, false), "asked for without way gates"));
    EXPECT_TRUE(mentions(account(with(walled, {8, 2, 17, 17}, '#'), gate), "can stand nowhere in its entry"));
    EXPECT_TRUE(mentions(account(with(with(walled, {66, 6, 9, 9}, '#'), {68, 8, 5, 5}, '.'), gate),
                         "cannot be reached from its exit"));
    EXPECT_TRUE(mentions(account(walled, {.id = "gate", .type = "nwgt", .at = gate.at}), "it has no destination"));
}

scenario::Scenario pick_clutter(const CellRect& grid) {
    scenario::Scenario scenario;
    for (int count = pick(0, 10); count > 0; --count) {
        const bool is_bridge = pick(0, 3) == 0;
        scenario.objects.push_back(
            {.id = std::to_string(count),
             .at = pick_point(grid),
             .facing = 90 * pick(0, 3),
             .texture =
                 scenario::Source{.rows =
                                      is_bridge ? rails : Rows(pick(1, 14), pick_from(std::array{"R", "RR", "YYY"}))},
             .walkable = is_bridge});
    }
    if (pick(0, 3) == 0) {
        scenario.objects.push_back(
            {.id = "gate", .type = "nwgt", .at = pick_point(grid), .destination = pick_point(grid)});
    }
    return scenario;
}

TEST(Explanation, ItsFixAsScenarioEditsAlwaysOpensTheWay) {
    int fixes = 0;
    for_all(300, [&] {
        const auto map = drawn_map(pick_rows({pick(12, 44), pick(12, 30)}));
        const CellRect inner = map->terrain.size().rect().grown(-2);
        scenario::Scenario scenario = pick_clutter(inner);
        const LayerPointer layer = must(warcraft::stage(map, scenario)).layer;
        RouteQuery query{policy_for(pick_from(warcraft::moving_types), pick(0, 50)), centre(0, 0), WorldPoint{}};
        query.from = layer->frame().centre(pick_cell(inner));
        query.to = layer->frame().centre(pick_cell(inner));
        const Explanation result = explain(*layer, query);
        query.to = result.nearest_goal.value_or(std::get<WorldPoint>(query.to));
        require(result.fix.has_value() != (find_route(*layer, query).status == RouteStatus::reached),
                "there is a fix exactly when the way is closed");
        if (result.fix) {
            require(result.reason != Reason::objects || result.fix->cells.empty(), "objects alone need no paint");
            apply(*result.fix, *layer, scenario);
            require(find_route(*must(warcraft::stage(map, scenario)).layer, query).status == RouteStatus::reached,
                    "the fix opens the way");
            ++fixes;
        }
    });
    EXPECT_GT(fixes, enough_cases(50));
}

TEST(Explanation, EveryBlamedObjectMattersToThatMover) {
    int blamed = 0;
    for_all(400, [&] {
        const auto map = drawn_map(pick_rows({pick(12, 44), pick(12, 30)}));
        const CellRect inner = map->terrain.size().rect().grown(-2);
        const LayerPointer layer = must(warcraft::stage(map, pick_clutter(inner))).layer;
        const MovePolicy policy = policy_for(pick_from(warcraft::moving_types), pick(0, 50));
        const RouteQuery query{policy, layer->frame().centre(pick_cell(inner)),
                               layer->frame().centre(pick_cell(inner))};
        const Explanation result = explain(*layer, query);
        for (const ObjectIndex index : result.blockers) {
            const Stamp stamp = layer->objects()[index].stamp(layer->frame()).value();
            bool closes_open_ground = false;
            for (const Cell cell : stamp.cells().clipped(map->terrain.size().rect())) {
                const bool is_open = !policy.mask.blocks(map->terrain[cell]) || layer->bridges().at(cell) != nullptr;
                closes_open_ground = closes_open_ground || (policy.mask.blocks(stamp.at(cell)) && is_open);
            }
            require(closes_open_ground, "it blocks ground that the mover could use");
            ++blamed;
        }
        if (!result.blockers.empty() && result.reason >= Reason::too_narrow) {
            const LayerPointer cleared = layer->without(
                [&](ObjectIndex index) { return std::ranges::count(result.fix.value().remove, index) > 0; });
            require(find_route(*cleared, query).status == RouteStatus::reached, "removing objects lets it through");
        }
    });
    EXPECT_GT(blamed, enough_cases(30));
}

TEST(Clearance, IsTheWidestLegalFootprint) {
    for_all(40, [] {
        const FlagGrid grid = drawn_map(pick_rows({pick(1, 40), pick(1, 30)}))->terrain;
        const BlockMask mask = policy_for(pick_from(warcraft::moving_types), 0).mask;
        const Clearance clearance = clearance_of(grid, mask);
        for (const Cell cell : grid.size().rect()) {
            require(clearance[cell] == 0 || is_legal_node(grid, mask, {clearance[cell]}, cell), "that side fits");
            require(!is_legal_node(grid, mask, {clearance[cell] + 1}, cell), "the next does not");
        }
    });
}

} // namespace
} // namespace fairway::test
