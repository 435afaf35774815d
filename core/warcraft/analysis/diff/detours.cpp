#include "base/text.hpp"
#include "warcraft/analysis/diff/map_diff.hpp"
#include "warcraft/catalogue/mover.hpp"

#include <algorithm>
#include <limits>

namespace fairway::analysis {
namespace {

using routing::DistanceField;
using FieldCost = DistanceField::Distance;

constexpr routing::StepCosts costs = warcraft::retail_costs.steps;

/// The search compares costs, which differ from the lengths of smoothed routes by up to 8%. It looks for a third more
/// and three tiles more, so that it misses no route that is half as long again and four tiles longer.
constexpr FieldCost least_extra = 3 * cells_per_tile * static_cast<FieldCost>(costs.straight);

/// Positive if a route of the cost `longer` is a detour beside one of the cost `shorter`.
constexpr FieldCost excess(FieldCost shorter, FieldCost longer) {
    return longer - shorter - std::max(least_extra, shorter / 3);
}

/// Within this distance of the end of a detour, no other is looked for.
constexpr double detour_spacing = 6 * tile_side;
constexpr std::size_t most_detours = 64;
/// The search stops once its distance fields have covered this many cells, which takes a few seconds.
constexpr std::size_t most_cells_measured = 1'200'000'000;

/// One version as one mover sees it, in the cells of the new version.
struct Version {
    bool is_legal(Cell node) const { return nav_grid->nodes.is_legal(node + shift); }
    DistanceField field_from(Cell node) const { return {nav_grid->nodes, node + shift, costs, nav_grid->links}; }
    CellRect cells() const { return {-shift.x, -shift.y, nav_grid->nodes.size().width, nav_grid->nodes.size().height}; }

    std::shared_ptr<const NavGrid> nav_grid;
    CellStep shift;
};

/// The distances from one node in a version that may have a shortcut, and in the version that lacks it.
class FieldPair {
public:
    FieldPair(const Version& open, const Version& closed, Cell start)
        : open_(open), closed_(closed), start_(start), shorter_(open.field_from(start)),
          longer_(closed.field_from(start)) {}

    FieldCost greatest_excess() const {
        FieldCost greatest = -least_extra;
        for_each_reached(
            [&](Cell, FieldCost shorter, FieldCost longer) { greatest = std::max(greatest, excess(shorter, longer)); });
        return greatest;
    }

    /// The node that shows a detour best: one that is near in the one version and far in the other.
    Cell clearest_goal() const {
        std::pair best(std::numeric_limits<std::int64_t>::min(), start_);
        for_each_reached([&](Cell node, FieldCost shorter, FieldCost longer) {
            if (const std::int64_t score = longer - 2 * std::int64_t{shorter};
                score > best.first && excess(shorter, longer) >= 0) {
                best = {score, node};
            }
        });
        return best.second;
    }

    /// By how much the excess of any route from `node` can be greater than that of the same route from the start.
    std::int64_t greatest_rise_at(Cell node) const {
        const routing::Cost direct = costs.across(node - start_); // A gate may lead there in one direction only.
        return std::max<routing::Cost>(direct, longer_.at(node + closed_.shift)) +
               std::max<routing::Cost>(direct, shorter_.at(node + open_.shift)) * 4 / 3;
    }

private:
    template <typename Visit>
    void for_each_reached(const Visit& visit) const {
        const CellRect both = open_.cells().clipped(closed_.cells());
        for (int y = both.y; y < both.y + both.height; ++y) {
            const FieldCost* shorter = &shorter_.distances()[Cell{both.x, y} + open_.shift];
            const FieldCost* longer = &longer_.distances()[Cell{both.x, y} + closed_.shift];
            for (int x = 0; x < both.width; ++x) {
                if (std::max(shorter[x], longer[x]) < DistanceField::unreached) {
                    visit(Cell{both.x + x, y}, shorter[x], longer[x]);
                }
            }
        }
    }

    const Version& open_;
    const Version& closed_;
    Cell start_;
    DistanceField shorter_;
    DistanceField longer_;
};

/// The nodes of both versions from which `open` has a step or a jump that `closed` lacks. A route that is much shorter
/// in `open` passes one of them, and its part from there on is also much shorter. So no other start need be tried.
std::vector<Cell> starts_of_shortcuts(const Version& open, const Version& closed, std::span<const CellRect> areas) {
    std::vector<Cell> starts;
    const auto is_common = [&](Cell node) { return open.is_legal(node) && closed.is_legal(node); };
    for (const CellRect& area : areas) {
        for (const Cell node : area.grown(open.nav_grid->footprint.side).clipped(open.cells())) {
            const auto is_opened = [&](CellStep step) {
                return open.is_legal(node + step) && !closed.is_legal(node + step);
            };
            if (is_common(node) && std::ranges::any_of(routing::all_steps, is_opened)) {
                starts.push_back(node);
            }
        }
    }
    for (const routing::Link& link : open.nav_grid->links) {
        const auto is_the_same = [&](const routing::Link& other) {
            return other.landing - closed.shift == link.landing - open.shift &&
                   other.entry.south_west() - closed.shift == link.entry.south_west() - open.shift;
        };
        for (const Cell node : std::ranges::none_of(closed.nav_grid->links, is_the_same) ? link.entry : CellRect{}) {
            if (is_common(node - open.shift)) {
                starts.push_back(node - open.shift);
            }
        }
    }
    return starts;
}

class DetourSearch {
public:
    DetourSearch(const StaticLayer& before, const StaticLayer& after, std::span<const CellRect> areas)
        : before_(before), after_(after), areas_(areas) {}

    void search_for(const MovePolicy& policy) {
        const Version then{before_.nav_grid(policy), alignment_of(before_, after_)};
        const Version now{after_.nav_grid(policy), {}};
        search(policy, then, now, true);
        search(policy, now, then, false);
    }

    Detours result;

private:
    void search(const MovePolicy& policy, const Version& open, const Version& closed, bool is_longer) {
        std::vector<Cell> starts = starts_of_shortcuts(open, closed, areas_);
        std::ranges::reverse(starts); // The largest area comes first, and starts are taken from the back.
        const auto is_reported = [&](Cell node) { return is_near_a_detour(policy, is_longer, now_at(node)); };
        std::erase_if(starts, is_reported);
        while (!starts.empty()) {
            measured_ += before_.grid().size().area() + after_.grid().size().area();
            if (measured_ > most_cells_measured || result.found.size() == most_detours) {
                result.are_all = false;
                return;
            }
            const Cell start = starts.back();
            starts.pop_back();
            const FieldPair fields(open, closed, start);
            const FieldCost greatest = fields.greatest_excess();
            if (greatest < 0) {
                std::erase_if(starts, [&](Cell node) { return greatest + fields.greatest_rise_at(node) < 0; });
                continue;
            }
            add(policy, open, closed, is_longer, start, fields.clearest_goal());
            std::erase_if(starts, [&](Cell node) {
                return distance(now_at(node), now_at(start)) < detour_spacing || is_reported(node);
            });
        }
    }

    /// The start was only the first to be tried, so the goal looks back for the best one.
    void add(const MovePolicy& policy, const Version& open, const Version& closed, bool is_longer, Cell start,
             Cell goal) {
        const Cell best_start = FieldPair(open, closed, goal).clearest_goal();
        const WorldPoint from = now_at(best_start != goal ? goal : start);
        const WorldPoint to = now_at(best_start != goal ? best_start : goal);
        if (is_near_a_detour(policy, is_longer, from) && is_near_a_detour(policy, is_longer, to)) {
            return;
        }
        const RouteQuery query{policy, from, to};
        Detour detour{query, find_route(before_, query, warcraft::Demand::survey).length,
                      find_route(after_, query, warcraft::Demand::survey).length};
        const bool is_usual = policy == warcraft::usual_policy(policy.type, before_.rules());
        detour.text =
            fmt::format("The way for {}s{} from {} to {} is {}: {} in place of {}.", warcraft::noun_for(policy.type),
                        is_usual ? "" : fmt::format(" of collision size {:g}", policy.radius),
                        warcraft::describe_point(from), warcraft::describe_point(to), is_longer ? "longer" : "shorter",
                        grouped(detour.after), grouped(detour.before));
        result.found.push_back(std::move(detour));
    }

    /// An amphibian goes where walkers and ships do, so their detours stand for its own.
    bool is_near_a_detour(const MovePolicy& policy, bool is_longer, WorldPoint point) const {
        return std::ranges::any_of(result.found, [&](const Detour& detour) {
            return (detour.query.policy.type == policy.type || policy.type == MoveType::amph) &&
                   (detour.after > detour.before) == is_longer &&
                   distance_to_segment(point, detour.query.from, std::get<WorldPoint>(detour.query.to)) <
                       detour_spacing;
        });
    }

    WorldPoint now_at(Cell node) const { return after_.frame().centre(node); }

    const StaticLayer& before_;
    const StaticLayer& after_;
    std::span<const CellRect> areas_;
    std::size_t measured_ = 0;
};

} // namespace

Detours diff_detours(const StaticLayer& before, const StaticLayer& after, std::span<const CellRect> areas) {
    constexpr std::array types{MoveType::foot, MoveType::floating, MoveType::amph, MoveType::fly};
    DetourSearch search(before, after, areas);
    for (const MoveType type : types) {
        search.search_for(warcraft::usual_policy(type, before.rules()));
    }
    for (const MoveType type : types) {
        for (int width = warcraft::widest_retail_side; width > 0; --width) {
            if (width != warcraft::usual_policy(type).footprint.side) {
                search.search_for(warcraft::policy_of_width(type, width, before.rules()));
            }
        }
    }
    return std::move(search.result);
}

} // namespace fairway::analysis
