#include "warcraft/layer/under_rules.hpp"

namespace fairway::warcraft {
namespace {

constexpr Channels derived_flag(Channels cell) {
    return cell.has_all(nowalk | nowater) ? noamph : Channels{};
}

/// A facing comes from radians in 32 bits, so "exactly" has this much slack, in degrees.
constexpr double exact_facing = 0.001;

double facing_if_only_exact(double facing) {
    const double off = std::abs(std::remainder(facing, 180));
    return off > exact_facing && off <= 1 ? unturned_facing : facing;
}

} // namespace

void update_terrain_under(const RuleSet& rules, const Map& map, const FlagGrid& edited, const CellRect& area,
                          FlagGrid& terrain) {
    if (!rules.has_amphibious_flag) {
        terrain = edited;
        return;
    }
    for (int y = area.y; y < area.y + area.height; ++y) {
        // What the script repaints comes after the loading, and derives nothing.
        const std::span<const Channels> loaded = (map.placed ? *map.placed : map).terrain.row(y);
        const std::span<const Channels> unedited = map.terrain.row(y);
        const std::span<const Channels> given = edited.row(y);
        const std::span<Channels> derived = terrain.row(y);
        for (int x = area.x; x < area.x + area.width; ++x) {
            const Channels cell = given[x];
            derived[x] =
                cell == unedited[x] ? cell | derived_flag(loaded[x]) : cell.without(noamph) | derived_flag(cell);
        }
    }
}

void update_objects_under(const RuleSet& rules, std::span<const ObjectIndex> indexes, ObjectList& objects) {
    if (rules.name == contract_rules.name) {
        return;
    }
    std::map<std::shared_ptr<const PathingTexture>, std::shared_ptr<const PathingTexture>> converted;
    const auto convert = [&](TextureRef& texture) {
        const auto source = rules.reads_odd_colours && texture.retail_pixels ? texture.retail_pixels : texture.pixels;
        const auto [known, is_new] = converted.try_emplace(source, source);
        if (is_new && source && rules.has_amphibious_flag) {
            PathingTexture pixels = *source;
            for (Channels& pixel : pixels.values()) {
                pixel |= derived_flag(pixel);
            }
            known->second = std::make_shared<const PathingTexture>(std::move(pixels));
        }
        texture.pixels = known->second;
    };
    for (const ObjectIndex index : indexes) {
        Object& object = objects.edit(index);
        convert(object.living_texture);
        convert(object.death_texture);
        object.facing = rules.turns_only_exactly && object.kind == ObjectKind::destructable
                            ? facing_if_only_exact(object.facing)
                            : object.facing;
    }
}

} // namespace fairway::warcraft
