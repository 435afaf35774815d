#include "app/warcraft/state/background_queries.hpp"

#include "app/warcraft/state/wanted_jobs.hpp"
#include "warcraft/analysis/side_effects.hpp"
#include "warcraft/layer/building_site.hpp"

namespace fairway::app::warcraft_ui {
namespace {

std::vector<ExplainedRoute> explain_routes(const std::vector<ExplainJob>& jobs, const std::stop_token& /*stop*/) {
    std::vector<ExplainedRoute> explained;
    explained.reserve(jobs.size());
    for (const ExplainJob& job : jobs) {
        ExplainedRoute& one = explained.emplace_back(ExplainedRoute{job, analysis::explain(*job.layer, job.query)});
        one.confined_at = confinement_of(one.why, *job.layer, job.query.policy);
        if (one.why.fix) {
            one.advice = advise(*job.layer, job.query, one.why);
        }
    }
    return explained;
}

Result<std::vector<analysis::Finding>> run_audit(const AuditJob& job, const std::stop_token& stop) {
    return analysis::audit(job.layer, *job.scenario, stop);
}

TravelTables measure(const warcraft::LayerPointer& layer, const std::stop_token& stop) {
    TravelTables tables{analysis::measure_distances(*layer, {}, stop), analysis::check_fleet(*layer)};
    analysis::mark_lost_journeys(*layer, tables.distances, stop);
    return tables;
}

Result<std::vector<analysis::Leak>> find_leaks(const LeakJob& job, const std::stop_token& /*stop*/) {
    return analysis::find_leaks(*job.first, job.second);
}

analysis::Closure find_closure(const LeakJob& job, const std::stop_token& stop) {
    return close_leaks(*job.first, job.second, find_leaks(job, stop).value_or(std::vector<analysis::Leak>{}));
}

std::vector<analysis::ReviewSection> make_review(const warcraft::LayerPointer& layer, const std::stop_token& stop) {
    return describe_review(*layer, analysis::review_map(*layer, stop));
}

std::vector<std::string> find_closed_ways(const SiteJob& job, const std::stop_token& /*stop*/) {
    return make_building(job.layer->map().catalogue, job.type, job.at)
        .map([&](const warcraft::Object& building) { return analysis::ways_closed_by(*job.layer, building); })
        .value_or(std::vector<std::string>{});
}

Result<patch::Plan> make_plan(const PatchJob& job, const std::stop_token& /*stop*/) {
    return plan_patch(job.map, *job.scenario, job.form);
}

std::optional<LeakJob> leak_job(const warcraft::LayerPointer& layer, const LeakSearch& search, int width) {
    return search.inside && search.outside
               ? std::optional(LeakJob{layer, {search.type, *search.inside, *search.outside, width}})
               : std::nullopt;
}

std::optional<RouteJobs> on_layer(const warcraft::LayerPointer& layer, std::vector<RouteJob> jobs) {
    return jobs.empty() ? std::nullopt : std::optional(RouteJobs{layer, std::move(jobs)});
}

} // namespace

BackgroundQueries::BackgroundQueries(const std::function<void()>& wake)
    : probe(wake, find_routes), previews(wake, find_routes), areas(wake, chart_areas),
      explanations(wake, explain_routes), game(wake, ask_the_game), audit(wake, run_audit), travel(wake, measure),
      leaks(wake, find_leaks), closure(wake, find_closure), review(wake, make_review),
      closed_ways(wake, find_closed_ways), patch_plan(wake, make_plan) {}

void BackgroundQueries::update(const ViewState& view, const Playback& playback, bool has_panels) {
    const warcraft::LayerPointer& layer = playback.world().shared_layer();
    probe.request(on_layer(layer, probe_jobs(view, playback)));
    previews.request(on_layer(layer, preview_jobs(view, playback, *this)));
    const std::vector<ExplainJob> jobs = explain_jobs(view, playback);
    explanations.request(jobs.empty() ? std::nullopt : std::optional(jobs));
    const std::vector<GameJob> journeys = game_jobs(view, playback);
    game.request(journeys.empty() ? std::nullopt : std::optional(journeys));
    // The audit waits until a drag ends, which leaves the processor to the routes.
    if (!view.dragging && (has_panels || view.overlays.findings)) {
        audit.request(AuditJob{playback.run().staged.layer, playback.run().scenario});
    }
    if (view.tab == Tab::review && view.review_page == ReviewPage::travel) {
        travel.request(layer);
    } else if (view.tab == Tab::review && !view.dragging) {
        review.request(layer);
    }
    const auto& planned = view.planned_building;
    closed_ways.request(planned ? std::optional(SiteJob{layer, planned->first, planned->second}) : std::nullopt);
    leaks.request(leak_job(layer, view.leak_search, 1));
    if (!view.dragging) {
        closure.request(has_panels ? leak_job(layer, view.leak_search, view.leak_search.width) : std::nullopt);
    }
    areas.request(area_job(view, playback, *this)); // It may follow from an explanation that has just come.
}

bool BackgroundQueries::is_busy() const {
    return probe.is_busy() || previews.is_busy() || areas.is_busy() || explanations.is_busy() || game.is_busy() ||
           audit.is_busy() || travel.is_busy() || leaks.is_busy() || closure.is_busy() || review.is_busy() ||
           closed_ways.is_busy() || patch_plan.is_busy();
}

std::span<const analysis::Finding> BackgroundQueries::findings() const {
    if (audit.answered() == nullptr || !audit.answered()->answer) {
        return {};
    }
    return *audit.answered()->answer;
}

const ExplainedRoute* BackgroundQueries::explanation_of(const Playback& playback, const sim::Unit& unit) const {
    const std::optional<sim::Event>& outcome = playback.order_track_of(unit).outcome;
    for (const ExplainedRoute& explained : explanations.items()) {
        if (explained.job.unit == playback.world().def_of(unit).id && outcome &&
            outcome->is_trouble() == (explained.why.reason != analysis::Reason::none)) {
            return &explained;
        }
    }
    return nullptr;
}

const GameRoute* BackgroundQueries::game_route_of(std::string_view unit) const {
    const std::span<const GameRoute> routes = game.items();
    const auto found = std::ranges::find_if(routes, [&](const GameRoute& route) { return route.job.unit == unit; });
    return found == routes.end() ? nullptr : &*found;
}

const GameRoute* BackgroundQueries::game_route_in_focus(const ViewState& view) const {
    const std::span<const GameRoute> routes = game.items();
    if (view.game_search.route) {
        return *view.game_search.route < routes.size() ? &routes[*view.game_search.route] : nullptr;
    }
    const auto troubled =
        std::ranges::find_if(routes, [](const GameRoute& route) { return route.verdict.is_troubled(); });
    return troubled == routes.end() ? nullptr : &*troubled;
}

const ExplainedRoute* BackgroundQueries::explanation_in_focus(const ViewState& view) const {
    const std::span<const ExplainedRoute> explained = explanations.items();
    if (view.shows_probe() && view.probe.focus < explained.size()) {
        return &explained[view.probe.focus];
    }
    // Skip movers that cannot stand at the start: a user probing at sea need not be told that walkers cannot start
    // there.
    const auto cannot_start = [](const ExplainedRoute& one) {
        return one.why.reason == analysis::Reason::start_blocked;
    };
    const bool passes_over = view.shows_probe() && !std::ranges::all_of(explained, cannot_start);
    const auto failure = std::ranges::find_if(explained, [&](const ExplainedRoute& one) {
        return one.why.reason != analysis::Reason::none && (!passes_over || !cannot_start(one));
    });
    if (failure != explained.end()) {
        return &*failure;
    }
    return explained.size() == 1 ? &explained.front() : nullptr;
}

} // namespace fairway::app::warcraft_ui
