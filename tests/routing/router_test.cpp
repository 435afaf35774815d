#include "grid/legal_nodes.hpp"
#include "routing/breach.hpp"
#include "routing/distance_field.hpp"
#include "routing/index/route_index.hpp"
#include "routing/router.hpp"
#include "routing/segment.hpp"
#include "support/drawn_maps.hpp"
#include "support/property.hpp"
#include "support/reference_search.hpp"

namespace fairway::test {
namespace {

using namespace routing;

constexpr StepCosts octile{985, 1393, 1};

NodeMap pick_nodes() {
    const FlagGrid grid = drawn_map(pick_rows({pick(1, 90), pick(1, 40)}))->terrain;
    const warcraft::MovePolicy policy =
        warcraft::policy_for(pick_from(warcraft::moving_types), pick_from(std::array{8, 8, 16, 32, 48}));
    return NodeMap(legal_nodes(grid, policy.mask, policy.footprint));
}

CellRect pick_area(GridSize size, int longest) {
    const Cell corner = pick_cell(size.rect());
    return {corner.x, corner.y, pick(1, longest), pick(1, longest)};
}

std::vector<Link> pick_links(const NodeMap& map) {
    std::vector<Link> links;
    for (int count = pick(-3, 6); count > 0; --count) {
        if (const Link link{pick_area(map.size(), 5), pick_cell(map.size().rect())}; map.is_legal(link.landing)) {
            links.push_back(link);
        }
    }
    return links;
}

/// Refuses a scatter of steps, each of which starts or ends in one of the areas.
Obstacles pick_obstacles(GridSize size) {
    std::vector<CellRect> areas(pick(1, 6));
    std::ranges::generate(areas, [&] { return pick_area(size, 12); });
    return {areas, [areas, sparseness = pick(1, 4)](Cell from, Cell to) {
                const bool near = std::ranges::any_of(
                    areas, [&](const CellRect& area) { return area.contains(from) || area.contains(to); });
                return !near || (from.x * 7 + from.y * 3 + to.x * 5 + to.y * 11) % sparseness != 0;
            }};
}

void require_sound_chain(const NodeMap& map, const Query& query, const Path& path) {
    const std::vector<PathNode> chain = chain_of(path);
    Cost cost = 0;
    for (std::size_t index = 1; index < chain.size(); ++index) {
        const Cell from = chain[index - 1].cell;
        const auto [to, link] = chain[index];
        if (link) {
            require(query.links[*link].entry.contains(from) && query.links[*link].landing == to, "a jump is a link's");
        } else {
            require(map.is_legal(to) && map.is_legal({from.x, to.y}) && map.is_legal({to.x, from.y}),
                    "a step cuts no corner");
            require(!query.obstacles.allow_step || query.obstacles.allow_step(from, to), "a step is allowed");
        }
        cost += link ? query.costs.jump : query.costs.across(to - from);
    }
    require(chain.front().cell == query.start && cost == path.cost, "the chain costs what the path says");
}

void require_agreement(const NodeMap& map, const Query& query, const RouteIndex* index = nullptr) {
    const ReferenceAnswer expected = reference_search(map.size(), [&](Cell cell) { return map.is_legal(cell); }, query);
    const Path path = index != nullptr ? index->find_path(query) : find_path(map, query);
    require(path.status == expected.status, "same status");
    require(index == nullptr || index->find_end(query) == end_of(path), "same end without the way");
    if (path.status != RouteStatus::no_route) {
        const Cell end = path.turns.back().cell;
        require(path.cost == expected.cost, "same cost");
        require(path.status == RouteStatus::reached ? query.goal.is_met_at(end) : end == expected.end, "same end");
        require_sound_chain(map, query, path);
    }
}

/// Nine times in ten a legal node, since a search from anywhere else has nothing to do.
Cell pick_start(const NodeMap& map) {
    if (pick(0, 9) == 9) {
        return pick_cell(map.size().rect());
    }
    std::vector<Cell> legal;
    for (const Cell cell : map.size().rect()) {
        if (map.is_legal(cell)) {
            legal.push_back(cell);
        }
    }
    assume(!legal.empty());
    return pick_from(legal);
}

Query pick_query(const NodeMap& map, std::span<const Link> links) {
    return {pick_start(map),
            {pick_cell(map.size().rect().grown(3))},
            pick_from(std::array{warcraft::retail_costs.steps, octile}),
            links};
}

TEST(Router, AgreesWithThePlainSearchOverMasksFootprintsLinksAndCosts) {
    for_all(200, [] {
        const NodeMap map = pick_nodes();
        const std::vector<Link> links = pick_links(map);
        for (int query = 0; query < 4; ++query) {
            require_agreement(map, pick_query(map, links));
        }
    });
}

TEST(Router, AgreesWithThePlainSearchOnGoalAreasAndRefusedSteps) {
    for_all(200, [] {
        const NodeMap map = pick_nodes();
        const std::vector<Link> links = pick_links(map);
        Query query = pick_query(map, links);
        query.obstacles = pick_obstacles(map.size());
        require_agreement(map, query);
        query.goal.area = query.goal.area.grown(pick(1, 6));
        query.goal.accepts = [](Cell cell) { return (cell.x + 2 * cell.y) % 5 == 0; };
        require_agreement(map, query);
        query.obstacles = {};
        require_agreement(map, query);
    });
}

// Each layer is made from the one before, after that one has built its indexes. The reference reads a separate grid, so
// an index that is carried over when it should not be makes the two disagree.
TEST(Router, AgreesWithThePlainSearchAfterEachOfASeriesOfEdits) {
    int changed_answers = 0;
    for_all(60, [&] {
        warcraft::LayerPointer layer = drawn_layer(pick_rows({70, 40}));
        FlagGrid expected_grid = layer->grid();
        const warcraft::MovePolicy policy = warcraft::policy_for(pick_from(warcraft::moving_types), pick(0, 50));
        const Query query = pick_query(layer->nav_grid(policy)->nodes, {});
        for (int edits = 0; edits < 4; ++edits) {
            const Cost cost_before = find_path(layer->nav_grid(policy)->nodes, query).cost;
            const Channels cleared = pick_from(std::array{nowalk, nowater, every_channel, every_channel});
            const Cell near_route =
                pick_from(std::array{query.start, query.goal.cell, pick_cell(expected_grid.size().rect())});
            std::vector<Cell> cells;
            for (const Cell cell : CellRect::of(near_route).grown(pick(1, 12)).clipped(expected_grid.size().rect())) {
                cells.push_back(cell);
                expected_grid[cell] = expected_grid[cell].without(cleared);
            }
            layer = layer->with_cleared(cells, cleared);
            const Path path = find_path(layer->nav_grid(policy)->nodes, query);
            const ReferenceAnswer expected = reference_search(
                expected_grid.size(),
                [&](Cell cell) { return is_legal_node(expected_grid, policy.mask, policy.footprint, cell); }, query);
            require(path.status == expected.status, "same status");
            require(path.status == RouteStatus::no_route || path.cost == expected.cost, "same cost");
            changed_answers += path.cost != cost_before ? 1 : 0;
        }
    });
    EXPECT_GE(changed_answers, enough_cases(10)) << "too few of the edits bore on the route";
}

TEST(RouteIndex, AgreesWithThePlainSearchOverMasksFootprintsLinksCostsAndGoals) {
    for_all(200, [] {
        const NodeMap map = pick_nodes();
        const std::vector<Link> links = pick_links(map);
        const StepCosts costs = pick_query(map, links).costs;
        const auto index = RouteIndex::build(map, costs, links);
        require(index != nullptr, "a small map fits the budget");
        for (int count = 0; count < 4; ++count) {
            Query query = pick_query(map, count == 0 ? std::span<const Link>{} : links);
            query.costs = costs;
            require_agreement(map, query, index.get());
            query.goal.area = query.goal.area.grown(pick(1, 6));
            query.goal.accepts = [sparseness = pick(1, 5)](Cell cell) {
                return (cell.x + 2 * cell.y) % sparseness == 0;
            };
            require_agreement(map, query, index.get());
        }
    });
}

// The rules for edges and for ends that pass each other are subtle, and their hard cases are rare. This test therefore
// asks for every pair of nodes, on maps that are small and dense with corners.
TEST(RouteIndex, GivesTheLeastCostBetweenEveryPairOfNodes) {
    for_all(80, [] {
        BitPlane nodes({pick(1, 18), pick(1, 18)});
        nodes.fill(nodes.size().rect(), true);
        const int longest = pick(1, 5);
        for (int count = pick(0, 30); count > 0; --count) {
            nodes.fill(pick_area(nodes.size(), longest), false);
        }
        const NodeMap map(nodes);
        const std::vector<Link> links = pick_links(map);
        const auto index = RouteIndex::build(map, octile, links);
        for (const Cell start : map.size().rect()) {
            Query query{.start = start, .costs = octile, .links = links};
            const std::vector<Cost> costs =
                reference_costs(map.size(), [&](Cell cell) { return map.is_legal(cell); }, query);
            for (const Cell goal : map.is_legal(start) ? map.size().rect() : CellRect{}) {
                if (const Cost expected = costs[map.size().index(goal)]; expected >= 0) {
                    query.goal = {goal};
                    const Path path = index->find_path(query);
                    require(path.cost == expected && path.turns.back().cell == goal, "same cost and end");
                    require_sound_chain(map, query, path);
                }
            }
        }
    });
}

TEST(RouteIndex, GivesTheSameChainWhateverWasAskedBefore) {
    for_all(30, [] {
        const NodeMap map = pick_nodes();
        const NodeMap other = pick_nodes();
        const std::vector<Link> links = pick_links(map);
        const Query query = pick_query(map, links);
        const Path first = RouteIndex::build(map, query.costs, links)->find_path(query);
        const auto index = RouteIndex::build(map, query.costs, links);
        const Query unrelated = pick_query(other, {});
        RouteIndex::build(other, unrelated.costs, {})->find_path(unrelated);
        index->find_path({pick_start(map), {query.start}, query.costs, links});
        require(index->find_path(query).turns == first.turns, "same chain");
    });
}

TEST(NodeMap, IsTheSameRepairedAsBuiltAfresh) {
    for_all(100, [] {
        const NodeMap before = pick_nodes();
        const CellRect changed = pick_area(before.size(), 40).clipped(before.size().rect());
        BitPlane nodes = before.nodes();
        for (int count = pick(0, 4); count > 0; --count) {
            nodes.fill(pick_area(nodes.size(), 60).clipped(changed), pick(0, 1) == 1);
        }
        const NodeMap repaired(before, nodes, changed);
        const NodeMap fresh(nodes);
        require(repaired.rows() == fresh.rows() && repaired.columns() == fresh.columns(), "same stops");
        for (const Cell cell : nodes.size().rect()) {
            const std::optional<RegionId> region = fresh.regions().at(cell);
            require(repaired.regions().at(cell) == region, "same region");
            require(!region || repaired.regions().size(*region) == fresh.regions().size(*region), "same size");
        }
    });
}

/// A field of pillars, whose corners make a search that covers it long.
NodeMap pillars(int side) {
    BitPlane nodes({side, side});
    for (const Cell cell : nodes.size().rect()) {
        nodes.fill(CellRect::of(cell), cell.x % 4 != 0 || cell.y % 4 != 0);
    }
    return NodeMap(nodes);
}

TEST(RouteIndex, IsNotBuiltPastItsBudget) {
    const NodeMap map = pillars(60);
    EXPECT_NE(RouteIndex::build(map, octile, {}), nullptr);
    EXPECT_EQ(RouteIndex::build(map, octile, {}, 100), nullptr);
    EXPECT_EQ(RouteIndex::build(map, octile, {}, Corners::most, {.work = 10'000}), nullptr);
    EXPECT_EQ(RouteIndex::build(map, octile, {}, Corners::most, {.bytes = 10'000}), nullptr);
    EXPECT_EQ(RouteIndex::build(map, octile, std::vector<Link>(257, {{1, 1, 1, 1}, {2, 2}})), nullptr);
}

// Its table of hubs is not cleared between searches, but only once in 65,534.
TEST(RouteIndex, StaysRightOverManySearches) {
    const NodeMap map = pillars(14);
    const auto index = RouteIndex::build(map, octile, {});
    const std::array<Query, 2> queries{{{{1, 4}, {{5, 4}}, octile}, {{0, 1}, {{13, 13}}, octile}}};
    const std::array costs{find_path(map, queries[0]).cost, find_path(map, queries[1]).cost};
    for (std::size_t count = 0; count < 70'000; ++count) {
        ASSERT_EQ(index->find_path(queries.at(count % 2)).cost, costs.at(count % 2)) << count;
    }
}

Obstacles ring_round(Cell middle, int reach) {
    const CellRect inside = CellRect::of(middle).grown(reach);
    return {{inside.grown(1)}, [=](Cell from, Cell to) { return inside.contains(from) == inside.contains(to); }};
}

TEST(Router, AgreesWithThePlainSearchOnGoalsThatObstaclesSealIn) {
    const NodeMap map = pillars(150);
    for_all(12, [&] {
        const Cell goal = pick_cell(map.size().rect());
        require_agreement(map, {{1, 1}, {goal}, octile, {}, ring_round(goal + CellStep{pick(-3, 3), 0}, pick(1, 30))});
    });
}

TEST(Router, DoesNotCoverTheMapToLearnThatAGoalIsSealedIn) {
    Query query{{301, 301}, {{281, 281}}, octile, {}, ring_round({281, 281}, 2)};
    const CellRect far_corner{0, 0, 20, 20};
    query.obstacles.areas.push_back(far_corner);
    query.obstacles.allow_step = [&, ring = query.obstacles.allow_step](Cell from, Cell to) {
        EXPECT_FALSE(far_corner.contains(from));
        return ring(from, to);
    };
    const Path path = find_path(pillars(400), query);
    EXPECT_EQ(path.status, RouteStatus::partial);
    EXPECT_EQ(squared_distance(path.turns.back().cell, query.goal.cell), 9);
}

TEST(DistanceField, HoldsThePlainSearchsCostsAndLeadsBackAlongSoundChains) {
    for_all(150, [] {
        const NodeMap map = pick_nodes();
        const std::vector<Link> links = pick_links(map);
        const Query query = pick_query(map, links);
        assume(map.is_legal(query.start));
        const DistanceField field(map, query.start, query.costs, links);
        const std::vector<Cost> costs =
            reference_costs(map.size(), [&](Cell cell) { return map.is_legal(cell); }, query);
        for (const Cell cell : map.size().rect()) {
            const Cost expected = costs[map.size().index(cell)];
            require(field.at(cell) == (expected < 0 ? DistanceField::unreached : expected), "same cost");
            if (expected >= 0 && (cell.x + cell.y) % 7 == 0) {
                require_sound_chain(map, query, field.path_to(cell));
            }
        }
    });
}

/// A map too large to be searched whole for a breach. Its two islands lie far apart.
class FarBreach : public testing::Test {
protected:
    static NodeMap islands() {
        BitPlane nodes({1100, 1100});
        nodes.fill({100, 100, 50, 900}, true);
        nodes.fill({400, 100, 50, 900}, true);
        return NodeMap(nodes);
    }

    NodeMap map = islands();
    Query query{{120, 500}, {{420, 500}}, octile};
};

TEST_F(FarBreach, IsFoundNearTheLatticeAndThenMadeAsCheapAsItsSurroundingsAllow) {
    const ForcedStepCost with_ford = [](Cell, Cell to) { return to.y == 510 ? 20 : 30; };
    const std::vector<Cell> cells = estimate_breach(map, query, with_ford).value();
    EXPECT_EQ(cells.size(), 250U);
    EXPECT_EQ(std::ranges::count(cells, 510, &Cell::y), 250);
}

TEST_F(FarBreach, IsFoundWhereNoLineOfTheLatticeCanBeForced) {
    const auto wall_with_a_door = [](Cell, Cell to) {
        return to.x == 300 && to.y != 777 ? std::nullopt : std::optional(30);
    };
    query.start.y = query.goal.cell.y = 770;
    const std::vector<Cell> cells = estimate_breach(map, query, [&](Cell from, Cell to) {
                                        return std::abs(to.y - 770) < 60 ? wall_with_a_door(from, to) : std::nullopt;
                                    }).value();
    EXPECT_EQ(std::ranges::count(cells, Cell{300, 777}), 1);
}

TEST(Regions, AreWhatStepsJoin) {
    for_all(60, [] {
        const NodeMap map = pick_nodes();
        const Cell start = pick_cell(map.size().rect());
        const std::optional<RegionId> region = map.regions().at(start);
        require(region.has_value() == map.is_legal(start), "only nodes have a region");
        if (region) {
            const std::vector<Cost> costs = reference_costs(map.size(), [&](Cell cell) { return map.is_legal(cell); },
                                                            {.start = start, .costs = octile});
            for (const Cell cell : map.size().rect()) {
                require((map.regions().at(cell) == region) == (costs[map.size().index(cell)] >= 0),
                        "same region, if reachable");
            }
            require(map.regions().size(*region) == map.size().area() - std::ranges::count(costs, -1),
                    "the size is the count");
        }
    });
}

TEST(Router, CostsDoNotOverflowOnTheLargestSerpentine) {
    constexpr int side = 1920;
    BitPlane nodes({side, side});
    for (int y = 0; y < side; y += 2) {
        nodes.fill({0, y, side, 1}, true);
        nodes.set({y % 4 == 0 ? side - 1 : 0, y + 1});
    }
    const NodeMap map(nodes);
    EXPECT_EQ(RouteIndex::build(map, {2378, 3363, 1}, {}), nullptr) << "its costs do not fit an index";
    const Path path = find_path(map, {{0, 0}, {{0, side - 1}}, {2378, 3363, 1}});
    EXPECT_EQ(path.status, RouteStatus::reached);
    EXPECT_EQ(path.cost, Cost{2378} * (side * side / 2 + side / 2 - 1));
}

TEST(SegmentTest, ALineThroughACornerNeedsBothCellsBesideIt) {
    const NodeMap nodes(legal_nodes(drawn_map({"...", "...", ".#."})->terrain, {nowalk}, {1}));
    EXPECT_FALSE(segment_is_clear(nodes, {}, centre(0, 0), centre(2, 2)));
    EXPECT_FALSE(segment_is_clear(nodes, {}, centre(2, 2), centre(0, 0)));
    EXPECT_TRUE(segment_is_clear(nodes, {}, centre(0, 0), centre(2, 2) + WorldVector{0, 1}));
    EXPECT_TRUE(segment_is_clear(nodes, {}, centre(0, 1), centre(2, 2)));
}

TEST(SegmentTest, GivesByRowsWhatAWalkFromCellToCellGives) {
    int clear = 0;
    for_all(100, [&] {
        BitPlane nodes({pick(1, 150), pick(1, 150)});
        nodes.fill(nodes.size().rect(), true);
        for (int count = pick(0, 60); count > 0; --count) {
            nodes.fill(pick_area(nodes.size(), 3), false);
        }
        const NodeMap map(nodes);
        const WorldPoint from = pick_point(nodes.size().rect());
        const CellRect near = CellRect::of(GridFrame{}.cell_at(from)).grown(pick(1, 70));
        for (const Cell cell : near) {
            for (const WorldPoint to :
                 {GridFrame{}.corner(cell), GridFrame{}.centre(cell) + WorldVector{0, 16 - 1e-7}}) {
                const bool expected = !first_on_segment({}, from, to, [&](Cell on) { return !nodes.test(on); });
                require(segment_is_clear(map, {}, from, to) == expected, "same answer");
                clear += expected ? 1 : 0;
            }
        }
    });
    EXPECT_GE(clear, enough_cases(10'000));
}

TEST(Smoothing, StopsAtTheFirstFailureAndAtAJump) {
    const std::vector<Waypoint> chain{{{0, 0}}, {{1, 0}},        {{2, 0}},  {{2, 1}},
                                      {{2, 2}}, {{50, 0}, true}, {{51, 0}}, {{52, 0}}};
    const std::vector<Waypoint> kept =
        smooth(chain, [](WorldPoint from, WorldPoint to) { return from.x != 0 || to.y != 1; });
    EXPECT_EQ(kept, (std::vector{chain[0], chain[2], chain[4], chain[5], chain[7]}));
    EXPECT_EQ(length_of(kept), 6);
}

TEST(Smoothing, TestsAStraightRunOnce) {
    std::vector<Waypoint> chain(1001);
    for (double x = 0; Waypoint & waypoint : chain) {
        waypoint.at = {x++, 0};
    }
    double tested = 0;
    const auto measure = [&](WorldPoint from, WorldPoint to) {
        tested += distance(from, to);
        return true;
    };
    EXPECT_EQ(smooth(chain, measure), (std::vector{chain.front(), chain.back()}));
    EXPECT_EQ(tested, 1000);
}

} // namespace
} // namespace fairway::test
