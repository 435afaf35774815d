#include "routing/index/hub_labels.hpp"

namespace fairway::routing {
namespace {

/// The hubs that are offered to one label, each with the cheapest way to it so far.
class Offers {
public:
    explicit Offers(std::size_t hubs) : by_hub_(hubs, {.cost = not_offered}) {}

    const std::vector<Hub>& hubs() const { return hubs_; }
    const LabelEntry& operator[](Hub hub) const { return by_hub_[hub]; }

    void add(const Edge& upward, std::span<const LabelEntry> label) {
        for (const LabelEntry& entry : label) {
            LabelEntry& offer = by_hub_[entry.hub];
            if (offer.cost == not_offered) {
                hubs_.push_back(entry.hub);
            }
            if (const ShortCost cost = upward.cost + entry.cost; cost < offer.cost) {
                offer = {cost, entry.hub, upward.next};
            }
        }
    }

    /// Whether `hub`, whose label is given, is as cheap to reach through a more important hub. That one then serves for
    /// every path on which `hub` would.
    bool is_covered(Hub hub, std::span<const LabelEntry> label) const {
        return std::ranges::any_of(label.first(label.size() - 1), [&](const LabelEntry& entry) {
            return by_hub_[entry.hub].cost + entry.cost <= by_hub_[hub].cost;
        });
    }

    void clear() {
        for (const Hub hub : hubs_) {
            by_hub_[hub].cost = not_offered;
        }
        hubs_.clear();
    }

private:
    static constexpr ShortCost not_offered = 2 * IndexBudget::most_cost + 1;

    std::vector<LabelEntry> by_hub_;
    std::vector<Hub> hubs_;
};

} // namespace

// A corner's hubs are among those of its upward neighbours, so the labels are made from the top down. Each ends with
// its own corner.
HubLabels::HubLabels(const Contraction& contraction, IndexBudget& budget) : slices_(contraction.upward.size()) {
    Offers offers(slices_.size());
    for (std::size_t rank = 0; rank < contraction.order.size() && !budget.is_spent(); ++rank) {
        const CornerId corner = contraction.order[rank];
        for (const Edge& upward : contraction.upward[corner]) {
            offers.add(upward, of(upward.to));
            budget.spend_work(of(upward.to).size());
        }
        const std::size_t first = entries_.size();
        for (const Hub hub : offers.hubs()) {
            const std::span<const LabelEntry> label = of(contraction.order[hub]);
            budget.spend_work(label.size());
            if (!offers.is_covered(hub, label)) {
                budget.check_cost(offers[hub].cost);
                entries_.push_back(offers[hub]);
            }
        }
        entries_.push_back({.hub = static_cast<Hub>(rank), .next = corner});
        slices_[corner] = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(entries_.size() - first)};
        budget.spend_bytes(of(corner).size_bytes());
        offers.clear();
    }
    entries_.shrink_to_fit();
}

} // namespace fairway::routing
