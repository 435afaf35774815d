#include "warcraft/layer/ground.hpp"

#include "warcraft/formats/wpm.hpp"

#include <algorithm>

namespace fairway::warcraft {
namespace {

/// Calls `visit` for each cell of the map on which `stamp` sets something.
template <typename Visit>
void for_each_stamped(const Map& map, const std::optional<Stamp>& stamp, const Visit& visit) {
    for (const Cell cell : stamp ? stamp->cells().clipped(map.terrain.size().rect()) : CellRect{}) {
        if (const Channels channels = stamp->at(cell); !channels.empty()) {
            visit(cell, channels);
        }
    }
}

/// The editor makes the hole under a bridge that is placed dead, too.
std::optional<Stamp> stamp_of_hole(const Map& map, ObjectIndex index) {
    const Object* object = index < map.objects.size() ? &map.objects[index] : nullptr;
    if (object == nullptr || !object->walkable || object->made_by || !object->living_texture.pixels) {
        return std::nullopt;
    }
    return Stamp(object->living_texture.pixels, map.frame.cell_at(object->at), object->facing);
}

} // namespace

std::vector<Cell> hole_of(const Map& map, ObjectIndex index) {
    std::vector<Cell> cells;
    for_each_stamped(map, stamp_of_hole(map, index), [&](Cell cell, Channels) {
        if (!map.terrain[cell].has_any(nowalk | nowater | nobuild)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

FlagGrid rebuild_ground(const Map& map, const ObjectList& objects) {
    FlagGrid ground = map.terrain;
    CellRect filled;
    for (ObjectIndex index = 0; map.ground_estimate && index < objects.size(); ++index) {
        for (const Cell cell : objects[index].deleted ? hole_of(map, index) : std::vector<Cell>{}) {
            ground[cell] = map.terrain[cell] | map.ground_estimate(cell);
            filled = filled.joined(CellRect::of(cell));
        }
    }
    // Where the holes of two objects overlap, the one that stays keeps its hole.
    for (ObjectIndex index = 0; !filled.empty() && index < objects.size(); ++index) {
        const std::optional<Stamp> stamp = objects[index].deleted ? std::nullopt : stamp_of_hole(map, index);
        for (const Cell cell : stamp && stamp->cells().overlaps(filled) ? hole_of(map, index) : std::vector<Cell>{}) {
            ground[cell] = map.terrain[cell];
        }
    }
    return ground;
}

namespace {

Channels estimated_ground(const Map& map, Cell cell) {
    return map.ground_estimate ? map.ground_estimate(cell) : wpm::land;
}

/// The terrain less the flags that the editor wrote into it for doodads.
FlagGrid terrain_without_doodads(const StaticLayer& layer) {
    const Map& map = layer.map();
    FlagGrid bare = layer.terrain();
    for (const Object& object : layer.objects()) {
        if (object.kind != ObjectKind::doodad) {
            continue;
        }
        for_each_stamped(map, object.stamp(map.frame), [&](Cell cell, Channels baked) {
            const bool is_border = bare[cell].has_all(every_channel) && !baked.has_all(every_channel);
            const Channels kept = estimated_ground(map, cell) | layer.painted(cell);
            bare[cell] = is_border ? bare[cell] : bare[cell].without(baked.without(kept));
        });
    }
    return bare;
}

} // namespace

FlagGrid bare_ground(const StaticLayer& layer) {
    const Map& map = layer.map();
    FlagGrid bare = terrain_without_doodads(layer);
    for (ObjectIndex index = 0; map.ground_estimate && index < layer.objects().size(); ++index) {
        const Object& object = layer.objects()[index];
        const std::optional<Stamp> stamp =
            object.walkable && object.is_stamped() ? object.stamp(map.frame) : std::nullopt;
        for (const Cell cell : stamp ? hole_of(map, index) : std::vector<Cell>{}) {
            bare[cell] |= stamp->at(cell).has_all(red_pixel) ? estimated_ground(map, cell) : Channels{};
        }
    }
    for (const Bridge& bridge : layer.bridges().all()) {
        for (const Cell cell : bridge.deck()) {
            bare[cell] = bare[cell].without(layer.rules().decks_clear_nowalk ? nowalk : Channels{});
        }
    }
    return bare;
}

} // namespace fairway::warcraft
