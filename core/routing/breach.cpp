#include "routing/breach.hpp"

#include "base/cell_table.hpp"

namespace fairway::routing {
namespace {

/// Dijkstra's algorithm over the illegal cells, with a bucket queue. A whole region counts as visited as soon as one of
/// its nodes is, so the search does little more than scan the borders of the regions that it meets.
class Breach {
public:
    Breach(const NodeMap& map, const Query& query, const ForcedStepCost& step_cost)
        : map_(map), query_(query), step_cost_(step_cost), arrivals_(map.size(), unvisited),
          entries_(map.regions().count()), runs_(map.regions().count()) {
        for (int y = 0; y < map.size().height; ++y) {
            for (const Regions::Run& run : map.regions().runs_in_row(y)) {
                runs_[map.regions().of(run)].push_back(CellRect::spanning({run.first, y}, {run.last, y}));
            }
        }
    }

    std::optional<std::vector<Cell>> run() {
        enter_region(query_.start, query_.start);
        for (; !end_ && queued_ > 0; ++cost_) {
            std::vector<Step>& bucket = buckets_[cost_ % buckets_.size()];
            for (; !end_ && !bucket.empty(); --queued_) {
                const Step step = bucket.back();
                bucket.pop_back();
                take(step);
            }
        }
        return end_ ? std::optional(cells_up_to(*end_)) : std::nullopt;
    }

private:
    static constexpr std::uint8_t unvisited = straight_steps.size();

    struct Step {
        Cell to;
        std::uint8_t direction = 0; ///< An index into `straight_steps`.
    };

    void take(Step step) {
        if (map_.is_legal(step.to)) {
            enter_region(step.to, step.to - straight_steps.at(step.direction));
        } else if (arrivals_[step.to] == unvisited) {
            arrivals_[step.to] = step.direction;
            end_ = query_.goal.is_met_at(step.to) ? std::optional(step.to) : std::nullopt;
            look_from(step.to, 0);
        }
    }

    void look_from(Cell from, int detour) {
        for (std::uint8_t direction = 0; direction < unvisited; ++direction) {
            const Cell to = from + straight_steps.at(direction);
            if (!arrivals_.contains(to) || arrivals_[to] != unvisited || (map_.is_legal(to) && map_.is_legal(from))) {
                continue;
            }
            if (const std::optional<int> price = map_.is_legal(to) ? 0 : step_cost_(from, to)) {
                const std::size_t rise = std::min<std::size_t>(*price + detour, buckets_.size() - 1);
                buckets_[(cost_ + rise) % buckets_.size()].push_back({to, direction});
                ++queued_;
            }
        }
    }

    /// Also enters every region that links lead on to.
    void enter_region(Cell first, Cell from) {
        for (std::vector<Cell> entrances{first}; !entrances.empty();) {
            const Cell entrance = entrances.back();
            entrances.pop_back();
            const RegionId region = *map_.regions().at(entrance);
            if (entries_[region]) {
                continue;
            }
            entries_[region] = from;
            for (const CellRect& run : runs_[region]) {
                look_from_run(run, entrance);
                for (const Link& link : query_.links) {
                    if (link.entry.overlaps(run)) {
                        entrances.push_back(link.landing);
                    }
                }
            }
        }
    }

    // The detour is added to the cost, because of two equally cheap breaches people expect the one nearer to the direct
    // line.
    void look_from_run(const CellRect& run, Cell entrance) {
        constexpr StepCosts lengths{.straight = 5, .diagonal = 7};
        const Cell goal = query_.goal.cell;
        for (const Cell node : run) {
            const bool on_rim = node.x == run.x || node.x == run.x + run.width - 1 ||
                                !map_.nodes().test_near({node.x, node.y - 1}) ||
                                !map_.nodes().test_near({node.x, node.y + 1});
            if (on_rim) {
                const Cost detour =
                    lengths.across(node - entrance) + lengths.across(goal - node) - lengths.across(goal - entrance);
                look_from(node, static_cast<int>((detour + lengths.straight - 1) / lengths.straight));
            }
        }
        for (const Cell node : run.clipped(query_.goal.area)) {
            if (query_.goal.is_met_at(node)) {
                end_ = node;
            }
        }
    }

    std::vector<Cell> cells_up_to(Cell cell) const {
        std::vector<Cell> cells;
        while (cell != query_.start) {
            if (map_.is_legal(cell)) {
                cell = *entries_[*map_.regions().at(cell)];
            } else {
                cells.push_back(cell);
                cell = cell - straight_steps.at(arrivals_[cell]);
            }
        }
        std::ranges::reverse(cells);
        return cells;
    }

    const NodeMap& map_;
    const Query& query_;
    const ForcedStepCost& step_cost_;
    CellTable<std::uint8_t> arrivals_;         ///< The direction in which each illegal cell was entered.
    std::vector<std::optional<Cell>> entries_; ///< By region: the cell from which it was entered.
    std::vector<std::vector<CellRect>> runs_;  ///< By region.
    std::vector<std::vector<Step>> buckets_{8192};
    std::size_t queued_ = 0;
    std::size_t cost_ = 0;
    std::optional<Cell> end_;
};

} // namespace

std::optional<std::vector<Cell>> find_breach(const NodeMap& map, const Query& query, const ForcedStepCost& step_cost) {
    return Breach(map, query, step_cost).run();
}

} // namespace fairway::routing
