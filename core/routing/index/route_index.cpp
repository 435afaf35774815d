#include "routing/index/route_index.hpp"

#include "base/pool.hpp"
#include "routing/reach.hpp"
#include "routing/router.hpp"

namespace fairway::routing {
namespace {

bool fits_an_endpoint(const CellRect& area) {
    return std::max(area.width, area.height) <= WalkIndex::longest_area_side;
}

/// The cheapest way that is known so far to the landing of one link.
struct Arrival {
    Cost cost = no_way;
    std::size_t first_link = 0;
    Cost least_onwards = no_way; ///< A lower bound on the cost of walking from the landing to the goal.
};

struct LookupScratch {
    HubTable hubs;
    Endpoint start;
    Endpoint goal;
    std::vector<Arrival> arrivals;  ///< By link.
    std::vector<Walk> to_entries;   ///< By link.
    std::vector<std::size_t> exits; ///< The links from whose landing the goal may be within a walk.
    std::vector<Cell> cells;
};

} // namespace

/// Answers one query. A path is one walk, or a walk to a link, a chain of links from the table, and a walk to the goal.
class RouteIndex::Lookup {
public:
    Lookup(const RouteIndex& index, const Query& query, Turns turns)
        : walks_(index.walks_), links_(index.links_), query_(query), turns_(turns) {
        walks_.locate({.cell = query.start}, scratch_->start);
    }

    std::optional<Path> path_to(const Goal& goal) {
        Path path{.status = RouteStatus::reached};
        if (goal.is_met_at(query_.start)) {
            path.turns = {{query_.start}};
            return path;
        }
        if (goal.area.empty()) {
            return std::nullopt;
        }
        walks_.locate(goal, scratch_->goal);
        WalkSearch from_start(walks_, scratch_->start, scratch_->hubs);
        Way way{.last_walk = from_start.to(scratch_->goal)};
        way.cost = way.last_walk.cost;
        if (!query_.links.empty()) {
            find_exits(goal);
            walk_to_entries(from_start, way.cost);
            walk_from_landings(goal, way);
        }
        if (way.cost >= no_way) {
            return std::nullopt;
        }
        path.cost = way.cost;
        if (turns_ == Turns::last) {
            path.turns = {{way.last_walk.to.end}};
            return path;
        }
        path.turns.reserve(32);
        path.turns.push_back({query_.start});
        if (way.last_link) {
            trace_links(*way.last_link, path.turns);
        }
        walks_.trace(way.last_walk, scratch_->cells, path.turns);
        return path;
    }

private:
    struct Way {
        Cost cost = no_way;
        std::optional<std::size_t> last_link;
        Walk last_walk;
    };

    static Walk staying_at(Cell cell) { return {0, {cell, cell}, {cell, cell}}; }

    void find_exits(const Goal& goal) {
        const bool is_one_cell = goal.area == CellRect::of(goal.cell);
        const std::optional<RegionId> region = walks_.map().regions().at(goal.cell);
        scratch_->arrivals.resize(links_.size());
        scratch_->exits.clear();
        for (std::size_t link = 0; link < links_.size(); ++link) {
            if (!is_one_cell || links_[link].landing_region == region) {
                scratch_->exits.push_back(link);
                scratch_->arrivals[link] = {.least_onwards =
                                                walks_.costs().between(links_[link].landing.bounds, goal.area)};
            }
        }
    }

    /// Fills in the arrivals, except through entries that cannot be on a way that costs less than `limit`.
    void walk_to_entries(WalkSearch& from_start, Cost limit) {
        const RegionId region = *walks_.map().regions().at(query_.start);
        scratch_->to_entries.resize(links_.size());
        for (std::size_t link = 0; link < links_.size(); ++link) {
            const LinkTable::Ends& ends = links_[link];
            if (std::ranges::count(ends.entry_regions, region) == 0) {
                continue;
            }
            const std::span<const Cost> chains = links_.costs_from(link);
            Cost worth = 0; // Only a walk that costs less than this can improve an arrival that matters.
            for (const std::size_t exit : scratch_->exits) {
                const Arrival& arrival = scratch_->arrivals[exit];
                const Cost bound = std::min(arrival.cost, limit - arrival.least_onwards);
                worth = std::max(worth, chains[exit] < no_way ? bound - chains[exit] : 0);
            }
            if (walks_.costs().between(scratch_->start.bounds, ends.entry.bounds) >= worth) {
                continue;
            }
            const Walk& walk = scratch_->to_entries[link] =
                ends.entry.bounds.contains(query_.start) ? staying_at(query_.start) : from_start.to(ends.entry, worth);
            for (const std::size_t exit : scratch_->exits) {
                if (Arrival& arrival = scratch_->arrivals[exit]; walk.cost + chains[exit] < arrival.cost) {
                    arrival.cost = walk.cost + chains[exit];
                    arrival.first_link = link;
                }
            }
        }
    }

    void walk_from_landings(const Goal& goal, Way& best) {
        const auto least_through = [&](std::size_t link) {
            return std::pair(scratch_->arrivals[link].cost + scratch_->arrivals[link].least_onwards, link);
        };
        std::erase_if(scratch_->exits, [&](std::size_t link) { return least_through(link).first >= best.cost; });
        std::ranges::sort(scratch_->exits, {}, least_through);
        WalkSearch from_goal(walks_, scratch_->goal, scratch_->hubs);
        for (const std::size_t link : scratch_->exits) {
            if (least_through(link).first >= best.cost) {
                return;
            }
            const Cost arrival = scratch_->arrivals[link].cost;
            const Cell landing = query_.links[link].landing;
            const Walk walk = goal.is_met_at(landing)
                                  ? staying_at(landing)
                                  : from_goal.to(links_[link].landing, best.cost - arrival).reversed();
            if (arrival + walk.cost < best.cost) {
                best = {arrival + walk.cost, link, walk};
            }
        }
    }

    /// Appends the way from the start to the landing of `last`.
    void trace_links(std::size_t last, std::vector<PathNode>& turns) {
        std::size_t link = scratch_->arrivals[last].first_link;
        walks_.trace(scratch_->to_entries[link], scratch_->cells, turns);
        turns.push_back({query_.links[link].landing, link});
        while (link != last) {
            const std::size_t next = links_.next(link, last);
            if (!query_.links[next].entry.contains(turns.back().cell)) {
                WalkSearch from_landing(walks_, links_[link].landing, scratch_->hubs);
                walks_.trace(from_landing.to(links_[next].entry), scratch_->cells, turns);
            }
            turns.push_back({query_.links[next].landing, next});
            link = next;
        }
    }

    const WalkIndex& walks_;
    const LinkTable& links_;
    const Query& query_;
    Turns turns_;
    Pooled<LookupScratch> scratch_;
};

std::unique_ptr<const RouteIndex> RouteIndex::build(const NodeMap& map, StepCosts costs, std::span<const Link> links,
                                                    CornerId most_corners, IndexBudget budget) {
    std::optional<Corners> corners = Corners::find(map.nodes(), most_corners);
    if (!corners || links.size() > LinkTable::most_links ||
        !std::ranges::all_of(links, fits_an_endpoint, &Link::entry)) {
        return nullptr;
    }
    WalkIndex walks(map, std::move(*corners), costs, budget);
    return budget.is_spent() ? nullptr : std::make_unique<const RouteIndex>(std::move(walks), links);
}

Path RouteIndex::look_up(const Query& query, Turns turns) const {
    const NodeMap& map = walks_.map();
    if (!map.is_legal(query.start) || !query.obstacles.empty() || !fits_an_endpoint(query.goal.area)) {
        return routing::find_path(map, query);
    }
    Lookup lookup(*this, query, turns);
    if (std::optional<Path> path = lookup.path_to(query.goal)) {
        return std::move(*path);
    }
    std::optional<Path> best;
    for (const Cell end : Reach(map, query.start, query.links).nearest_to(query.goal.cell)) {
        if (std::optional<Path> path = lookup.path_to({.cell = end}); !best || is_better_partial(*path, *best)) {
            best = std::move(path);
        }
    }
    best->status = RouteStatus::partial;
    return std::move(*best);
}

} // namespace fairway::routing
