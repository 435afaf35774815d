#pragma once

#include "fairway/basics.hpp"
#include "fairway/move_type.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fairway {

struct OpenOptions {
    /// Loose files or the game's archives. They override the built-in facts about stock types and textures.
    std::filesystem::path game_folder{};
};

/// The flags of a cell.
struct CellFlags {
    bool nowalk = false;
    bool nofly = false;
    bool nobuild = false;
    bool nowater = false; ///< Set on dry land.

    bool operator==(const CellFlags&) const = default;
};

/// Heights are in world units.
struct CellInfo {
    Cell cell{};
    CellFlags terrain{};               ///< As in the map's file, with a scenario's paint.
    CellFlags with_objects{};          ///< With trees, buildings and bridges: what routes obey.
    std::vector<std::string> set_by{}; ///< The ids of the objects whose textures set flags here.
    double ground = 0;
    std::optional<double> water{};
    std::optional<double> deck{};
};

struct RouteRequest {
    MoveType move = MoveType::foot;
    double radius = 16;             ///< World units.
    std::optional<int> footprint{}; ///< Cells a side, from 1 to 9. By default it follows from the radius.
    WorldPoint from{};
    WorldPoint to{};
    bool use_gates = true;
};

struct RoutePoint {
    WorldPoint at{};
    double z = 0;        ///< The height at which the mover is drawn there.
    bool jumped = false; ///< Arrived at through a way gate.
};

struct RouteAnswer {
    RouteStatus status = RouteStatus::no_route;
    /// The least possible: 15 a straight step, 21 a diagonal and 1 a jump; on a Moving AI map, the length in cells.
    double cost = 0;
    std::optional<Cell> end_cell{};      ///< Empty for `no_route`.
    std::vector<RoutePoint> waypoints{}; ///< Smoothed.
    double length = 0;                   ///< World units, along the waypoints.
    bool approximate = false;            ///< It passes an object whose footprint is guessed or missing.
};

/// A mover for `PathingMap::prepare`. The fields mean what they do in a `RouteRequest`.
struct MoverRequest {
    MoveType move = MoveType::foot;
    double radius = 16;
    std::optional<int> footprint{};
    bool use_gates = true;
};

struct PathTurn {
    Cell cell{};
    bool jumped = false; ///< Arrived at through a way gate.
};

/// A route over the cells, before it is smoothed.
struct PathAnswer {
    RouteStatus status = RouteStatus::no_route;
    double cost = 0; ///< As in a `RouteAnswer`.
    /// The start, each change of direction, and the end. Straight or diagonal steps lead from one to the next, unless
    /// it is `jumped`. Empty for `no_route`.
    std::vector<PathTurn> turns{};
    bool approximate = false; ///< It passes an object whose footprint is guessed or missing.
};

/// One mover on one map, ready for many routes. It keeps its map alive. Copies are cheap, and any thread may ask any of
/// them.
class PreparedMover {
public:
    /// False if the map is too intricate for an index. The answers are then as right, but no quicker than the map's
    /// own.
    bool is_indexed() const;

    /// The status, cost and end cell are those of `PathingMap::route`. Among equally cheap routes it may take another,
    /// but it always takes the same one. An error means that a point is out of range.
    Result<RouteAnswer> route(WorldPoint from, WorldPoint to) const;
    /// The same route without the smoothing, which takes far longer than finding it does.
    Result<PathAnswer> path(WorldPoint from, WorldPoint to) const;

private:
    friend class PathingMap;
    struct Data;
    explicit PreparedMover(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

/// A Warcraft III map with its objects stamped. Copies are cheap, and any thread may ask any of them.
class PathingMap {
public:
    /// Opens a `.w3x`, a `.w3m`, a map folder, a bare `.wpm`, a Moving AI `.map`, a scenario or `sample:harbour`.
    static Result<PathingMap> open(const std::string& location, const OpenOptions& options = {});

    /// A bare grid from one WPM byte per cell, southern row first. `origin` is its south-west corner.
    static Result<PathingMap> from_bytes(int width, int height, std::span<const std::uint8_t> cells,
                                         WorldPoint origin = {});

    const std::string& name() const;
    int width() const;  ///< Cells.
    int height() const; ///< Cells.
    WorldPoint centre_of(Cell cell) const;
    /// What could not be read, or is missing.
    const std::vector<std::string>& warnings() const;

    /// False if a part of the map that bears on pathing could not be read. Any answer may then be wrong, and `warnings`
    /// says which part it is.
    bool is_complete() const;

    /// An error if `point` is off the map.
    Result<CellInfo> cell_at(WorldPoint point) const;

    /// The cheapest route on the map alone: units are no obstacle. An error means that the request is out of range.
    Result<RouteAnswer> route(const RouteRequest& request) const;

    /// Builds an index for one mover, which repays its time after about a thousand routes. An error means that the
    /// request is out of range.
    Result<PreparedMover> prepare(const MoverRequest& request) const;

private:
    struct Data;
    explicit PathingMap(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

} // namespace fairway
