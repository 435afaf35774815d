#include "warcraft/layer/static_layer.hpp"

#include "base/cache.hpp"
#include "base/cell_sets.hpp"
#include "warcraft/layer/ground.hpp"

#include <numeric>
#include <utility>

namespace fairway::warcraft {
namespace {

/// The side, in cells, of the square in which answers are approximate round an object whose texture is missing.
constexpr int unknown_footprint_side = 32;

/// Each area takes a pass over the list of objects, so beyond this many it is quicker to stamp the whole grid.
constexpr std::size_t most_changed_areas = 256;

/// Adds what lies under the objects at `indexes`, which may run past the end of the layer's list.
void add_cells_under(const StaticLayer& layer, std::span<const ObjectIndex> indexes, std::vector<CellRect>& areas) {
    for (const ObjectIndex index : indexes) {
        if (index < layer.objects().size()) {
            areas.push_back(layer.cells_under(index).clipped(layer.grid().size().rect()));
        }
    }
}

/// Leaves out the empty areas, and gives the whole grid in place of too many.
std::vector<CellRect> simplified(std::vector<CellRect> areas, GridSize size) {
    std::erase_if(areas, [](const CellRect& area) { return area.empty(); });
    areas.erase(std::ranges::unique(areas).begin(), areas.end());
    std::size_t cells = 0;
    for (const CellRect& area : areas) {
        cells += GridSize{area.width, area.height}.area();
    }
    return areas.size() > most_changed_areas || cells > size.area() ? std::vector{size.rect()} : areas;
}

} // namespace

StaticLayer::StaticLayer(std::shared_ptr<const Map> map, LayerContents contents, const RuleSet& rules)
    : map_(std::move(map)), rules_(rules), contents_(std::move(contents)), terrain_(contents_.terrain), grid_(terrain_),
      bridges_(grid_.size()) {
    std::vector<ObjectIndex> all(objects().size());
    std::iota(all.begin(), all.end(), 0);
    list_objects(all);
    stamp(std::array{grid_.size().rect()});
}

StaticLayer::StaticLayer(const StaticLayer& parent, const LayerContents& contents) : StaticLayer(parent) {
    const std::vector<ObjectIndex> changed = contents.objects.differences(objects());
    std::vector<CellRect> areas = contents.terrain.differences(contents_.terrain);
    contents_.unpainted = contents.unpainted;
    contents_.terrain = contents.terrain;
    contents_.objects.resize(contents.objects.size());
    for (const ObjectIndex index : changed) {
        if (index < objects().size()) {
            contents_.objects.edit(index) = contents.objects[index];
        }
    }
    list_objects(changed);
    add_cells_under(parent, changed, areas);
    add_cells_under(*this, changed, areas);
    stamp(simplified(std::move(areas), grid_.size()));
}

StaticLayer::~StaticLayer() {
    map_->cache->forget(this);
}

LayerPointer StaticLayer::with(const LayerContents& contents) const {
    return std::make_shared<const StaticLayer>(*this, contents);
}

LayerPointer StaticLayer::with_object(ObjectIndex object, bool dead) const {
    ObjectList changed = objects();
    changed.edit(object).set_dead(dead);
    return with_objects(std::move(changed));
}

LayerPointer StaticLayer::with_objects(ObjectList objects) const {
    return with({contents_.unpainted, contents_.terrain, std::move(objects)});
}

LayerPointer StaticLayer::without(const std::function<bool(ObjectIndex)>& leaves) const {
    LayerContents contents = contents_;
    std::vector<Cell> holes;
    for (ObjectIndex index = 0; index < objects().size(); ++index) {
        if (leaves(index) && !objects()[index].removed) {
            Object& object = contents.objects.edit(index);
            object.removed = object.deleted = true;
            std::ranges::copy(hole_of(*map_, index), std::back_inserter(holes));
        }
    }
    if (!holes.empty()) {
        contents.unpainted = rebuild_ground(*map_, contents.objects);
    }
    for (const Cell cell : holes) {
        contents.terrain[cell] |= std::as_const(contents.unpainted)[cell];
    }
    return with(contents);
}

LayerPointer StaticLayer::with_cleared(std::span<const Cell> cells, Channels channels) const {
    LayerContents contents = contents_;
    for (const Cell cell : cells) {
        contents.terrain[cell] = contents.terrain[cell].without(cleared_with(rules_, channels));
    }
    return with(contents);
}

LayerPointer StaticLayer::with_painted(std::span<const Cell> cells, Channels channels) const {
    LayerContents contents = contents_;
    for (const Cell cell : cells) {
        contents.terrain[cell] |= channels;
    }
    return with(contents);
}

std::optional<ObjectIndex> StaticLayer::find_object(std::string_view id) const {
    const auto found = std::ranges::find(objects(), id, &Object::id);
    return found == objects().end() ? std::nullopt : std::optional(found.index());
}

std::vector<ObjectIndex> StaticLayer::objects_in(const CellRect& area) const {
    std::vector<ObjectIndex> found;
    for (ObjectIndex index = 0; index < cells_under_.size(); ++index) {
        if (cells_under_[index].overlaps(area)) {
            found.push_back(index);
        }
    }
    return found;
}

std::vector<ObjectIndex> StaticLayer::guessed_objects_in(std::span<const CellRect> areas) const {
    CellRect bounds;
    for (const CellRect& area : areas) {
        bounds = bounds.joined(area);
    }
    std::vector<ObjectIndex> found;
    for (const GuessedFootprint& guessed : guessed_footprints_) {
        const auto is_touched = [touching = guessed.area.grown(1)](const CellRect& area) {
            return area.overlaps(touching);
        };
        if (is_touched(bounds) && std::ranges::any_of(areas, is_touched)) {
            found.push_back(guessed.object);
        }
    }
    return found;
}

std::size_t StaticLayer::bytes() const {
    constexpr std::size_t bytes_per_cell = 6; // In the terrain, the grid and the table of bridges.
    return grid_.size().area() * bytes_per_cell + objects().size() * (sizeof(Object) + sizeof(CellRect));
}

/// Brings the lists of objects up to date for the sorted indexes in `changed`, which may run past the last object.
void StaticLayer::list_objects(std::span<const ObjectIndex> changed) {
    const auto has_changed = [&](ObjectIndex index) { return std::ranges::binary_search(changed, index); };
    std::erase_if(active_gates_, has_changed);
    std::erase_if(guessed_footprints_, [&](const GuessedFootprint& guessed) { return has_changed(guessed.object); });
    const auto guesses_kept = std::ssize(guessed_footprints_);

    const std::span present(changed.begin(), std::ranges::lower_bound(changed, objects().size()));
    update_objects_under(rules_, present, contents_.objects);
    cells_under_.resize(objects().size());
    for (const ObjectIndex index : present) {
        const Object& object = objects()[index];
        const std::optional<Stamp> stamp = object.stamp(frame());
        cells_under_.edit(index) = stamp ? stamp->cells() : CellRect{};
        if (object.is_active_gate()) {
            active_gates_.push_back(index);
        }
        if (object.is_guessed()) {
            const CellRect unknown = Footprint{unknown_footprint_side}.around(frame().cell_at(object.at));
            guessed_footprints_.push_back({index, stamp && object.is_stamped() ? stamp->cells() : unknown});
        } else if (const std::vector<Cell> hole = object.deleted ? hole_of(*map_, index) : std::vector<Cell>{};
                   !hole.empty()) {
            guessed_footprints_.push_back({index, bounds_of(hole)});
        }
    }
    std::ranges::sort(active_gates_);
    std::ranges::inplace_merge(guessed_footprints_, guessed_footprints_.begin() + guesses_kept, {},
                               &GuessedFootprint::object);
    bridges_.update(objects(), changed, frame());
}

void StaticLayer::stamp(std::span<const CellRect> areas) {
    for (const CellRect& area : areas) {
        update_terrain_under(rules_, *map_, contents_.terrain, area, terrain_);
    }
    std::ranges::for_each(areas, [this](const CellRect& area) { stamp_area(area); });
    bridges_.settle(areas, *map_, objects(), grid_);
}

// Decks come first and textures after, so a rail, a tree or a building always beats a deck, whatever their order.
void StaticLayer::stamp_area(const CellRect& area) {
    if (area == grid_.size().rect()) {
        grid_ = terrain_; // The bands on which nothing stands then stay shared.
    } else {
        for (int y = area.y; y < area.y + area.height; ++y) {
            std::ranges::copy(terrain().row(y).subspan(area.x, area.width), grid_.row(y).begin() + area.x);
        }
    }
    const std::vector<ObjectIndex> standing_here = objects_in(area);
    for (const ObjectIndex index : standing_here) {
        const Bridge* bridge = rules_.decks_clear_nowalk ? bridges_.of(index) : nullptr;
        for (const Cell cell : bridge != nullptr ? std::span(bridge->deck()) : std::span<const Cell>{}) {
            if (area.contains(cell)) {
                grid_[cell] = grid_[cell].without(nowalk);
            }
        }
    }
    for (const ObjectIndex index : standing_here) {
        if (objects()[index].is_stamped()) {
            objects()[index].stamp(frame())->apply(grid_, area);
        }
    }
}

std::vector<CellRect> changed_areas(const StaticLayer& before, const StaticLayer& after) {
    std::vector<CellRect> areas = after.terrain().differences(before.terrain());
    const std::vector<ObjectIndex> changed = after.objects().differences(before.objects());
    add_cells_under(before, changed, areas);
    add_cells_under(after, changed, areas);
    for (const Bridge& bridge : after.bridges().all()) {
        if (const Bridge* old = before.bridges().of(bridge.object); old != nullptr && old->height != bridge.height) {
            add_cells_under(after, std::array{bridge.object}, areas);
        }
    }
    return simplified(std::move(areas), after.grid().size());
}

} // namespace fairway::warcraft
