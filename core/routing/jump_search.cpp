#include "routing/jump_search.hpp"

#include "base/hot.hpp"
#include "base/pool.hpp"
#include "routing/heuristic.hpp"
#include "routing/line_scanner.hpp"
#include "routing/marks.hpp"
#include "routing/open_list.hpp"

#include <limits>
#include <utility>

namespace fairway::routing {
namespace {

constexpr std::int32_t no_link = -1;

// A diagonal scan compares its f-cost with `defer_above_f_` every `defer_check_interval` steps. It is deferred if the
// f-cost has risen by more than `defer_slack` straight steps. Smaller values cost more time in the open list than they
// save in scans.
constexpr unsigned defer_check_interval = 8;
constexpr int defer_slack = 3;

// This many visits take about as long as a seal test with this radius.
constexpr std::size_t first_seal_test_visits = 1024;
constexpr int first_seal_test_radius = 40;

struct Visit {
    Cell cell;
    Cost cost = 0;
    std::uint32_t parent = 0;
    std::int32_t link = no_link;
    CellStep heading;        ///< The direction of the last step. It is zero at the start and after a link.
    bool superseded = false; ///< A cheaper visit to the same node has replaced this one.
};

/// Memory that is kept from one search to the next, so that a short search costs nothing per cell of the map.
struct Scratch {
    Marks marks;
    /// An index into `visits`. It is never cleared, so an entry is valid only if that visit is to the same cell.
    std::vector<std::uint32_t> visit_of_cell;
    std::vector<Visit> visits;
    OpenList open_list;

    void prepare(GridSize size) {
        if (marks.rows().size() != size) {
            visit_of_cell.resize(std::max(visit_of_cell.size(), size.area()));
            marks = Marks(size);
        }
        visits.clear();
        open_list.clear();
    }
};

/// Most searches have no obstacles, and are compiled without the tests for them.
template <bool HasObstacles>
class Search {
public:
    Search(const NodeMap& map, const Query& query, const Goal& goal)
        : map_(map), query_(query), goal_(goal),
          heuristic_(goal.area.empty() ? map.size().rect() : goal.area, query.links, query.costs) {
        scratch_.prepare(map.size());
        set_marks(true);
    }
    ~Search() { set_marks(false); }
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    SearchResult run(const SealTest& seal_test = {}) {
        reach({.cell = query_.start});
        std::size_t next_test_visits = first_seal_test_visits;
        int radius = first_seal_test_radius;
        while (!scratch_.open_list.empty()) {
            if (HasObstacles && seal_test && scratch_.visits.size() > next_test_visits) {
                if (std::vector<Cell> nearest = seal_test(radius); !nearest.empty()) {
                    return {.nearest = std::move(nearest)};
                }
                next_test_visits *= 4;
                radius *= 2;
            }
            current_ = scratch_.open_list.pop();
            const Visit visit = scratch_.visits[current_];
            if (visit.superseded) {
                continue;
            }
            if (goal_.is_met_at(visit.cell)) {
                return {.path = path_to_current()};
            }
            if (!goal_.area.empty()) {
                defer_above_f_ = visit.cost + heuristic_(visit.cell) + defer_slack * costs_.straight;
            }
            if (is_marked(visit.cell) || visit.heading == CellStep{}) {
                expand_fully(visit);
            } else if (visit.heading.x != 0 && visit.heading.y != 0) {
                run_straight(visit.cell, visit.cost, {visit.heading.x, 0});
                run_straight(visit.cell, visit.cost, {0, visit.heading.y});
                run_diagonally(visit.cell, visit.cost, visit.heading);
            } else {
                expand_round_corners(visit);
            }
        }
        return {.nearest = std::move(nearest_)};
    }

    void report_visits(const NodeVisitor& visit) const {
        for (const Visit& visited : scratch_.visits) {
            if (!visited.superseded) {
                visit(visited.cell, visited.cost);
            }
        }
    }

private:
    static constexpr std::size_t mark_planes = HasObstacles ? 2 : 1;
    template <int Sign>
    using Scanner = LineScanner<Sign, mark_planes>;

    void set_marks(bool value) {
        scratch_.marks.fill(goal_.area, value);
        for (const Link& link : query_.links) {
            scratch_.marks.fill(link.entry, value);
        }
        // Jump point pruning assumes that all steps between a node's neighbours are allowed, so it is unsafe beside an
        // obstacle.
        for (const CellRect& area : query_.obstacles.areas) {
            scratch_.marks.fill(area.grown(1), value);
        }
    }

    template <int Sign>
    Scanner<Sign> row_scanner(int y) const {
        return {map_.rows(), planes_of(&Marks::rows), y};
    }
    template <int Sign>
    Scanner<Sign> column_scanner(int x) const {
        return {map_.columns(), planes_of(&Marks::columns), x};
    }
    std::array<const BitPlane*, mark_planes> planes_of(const BitPlane& (Marks::*plane)() const) const {
        if constexpr (HasObstacles) {
            return {&(scratch_.marks.*plane)(), &(obstacle_marks_.*plane)()};
        } else {
            return {&(scratch_.marks.*plane)()};
        }
    }

    bool is_marked(Cell cell) const { return row_scanner<1>(cell.y).is_marked(cell.x); }
    bool is_open(Cell cell) const { return map_.nodes().test_near(cell); }

    void expand_fully(const Visit& visit) {
        if constexpr (HasObstacles) {
            note_passing(visit.cell, visit.cell);
        }
        for (const CellStep step : all_steps) {
            if (map_.can_step(visit.cell, step)) {
                set_out(visit, step);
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

    void set_out(const Visit& visit, CellStep step) {
        const bool is_diagonal = step.x != 0 && step.y != 0;
        if constexpr (HasObstacles) {
            // Within a crowd nearly every step ends on a mark, and most lead to a node that has a cheaper visit.
            // Testing for that first saves asking about the obstacles.
            const Visit next{.cell = visit.cell + step,
                             .cost = visit.cost + (is_diagonal ? costs_.diagonal : costs_.straight),
                             .heading = step};
            const bool ends_there = is_marked(next.cell);
            if ((ends_there && !improves(next)) || !query_.obstacles.allow_step(visit.cell, next.cell)) {
                return;
            }
            if (ends_there) {
                reach(next);
                return;
            }
        }
        if (is_diagonal) {
            run_diagonally(visit.cell, visit.cost, step);
        } else {
            run_straight(visit.cell, visit.cost, step);
        }
    }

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
        if (step.x > 0 && step.y > 0) {
            run_diagonally<1, 1>(cell, cost);
        } else if (step.x > 0) {
            run_diagonally<1, -1>(cell, cost);
        } else if (step.y > 0) {
            run_diagonally<-1, 1>(cell, cost);
        } else {
            run_diagonally<-1, -1>(cell, cost);
        }
    }

    /// Most of a search's time goes here.
    template <int X, int Y>
    FAIRWAY_HOT void run_diagonally(Cell cell, Cost cost) {
        Scanner<X> row = row_scanner<X>(cell.y);
        Scanner<Y> column = column_scanner<Y>(cell.x);
        for (unsigned steps = 1; row.is_open(cell.x + X) && column.is_open(cell.y + Y); ++steps) {
            cell = cell + CellStep{X, Y};
            cost += costs_.diagonal;
            row.change_line(Y);
            column.change_line(X);
            if (!row.is_open(cell.x)) {
                return;
            }
            if (row.is_marked(cell.x) ||
                (steps % defer_check_interval == 0 && cost + heuristic_(cell) > defer_above_f_)) {
                reach({.cell = cell, .cost = cost, .heading = {X, Y}});
                return;
            }
            run_along<X, 0>(row, cell, cost);
            run_along<0, Y>(column, cell, cost);
        }
    }

    void run_straight(Cell from, Cost cost, CellStep step) {
        if (step.x > 0) {
            run_along<1, 0>(row_scanner<1>(from.y), from, cost);
        } else if (step.x < 0) {
            run_along<-1, 0>(row_scanner<-1>(from.y), from, cost);
        } else if (step.y > 0) {
            run_along<0, 1>(column_scanner<1>(from.x), from, cost);
        } else {
            run_along<0, -1>(column_scanner<-1>(from.x), from, cost);
        }
    }

    template <int X, int Y>
    void run_along(const Scanner<X + Y>& line, Cell from, Cost cost) {
        const int start = X != 0 ? from.x : from.y;
        const int end = line.next_stop(start);
        const Cell stop = X != 0 ? Cell{end, from.y} : Cell{from.x, end};
        if constexpr (HasObstacles) {
            note_passing(from, stop - CellStep{X, Y});
        }
        if (line.is_open(end)) {
            reach({.cell = stop, .cost = cost + costs_.straight * (end - start) * (X + Y), .heading = {X, Y}});
        }
    }

    /// Records the node of the line from `a` to `b` that is nearest to the goal. The regions do not show what obstacles
    /// cut off, but a search that fails has scanned every reachable node, so this finds where a partial path should
    /// end.
    void note_passing(Cell a, Cell b) {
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

    /// Null if the node has had none.
    Visit* last_visit_to(Cell cell) const {
        const std::uint32_t index = scratch_.visit_of_cell[map_.size().index(cell)];
        return index < scratch_.visits.size() && scratch_.visits[index].cell == cell ? &scratch_.visits[index]
                                                                                     : nullptr;
    }

    bool improves(const Visit& visit) const {
        const Visit* last = last_visit_to(visit.cell);
        return last == nullptr || visit.cost < last->cost;
    }

    void reach(Visit visit) {
        if (Visit* last = last_visit_to(visit.cell)) {
            if (last->cost <= visit.cost) {
                return;
            }
            last->superseded = true;
        }
        visit.parent = current_;
        const auto index = static_cast<std::uint32_t>(scratch_.visits.size());
        scratch_.visit_of_cell[map_.size().index(visit.cell)] = index;
        scratch_.visits.push_back(visit);
        scratch_.open_list.push(visit.cost + heuristic_(visit.cell), index);
    }

    Path path_to_current() const {
        Path path{.status = RouteStatus::reached, .cost = scratch_.visits[current_].cost};
        path.turns.reserve(32);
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
    StepCosts costs_ = query_.costs;
    Heuristic heuristic_;
    Pooled<Scratch> pooled_;
    Scratch& scratch_ = *pooled_;
    const Marks& obstacle_marks_ = query_.obstacles.marks != nullptr ? *query_.obstacles.marks : scratch_.marks;
    std::uint32_t current_ = 0;
    /// When a diagonal scan's f-cost passes this value, the scan stops and its current node goes on the open list. The
    /// search often ends before that node is taken again.
    Cost defer_above_f_ = std::numeric_limits<Cost>::max();
    std::vector<Cell> nearest_;
    std::int64_t nearest_squared_ = std::numeric_limits<std::int64_t>::max();
};

} // namespace

SearchResult jump_search(const NodeMap& map, const Query& query, const Goal& goal, const SealTest& seal_test) {
    return query.obstacles.empty() ? Search<false>(map, query, goal).run()
                                   : Search<true>(map, query, goal).run(seal_test);
}

void explore(const NodeMap& map, const Query& query, const NodeVisitor& visit) {
    const Goal nowhere{.area = {}};
    Search<false> search(map, query, nowhere);
    search.run();
    search.report_visits(visit);
}

} // namespace fairway::routing
