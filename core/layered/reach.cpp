#include "layered/reach.hpp"

namespace fairway::layered {
namespace {

/// An arrival's byte holds the move above the three bits of its level. A move is a direction, or one of these.
constexpr unsigned level_bits = 3;
constexpr std::size_t fall = 8;
constexpr std::size_t no_move = 9;

constexpr std::uint8_t arrival_by(std::size_t move, Node from) {
    return static_cast<std::uint8_t>(move << level_bits | static_cast<std::size_t>(from) % level_count);
}

/// Dijkstra's search with a ring of buckets for its queue, which serves because no move costs more than 4.
class Search {
public:
    Search(const MoveGraph& graph, Stance stance)
        : costs(graph.cells().size(), CostField::unreached), arrivals(costs.size(), arrival_by(no_move, 0)),
          graph_(&graph), stance_(stance) {}

    void run(Node start, TimeUnits budget) {
        costs[start] = 0;
        bucket(0).push_back(start);
        for (TimeUnits cost = 0, last_busy = 0; cost < budget && cost <= last_busy + dearest_move; ++cost) {
            // A fall adds to the bucket that is being emptied.
            for (std::vector<Node>& due = bucket(cost); !due.empty();) {
                const Node node = due.back();
                due.pop_back();
                if (costs[node] == cost) {
                    leave(node, cost);
                    last_busy = cost;
                }
            }
        }
    }

    std::vector<TimeUnits> costs;
    std::vector<std::uint8_t> arrivals;

private:
    static constexpr TimeUnits dearest_move = cost_of(Direction::north_east, Stance::crouched);

    std::vector<Node>& bucket(TimeUnits cost) { return buckets_[static_cast<std::size_t>(cost) % buckets_.size()]; }

    void leave(Node node, TimeUnits cost) {
        const MoveGraph::Moves& moves = graph_->moves_from(node);
        for (const Direction direction : directions) {
            offer(node + moves.walks[index_of(direction)], cost + cost_of(direction, stance_),
                  arrival_by(index_of(direction), node));
        }
        if (moves.falls) {
            offer(node - 1, cost, arrival_by(fall, node));
        }
    }

    void offer(Node node, TimeUnits cost, std::uint8_t arrival) {
        if (cost < costs[node]) {
            costs[node] = cost;
            arrivals[node] = arrival;
            bucket(cost).push_back(node);
        }
    }

    const MoveGraph* graph_;
    Stance stance_;
    std::array<std::vector<Node>, 8> buckets_;
};

std::vector<Node> occupied_nodes(const CellNumbering& cells, const ReachQuery& query) {
    std::vector<Node> nodes;
    for (const Occupant& occupant : query.occupants) {
        if (occupant.at == query.start || !occupant.at.is_on_grid()) {
            continue;
        }
        for (const Cell column : occupant.denies(query.actor.size).clipped(cells.area)) {
            if (const Position position = Position::of(column, occupant.at.z); position != query.start) {
                nodes.push_back(cells.node_of(position));
            }
        }
    }
    return nodes;
}

ReachQuery in_stance(ReachQuery query, Stance stance) {
    query.actor.stance = stance;
    return query;
}

} // namespace

const Occupant* ReachQuery::occupant_at(Position position) const {
    const auto found = std::ranges::find_if(occupants, [&](const Occupant& occupant) {
        return occupant.at != start && occupant.at.is_on_grid() && occupant.blocks(position, actor.size);
    });
    return found == occupants.end() ? nullptr : &*found;
}

std::optional<TimeUnits> CostField::move_length(Position to) const {
    const TimeUnits cost = cells_.contains(to) ? costs_[cells_.node_of(to)] : unreached;
    return cost == unreached ? std::nullopt : std::optional(cost);
}

std::vector<CellCost> CostField::cells() const {
    std::vector<CellCost> reached;
    for (Node node = 0; node < cells_.size(); ++node) {
        if (costs_[node] != unreached) {
            reached.push_back({cells_.position_of(node), costs_[node]});
        }
    }
    return reached;
}

Reach::Reach(const World& world, const ReachQuery& query) {
    const MoveGraph& graph = world.moves(query.actor);
    if (!graph.cells().contains(query.start)) {
        return;
    }
    Search search(graph, query.actor.stance);
    // No move improves on a cost of 0, so the search keeps out of these cells without having to ask.
    const std::vector<Node> occupied = occupied_nodes(graph.cells(), query);
    for (const Node node : occupied) {
        search.costs[node] = 0;
    }
    search.run(graph.cells().node_of(query.start), query.budget);
    for (const Node node : occupied) {
        search.costs[node] = CostField::unreached;
    }
    costs_ = CostField(graph.cells(), std::move(search.costs));
    arrivals_ = std::move(search.arrivals);
}

std::optional<Arrival> Reach::move_next(Position to) const {
    if (!move_length(to)) {
        return std::nullopt;
    }
    const std::uint8_t arrival = arrivals_[costs_.numbering().node_of(to)];
    const std::size_t move = arrival >> level_bits;
    const int level = arrival % level_count;
    if (move == no_move) {
        return std::nullopt;
    }
    if (move == fall) {
        return Arrival{Position::of(to.column(), level)};
    }
    return Arrival{Position::of(to.column() - step_of(directions[move]), level), directions[move]};
}

std::vector<CellCost> Reach::path_to(Position goal) const {
    std::vector<CellCost> path;
    if (const std::optional<TimeUnits> cost = move_length(goal)) {
        path.push_back({goal, *cost});
        while (const std::optional<Arrival> arrival = move_next(path.back().at)) {
            path.push_back({arrival->from, *move_length(arrival->from)});
        }
    }
    std::ranges::reverse(path);
    return path;
}

ReachArea::ReachArea(const World& world, const ReachQuery& query)
    : upright_(world, in_stance(query, Stance::upright)), crouched_(world, in_stance(query, Stance::crouched)) {}

bool ReachArea::should_stand_up(Position goal) const {
    const std::optional<TimeUnits> upright = upright_.move_length(goal);
    return upright && *upright + 2 * stance_change_cost < crouched_.move_length(goal).value_or(CostField::unreached);
}

} // namespace fairway::layered
