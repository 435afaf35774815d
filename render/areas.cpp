#include "render/areas.hpp"

#include "render/map_palette.hpp"

namespace fairway::render {
namespace {

/// Calls `paint` with each run of nodes, as a span of the table.
template <typename Paint>
void paint_runs(const routing::Regions& regions, Areas& areas, const Paint& paint) {
    for (int y = 0; y < regions.rows(); ++y) {
        for (const routing::Regions::Run& run : regions.runs_in_row(y)) {
            paint(run, y, std::span(&areas.numbers[{run.first, y}], run.last - run.first + 1));
        }
    }
}

} // namespace

std::shared_ptr<const Areas> areas_of_regions(const routing::NodeMap& nodes) {
    Areas areas{.numbers = CellTable<std::uint8_t>(nodes.size()),
                .colours = {palette::regions.begin(), palette::regions.end()}};
    std::vector<std::uint8_t> numbers(nodes.regions().count());
    for (std::size_t rank = 0; const routing::Regions::Summary& region : nodes.regions().largest_first()) {
        numbers[region.id] = static_cast<std::uint8_t>(1 + rank++ % palette::regions.size());
    }
    paint_runs(nodes.regions(), areas, [&](const routing::Regions::Run& run, int, std::span<std::uint8_t> cells) {
        std::ranges::fill(cells, numbers[nodes.regions().of(run)]);
    });
    return std::make_shared<const Areas>(std::move(areas));
}

std::shared_ptr<const Areas> areas_of_reach(const routing::NodeMap& nodes, const routing::DistanceField& field,
                                            double cost_per_band, Colour mover) {
    Areas areas{.numbers = CellTable<std::uint8_t>(nodes.size()),
                .colours = {palette::reach.begin(), palette::reach.end()},
                .hatch = mover};
    paint_runs(nodes.regions(), areas, [&](const routing::Regions::Run& run, int y, std::span<std::uint8_t> cells) {
        std::ranges::transform(
            std::span(&field.distances()[{run.first, y}], cells.size()), cells.begin(),
            [&](routing::DistanceField::Distance cost) {
                const double band = std::min<double>(cost / cost_per_band, palette::reach.size() - 1);
                return cost == routing::DistanceField::unreached ? Areas::hatched : static_cast<std::uint8_t>(1 + band);
            });
    });
    return std::make_shared<const Areas>(std::move(areas));
}

} // namespace fairway::render
