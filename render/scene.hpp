#pragma once

#include "grid/channels.hpp"
#include "render/colour.hpp"

#include <array>
#include <memory>
#include <vector>

/// What the renderer draws, as plain data that needs no GL and can be made on any thread.
namespace fairway::render {

/// Ground and water, smoothed for display.
struct Terrain {
    struct Heights {
        float ground = 0;
        float depth = 0; ///< The water's depth. It is negative on land, so the shore lies where it crosses zero.
    };

    WorldRect bounds;
    CellTable<Heights> heights; ///< Samples at the middles of equal squares that fill `bounds`.
    CellTable<Colour> colours;  ///< The colour of the lit ground, sampled like `heights`.
    double lowest = 0;
    double highest = 0;
    double sea_level = 0;    ///< The commonest water level, or the low ground's if there is no water.
    double height_scale = 2; ///< By how much the 3D view exaggerates heights at first.
};

/// What lies on a cell. The shaders get these as constants.
enum class Cover : std::uint8_t {
    none,
    wood,
    rock,
    building,
    yard, ///< Part of a building's texture that may be walked on.
    debris,
    blocker, ///< Invisible in the game.
    platform,
    wreck,
    rail,
    rail_north_east, ///< These two are the rails of a diagonal bridge, which are drawn straight and not in steps.
    rail_north_west,
    deck_east, ///< The four decks differ in the direction in which the bridge runs.
    deck_north,
    deck_north_east,
    deck_north_west,
};

struct CoverCell {
    Channels flags;
    Cover cover = Cover::none;
    std::uint8_t shadow = 0;
    std::uint8_t border = 0; ///< 255 outside the playable area.

    bool operator==(const CoverCell&) const = default;
};

enum class Shape : std::uint8_t { tree, boulder, box, roof };

/// A solid in the 3D view. Trees and boulders are seen from above too.
struct Prop {
    float x = 0;
    float y = 0;
    float z = 0;      ///< The height of its base.
    float turn = 0;   ///< Radians.
    float half_x = 0; ///< World units.
    float half_y = 0;
    float height = 0; ///< World units, before heights are exaggerated.
    Colour colour;
    Shape shape = Shape::box;
    Cover cover = Cover::none; ///< Decides which layer it belongs to.
    std::uint32_t owner = 0;   ///< Stands for the object that it shows. A scene's props are in order of this.

    bool operator==(const Prop&) const = default;
};

/// Polygons in world units, for a map that is built of them.
struct Structure {
    enum class Finish : std::uint8_t {
        by_height, ///< Coloured by its height.
        painted,   ///< In its own colour, and lit.
        flat,      ///< In its own colour.
    };
    struct Vertex {
        std::array<float, 3> position{};
        std::array<float, 3> normal{};
        Colour colour;
        std::uint8_t levels = 0xFF; ///< A bit for each level on which it shows.
        Finish finish = Finish::flat;
    };

    std::vector<Vertex> opaque;      ///< Triangles.
    std::vector<Vertex> edges;       ///< Lines.
    std::vector<Vertex> translucent; ///< Triangles, which hide nothing.
};

using Structures = std::vector<std::shared_ptr<const Structure>>;

/// Everything that is drawn for one state of a map. A scene with `structures` has no cells or props, and its terrain
/// gives only the map's extent.
struct Scene {
    std::shared_ptr<const Terrain> terrain;
    SharedTable<CoverCell> cells;
    std::vector<Prop> props;
    Structures structures;
    int level = 0; ///< The viewing level. Structures above it are cut away, and those below are dimmed.
};

/// Numbered areas, each tinted and edged in its colour.
struct Areas {
    static constexpr std::uint8_t hatched = 255;
    static constexpr std::size_t most_colours = 8;

    CellTable<std::uint8_t> numbers; ///< 0 for no area, `hatched`, or an index into `colours` that counts from 1.
    std::vector<Colour> colours;
    Colour hatch;
    double hatch_opacity = 0.2;  ///< Faint, since it may cover most of a map and its routes.
    bool greys_the_rest = false; ///< Areas are then solid, on a grey map.
};

/// Which parts of a scene are shown.
struct Style {
    bool relief = true;
    bool water_depth = true;
    bool objects = true;
    bool bridges = true;
    bool platforms = false;
    bool grid = false;
    BlockMask blocked; ///< Cells that it blocks are darkened.
    Colour blocked_edge;
    Channels hatched_flags; ///< Each is drawn with a pattern of its own.
    std::shared_ptr<const Areas> areas;
    Structures marks;      ///< Drawn among a scene's structures.
    float pixel_scale = 1; ///< For line widths and patterns.

    bool operator==(const Style&) const = default;

    bool shows(Cover cover) const {
        if (cover == Cover::platform) {
            return platforms;
        }
        return cover >= Cover::wreck ? bridges : objects;
    }
};

} // namespace fairway::render
