#include "routing/index/link_table.hpp"

namespace fairway::routing {
namespace {

LinkTable::Ends ends_of(const WalkIndex& index, const Link& link) {
    const Regions& regions = index.map().regions();
    LinkTable::Ends ends{.landing_region = *regions.at(link.landing)};
    index.locate({.area = link.entry}, ends.entry);
    index.locate({.cell = link.landing}, ends.landing);
    for (const Cell cell : link.entry) {
        if (const std::optional<RegionId> region = regions.at(cell);
            region && std::ranges::count(ends.entry_regions, *region) == 0) {
            ends.entry_regions.push_back(*region);
        }
    }
    return ends;
}

} // namespace

LinkTable::LinkTable(const WalkIndex& index, std::span<const Link> links) {
    for (const Link& link : links) {
        ends_.push_back(ends_of(index, link));
    }
    HubTable table;
    const Cost jump = index.costs().jump;
    for (std::size_t first = 0; first < size(); ++first) {
        WalkSearch search(index, ends_[first].landing, table);
        for (std::size_t second = 0; second < size(); ++second) {
            const bool lands_in_it = links[second].entry.contains(links[first].landing);
            costs_.push_back(second == first ? jump
                                             : 2 * jump + (lands_in_it ? 0 : search.to(ends_[second].entry).cost));
            next_.push_back(static_cast<std::uint16_t>(second));
        }
    }
    join_chains();
}

/// Floyd and Warshall's algorithm.
void LinkTable::join_chains() {
    for (std::size_t middle = 0; middle < size(); ++middle) {
        const std::span<const Cost> onwards = costs_from(middle);
        for (std::size_t first = 0; first < size(); ++first) {
            const Cost to_entry = costs_from(first)[middle] - onwards[middle]; // Less the jump through it.
            for (std::size_t last = 0; last < size(); ++last) {
                if (Cost& cost = costs_[first * size() + last]; to_entry + onwards[last] < cost) {
                    cost = to_entry + onwards[last];
                    next_[first * size() + last] = next_[first * size() + middle];
                }
            }
        }
    }
}

std::size_t LinkTable::bytes() const {
    std::size_t bytes = std::span(costs_).size_bytes() + std::span(next_).size_bytes();
    for (const Ends& ends : ends_) {
        for (const Endpoint* endpoint : {&ends.entry, &ends.landing}) {
            bytes += std::span(endpoint->nodes).size_bytes() + std::span(endpoint->accesses).size_bytes();
        }
    }
    return bytes;
}

} // namespace fairway::routing
