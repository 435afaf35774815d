#include "warcraft/analysis/fix.hpp"

#include "base/cell_sets.hpp"
#include "base/text.hpp"
#include "grid/legal_nodes.hpp"
#include "routing/breach.hpp"
#include "scenario/edits.hpp"
#include "warcraft/analysis/clearing_costs.hpp"
#include "warcraft/layer/heights.hpp"

#include <utility>

namespace fairway::analysis {
namespace {

/// Removing a bridge removes its deck too, and a change can move the start, so a fix may take several rounds.
constexpr int most_rounds = 12;

/// The most that still counts as a small change: eight tiles of ground, or a dozen objects.
constexpr std::size_t most_small_cells = 128;
constexpr std::size_t most_small_objects = 12;
/// A ship's fix crosses high ground if it takes more than a tile of dry land, or any cell a cliff level above the
/// water.
constexpr std::size_t most_small_dry_cells = 16;
constexpr double cliff_height = 128;

enum class Bridges : std::uint8_t { may_go, stay };

/// The flags that each cell would have if the destructibles and structures that block it were deleted.
FlagGrid without_stamps(const StaticLayer& layer) {
    const std::shared_ptr<const FlagGrid> bare = layer.bare();
    FlagGrid grid = layer.terrain();
    for (ObjectIndex index = 0; index < layer.objects().size(); ++index) {
        // Only under a walkable object may the ground have flags that the terrain lacks.
        for (const Cell cell :
             layer.objects()[index].walkable ? layer.cells_under(index).clipped(grid.size().rect()) : CellRect{}) {
            grid[cell] |= (*bare)[cell];
        }
    }
    for (const warcraft::Bridge& bridge : layer.bridges().all()) {
        for (const Cell cell : bridge.deck()) {
            grid[cell] = grid[cell].without(nowalk);
        }
    }
    return grid;
}

/// The nodes on which the mover would touch the rails of a bridge.
BitPlane nodes_on_rails(const StaticLayer& layer, const MovePolicy& policy) {
    BitPlane nodes(layer.grid().size());
    const CellRect own = policy.footprint.around({});
    for (const warcraft::Bridge& bridge : layer.bridges().all()) {
        const Stamp stamp = *layer.objects()[bridge.object].stamp(layer.frame());
        for (const Cell cell : stamp.cells()) {
            if (policy.mask.blocks(stamp.at(cell))) {
                nodes.fill(CellRect::spanning(cell - (own.north_east() - Cell{}), cell - (own.south_west() - Cell{})),
                           true);
            }
        }
    }
    return nodes;
}

/// Whether the goal would be reachable on the terrain alone, whose nodes are `bare`.
bool is_open_without_objects(const routing::NodeMap& bare, const routing::Query& query) {
    std::vector<routing::Link> links(query.links.begin(), query.links.end());
    std::erase_if(links, [&](const routing::Link& link) { return !bare.is_legal(link.landing); });
    return bare.is_legal(query.start) && routing::Reach(bare, query.start, links).includes_any(query.goal);
}

/// The nodes that the mover must be able to stand on, and cannot.
std::vector<Cell> nodes_to_open(const StaticLayer& layer, const RouteQuery& query, const PreparedQuery& prepared,
                                Bridges bridges) {
    if (!prepared.can_start()) {
        return {layer.frame().cell_at(query.from)};
    }
    const routing::NodeMap bare(legal_nodes(without_stamps(layer), query.policy.mask, query.policy.footprint));
    const ClearingCosts costs(layer, {query.policy, prepared.start()});
    const BitPlane spared = bridges == Bridges::stay ? nodes_on_rails(layer, query.policy) : BitPlane(bare.size());
    const auto search = [&](bool spares_land) {
        return estimate_breach(prepared.nav_grid().nodes, prepared.query(), [&](Cell from, Cell to) {
            return spared.test(to) || (spares_land && !bare.is_legal(to)) ? std::nullopt : costs(from, to);
        });
    };
    const std::optional<std::vector<Cell>> through_objects =
        is_open_without_objects(bare, prepared.query()) ? search(true) : std::nullopt;
    return through_objects ? *through_objects : search(false).value_or(std::vector<Cell>{});
}

/// Opens `cells` by removing what stands on them, and then by clearing what still blocks.
LayerPointer open_up(const StaticLayer& layer, BlockMask mask, std::vector<Cell> cells, Fix& fix) {
    fix.opened.insert(fix.opened.end(), cells.begin(), cells.end());
    std::vector<ObjectIndex> objects = objects_blocking(layer, mask, cells);
    std::erase_if(objects, [&](ObjectIndex index) { return !layer.objects()[index].is_stamped(); });
    fix.remove.insert(fix.remove.end(), objects.begin(), objects.end());
    std::ranges::sort(objects);
    LayerPointer changed =
        objects.empty() ? nullptr
                        : layer.without([&](ObjectIndex index) { return std::ranges::binary_search(objects, index); });

    const StaticLayer& cleared = changed ? *changed : layer;
    std::erase_if(cells, [&](Cell cell) { return !mask.blocks(cleared.grid()[cell]); });
    fix.cells.insert(fix.cells.end(), cells.begin(), cells.end());
    fix.changes_ground = fix.changes_ground || (!cells.empty() && !blocked_by_ground(cleared, mask, cells).empty());
    return cells.empty() ? changed : cleared.with_cleared(cells, fix.clear);
}

std::optional<Fix> try_to_open(const StaticLayer& layer, const RouteQuery& query, Bridges bridges) {
    const BlockMask mask = query.policy.mask;
    // Clearing any one channel unblocks `Match::all`.
    Fix fix{.clear = query.policy.type == MoveType::amph ? nowalk : mask.channels};
    LayerPointer changed;
    for (int round = 0; round < most_rounds; ++round) {
        const StaticLayer& present = changed ? *changed : layer;
        const PreparedQuery prepared(present, query);
        if (prepared.is_reachable()) {
            fix.route = find_route(present, query);
            if (fix.cells.empty()) {
                fix.clear = {};
            }
            sort_cells(fix.cells);
            sort_cells(fix.opened);
            std::erase_if(fix.opened, [&](Cell cell) { return !mask.blocks(layer.grid()[cell]); });
            return changed ? std::optional(std::move(fix)) : std::nullopt;
        }
        std::vector<Cell> cells =
            cells_blocking(present, query.policy, nodes_to_open(present, query, prepared, bridges));
        if (cells.empty()) {
            break;
        }
        changed = open_up(present, mask, std::move(cells), fix);
    }
    return std::nullopt;
}

/// A later round of the search may find a way that does not need a bridge that an earlier one removed.
void spare_needless_bridges(Fix& fix, const StaticLayer& layer, const RouteQuery& query) {
    for (const ObjectIndex bridge : fix.remove.size() > 1 ? fix.remove : std::vector<ObjectIndex>{}) {
        if (!layer.objects()[bridge].is_bridge()) {
            continue;
        }
        const auto goes = [&](ObjectIndex index) {
            return index != bridge && std::ranges::count(fix.remove, index) > 0;
        };
        if (Route route = find_route(*layer.without(goes)->with_cleared(fix.cells, fix.clear), query);
            route.status == RouteStatus::reached) {
            std::erase(fix.remove, bridge);
            fix.route = std::move(route);
            const Stamp stamp = *layer.objects()[bridge].stamp(layer.frame());
            std::erase_if(fix.opened, [&](Cell cell) { return query.policy.mask.blocks(stamp.at(cell)); });
        }
    }
}

void measure_heights(Fix& fix, const StaticLayer& layer) {
    const double level = water_level_at(layer, fix.route.waypoints.front().at);
    for (const Cell cell : fix.cells) {
        const double height = layer.map().relief(layer.frame().centre(cell)).ground - level;
        fix.height = std::max(fix.height, height);
        fix.dry_cells += height > warcraft::beach_height ? 1 : 0;
    }
}

} // namespace

bool Fix::is_large() const {
    return cells.size() > most_small_cells || remove.size() > most_small_objects;
}

bool Fix::crosses_high_ground() const {
    return dry_cells > most_small_dry_cells || height > cliff_height;
}

std::optional<Fix> find_fix(const StaticLayer& layer, const RouteQuery& query) {
    std::optional<Fix> fix = try_to_open(layer, query, Bridges::may_go);
    // The search does not foresee that a bridge takes its deck with it, so a fix that spares it may be the smaller one.
    const auto is_bridge = [&](ObjectIndex index) { return layer.objects()[index].is_bridge(); };
    if (!fix || (!fix->cells.empty() && std::ranges::any_of(fix->remove, is_bridge))) {
        std::optional<Fix> other = try_to_open(layer, query, Bridges::stay);
        if (other && (!fix || other->cells.size() <= fix->cells.size())) {
            fix = std::move(other);
        }
    }
    if (fix) {
        spare_needless_bridges(*fix, layer, query);
    }
    if (fix && query.policy.type == MoveType::floating) {
        measure_heights(*fix, layer);
    }
    return fix;
}

std::string describe_size(const Fix& fix) {
    const std::string crosses =
        fmt::format("crosses high ground, up to {} above the water, which must be lowered too", grouped(fix.height));
    if (fix.is_large()) {
        return fmt::format("This is a large change{}.", fix.crosses_high_ground() ? ", and it " + crosses : "");
    }
    return fix.crosses_high_ground() ? fmt::format("It {}.", crosses) : "";
}

void apply(const Fix& fix, const StaticLayer& layer, scenario::Scenario& scenario) {
    using scenario::ObjectState;
    for (const ObjectIndex index : fix.remove) {
        set_object_state(scenario, layer.objects()[index].id, ObjectState::removed, ObjectState::standing);
    }
    add_paint(scenario, rects_of(fix.cells), {}, fix.clear);
}

std::string describe(const Fix& fix, const StaticLayer& layer) {
    std::vector<std::string> steps;
    if (!fix.remove.empty()) {
        steps.push_back("remove " + name_objects(layer, fix.remove));
    }
    if (!fix.cells.empty()) {
        const std::vector<std::vector<Cell>> places = touching_groups(fix.cells);
        steps.push_back(fmt::format("make {} round {}{} {}", counted(fix.cells.size(), "cell"),
                                    warcraft::describe_point(layer.frame().centre(middle_of(places.front()))),
                                    places.size() > 1 ? " and " + counted(places.size() - 1, "other place") : "",
                                    describe_flags({}, fix.clear)));
    }
    return capitalised(joined(steps, ", and "));
}

} // namespace fairway::analysis
