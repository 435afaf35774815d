#include "warcraft/analysis/audit/audit_context.hpp"

#include "warcraft/analysis/charts.hpp"
#include "warcraft/analysis/landmarks.hpp"
#include "warcraft/analysis/roles.hpp"
#include "warcraft/analysis/seal.hpp"

#include <deque>
#include <set>

namespace fairway::analysis {
namespace {

/// The shortest wade between two land masses.
struct Wade {
    Cell middle;
    std::array<Cell, 2> shores;
};

BitPlane dry_land_of(const StaticLayer& layer) {
    BitPlane land(layer.grid().size());
    for (const Cell cell : land.size().rect()) {
        if (!layer.grid()[cell].has_any(nowalk) && !is_ford(layer, cell)) {
            land.set(cell);
        }
    }
    return land;
}

/// Floods the shallows from every shore of a large land mass at once. Where two floods first meet is a wade.
std::vector<Wade> wades_between(const StaticLayer& layer, const routing::Regions& masses) {
    const GridSize size = layer.grid().size();
    CellTable<std::int32_t> shore_of(size, -1); // The index of the cell from which the flood came.
    const auto cell_of = [&](std::int32_t index) { return Cell{index % size.width, index / size.width}; };
    std::deque<Cell> open;
    for (int y = 0; y < masses.rows(); ++y) {
        for (const routing::Regions::Run& run : masses.runs_in_row(y)) {
            for (int x = run.first; x <= run.last && masses.size(masses.of(run)) >= pocket_nodes; ++x) {
                shore_of[open.emplace_back(Cell{x, y})] = static_cast<std::int32_t>(size.index({x, y}));
            }
        }
    }
    std::vector<Wade> wades;
    std::set<std::pair<routing::RegionId, routing::RegionId>> joined;
    for (; !open.empty(); open.pop_front()) {
        for (const CellStep step : straight_steps) {
            const Cell here = open.front();
            const Cell next = here + step;
            if (!size.contains(next) || layer.grid()[next].has_any(nowalk)) {
                continue;
            }
            if (shore_of[next] < 0) {
                shore_of[open.emplace_back(next)] = shore_of[here];
            } else if (is_ford(layer, next)) {
                const std::array shores{cell_of(shore_of[here]), cell_of(shore_of[next])};
                const routing::RegionId one = *masses.at(shores[0]);
                const routing::RegionId other = *masses.at(shores[1]);
                if (one != other && joined.emplace(std::min(one, other), std::max(one, other)).second) {
                    wades.push_back({next, shores});
                }
            }
        }
    }
    return wades;
}

/// Whether deep water lies near, so that the shallows are a bar across a sea, and not a stream or a marsh.
bool crosses_deep_water(const StaticLayer& layer, Cell cell) {
    constexpr int reach = 24; // Cells.
    constexpr int least_deep_cells = 16;
    const std::shared_ptr<const FlagGrid> bare = layer.bare();
    int deep = 0;
    for (const Cell near : CellRect::of(cell).grown(reach).clipped(layer.grid().size().rect())) {
        deep += warcraft::is_deep((*bare)[near]) ? 1 : 0;
    }
    return deep >= least_deep_cells;
}

} // namespace

std::vector<Finding> check_crossings(const AuditContext& context) {
    // On a melee map, fords are how the players are meant to meet, unless it has ships for that.
    if (context.is_melee() && !context.has_ships()) {
        return {};
    }
    const StaticLayer& layer = context.cleared();
    std::vector<Finding> findings;
    for (const Wade& wade : wades_between(layer, routing::Regions(dry_land_of(layer)))) {
        if (!crosses_deep_water(layer, wade.middle)) {
            continue;
        }
        const WorldPoint from = layer.frame().centre(wade.shores[0]);
        const WorldPoint to = layer.frame().centre(wade.shores[1]);
        const std::string names = name_journey(layer, from, to);
        findings.push_back(finding_at(layer.frame().centre(wade.middle), Severity::note,
                                      fmt::format("Walkers wade {} through the shallows at {}. There is no dry way.",
                                                  names.empty() ? "from one land mass to another" : names,
                                                  warcraft::describe_point(layer.frame().centre(wade.middle)))));
        findings.back().query = {warcraft::usual_policy(MoveType::foot), from, to, false};
    }
    // A map with gold mines is played much as a melee map is. If it is full of fords, it was made so on purpose.
    constexpr std::size_t most_accidental_fords = 4;
    return !objects_with(layer, Role::mine).empty() && findings.size() > most_accidental_fords ? std::vector<Finding>{}
                                                                                               : findings;
}

} // namespace fairway::analysis
