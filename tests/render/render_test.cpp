#include "render/map_palette.hpp"
#include "render/scene_renderer.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace fairway::test {
namespace {

using namespace render;

Camera pick_camera() {
    return {.projection = pick_from(std::array{Projection::top, Projection::perspective}),
            .focus = {pick_point({-200, -200, 400, 400}), 1.0 * pick(-200, 600)},
            .span = 1.0 * pick(2000, 30000),
            .yaw = 1.0 * pick(-180, 180),
            .pitch = 1.0 * pick(24, 89)};
}

TEST(Camera, WhatIsPickedOrHeldProjectsBackToItsPixel) {
    for_all(100, [] {
        const Lens lens(pick_camera(), {800, 600});
        const ScreenPoint pixel{static_cast<float>(pick(0, 800)), static_cast<float>(pick(0, 600))};
        const auto appears_there = [&](const Lens& through, Spot spot) {
            return std::hypot(through.project(spot)->x - pixel.x, through.project(spot)->y - pixel.y) < 0.1F;
        };
        const double level = lens.camera().focus.z;
        const Spot spot = lens.pick(
            pixel, [&](WorldPoint point) { return level + 30 * std::sin(point.x / 500); }, level - 30, level + 30);
        require(appears_there(lens, spot), "picking");
        Camera zoomed = lens.camera();
        zoomed.span /= 2;
        require(appears_there({holding(zoomed, lens.size(), spot, pixel), lens.size()}, spot), "zooming at the cursor");
    });
}

class Render : public testing::Test {
protected:
    /// Of the harbour, 400 x 300 pixels.
    Image picture(std::vector<std::string> options) const {
        options.insert(options.begin(), {"render", "sample:harbour", "--size", "400x300", "-o", folder / "out.png"});
        const Printed printed = run_program(options);
        EXPECT_EQ(printed.code, 0) << printed.errors;
        return must(decode_image(as_bytes(contents_of(folder / "out.png")), limits::picture_side));
    }

    /// The colour in the middle of a close view of `point`.
    Pixel colour_at(const char* point, std::vector<std::string> options) const {
        options.insert(options.end(), {"--center", point, "--span", "1600"});
        return picture(options).at(201, 151);
    }

    static bool resembles(Pixel pixel, Colour colour) {
        return std::max({std::abs(pixel.red - colour.red), std::abs(pixel.green - colour.green),
                         std::abs(pixel.blue - colour.blue)}) < 28;
    }

    ScratchFolder folder;
};

TEST_F(Render, TheSameInputGivesTheSamePixels) {
    const Image first = picture({"--view", "3d", "--time", "5"});
    EXPECT_EQ(first.width, 400);
    EXPECT_TRUE(first == picture({"--view", "3d", "--time", "5"}));
    EXPECT_FALSE(first == picture({"--view", "3d", "--time", "6"}));
}

TEST_F(Render, ADeckIsDrawnWhereTheBridgeIsInBothViews) {
    for (const char* view : {"top", "3d"}) {
        EXPECT_TRUE(resembles(colour_at("-620,1500", {"--view", view, "--overlay", "bridges"}), palette::deck)) << view;
        EXPECT_TRUE(resembles(colour_at("-620,1500", {"--view", view, "--overlay", "bridges", "--without", "bridges"}),
                              palette::water[2].colour))
            << view;
    }
}

TEST_F(Render, PathingDarkensWhatStopsTheChosenMover) {
    const Pixel sea = colour_at("-1000,-400", {"--overlay", "none"});
    EXPECT_EQ(colour_at("-1000,-400", {"--overlay", "pathing", "--move", "float"}), sea);
    EXPECT_LT(colour_at("-1000,-400", {"--overlay", "pathing", "--move", "foot"}).blue, sea.blue * 0.8);
}

TEST_F(Render, BothGamesReadOverlayNamesInAnyCase) {
    for (const char* sample : {"sample:harbour", "sample:depot"}) {
        const Printed printed =
            run_program({"render", sample, "--size", "64x64", "--overlay", "NONE,Grid", "-o", folder / "a.png"});
        EXPECT_EQ(printed.code, 0) << printed.errors;
    }
}

TEST_F(Render, AnUnknownOverlayIsRefusedWithTheList) {
    const Printed printed = run_program({"render", "sample:harbour", "--overlay", "routs", "-o", folder / "out.png"});
    EXPECT_EQ(printed.code, 2);
    EXPECT_TRUE(mentions(printed.errors, "no overlay \"routs\"; there are bridges"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
}

} // namespace
} // namespace fairway::test
