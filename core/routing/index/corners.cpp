#include "routing/index/corners.hpp"

namespace fairway::routing {

std::optional<Corners> Corners::find(const BitPlane& nodes, CornerId limit) {
    Corners found;
    for (int y = 0; y < nodes.size().height; ++y) {
        found.add_row(nodes, y);
        if (found.size() > limit) {
            return std::nullopt;
        }
    }
    return found;
}

void Corners::add_row(const BitPlane& nodes, int y) {
    const std::span<const BitPlane::Word> row = nodes.row(y);
    for (std::size_t index = 0; index < row.size(); ++index) {
        std::array<BitPlane::Word, diagonal_steps.size()> by_obstacle{};
        for (const CellStep step : diagonal_steps) {
            const std::span<const BitPlane::Word> beside = nodes.row(y + step.y);
            by_obstacle[quadrant_of(step)] = row[index] & BitPlane::shifted(row, index, step.x) & beside[index] &
                                             ~BitPlane::shifted(beside, index, step.x);
        }
        BitPlane::for_each_column(by_obstacle[0] | by_obstacle[1] | by_obstacle[2] | by_obstacle[3], index, [&](int x) {
            Corner& corner = corners_.emplace_back(Corner{.cell = {x, y}});
            for (std::size_t quadrant = 0; quadrant < by_obstacle.size(); ++quadrant) {
                if ((by_obstacle[quadrant] & BitPlane::bit(x)) != 0) {
                    corner.obstacles |= static_cast<std::uint8_t>(1U << quadrant);
                }
            }
        });
    }
    row_starts_.push_back(static_cast<std::uint32_t>(corners_.size()));
}

CornerId Corners::at(Cell cell) const {
    const auto found =
        std::ranges::lower_bound(corners_.begin() + row_starts_[cell.y], corners_.begin() + row_starts_[cell.y + 1],
                                 cell.x, {}, [](const Corner& corner) { return corner.cell.x; });
    return static_cast<CornerId>(found - corners_.begin());
}

} // namespace fairway::routing
