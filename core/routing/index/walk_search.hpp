#pragma once

#include "routing/index/walk_index.hpp"

namespace fairway::routing {

/// For each hub, the cheapest way to it from a search's origin. A key holds, from its highest bits down, the search's
/// number, the cost, and the origin's access. The numbers fall from one search to the next, so every new key beats the
/// old ones and the table need not be cleared.
struct HubTable {
    static constexpr unsigned cost_shift = 16;
    static constexpr unsigned number_shift = 48;

    std::vector<std::uint64_t> keys;
    std::uint64_t number = 0;
};

/// Finds the cheapest walks from one endpoint. It uses `table` until the next search on that table begins.
class WalkSearch {
public:
    WalkSearch(const WalkIndex& index, const Endpoint& origin, HubTable& table)
        : index_(index), origin_(origin), table_(table) {}

    /// The walk's cost is `no_way` unless it is less than `limit`. Neither endpoint may lie within the other.
    Walk to(const Endpoint& target, Cost limit = no_way);

private:
    void spread_labels();
    bool is_direct(const Endpoint::Node& from, Cell to) const;
    void try_direct(const Endpoint& target, Walk& best) const;
    void try_hubs(const Endpoint& target, Walk& best) const;
    void try_one_corner(const Endpoint& target, Walk& best) const;

    const WalkIndex& index_;
    const Endpoint& origin_;
    HubTable& table_;
    bool has_spread_ = false;
};

} // namespace fairway::routing
