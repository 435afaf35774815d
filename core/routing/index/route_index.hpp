#pragma once

#include "routing/index/link_table.hpp"

namespace fairway::routing {

/// Hub labels over the corners of one map, with its links. Building them takes as long as a few thousand jump searches,
/// and a path then takes a few microseconds, however long it is. Safe to share between threads.
class RouteIndex {
public:
    /// It is null if the index would pass its budget, or if the map has more than `most_corners`. `map` must outlive
    /// it.
    static std::unique_ptr<const RouteIndex> build(const NodeMap& map, StepCosts costs, std::span<const Link> links,
                                                   CornerId most_corners = Corners::most, IndexBudget budget = {});

    RouteIndex(WalkIndex walks, std::span<const Link> links) : walks_(std::move(walks)), links_(walks_, links) {}

    /// The same status and cost as `find_path` gives, and the same end unless the goal is an area. Of several cheapest
    /// paths it may take another, but always the same one.
    ///
    /// The query must have the costs that the index was built with, and its links or none. One with obstacles or a very
    /// large goal is passed to `find_path`.
    Path find_path(const Query& query) const { return look_up(query, Turns::all); }
    /// The status, cost and end of that path. Leaving out the way between makes it quicker.
    PathEnd find_end(const Query& query) const { return end_of(look_up(query, Turns::last)); }

    std::size_t bytes() const { return walks_.bytes() + links_.bytes(); }

private:
    enum class Turns : std::uint8_t { all, last };
    class Lookup;

    Path look_up(const Query& query, Turns turns) const;

    WalkIndex walks_;
    LinkTable links_;
};

} // namespace fairway::routing
