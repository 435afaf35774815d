#include "warcraft/analysis/audit/audit_context.hpp"

#include "base/cell_sets.hpp"
#include "warcraft/analysis/charts.hpp"

namespace fairway::analysis {
namespace {

/// A hole is narrower than this many cells, so that one missing tree makes a hole.
constexpr int open_ground_width = 5;
/// A passage of more cells than this is a path through a wood.
constexpr std::size_t largest_hole = 64;
/// The way round must be this much longer, in world units, and this many times as long as the way through.
constexpr double least_saving = 1536;
constexpr double least_detour_ratio = 5;

class TreeLineSearch {
public:
    explicit TreeLineSearch(const StaticLayer& layer) : layer_(layer) {
        for (const Object& object : layer.objects()) {
            const bool is_tree = object.object_class == scenario::ObjectClass::tree && object.is_standing();
            if (const std::optional<Stamp> stamp = is_tree ? object.stamp(layer.frame()) : std::nullopt) {
                trees_.fill(stamp->cells(), true);
            }
        }
    }

    /// The groups of walkable cells that no square of open ground covers.
    std::vector<std::vector<Cell>> passages() const {
        BitPlane narrow = layer_.nav_grid(warcraft::policy_of_width(MoveType::foot, 1, layer_.rules()))->nodes.nodes();
        const routing::Regions& open = open_->nodes.regions();
        for (int y = 0; y < open.rows(); ++y) {
            for (const routing::Regions::Run& run : open.runs_in_row(y)) {
                narrow.fill(CellRect{run.first, y, run.last - run.first + 1, 1}.grown(open_ground_width / 2), false);
            }
        }
        const routing::Regions groups(narrow);
        std::vector<std::vector<Cell>> cells(groups.count());
        for (int y = 0; y < groups.rows(); ++y) {
            for (const routing::Regions::Run& run : groups.runs_in_row(y)) {
                for (int x = run.first; x <= run.last && groups.size(groups.of(run)) <= largest_hole; ++x) {
                    cells[groups.of(run)].push_back({x, y});
                }
            }
        }
        return cells;
    }

    /// If `passage` is a hole through a tree line, the route through it, and the length of the way round if there is
    /// one.
    std::optional<std::pair<RouteQuery, std::optional<double>>> short_cut_through(std::span<const Cell> passage) const {
        const std::vector<std::vector<Cell>> mouths = mouths_of(passage);
        if (mouths.size() < 2) {
            return std::nullopt;
        }
        const std::optional<WorldPoint> from = open_ground_at(mouths[0]);
        const std::optional<WorldPoint> to = open_ground_at(mouths[1]);
        if (!from || !to) {
            return std::nullopt;
        }
        const RouteQuery through{warcraft::policy_of_width(MoveType::foot, 1, layer_.rules()), *from, *to, false};
        const RouteQuery round{wide_, *from, *to, false};
        if (!PreparedQuery(layer_, round).is_reachable()) {
            return std::pair(through, std::nullopt);
        }
        const double detour = find_route(layer_, round, warcraft::Demand::survey).length;
        const double direct = find_route(layer_, through, warcraft::Demand::survey).length;
        return detour >= std::max(direct + least_saving, direct * least_detour_ratio)
                   ? std::optional(std::pair(through, std::optional(detour)))
                   : std::nullopt;
    }

private:
    /// Where the passage meets open ground. There are none unless trees make most of its walls.
    std::vector<std::vector<Cell>> mouths_of(std::span<const Cell> passage) const {
        std::vector<Cell> cells;
        int walls = 0;
        int tree_walls = 0;
        for (const Cell cell : passage) {
            for (const CellStep step : straight_steps) {
                const Cell next = cell + step;
                if (!layer_.grid().contains(next) || layer_.grid()[next].has_any(nowalk)) {
                    ++walls;
                    tree_walls += trees_.test(next) ? 1 : 0;
                } else if (std::ranges::count(passage, next) == 0) {
                    cells.push_back(next);
                }
            }
        }
        sort_cells(cells);
        return 4 * tree_walls >= 3 * walls ? touching_groups(std::move(cells)) : std::vector<std::vector<Cell>>{};
    }

    /// The middle of a square of open ground that covers a cell of `mouth`, unless that ground is a mere clearing.
    std::optional<WorldPoint> open_ground_at(std::span<const Cell> mouth) const {
        const routing::Regions& open = open_->nodes.regions();
        for (const Cell node : CellRect::of(middle_of(mouth)).grown(open_ground_width / 2)) {
            if (const std::optional<routing::RegionId> region = open.at(node)) {
                return open.size(*region) >= pocket_nodes ? std::optional(layer_.frame().centre(node)) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    const StaticLayer& layer_;
    MovePolicy wide_ = warcraft::policy_of_width(MoveType::foot, open_ground_width, layer_.rules());
    std::shared_ptr<const NavGrid> open_ = layer_.nav_grid(wide_);
    BitPlane trees_{layer_.grid().size()};
};

} // namespace

std::vector<Finding> check_tree_lines(const AuditContext& context) {
    const TreeLineSearch search(context.layer());
    std::vector<Finding> findings;
    for (const std::vector<Cell>& passage : search.passages()) {
        const auto short_cut = context.is_cancelled() ? std::nullopt : search.short_cut_through(passage);
        if (!short_cut) {
            continue;
        }
        const auto& [through, detour] = *short_cut;
        const WorldPoint at = context.layer().frame().centre(middle_of(passage));
        findings.push_back(
            finding_at(at, Severity::note,
                       fmt::format("Walkers slip between the trees at {}, {}.", warcraft::describe_point(at),
                                   detour ? fmt::format("which saves a way round of {}", grouped(*detour))
                                          : "to ground that has no wide way in")));
        findings.back().query = through;
    }
    return findings;
}

} // namespace fairway::analysis
