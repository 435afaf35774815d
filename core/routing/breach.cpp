#include "routing/breach.hpp"

#include <limits>

namespace fairway::routing {
namespace {

using Cells = std::optional<std::vector<Cell>>;

/// Dijkstra's algorithm over the illegal cells, with a bucket queue. A whole region counts as visited as soon as one of
/// its nodes is, so the search does little more than scan the borders of the regions that it meets.
class Breach {
public:
    Breach(const NodeMap& map, const Query& query, const ForcedStepCost& step_cost)
        : map_(map), query_(query), step_cost_(step_cost), runs_(map.regions().count()), landings_(runs_.size()) {
        for (int y = 0; y < map.size().height; ++y) {
            for (const Regions::Run& run : map.regions().runs_in_row(y)) {
                runs_[map.regions().of(run)].push_back(CellRect::spanning({run.first, y}, {run.last, y}));
            }
        }
        for (const Link& link : query.links) {
            for (const Cell cell : link.entry) {
                const std::optional<RegionId> region = map.regions().at(cell);
                if (region && (landings_[*region].empty() || landings_[*region].back() != link.landing)) {
                    landings_[*region].push_back(link.landing);
                }
            }
        }
    }

    /// Crosses only the illegal cells that are set in `within`, and gives up after `most_visits` of them.
    Cells search(BitPlane within, std::size_t most_visits = std::numeric_limits<std::size_t>::max()) {
        begin(std::move(within));
        enter_region(query_.start, 0);
        for (; !end_ && queued_ > 0 && visits_.size() <= most_visits; ++cost_) {
            std::vector<Step>& bucket = buckets_[cost_ % bucket_count];
            for (; !end_ && !bucket.empty(); --queued_) {
                const Step step = bucket.back();
                bucket.pop_back();
                take(step);
            }
        }
        return end_ ? Cells(cells_up_to(*end_)) : std::nullopt;
    }

private:
    static constexpr std::size_t bucket_count = 8192;

    /// An index into `visits_`. It is 0 while no illegal cell has been crossed.
    using VisitIndex = std::uint32_t;

    struct Visit {
        Cell cell;
        VisitIndex parent = 0;
    };

    struct Step {
        Cell to;
        VisitIndex parent = 0;
        /// For a step out of a region, its place in `straight_steps`. Most of those lie too far off ever to be taken,
        /// so each waits in the queue for its detour first, and is priced only then.
        std::optional<std::uint8_t> unpriced;
    };

    void begin(BitPlane within) {
        unvisited_ = std::move(within);
        for (int y = 0; y < map_.size().height; ++y) {
            std::ranges::transform(unvisited_.row(y), map_.nodes().row(y), unvisited_.row(y).begin(),
                                   [](BitPlane::Word cells, BitPlane::Word legal) { return cells & ~legal; });
        }
        entered_.assign(runs_.size(), false);
        visits_.assign(1, {});
        std::ranges::for_each(buckets_, [](std::vector<Step>& bucket) { bucket.clear(); });
        queued_ = 0;
        end_.reset();
    }

    void push(const Step& step, std::size_t rise) {
        buckets_[(cost_ + std::min(rise, bucket_count - 1)) % bucket_count].push_back(step);
        ++queued_;
    }

    void push_forced(Cell from, Cell to, VisitIndex parent) {
        if (const std::optional<int> price = step_cost_(from, to)) {
            push({to, parent}, *price);
        }
    }

    void take(const Step& step) {
        if (map_.nodes().test_near(step.to)) {
            enter_region(step.to, step.parent);
        } else if (unvisited_.test_near(step.to) && step.unpriced) {
            push_forced(step.to - straight_steps.at(*step.unpriced), step.to, step.parent);
        } else if (unvisited_.test_near(step.to)) {
            visit(step);
        }
    }

    void visit(const Step& step) {
        const auto index = static_cast<VisitIndex>(visits_.size());
        visits_.push_back({step.to, step.parent});
        unvisited_.flip(step.to);
        end_ = query_.goal.is_met_at(step.to) ? std::optional(index) : std::nullopt;
        for (const CellStep direction : straight_steps) {
            if (const Cell to = step.to + direction; map_.nodes().test_near(to)) {
                push({to, index}, 0);
            } else if (unvisited_.test_near(to)) {
                push_forced(step.to, to, index);
            }
        }
    }

    /// Also enters every region that links lead on to.
    void enter_region(Cell first, VisitIndex parent) {
        if (entered_[*map_.regions().at(first)]) {
            return;
        }
        for (std::vector<Cell> entrances{first}; !entrances.empty();) {
            const Cell entrance = entrances.back();
            entrances.pop_back();
            const RegionId region = *map_.regions().at(entrance);
            if (entered_[region]) {
                continue;
            }
            entered_[region] = true;
            for (const CellRect& run : runs_[region]) {
                look_from_run(run, entrance, parent);
            }
            entrances.insert(entrances.end(), landings_[region].begin(), landings_[region].end());
        }
    }

    // The detour is added to the cost, because of two equally cheap breaches people expect the one nearer to the direct
    // line.
    void look_from_run(const CellRect& run, Cell entrance, VisitIndex parent) {
        constexpr StepCosts lengths{.straight = 5, .diagonal = 7};
        const Cell goal = query_.goal.cell;
        for (std::size_t direction = 0; direction < straight_steps.size(); ++direction) {
            const CellStep step = straight_steps.at(direction);
            unvisited_.for_each_in_row(run.y + step.y, run.x + step.x, run.width, [&](Cell to) {
                const Cell node = to - step;
                const Cost detour =
                    lengths.across(node - entrance) + lengths.across(goal - node) - lengths.across(goal - entrance);
                push({to, parent, static_cast<std::uint8_t>(direction)},
                     (detour + lengths.straight - 1) / lengths.straight);
            });
        }
        for (const Cell node : run.clipped(query_.goal.area)) {
            if (query_.goal.is_met_at(node)) {
                end_ = parent;
            }
        }
    }

    std::vector<Cell> cells_up_to(VisitIndex last) const {
        std::vector<Cell> cells;
        for (VisitIndex index = last; index != 0; index = visits_[index].parent) {
            cells.push_back(visits_[index].cell);
        }
        std::ranges::reverse(cells);
        return cells;
    }

    const NodeMap& map_;
    const Query& query_;
    const ForcedStepCost& step_cost_;
    std::vector<std::vector<CellRect>> runs_; ///< By region.
    std::vector<std::vector<Cell>> landings_; ///< By region: where its links lead.
    BitPlane unvisited_;                      ///< The illegal cells that may still be crossed.
    std::vector<bool> entered_;               ///< By region.
    std::vector<Visit> visits_;
    std::vector<std::vector<Step>> buckets_{bucket_count};
    std::size_t queued_ = 0;
    std::size_t cost_ = 0;
    std::optional<VisitIndex> end_;
};

BitPlane whole_grid(GridSize size) {
    BitPlane cells(size);
    cells.fill(size.rect(), true);
    return cells;
}

/// Rows and columns at intervals of `spacing`, laid through the goal, and one more of each through the start.
BitPlane lattice_for(const Query& query, GridSize size, int spacing) {
    BitPlane lines(size);
    const Cell goal = size.rect().nearest(query.goal.cell);
    for (int x = goal.x % spacing; x < size.width; x += spacing) {
        lines.set({x, 0});
    }
    lines.set({query.start.x, 0});
    for (int y = 1; y < size.height; ++y) {
        std::ranges::copy(lines.row(0), lines.row(y).begin());
    }
    for (int y = goal.y % spacing; y < size.height; y += spacing) {
        lines.fill({0, y, size.width, 1}, true);
    }
    lines.fill({0, query.start.y, size.width, 1}, true);
    return lines;
}

} // namespace

Cells find_breach(const NodeMap& map, const Query& query, const ForcedStepCost& step_cost) {
    return Breach(map, query, step_cost).search(whole_grid(map.size()));
}

Cells estimate_breach(const NodeMap& map, const Query& query, const ForcedStepCost& step_cost) {
    constexpr std::size_t largest_exact_grid = 1'000'000; // Cells. Searching all of them takes about 50 ms.
    constexpr std::size_t most_exact_visits = 16'000;
    constexpr int spacing = 32; // Cells.
    if (map.size().area() <= largest_exact_grid) {
        return find_breach(map, query, step_cost);
    }
    Breach breach(map, query, step_cost);
    if (Cells near = breach.search(whole_grid(map.size()), most_exact_visits)) {
        return near;
    }
    const Cells rough = breach.search(lattice_for(query, map.size(), spacing));
    if (!rough) {
        return breach.search(whole_grid(map.size()));
    }
    BitPlane corridor(map.size());
    for (const Cell cell : *rough) {
        corridor.fill(CellRect::of(cell).grown(spacing), true);
    }
    return breach.search(std::move(corridor));
}

} // namespace fairway::routing
