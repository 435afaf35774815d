#include "routing/node_map.hpp"

#include "base/hot.hpp"

#include <utility>

namespace fairway::routing {
namespace {

/// Finds the stops in the rows of `area`, which must lie on the grid.
FAIRWAY_HOT void find_stops(const BitPlane& nodes, const CellRect& area, BitPlane& ascending, BitPlane& descending) {
    using Word = BitPlane::Word;
    constexpr unsigned last_bit = BitPlane::word_bits - 1;
    // The rows lie end to end and each ends in a blocked cell, so the whole plane can be treated as one long row.
    const std::ptrdiff_t stride = nodes.words_per_row();
    const Word* FAIRWAY_RESTRICT open = nodes.row(area.y).data();
    Word* FAIRWAY_RESTRICT up = ascending.row(area.y).data();
    Word* FAIRWAY_RESTRICT down = descending.row(area.y).data();
    const std::ptrdiff_t count = stride * area.height;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const auto starts = [&](std::ptrdiff_t at) { return open[at] & ~(open[at] << 1U | open[at - 1] >> last_bit); };
        const auto ends = [&](std::ptrdiff_t at) { return open[at] & ~(open[at] >> 1U | open[at + 1] << last_bit); };
        up[index] = ~open[index] | starts(index - stride) | starts(index + stride);
        down[index] = ~open[index] | ends(index - stride) | ends(index + stride);
    }
}

CellRect transposed(const CellRect& area) {
    return {area.y, area.x, area.height, area.width};
}

/// `after` transposed, given `columns`, which is `before` transposed. The two differ only within `changed`.
BitPlane transposed_like(BitPlane columns, const BitPlane& before, const BitPlane& after, const CellRect& changed) {
    for (int y = changed.y; y < changed.y + changed.height; ++y) {
        for (std::size_t index = 0; index < after.row(y).size(); ++index) {
            BitPlane::for_each_column(before.row(y)[index] ^ after.row(y)[index], index,
                                      [&](int x) { columns.flip({y, x}); });
        }
    }
    return columns;
}

} // namespace

RowStops::RowStops(BitPlane legal) : nodes(std::move(legal)), ascending(nodes.size()), descending(nodes.size()) {
    find_stops(nodes, nodes.size().rect(), ascending, descending);
}

RowStops::RowStops(const RowStops& before, BitPlane legal, const CellRect& changed)
    : nodes(std::move(legal)), ascending(before.ascending), descending(before.descending) {
    find_stops(nodes, changed.grown(1).clipped(nodes.size().rect()), ascending, descending);
}

NodeMap::NodeMap(BitPlane nodes) : rows_(std::move(nodes)), columns_(rows_.nodes.transposed()), regions_(rows_.nodes) {}

NodeMap::NodeMap(const NodeMap& before, BitPlane nodes, const CellRect& changed)
    : rows_(before.rows_, std::move(nodes), changed),
      columns_(before.columns_, transposed_like(before.columns_.nodes, before.nodes(), rows_.nodes, changed),
               transposed(changed)),
      regions_(before.regions_, rows_.nodes, changed) {}

bool NodeMap::has_any(const CellRect& area) const {
    bool found = false;
    for (const Cell cell : area.clipped(size().rect())) {
        found = found || is_legal(cell);
    }
    return found;
}

std::size_t NodeMap::bytes() const {
    constexpr std::size_t planes = 3; // In `RowStops`.
    return planes * (rows_.nodes.bytes() + columns_.nodes.bytes()) + regions_.bytes();
}

} // namespace fairway::routing
