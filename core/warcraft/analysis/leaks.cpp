#include "warcraft/analysis/leaks.hpp"

#include "base/cell_sets.hpp"
#include "base/text.hpp"
#include "warcraft/analysis/explanation.hpp"
#include "warcraft/analysis/seal.hpp"
#include "warcraft/catalogue/mover.hpp"
#include "warcraft/map/named_regions.hpp"

#include <deque>
#include <map>

namespace fairway::analysis {
namespace {

/// A bridge whose surface one of `cells` lies on or beside.
std::optional<ObjectIndex> bridge_beside(const StaticLayer& layer, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        for (const Cell near : CellRect::of(cell).grown(1)) {
            const warcraft::Bridge* bridge = layer.bridges().at(near);
            if (bridge != nullptr && !bridge->deck().empty()) {
                return bridge->object;
            }
        }
    }
    return std::nullopt;
}

/// Where `mover` stands for a point that the user gave. Unstuck may put a wide mover beyond the very wall that is being
/// tested, so it takes the nearest place that the smallest mover can walk to. Returns nothing if there is none.
std::optional<WorldPoint> place_on_same_side(const StaticLayer& layer, const MovePolicy& mover, WorldPoint point) {
    const std::shared_ptr<const NavGrid> smallest =
        layer.nav_grid(warcraft::policy_of_width(mover.type, 1, layer.rules()));
    const std::shared_ptr<const NavGrid> nav_grid = layer.nav_grid(mover);
    const WorldPoint start = *smallest->place(point);
    if (const std::optional<WorldPoint> place = nav_grid->place(point); place && smallest->is_clear(start, *place)) {
        return place;
    }
    BitPlane seen(layer.grid().size());
    for (std::deque open{layer.frame().cell_at(start)}; !open.empty(); open.pop_front()) {
        if (nav_grid->nodes.is_legal(open.front())) {
            return nav_grid->waypoint(open.front());
        }
        for (const CellStep step : straight_steps) {
            if (const Cell next = open.front() + step; smallest->nodes.is_legal(next) && !seen.test(next)) {
                seen.set(next);
                open.push_back(next);
            }
        }
    }
    return std::nullopt;
}

bool touches(const routing::Regions& regions, const CellRect& area, std::optional<routing::RegionId> region) {
    bool found = false;
    for (const Cell cell : area) {
        found = found || regions.at(cell) == region;
    }
    return found;
}

/// Adds the gates that a mover `width` cells wide can enter inside, and from whose exit it can reach the outside point.
/// `sealed` is the layer with the gaps closed.
void add_gates(const StaticLayer& sealed, const Enclosure& enclosure, int width, std::vector<Leak>& leaks) {
    const std::shared_ptr<const NavGrid> nav_grid =
        sealed.nav_grid(warcraft::policy_of_width(enclosure.type, width, sealed.rules()));
    const routing::Regions& regions = nav_grid->nodes.regions();
    const std::optional<WorldPoint> inside = nav_grid->place(enclosure.inside);
    const std::optional<WorldPoint> outside = nav_grid->place(enclosure.outside);
    if (!inside || !outside) {
        return;
    }
    const std::optional<routing::RegionId> home = regions.at(sealed.frame().cell_at(*inside));
    std::vector<routing::Link> onward = nav_grid->links;
    std::erase_if(onward, [&](const routing::Link& link) { return regions.at(link.landing) == home; });
    for (std::size_t index = 0; index < nav_grid->links.size(); ++index) {
        const routing::Link& link = nav_grid->links[index];
        const ObjectIndex gate = nav_grid->gates[index].object;
        if (regions.at(link.landing) != home && touches(regions, link.entry, home) &&
            std::ranges::count(leaks, gate, &Leak::gate) == 0 &&
            routing::Reach(nav_grid->nodes, link.landing, onward).includes(sealed.frame().cell_at(*outside))) {
            leaks.push_back({.at = sealed.objects()[gate].at, .width = width, .gate = gate});
        }
    }
}

void add_gates(const StaticLayer& layer, const Enclosure& enclosure, std::vector<Leak>& leaks) {
    if (std::ranges::none_of(layer.objects(), &Object::is_active_gate)) {
        return;
    }
    std::vector<Cell> cells;
    for (const Leak& leak : leaks) {
        cells.insert(cells.end(), leak.cells.begin(), leak.cells.end());
    }
    const LayerPointer sealed = layer.with_painted(cells, warcraft::usual_policy(enclosure.type).mask.channels);
    for (int width = std::max(warcraft::widest_retail_side, enclosure.mover_width); width >= enclosure.mover_width;
         --width) {
        add_gates(*sealed, enclosure, width, leaks);
    }
}

} // namespace

std::vector<Leak> gaps_of(const StaticLayer& layer, const Seal& seal, const MovePolicy& policy) {
    std::vector<Cell> all;
    std::map<std::size_t, int> widths;
    const GridSize size = layer.grid().size();
    for (const auto& [cell, width] : seal.crossings) {
        all.push_back(cell);
        widths[size.index(cell)] = width;
    }
    const auto width_at = [&](Cell cell) { return widths[size.index(cell)]; };
    std::vector<Leak> leaks;
    for (std::vector<Cell>& cells : touching_groups(std::move(all))) {
        const Cell widest = std::ranges::max(cells, {}, width_at);
        const int width = width_at(widest);
        if (width >= policy.footprint.side) {
            const std::optional<ObjectIndex> bridge =
                under(warcraft::contract_rules, policy).domains.ground ? bridge_beside(layer, cells) : std::nullopt;
            if (bridge && seal.crosses_decks) {
                cells.clear();
            }
            leaks.push_back({.at = Footprint{width}.waypoint(layer.frame(), widest),
                             .width = width,
                             .cells = std::move(cells),
                             .bridge = bridge});
        }
    }
    return leaks;
}

std::string Leak::describe(const StaticLayer& layer) const {
    const std::string passes = describe_fit(largest_radius()) + " passes";
    if (gate) {
        return fmt::format("{}: {}", layer.objects()[*gate].label(), passes);
    }
    if (cells.empty()) {
        return bridge ? fmt::format("{}: {}; move the two points further from it to see where to close it",
                                    layer.objects()[*bridge].label(), passes)
                      : "Nothing separates the two points";
    }
    if (bridge) {
        return fmt::format("{}: {}; close it at its end, at {}", layer.objects()[*bridge].label(), passes,
                           warcraft::describe_point(at));
    }
    return fmt::format("Gap of {} at {}: {}", counted(width, "cell"), describe_place(layer.map(), at), passes);
}

Result<std::vector<Leak>> find_leaks(const StaticLayer& layer, const Enclosure& enclosure) {
    const MovePolicy smallest = warcraft::policy_of_width(enclosure.type, 1, layer.rules());
    if (!smallest.can_move()) {
        return fail("a unit of movement type none goes nowhere, so nothing can leak");
    }
    for (const auto& [point, name] : {std::pair(enclosure.inside, "inside"), {enclosure.outside, "outside"}}) {
        if (!layer.nav_grid(smallest)->place(point)) {
            return fail("no {} can stand near the point {}", warcraft::noun_for(enclosure.type), name);
        }
    }
    const MovePolicy mover = warcraft::policy_of_width(enclosure.type, enclosure.mover_width, layer.rules());
    const std::optional<WorldPoint> start = place_on_same_side(layer, mover, enclosure.inside);
    const std::optional<WorldPoint> goal = place_on_same_side(layer, mover, enclosure.outside);
    if (!start || !goal || !PreparedQuery(layer, {mover, *start, *goal}).is_reachable()) {
        return std::vector<Leak>{};
    }
    const std::optional<Seal> seal = find_seal(layer, mover, *start, *goal);
    if (!seal) {
        return std::vector{
            Leak{between(*start, *goal, 0.5), std::max(warcraft::widest_retail_side, enclosure.mover_width)}};
    }
    std::vector<Leak> leaks = gaps_of(layer, *seal, mover);
    // The end of a bridge is wider than its deck.
    const int widest = widest_through(layer, {mover, *start, *goal}).value_or(mover.footprint.side);
    for (Leak& leak : leaks) {
        if (leak.bridge && widest < warcraft::widest_retail_side) {
            leak.width = std::clamp(widest, mover.footprint.side, leak.width);
        }
    }
    add_gates(layer, {enclosure.type, *start, *goal, enclosure.mover_width}, leaks);
    std::ranges::stable_sort(leaks, std::greater{}, &Leak::width);
    return leaks;
}

} // namespace fairway::analysis
