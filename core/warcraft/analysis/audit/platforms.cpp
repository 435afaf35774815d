#include "warcraft/analysis/audit/audit_context.hpp"

#include "base/cell_sets.hpp"
#include "base/text.hpp"
#include "warcraft/layer/heights.hpp"

#include <unordered_set>

namespace fairway::analysis {
namespace {

/// Open water has this many nodes at least. Fewer are a puddle, or a pocket on a deck.
constexpr std::size_t sea_nodes = 16;

bool is_open_water(const StaticLayer& layer, Cell cell) {
    return layer.bridges().at(cell) == nullptr && layer.map().relief(layer.frame().centre(cell)).depth() > 0;
}

/// The open water that a ship at `from` reaches first. Returns nothing if it can reach fewer than `sea_nodes` of it.
std::optional<Cell> nearest_sea(const StaticLayer& layer, const routing::NodeMap& nodes, Cell from) {
    std::vector<Cell> seen{from};
    std::unordered_set<std::size_t> known{nodes.size().index(from)};
    std::vector<Cell> water;
    for (std::size_t next = 0; next < seen.size() && water.size() < sea_nodes; ++next) {
        const Cell cell = seen[next];
        if (is_open_water(layer, cell)) {
            water.push_back(cell);
        }
        for (const CellStep step : straight_steps) {
            if (nodes.is_legal(cell + step) && known.insert(nodes.size().index(cell + step)).second) {
                seen.push_back(cell + step);
            }
        }
    }
    return water.size() == sea_nodes ? std::optional(water.front()) : std::nullopt;
}

std::optional<Finding> check_ramp(const AuditContext& context, const MovePolicy& ship, std::span<const Cell> dry) {
    const StaticLayer& layer = context.layer();
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(ship);
    const auto elevation = [&](Cell cell) { return layer.map().relief(layer.frame().centre(cell)); };
    const Cell top = std::ranges::max(dry, {}, [&](Cell cell) { return elevation(cell).ground; });
    const std::optional<Cell> sea = nearest_sea(layer, nav_grid->nodes, top);
    const std::optional<double> height = sea ? dry_height(layer, top, elevation(*sea).wet()) : std::nullopt;
    if (!height) {
        return std::nullopt;
    }
    std::vector<ObjectIndex> platforms{layer.bridges().at(top)->object};
    std::unordered_set<ObjectIndex> listed{platforms.front()};
    for (const Cell cell : dry) {
        if (listed.insert(layer.bridges().at(cell)->object).second) {
            platforms.push_back(layer.bridges().at(cell)->object);
        }
    }
    const RouteQuery uphill{ship, nav_grid->waypoint(*sea), nav_grid->waypoint(top)};
    Finding finding =
        context.about(platforms, *height >= tile_side ? Severity::error : Severity::warning,
                      fmt::format("{} {} ships onto dry land: one can sail from {} to {}, {} above the water.",
                                  name_objects(layer, platforms), platforms.size() > 1 ? "lead" : "leads",
                                  warcraft::describe_point(uphill.from),
                                  warcraft::describe_point(nav_grid->waypoint(top)), grouped(*height)));
    finding.at = nav_grid->waypoint(top);
    finding.query = uphill;
    finding.cause = context.object(platforms.front()).name;
    finding.brief =
        fmt::format("{} at {}", counted(platforms.size(), "platform"), warcraft::describe_point(*finding.at));
    return finding;
}

} // namespace

std::vector<Finding> check_platforms(const AuditContext& context) {
    const StaticLayer& layer = context.layer();
    const MovePolicy ship = warcraft::usual_policy(MoveType::floating);
    std::vector<Cell> dry;
    for (const warcraft::Bridge& bridge : layer.bridges().all()) {
        const std::shared_ptr<const NavGrid> nav_grid =
            context.object(bridge.object).is_platform() ? layer.nav_grid(ship) : nullptr;
        std::ranges::copy_if(bridge.surface(), std::back_inserter(dry), [&](Cell cell) {
            return nav_grid && nav_grid->nodes.is_legal(cell) &&
                   layer.map().relief(layer.frame().centre(cell)).depth() <= 0;
        });
    }
    std::vector<Finding> findings;
    for (const std::vector<Cell>& ramp : touching_groups(std::move(dry))) {
        if (std::optional<Finding> finding = check_ramp(context, ship, ramp)) {
            findings.push_back(std::move(*finding));
        }
    }
    return findings;
}

} // namespace fairway::analysis
