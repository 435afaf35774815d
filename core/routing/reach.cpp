#include "routing/reach.hpp"

#include <limits>

namespace fairway::routing {

Reach::Reach(const NodeMap& map, Cell start, std::span<const Link> links)
    : regions_(map.regions()), reached_(regions_.count()) {
    reached_[*regions_.at(start)] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Link& link : links) {
            if (!includes(link.landing) && includes_any({.area = link.entry})) {
                reached_[*regions_.at(link.landing)] = true;
                grew = true;
            }
        }
    }
}

bool Reach::includes(Cell cell) const {
    const std::optional<RegionId> region = regions_.at(cell);
    return region && reached_[*region];
}

std::size_t Reach::size() const {
    std::size_t nodes = 0;
    for (RegionId region = 0; region < reached_.size(); ++region) {
        if (reached_[region]) {
            nodes += regions_.size(region);
        }
    }
    return nodes;
}

bool Reach::includes_any(const Goal& goal) const {
    const Cell first = goal.area.south_west();
    const Cell last = goal.area.north_east();
    for (int y = std::max(first.y, 0); y <= std::min(last.y, regions_.rows() - 1); ++y) {
        for (const Regions::Run& run : regions_.runs_in_row(y)) {
            for (int x = std::max(run.first, first.x); reached_[regions_.of(run)] && x <= std::min(run.last, last.x);
                 ++x) {
                if (goal.is_met_at({x, y})) {
                    return true;
                }
            }
        }
    }
    return false;
}

std::vector<Cell> Reach::nearest_to(Cell cell) const {
    std::vector<Cell> nearest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    // False once the row, and so every row beyond it, is off the grid or too far away to matter.
    const auto scan_row = [&](int y) {
        if (y < 0 || y >= regions_.rows() || squared_distance({cell.x, y}, cell) > least) {
            return false;
        }
        for (const Regions::Run& run : regions_.runs_in_row(y)) {
            const Cell candidate{std::clamp(cell.x, run.first, run.last), y};
            const std::int64_t squared = squared_distance(candidate, cell);
            if (!reached_[regions_.of(run)] || squared > least) {
                continue;
            }
            if (squared < least) {
                least = squared;
                nearest.clear();
            }
            nearest.push_back(candidate);
        }
        return true;
    };
    const int middle = std::clamp(cell.y, 0, regions_.rows() - 1);
    for (int y = middle; scan_row(y); ++y) {
    }
    for (int y = middle - 1; scan_row(y); --y) {
    }
    return nearest;
}

} // namespace fairway::routing
