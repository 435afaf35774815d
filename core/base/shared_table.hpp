#pragma once

#include "base/geometry.hpp"

#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace fairway {

/// One value per cell, like `CellTable`, but copy-on-write. A copy shares its bands of rows with the original, and gets
/// a band of its own only when it writes to one. A changed copy therefore costs about what was changed.
template <typename T>
class SharedTable {
    static_assert(std::has_unique_object_representations_v<T>, "Rows are compared as bytes.");

public:
    SharedTable() = default;
    explicit SharedTable(GridSize size, const T& fill = {})
        : size_(size), bands_((size.height + band_rows - 1) / band_rows, make_band(std::vector(band_cells(), fill))) {}

    bool operator==(const SharedTable& other) const { return size_ == other.size_ && differences(other).empty(); }

    GridSize size() const { return size_; }
    bool contains(Cell cell) const { return size_.contains(cell); }
    /// Its memory if it shared nothing.
    std::size_t bytes() const { return size_.area() * sizeof(T); }

    /// `cell` must be on the grid.
    const T& operator[](Cell cell) const { return row(cell.y)[cell.x]; }
    T& operator[](Cell cell) { return row(cell.y)[cell.x]; }

    std::span<const T> row(unsigned y) const { return row_of(bands_[y / band_rows], y); }
    std::span<T> row(unsigned y) {
        Band& band = bands_[y / band_rows];
        if (band.use_count() > 1) {
            // A vector's own copy goes value by value, unless `T` is trivial to construct.
            Band own = make_band(std::vector<T>(band_cells()));
            std::copy_n(band.get(), band_cells(), own.get());
            band = std::move(own);
        }
        return row_of(band, y);
    }

    /// A copy of every value, southern row first.
    std::vector<T> values() const {
        std::vector<T> values;
        values.reserve(size_.area());
        for (int y = 0; y < size_.height; ++y) {
            values.insert(values.end(), row(y).begin(), row(y).end());
        }
        return values;
    }

    /// Blocks that do not overlap, and that hold every cell in which this table differs from another of its size. Bands
    /// that the two share are not read.
    std::vector<CellRect> differences(const SharedTable& other) const {
        std::vector<CellRect> blocks;
        for (std::size_t band = 0; band < bands_.size(); ++band) {
            CellRect block;
            const int first = static_cast<int>(band) * band_rows;
            const int end = bands_[band] == other.bands_[band] ? first : std::min(first + band_rows, size_.height);
            for (int y = first; y < end; ++y) {
                block = block.joined(difference_in_row(other, y));
            }
            if (!block.empty()) {
                blocks.push_back(block);
            }
        }
        return blocks;
    }

private:
    static constexpr int band_rows = 16;
    using Band = std::shared_ptr<T>; ///< Its first cell.

    static Band make_band(std::vector<T> cells) {
        const auto owner = std::make_shared<std::vector<T>>(std::move(cells));
        return {owner, owner->data()};
    }

    std::size_t band_cells() const { return GridSize{size_.width, band_rows}.area(); }
    std::span<T> row_of(const Band& band, unsigned y) const {
        return {band.get() + y % band_rows * static_cast<std::size_t>(size_.width),
                static_cast<std::size_t>(size_.width)};
    }

    CellRect difference_in_row(const SharedTable& other, int y) const {
        constexpr int stretch = 32; // Cells that are compared at once.
        const auto differs = [&](const CellRect& cells) {
            return std::memcmp(&(*this)[cells.south_west()], &other[cells.south_west()], cells.width * sizeof(T)) != 0;
        };
        CellRect differing;
        const int end = size_.width > 0 && differs({0, y, size_.width, 1}) ? size_.width : 0;
        for (int x = 0; x < end; x += stretch) {
            if (const CellRect cells{x, y, std::min(stretch, end - x), 1}; differs(cells)) {
                differing = differing.joined(cells);
            }
        }
        return differing;
    }

    GridSize size_;
    std::vector<Band> bands_;
};

} // namespace fairway
