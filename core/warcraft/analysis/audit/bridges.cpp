#include "warcraft/analysis/audit/audit_context.hpp"

#include "base/cell_sets.hpp"
#include "base/text.hpp"
#include "grid/legal_nodes.hpp"

#include <set>

namespace fairway::analysis {
namespace {

/// The part of a grid round one bridge, as a grid of its own.
struct Cutout {
    Cutout(const FlagGrid& whole, const CellRect& wanted)
        : area(wanted.clipped(whole.size().rect())), grid({area.width, area.height}) {
        for (const Cell cell : area) {
            grid[local(cell)] = whole[cell];
        }
    }
    Cell local(Cell cell) const { return Cell{} + (cell - area.south_west()); }

    CellRect area;
    FlagGrid grid;
};

std::vector<const warcraft::Bridge*> real_bridges(const AuditContext& context) {
    std::vector<const warcraft::Bridge*> bridges;
    for (const warcraft::Bridge& bridge : context.layer().bridges().all()) {
        if (!context.object(bridge.object).is_platform() && !bridge.surface().empty()) {
            bridges.push_back(&bridge);
        }
    }
    return bridges;
}

/// One node in each of two bodies of water that would be connected without the bridge.
std::optional<std::pair<Cell, Cell>> waters_parted_by(const StaticLayer& layer, const Stamp& stamp,
                                                      const MovePolicy& ship) {
    Cutout cutout(layer.grid(), stamp.cells().grown(2 * ship.footprint.side));
    for (const Cell cell : stamp.cells().clipped(cutout.area)) {
        cutout.grid[cutout.local(cell)] = stamp.at(cell).empty() ? layer.grid()[cell] : layer.terrain()[cell];
    }
    const routing::Regions joined(legal_nodes(cutout.grid, ship.mask, ship.footprint));
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(ship);
    const routing::Regions& waters = nav_grid->nodes.regions();
    std::map<routing::RegionId, Cell> first_by_region;
    for (const Cell node : cutout.area) {
        const std::optional<routing::RegionId> region = joined.at(cutout.local(node));
        // The editor opens a deck to ships too, but a deck does not count as water.
        if (region && waters.at(node) && !stamp.cells().contains(node) && layer.bridges().at(node) == nullptr) {
            const Cell first = first_by_region.try_emplace(*region, node).first->second;
            if (waters.at(first) != waters.at(node)) {
                return std::pair(first, node);
            }
        }
    }
    return std::nullopt;
}

/// Bodies of water that would be connected if some bridges were removed.
struct RiverSystem {
    /// Each is a ship's width in cells, and a region for that width.
    std::set<std::pair<int, routing::RegionId>> waters;
    std::vector<ObjectIndex> bridges;
    RouteQuery across; ///< A route across the first of `bridges`.

    /// Merges `other` into this system if the two share a body of water.
    bool absorb(const RiverSystem& other) {
        if (std::ranges::none_of(other.waters, [&](const auto& water) { return waters.contains(water); })) {
            return false;
        }
        waters.insert(other.waters.begin(), other.waters.end());
        bridges.insert(bridges.begin(), other.bridges.begin(), other.bridges.end());
        across = other.across;
        return true;
    }
};

/// The waters that the bridge separates, for the widest ship that it affects.
std::optional<RiverSystem> system_cut_by(const StaticLayer& layer, ObjectIndex bridge) {
    for (int width = warcraft::widest_retail_side; width > 0; --width) {
        const MovePolicy ship = warcraft::policy_of_width(MoveType::floating, width);
        if (const auto nodes = waters_parted_by(layer, *layer.objects()[bridge].stamp(layer.frame()), ship)) {
            const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(ship);
            const routing::Regions& waters = nav_grid->nodes.regions();
            return RiverSystem{{{width, *waters.at(nodes->first)}, {width, *waters.at(nodes->second)}},
                               {bridge},
                               {ship, nav_grid->waypoint(nodes->first), nav_grid->waypoint(nodes->second), false}};
        }
    }
    return std::nullopt;
}

/// Counts the stretches of bank by which a walker can leave the bridge.
std::size_t count_exits(const StaticLayer& layer, const warcraft::Bridge& bridge) {
    constexpr int clear_of_it = 3; // Cells.
    const CellRect stamp = layer.objects()[bridge.object].stamp(layer.frame())->cells();
    Cutout cutout(layer.grid(), stamp.grown(clear_of_it));
    for (const Cell cell : bridge.surface()) {
        cutout.grid[cutout.local(cell)] = nowalk;
    }
    const routing::Regions grounds(legal_nodes(cutout.grid, {nowalk}, {1}));
    std::set<std::optional<routing::RegionId>> leading_on;
    for (const Cell cell : cutout.area) {
        if (!cutout.area.grown(-1).contains(cell)) {
            leading_on.insert(grounds.at(cutout.local(cell)));
        }
    }
    leading_on.erase(std::nullopt);

    std::vector<Cell> banks;
    for (const Cell cell : bridge.surface()) {
        for (const CellStep step : straight_steps) {
            if (!layer.grid()[cell].has_any(nowalk) && leading_on.contains(grounds.at(cutout.local(cell + step)))) {
                banks.push_back(cell + step);
            }
        }
    }
    // A rock can split the bank at one end in two, so only stretches far from the first count as further exits.
    const std::vector<std::vector<Cell>> stretches = touching_groups(banks);
    const auto is_across = [&](const std::vector<Cell>& other) {
        const std::int64_t span = std::max(stamp.width, stamp.height);
        return 3 * squared_distance(middle_of(stretches.front()), middle_of(other)) > span * span;
    };
    return stretches.empty() ? 0 : 1 + std::ranges::count_if(stretches, is_across);
}

} // namespace

std::vector<Finding> check_bridges_over_water(const AuditContext& context) {
    if (!context.has_ships()) {
        return {};
    }
    const StaticLayer& layer = context.layer();
    std::vector<RiverSystem> systems;
    for (const warcraft::Bridge* bridge : real_bridges(context)) {
        std::optional<RiverSystem> system = system_cut_by(layer, bridge->object);
        if (!system) {
            continue;
        }
        std::erase_if(systems, [&](const RiverSystem& other) { return system->absorb(other); });
        systems.push_back(std::move(*system));
    }
    std::vector<Finding> findings;
    for (const RiverSystem& system : systems) {
        findings.push_back(
            context.about(system.bridges, Severity::note,
                          fmt::format("The rails of {} cut one water into {} parts, between which ships cannot pass.",
                                      name_objects(layer, system.bridges), system.waters.size())));
        findings.back().query = system.across;
        findings.back().cause = "rails";
        findings.back().brief = name_objects(layer, system.bridges);
    }
    return findings;
}

std::vector<Finding> check_bridge_ends(const AuditContext& context) {
    std::vector<Finding> findings;
    for (const warcraft::Bridge* bridge : real_bridges(context)) {
        if (count_exits(context.layer(), *bridge) >= 2) {
            continue;
        }
        // A gate or a tree at the end of a bridge is there to be broken through.
        if (const std::size_t exits = count_exits(context.cleared(), *bridge); exits < 2) {
            findings.push_back(
                context.about({bridge->object}, Severity::warning,
                              fmt::format("{} {}.", context.object(bridge->object).label(),
                                          exits == 0 ? "cannot be walked onto from either end"
                                                     : "leads nowhere: walkers can leave it at one end only")));
        }
    }
    return findings;
}

} // namespace fairway::analysis
