#include "support/gap_map.hpp"
#include "warcraft/map/map.hpp"
#include "workspace/open.hpp"
#include <iostream>
#include <sstream>

namespace fairway::test {
namespace {

class Types : public GapMap {
protected:
    workspace::WarcraftMap open_with(Files files, const authoring::MapDesign& design = gap_design()) const {
        files.merge(write_map(design));
        std::filesystem::remove_all(folder / "map");
        return std::get<workspace::WarcraftMap>(must(workspace::open(folder.write_folder("map", files))).map);
    }
};

TEST_F(Types, StockOnesHaveTheEditorsNamesAndTheRealListsOfProducts) {
    const workspace::WarcraftMap map = open_with({});
    EXPECT_EQ(map->catalogue.unit("ngad")->name, "Goblin Laboratory");
    EXPECT_EQ(map->catalogue.unit("hbar")->name, "Barracks");
    EXPECT_EQ(map->catalogue.destructable("LTlt")->name, "Summer Tree Wall");
    EXPECT_EQ(map->catalogue.unit("hbar")->makes, (std::vector<std::string>{"hfoo", "hrif", "hkni"}));
    EXPECT_EQ(map->catalogue.unit("hhou")->makes, std::vector<std::string>{});
}

TEST_F(Types, AnOptimisedMapNamesThemInItsOwnTables) {
    const workspace::WarcraftMap map =
        open_with({{"Units/UnitData.slk", "ID;P\nC;X1;Y1;K\"unitID\"\nC;X2;K\"movetp\"\nC;X1;Y2;K\"h000\"\nC;X2;"
                                          "K\"float\"\nC;X1;Y3;K\"h001\"\nC;X2;K\"foot\"\nE\n"},
                   {"Units/HumanUnitStrings.txt", "[h000]\nName=\"|cff00ff00River Barge|r\"\n"},
                   {"Units/CampaignUnitFunc.txt", "[h001]\nname=TRIGSTR_007\nTrains=h000\n"},
                   {"war3map.wts", "STRING 7\n{\nDock\n}\n"}});
    EXPECT_EQ(map->catalogue.unit("h000")->name, "River Barge");
    EXPECT_EQ(map->catalogue.unit("h001")->name, "Dock");
    EXPECT_EQ(map->catalogue.unit("h001")->makes, std::vector<std::string>{"h000"});
}

TEST_F(Types, AVersion1DoodadFileHasNoVariations) {
    authoring::ByteWriter file;
    file.i32(1).i32(0).i32(1).raw("ARrkD000").i32(2).raw("dnam").i32(3).text("Old Rock").i32(0);
    file.raw("dptx").i32(3).text(R"(PathTextures\4x4Default.tga)").i32(0);
    authoring::MapDesign design = gap_design("");
    design.doodads = {{.type = "D000", .at = {0, 256}}};
    open_with({{"war3map.w3d", file.bytes()}}, design);
    EXPECT_TRUE(mentions(run("cell @map --at 0,256").out, "Old Rock"));
}

TEST_F(Types, AUnitsOwnSpeedLimitsReplaceTheMaps) {
    const workspace::WarcraftMap map =
        open_with({{"war3map.w3u", object_data({{"hfoo", "h000", {{"umvs", "350"}, {"umas", "300"}}},
                                                {"hfoo", "h001", {{"umvs", "100"}, {"umis", "20"}}},
                                                {"hfoo", "h002", {{"umvs", "900"}, {"umas", "700"}}},
                                                {"hfoo", "h003", {{"umvs", "160"}, {"umis", "200"}}}})}});
    for (const auto& [id, speed] : {std::pair("h000", 300), {"h001", 100}, {"h002", 522}, {"h003", 200}}) {
        EXPECT_EQ(map->catalogue.unit(id)->speed, speed) << id;
    }
}

TEST_F(Types, ATexturePathMayHaveAnotherExtensionOrNone) {
    for (const char* path : {"art.d/wall.blp", R"(art.d\wall)", "art.d/wall.TGA", R"(PathTextures\4x4Default)"}) {
        open_with({{"war3map.w3b", object_data({{"LTlt", "B000", {{"bptx", path}}}})},
                   {"art.d/wall.tga", tga_of(filled(4, 4, 'R'))}},
                  gap_design("B000"));
        EXPECT_EQ(outcome_across("@map"), "partial") << path;
    }
}

TEST_F(Types, AStockTextureIsBuiltFromItsNameAndOneThatWeLackIsOurGap) {
    const auto with_texture = [&](const char* path) {
        return open_with({{"war3map.w3b", object_data({{"LTlt", "B000", {{"bptx", path}}}})}}, gap_design("B000"));
    };
    const auto solid = with_texture(R"(PathTextures\10x6Default.tga)")->objects.at(0).living_texture.pixels;
    ASSERT_TRUE(solid);
    EXPECT_TRUE(solid->size() == (GridSize{10, 6}) && count_cells(solid->values(), nowalk) == 60);
    EXPECT_EQ(
        count_cells(with_texture(R"(PathTextures\14x14Simple.tga)")->objects.at(0).living_texture.pixels->values(),
                    nowalk),
        100U);

    with_texture(R"(PathTextures\ForceWall.tga)");
    EXPECT_TRUE(mentions(run("audit @map").out, "no fault of the map"));
    with_texture("mine/10x10Default.tga");
    EXPECT_TRUE(mentions(run("audit @map").out, "mine/10x10Default.tga is missing"));
    EXPECT_EQ(outcome_across("@map"), "reached");
}

TEST_F(Types, ImportedAndRecoveredBuildingsSnapAndAScenariosOwnDoNot) {
    authoring::MapDesign design = gap_design("");
    design.units.clear();
    open_with({{"war3map.j", "call CreateUnit(Player(0), 'hhou', -300.0, 290.0, 270.0)\ncall CreateUnit(Player(0), "
                             "'hfoo', -301.0, 10.0, 0.0)"}},
              design);
    folder.write("more.csv", "type,x,y\nLTlt,330,-270\n");
    folder.write("own.json", R"({"fairway": 1, "map": "map", "objects": [{"type": "hhou", "at": [333, 301]}]})");
    expect_answer(
        "info @own.json --objects --import @more.csv", 0,
        R"({"objects/0/at": [-256, 256], "objects/1/at": [-301, 10], "objects/2/at": [333, 301], "objects/3/at": [320, -256]})");
}

using Tables = GapMap;

TEST_F(Tables, OneThatIsNotUtf8IsRefusedWithTheLineAndTheCure) {
    folder.write("ports.csv", "type,x,y,name\r\nhshy,96,-96,S\xFC"
                              "dhafen\r\n");
    const Printed printed = run("info sample:harbour --import @ports.csv");
    EXPECT_EQ(printed.code, 2);
    EXPECT_TRUE(mentions(printed.errors, R"(line 2 is not UTF-8; save the table as "CSV UTF-8")"));
}

TEST_F(Tables, QueriesMayComeFromStandardInput) {
    const std::istringstream piped("from_x,from_y,to_x,to_y\n16,80,48,80\n");
    std::streambuf* const terminal = std::cin.rdbuf(piped.rdbuf());
    const Printed printed = run("route RIVER --move foot --radius 8 --queries -");
    std::cin.rdbuf(terminal);
    EXPECT_EQ(printed.out, "status,cost,end_x,end_y\nreached,15,1,2\n");
}

} // namespace
} // namespace fairway::test
