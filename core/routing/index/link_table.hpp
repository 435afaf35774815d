#pragma once

#include "routing/index/walk_search.hpp"

namespace fairway::routing {

/// The ends of a map's links, and the cheapest way from the entry of each to the landing of each.
class LinkTable {
public:
    /// The work of building the table grows with the cube of the links.
    static constexpr std::size_t most_links = 256;

    struct Ends {
        Endpoint entry;
        Endpoint landing;
        std::vector<RegionId> entry_regions;
        RegionId landing_region = 0;
    };

    /// No entry may be wider than `WalkIndex::longest_area_side`.
    LinkTable(const WalkIndex& index, std::span<const Link> links);

    std::size_t size() const { return ends_.size(); }
    const Ends& operator[](std::size_t link) const { return ends_[link]; }

    /// For each link, the least cost from the entry of `first`, through `first` and maybe more, to that link's landing.
    std::span<const Cost> costs_from(std::size_t first) const { return {&costs_[first * size()], size()}; }
    /// The link to take after `link` on the way to the landing of `last`.
    std::size_t next(std::size_t link, std::size_t last) const { return next_[link * size() + last]; }

    std::size_t bytes() const;

private:
    void join_chains();

    std::vector<Ends> ends_;
    std::vector<Cost> costs_;
    std::vector<std::uint16_t> next_;
};

} // namespace fairway::routing
