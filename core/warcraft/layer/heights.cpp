#include "warcraft/layer/heights.hpp"

namespace fairway::warcraft {

Stance stance_at(const StaticLayer& layer, MoveType type, WorldPoint point) {
    const Cell cell = layer.frame().cell_at(point);
    const Elevation elevation = layer.map().relief(point);
    const Bridge* bridge = layer.bridges().at(cell);
    const auto lifted = [&](double base) { return bridge != nullptr ? std::max(base, bridge->height) : base; };

    switch (type) {
    case MoveType::floating:
        return {layer.rules().decks_lift_ships ? lifted(elevation.wet()) : elevation.wet(), Footing::afloat};
    case MoveType::hover: return {lifted(elevation.wet()), Footing::hovering};
    case MoveType::fly: return {lifted(elevation.wet()), Footing::flying};
    default: break;
    }
    if (type == MoveType::amph && is_open_deep_water(layer, cell)) {
        return {elevation.wet(), Footing::swimming};
    }
    if (bridge != nullptr) {
        return {lifted(elevation.ground), Footing::deck};
    }
    return {elevation.ground, elevation.depth() > 0 ? Footing::wading : Footing::land};
}

double render_height(const StaticLayer& layer, MoveType type, double move_height, WorldPoint point) {
    return stance_at(layer, type, point).z + (type == MoveType::hover || type == MoveType::fly ? move_height : 0);
}

bool is_open_deep_water(const StaticLayer& layer, Cell cell) {
    return layer.terrain().contains(cell) && is_deep(layer.terrain()[cell]) && layer.bridges().at(cell) == nullptr;
}

std::optional<double> dry_height(const StaticLayer& layer, Cell cell, double sea_level) {

    const Bridge* bridge = layer.bridges().at(cell);
    if (bridge == nullptr || !layer.objects()[bridge->object].is_platform()) {
        return std::nullopt;
    }
    const Elevation elevation = layer.map().relief(layer.frame().centre(cell));
    const double height = elevation.ground - sea_level;
    return elevation.depth() <= 0 && height > beach_height ? std::optional(height) : std::nullopt;
}

} // namespace fairway::warcraft
