#include "routing/node_map.hpp"

namespace fairway::routing {

RowStops::RowStops(BitPlane legal) : nodes(std::move(legal)), ascending(nodes.size()), descending(nodes.size()) {
    using Word = BitPlane::Word;
    constexpr unsigned last_bit = BitPlane::word_bits - 1;
    // The rows lie end to end and each ends in a blocked cell, so the whole plane can be treated as one long row.
    const std::ptrdiff_t stride = nodes.words_per_row();
    const Word* __restrict open = nodes.row(0).data();
    Word* __restrict up = ascending.row(0).data();
    Word* __restrict down = descending.row(0).data();
    const std::ptrdiff_t count = stride * nodes.size().height;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const auto starts = [&](std::ptrdiff_t at) { return open[at] & ~(open[at] << 1U | open[at - 1] >> last_bit); };
        const auto ends = [&](std::ptrdiff_t at) { return open[at] & ~(open[at] >> 1U | open[at + 1] << last_bit); };
        up[index] = ~open[index] | starts(index - stride) | starts(index + stride);
        down[index] = ~open[index] | ends(index - stride) | ends(index + stride);
    }
}

NodeMap::NodeMap(BitPlane nodes) : rows_(std::move(nodes)), columns_(rows_.nodes.transposed()), regions_(rows_.nodes) {}

} // namespace fairway::routing
