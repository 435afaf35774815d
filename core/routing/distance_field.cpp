#include "routing/distance_field.hpp"

#include "base/hot.hpp"
#include "routing/jump_search.hpp"

namespace fairway::routing {
namespace {

using Distance = DistanceField::Distance;

/// Fills in a field from the few nodes at which a search has given exact costs, the seeds.
///
/// Every other node lies one run along a row and one run across the rows from a seed or a corner. A sweep north and a
/// sweep south therefore reach them all. After each row of a sweep, no node of it costs more than one step above its
/// neighbour in the row. That can break only at a seed or at the end of a span, so only those need a ray along the row.
class Sweeps {
public:
    Sweeps(const NodeMap& map, StepCosts costs, CellTable<Distance>& distances)
        : map_(map), straight_(static_cast<Distance>(costs.straight)), diagonal_(static_cast<Distance>(costs.diagonal)),
          distances_(distances), seeds_(map.size()) {}

    void seed(Cell cell, Cost cost) {
        distances_[cell] = static_cast<Distance>(std::min<Cost>(cost, DistanceField::unreached));
        seeds_.set(cell);
    }

    FAIRWAY_HOT void run() {
        const auto [width, height] = map_.size();
        for (int y = 0; y < height; ++y) {
            if (y > 0) {
                relax_row(y - 1, y);
            }
            seeds_.for_each_in_row(y, 0, width, [this](Cell cell) {
                for (const int sign : {-1, 1}) {
                    cast({cell, sign, map_.nodes().run_beside(cell, sign)});
                }
            });
        }
        for (int y = height - 2; y >= 0; --y) {
            relax_row(y + 1, y);
        }
    }

private:
    static constexpr int lanes = 8;

    struct Ray {
        Cell from;
        int sign = 0; ///< 1 for east, and -1 for west.
        int room = 0; ///< Nodes, up to the end of the run.
    };

    // Steps between two rows exist exactly where their runs overlap, since no step cuts a corner.
    void relax_row(int from, int to) {
        rays_.clear();
        for_each_overlap(map_.regions().runs_in_row(from), map_.regions().runs_in_row(to),
                         [&](const Regions::Run& behind, const Regions::Run& ahead) {
                             const int first = std::max(behind.first, ahead.first);
                             const int last = std::min(behind.last, ahead.last);
                             if (distances_[{first, from}] == DistanceField::unreached) {
                                 return;
                             }
                             relax_span(&distances_[{first, from}], &distances_[{first, to}], last - first);
                             if (first > ahead.first) {
                                 rays_.push_back({{first, to}, -1, first - ahead.first});
                             }
                             if (last < ahead.last) {
                                 rays_.push_back({{last, to}, 1, ahead.last - last});
                             }
                         });
        std::ranges::for_each(rays_, [this](const Ray& ray) { cast(ray); });
    }

    /// Relaxes the nodes up to `last` from those directly and diagonally behind them.
    void relax_span(const Distance* behind, Distance* row, int last) const {
        row[0] = std::min({row[0], behind[0] + straight_, behind[std::min(1, last)] + diagonal_});
        row[last] = std::min({row[last], behind[last] + straight_, behind[std::max(last - 1, 0)] + diagonal_});
        if (last <= lanes) {
            for (int x = 1; x < last; ++x) {
                relax_nodes<1>(behind + x, row + x);
            }
            return;
        }
        // Relaxing a node twice does no harm, so the last group overlaps the one before, and all are whole.
        for (int x = 1; x + lanes < last; x += lanes) {
            relax_nodes<lanes>(behind + x, row + x);
        }
        relax_nodes<lanes>(behind + last - lanes, row + last - lanes);
    }

    template <int Count>
    void relax_nodes(const Distance* FAIRWAY_RESTRICT behind, Distance* FAIRWAY_RESTRICT row) const {
        const Distance straight = straight_;
        const Distance diagonal = diagonal_;
#pragma GCC unroll 1 // Unrolled, it would not be vectorised.
        for (int x = 0; x < Count; ++x) {
            const Distance aslant = std::min(behind[x - 1], behind[x + 1]) + diagonal;
            const Distance from_behind = std::min(behind[x] + straight, aslant);
            row[x] = std::min(row[x], from_behind);
        }
    }

    /// Goes along the row for as long as that lowers the nodes.
    void cast(Ray ray) {
        Distance* node = &distances_[ray.from];
        const Distance step = straight_;
        for (Distance distance = *node + step; ray.room > 0 && distance < node[ray.sign];
             --ray.room, distance += step) {
            node += ray.sign;
            *node = distance;
        }
    }

    const NodeMap& map_;
    Distance straight_;
    Distance diagonal_;
    CellTable<Distance>& distances_;
    BitPlane seeds_;
    std::vector<Ray> rays_; ///< Those of one row, which wait until all of its spans are relaxed.
};

} // namespace

DistanceField::DistanceField(const NodeMap& map, Cell start, StepCosts costs, std::span<const Link> links)
    : distances_(map.size(), unreached), start_(start), costs_(costs), links_(links.begin(), links.end()) {
    Sweeps sweeps(map, costs, distances_);
    explore(map, {.start = start, .costs = costs, .links = links},
            [&](Cell cell, Cost cost) { sweeps.seed(cell, cost); });
    sweeps.run();
}

Path DistanceField::path_to(Cell goal) const {
    Path path{.status = RouteStatus::reached, .cost = at(goal)};
    path.turns.reserve(32);
    path.turns.push_back({goal});
    while (path.turns.back().cell != start_) {
        const Cell cell = path.turns.back().cell;
        int count = 0;
        const auto* const step =
            std::ranges::find_if(all_steps, [&](CellStep direction) { return (count = descent(cell, direction)) > 0; });
        if (count > 0) {
            path.turns.push_back({cell + CellStep{step->x * count, step->y * count}});
        } else {
            const PathNode entry = entry_for(cell);
            path.turns.back().link = entry.link;
            path.turns.push_back({entry.cell});
        }
    }
    std::ranges::reverse(path.turns);
    return path;
}

int DistanceField::descent(Cell cell, CellStep step) const {
    const GridSize size = distances_.size();
    const auto room = [](int position, int direction, int side) {
        const int to_edge = direction < 0 ? position : side - 1 - position;
        return direction == 0 ? limits::grid_side : to_edge;
    };
    const int most = std::min(room(cell.x, step.x, size.width), room(cell.y, step.y, size.height));
    const std::ptrdiff_t up = std::ptrdiff_t{step.y} * size.width;
    const auto drop = static_cast<Distance>(costs_.across(step));
    const Distance* here = &distances_[cell];
    int count = 0;
    // A legal node beside a reached one is reached too, so the field itself tells whether a corner would be cut.
    while (count < most && here[up + step.x] == *here - drop && (here[up] | here[step.x]) < unreached) {
        here += up + step.x;
        ++count;
    }
    return count;
}

PathNode DistanceField::entry_for(Cell landing) const {
    for (std::size_t index = 0; index < links_.size(); ++index) {
        if (links_[index].landing != landing) {
            continue;
        }
        for (const Cell cell : links_[index].entry) {
            if (at(cell) + costs_.jump == at(landing)) {
                return {cell, index};
            }
        }
    }
    return {start_};
}

} // namespace fairway::routing
