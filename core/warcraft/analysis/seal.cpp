#include "warcraft/analysis/seal.hpp"

#include "base/cell_sets.hpp"
#include "warcraft/layer/unstuck.hpp"

#include <algorithm>
#include <utility>

namespace fairway::analysis {
namespace {

Side side_of(const Sides& sides, Cell cell) {
    return sides.contains(cell) ? sides[cell] : Side::neither;
}

/// The cells that a seal must leave open: decks, and the room that movers need at the two points.
class KeptOpen {
public:
    explicit KeptOpen(const StaticLayer& layer) : layer_(layer) {}

    void add_decks(BlockMask mask) {
        for (const warcraft::Bridge& bridge : layer_.bridges().all()) {
            std::ranges::copy_if(bridge.deck(), std::back_inserter(cells_),
                                 [&](Cell cell) { return !mask.blocks(layer_.grid()[cell]); });
        }
    }

    /// Keeps room at `point` for movers of each width up to `widest`, where Unstuck would put them.
    void add_room(const Clearance& room, const Sides& sides, WorldPoint point, Side side, int narrowest, int widest) {
        const GridFrame& frame = layer_.frame();
        for (int width = narrowest; width <= widest; ++width) {
            const std::optional<WorldPoint> place = warcraft::unstuck(point, [&](WorldPoint tried) {
                return room.contains(frame.cell_at(tried)) && std::cmp_greater_equal(room[frame.cell_at(tried)], width);
            });
            if (place && sides[frame.cell_at(*place)] == side) {
                for (const Cell cell : Footprint{width}.around(frame.cell_at(*place))) {
                    cells_.push_back(cell);
                }
                anchors_.push_back(frame.cell_at(*place));
            }
        }
    }

    /// Moves each group of kept cells wholly to one side. Fails, and changes nothing, if a group holds both points.
    bool unite_groups(Sides& sides) const {
        const std::vector<std::vector<Cell>> groups = touching_groups(cells_);
        std::vector<Side> chosen;
        for (const std::vector<Cell>& group : groups) {
            const auto is_anchored = [&](Side side) {
                return std::ranges::any_of(anchors_, [&](Cell anchor) {
                    return sides[anchor] == side && std::ranges::count(group, anchor) > 0;
                });
            };
            const auto count = [&](Side side) {
                return std::ranges::count(group, side, [&](Cell cell) { return sides[cell]; });
            };
            if (is_anchored(Side::inside) && is_anchored(Side::outside)) {
                return false;
            }
            const bool is_inside = is_anchored(Side::inside) ||
                                   (!is_anchored(Side::outside) && count(Side::inside) > count(Side::outside));
            chosen.push_back(is_inside ? Side::inside : Side::outside);
        }
        for (std::size_t index = 0; index < groups.size(); ++index) {
            for (const Cell cell : groups[index]) {
                sides[cell] = sides[cell] == Side::neither ? Side::neither : chosen[index];
            }
        }
        return true;
    }

    BitPlane plane() const {
        BitPlane kept(layer_.grid().size());
        std::ranges::for_each(cells_, [&](Cell cell) { kept.set(cell); });
        return kept;
    }

private:
    const StaticLayer& layer_;
    std::vector<Cell> cells_;
    std::vector<Cell> anchors_; ///< The nodes at which movers stand.
};

/// Of each two neighbours on different sides, the inner one, or the outer one if the inner one must stay open.
std::vector<Cell> boundary_of(const Sides& sides, const BitPlane& kept) {
    std::vector<Cell> cells;
    for (const Cell cell : sides.size().rect()) {
        for (const CellStep step :
             sides[cell] == Side::inside ? std::span(straight_steps) : std::span<const CellStep>{}) {
            if (side_of(sides, cell + step) == Side::outside) {
                cells.push_back(kept.test(cell) ? cell + step : cell);
            }
        }
    }
    sort_cells(cells);
    return cells;
}

/// The widest mover that steps between `cell` and a neighbour in `region`; 0 if it has no such neighbour.
int widest_step(const Clearance& room, const routing::Regions& regions, Cell cell,
                std::optional<routing::RegionId> region) {
    int widest = 0;
    for (const CellStep step : straight_steps) {
        if (regions.at(cell + step) == region) {
            widest = std::max<int>(widest, std::min(room[cell], room[cell + step]));
        }
    }
    return widest;
}

/// Drops the cells that only shut off a pocket: first those that the inside does not touch, and then the outside.
Seal without_spare_cells(std::vector<Cell> cells, const BitPlane& open, const Clearance& room, Cell inside,
                         Cell outside) {
    Seal seal;
    for (const Cell point : {inside, outside}) {
        BitPlane nodes = open;
        std::ranges::for_each(cells, [&](Cell cell) { nodes.fill(CellRect::of(cell), false); });
        const routing::Regions regions(nodes);
        seal.crossings.clear();
        for (const Cell cell : std::exchange(cells, {})) {
            if (const int width = widest_step(room, regions, cell, regions.at(point)); width > 0) {
                cells.push_back(cell);
                seal.crossings.push_back({cell, width});
            }
        }
    }
    return seal;
}

/// A seal along the lowest places of `levels`.
std::optional<Seal> seal_at_gaps(const StaticLayer& layer, const MovePolicy& policy, const NavGrid& smallest,
                                 const Clearance& levels, WorldPoint inside, WorldPoint outside) {
    const Cell inner = layer.frame().cell_at(inside);
    const Cell outer = layer.frame().cell_at(outside);
    std::optional<Sides> sides = divide_at_gaps(levels, inner, outer);
    if (!sides) {
        return std::nullopt;
    }
    const Clearance room = clearance_of(layer.grid(), policy.mask);
    const int width = policy.footprint.side;
    // Wider movers get room too, if the points are far enough apart, so that the seal serves for a check of any size.
    const bool decks_clear_paint = layer.rules().decks_clear_nowalk && policy.mask.channels.has_any(nowalk);
    for (const auto& [widest, spares_decks] :
         {std::pair(std::max(width, warcraft::widest_retail_side), true), {width, true}, {width, false}}) {
        KeptOpen kept(layer);
        if (spares_decks && decks_clear_paint) {
            kept.add_decks(policy.mask);
        }
        kept.add_room(room, *sides, inside, Side::inside, width, widest);
        kept.add_room(room, *sides, outside, Side::outside, width, widest);
        if (kept.unite_groups(*sides)) {
            Seal seal =
                without_spare_cells(boundary_of(*sides, kept.plane()), smallest.nodes.nodes(), room, inner, outer);
            seal.crosses_decks = !spares_decks;
            return seal;
        }
    }
    return std::nullopt;
}

bool lies_in_fords(const StaticLayer& layer, const Seal& seal) {
    return std::ranges::all_of(seal.crossings,
                               [&](const Seal::Crossing& crossing) { return is_ford(layer, crossing.cell); });
}

BitPlane all_but_fords(const StaticLayer& layer) {
    BitPlane cells(layer.grid().size());
    for (const Cell cell : cells.size().rect()) {
        if (!is_ford(layer, cell)) {
            cells.set(cell);
        }
    }
    return cells;
}

} // namespace

std::optional<Seal> find_seal(const StaticLayer& layer, const MovePolicy& policy, WorldPoint inside,
                              WorldPoint outside) {
    const std::shared_ptr<const NavGrid> smallest =
        layer.nav_grid(warcraft::policy_of_width(policy.type, 1, layer.rules()));
    const routing::Regions& regions = smallest->nodes.regions();
    if (regions.at(layer.frame().cell_at(inside)) != regions.at(layer.frame().cell_at(outside))) {
        return Seal{};
    }
    // The strip between a wall and the edge of the map is no gap in that wall, so it must not look narrow.
    const Clearance levels = clearance_of(layer.grid(), policy.mask, Beyond::open);
    std::optional<Seal> seal = seal_at_gaps(layer, policy, *smallest, levels, inside, outside);
    if (!seal || policy.mask.channels != nowalk || lies_in_fords(layer, *seal)) {
        return seal;
    }
    // Between two land masses, one wide ford is the leak, and not the several narrower gaps among the trees behind it.
    std::optional<Seal> ford = find_seal_outside(layer, policy, all_but_fords(layer), inside, outside);
    return ford && ford->crossings.size() < seal->crossings.size() && lies_in_fords(layer, *ford) ? ford : seal;
}

std::optional<Seal> find_seal_outside(const StaticLayer& layer, const MovePolicy& policy, const BitPlane& open,
                                      WorldPoint inside, WorldPoint outside) {
    Clearance levels = clearance_of(layer.grid(), policy.mask, Beyond::open);
    for (const Cell cell : levels.size().rect()) {
        if (levels[cell] > 0 && open.test(cell)) {
            levels[cell] = std::numeric_limits<std::uint8_t>::max();
        }
    }
    return seal_at_gaps(layer, policy, *layer.nav_grid(warcraft::policy_of_width(policy.type, 1, layer.rules())),
                        levels, inside, outside);
}

bool is_ford(const StaticLayer& layer, Cell cell) {
    return !layer.grid()[cell].has_any(nowalk | nowater) && layer.bridges().at(cell) == nullptr;
}

} // namespace fairway::analysis
