#include "warcraft/layer/cell_report.hpp"

namespace fairway::warcraft {
namespace {

/// The object's stamp, if it covers `cell`.
std::optional<Stamp> stamp_over(const Object& object, const GridFrame& frame, Cell cell) {
    const PathingTexture* texture = object.texture().pixels.get();
    const double reach = texture == nullptr ? -1 : cell_side * std::max(texture->size().width, texture->size().height);
    const WorldVector offset = object.at - frame.centre(cell);
    if (std::abs(offset.x) > reach || std::abs(offset.y) > reach) {
        return std::nullopt;
    }
    std::optional<Stamp> stamp = object.stamp(frame);
    return stamp->cells().contains(cell) ? stamp : std::nullopt;
}

std::vector<CellReport::Cause> causes_at(const StaticLayer& layer, Cell cell) {
    std::vector<CellReport::Cause> causes;
    for (ObjectIndex index = 0; index < layer.objects().size(); ++index) {
        const Object& object = layer.objects()[index];
        const std::optional<Stamp> stamp = stamp_over(object, layer.frame(), cell);
        const bool baked = object.kind == ObjectKind::doodad;
        if (stamp && (baked || object.is_stamped())) {
            const Channels channels = stamp->at(cell) & layer.grid()[cell];
            if (!channels.empty()) {
                causes.push_back({index, channels, baked});
            }
        }
    }
    return causes;
}

std::string describe_terrain(const CellReport& report) {
    if (report.terrain.has_all(nowalk | nowater | nofly)) {
        return "Map border";
    }
    if (report.terrain.has_all(nowalk | nowater)) {
        return "Cliff or blocked ground";
    }
    if (report.terrain.has_any(nowalk)) {
        return "Deep water";
    }
    if (report.terrain.has_any(nowater)) {
        return report.elevation.depth() > 0 ? "Shore too shallow to sail" : "Dry land";
    }
    return report.terrain.has_any(nobuild) ? "Shallow water" : "Ground cleared for a bridge";
}

std::string describe(const StaticLayer& layer, const CellReport& report) {
    for (const CellReport::Cause& cause : report.set_by) {
        const Object& object = layer.objects()[cause.object];
        if (cause.channels.has_any(nowalk)) {
            return fmt::format("{}{}", object.is_bridge() ? "Rail of " : "", object.name) +
                   (object.dead ? ", destroyed" : "");
        }
    }
    if (!report.bridge && !layer.painted(report.cell).empty()) {
        return "Painted ground";
    }
    if (!report.bridge && !layer.map().repainted(report.cell).empty()) {
        return "Ground that the script has repainted";
    }
    return report.bridge ? "Deck of " + layer.objects()[*report.bridge].name : describe_terrain(report);
}

std::string reason_for(const StaticLayer& layer, const CellReport& report, BlockMask mask) {
    const std::string closed = mask.channels == noamph ? "closed to amphibians" : describe_flags(mask.channels);
    if (mask.blocks(report.terrain) != mask.blocks(report.current)) {
        const auto cause = std::ranges::find_if(report.set_by, [&](const CellReport::Cause& by) {
            return !by.baked && by.channels.has_any(mask.channels);
        });
        return cause != report.set_by.end() ? fmt::format("{} makes it {}", layer.objects()[cause->object].name, closed)
                                            : "a deck makes it walkable";
    }
    if (!mask.blocks(report.terrain)) {
        return fmt::format("neither the terrain nor any object makes it {}{}", mask.match == Match::all ? "both " : "",
                           closed);
    }
    const char* deck = mask.channels == nowalk && layer.rules().decks_clear_nowalk
                           ? ", which only a deck between rails changes"
                           : ", which no deck changes";
    return fmt::format("the terrain is {}{}", closed, report.bridge ? deck : "");
}

/// What in the map's own terrain sets `channel`.
std::string terrain_cause_of(const StaticLayer& layer, const CellReport& report, Channels channel) {
    if (report.terrain.has_all(nowalk | nowater | nofly) || channel == nofly) {
        return "the map's border";
    }
    if (!report.terrain.has_any(nowater)) {
        return is_deep(report.terrain) ? "deep water" : "shallow water";
    }
    if (channel == nowater) {
        return report.elevation.depth() > 0 ? "too little water" : "dry land";
    }
    const Map& map = layer.map();
    const bool is_cliff =
        map.ground_estimate ? map.ground_estimate(report.cell).has_any(nowalk) : report.terrain.has_any(nowalk);
    if (is_cliff) {
        return "a cliff";
    }
    const std::string_view tile = map.tile_name_at(layer.frame().centre(report.cell));
    return tile.empty() || report.terrain.has_any(nowalk) ? "the terrain" : fmt::format("the {} tile", tile);
}

} // namespace

std::optional<CellReport> inspect_cell(const StaticLayer& layer, WorldPoint point) {
    const Cell cell = layer.frame().cell_at(point);
    if (!layer.grid().contains(cell)) {
        return std::nullopt;
    }
    CellReport report{.cell = cell,
                      .terrain = layer.terrain()[cell],
                      .current = layer.grid()[cell],
                      .set_by = causes_at(layer, cell),
                      .elevation = layer.map().relief(point),
                      .can_submerge = is_open_deep_water(layer, cell),
                      .guessed_objects = layer.guessed_objects_in(std::array{CellRect::of(cell)})};
    if (const Bridge* bridge = layer.bridges().at(cell)) {
        report.bridge = bridge->object;
        report.deck = bridge->height;
    }
    std::ranges::transform(moving_types, report.movers.begin(), [&](MoveType type) {
        const BlockMask mask = policy_for(type, 0, {}, layer.rules()).mask;
        return CellReport::ForMover{type, !mask.blocks(report.current), stance_at(layer, type, point),
                                    mask.blocks(report.current) != mask.blocks(report.terrain),
                                    reason_for(layer, report, mask)};
    });
    report.description = describe(layer, report);
    return report;
}

FlagCause cause_of_flag(const StaticLayer& layer, const CellReport& report, Channels channel) {
    const auto object =
        std::ranges::find_if(report.set_by, [&](const CellReport::Cause& by) { return by.channels.has_any(channel); });
    if (object != report.set_by.end()) {
        return {layer.objects()[object->object].name + (object->baked ? ", a doodad" : ""), object->object};
    }
    const bool is_set = report.current.has_any(channel);
    if (!is_set && report.terrain.has_any(channel) && report.bridge) {
        return {"the deck", report.bridge};
    }
    if (layer.painted(report.cell).has_any(channel)) {
        return {"your paint"};
    }
    if (layer.map().repainted(report.cell).has_any(channel)) {
        return {fmt::format("the script, line {}", layer.map().repaints.at(report.cell)->where.line)};
    }
    return {is_set ? terrain_cause_of(layer, report, channel) : ""};
}

std::optional<ObjectIndex> object_at(const StaticLayer& layer, WorldPoint point) {
    const Cell cell = layer.frame().cell_at(point);
    std::optional<ObjectIndex> covering;
    for (ObjectIndex index = 0; index < layer.objects().size(); ++index) {
        const Object& object = layer.objects()[index];
        if (object.kind != ObjectKind::destructable && object.kind != ObjectKind::structure) {
            continue;
        }
        const std::optional<Stamp> stamp = stamp_over(object, layer.frame(), cell);
        if (stamp && object.is_stamped() && stamp->at(cell).has_any(nowalk)) {
            return index;
        }
        if (stamp || (!object.texture().pixels && distance(object.at, point) <= 2 * cell_side)) {
            covering = index;
        }
    }
    return covering;
}

std::optional<ObjectIndex> structure_at(const StaticLayer& layer, WorldPoint point) {
    const std::optional<ObjectIndex> index = object_at(layer, point);
    if (!index) {
        return std::nullopt;
    }
    const Object& object = layer.objects()[*index];
    return object.kind == ObjectKind::structure && object.is_standing() ? index : std::nullopt;
}

} // namespace fairway::warcraft
