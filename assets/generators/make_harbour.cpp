// Writes the map behind sample:harbour into a folder. The build runs it, and embeds what it writes.

#include "harbour_landscape.hpp"

#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace {

using namespace fairway;
using namespace fairway::authoring;

constexpr GridSize tiles{68, 44};
constexpr GridSize cells{tiles.width * cells_per_tile, tiles.height* cells_per_tile};
constexpr GridFrame frame{{-tile_side / 2 * tiles.width, -tile_side / 2 * tiles.height}};
constexpr int border_cells = 4;
constexpr int neutral = 15; ///< The player who owns mines and way gates.

/// World units of water.
constexpr double least_sailing_depth = 14;
constexpr double most_wading_depth = 52;

// The bytes that the World Editor writes.
constexpr std::uint8_t open_land = 0x40;
constexpr std::uint8_t shore = 0x48;
constexpr std::uint8_t shallows = 0x08;
constexpr std::uint8_t deep_water = 0x0A;
constexpr std::uint8_t solid = 0xCA;
constexpr std::uint8_t border = 0xCE;
constexpr std::uint8_t under_bridge = 0x00;

constexpr WorldPoint bridge{-640, 1440};

/// The first four pinch the strait to three cells: one too few for a ship of radius 48.
constexpr std::array<WorldPoint, 17> rocks{{{1088, -896},
                                            {1088, -768},
                                            {1088, -1120},
                                            {1088, -1248},
                                            {1216, -832},
                                            {960, -1184},
                                            {-1472, -1088},
                                            {-1344, -1216},
                                            {-3456, -640},
                                            {2688, -1920},
                                            {2816, -2112},
                                            {3712, -1088},
                                            {-640, -2304},
                                            {-64, 704},
                                            {2048, 576},
                                            {-1600, 2048},
                                            {1920, -1920}}};

/// Flags a cell as the editor would: walkers stop in deep water, and ships lose a fringe along the shore.
std::uint8_t pathing_for(const CellTable<Corner>& corners, Cell cell) {
    if (!cells.rect().grown(-border_cells).contains(cell)) {
        return border;
    }
    const Cell tile{cell.x / cells_per_tile, cell.y / cells_per_tile};
    const double east = (cell.x % cells_per_tile + 0.5) / cells_per_tile;
    const double north = (cell.y % cells_per_tile + 0.5) / cells_per_tile;
    double depth = 0;
    for (const Cell corner : CellRect{tile.x, tile.y, 2, 2}) {
        if (corners[corner].cliff_layer != corners[tile].cliff_layer) {
            return solid;
        }
        depth -=
            corners[corner].ground * (corner.x == tile.x ? 1 - east : east) * (corner.y == tile.y ? 1 - north : north);
    }
    if (depth < least_sailing_depth) {
        return depth > 0 ? shore : open_land;
    }
    const Corner& nearest = corners[tile + CellStep{east > 0.5 ? 1 : 0, north > 0.5 ? 1 : 0}];
    return -nearest.ground > most_wading_depth ? deep_water : shallows;
}

CellRect cells_around(WorldPoint centre, GridSize size) {
    const Cell middle = frame.cell_at(centre);
    return {middle.x - size.width / 2, middle.y - size.height / 2, size.width, size.height};
}

void shape_ground(MapDesign& map) {
    map.corners = CellTable<Corner>({tiles.width + 1, tiles.height + 1});
    for (const Cell corner : map.corners.size().rect()) {
        map.corners[corner] = harbour::land_at(frame.corner({corner.x * cells_per_tile, corner.y * cells_per_tile}));
    }
    map.pathing = CellTable<std::uint8_t>(cells);
    for (const Cell cell : map.pathing.size().rect()) {
        map.pathing[cell] = pathing_for(map.corners, cell);
    }
}

Placed on_the_ground(std::string type, WorldPoint at, int owner = 0, int gate_destination = -1) {
    return {.type = std::move(type),
            .at = at,
            .z = harbour::land_at(at).ground,
            .owner = owner,
            .gate_destination = gate_destination};
}

void add_scenery(MapDesign& map) {
    const auto bake = [&](WorldPoint centre, GridSize size, std::uint8_t flags) {
        for (const Cell cell : cells_around(centre, size)) {
            map.pathing[cell] = flags;
        }
    };
    map.doodads.push_back({.type = "LT06", .at = bridge, .z = -140, .facing = 90});
    bake(bridge, {32, 18}, under_bridge);
    for (const WorldPoint rock : rocks) {
        map.doodads.push_back(on_the_ground("LRrk", rock));
        bake(rock, {4, 4}, solid);
    }
    for (const Cell tile : tiles.rect()) {
        const WorldPoint centre = frame.corner({tile.x * cells_per_tile + 2, tile.y * cells_per_tile + 2});
        bool suits = harbour::is_wooded(centre);
        for (const Cell cell : cells_around(centre, {4, 4})) {
            suits = suits && map.pathing[cell] == open_land;
        }
        if (suits) {
            map.doodads.push_back(on_the_ground("LTlt", centre));
        }
    }
}

void add_buildings(MapDesign& map) {
    map.regions = {WorldRect::around({-2304, -1984}, {64, 64}), WorldRect::around({-3328, 640}, {64, 64})};
    map.units = {on_the_ground("hshy", {-2848, 480}),
                 on_the_ground("htow", {-2816, 1664}),
                 on_the_ground("hhou", {-2240, 1792}),
                 on_the_ground("hhou", {-2048, 1664}),
                 on_the_ground("hgtw", {1088, -512}),
                 on_the_ground("ngol", {-2816, -1920}, neutral),
                 on_the_ground("nwgt", {-3712, 576}, neutral, 0),
                 on_the_ground("nwgt", {-2304, -1664}, neutral, 1),
                 on_the_ground("sloc", {-2816, 1664})};
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2) {
        std::fputs("usage: make_harbour OUTPUT_FOLDER\n", stderr);
        return 2;
    }
    MapDesign map{.name = "Harbour", .origin = frame.origin};
    shape_ground(map);
    add_scenery(map);
    add_buildings(map);

    const std::filesystem::path folder = arguments[1];
    std::filesystem::create_directories(folder);
    for (const auto& [name, bytes] : write_map(map)) {
        std::ofstream file(folder / name, std::ios::binary);
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file << bytes << std::flush;
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 2;
}
