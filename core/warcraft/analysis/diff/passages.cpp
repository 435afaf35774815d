#include "base/cell_sets.hpp"
#include "base/text.hpp"
#include "grid/clearance.hpp"
#include "grid/legal_nodes.hpp"
#include "routing/breach.hpp"
#include "warcraft/analysis/diff/map_diff.hpp"

#include <algorithm>
#include <map>

namespace fairway::analysis {
namespace {

constexpr int widest = PassageChange::widest_measured;
/// Cells. A passage that is wider than this in both versions holds nobody up.
constexpr int widest_narrows = 11;
/// How many cells round a changed area are looked at. A way round that lies further off makes this a passage.
constexpr int margin = 2 * widest;
constexpr std::size_t most_areas = 128;
constexpr std::size_t most_passages = 64;
/// Fewer nodes than this are a nook, and no side of a passage.
constexpr std::size_t least_nodes = 24;
constexpr double passage_spacing = 2 * tile_side;

/// The surroundings of a changed area in one version, as a grid of their own, for movers of every width.
class Surroundings {
public:
    Surroundings(const StaticLayer& layer, const CellRect& window, CellStep shift, BlockMask mask)
        : grid_({window.width, window.height}), mask_(mask) {
        for (const Cell cell : grid_.size().rect()) {
            grid_[cell] = channels_at(layer, window.south_west() + (cell - Cell{}) + shift);
        }
        clearance_ = clearance_of(grid_, mask);
        for (int width = 1; width <= widest; ++width) {
            regions_.emplace_back(legal_nodes(grid_, mask, {width}));
        }
    }

    const routing::Regions& regions(int width) const { return regions_.at(width - 1); }

    /// The width of the widest mover that gets from `a` to `b`, or 0.
    int width_between(Cell a, Cell b) const {
        int width = 0;
        while (width < widest && regions(width + 1).at(a) && regions(width + 1).at(a) == regions(width + 1).at(b)) {
            ++width;
        }
        return width;
    }

    int room_at(Cell cell) const { return clearance_[cell]; }

    /// The middle of the stretch that keeps a mover wider than `width` from getting from `a` to `b`.
    Cell narrows_between(Cell a, Cell b, int width) const {
        const routing::NodeMap wider(legal_nodes(grid_, mask_, {width + 1}));
        const auto cost = [&](Cell, Cell to) { return regions(width).at(to) ? std::optional(16) : std::nullopt; };
        return middle_of(touching_groups(*find_breach(wider, {.start = a, .goal = {b}}, cost)).front());
    }

    bool blocks_alike(const Surroundings& other) const {
        return std::ranges::equal(grid_.values(), other.grid_.values(),
                                  [&](Channels a, Channels b) { return mask_.blocks(a) == mask_.blocks(b); });
    }

private:
    FlagGrid grid_;
    BlockMask mask_;
    Clearance clearance_;
    std::vector<routing::Regions> regions_; ///< By width, from 1.
};

/// Pairs of nodes that a mover `width` cells wide can go between in `wide`, but not in `narrow`. Each node is the one
/// with the most room on its side.
std::vector<std::pair<Cell, Cell>> parted_nodes(const Surroundings& wide, const Surroundings& narrow, int width) {
    std::map<routing::RegionId, std::map<routing::RegionId, std::vector<Cell>>> parts;
    for (int y = 0; y < narrow.regions(width).rows(); ++y) {
        for (const routing::Regions::Run& run : narrow.regions(width).runs_in_row(y)) {
            for (const Cell node : CellRect::spanning({run.first, y}, {run.last, y})) {
                if (const std::optional<routing::RegionId> region = wide.regions(width).at(node)) {
                    parts[*region][narrow.regions(width).of(run)].push_back(node);
                }
            }
        }
    }
    std::vector<std::pair<Cell, Cell>> pairs;
    for (auto& [region, sides] : parts) {
        std::erase_if(sides, [](const auto& side) { return side.second.size() < least_nodes; });
        std::vector<Cell> middles;
        for (const auto& [side, nodes] : sides.size() > 1 ? sides : decltype(sides){}) {
            const Cell middle = std::ranges::max(nodes, {}, [&](Cell node) { return wide.room_at(node); });
            std::ranges::transform(middles, std::back_inserter(pairs),
                                   [&](Cell other) { return std::pair(other, middle); });
            middles.push_back(middle);
        }
    }
    return pairs;
}

std::string describe(const PassageChange& passage) {
    const auto width = [](int cells) { return fmt::format("{}{}", cells, cells == widest ? " or more" : ""); };
    return fmt::format("The {} at {} is {}: {} {} in place of {}.",
                       passage.type == MoveType::floating ? "strait" : "passage for walkers",
                       warcraft::describe_point(passage.at), passage.after > passage.before ? "wider" : "narrower",
                       width(passage.after), passage.after == 1 ? "cell" : "cells", width(passage.before));
}

void add_passages(const Surroundings& then, const Surroundings& now, const GridFrame& frame, const WorldRect& changed,
                  MoveType type, std::vector<PassageChange>& passages) {
    for (const bool is_wider : {false, true}) {
        const Surroundings& narrow = is_wider ? then : now;
        const Surroundings& wide = is_wider ? now : then;
        for (int width = 1; width <= widest_narrows; ++width) {
            for (const auto& [a, b] : parted_nodes(wide, narrow, width + 1)) {
                if (narrow.width_between(a, b) != width || passages.size() == most_passages) {
                    continue;
                }
                PassageChange passage{type, Footprint{width}.waypoint(frame, narrow.narrows_between(a, b, width)),
                                      then.width_between(a, b), now.width_between(a, b)};
                const auto is_the_same = [&](const PassageChange& other) {
                    return other.type == type && (other.after > other.before) == is_wider &&
                           distance(other.at, passage.at) < passage_spacing;
                };
                // When one way closes, the narrowest place may be another that has not changed.
                const bool has_changed = changed.grown((width + 1) * cell_side).contains(passage.at);
                if (has_changed && std::ranges::none_of(passages, is_the_same)) {
                    passage.text = describe(passage);
                    passages.push_back(std::move(passage));
                }
            }
        }
    }
}

} // namespace

std::vector<PassageChange> diff_passages(const StaticLayer& before, const StaticLayer& after,
                                         std::span<const CellRect> areas) {
    std::vector<PassageChange> passages;
    for (const CellRect& area : areas.first(std::min(areas.size(), most_areas))) {
        const CellRect window = area.grown(margin).clipped(after.grid().size().rect());
        for (const MoveType type :
             window.empty() ? std::vector<MoveType>{} : std::vector{MoveType::foot, MoveType::floating}) {
            const BlockMask mask = warcraft::usual_policy(type, before.rules()).mask;
            const Surroundings then(before, window, alignment_of(before, after), mask);
            const Surroundings now(after, window, {}, mask);
            if (!then.blocks_alike(now)) {
                add_passages(then, now, {after.frame().corner(window.south_west())}, after.frame().area(area), type,
                             passages);
            }
        }
    }
    return passages;
}

} // namespace fairway::analysis
