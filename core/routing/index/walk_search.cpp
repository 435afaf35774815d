#include "routing/index/walk_search.hpp"

#include "base/hot.hpp"

namespace fairway::routing {
namespace {

using Key = std::uint64_t;

/// The cost from the origin through the entry's hub to the label's corner, as a key.
Key key_through(const HubTable& table, const LabelEntry& entry) {
    return table.keys[entry.hub] + (Key{entry.cost} << HubTable::cost_shift);
}

} // namespace

void WalkSearch::spread_labels() {
    constexpr Key highest_number = UINT16_MAX - 1; // Adding costs to a key must not overflow it.
    if (table_.number == 0 || table_.keys.size() < index_.corners().size()) {
        table_.keys.assign(index_.corners().size(), highest_number << HubTable::number_shift);
        table_.number = highest_number;
    }
    const Key number = --table_.number << HubTable::number_shift;
    Key* const keys = table_.keys.data();
    for (std::size_t place = 0; place < origin_.accesses.size(); ++place) {
        const Endpoint::Access& access = origin_.accesses[place];
        const Key at_corner = number | Key{access.cost} << HubTable::cost_shift | place;
        for (const LabelEntry& entry : index_.labels().of(access.corner)) {
            const Key known = keys[entry.hub];
            keys[entry.hub] = std::min(known, at_corner + (Key{entry.cost} << HubTable::cost_shift));
        }
    }
    has_spread_ = true;
}

/// Whether the path that takes its diagonal steps first is open.
bool WalkSearch::is_direct(const Endpoint::Node& from, Cell to) const {
    const CellStep offset = to - from.cell;
    if (std::min(std::abs(offset.x), std::abs(offset.y)) > from.free_steps[quadrant_of(offset)]) {
        return false;
    }
    const Cell bend = bend_between(from.cell, to);
    const CellStep rest = to - bend;
    return rest.y == 0
               ? index_.map().rows().nodes.run_beside(bend, rest.x < 0 ? -1 : 1) >= std::abs(rest.x)
               : index_.map().columns().nodes.run_beside({bend.y, bend.x}, rest.y < 0 ? -1 : 1) >= std::abs(rest.y);
}

void WalkSearch::try_direct(const Endpoint& target, Walk& best) const {
    for (const Endpoint::Node& from : origin_.nodes) {
        for (const Endpoint::Node& to : target.nodes) {
            if (const Cost cost = index_.costs().across(to.cell - from.cell);
                cost < best.cost && is_direct(from, to.cell)) {
                best = {cost, {from.cell, to.cell}, {to.cell, to.cell}};
            }
        }
    }
}

void WalkSearch::try_hubs(const Endpoint& target, Walk& best) const {
    const Endpoint::Access* best_access = nullptr;
    Key best_key = 0;
    for (const Endpoint::Access& access : target.accesses) {
        const Cell corner = index_.corners()[access.corner].cell;
        if (access.cost + index_.costs().across(origin_.bounds.nearest(corner) - corner) >= best.cost) {
            continue;
        }
        Key least = std::numeric_limits<Key>::max();
        for (const LabelEntry& entry : index_.labels().of(access.corner)) {
            least = std::min(least, key_through(table_, entry));
        }
        const Cost cost = access.cost + Cost{static_cast<ShortCost>(least >> HubTable::cost_shift)};
        if (least >> HubTable::number_shift == table_.number && cost < best.cost) {
            best.cost = cost;
            best_access = &access;
            best_key = least;
        }
    }
    if (best_access != nullptr) {
        const auto half = [this](const Endpoint& endpoint, const Endpoint::Access& access) {
            return Walk::Half{endpoint.nodes[access.node].cell, index_.corners()[access.corner].cell, access.corner};
        };
        best.from = half(origin_, origin_.accesses[static_cast<std::uint16_t>(best_key)]);
        best.to = half(target, *best_access);
        best.hub =
            std::ranges::find(index_.labels().of(best_access->corner), best_key, [this](const LabelEntry& entry) {
                return key_through(table_, entry);
            })->hub;
    }
}

/// Two ends near one wall may each have their accesses beyond the other's, so that the hubs give a way that doubles
/// back. The cheapest then turns at just one of the origin's accesses.
void WalkSearch::try_one_corner(const Endpoint& target, Walk& best) const {
    for (const Endpoint::Access& access : origin_.accesses) {
        const Cell corner = index_.corners()[access.corner].cell;
        if (access.cost + index_.costs().across(target.bounds.nearest(corner) - corner) >= best.cost) {
            continue;
        }
        for (const Endpoint::Node& to : target.nodes) {
            if (const Cost cost = access.cost + index_.costs().across(to.cell - corner);
                cost < best.cost && is_direct(to, corner)) {
                best = {cost, {origin_.nodes[access.node].cell, corner}, {to.cell, corner}};
            }
        }
    }
}

FAIRWAY_HOT Walk WalkSearch::to(const Endpoint& target, Cost limit) {
    Walk best{.cost = limit};
    try_direct(target, best);
    if (best.cost > index_.costs().between(origin_.bounds, target.bounds)) {
        if (!has_spread_) {
            spread_labels();
        }
        try_hubs(target, best);
        try_one_corner(target, best);
    }
    return best.cost < limit ? best : Walk{};
}

} // namespace fairway::routing
