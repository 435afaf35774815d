#pragma once

#include "scenario/object_class.hpp"
#include "scenario/scenario.hpp"

#include <filesystem>

/// The parsed arguments of each subcommand. Only command_line.cpp depends on the parser.
namespace fairway::app {

/// A point as the user typed it. `X,Y` is in world units, or is a cell with `--cells`. `X,Y,Z` is a cell of a UFO:AI
/// map.
struct TypedPoint {
    double x = 0;
    double y = 0;
    std::optional<double> z;
    std::string name; ///< For `@NAME`, which stands for one of the map's regions or objects.
};

/// One `--toggle`, `--destroy` or `--occupied`.
struct Change {
    enum class Kind : std::uint8_t { toggle, destroy, occupy };

    Kind kind = Kind::toggle;
    int model = 0;
    TypedPoint at;
    int side = 1; ///< The occupant's width in cells.
};

/// An option that the user gave and that applies to only one kind of map.
struct GameOption {
    std::string name;        ///< "--toggle".
    std::string kind_of_map; ///< Spelt as in `MapKind::name`.
};

/// How to open a map.
struct OpenRequest {
    std::string location;
    std::filesystem::path game_folder;
    std::vector<scenario::ObjectClass> without;
    std::vector<std::filesystem::path> imports;
    scenario::Arrangement arrangement;
    /// The window is open, so a choice among several maps or assemblies need not be made in advance.
    bool is_interactive = false;
    std::optional<scenario::EntityStart> entities;
    std::vector<Change> changes; ///< In the order given.
    std::vector<GameOption> game_options;
    bool without_edits = false;           ///< Leave out the scenario's objects and paint.
    std::string map_name;                 ///< Which map, if the location is a campaign or a folder of maps.
    std::optional<double> script_seconds; ///< As in `workspace::MapChoice`.
    std::optional<scenario::Rules> rules; ///< Replaces the scenario's.
};

struct InfoOptions {
    bool objects = false;
    bool types = false;
    bool regions = false;
};

struct CellOptions {
    TypedPoint at;
    bool cells = false;
    scenario::MoverSpec mover;
    std::string build; ///< A type of building.
};

struct RouteOptions {
    scenario::MoverSpec mover;
    std::optional<TypedPoint> from;
    std::optional<TypedPoint> to;
    std::string to_object;
    std::filesystem::path queries;
    bool no_gates = false;
    bool game = false; ///< Also ask the game's planner.
    bool cells = false;
    bool json = false; ///< A table of routes is long, so it is put into only the form that will be printed.
};

struct ReachOptions {
    scenario::MoverSpec mover;
    TypedPoint from;
    std::optional<int> budget; ///< Time units.
};

struct RegionsOptions {
    scenario::MoverSpec mover;
};

struct LeaksOptions {
    scenario::MoverSpec mover;
    TypedPoint inside;
    TypedPoint outside;
    bool cells = false;
};

struct AuditOptions {
    std::vector<std::string> maps;
    std::vector<std::string> off; ///< The ids of the rules to switch off.
    std::filesystem::path report;
};

struct ReviewOptions {
    std::filesystem::path report;
};

struct DistancesOptions {
    scenario::MoverSpec mover;
    std::filesystem::path output;
};

struct DiffOptions {
    std::string newer; ///< The older version is `OpenRequest::location`.
    std::filesystem::path report;
};

enum class GridLayer : std::uint8_t { terrain, stamped };
inline constexpr Names<GridLayer, 2> grid_layer_names{{"terrain", "static"}};

struct ExportOptions {
    GridLayer layer = GridLayer::terrain;
    std::filesystem::path output;
};

struct TextureOptions {
    std::filesystem::path file;
    double facing = scenario::default_facing;
    scenario::Rules rules = scenario::Rules::contract;
};

struct CompareOptions {
    std::filesystem::path first;
    std::filesystem::path second;
    std::filesystem::path output;
    std::optional<double> threshold;
    double max_pixels = 0;
    std::vector<CellRect> ignored;
};

struct RenderOptions {
    std::filesystem::path output;
    GridSize size{1600, 900};           ///< Pixels.
    std::optional<scenario::View> base; ///< Replaces the scenario's view. The options below override parts of it.
    std::string bookmark;
    std::optional<scenario::Projection> view;
    std::optional<TypedPoint> center;
    std::optional<double> span;
    std::optional<std::vector<std::string>> overlays;
    scenario::MoverSpec mover;
    std::optional<TypedPoint> from; ///< The ends of the route probe.
    std::optional<TypedPoint> to;
    bool cells = false;
    double time = 0;
    bool panels = false;
    std::optional<int> level;
    std::optional<int> budget;
};

struct RunOptions {
    std::vector<std::string> scenarios;
    std::optional<double> seconds;
    std::filesystem::path trace;
    std::filesystem::path junit;
    bool update = false;
    bool map_only = false;
};

} // namespace fairway::app
