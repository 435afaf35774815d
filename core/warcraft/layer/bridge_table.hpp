#pragma once

#include "warcraft/layer/bridge.hpp"
#include "warcraft/map/map.hpp"

namespace fairway::warcraft {

/// A living bridge or platform.
struct Bridge {
    ObjectIndex object = 0;
    CellRect area;                            ///< Under its texture.
    std::shared_ptr<const BridgeCells> cells; ///< Shared between layers.
    double height = 0;                        ///< The height of the surface, in world units.

    /// The cells on which it clears nowalk, under rules by which decks do.
    const std::vector<Cell>& deck() const { return cells->deck; }
    const std::vector<Cell>& surface() const { return cells->surface; }
};

/// The bridges of a layer, and which of them is on top in each cell. Copies are cheap.
class BridgeTable {
public:
    explicit BridgeTable(GridSize size) : top_(size) {}

    /// In the order of their objects.
    const std::vector<Bridge>& all() const { return bridges_; }
    /// The bridge whose surface lies highest on `cell`; null if there is none.
    const Bridge* at(Cell cell) const { return top_.contains(cell) && top_[cell] != 0 ? of(top_[cell] - 1) : nullptr; }
    /// Null if the object is no bridge.
    const Bridge* of(ObjectIndex object) const;

    /// Adds, replaces or removes the bridges of the objects at `changed`, which is sorted and may run past the end of
    /// `objects`. `settle` must follow, for every area that those bridges cover or did cover.
    void update(const ObjectList& objects, std::span<const ObjectIndex> changed, const GridFrame& frame);
    /// Works out the heights of the bridges in and beside `areas`, and which are on top there.
    void settle(std::span<const CellRect> areas, const Map& map, const ObjectList& objects, const FlagGrid& grid);

private:
    void stack(const CellRect& area);
    double surface_height(const Bridge& bridge, const Object& object, const Map& map, const FlagGrid& grid) const;

    std::vector<Bridge> bridges_;
    SharedTable<std::uint32_t> top_; ///< One more than the index of the top bridge's object, or 0.
};

} // namespace fairway::warcraft
