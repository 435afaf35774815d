#include "app/warcraft/state/wanted_jobs.hpp"

#include "warcraft/catalogue/mover.hpp"
#include "warcraft/layer/cell_report.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr std::size_t most_previews = 4;
constexpr std::size_t most_explained = 6;
constexpr std::size_t most_put_to_the_game = 12;

bool is_in_trouble(const sim::OrderTrack& order_track) {
    return order_track.outcome && order_track.outcome->is_trouble();
}

/// A failed order is explained from the point where it stopped, on the static layer of that moment.
std::optional<ExplainJob> explain_job_of(const Playback& playback, const sim::Unit& unit) {
    using enum sim::OrderKind;
    const sim::OrderTrack& order_track = playback.order_track_of(unit);
    if (order_track.orders.empty() || !order_track.outcome || order_track.outcome->kind == sim::EventKind::refused) {
        return std::nullopt;
    }
    const sim::ScheduledOrder& scheduled = *order_track.orders.back();
    const bool to_point = scheduled.kind == move || scheduled.kind == attack_move || scheduled.kind == patrol;
    const bool to_object = scenario::needs_of(scheduled.kind).target && !scheduled.target.is_unit();
    const bool failed = is_in_trouble(order_track);
    if ((!to_point && !to_object) ||
        (!failed && (order_track.orders.size() > 1 || order_track.timed_path.points.empty() || to_object))) {
        return std::nullopt;
    }
    ExplainJob job{playback.world().def_of(unit).id,
                   playback.world().compiled().layers->at(failed ? order_track.outcome->tick : order_track.start),
                   {playback.world().def_of(unit).policy,
                    failed ? order_track.outcome->at : order_track.timed_path.points.front().at, scheduled.to}};
    if (to_object) {
        job.query.to = scheduled.target.index;
    }
    return job;
}

/// A unit's queued orders as routes, up to the first order that is not simply to go somewhere.
GameJob game_job_of(const Playback& playback, const sim::Unit& unit) {
    using enum sim::OrderKind;
    const sim::OrderTrack& order_track = playback.order_track_of(unit);
    const sim::UnitDef& mover = playback.world().def_of(unit);
    GameJob job{mover.id, playback.world().compiled().layers->at(order_track.start)};
    if (order_track.timed_path.points.empty() || !mover.policy.can_move()) {
        return job;
    }
    WorldPoint from = order_track.timed_path.points.front().at;
    for (const sim::ScheduledOrder* scheduled : order_track.orders) {
        if (scheduled->kind != move && scheduled->kind != attack_move && scheduled->kind != patrol) {
            if (scenario::needs_of(scheduled->kind).target && !scheduled->target.is_unit()) {
                job.legs.push_back({mover.policy, from, scheduled->target.index});
            }
            break;
        }
        job.legs.push_back({mover.policy, std::exchange(from, scheduled->to), scheduled->to});
    }
    return job;
}

/// While no area overlay is on, the explained failure hatches every cell that its mover cannot reach.
std::optional<AreaJob> out_of_reach_job(const ViewState& view, const BackgroundQueries& queries) {
    const ExplainedRoute* explained = queries.explanation_in_focus(view);
    if (explained == nullptr || !explained->confined_at || !view.overlays.routes) {
        return std::nullopt;
    }
    return AreaJob{.kind = AreaKind::reach,
                   .layer = explained->job.layer,
                   .policy = explained->job.query.policy,
                   .start = *explained->confined_at,
                   .has_bands = false};
}

} // namespace

std::vector<RouteJob> probe_jobs(const ViewState& view, const Playback& playback) {
    std::vector<RouteJob> jobs;
    const std::optional<WorldPoint> to = view.probe.to ? view.probe.to : view.cursor;
    if (!view.probe.from || !to) {
        return jobs;
    }
    warcraft::RouteQuery query{.from = *view.probe.from, .to = *to, .use_gates = view.probe.use_gates};
    if (!view.probe.to_object.empty()) {
        const warcraft::StaticLayer& layer = playback.world().layer();
        const std::optional<warcraft::ObjectIndex> object = layer.find_object(view.probe.to_object);
        if (object && layer.objects()[*object].at == *to) {
            query.to = *object;
        }
    }
    for (const scenario::MoverSpec& spec : view.probe.movers) {
        if (const Result<warcraft::Mover> mover =
                resolve_mover(playback.world().layer().map().catalogue, spec, playback.world().layer().rules())) {
            query.policy = mover->policy;
            jobs.push_back({mover->type, query});
        }
    }
    return jobs;
}

std::vector<RouteJob> preview_jobs(const ViewState& view, const Playback& playback, const BackgroundQueries& queries) {
    std::vector<RouteJob> jobs;
    if (!view.cursor || view.selection.units.empty() || !view.tool->previews_routes()) {
        return jobs;
    }
    const std::optional<warcraft::ObjectIndex> structure = structure_at(playback.world().layer(), *view.cursor);
    for (const sim::Unit* unit : view.selection.units_in(playback.world())) {
        const sim::UnitDef& mover = playback.world().def_of(*unit);
        const bool is_new_kind =
            std::ranges::none_of(jobs, [&](const RouteJob& job) { return job.query.policy == mover.policy; });
        if (is_new_kind && unit->is_solid() && jobs.size() < most_previews) {
            jobs.push_back({mover.type, {mover.policy, unit->at, *view.cursor}});
            // If the reach overlay starts from this very cell, its distance field saves a search.
            const AreaJob from_here{AreaKind::reach, playback.world().shared_layer(), mover.policy,
                                    playback.world().layer().frame().cell_at(unit->at), mover.type.speed};
            if (queries.areas.answered() != nullptr && queries.areas.answered()->question == from_here &&
                !playback.world().layer().map().is_benchmark) {
                jobs.back().field = queries.areas.answered()->answer.field;
            }
            if (structure) {
                jobs.back().query.to = *structure;
            }
        }
    }
    return jobs;
}

std::vector<ExplainJob> explain_jobs(const ViewState& view, const Playback& playback) {
    std::vector<ExplainJob> jobs;
    if (view.shows_probe()) {
        if (view.probe.to) {
            for (const RouteJob& job : probe_jobs(view, playback)) {
                jobs.push_back({{}, playback.world().shared_layer(), job.query});
            }
        }
        return jobs;
    }
    for (const sim::Unit& unit : playback.world().state().units) {
        const bool is_shown = view.selection.units.empty() || view.selection.has(playback.world().def_of(unit));
        if (jobs.size() < most_explained && is_shown &&
            (is_in_trouble(playback.order_track_of(unit)) || view.selection.units.size() == 1)) {
            if (std::optional<ExplainJob> job = explain_job_of(playback, unit)) {
                jobs.push_back(std::move(*job));
            }
        }
    }
    return jobs;
}

std::vector<GameJob> game_jobs(const ViewState& view, const Playback& playback) {
    std::vector<GameJob> jobs;
    if (view.shows_probe()) {
        for (const RouteJob& job : probe_jobs(view, playback)) {
            jobs.push_back({{}, playback.world().shared_layer(), {job.query}});
        }
        return jobs;
    }
    for (const sim::Unit& unit : playback.world().state().units) {
        if (jobs.size() < most_put_to_the_game &&
            (view.selection.units.empty() || view.selection.has(playback.world().def_of(unit)))) {
            if (GameJob job = game_job_of(playback, unit); !job.legs.empty()) {
                jobs.push_back(std::move(job));
            }
        }
    }
    return jobs;
}

// Reach is from the selected unit, or else from the probe's start, or else from the first unit.
std::optional<AreaJob> area_job(const ViewState& view, const Playback& playback, const BackgroundQueries& queries) {
    const warcraft::LayerPointer& present = playback.world().shared_layer();
    if (view.overlays.area == AreaKind::sites) {
        return AreaJob{.kind = AreaKind::sites, .layer = present, .site_type = view.overlays.site_type};
    }
    if (view.overlays.area == AreaKind::landings) {
        return AreaJob{.kind = *view.overlays.area,
                       .layer = present,
                       .policy = view.overlays.passenger,
                       .transport = view.overlays.transport};
    }
    if (view.overlays.area != AreaKind::reach && view.overlays.area != AreaKind::lost) {
        return view.overlays.area ? AreaJob{*view.overlays.area, present, view.overlays.mover}
                                  : out_of_reach_job(view, queries);
    }
    const std::vector<const sim::Unit*> selected = view.selection.units_in(playback.world());
    if (selected.empty() && view.probe.from) {
        return AreaJob{*view.overlays.area, present, view.overlays.mover, present->frame().cell_at(*view.probe.from),
                       warcraft::UnitType{}.speed};
    }
    const std::vector<sim::Unit>& units = playback.world().state().units;
    if (units.empty()) {
        return std::nullopt;
    }
    const sim::Unit& unit = selected.empty() ? units.front() : *selected.front();
    const sim::UnitDef& mover = playback.world().def_of(unit);
    const bool moves = mover.policy.can_move() && mover.type.speed > 0;
    // The game's chart is too slow to follow a moving unit, so it is made from where the unit's order began.
    const std::vector<routing::Waypoint>& track = playback.order_track_of(unit).timed_path.points;
    const WorldPoint start = view.overlays.area == AreaKind::lost && !track.empty() ? track.front().at : unit.at;
    return moves ? std::optional(AreaJob{*view.overlays.area, present, mover.policy, present->frame().cell_at(start),
                                         mover.type.speed})
                 : std::nullopt;
}

} // namespace fairway::app::warcraft_ui
