#pragma once

#include "grid/pathing_texture.hpp"

#include <memory>

namespace fairway {

/// The facing, in degrees counter-clockwise from east, at which a texture is stamped without being rotated.
inline constexpr double unturned_facing = 270;

/// A pathing texture, rotated and placed on the grid. The scale of the object's model has no effect on it.
class Stamp {
public:
    /// A facing that is more than a degree from every right angle leaves the texture unturned.
    Stamp(std::shared_ptr<const PathingTexture> texture, Cell centre, double facing);

    /// The cells under the stamp. They may reach off the grid.
    const CellRect& cells() const { return cells_; }
    const PathingTexture& texture() const { return *texture_; }

    /// The channels that the stamp sets in `cell`: none outside it.
    Channels at(Cell cell) const;

    /// The texture as it lies on the grid.
    PathingTexture turned() const;

    /// Adds the stamp's channels to the cells of `area`, which must lie on `grid`.
    void apply(FlagGrid& grid, const CellRect& area) const;

private:
    std::shared_ptr<const PathingTexture> texture_;
    int quarter_turns_ = 0; ///< Counter-clockwise.
    CellRect cells_;
};

} // namespace fairway
