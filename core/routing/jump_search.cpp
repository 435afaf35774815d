#include "routing/jump_search.hpp"

#include "routing/estimate.hpp"

#include <array>
#include <bit>
#include <limits>

namespace fairway::routing {
namespace {

using Word = BitPlane::Word;
using Row = std::span<const Word>;

constexpr std::array<CellStep, 8> all_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::int32_t no_link = -1;

/// The first column past `x` with a bit in either row. The border guarantees one.
int next_above(Row stops, Row marks, int x) {
    const auto from = static_cast<unsigned>(x + 2);
    unsigned index = from / BitPlane::word_bits;
    Word bits = (stops[index] | marks[index]) & ~Word{0} << from % BitPlane::word_bits;
    while (bits == 0) {
        ++index;
        bits = stops[index] | marks[index];
    }
    return static_cast<int>(index) * BitPlane::word_bits + std::countr_zero(bits) - 1;
}

int next_below(Row stops, Row marks, int x) {
    const auto from = static_cast<unsigned>(x);
    unsigned index = from / BitPlane::word_bits;
    Word bits = (stops[index] | marks[index]) & ~Word{0} >> (BitPlane::word_bits - 1 - from % BitPlane::word_bits);
    while (bits == 0) {
        --index;
        bits = stops[index] | marks[index];
    }
    return static_cast<int>(index + 1) * BitPlane::word_bits - std::countl_zero(bits) - 2;
}

struct Visit {
    Cell cell;
    Cost cost = 0;
    std::uint32_t parent = 0;
    std::int32_t link = no_link;
    CellStep heading; ///< Of the last step; zero at the start and after a jump.
};

struct Queued {
    Cost promise = 0; ///< The cost so far plus the estimate.
    Cost cost = 0;
    std::uint32_t visit = 0;

    /// Heap order. It is total, so a query gives the same chain whatever the standard library.
    bool operator<(const Queued& other) const {
        return std::tie(other.promise, cost, other.visit) < std::tie(promise, other.cost, visit);
    }
};

/// Memory that a thread keeps from one search to the next, so that a short search costs nothing per cell of the map.
struct Scratch {
    BitPlane row_marks;
    BitPlane column_marks;
    std::vector<std::uint32_t> visit_of_cell; ///< Never cleared: an entry counts only if its visit points back.
    std::vector<Visit> visits;
    std::vector<Queued> queue;

    void prepare(GridSize size) {
        if (row_marks.size() != size) {
            row_marks = BitPlane(size);
            column_marks = BitPlane({size.height, size.width});
            visit_of_cell.resize(size.area());
        }
        visits.clear();
        queue.clear();
    }
};

class Search {
public:
    Search(const NodeMap& map, const Query& query, const Goal& goal, Scratch& scratch)
        : map_(map), query_(query), goal_(goal), estimate_(goal.area, query.links, query.costs), scratch_(scratch) {
        scratch_.prepare(map.size());
        set_marks(true);
    }
    ~Search() { set_marks(false); }
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    SearchResult run() {
        reach({.cell = query_.start});
        while (!scratch_.queue.empty()) {
            std::ranges::pop_heap(scratch_.queue, std::less{});
            const Queued next = scratch_.queue.back();
            scratch_.queue.pop_back();
            current_ = next.visit;
            const Visit visit = scratch_.visits[current_];
            if (visit.cost < next.cost) {
                continue;
            }
            if (goal_.is_met_at(visit.cell)) {
                return {.path = path_to_current()};
            }
            if (is_marked(visit.cell) || visit.heading == CellStep{}) {
                expand_fully(visit);
            } else {
                expand_round_corners(visit);
            }
        }
        return {.nearest = std::move(nearest_)};
    }

private:
    void set_marks(bool value) {
        const auto mark = [&](const CellRect& area) {
            scratch_.row_marks.fill(area, value);
            scratch_.column_marks.fill({area.y, area.x, area.height, area.width}, value);
        };
        mark(goal_.area);
        for (const Link& link : query_.links) {
            mark(link.entry);
        }
        // An unmarked node prunes on the assumption that all steps among its neighbours are allowed.
        for (const CellRect& area : query_.obstacles.areas) {
            mark(area.grown(1));
        }
    }

    bool is_marked(Cell cell) const { return scratch_.row_marks.test_near(cell); }
    bool is_open(Cell cell) const { return map_.nodes().test_near(cell); }
    bool has_obstacles() const { return !query_.obstacles.areas.empty(); }

    bool can_step(Cell from, CellStep step) const {
        return is_open(from + step) && is_open(from + CellStep{step.x, 0}) && is_open(from + CellStep{0, step.y});
    }

    void expand_fully(const Visit& visit) {
        note_passing(visit.cell, visit.cell);
        for (const CellStep step : all_steps) {
            if (!can_step(visit.cell, step) ||
                (has_obstacles() && !query_.obstacles.allow_step(visit.cell, visit.cell + step))) {
                continue;
            }
            if (step.x != 0 && step.y != 0) {
                run_diagonally(visit.cell, visit.cost, step);
            } else {
                run_straight(visit.cell, visit.cost, step);
            }
        }
        for (std::size_t index = 0; index < query_.links.size(); ++index) {
            if (query_.links[index].entry.contains(visit.cell)) {
                reach({.cell = query_.links[index].landing,
                       .cost = visit.cost + query_.costs.jump,
                       .link = static_cast<std::int32_t>(index)});
            }
        }
    }

    /// Diagonal runs queue only marked nodes, so the heading here is always straight.
    void expand_round_corners(const Visit& visit) {
        const CellStep ahead = visit.heading;
        run_straight(visit.cell, visit.cost, ahead);
        for (const CellStep side : {CellStep{ahead.y, ahead.x}, CellStep{-ahead.y, -ahead.x}}) {
            if (is_open(visit.cell + side) && !is_open(visit.cell + side - ahead)) {
                run_straight(visit.cell, visit.cost, side);
                run_diagonally(visit.cell, visit.cost, {ahead.x + side.x, ahead.y + side.y});
            }
        }
    }

    void run_diagonally(Cell cell, Cost cost, CellStep step) {
        while (can_step(cell, step)) {
            cell = cell + step;
            cost += query_.costs.diagonal;
            if (is_marked(cell)) {
                reach({.cell = cell, .cost = cost, .heading = step});
                return;
            }
            run_straight(cell, cost, {step.x, 0});
            run_straight(cell, cost, {0, step.y});
        }
    }

    void run_straight(Cell from, Cost cost, CellStep step) {
        const Cell stop = next_stop(from, step);
        note_passing(from, stop - step);
        if (is_open(stop)) {
            reach({.cell = stop, .cost = cost + query_.costs.across(stop - from), .heading = step});
        }
    }

    Cell next_stop(Cell from, CellStep step) const {
        const auto along = [](const RowStops& stops, const BitPlane& marks, int x, int y, int sign) {
            return sign > 0 ? next_above(stops.ascending.row(y), marks.row(y), x)
                            : next_below(stops.descending.row(y), marks.row(y), x);
        };
        if (step.y == 0) {
            return {along(map_.row_stops(), scratch_.row_marks, from.x, from.y, step.x), from.y};
        }
        return {from.x, along(map_.column_stops(), scratch_.column_marks, from.y, from.x, step.y)};
    }

    /// Regions cannot tell what obstacles cut off, but a search that fails has run over every node that it can reach.
    void note_passing(Cell a, Cell b) {
        if (!has_obstacles()) {
            return;
        }
        const CellRect line =
            CellRect::spanning({std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)});
        const Cell cell = line.nearest(query_.goal.cell);
        const std::int64_t squared = squared_distance(cell, query_.goal.cell);
        if (squared < nearest_squared_) {
            nearest_squared_ = squared;
            nearest_.clear();
        }
        if (squared == nearest_squared_ && std::ranges::find(nearest_, cell) == nearest_.end()) {
            nearest_.push_back(cell);
        }
    }

    void reach(Visit visit) {
        visit.parent = current_;
        std::vector<Visit>& visits = scratch_.visits;
        std::uint32_t& index = scratch_.visit_of_cell[map_.size().index(visit.cell)];
        if (index >= visits.size() || visits[index].cell != visit.cell) {
            index = static_cast<std::uint32_t>(visits.size());
            visits.push_back(visit);
        } else if (visit.cost < visits[index].cost) {
            visits[index] = visit;
        } else {
            return;
        }
        scratch_.queue.push_back({visit.cost + estimate_(visit.cell), visit.cost, index});
        std::ranges::push_heap(scratch_.queue, std::less{});
    }

    Path path_to_current() const {
        Path path{.status = RouteStatus::reached, .cost = scratch_.visits[current_].cost};
        for (std::uint32_t index = current_; index != 0; index = scratch_.visits[index].parent) {
            const Visit& visit = scratch_.visits[index];
            if (visit.link != no_link) {
                path.turns.push_back({visit.cell, visit.link});
                continue;
            }
            path.turns.push_back({visit.cell});
            // A node was reached by a diagonal run and then a straight one; either may be empty.
            const CellStep offset = visit.cell - scratch_.visits[visit.parent].cell;
            const int straight = std::abs(std::abs(offset.x) - std::abs(offset.y));
            if (straight > 0 && offset.x != 0 && offset.y != 0) {
                path.turns.push_back({visit.cell - CellStep{visit.heading.x * straight, visit.heading.y * straight}});
            }
        }
        path.turns.push_back({query_.start});
        std::ranges::reverse(path.turns);
        return path;
    }

    const NodeMap& map_;
    const Query& query_;
    const Goal& goal_;
    Estimate estimate_;
    Scratch& scratch_;
    std::uint32_t current_ = 0;
    std::vector<Cell> nearest_;
    std::int64_t nearest_squared_ = std::numeric_limits<std::int64_t>::max();
};

} // namespace

SearchResult jump_search(const NodeMap& map, const Query& query, const Goal& goal) {
    thread_local Scratch scratch;
    return Search(map, query, goal, scratch).run();
}

} // namespace fairway::routing
