#include "routing/index/contraction.hpp"

#include <queue>
#include <utility>

namespace fairway::routing {
namespace {

// A corner goes early if it needs few shortcuts for its edges, and if few levels of corners have gone before it in its
// neighbourhood. The second spreads the work over the map, which keeps the labels short.
constexpr int priority_per_level = 64;
constexpr int priority_per_shortcut_per_edge = 512;
/// A corner whose priority has risen still goes, unless it is this much above the next in the queue.
constexpr int priority_slack = 64;

class Contractor {
public:
    Contractor(CornerGraph graph, IndexBudget& budget)
        : graph_(std::move(graph)), budget_(budget), levels_(graph_.size()), costs_(graph_.size(), not_adjacent) {}

    Contraction run() && {
        using Candidate = std::pair<int, CornerId>;
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
        for (std::size_t id = 0; id < graph_.size() && !budget_.is_spent(); ++id) {
            queue.emplace(evaluate(static_cast<CornerId>(id)), id);
        }
        std::vector<CornerId> order;
        while (!queue.empty() && !budget_.is_spent()) {
            const CornerId corner = queue.top().second;
            queue.pop();
            if (const int priority = evaluate(corner);
                !queue.empty() && priority > queue.top().first + priority_slack) {
                queue.emplace(priority, corner);
            } else {
                take_out(corner);
                order.push_back(corner);
            }
        }
        std::ranges::reverse(order);
        return {std::move(order), std::move(graph_)};
    }

private:
    static constexpr ShortCost not_adjacent = 2 * IndexBudget::most_cost + 1;

    /// Two of a corner's edges, by their places in its list.
    using Shortcut = std::pair<std::size_t, std::size_t>;

    /// Fills `shortcuts_` with what taking `corner` out would need, and returns its priority.
    int evaluate(CornerId corner) {
        drop_needless_edges(corner);
        const std::vector<Edge>& edges = graph_[corner];
        shortcuts_.clear();
        for (std::size_t one = 0; one + 1 < edges.size(); ++one) {
            look_from(edges[one].to);
            costs_[corner] = not_adjacent;
            for (std::size_t other = one + 1; other < edges.size(); ++other) {
                const ShortCost through = edges[one].cost + edges[other].cost;
                if (costs_[edges[other].to] > through && !has_detour(edges[other].to, through)) {
                    shortcuts_.emplace_back(one, other);
                }
            }
            stop_looking_from(edges[one].to);
        }
        return priority_per_level * levels_[corner] +
               static_cast<int>(priority_per_shortcut_per_edge * shortcuts_.size() /
                                std::max<std::size_t>(edges.size(), 1));
    }

    /// Drops each edge that two others match or beat.
    void drop_needless_edges(CornerId corner) {
        look_from(corner);
        std::erase_if(graph_[corner], [&](const Edge& edge) {
            const bool is_needless = has_detour(edge.to, edge.cost);
            if (is_needless) {
                costs_[edge.to] = not_adjacent;
                remove_edge(edge.to, corner);
            }
            return is_needless;
        });
        stop_looking_from(corner);
    }

    void look_from(CornerId corner) {
        budget_.spend_work(graph_[corner].size());
        for (const Edge& edge : graph_[corner]) {
            costs_[edge.to] = edge.cost;
        }
    }

    void stop_looking_from(CornerId corner) {
        for (const Edge& edge : graph_[corner]) {
            costs_[edge.to] = not_adjacent;
        }
    }

    /// Whether two edges lead to `to` for at most `cost`, from the corner that was given to `look_from`. A longer
    /// detour is missed, which adds a needless shortcut but no wrong one.
    bool has_detour(CornerId to, ShortCost cost) {
        budget_.spend_work(graph_[to].size());
        return std::ranges::any_of(graph_[to], [&](const Edge& edge) { return costs_[edge.to] + edge.cost <= cost; });
    }

    /// `corner` must be the last that was evaluated. Its own edges stay, as its upward ones.
    void take_out(CornerId corner) {
        const std::vector<Edge>& edges = graph_[corner];
        inward_.clear();
        for (const Edge& edge : edges) {
            inward_.push_back(remove_edge(edge.to, corner));
            levels_[edge.to] = std::max(levels_[edge.to], levels_[corner] + 1);
        }
        for (const auto& [one, other] : shortcuts_) {
            const ShortCost cost = edges[one].cost + edges[other].cost;
            budget_.check_cost(cost);
            set_edge(edges[one].to, {cost, edges[other].to, inward_[one].next});
            set_edge(edges[other].to, {cost, edges[one].to, inward_[other].next});
        }
    }

    Edge remove_edge(CornerId from, CornerId to) {
        std::vector<Edge>& edges = graph_[from];
        const Edge removed = std::exchange(*std::ranges::find(edges, to, &Edge::to), Edge(edges.back()));
        edges.pop_back();
        return removed;
    }

    void set_edge(CornerId from, const Edge& edge) {
        std::vector<Edge>& edges = graph_[from];
        if (const auto dearer = std::ranges::find(edges, edge.to, &Edge::to); dearer != edges.end()) {
            *dearer = edge;
        } else {
            edges.push_back(edge);
        }
    }

    CornerGraph graph_;
    IndexBudget& budget_;
    std::vector<int> levels_;
    std::vector<ShortCost> costs_; ///< Of the edge to each corner, from the one that was given to `look_from`.
    std::vector<Shortcut> shortcuts_;
    std::vector<Edge> inward_; ///< The reverse of each edge of the corner that is being taken out.
};

} // namespace

Contraction contract(CornerGraph graph, IndexBudget& budget) {
    return Contractor(std::move(graph), budget).run();
}

} // namespace fairway::routing
