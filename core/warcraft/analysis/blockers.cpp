#include "warcraft/analysis/blockers.hpp"

#include "base/cell_sets.hpp"
#include "scenario/edits.hpp"
#include "warcraft/analysis/side_effects.hpp"

#include <tuple>

namespace fairway::analysis {
namespace {

/// A blocker can move the place where a mover is put down, so closing may take more than one round.
constexpr int most_closing_rounds = 4;
constexpr std::size_t most_small_blockers = 24;

/// The small blocker, and the large one.
std::array<std::string, 2> blocker_types_for(MoveType type) {
    return type == MoveType::fly ? std::array<std::string, 2>{"YTab", "YTac"}
                                 : std::array<std::string, 2>{"YTpb", "YTpc"};
}

/// A greedy cover: it takes the first cell that is still open, and the blocker over it that blocks the most.
class BlockerCover {
public:
    BlockerCover(const StaticLayer& layer, MoveType type, std::span<const CellRect> spared)
        : layer_(layer), type_(type), spared_(spared), blocked_by_(layer.grid().size(), not_wanted) {}

    std::vector<Object> cover(std::vector<Cell> cells) {
        sort_cells(cells);
        std::ranges::for_each(cells, [&](Cell cell) { blocked_by_[cell] = 0; });
        std::vector<Candidate> chosen;
        for (const Cell cell : cells) {
            std::vector<Candidate> candidates =
                blocked_by_[cell] == 0 ? candidates_over(cell) : std::vector<Candidate>{};
            if (!candidates.empty()) {
                chosen.push_back(std::move(*std::ranges::max_element(candidates, {}, &Candidate::rank)));
                std::ranges::for_each(chosen.back().cells, [&](Cell blocked) { ++blocked_by_[blocked]; });
            }
        }
        std::vector<Object> blockers;
        for (Candidate& candidate : chosen) {
            if (std::ranges::any_of(candidate.cells, [&](Cell cell) { return blocked_by_[cell] == 1; })) {
                blockers.push_back(std::move(candidate.blocker));
            } else { // Later ones have made it needless.
                std::ranges::for_each(candidate.cells, [&](Cell cell) { --blocked_by_[cell]; });
            }
        }
        return blockers;
    }

private:
    static constexpr std::int8_t not_wanted = -1;

    struct Candidate {
        Object blocker;
        std::vector<Cell> cells; ///< The wanted cells that it blocks.
        /// Whether it keeps off the spared areas, how many open cells it blocks, and how small it is.
        std::tuple<bool, std::ptrdiff_t, int> rank;
    };

    Candidate judge(Object blocker, const Stamp& stamp) const {
        Candidate candidate{.blocker = std::move(blocker)};
        for (const Cell cell : stamp.cells().clipped(blocked_by_.size().rect())) {
            if (blocked_by_[cell] != not_wanted && warcraft::usual_policy(type_).mask.blocks(stamp.at(cell))) {
                candidate.cells.push_back(cell);
            }
        }
        candidate.rank = {
            std::ranges::none_of(spared_, [&](const CellRect& area) { return area.overlaps(stamp.cells()); }),
            std::ranges::count_if(candidate.cells, [&](Cell cell) { return blocked_by_[cell] == 0; }),
            -stamp.cells().width};
        return candidate;
    }

    std::vector<Candidate> candidates_over(Cell cell) const {
        const warcraft::Map& map = layer_.map();
        std::vector<Candidate> candidates;
        for (const std::string& type : blocker_types_for(type_)) {
            for (const Cell near : CellRect::of(cell).grown(2)) {
                const WorldPoint at = map.frame.corner(near);
                std::optional<Object> blocker = make_scenery(map.catalogue, type, at, unturned_facing);
                const std::optional<Stamp> stamp = blocker ? blocker->stamp(map.frame) : std::nullopt;
                if (!stamp || snapped_position(*blocker) != at || !map.bounds().contains(at)) {
                    continue;
                }
                if (Candidate candidate = judge(std::move(*blocker), *stamp);
                    std::ranges::count(candidate.cells, cell) > 0) {
                    candidates.push_back(std::move(candidate));
                }
            }
        }
        return candidates;
    }

    const StaticLayer& layer_;
    MoveType type_;
    std::span<const CellRect> spared_;
    CellTable<std::int8_t> blocked_by_; ///< How many of the chosen blockers block each wanted cell.
};

LayerPointer layer_with(const StaticLayer& layer, const Closure& closure) {
    warcraft::ObjectList objects = layer.objects();
    for (const Object& blocker : closure.blockers) {
        objects.push_back(blocker);
    }
    for (const ObjectIndex gate : closure.gates) {
        objects.edit(gate).gate->switched_on = false;
    }
    return layer.with_objects(std::move(objects));
}

/// Returns whether it added anything to `closure`.
bool close_once(const StaticLayer& layer, const Enclosure& enclosure, std::span<const Leak> leaks, Closure& closure) {
    const std::size_t gates_before = closure.gates.size();
    std::vector<Cell> cells;
    for (const Leak& leak : leaks) {
        std::ranges::copy(leak.cells, std::back_inserter(cells));
        if (leak.gate) {
            closure.gates.push_back(*leak.gate);
        }
    }
    const Footprint room{std::max(enclosure.mover_width, warcraft::widest_retail_side)};
    const std::array spared{room.around(layer.frame().cell_at(enclosure.inside)),
                            room.around(layer.frame().cell_at(enclosure.outside))};
    const std::vector<Object> blockers = cover_with_blockers(layer, enclosure.type, cells, spared);
    std::ranges::copy(blockers, std::back_inserter(closure.blockers));
    return !blockers.empty() || closure.gates.size() > gates_before;
}

} // namespace

std::vector<Object> cover_with_blockers(const StaticLayer& layer, MoveType type, std::span<const Cell> cells,
                                        std::span<const CellRect> spared) {
    return BlockerCover(layer, type, spared).cover({cells.begin(), cells.end()});
}

bool Closure::is_small() const {
    return blockers.size() <= most_small_blockers;
}

std::string Closure::describe() const {
    if (empty()) {
        return "No gap lies between the two points, so fairway cannot say where blockers should go.";
    }
    std::vector<std::string> actions;
    if (!blockers.empty()) {
        actions.push_back("place " + counted(blockers.size(), "pathing blocker"));
    }
    if (!gates.empty()) {
        actions.push_back("switch off " + counted(gates.size(), "way gate"));
    }
    return fmt::format("{}. {}", capitalised(joined(actions, ", and ")),
                       seals ? "That seals it, and it survives a save in the editor."
                             : "That does not seal it; move the two points further from the gaps, and ask again.");
}

Closure close_leaks(const StaticLayer& layer, const Enclosure& enclosure, std::vector<Leak> leaks) {
    Closure closure;
    LayerPointer closed;
    for (int round = 0; round < most_closing_rounds && close_once(layer, enclosure, leaks, closure); ++round) {
        closed = layer_with(layer, closure);
        Result<std::vector<Leak>> left = find_leaks(*closed, enclosure);
        closure.seals = left && left->empty();
        leaks = std::move(left).value_or(std::vector<Leak>{});
    }
    for (const Object& blocker : closure.blockers) {
        closure.steps.push_back(step_to_place(blocker, layer.frame()));
    }
    for (const ObjectIndex gate : closure.gates) {
        closure.steps.push_back({fmt::format("Switch off {}.", layer.objects()[gate].label()),
                                 area_of(layer.objects()[gate], layer.frame())});
    }
    if (closed) {
        closure.side_effects = side_effects_of(layer, *closed, enclosure.type);
    }
    return closure;
}

void apply(const Closure& closure, const StaticLayer& layer, scenario::Scenario& scenario) {
    scenario::IdSupply ids(scenario);
    for (const Object& blocker : closure.blockers) {
        scenario.objects.push_back({.id = ids.next("blocker"), .type = blocker.type, .at = blocker.at});
    }
    for (const ObjectIndex gate : closure.gates) {
        scenario::entry_for(scenario, layer.objects()[gate].id).active = false;
    }
}

} // namespace fairway::analysis
