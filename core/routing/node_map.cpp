#include "routing/node_map.hpp"

namespace fairway::routing {
namespace {

/// `behind` is the column offset of the cell that the run has just left.
BitPlane stops_of(const BitPlane& nodes, int behind) {
    BitPlane stops(nodes.size());
    for (int y = 0; y < nodes.size().height; ++y) {
        const auto row = stops.row(y);
        for (std::size_t index = 0; index < row.size(); ++index) {
            row[index] = ~nodes.row(y)[index];
            for (const auto side : {nodes.row(y - 1), nodes.row(y + 1)}) {
                row[index] |= side[index] & ~BitPlane::shifted(side, index, behind);
            }
        }
    }
    return stops;
}

RowStops stops_of(const BitPlane& nodes) {
    return {.ascending = stops_of(nodes, -1), .descending = stops_of(nodes, 1)};
}

} // namespace

NodeMap::NodeMap(BitPlane nodes)
    : nodes_(std::move(nodes)), regions_(nodes_), row_stops_(stops_of(nodes_)),
      column_stops_(stops_of(nodes_.transposed())) {}

} // namespace fairway::routing
