#include "grid/legal_nodes.hpp"
#include "grid/stamp.hpp"
#include "map_writer.hpp"
#include "support/drawn_maps.hpp"
#include "support/property.hpp"

namespace fairway::test {
namespace {

std::vector<Cell> blocked_by(const Rows& texture, Cell centre, double facing) {
    const Stamp stamp(std::make_shared<const PathingTexture>(must(texture_from_rows(texture))), centre, facing);
    std::vector<Cell> cells;
    for (const Cell cell : stamp.cells()) {
        if (stamp.at(cell).has_any(nowalk)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

TEST(Acceptance, Case9ATextureTurnsInRightAnglesOnly) {
    for (const auto& [facing, cell] : {std::pair(270.0, Cell{4, 5}),
                                       {0, {5, 4}},
                                       {90, {6, 5}},
                                       {180, {5, 6}},
                                       {135, {4, 5}},
                                       {-270.9, {6, 5}},
                                       {91.5, {4, 5}}}) {
        EXPECT_EQ(blocked_by({"R.."}, {5, 5}, facing), std::vector{cell}) << facing;
    }
}

TEST(Stamp, TurnsALopsidedTextureWithoutMirroringIt) {
    EXPECT_EQ(blocked_by({"R..", "RR."}, {5, 5}, 0), (std::vector<Cell>{{4, 4}, {5, 4}, {5, 5}}));
}

TEST(BlockMask, RequireAllNeedsEveryChannelAndAnEmptyMaskBlocksNothing) {
    EXPECT_TRUE((BlockMask{nowalk | nowater}).blocks(nowalk));
    EXPECT_FALSE((BlockMask{nowalk | nowater, Match::all}).blocks(nowalk));
    EXPECT_TRUE((BlockMask{nowalk | nowater, Match::all}).blocks(every_channel));
    EXPECT_FALSE((BlockMask{{}, Match::all}).blocks(every_channel));
}

TEST(Footprint, EvenSidesLeanSouthWest) {
    EXPECT_EQ(Footprint{2}.around({5, 5}), (CellRect{4, 4, 2, 2}));
    EXPECT_EQ(Footprint{4}.around({5, 5}), (CellRect{3, 3, 4, 4}));
    EXPECT_EQ(Footprint{4}.waypoint({}, {5, 5}), (WorldPoint{160.5, 160.5}));
}

TEST(LegalNodes, TheBitPlaneAndItsTransposeAgreeWithTheCellByCellRule) {
    for_all(60, [] {
        const FlagGrid grid = drawn_map(pick_rows({pick(1, 140), pick(1, 70)}))->terrain;
        const BlockMask mask = warcraft::policy_for(pick_from(warcraft::moving_types), 0).mask;
        const Footprint footprint{pick(1, limits::footprint_side)};
        const BitPlane nodes = legal_nodes(grid, mask, footprint);
        const BitPlane turned = nodes.transposed();
        for (const Cell cell : grid.size().rect().grown(1)) {
            require(nodes.test_near(cell) == is_legal_node(grid, mask, footprint, cell), "the plane follows the rule");
            require(nodes.test_near(cell) == turned.test_near({cell.y, cell.x}), "the transpose is the same");
        }
    });
}

/// A 2 x 2 picture whose pixels, in file order, are red, green, blue and black.
std::string tga(unsigned descriptor, bool run_length, unsigned pixel_bytes) {
    authoring::ByteWriter out;
    out.u8(0).u8(0).u8(run_length ? 10 : 2).raw(std::string(9, 0)).u16(2).u16(2).u8(8 * pixel_bytes).u8(descriptor);
    for (const std::array<unsigned, 3>& pixel : {std::array{0U, 127U, 128U}, {0, 255, 0}, {255, 0, 0}, {0, 0, 0}}) {
        out.raw(run_length ? "\x80" : "").u8(pixel[0]).u8(pixel[1]).u8(pixel[2]).raw(std::string(pixel_bytes - 3, 0));
    }
    return out.bytes();
}

TEST(Texture, HonoursTheOriginCornerInEveryEncoding) {
    for (const auto& [descriptor, rows] :
         {std::pair(0x00U, Rows{"B.", "RG"}), {0x10, {".B", "GR"}}, {0x20, {"RG", "B."}}, {0x30, {"GR", ".B"}}}) {
        EXPECT_EQ(rows_of(must(decode_texture(as_bytes(tga(descriptor, false, 3)))).pixels), rows);
        EXPECT_EQ(rows_of(must(decode_texture(as_bytes(tga(descriptor, true, 4)))).pixels), rows);
    }
}

TEST(Texture, RefusesACutShortOrOversizedPicture) {
    for (const bool run_length : {false, true}) {
        const std::string whole = tga(0, run_length, 3);
        EXPECT_EQ(error_of(decode_texture(as_bytes(whole.substr(0, whole.size() - 1)))), "the picture is cut short");
    }
    EXPECT_TRUE(mentions(error_of(decode_texture(as_bytes(tga(0, false, 3)), 1)), "past the limit"));
}

} // namespace
} // namespace fairway::test
