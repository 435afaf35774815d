#include "support/files.hpp"
#include "warcraft/retail/coarse_search.hpp"
#include "warcraft/retail/fine_search.hpp"

#include <nlohmann/json.hpp>

#include <bit>
#include <ranges>

// The recordings are the work of corepunch/open-realm, which ran the game's search code in an emulator.
namespace fairway::test {
namespace {

using namespace retail;
using Json = nlohmann::json;

class Recordings : public WithRealData {
protected:
    static Json recording(const std::string& name) { return Json::parse(contents_of(data("retail/" + name))); }
};

/// The recordings hold routes goal first, as the bits of floats.
std::vector<std::uint32_t> words_of(const std::vector<BlockPoint>& points) {
    std::vector<std::uint32_t> words;
    for (const BlockPoint& point : std::views::reverse(points)) {
        words.insert(words.end(), {std::bit_cast<std::uint32_t>(static_cast<float>(point.x)),
                                   std::bit_cast<std::uint32_t>(static_cast<float>(point.y))});
    }
    return words;
}

FlagGrid winding_map(int pattern) {
    FlagGrid grid({64, 64});
    for (int wall = 0; wall < 4; ++wall) {
        for (const Cell cell : CellRect{12 + 10 * wall, (wall + pattern) % 2 == 0 ? 0 : 10, 1, 54}) {
            grid[cell] = nowalk;
        }
    }
    return grid;
}

constexpr BlockPoint winding_start{4.25, 4.75}; ///< In cells.
constexpr BlockPoint winding_goal{47.25, 43.75};

/// The game's points of a fine route, in cells: the centres, but for the exact ends.
std::vector<BlockPoint> points_of(const FineRoute& route, BlockPoint goal) {
    std::vector<BlockPoint> points(route.cells.size());
    std::ranges::transform(route.cells, points.begin(),
                           [](Cell cell) { return BlockPoint{cell.x + 0.5, cell.y + 0.5}; });
    points.front() = winding_start;
    points.back() = route.is_complete ? goal : points.back();
    return points;
}

FineRoute search_winding(const Json& recorded, BlockPoint goal, int budget) {
    return search_fine(winding_map(recorded["pattern"]), {nowalk}, {recorded["size_class"].get<int>() + 1}, {4, 4},
                       {static_cast<int>(goal.x), static_cast<int>(goal.y)}, budget);
}

TEST_F(Recordings, FineSearchesWithoutABudget) {
    const Json file = recording("retail-fine-grid-1.27.json");
    ASSERT_EQ(file["cases"].size(), 288);
    for (const Json& recorded : file["cases"]) {
        const std::string hex = file["maps"][recorded["fixture"].get<std::string>()];
        FlagGrid grid({24, 24});
        for (const Cell cell : grid.size().rect()) {
            grid[cell] = hex.substr(2 * grid.size().index(cell), 2) == "01" ? nowalk : Channels{};
        }
        const FineRoute route =
            search_fine(grid, {nowalk}, {recorded["size_class"].get<int>() + 1}, {4, 4}, {19, 19}, 100'000);
        Json path = Json::array();
        for (const Cell cell : route.is_complete ? route.cells : std::vector<Cell>{}) {
            path.push_back({cell.x, cell.y});
        }
        EXPECT_EQ((Json{route.is_complete ? Json(route.cost) : Json(), route.work, route.nodes, path}),
                  (Json{recorded["cost"], recorded["pops"], recorded["nodes"], recorded["path"]}))
            << recorded["fixture"];
    }
}

TEST_F(Recordings, FineSearchesWithABudget) {
    const Json file = recording("retail-unit-fine-budget-1.27.json");
    ASSERT_EQ(file["cases"].size(), 16);
    for (const Json& recorded : file["cases"]) {
        const FineRoute route = search_winding(recorded, winding_goal, recorded["budget"]);
        EXPECT_EQ((Json{int{route.is_complete}, route.work, route.nodes, int{route.met_obstacle},
                        words_of(points_of(route, winding_goal))}),
                  (Json{recorded["result"], recorded["pops"], recorded["nodes"], recorded["observed_obstruction"],
                        recorded["fine_words"]}));
    }
}

TEST_F(Recordings, CoarseSearchesWithTheirFirstLeg) {
    constexpr int member_budget = 400;
    const Json file = recording("retail-unit-default-route-1.27.json");
    ASSERT_EQ(file["cases"].size(), 8);
    for (const Json& recorded : file["cases"]) {
        const Hierarchy hierarchy(winding_map(recorded["pattern"]), {nowalk}, {}, GridSize{32, 32});
        const CoarseRoute route = search_coarse(hierarchy, recorded["size_class"] < 2 ? Size::small : Size::large,
                                                {winding_start.x / 2, winding_start.y / 2},
                                                {winding_goal.x / 2, winding_goal.y / 2}, member_budget);
        const std::size_t end = end_of_leg(route.points, 0);
        EXPECT_EQ((Json{route.work, route.points.size(), route.points.size() - 1 - end, words_of(route.points)}),
                  (Json{recorded["coarse_work"], recorded["coarse_count"], recorded["coarse_index"],
                        recorded["coarse_words"]}));

        const BlockPoint goal{2 * route.points[end].x, 2 * route.points[end].y};
        const FineRoute leg = search_winding(recorded, goal, leg_budget);
        const std::vector<BlockPoint> points = points_of(leg, goal);
        EXPECT_EQ(
            (Json{leg.work, points.size(), words_of(points), words_of({leg.met_obstacle ? points[1] : points.back()})}),
            (Json{recorded["fine_work"], recorded["fine_count"], recorded["fine_words"], recorded["output"]}));
    }
}

/// "4 14 (27.25, 27.75)": the work, the nodes and the end of a search across 32 by 32 blocks.
std::string search_across(const std::vector<Block>& blocked, Size size) {
    FlagGrid grid({64, 64});
    for (const Block block : blocked) {
        for (const Cell cell : block.cells()) {
            grid[cell] = nowalk;
        }
    }
    const CoarseRoute route =
        search_coarse(Hierarchy(grid, {nowalk}, {}, GridSize{32, 32}), size, {4.25, 4.75}, {27.25, 27.75});
    return fmt::format("{} {} ({}, {})", route.work, route.nodes, route.points.back().x, route.points.back().y);
}

TEST_F(Recordings, APassageThatALargeUnitFitsIsMissed) {
    const Json file = recording("pathing-adaptive-size2-passage.json");
    std::vector<Block> blocked;
    for (const Json& block : file["blocked"]) {
        blocked.push_back({block[0], block[1]});
    }
    EXPECT_EQ(search_across(blocked, Size::large), "38 56 (16.5, 26.5)");
}

TEST(CoarseSearch, GivesTheReportedResultsOnPlainMaps) {
    std::vector<Block> wall(32);
    std::ranges::generate(wall, [y = 0]() mutable { return Block{16, y++}; });
    EXPECT_EQ(search_across({}, Size::small), "4 14 (27.25, 27.75)");
    EXPECT_EQ(search_across(wall, Size::small), "12 9 (8.5, 24.5)");
    std::erase(wall, Block{16, 14});
    EXPECT_EQ(search_across(wall, Size::small), "13 30 (27.25, 27.75)");
    EXPECT_EQ(search_across({{27, 27}}, Size::small), "34 24 (27.5, 26.5)");
}

TEST(OpenList, EqualEntriesComeOutInTheGamesOrder) {
    OpenList open;
    for (NodeIndex node = 0; node < 8; ++node) {
        open.push({.node = node});
    }
    std::string order;
    while (!open.empty()) {
        order += std::to_string(open.pop().node);
    }
    EXPECT_EQ(order, "70412356");
}

} // namespace
} // namespace fairway::test
