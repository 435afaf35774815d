#include "grid/stamp.hpp"

#include <cmath>

namespace fairway {
namespace {

int quarter_turns_for(double facing) {
    const double turn = std::fmod(std::fmod(facing - unturned_facing, 360) + 360, 360);
    const double quarters = std::round(turn / 90);
    return std::abs(turn - quarters * 90) <= 1 ? static_cast<int>(quarters) % 4 : 0;
}

} // namespace

Stamp::Stamp(std::shared_ptr<const PathingTexture> texture, Cell centre, double facing)
    : texture_(std::move(texture)), quarter_turns_(quarter_turns_for(facing)) {
    auto [width, height] = texture_->size();
    if (quarter_turns_ % 2 == 1) {
        std::swap(width, height);
    }
    cells_ = {centre.x - width / 2, centre.y - height / 2, width, height};
}

Channels Stamp::at(Cell cell) const {
    if (!cells_.contains(cell)) {
        return {};
    }
    const CellStep from_south_west = cell - cells_.south_west();
    const CellStep to_north_east = cells_.north_east() - cell;
    switch (quarter_turns_) {
    case 1: return texture()[{from_south_west.y, to_north_east.x}];
    case 2: return texture()[{to_north_east.x, to_north_east.y}];
    case 3: return texture()[{to_north_east.y, from_south_west.x}];
    default: return texture()[{from_south_west.x, from_south_west.y}];
    }
}

PathingTexture Stamp::turned() const {
    PathingTexture pixels({cells_.width, cells_.height});
    for (const Cell cell : cells_) {
        pixels[Cell{} + (cell - cells_.south_west())] = at(cell);
    }
    return pixels;
}

void Stamp::apply(FlagGrid& grid, const CellRect& area) const {
    for (const Cell cell : cells_.clipped(area)) {
        grid[cell] |= at(cell);
    }
}

} // namespace fairway
