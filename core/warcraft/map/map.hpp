#pragma once

#include "routing/query.hpp"
#include "warcraft/formats/file_source.hpp"
#include "warcraft/formats/w3r.hpp"
#include "warcraft/map/ground_estimate.hpp"
#include "warcraft/map/object.hpp"
#include "warcraft/map/relief.hpp"
#include "warcraft/script/repaints.hpp"
#include "warcraft/script/script_hints.hpp"

namespace fairway {
class Cache;
} // namespace fairway

namespace fairway::warcraft {

/// What became of one of a map's files.
struct PartReport {
    enum class State : std::uint8_t {
        read,
        absent,
        damaged,
        too_new,   ///< Its version is newer than fairway knows.
        not_built, ///< The map has it only as text, from which a build makes the real file.
        not_run,   ///< It is the script, and it could not be run as far as was asked.
    };

    std::string file;
    State state = State::read;
    std::string detail;            ///< What it held; or what is wrong with it, and what is lost.
    bool makes_incomplete = false; ///< It was not read in full, and it bears on pathing.
};

/// The router's whole-number costs on a map, and how they are reported.
struct RouteCosts {
    routing::StepCosts steps;
    routing::Cost reported_unit = 1;

    double reported(routing::Cost cost) const { return static_cast<double>(cost) / static_cast<double>(reported_unit); }
};

/// The retail game's step costs. A step on water costs the same as a step on land.
inline constexpr RouteCosts retail_costs{{.straight = 15, .diagonal = 21, .jump = 1}};
/// The Moving AI benchmarks' step costs. They are reported as 1 and the square root of 2, to within 2e-9.
inline constexpr RouteCosts benchmark_costs{{.straight = 13860, .diagonal = 19601, .jump = 13860 / 15}, 13860};

/// Where a map may keep its script, in the order in which the game looks.
inline const std::array<std::string, 4> script_file_names{"war3map.j", R"(scripts\war3map.j)", "war3map.lua",
                                                          R"(scripts\war3map.lua)"};

struct TileType {
    std::string id;   ///< `Ldrg`.
    std::string name; ///< "Grassy Dirt".
};

/// A map as its files describe it, or as its script leaves it. It is never changed once it is made.
struct Map {
    std::string name;
    std::string author;
    std::optional<char> tileset; ///< Known exactly when the map has a terrain file.
    GridFrame frame;
    FlagGrid terrain;
    RouteCosts costs = retail_costs;
    bool is_benchmark = false;  ///< A Moving AI map.
    bool has_own_rules = false; ///< Not marked as a melee map, so its script may well move units about.
    Relief relief = flat_relief();
    GroundEstimate ground_estimate; ///< Empty for a map without a terrain file.
    bool has_heights = false; ///< True if heights come from a terrain file, or were made up for a map drawn as text.
    std::vector<TileType> tile_types;
    std::vector<EditorRegion> regions; ///< Each lies within the limits, and has its name on one line.
    Catalogue catalogue;
    std::vector<Object> objects;
    std::size_t doodad_records = 0; ///< Unknown types included.
    std::size_t unit_records = 0;   ///< Items and start locations included.
    /// The unit file is absent or holds only start locations, so the map's script probably creates the units.
    bool relies_on_script = false;
    std::size_t recovered_units = 0; ///< The number of units, buildings and starts that were found in the script.
    bool lacks_script = false; ///< It relies on a script, and has none, as in a project whose build adds the script.

    /// Empty if the map has no script that can be read, or if nothing depends on these hints, as in a plain melee map.
    std::optional<ScriptHints> script_hints;

    FileSource files; ///< The map's own, and then the game folder's. Its script is read only when it is to be run.
    std::filesystem::path game_folder; ///< The one that it was loaded with. It may be empty.
    bool has_script = false;           ///< Known only for a map that `relies_on_script`.
    bool is_marked_as_lua = false;
    int players = 24; ///< How many the map's editor allowed. The neutral players' numbers follow these.

    // These are set only in the result of `with_script`.
    std::optional<ScriptReport> script;
    std::shared_ptr<const Map> placed; ///< The map that the script was run on. Its objects have the same indexes here.
    Repaints repaints;

    std::vector<PartReport> parts;
    Warnings warnings;

    /// What its layers have built on first use. Copies of the map share it. No answer depends on what it holds.
    std::shared_ptr<Cache> cache = make_cache();
    static std::shared_ptr<Cache> make_cache();

    bool is_repainted() const { return script && script->cells > 0; }
    /// The channels that the script has set or cleared in `cell`, which must be on the grid.
    Channels repainted(Cell cell) const {
        return placed ? Channels{static_cast<std::uint8_t>(terrain[cell].bits ^ placed->terrain[cell].bits)}
                      : Channels{};
    }
    /// Empty for a map without a terrain file.
    std::string_view tile_name_at(WorldPoint point) const {
        const std::size_t type = relief(point).tile_type;
        return type < tile_types.size() ? tile_types[type].name : std::string_view();
    }
    WorldRect bounds() const { return frame.area(terrain.size().rect()); }
};

/// What to tell the user about a map that `relies_on_script`, or whose script was run.
std::string script_notice(const Map& map);

/// A warning for a map that has a script and relies on it, if that was not run. Otherwise it is empty.
std::string unrun_script_warning(const Map& map);

} // namespace fairway::warcraft
