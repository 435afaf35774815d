#include "base/embedded.hpp"
#include "support/property.hpp"
#include "support/scripted_maps.hpp"
#include "warcraft/analysis/explanation.hpp"
#include "warcraft/layer/import_table.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/map/completeness.hpp"
#include "warcraft/script_run/interpreter.hpp"
#include "warcraft/script_run/script_difference.hpp"

namespace fairway::test {
namespace {

using warcraft::MapPointer;
using warcraft::Object;

warcraft::LayerPointer layer_after(const MapPointer& map, const scenario::Scenario& scenario = {}) {
    return must(warcraft::stage(map, scenario)).layer;
}

std::string standing_in(const MapPointer& map) {
    std::string text;
    for (const Object& object : map->objects) {
        text +=
            object.is_standing() ? fmt::format("{} {} {},{};", object.id, object.type, object.at.x, object.at.y) : "";
    }
    return text;
}

authoring::MapDesign village() {
    authoring::MapDesign design = coast_design();
    design.doodads = {{.type = "LTlt", .at = {320, 320}}, {.type = "LTlt", .at = {448, 320}}};
    design.units = {{.type = "hhou", .at = {1024, 512}},
                    {.type = "nwgt", .at = {512, 1024}, .gate_destination = 0},
                    {.type = "hfoo", .at = {900.04, 900}}};
    design.regions = {WorldRect::around({1500, 1000}, {64, 64})};
    return design;
}

/// What the editor writes for `village`, and then `lines`.
std::string village_script(const std::string& lines) {
    return R"(function main()
        tree = CreateDestructable(FourCC("LTlt"), 320, 320, 270, 1, 0)
        farm = CreateUnit(Player(0), FourCC("hhou"), 1024, 512, 270)
        gate = CreateUnit(Player(0), FourCC("nwgt"), 512, 1024, 270)
        WaygateSetDestination(gate, 1500, 1000) WaygateActivate(gate, true)
        soldier = CreateUnit(Player(0), FourCC("hfoo"), 900.0, 900.0, 270)
        )" +
           lines + " end";
}

TEST(ScriptWorld, WhatTheEditorWritesTwiceIsOneObject) {
    const MapPointer map = run_script(village_script(""), 5, village());
    EXPECT_EQ(standing_in(map), standing_in(map->placed));
    EXPECT_EQ(describe_changes(*map->script), "changes nothing");
    EXPECT_FALSE(script_difference(map).changes_pathing());
}

TEST(ScriptWorld, EachChangeToAPlacedObjectReachesTheLayerAndNamesItsLine) {
    const auto change_after = [](const std::string& lines) {
        const MapPointer map = run_script(village_script(lines), 5, village());
        const auto changed =
            std::ranges::find_if(map->objects, [](const Object& object) { return object.changed_by != nullptr; });
        return fmt::format("{} {} at line {}, which {}", changed->id,
                           warcraft::script_action_names[changed->changed_by->kind], changed->changed_by->where.line,
                           script_difference(map).text());
    };
    EXPECT_EQ(change_after("KillDestructable(tree)"), "doodad:0 killed at line 7, which opens 16 cells");
    EXPECT_EQ(change_after("RemoveDestructable(tree)"), "doodad:0 removed at line 7, which opens 16 cells");
    EXPECT_EQ(change_after("ShowDestructable(tree, false)"), "doodad:0 hidden at line 7, which changes no pathing");
    EXPECT_EQ(change_after("ShowUnit(farm, false)"), "unit:0 hidden at line 7, which opens 16 cells");
    EXPECT_EQ(change_after("KillUnit(farm)"), "unit:0 killed at line 7, which opens 16 cells");
    EXPECT_EQ(change_after("SetUnitPosition(farm, 1300, 512)"),
              "unit:0 moved at line 7, which closes 16 cells and opens 16");
    EXPECT_EQ(change_after("WaygateActivate(gate, false)"),
              "unit:1 redirected at line 7, which changes only way gates");
    EXPECT_EQ(change_after("EnumDestructablesInRectAll(Rect(400, 0, 500, 500), function() "
                           "KillDestructable(GetEnumDestructable()) end)"),
              "doodad:1 killed at line 7, which opens 16 cells");
}

TEST(ScriptWorld, APlacedUnitThatTheScriptDoesNotMakeIsNotInTheGame) {
    const MapPointer map = run_script("function main() end", 5, village());
    EXPECT_EQ(standing_in(map), "doodad:0 LTlt 320,320;doodad:1 LTlt 448,320;");
    EXPECT_TRUE(mentions(script_origin_of(map->objects.back()), "never made by the script"));
}

TEST(ScriptWorld, BuildingsSnapAndMobileUnitsMoveOffBlockedGround) {
    EXPECT_EQ(standing_in(run_script(R"(function main() local x = 530
        CreateUnit(Player(0), FourCC("hhou"), x, x, 0) CreateUnit(Player(0), FourCC("hfoo"), x, x, 0)
        CreateUnit(Player(0), FourCC("hdes"), x, 1500, 0) CreateUnit(Player(0), FourCC("hgry"), x, x, 0) CreateUnit(Player(0), -1, x, x, 0) end)")),
              "unit:0 hhou 512,512;unit:1 hfoo 466,402;unit:2 hdes 658,1628;unit:3 hgry 530,530;");
}

TEST(ScriptWorld, TheIdsOfLiteralCallsStayThoseOfTheFirstRelease) {
    const MapPointer map = run_script(R"(
        function Never() CreateUnit(Player(0), FourCC("hhou"), 256, 256, 0) end
        function Second() CreateUnit(Player(0), FourCC("hbar"), 1030, 1030, 0) end
        function main() CreateUnit(Player(0), FourCC("hhou"), 500 + 12, 512, 0) Second() end)");
    EXPECT_EQ(standing_in(map->placed), "unit:0 hhou 256,256;unit:1 hbar 1024,1024;");
    EXPECT_EQ(standing_in(map), "unit:1 hbar 1024,1024;unit:2 hhou 512,512;");
    EXPECT_EQ(script_origin_of(map->objects[1]), "made by the script as the map starts, in Second, line 3");
}

TEST(ScriptWorld, ARemovedBridgeLeavesItsHole) {
    authoring::MapDesign design = village();
    design.doodads = {{.type = "LT06", .at = {1024, 1024}, .facing = 90}};
    for (const Cell cell : CellRect{16, 23, 32, 18}) {
        design.pathing[cell] = 0;
    }
    const MapPointer map = run_script(
        "function main() RemoveDestructable(CreateDestructable(FourCC('LT06'), 1024, 1024, 90, 1, 0)) end", 5, design);
    EXPECT_EQ(layer_after(map)->grid(), map->placed->terrain);
    EXPECT_NE(layer_after(map->placed)->grid(), map->placed->terrain);
}

TEST(ScriptWorld, ChanceIsMarkedAndRepeats) {
    const std::string script = R"(function main() local x = 256
        CreateUnit(Player(0), FourCC("hhou"), x, 256, 0)
        if GetRandomInt(0, 1) == 0 then x = 1024 end
        CreateUnit(Player(0), FourCC("hbar"), x + 256, 1024, 0)
        CreateUnit(Player(0), FourCC("hbla"), 1500 + 0, 256, 0)
        CreateDestructable(FourCC("LTlt"), math.random(100, 1900), 1400, 0, 1, 0) end)";
    const MapPointer map = run_script(script);
    std::string marks;
    for (const Object& object : map->objects) {
        marks += object.random ? 'R' : '.';
    }
    EXPECT_EQ(marks, ".R.R");
    EXPECT_EQ(standing_in(run_script(script)), standing_in(map));
    EXPECT_NE(standing_in(must(with_script(map, scenario::ScriptSettings{.seed = 2}))), standing_in(map));
}

TEST(ScriptWorld, OnlyAnErrorInTheSetUpMakesTheMapIncomplete) {
    const auto outcome_of = [](const std::string& lines) {
        const MapPointer map =
            run_script("function main() CreateUnit(Player(0), FourCC('hhou'), 0 + 512, 512, 0) " + lines + " end");
        return fmt::format("{} {}", standing_in(map), lost_parts(*map).empty() ? "complete" : "incomplete") +
               (map->warnings.empty() ? "" : ", warned");
    };
    EXPECT_EQ(outcome_of(""), "unit:0 hhou 512,512; complete");
    EXPECT_EQ(outcome_of("error('a')"), "unit:0 hhou 512,512; incomplete, warned");
    EXPECT_EQ(outcome_of("TriggerSleepAction(9)"), "unit:0 hhou 512,512; incomplete, warned");
    EXPECT_EQ(outcome_of("TimerStart(CreateTimer(), 0, false, error)"), "unit:0 hhou 512,512; incomplete, warned");
    EXPECT_EQ(outcome_of("TimerStart(CreateTimer(), 1, false, error)"), "unit:0 hhou 512,512; complete, warned");
    EXPECT_EQ(outcome_of("pcall(Absent)"), "unit:0 hhou 512,512; complete, warned");
}

TEST(ScriptWorld, AScriptThatCannotBeRunStillGivesItsLiteralCalls) {
    const MapPointer map = run_script("CreateUnit(Player(0), FourCC('hhou'), 512, 512, 0)\nend end");
    EXPECT_EQ(standing_in(map), "unit:0 hhou 512,512;");
    EXPECT_TRUE(
        mentions(incomplete_notice(*map), "war3map.lua: it cannot be run: <eof> expected near 'end', in line 2"));
}

TEST(ScriptWorld, AnExplanationNamesTheLineThatClosesTheWay) {
    const auto why = [](const std::string& call) {
        const MapPointer map =
            run_script("function Wall()\nfor y = 16, 2048, 32 do " + call + " end end function main() Wall() end");
        return analysis::explain(*layer_after(map),
                                 {warcraft::usual_policy(MoveType::foot), {200, 500}, WorldPoint{1800, 500}})
            .text();
    };
    EXPECT_TRUE(mentions(why("CreateDestructable(FourCC('LTlt'), 1024, y, 0, 1, 0)"),
                         "was made by the script as the map starts, in Wall, line 2."));
    const std::string painted = why("SetTerrainPathable(1024, y, PATHING_TYPE_WALKABILITY, false)");
    EXPECT_TRUE(mentions(painted, "Ground repainted by the script") && mentions(painted, "in Wall, line 2."));
}

TEST(BlockingGrid, AgreesWithTheStaticLayerAfterAnyChanges) {
    const MapPointer map = load_files(write_map(coast_design()));
    for_all(20, [&] {
        warcraft::BlockingGrid grid(map->terrain, map->frame);
        std::vector<Object> objects;
        for (int step = 0; step < 12; ++step) {
            const Object object =
                must(warcraft::make_placeable(map->catalogue, pick_from(std::array{"LTlt", "hhou", "LT06", "YTab"}),
                                              pick_point({0, 30, 64, 34}), 90 * pick(0, 3)));
            grid.add(object);
            if (pick(0, 2) == 0) {
                grid.remove(object);
            } else {
                objects.push_back(object);
            }
        }
        const warcraft::StaticLayer layer(map, {map->terrain, map->terrain, objects});
        const warcraft::MovePolicy policy = warcraft::policy_of_width(pick_from(warcraft::moving_types), 1);
        for (const Cell cell : map->terrain.size().rect()) {
            require(grid.has_room(policy, map->frame.centre(cell)) != policy.mask.blocks(layer.grid()[cell]), "room");
        }
    });
}

/// The file that a snippet writes from a game in which the village has changed.
std::string world_file_from(const char* snippet, const std::string& script) {
    const MapPointer map = load_files(
        with_script_file(village(), std::string(as_text(embedded_file(embedded::scripts(), snippet))) + script));
    return interpret(*map, read_script(*map), {}).preload_file;
}

TEST(WorldFile, BothSnippetsWriteAFileThatImportsAsTheWorldTheyRanIn) {
    const std::string lua =
        village_script(R"(KillDestructable(tree) RemoveUnit(farm) WaygateSetDestination(gate, 100, 100)
        CreateUnit(Player(1), FourCC("hbar"), 1536, 512, 0) CreateUnit(Player(1), FourCC("hdes"), 1000, 1800, 0) FairwayWriteWorld())");
    const std::string jass = jass_main(R"(local unit gate=CreateUnit(Player(0),'nwgt',512,1024,270)
        call KillDestructable(CreateDestructable('LTlt',320,320,270,1,0))
        call WaygateSetDestination(gate,100,100)
        call WaygateActivate(gate,true)
        call CreateUnit(Player(0),'hfoo',900,900,270)
        call CreateUnit(Player(1),'hbar',1536,512,0)
        call CreateUnit(Player(1),'hdes',1000,1800,0)
        call FairwayWriteWorld())");
    const MapPointer live = run_script(jass.substr(0, jass.find("call Fairway")) + "\nendfunction", 5, village());
    for (const std::string& file : {world_file_from("write_world.lua", lua), world_file_from("write_world.j", jass)}) {
        scenario::Scenario scenario;
        EXPECT_EQ(must(import_table(file, *live->placed, scenario)), 6);
        const warcraft::LayerPointer layer = layer_after(live->placed, scenario);
        EXPECT_EQ(layer->grid(), layer_after(live)->grid());
        EXPECT_EQ(layer->objects()[*layer->find_object("unit:1")].gate->destination, (WorldPoint{100, 100}));
        ASSERT_EQ(scenario.units.size(), 1);
        EXPECT_EQ(scenario.units[0].owner, 1);

        EXPECT_TRUE(mentions(error_of(import_table(file.substr(0, file.find("fairway,end")), *live->placed, scenario)),
                             "last row is missing"));
    }
}

} // namespace
} // namespace fairway::test
