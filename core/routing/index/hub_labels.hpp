#pragma once

#include "routing/index/contraction.hpp"

namespace fairway::routing {

/// A corner, numbered by its place in `Contraction::order`.
using Hub = std::uint16_t;

struct LabelEntry {
    ShortCost cost = 0; ///< The least, from the label's corner to the hub.
    Hub hub = 0;
    /// The next corner on the way there, whose label has the hub too. At the hub it is the hub's own corner.
    CornerId next = 0;
};

/// For each corner, a short list of hubs: its label. The labels of any two connected corners share a hub that lies on a
/// cheapest path between them, so their cost is the least sum over the shared hubs.
class HubLabels {
public:
    /// The result is incomplete if the budget is spent.
    HubLabels(const Contraction& contraction, IndexBudget& budget);

    std::span<const LabelEntry> of(CornerId corner) const {
        return std::span(entries_).subspan(slices_[corner].first, slices_[corner].count);
    }

    /// Calls `visit` with each corner after `from` on a cheapest path to `hub`, which must be in the label of `from`.
    template <typename Visit>
    void trace(CornerId from, Hub hub, const Visit& visit) const {
        for (;;) {
            const CornerId next = std::ranges::find(of(from), hub, &LabelEntry::hub)->next;
            if (next == from) {
                return;
            }
            visit(next);
            from = next;
        }
    }

    std::size_t bytes() const { return std::span(entries_).size_bytes() + std::span(slices_).size_bytes(); }

private:
    struct Slice {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    std::vector<LabelEntry> entries_;
    std::vector<Slice> slices_; ///< By corner.
};

} // namespace fairway::routing
