#pragma once

#include "grid/bit_plane.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace fairway::routing {

/// Regions are numbered from 0, in the order of their first node from the south-west.
using RegionId = std::uint32_t;

/// The sets of legal nodes that are connected by steps. No step cuts a corner, so these are the 4-connected components.
///
/// Each band of rows finds its own components, its parts, and the parts are then joined across the bands. After a
/// change only the bands that it touches are scanned again, and the others are shared with the regions from before.
class Regions {
public:
    /// Consecutive nodes of one row.
    struct Run {
        int first = 0; ///< Column.
        int last = 0;  ///< Column, included.
        std::uint16_t band = 0;
        std::uint16_t part = 0; ///< Numbered within the band.
    };

    struct Summary {
        RegionId id = 0;
        std::size_t size = 0; ///< Nodes.
        Cell inside;          ///< The middle of its longest run.
    };

    explicit Regions(const BitPlane& nodes);
    /// `nodes` differs from the nodes of `before` only within `changed`.
    Regions(const Regions& before, const BitPlane& nodes, const CellRect& changed);

    std::size_t count() const { return sizes_.size(); }
    /// The number of nodes in `region`.
    std::size_t size(RegionId region) const { return sizes_[region]; }
    /// Nothing for a cell that is not a legal node.
    std::optional<RegionId> at(Cell cell) const;
    RegionId of(const Run& run) const { return regions_[index_of_part(run)]; }

    std::vector<Summary> largest_first() const;

    int rows() const { return rows_; }
    /// From west to east.
    std::span<const Run> runs_in_row(unsigned y) const { return bands_[y / band_rows]->runs_in_row(y % band_rows); }

    std::size_t bytes() const;

private:
    static constexpr int band_rows = 32;
    static_assert(band_rows * limits::grid_side / 2 - 1 <= UINT16_MAX, "Each run of a band may be a part of its own.");

    struct Band {
        Band(const BitPlane& nodes, int number);

        std::span<const Run> runs_in_row(unsigned row) const {
            return std::span(runs).subspan(row_starts[row], row_starts[row + 1] - row_starts[row]);
        }

        std::vector<Run> runs;
        std::array<std::uint32_t, band_rows + 1> row_starts{};
        std::vector<std::uint32_t> part_sizes; ///< Nodes.
    };

    std::uint32_t index_of_part(const Run& run) const { return parts_before_[run.band] + run.part; }
    void scan_bands(const BitPlane& nodes, const CellRect& area);
    void join_parts();

    int rows_ = 0;
    std::vector<std::shared_ptr<const Band>> bands_;
    std::vector<std::uint32_t> parts_before_; ///< For each band, the number of parts in the bands below it.
    std::vector<RegionId> regions_;           ///< For each part.
    std::vector<std::size_t> sizes_;
};

/// Calls `visit` with each run of `a` and each of `b` that have a column in common, from west to east.
template <typename Visit>
void for_each_overlap(std::span<const Regions::Run> a, std::span<const Regions::Run> b, const Visit& visit) {
    for (auto one = a.begin(), other = b.begin(); one != a.end() && other != b.end();) {
        if (one->first <= other->last && other->first <= one->last) {
            visit(*one, *other);
        }
        if (one->last < other->last) {
            ++one;
        } else {
            ++other;
        }
    }
}

} // namespace fairway::routing
