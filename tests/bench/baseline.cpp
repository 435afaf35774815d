#include "bench/baseline.hpp"

#include "base/cell_table.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

namespace fairway::bench {
namespace {

using Vertex = std::uint32_t;

struct Edge {
    std::int32_t weight = 0;
};

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property, Vertex, Vertex>;

struct Found : std::exception {};

struct StopAtGoal : boost::default_astar_visitor {
    Vertex goal = 0;

    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
        if (vertex == goal) {
            throw Found();
        }
    }
};

struct Octile : boost::astar_heuristic<Graph, std::int32_t> {
    const std::vector<Cell>* cells = nullptr;
    routing::StepCosts costs;
    Cell goal;

    std::int32_t operator()(Vertex vertex) const {
        return static_cast<std::int32_t>(costs.across(goal - (*cells)[vertex]));
    }
};

} // namespace

struct Baseline::Data {
    routing::StepCosts costs;
    CellTable<Vertex> vertices;
    std::vector<Cell> cells;
    Graph graph;
    std::vector<Vertex> predecessors;
    std::vector<std::int32_t> distances;
    std::vector<std::int32_t> ranks;
    std::vector<boost::default_color_type> colours;
    std::vector<Vertex> path;

    template <typename T>
    auto map_of(std::vector<T>& values) {
        return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph));
    }
};

Baseline::Baseline(const routing::NodeMap& nodes, routing::StepCosts costs) : data_(std::make_unique<Data>()) {
    Data& data = *data_;
    data.costs = costs;
    data.vertices = CellTable<Vertex>(nodes.size());
    for (const Cell cell : nodes.size().rect()) {
        if (nodes.is_legal(cell)) {
            data.vertices[cell] = static_cast<Vertex>(data.cells.size());
            data.cells.push_back(cell);
        }
    }
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    for (const Cell from : data.cells) {
        for (const Cell to : CellRect::of(from).grown(1)) {
            if (to != from && nodes.is_legal(to) && nodes.is_legal({from.x, to.y}) && nodes.is_legal({to.x, from.y})) {
                ends.emplace_back(data.vertices[from], data.vertices[to]);
                edges.push_back({static_cast<std::int32_t>(costs.across(to - from))});
            }
        }
    }
    const auto count = static_cast<Vertex>(data.cells.size());
    data.graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), count);
    data.predecessors.resize(count);
    data.distances.resize(count);
    data.ranks.resize(count);
    data.colours.resize(count);
}

Baseline::~Baseline() = default;

routing::Cost Baseline::route(Cell start, Cell goal) {
    Data& data = *data_;
    const Vertex first = data.vertices[start];
    const Vertex last = data.vertices[goal];
    try {
        boost::astar_search(data.graph, first, Octile{{}, &data.cells, data.costs, goal},
                            boost::predecessor_map(data.map_of(data.predecessors))
                                .distance_map(data.map_of(data.distances))
                                .rank_map(data.map_of(data.ranks))
                                .color_map(data.map_of(data.colours))
                                .weight_map(get(&Edge::weight, data.graph))
                                .visitor(StopAtGoal{{}, last}));
    } catch (const Found&) {
        data.path.assign(1, last);
        while (data.path.back() != first) {
            data.path.push_back(data.predecessors[data.path.back()]);
        }
    }
    return data.distances[last];
}

void Baseline::fill_field(Cell start) {
    Data& data = *data_;
    boost::dijkstra_shortest_paths(
        data.graph, data.vertices[start],
        boost::distance_map(data.map_of(data.distances)).weight_map(get(&Edge::weight, data.graph)));
}

routing::Cost Baseline::field_at(Cell node) const {
    const std::int32_t distance = data_->distances[data_->vertices[node]];
    return distance == std::numeric_limits<std::int32_t>::max() ? -1 : distance;
}

} // namespace fairway::bench
