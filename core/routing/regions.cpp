#include "routing/regions.hpp"

#include <numeric>

namespace fairway::routing {
namespace {

/// A union-find forest in which a parent always comes before its child.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    void join(std::uint32_t a, std::uint32_t b) {
        a = root_of(a);
        b = root_of(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    /// For each member, the number of its set. Sets are numbered in the order of their first members.
    std::vector<std::uint32_t> numbered() && {
        std::uint32_t sets = 0;
        for (std::size_t member = 0; member < parents_.size(); ++member) {
            parents_[member] = parents_[member] == member ? sets++ : parents_[parents_[member]];
        }
        return std::move(parents_);
    }

private:
    std::uint32_t root_of(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    std::vector<std::uint32_t> parents_;
};

/// Each new run is a part of its own.
void add_runs(std::span<const BitPlane::Word> row, std::uint16_t band, std::vector<Regions::Run>& runs) {
    BitPlane::Word in_run = 0;
    for (std::size_t index = 0; index < row.size(); ++index) {
        BitPlane::for_each_column(row[index] ^ (row[index] << 1U | in_run), index, [&](int x) {
            if (in_run != 0) {
                runs.back().last = x - 1;
            } else {
                runs.push_back({.first = x, .band = band, .part = static_cast<std::uint16_t>(runs.size())});
            }
            in_run ^= 1U;
        });
    }
}

} // namespace

Regions::Band::Band(const BitPlane& nodes, int number) {
    runs.reserve(std::size_t{16} * band_rows);
    for (int row = 0; row < band_rows; ++row) {
        if (const int y = number * band_rows + row; y < nodes.size().height) {
            add_runs(nodes.row(y), static_cast<std::uint16_t>(number), runs);
        }
        row_starts.at(row + 1) = static_cast<std::uint32_t>(runs.size());
    }
    DisjointSets sets(runs.size());
    for (int row = 1; row < band_rows; ++row) {
        for_each_overlap(runs_in_row(row - 1), runs_in_row(row),
                         [&](const Run& below, const Run& above) { sets.join(below.part, above.part); });
    }
    const std::vector<std::uint32_t> parts = std::move(sets).numbered();
    for (Run& run : runs) {
        run.part = static_cast<std::uint16_t>(parts[run.part]);
        if (run.part == part_sizes.size()) {
            part_sizes.push_back(0);
        }
        part_sizes[run.part] += run.last - run.first + 1;
    }
}

Regions::Regions(const BitPlane& nodes) : rows_(nodes.size().height), bands_((rows_ + band_rows - 1) / band_rows) {
    scan_bands(nodes, nodes.size().rect());
    join_parts();
}

Regions::Regions(const Regions& before, const BitPlane& nodes, const CellRect& changed)
    : rows_(before.rows_), bands_(before.bands_) {
    scan_bands(nodes, changed);
    join_parts();
}

void Regions::scan_bands(const BitPlane& nodes, const CellRect& area) {
    for (int band = area.y / band_rows; band * band_rows < area.y + area.height; ++band) {
        bands_[band] = std::make_shared<const Band>(nodes, band);
    }
}

void Regions::join_parts() {
    std::uint32_t parts = 0;
    parts_before_.reserve(bands_.size());
    for (const std::shared_ptr<const Band>& band : bands_) {
        parts_before_.push_back(parts);
        parts += static_cast<std::uint32_t>(band->part_sizes.size());
    }
    DisjointSets sets(parts);
    for (int y = band_rows; y < rows_; y += band_rows) {
        for_each_overlap(runs_in_row(y - 1), runs_in_row(y), [&](const Run& below, const Run& above) {
            sets.join(index_of_part(below), index_of_part(above));
        });
    }
    regions_ = std::move(sets).numbered();
    auto region = regions_.begin();
    for (const std::shared_ptr<const Band>& band : bands_) {
        for (const std::uint32_t nodes : band->part_sizes) {
            if (*region == sizes_.size()) {
                sizes_.push_back(0);
            }
            sizes_[*region++] += nodes;
        }
    }
}

std::optional<RegionId> Regions::at(Cell cell) const {
    if (cell.y < 0 || cell.y >= rows()) {
        return std::nullopt;
    }
    const std::span<const Run> runs = runs_in_row(cell.y);
    const auto run = std::ranges::lower_bound(runs, cell.x, {}, &Run::last);
    return run != runs.end() && run->first <= cell.x ? std::optional(of(*run)) : std::nullopt;
}

std::vector<Regions::Summary> Regions::largest_first() const {
    std::vector<Summary> summaries(count());
    std::vector<int> longest(count(), -1);
    for (int y = 0; y < rows(); ++y) {
        for (const Run& run : runs_in_row(y)) {
            if (const RegionId region = of(run); run.last - run.first > longest[region]) {
                longest[region] = run.last - run.first;
                summaries[region] = {region, size(region), {(run.first + run.last) / 2, y}};
            }
        }
    }
    std::ranges::stable_sort(summaries, std::greater{}, &Summary::size);
    return summaries;
}

std::size_t Regions::bytes() const {
    std::size_t bytes = std::span(regions_).size_bytes() + std::span(sizes_).size_bytes();
    for (const std::shared_ptr<const Band>& band : bands_) {
        bytes += sizeof(Band) + band->runs.capacity() * sizeof(Run) + std::span(band->part_sizes).size_bytes();
    }
    return bytes;
}

} // namespace fairway::routing
