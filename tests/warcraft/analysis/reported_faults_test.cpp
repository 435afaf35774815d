// Faults that map makers report, and that need no rule of the audit.

#include "support/authored_maps.hpp"
#include "support/play.hpp"
#include "warcraft/layer/cell_report.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/routes/profile.hpp"
#include "workspace/open.hpp"

namespace fairway::test {
namespace {

using namespace warcraft;

TEST(ReportedFaults, APlatformSaysWhoPassesAndWhichLayerDecided) {
    const LayerPointer layer =
        drawn_layer(with(filled(24, 8, '.'), {8, 0, 16, 8}, '~'), {{.id = "dry", .type = "OTip", .at = {{128, 128}}},
                                                                   {.id = "wet", .type = "OTip", .at = {{384, 128}}},
                                                                   bridge(centre(20, 4), {"M", "B", "M"})});
    const auto reason = [&](Cell cell, MoveType type) {
        return inspect_cell(*layer, layer->frame().centre(cell))->mover(type).reason;
    };
    EXPECT_EQ(reason({4, 4}, MoveType::floating), "the terrain is unfloatable, which no deck changes");
    EXPECT_EQ(reason({12, 4}, MoveType::floating), "neither the terrain nor any object makes it unfloatable");
    EXPECT_EQ(reason({12, 4}, MoveType::foot), "the terrain is unwalkable, which only a deck between rails changes");
    EXPECT_EQ(reason({20, 4}, MoveType::foot), "a deck makes it walkable");
    EXPECT_EQ(reason({20, 5}, MoveType::floating), "span makes it unfloatable");
}

TEST(ReportedFaults, AHeroWalksUnderADeckWhoseTypeIsNotWalkable) {
    scenario::ObjectEntry span = bridge(centre(3, 1), {"MMMMM", "BBBBB", "MMMMM"});
    span.walkable = false;
    const LayerPointer layer = drawn_layer(Rows(3, "..---.."), {span});
    const std::vector<ProfileSample> profile =
        height_profile(*layer, {}, route(layer, MoveType::foot, {0, 1}, {6, 1}).waypoints, 7);
    EXPECT_DOUBLE_EQ(profile.at(3).z, -70.4);
    EXPECT_TRUE(std::ranges::none_of(profile, [](const ProfileSample& sample) { return sample.deck.has_value(); }));
}

TEST(ReportedFaults, ScalingAPlatformUpLeavesItsFootprintAlone) {
    authoring::MapDesign design = design_of(filled(16, 16, '.'));
    design.doodads = {{.type = "OTip", .at = {256, 256}}};
    Files files = write_map(design);
    constexpr std::size_t scale_offset = 40;
    files["war3map.doo"].replace(scale_offset, 12, authoring::ByteWriter().f32(3).f32(3).f32(3).bytes());
    const ScratchFolder folder;
    const LayerPointer layer =
        must(stage(std::get<workspace::WarcraftMap>(must(workspace::open(folder.write_folder("map", files))).map), {}))
            .layer;
    EXPECT_EQ(layer->objects()[0].stamp(layer->frame())->cells(), (CellRect{6, 6, 4, 4}));
    EXPECT_EQ(layer->bridges().all().at(0).surface().size(), 16U);
}

TEST(ReportedFaults, TwelveUnitsAtAGateAllArriveOrAllStopShortOfItByName) {
    for (const bool shut : {false, true}) {
        const auto replay = [&] {
            Play play(with(with(filled(60, 30, '.'), {29, 0, 2, 30}, '#'), {29, 12, 2, 6}, '.'));
            play.scenario.objects = {{.id = "gate",
                                      .name = "North Gate",
                                      .at = {{960, 480}},
                                      .texture = scenario::Source{.rows = Rows(6, "RR")},
                                      .dead = !shut}};
            std::vector<std::string> ids;
            for (const Cell place : CellRect{0, 0, 3, 4}) {
                ids.push_back(
                    play.add(std::to_string(ids.size()), MoveType::foot, centre(8 + 3 * place.x, 10 + 3 * place.y)).id);
            }
            play.order(ids, OrderKind::move, centre(50, 15));
            play.run();
            for (const std::string& id : ids) {
                EXPECT_EQ(play.status(id) == "arrived", !shut) << id;
            }
            return play.event_log();
        };
        const std::string event_log = replay();
        EXPECT_EQ(replay(), event_log);
        EXPECT_EQ(static_cast<bool>(mentions(event_log, "North Gate")), shut);
    }
}

} // namespace
} // namespace fairway::test
