#include "warcraft/analysis/side_effects.hpp"

#include "base/cell_sets.hpp"
#include "warcraft/catalogue/mover.hpp"

#include <map>

namespace fairway::analysis {
namespace {

/// A smaller area is a nook behind an object, and no place that a unit is sent to.
constexpr std::size_t least_area_nodes = 16;

/// A changed cell beside which two areas of `divided` are one area of `whole`.
std::optional<Cell> place_of_division(const routing::Regions& whole, const routing::Regions& divided,
                                      std::span<const Cell> changed, int reach) {
    std::map<routing::RegionId, routing::RegionId> first_part;
    for (const Cell cell : changed) {
        for (const Cell near : CellRect::of(cell).grown(reach)) {
            const std::optional<routing::RegionId> one = whole.at(near);
            const std::optional<routing::RegionId> part = divided.at(near);
            if (one && part && divided.size(*part) >= least_area_nodes &&
                first_part.emplace(*one, *part).first->second != *part) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

/// Empty if none of the `changed` cells is any different for `type`.
std::string effect_on(const StaticLayer& before, const StaticLayer& after, MoveType type, std::vector<Cell> changed) {
    const MovePolicy policy = warcraft::usual_policy(type, before.rules());
    const auto is_blocked = [&](Cell cell) { return policy.mask.blocks(after.grid()[cell]); };
    std::erase_if(changed, [&](Cell cell) { return policy.mask.blocks(before.grid()[cell]) == is_blocked(cell); });
    if (changed.empty()) {
        return {};
    }
    const std::string movers = fmt::format("{}s", warcraft::noun_for(type));
    const std::shared_ptr<const NavGrid> old_grid = before.nav_grid(policy);
    const std::shared_ptr<const NavGrid> new_grid = after.nav_grid(policy);
    const routing::Regions& old_areas = old_grid->nodes.regions();
    const routing::Regions& new_areas = new_grid->nodes.regions();
    const auto place = [&](Cell cell) { return warcraft::describe_point(before.frame().centre(cell)); };
    if (const std::optional<Cell> cut = place_of_division(old_areas, new_areas, changed, policy.footprint.side)) {
        return fmt::format("It also cuts off a way for {}, at {}.", movers, place(*cut));
    }
    if (const std::optional<Cell> link = place_of_division(new_areas, old_areas, changed, policy.footprint.side)) {
        return fmt::format("It also opens a new way for {}, at {}.", movers, place(*link));
    }
    const auto closed = static_cast<std::size_t>(std::ranges::count_if(changed, is_blocked));
    return closed > 0
               ? fmt::format("It also stops {} on {}, but cuts off no area for them.", movers, counted(closed, "cell"))
               : fmt::format("It also lets {} onto {}, but into no new area.", movers, counted(changed.size(), "cell"));
}

} // namespace

std::vector<std::string> side_effects_of(const StaticLayer& before, const StaticLayer& after, MoveType meant) {
    std::vector<Cell> changed;
    for (const CellRect& block : before.grid().differences(after.grid())) {
        for (const Cell cell : block) {
            if (before.grid()[cell] != after.grid()[cell]) {
                changed.push_back(cell);
            }
        }
    }
    std::vector<std::string> sentences;
    for (const MoveType type : {MoveType::foot, MoveType::floating, MoveType::amph, MoveType::fly}) {
        if (warcraft::usual_policy(type).mask == warcraft::usual_policy(meant).mask) {
            continue;
        }
        if (std::string effect = effect_on(before, after, type, changed); !effect.empty()) {
            sentences.push_back(std::move(effect));
        }
    }
    return sentences;
}

std::vector<std::string> ways_closed_by(const StaticLayer& layer, const Object& building) {
    const std::optional<Stamp> stamp = building.stamp(layer.frame());
    std::vector<Cell> cells;
    for (const Cell cell : stamp ? stamp->cells().clipped(layer.grid().size().rect()) : CellRect{}) {
        if (stamp->at(cell).has_all(red_pixel)) {
            cells.push_back(cell);
        }
    }
    warcraft::ObjectList objects = layer.objects();
    objects.push_back(building);
    const LayerPointer built = layer.with_objects(std::move(objects));
    std::vector<std::string> sentences;
    for (const MoveType type : {MoveType::foot, MoveType::floating}) {
        for (int width = 1; width <= warcraft::widest_retail_side; ++width) {
            const MovePolicy policy = warcraft::policy_of_width(type, width, layer.rules());
            const std::shared_ptr<const NavGrid> before = layer.nav_grid(policy);
            if (place_of_division(before->nodes.regions(), built->nav_grid(policy)->nodes.regions(), cells, width)) {
                sentences.push_back(
                    fmt::format("It would close a way for {}s of {}.", warcraft::noun_for(type),
                                width == 1 ? "every size" : fmt::format("collision size {:g} or more", policy.radius)));
                break;
            }
        }
    }
    return sentences;
}

} // namespace fairway::analysis
