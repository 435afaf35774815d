#include "routing/index/corner_graph.hpp"

namespace fairway::routing {
namespace {

/// Scans rows and columns over legal nodes, and stops at a chosen set of corners.
class CornerScanner {
public:
    template <typename Chosen>
    CornerScanner(const NodeMap& map, const Corners& corners, const Chosen& is_chosen)
        : rows_(map.rows().nodes), columns_(map.columns().nodes) {
        for (std::size_t id = 0; id < corners.size(); ++id) {
            if (const Cell cell = corners[id].cell; is_chosen(corners[id])) {
                rows_.flip(cell);
                columns_.flip({cell.y, cell.x});
            }
        }
    }

    /// Whether `cell` is blocked or is a chosen corner.
    bool stops_at(Cell cell) const { return !rows_.test_near(cell); }
    /// How many times the straight `step` can be taken before the next would land on a stop.
    int free_steps(Cell from, CellStep step) const {
        return step.x != 0 ? rows_.run_beside(from, step.x) : columns_.run_beside({from.y, from.x}, step.y);
    }

private:
    BitPlane rows_;
    BitPlane columns_;
};

class GraphBuilder {
public:
    GraphBuilder(const NodeMap& map, const Corners& corners, StepCosts costs)
        : map_(map), corners_(corners), costs_(costs), graph_(corners.size()) {
        for (std::vector<Edge>& edges : graph_) {
            edges.reserve(12);
        }
    }

    /// Edges are undirected, so it is enough to look east, north, north-east and north-west.
    CornerGraph build() && {
        add_straight_edges();
        add_slanted_edges({1, 1});
        add_slanted_edges({-1, 1});
        return std::move(graph_);
    }

private:
    void add_straight_edges() {
        const CornerScanner scanner(map_, corners_, [](const Corner&) { return true; });
        for (std::size_t id = 0; id < corners_.size(); ++id) {
            for (const CellStep step : {CellStep{1, 0}, CellStep{0, 1}}) {
                const Cell from = corners_[id].cell;
                join_if_legal(id, from + step * (scanner.free_steps(from, step) + 1));
            }
        }
    }

    /// A slanted path can touch only an obstacle that lies to its side. Corners whose obstacle lies ahead or behind
    /// count as open ground, which leaves about three edges a corner.
    void add_slanted_edges(CellStep diagonal) {
        const auto is_touched = [=](const Corner& corner) {
            return corner.has_obstacle({-diagonal.x, diagonal.y}) || corner.has_obstacle({diagonal.x, -diagonal.y});
        };
        const CornerScanner scanner(map_, corners_, is_touched);
        for (std::size_t id = 0; id < corners_.size(); ++id) {
            if (is_touched(corners_[id])) {
                scan_quadrant(scanner, id, diagonal);
            }
        }
    }

    /// Walks the diagonal and scans along both axes from each of its cells. A scan may not reach as far as an earlier
    /// one stopped, because what lies beyond is reached through that stop.
    void scan_quadrant(const CornerScanner& scanner, std::size_t origin, CellStep diagonal) {
        struct Axis {
            CellStep step;
            int reach = 0; ///< Steps.
        };
        Cell cell = corners_[origin].cell;
        std::array<Axis, 2> axes{{{{diagonal.x, 0}}, {{0, diagonal.y}}}};
        for (Axis& axis : axes) {
            axis.reach = scanner.free_steps(cell, axis.step);
        }
        while (map_.can_step(cell, diagonal)) {
            cell = cell + diagonal;
            if (scanner.stops_at(cell)) {
                join_if_legal(origin, cell);
                return;
            }
            for (Axis& axis : axes) {
                if (const int free = scanner.free_steps(cell, axis.step); free < axis.reach) {
                    join_if_legal(origin, cell + axis.step * (free + 1));
                    axis.reach = free;
                }
            }
        }
    }

    /// `stop` is a blocked cell or a corner.
    void join_if_legal(std::size_t origin, Cell stop) {
        if (map_.nodes().test_near(stop)) {
            const auto from = static_cast<CornerId>(origin);
            const CornerId to = corners_.at(stop);
            const auto cost = static_cast<ShortCost>(costs_.across(stop - corners_[from].cell));
            graph_[from].push_back({cost, to, to});
            graph_[to].push_back({cost, from, from});
        }
    }

    const NodeMap& map_;
    const Corners& corners_;
    StepCosts costs_;
    CornerGraph graph_;
};

} // namespace

CornerGraph connect_corners(const NodeMap& map, const Corners& corners, StepCosts costs) {
    return GraphBuilder(map, corners, costs).build();
}

} // namespace fairway::routing
