#include "fairway/map.hpp"
#include "fairway/run.hpp"
#include "ufo/run/run.hpp"
#include "warcraft/formats/wpm.hpp"
#include "warcraft/layer/cell_report.hpp"
#include "warcraft/layer/staging.hpp"
#include "warcraft/map/completeness.hpp"
#include "warcraft/routes/route.hpp"
#include "warcraft/run/run.hpp"
#include "workspace/run.hpp"

namespace fairway {
namespace {

CellFlags flags_of(Channels channels) {
    return {channels.has_any(nowalk), channels.has_any(nofly), channels.has_any(nobuild), channels.has_any(nowater)};
}

ScenarioOutcome outcome_of(const warcraft::FinishedRun& run) {
    const sim::World& world = run.simulation.world();
    ScenarioOutcome outcome{.seconds = sim::seconds_at(world.tick())};
    for (const sim::Unit& unit : world.state().units) {
        outcome.units.push_back({world.def_of(unit).id, unit.at, render_height(world, unit),
                                 std::string(scenario::unit_status_names[unit.status])});
    }
    return outcome;
}

ScenarioOutcome outcome_of(const ufo::FinishedRun& run) {
    ScenarioOutcome outcome{.seconds = static_cast<double>(run.end)};
    for (std::size_t actor_index = 0; actor_index < run.playthrough.actors.size(); ++actor_index) {
        const ufo::Position cell = run.playthrough.cell_at(actor_index, run.end);
        outcome.units.push_back(
            {run.playthrough.actors[actor_index].id, ufo::point_of(cell), static_cast<double>(cell.z),
             std::string(scenario::unit_status_names[run.playthrough.status_at(actor_index, run.end)])});
    }
    return outcome;
}

Result<void> check_ends(WorldPoint from, WorldPoint to) {
    if (!is_within_limits(from) || !is_within_limits(to)) {
        return fail("both ends must be within {} of (0, 0)", limits::coordinate);
    }
    return {};
}

Result<warcraft::MovePolicy> policy_of(const MoverRequest& request, const warcraft::StaticLayer& layer) {
    const int side = request.footprint.value_or(1);
    if (std::isnan(request.radius) || request.radius < 0 || side < 1 || side > limits::footprint_side) {
        return fail("the radius must be 0 or more, and the footprint from 1 to {}", limits::footprint_side);
    }
    return warcraft::policy_for(request.move, request.radius, request.footprint, layer.rules());
}

RouteAnswer answer_of(const warcraft::StaticLayer& layer, MoveType move, const warcraft::Route& route) {
    RouteAnswer answer{.status = route.status,
                       .cost = layer.map().costs.reported(route.cost),
                       .end_cell = route.end_cell,
                       .length = route.length,
                       .approximate = !route.guessed_objects.empty()};
    for (const routing::Waypoint& waypoint : route.waypoints) {
        answer.waypoints.push_back({waypoint.at, stance_at(layer, move, waypoint.at).z, waypoint.jumped});
    }
    return answer;
}

/// Where there is no route, the place from which it was asked counts.
bool passes_a_guess(const warcraft::StaticLayer& layer, Footprint footprint, WorldPoint from,
                    const routing::Path& path) {
    if (!layer.has_guessed_objects()) {
        return false;
    }
    std::vector<routing::Waypoint> points;
    points.reserve(path.turns.size());
    for (const routing::PathNode& turn : path.turns) {
        points.push_back({layer.frame().centre(turn.cell), turn.link.has_value()});
    }
    if (points.empty()) {
        points.push_back({from});
    }
    return !guessed_objects_along(layer, footprint, {points}).empty();
}

} // namespace

struct PreparedMover::Data {
    warcraft::LayerPointer layer;
    warcraft::MovePolicy policy;
    bool use_gates = true;
    warcraft::RouteFinder finder;

    warcraft::RouteQuery query(WorldPoint from, WorldPoint to) const { return {policy, from, to, use_gates}; }
};

struct PathingMap::Data : warcraft::Staged {};

PathingMap::PathingMap(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Result<PathingMap> PathingMap::open(const std::string& location, const OpenOptions& options) {
    const Result<workspace::OpenedMap> opened = workspace::open(location, {.game_folder = options.game_folder});
    if (!opened) {
        return fail(opened.error());
    }
    const auto* map = std::get_if<workspace::WarcraftMap>(&opened->map);
    if (map == nullptr) {
        return fail("{}: a PathingMap has one level, and this is a UFO:AI map; run_scenario takes it", location);
    }
    Result<warcraft::Staged> staged = warcraft::stage(*map, opened->scenario);
    if (!staged) {
        return fail(staged.error());
    }
    return PathingMap(std::make_shared<const Data>(Data{std::move(*staged)}));
}

Result<PathingMap> PathingMap::from_bytes(int width, int height, std::span<const std::uint8_t> cells,
                                          WorldPoint origin) {
    if (!is_within_limits(origin)) {
        return fail("the origin must be within {} of (0, 0)", limits::coordinate);
    }
    return warcraft::grid_from_bytes({width, height}, cells).map([&](FlagGrid grid) {
        const auto map =
            std::make_shared<const warcraft::Map>(warcraft::Map{.frame = {origin}, .terrain = std::move(grid)});
        return PathingMap(std::make_shared<const Data>(Data{warcraft::stage(map, {}).value()}));
    });
}

const std::string& PathingMap::name() const {
    return data_->layer->map().name;
}

int PathingMap::width() const {
    return data_->layer->grid().size().width;
}

int PathingMap::height() const {
    return data_->layer->grid().size().height;
}

WorldPoint PathingMap::centre_of(Cell cell) const {
    return data_->layer->frame().centre(cell);
}

const std::vector<std::string>& PathingMap::warnings() const {
    return data_->warnings;
}

bool PathingMap::is_complete() const {
    return lost_parts(data_->layer->map()).empty();
}

Result<CellInfo> PathingMap::cell_at(WorldPoint point) const {
    const auto report = is_within_limits(point) ? inspect_cell(*data_->layer, point) : std::nullopt;
    if (!report) {
        return fail("({}, {}) is off the map", point.x, point.y);
    }
    CellInfo info{.cell = report->cell,
                  .terrain = flags_of(report->terrain),
                  .with_objects = flags_of(report->current),
                  .ground = report->elevation.ground,
                  .water = report->elevation.water,
                  .deck = report->deck};
    for (const warcraft::CellReport::Cause& cause : report->set_by) {
        info.set_by.push_back(data_->layer->objects()[cause.object].id);
    }
    return info;
}

Result<RouteAnswer> PathingMap::route(const RouteRequest& request) const {
    const warcraft::StaticLayer& layer = *data_->layer;
    return check_ends(request.from, request.to)
        .and_then([&] { return policy_of({request.move, request.radius, request.footprint}, layer); })
        .map([&](const warcraft::MovePolicy& policy) {
            return answer_of(layer, request.move,
                             find_route(layer, {policy, request.from, request.to, request.use_gates}));
        });
}

Result<PreparedMover> PathingMap::prepare(const MoverRequest& request) const {
    return policy_of(request, *data_->layer).map([&](const warcraft::MovePolicy& policy) {
        return PreparedMover(std::make_shared<const PreparedMover::Data>(PreparedMover::Data{
            data_->layer, policy, request.use_gates, {*data_->layer, policy, warcraft::Demand::bulk}}));
    });
}

PreparedMover::PreparedMover(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

bool PreparedMover::is_indexed() const {
    return data_->finder.is_indexed();
}

Result<RouteAnswer> PreparedMover::route(WorldPoint from, WorldPoint to) const {
    return check_ends(from, to).map(
        [&] { return answer_of(*data_->layer, data_->policy.type, data_->finder.route(data_->query(from, to))); });
}

Result<PathAnswer> PreparedMover::path(WorldPoint from, WorldPoint to) const {
    return check_ends(from, to).map([&] {
        const routing::Path path = data_->finder.path(data_->query(from, to));
        PathAnswer answer{.status = path.status,
                          .cost = data_->layer->map().costs.reported(path.cost),
                          .approximate = passes_a_guess(*data_->layer, data_->policy.footprint, from, path)};
        answer.turns.reserve(path.turns.size());
        for (const routing::PathNode& turn : path.turns) {
            answer.turns.push_back({turn.cell, turn.link.has_value()});
        }
        return answer;
    });
}

Result<ScenarioOutcome> run_scenario(const std::string& location, const OpenOptions& options) {
    const Result<workspace::OpenedMap> opened = workspace::open(location, {.game_folder = options.game_folder});
    if (!opened) {
        return fail(opened.error());
    }
    const Result<workspace::Run> run = workspace::run(*opened);
    if (!run) {
        return fail(run.error());
    }
    ScenarioOutcome outcome = std::visit([](const auto& finished) { return outcome_of(*finished); }, run->finished);
    outcome.passed = run->passed();
    outcome.warnings = run->warnings;
    for (const scenario::CheckResult& result : run->check_results) {
        outcome.checks.push_back({result.passed, result.text});
    }
    return outcome;
}

} // namespace fairway
