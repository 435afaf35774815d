#include "support/files.hpp"
#include "warcraft/catalogue/facts.hpp"
#include "warcraft/formats/doo.hpp"
#include "warcraft/formats/game_source.hpp"
#include "warcraft/formats/moving_ai.hpp"
#include "warcraft/formats/mpq/archive_source.hpp"
#include "warcraft/formats/w3i.hpp"
#include "warcraft/formats/w3r.hpp"
#include "warcraft/layer/heights.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/routes/query_table.hpp"
#include "workspace/open.hpp"

#include <nlohmann/json.hpp>

namespace fairway::test {
namespace {

using namespace warcraft;
using nlohmann::json;

constexpr double height_tolerance = 0.01;

WorldPoint point_of(const json& pair) {
    return {pair[0], pair[1]};
}

MovePolicy policy_of(const json& mover) {
    return policy_for(scenario::move_type_names.find(mover["move"].get<std::string>()).value(), mover["radius"]);
}

std::uint32_t crc32_of(const FlagGrid& grid) {
    std::uint32_t crc = ~0U;
    for (const Channels cell : grid.values()) {
        crc ^= (cell & every_channel).bits;
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1U ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0);
        }
    }
    return ~crc;
}

/// The facts of expected.json that only the parsers see, under that file's names. What a map lacks is null.
json facts_from_parsers(const std::string& path) {
    const FileSource source = std::filesystem::is_directory(path) ? folder_source(path) : archive_source(path);
    const std::array<std::string, 6> names{"war3map.wpm", "war3map.w3e",      "war3map.w3i",
                                           "war3map.doo", "war3mapUnits.doo", "war3map.w3r"};
    const FoundFiles files = must(source(names));
    const auto bytes = [&](const char* name) { return must(files.at(name)); };
    const auto skins = [](const PlacementFile& file) { return file.records.empty() ? json() : json(file.has_skins); };
    const TerrainFile terrain = must(parse_w3e(bytes("war3map.w3e")));
    const PlacementFile doodads = must(parse_doodads(bytes("war3map.doo")));
    json facts{{"tiles", {terrain.tiles_wide, terrain.tiles_high}},
               {"special_doodads", doodads.special_doodads},
               {"regions", files.contains("war3map.w3r") ? json(must(parse_w3r(bytes("war3map.w3r"))).size()) : json()},
               {"versions",
                {{"wpm", files.contains("war3map.wpm") ? json(bytes("war3map.wpm").at(4)) : json()},
                 {"w3e", terrain.version},
                 {"w3i", must(parse_w3i(bytes("war3map.w3i"))).version},
                 {"doo", {doodads.version, doodads.subversion}},
                 {"doo_skin_ids", skins(doodads)},
                 {"units_doo", nullptr},
                 {"units_skin_ids", nullptr}}}};
    if (files.contains("war3mapUnits.doo")) {
        const PlacementFile units = must(parse_units(bytes("war3mapUnits.doo")));
        facts["versions"]["units_doo"] = {units.version, units.subversion};
        facts["versions"]["units_skin_ids"] = skins(units);
    }
    return facts;
}

void expect_points(const Map& map, const json& points) {
    for (const json& point : points) {
        const WorldPoint at{point["x"], point["y"]};
        const Cell cell = map.frame.cell_at(at);
        const Elevation elevation = map.relief(at);
        EXPECT_EQ(json({cell.x, cell.y}), point["cell"]);
        EXPECT_TRUE(!point.contains("wpm") || point["wpm"].is_null() || point["wpm"] == map.terrain[cell].bits);
        EXPECT_NEAR(elevation.ground, point["ground"], height_tolerance);
        EXPECT_NEAR(elevation.water.value_or(1e6), point["water"].is_null() ? 1e6 : point["water"].get<double>(),
                    height_tolerance);
    }
}

void expect_grid(const Map& map, const json& expected) {
    if (expected["grid"].is_null()) { // A beta, whose grid is a picture.
        EXPECT_EQ(map.terrain.size(),
                  (GridSize{4 * expected["tiles"][0].get<int>(), 4 * expected["tiles"][1].get<int>()}));
        return;
    }
    EXPECT_EQ(json({map.terrain.size().width, map.terrain.size().height}), expected["grid"]);
    // The maps that are folders come from source trees, whose build adds the script.
    EXPECT_TRUE(map.warnings.empty() || (map.warnings.size() == 1 && mentions(map.warnings.front(), "has no script")))
        << map.warnings.front();
    for (const auto& [bit, count] : expected["wpm_bit_counts"].items()) {
        EXPECT_EQ(count_cells(map.terrain.values(), {static_cast<std::uint8_t>(std::stoi(bit, nullptr, 16))}), count)
            << bit;
    }
}

void expect_facts(const Map& map, const std::string& path, const json& expected) {
    const auto or_zero = [&](const char* key) { return expected[key].is_null() ? json(0) : expected[key]; };
    EXPECT_EQ(map.doodad_records, or_zero("doo_entries"));
    EXPECT_EQ(map.unit_records, or_zero("units"));
    EXPECT_EQ(std::ranges::count_if(
                  map.objects, [](const Object& object) { return object.type == "nwgt" && object.is_active_gate(); }),
              or_zero("way_gates"));
    if (expected["origin"].is_null()) { // A bare grid.
        EXPECT_EQ(map.bounds().centre(), WorldPoint{});
        EXPECT_EQ(map.tileset, std::nullopt);
        return;
    }
    EXPECT_EQ(json(map.name), expected["name"]);
    EXPECT_EQ(map.frame.origin, point_of(expected["origin"]));
    EXPECT_EQ(json(std::string(1, map.tileset.value())), expected["tileset"]);
    EXPECT_NEAR(map.catalogue.water_offset(*map.tileset), expected["water_offset"], 1e-9);
    const json parsed = facts_from_parsers(path);
    for (const auto& [key, value] : parsed.items()) {
        EXPECT_EQ(value, expected[key]) << key;
    }
}

void expect_layer(const StaticLayer& layer, const json& expected) {
    for (const auto& [channel, name, adjective] : named_channels) {
        EXPECT_EQ(count_cells(layer.grid().values(), channel), expected["static_counts"][std::string(name)]) << name;
    }
    std::size_t stamped = 0;
    json missing = json::object();
    for (const Object& object : layer.objects()) {
        stamped += object.is_stamped() && object.texture().pixels ? 1 : 0;
        if (object.is_stamped() && object.texture().is_missing()) {
            missing[object.texture().name] = missing.value(object.texture().name, 0) + 1;
        }
    }
    EXPECT_EQ(crc32_of(layer.grid()), expected["static_crc32"]);
    EXPECT_EQ(stamped, expected["stamped"]);
    EXPECT_EQ(missing, expected["missing_textures"]);
    EXPECT_EQ(layer.bridges().all().size(), expected["bridges"]);
    EXPECT_EQ(std::ranges::count_if(layer.objects(), &Object::is_active_gate), expected["way_gates"]);
}

void expect_answers(const StaticLayer& layer, const json& expected) {
    for (const json& regions : expected["regions"]) {
        EXPECT_EQ(layer.nav_grid(policy_of(regions))->nodes.regions().count(), regions["count"]) << regions;
    }
    for (const json& query : expected["routes"]) {
        const Route found =
            find_route(layer, {policy_of(query), point_of(query["start"]), point_of(query["goal"]), query["gates"]});
        EXPECT_EQ(json({routing::status_names[found.status], found.cost, {found.end_cell->x, found.end_cell->y}}),
                  json({query["status"], query["cost"], query["end"]}))
            << query;
    }
    for (const json& heights : expected["heights"]) {
        for (const char* type : {"foot", "float", "amph"}) {
            EXPECT_NEAR(stance_at(layer, *scenario::move_type_names.find(type), point_of(heights["point"])).z,
                        heights[type], height_tolerance)
                << heights;
        }
        EXPECT_EQ(stance_at(layer, MoveType::amph, point_of(heights["point"])).footing == Footing::swimming,
                  heights["swimming"]);
    }
}

/// The parameter says whether the game folder is used, or the built-in facts.
class RealMaps : public WithRealData, public testing::WithParamInterface<bool> {
protected:
    static void
    for_each_map(const std::string& file,
                 const std::function<void(const workspace::WarcraftMap&, const std::string&, const json&)>& check) {
        const json maps = json::parse(contents_of(data("maps/warcraft3/" + file)))["maps"];
        ASSERT_FALSE(maps.empty());
        for (const auto& [name, expected] : maps.items()) {
            SCOPED_TRACE(name);
            const std::string path = data("maps/warcraft3/" + name);
            check(
                std::get<workspace::WarcraftMap>(must(workspace::open(path, {GetParam() ? data("gamedata") : ""})).map),
                path, expected);
        }
    }
};

TEST_P(RealMaps, HoldTheExpectedFacts) {
    for_each_map("expected.json", [](const workspace::WarcraftMap& map, const std::string& path, const json& expected) {
        expect_grid(*map, expected);
        expect_facts(*map, path, expected);
        expect_points(*map, expected.value("points", json::array()));
    });
}

TEST_P(RealMaps, GiveTheExpectedLayersRoutesAndHeights) {
    for_each_map("routes.json",
                 [](const workspace::WarcraftMap& map, const std::string& /*path*/, const json& expected) {
                     const LayerPointer layer = must(stage(map, {})).layer;
                     expect_layer(*layer, expected);
                     expect_answers(*layer, expected);
                 });
}

INSTANTIATE_TEST_SUITE_P(With, RealMaps, testing::Bool(),
                         [](const auto& run) { return run.param ? "GameData" : "BuiltInFacts"; });

using MovingAi = WithRealData;

TEST_F(MovingAi, EveryQueryWithOpenEndsMatchesItsListedLength) {
    std::size_t matched = 0;
    for (const auto& entry : std::filesystem::directory_iterator(data("maps/movingai"))) {
        if (entry.path().extension() != ".map") {
            continue;
        }
        const LayerPointer layer =
            must(stage(std::get<workspace::WarcraftMap>(must(workspace::open(entry.path().string())).map), {})).layer;
        const std::string text = contents_of(entry.path().string() + ".scen");
        const std::vector<MovingAiQuery> queries = must(parse_moving_ai_queries(text, layer->grid().size()));
        const std::vector<TableAnswer> answers = must(answer_queries(*layer, text, {}));
        for (std::size_t index = 0; index < queries.size(); ++index) {
            const bool open =
                !(layer->grid()[queries[index].start] | layer->grid()[queries[index].goal]).has_any(nowalk);
            ASSERT_EQ(answers[index].status, open ? RouteStatus::reached : RouteStatus::no_route)
                << entry.path() << ", query " << index;
            ASSERT_NEAR(answers[index].cost, open ? queries[index].length : 0, 0.01)
                << entry.path() << ", query " << index;
            // So large a table is answered by hub labels, and a single route by jump search.
            ASSERT_TRUE(!open || layer->map().costs.reported(find_unsmoothed(*layer, answers[index].query).cost) ==
                                     answers[index].cost)
                << entry.path() << ", query " << index;
            matched += open ? 1 : 0;
        }
    }
    EXPECT_EQ(matched, 9918U + 3700 + 6090 + 1780);
}

class RealGameData : public WithRealData {
protected:
    static Facts facts_in(const std::string& folder) {
        Facts facts;
        EXPECT_TRUE(facts.add_files(must(must(game_source(data(folder)))(Facts::file_names())), {}).empty());
        return facts;
    }
};

TEST_F(RealGameData, TheBuiltInTableIsWhatTheGeneratorWouldWrite) {
    Facts facts = facts_in("gamedata");
    facts.drop_unused_abilities();
    EXPECT_TRUE(as_text(embedded_file(embedded::stock(), "types.tsv")).ends_with(facts.to_text()));
}

TEST_F(RealGameData, TheClassicTableHasItsOwnFixedRotColumn) {
    EXPECT_EQ(facts_in("gamedata/classic")[Subject::destructables].at("LT06").at("fixedrot"), "90");
}

} // namespace
} // namespace fairway::test
