#include "warcraft/layer/bridge_table.hpp"

#include "base/cell_sets.hpp"

#include <utility>

namespace fairway::warcraft {

const Bridge* BridgeTable::of(ObjectIndex object) const {
    const auto found = std::ranges::lower_bound(bridges_, object, {}, &Bridge::object);
    return found != bridges_.end() && found->object == object ? &*found : nullptr;
}

void BridgeTable::update(const ObjectList& objects, std::span<const ObjectIndex> changed, const GridFrame& frame) {
    for (const ObjectIndex index : changed) {
        if (const Bridge* old = of(index)) {
            std::ranges::for_each(old->surface(), [this](Cell cell) { top_[cell] = 0; });
        }
    }
    std::erase_if(bridges_, [&](const Bridge& bridge) { return std::ranges::binary_search(changed, bridge.object); });
    const auto kept = std::ssize(bridges_);
    for (const ObjectIndex index : changed) {
        if (index < objects.size() && objects[index].is_bridge()) {
            const Stamp stamp = *objects[index].stamp(frame);
            bridges_.push_back(
                {index, stamp.cells(), std::make_shared<const BridgeCells>(bridge_cells(stamp, top_.size()))});
        }
    }
    std::ranges::inplace_merge(bridges_, bridges_.begin() + kept, {}, &Bridge::object);
}

// A height depends on which of the cells beside a bridge lie under no other, so the bridges are stacked once to learn
// that, and again when their heights are known.
void BridgeTable::settle(std::span<const CellRect> areas, const Map& map, const ObjectList& objects,
                         const FlagGrid& grid) {
    std::ranges::for_each(areas, [this](const CellRect& area) { stack(area); });
    for (const CellRect& area : areas) {
        CellRect moved;
        for (Bridge& bridge : bridges_) {
            const double height = bridge.area.grown(1).overlaps(area)
                                      ? surface_height(bridge, objects[bridge.object], map, grid)
                                      : bridge.height;
            if (std::exchange(bridge.height, height) != height) {
                moved = moved.joined(bridge.area);
            }
        }
        stack(moved);
    }
}

// Of two bridges at one height, the earlier object is on top.
void BridgeTable::stack(const CellRect& area) {
    std::vector<const Bridge*> lowest_first;
    for (const Bridge& bridge : bridges_) {
        if (bridge.area.overlaps(area)) {
            lowest_first.push_back(&bridge);
        }
    }
    std::ranges::sort(lowest_first, [](const Bridge* a, const Bridge* b) {
        return std::pair(a->height, b->object) < std::pair(b->height, a->object);
    });
    for (const Bridge* bridge : lowest_first) {
        for (const Cell cell : bridge->surface()) {
            if (area.contains(cell)) {
                top_[cell] = static_cast<std::uint32_t>(bridge->object + 1);
            }
        }
    }
}

// The game casts a ray at the model. Without one, a real bridge is taken to lie level with its banks, because its
// placed height is the foot of its piers.
double BridgeTable::surface_height(const Bridge& bridge, const Object& object, const Map& map,
                                   const FlagGrid& grid) const {
    if (object.object_class != ObjectClass::bridge) {
        return object.z;
    }
    std::vector<Cell> banks;
    for (const Cell cell : bridge.surface()) {
        for (const CellStep step : straight_steps) {
            if (const Cell bank = cell + step; grid.contains(bank) && top_[bank] == 0 && !grid[bank].has_any(nowalk)) {
                banks.push_back(bank);
            }
        }
    }
    sort_cells(banks);
    double total = 0;
    for (const Cell bank : banks) {
        total += map.relief(map.frame.centre(bank)).ground;
    }
    return banks.empty() ? object.z : std::max(object.z, total / static_cast<double>(banks.size()));
}

} // namespace fairway::warcraft
