#include "app/warcraft/state/area_job.hpp"

#include "app/ui/theme.hpp"
#include "render/areas.hpp"
#include "render/map_palette.hpp"
#include "render/warcraft/mover_colour.hpp"
#include "routing/reach.hpp"
#include "warcraft/analysis/game_charts.hpp"
#include "warcraft/layer/nav_grid.hpp"

namespace fairway::app::warcraft_ui {
namespace {

namespace palette = render::palette;

/// A round number of seconds, so that the bands cover about the width of the map. It does not depend on where the
/// unit is, or the bands would jump as it moves.
double band_seconds_for(const AreaJob& job) {
    const WorldVector size = job.layer->map().bounds().size();
    const double wanted = std::max(size.x, size.y) / job.speed / (palette::reach.size() + 1);
    constexpr std::array round{0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0};
    return *std::lower_bound(round.begin(), round.end() - 1, wanted);
}

AreaChart chart_reach(const AreaJob& job) {
    const std::shared_ptr<const warcraft::NavGrid> nav_grid = job.layer->nav_grid(job.policy);
    if (!nav_grid->nodes.is_legal(job.start)) {
        return {};
    }
    const auto field = std::make_shared<const routing::DistanceField>(nav_grid->nodes, job.start,
                                                                      warcraft::retail_costs.steps, nav_grid->links);
    const double seconds = band_seconds_for(job);
    const double cost_per_band =
        seconds * job.speed / cell_side * static_cast<double>(warcraft::retail_costs.steps.straight);
    return {.areas = render::areas_of_reach(nav_grid->nodes, *field, cost_per_band, render::colour_of(job.policy.type)),
            .field = field,
            .band_seconds = seconds};
}

/// The water between a bridge's rails is out of a ship's reach, but its hatch would be drawn on the deck.
void clear_decks(const warcraft::StaticLayer& layer, CellTable<std::uint8_t>& numbers) {
    for (const warcraft::Bridge& bridge : layer.bridges().all()) {
        if (layer.objects()[bridge.object].object_class == scenario::ObjectClass::bridge) {
            for (const Cell cell : bridge.surface()) {
                numbers[cell] = 0;
            }
        }
    }
}

AreaChart chart_out_of_reach(const AreaJob& job) {
    const std::shared_ptr<const warcraft::NavGrid> nav_grid = job.layer->nav_grid(job.policy);
    const routing::Reach reach(nav_grid->nodes, job.start, nav_grid->links);
    const routing::Regions& regions = nav_grid->nodes.regions();
    render::Areas areas{.numbers = CellTable<std::uint8_t>(nav_grid->nodes.size()),
                        .hatch = render::colour_of(job.policy.type)};
    for (int y = 0; y < regions.rows(); ++y) {
        for (const routing::Regions::Run& run : regions.runs_in_row(y)) {
            if (!reach.includes(regions.of(run))) {
                std::fill_n(&areas.numbers[{run.first, y}], run.last - run.first + 1, render::Areas::hatched);
            }
        }
    }
    if (job.policy.type == MoveType::floating) {
        clear_decks(*job.layer, areas.numbers);
    }
    const bool is_empty = std::ranges::max(areas.numbers.values()) == 0;
    return {std::make_shared<const render::Areas>(std::move(areas)), is_empty};
}

AreaChart coloured(analysis::Chart chart, std::span<const Colour> colours) {
    // The number after the last colour is a fault, and is hatched.
    constexpr double fault_opacity = 0.4;
    std::ranges::replace(chart.values(), static_cast<std::uint8_t>(colours.size() + 1), render::Areas::hatched);
    const bool is_empty = std::ranges::max(chart.values()) == 0;
    return {std::make_shared<const render::Areas>(
                render::Areas{std::move(chart), {colours.begin(), colours.end()}, theme::error, fault_opacity}),
            is_empty};
}

} // namespace

AreaChart chart_areas(const AreaJob& job, const std::stop_token& stop) {
    const warcraft::StaticLayer& layer = *job.layer;
    switch (job.kind) {
    case AreaKind::reach: return job.has_bands ? chart_reach(job) : chart_out_of_reach(job);
    case AreaKind::clearance: return coloured(analysis::clearance_chart(layer, job.policy.mask), palette::clearance);
    case AreaKind::landings:
        return coloured(analysis::landings_chart(layer, job.transport, job.policy), palette::landings);
    case AreaKind::submerge: return coloured(analysis::submerge_chart(layer), std::array{palette::amph});
    case AreaKind::mismatch: return coloured(analysis::mismatch_chart(layer), palette::mismatch);
    case AreaKind::coarse: return coloured(analysis::coarse_chart(layer, job.policy), palette::coarse);
    case AreaKind::lost:
        return coloured(analysis::lost_chart(layer, job.policy, layer.frame().centre(job.start), stop), palette::finds);
    case AreaKind::editor: return coloured(analysis::editor_chart(layer), palette::editor);
    case AreaKind::sites: return coloured(analysis::sites_chart(layer, job.site_type), std::array{palette::site});
    case AreaKind::regions: break;
    }
    const std::shared_ptr<const warcraft::NavGrid> nav_grid = layer.nav_grid(job.policy);
    return {.areas = render::areas_of_regions(nav_grid->nodes), .regions = nav_grid->nodes.regions().largest_first()};
}

} // namespace fairway::app::warcraft_ui
