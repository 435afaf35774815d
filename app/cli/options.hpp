#pragma once

#include "scenario/scenario.hpp"
#include "warcraft/catalogue/types.hpp"

#include <filesystem>

/// What each subcommand was asked, already checked for form. Only command_line.cpp knows the parser.
namespace fairway::app {

/// How to open a map.
struct Input {
    std::string location;
    std::filesystem::path game_folder;
    std::vector<warcraft::ObjectClass> without;
    std::vector<std::filesystem::path> imports;
};

/// `X,Y` as it was typed: world units, or with `--cells`, a cell.
struct TypedPoint {
    double x = 0;
    double y = 0;
};

struct InfoOptions {
    bool objects = false;
    bool types = false;
};

struct CellOptions {
    TypedPoint at;
    bool cells = false;
};

struct RouteOptions {
    scenario::MoverSpec mover;
    std::optional<TypedPoint> from;
    std::optional<TypedPoint> to;
    std::string to_object;
    std::filesystem::path queries;
    bool no_gates = false;
    bool cells = false;
};

struct RegionsOptions {
    scenario::MoverSpec mover;
};

struct RenderOptions {
    std::filesystem::path output;
    GridSize size{1600, 900}; ///< Pixels.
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
};

struct RunOptions {
    std::vector<std::string> scenarios;
    std::optional<double> seconds;
    std::filesystem::path trace;
    std::filesystem::path junit;
};

} // namespace fairway::app
