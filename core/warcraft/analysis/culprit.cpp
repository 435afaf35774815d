#include "warcraft/analysis/culprit.hpp"

#include "base/cell_sets.hpp"
#include "base/text.hpp"
#include "warcraft/map/named_regions.hpp"

namespace fairway::analysis {
namespace {

constexpr Names<Ground, 7> ground_names{{"painted ground", "ground repainted by the script", "the map's border",
                                         "a cliff", "deep water", "the shore", "a no-fly zone"}};

/// Named after the commonest kind of ground among `cells`, which must not be empty.
Culprit blame_ground(const StaticLayer& layer, BlockMask mask, std::span<const Cell> cells) {
    std::array<std::vector<Cell>, ground_names.words.size()> by_kind;
    for (const Cell cell : cells) {
        by_kind.at(static_cast<std::size_t>(ground_of(layer, cell, mask))).push_back(cell);
    }
    const auto* const commonest = std::ranges::max_element(by_kind, {}, &std::vector<Cell>::size);
    const WorldPoint at = layer.frame().centre(middle_of(touching_groups(*commonest).front()));
    return {.name = fmt::format("{} at {}", ground_names.words.at(commonest - by_kind.begin()),
                                describe_place(layer.map(), at)),
            .at = at};
}

/// "Rock at (0, 64) and 2 other objects".
std::string name_first_of(const StaticLayer& layer, std::span<const ObjectIndex> objects) {
    const Object& first = layer.objects()[objects.front()];
    if (objects.size() == 1) {
        return first.label();
    }
    const bool alike =
        std::ranges::all_of(objects, [&](ObjectIndex index) { return layer.objects()[index].name == first.name; });
    return fmt::format("{} and {}", first.label(),
                       alike ? grouped(static_cast<double>(objects.size() - 1)) + " more like it"
                             : counted(objects.size() - 1, "other object"));
}

Culprit blame_objects(const StaticLayer& layer, std::span<const ObjectIndex> objects) {
    const Object& first = layer.objects()[objects.front()];
    const char* part = first.dead ? "the remains of " : "";
    return {.name = (first.is_bridge() ? "the rails of " : part) + name_first_of(layer, objects),
            .at = first.at,
            .is_plural = first.is_bridge() || first.dead || objects.size() > 1};
}

} // namespace

Ground ground_of(const StaticLayer& layer, Cell cell, BlockMask mask) {
    const Channels terrain = (*layer.bare())[cell];
    if (!mask.blocks(terrain.without(layer.painted(cell)))) {
        return Ground::paint;
    }
    if (!mask.blocks(terrain.without(layer.map().repainted(cell)))) {
        return Ground::script;
    }
    if (terrain.has_all(nowalk | nowater | nofly)) {
        return Ground::border;
    }
    if (mask.channels == nofly) {
        return Ground::no_fly_zone;
    }
    if (terrain.has_any(nowalk)) {
        return terrain.has_any(nowater) ? Ground::cliff : Ground::deep_water;
    }
    return Ground::shore;
}

std::vector<Cell> cells_blocking(const StaticLayer& layer, const MovePolicy& policy, std::span<const Cell> nodes) {
    std::vector<Cell> cells;
    for (const Cell node : nodes) {
        for (const Cell cell : policy.footprint.around(node).clipped(layer.grid().size().rect())) {
            if (policy.mask.blocks(layer.grid()[cell])) {
                cells.push_back(cell);
            }
        }
    }
    sort_cells(cells);
    return cells;
}

std::vector<ObjectIndex> objects_blocking(const StaticLayer& layer, BlockMask mask, std::span<const Cell> cells) {
    std::vector<std::pair<std::ptrdiff_t, ObjectIndex>> ranked;
    for (const ObjectIndex index : layer.objects_in(bounds_of(cells))) {
        const Object& object = layer.objects()[index];
        const bool baked = object.kind == ObjectKind::doodad;
        const std::optional<Stamp> stamp = baked || object.is_stamped() ? object.stamp(layer.frame()) : std::nullopt;
        if (!stamp) {
            continue;
        }
        const FlagGrid& grid = baked ? layer.terrain() : layer.grid();
        if (const auto count =
                std::ranges::count_if(cells, [&](Cell cell) { return mask.blocks(stamp->at(cell) & grid[cell]); });
            count > 0) {
            ranked.emplace_back(-count, index);
        }
    }
    std::ranges::sort(ranked);
    std::vector<ObjectIndex> objects(ranked.size());
    std::ranges::transform(ranked, objects.begin(), [](const auto& entry) { return entry.second; });
    return objects;
}

std::vector<Cell> blocked_by_ground(const StaticLayer& layer, BlockMask mask, std::vector<Cell> cells) {
    std::erase_if(cells, [&, bare = layer.bare()](Cell cell) { return !mask.blocks((*bare)[cell]); });
    return cells;
}

Culprit blame(const StaticLayer& layer, BlockMask mask, std::vector<Cell> cells) {
    const std::vector<Cell> ground = blocked_by_ground(layer, mask, cells);
    std::vector<Cell> open_ground = cells;
    std::erase_if(open_ground, [&, bare = layer.bare()](Cell cell) { return mask.blocks((*bare)[cell]); });
    std::vector<ObjectIndex> objects = objects_blocking(layer, mask, open_ground);
    Culprit culprit{.name = "the edge of the map"};
    if (!objects.empty() && open_ground.size() >= ground.size()) {
        culprit = blame_objects(layer, objects);
    } else if (!cells.empty()) {
        culprit = blame_ground(layer, mask, ground.empty() ? cells : ground);
    }
    culprit.objects = std::move(objects);
    culprit.cells = std::move(cells);
    return culprit;
}

std::string name_objects(const StaticLayer& layer, std::span<const ObjectIndex> objects) {
    return objects.size() == 2 ? fmt::format("{} and {}", layer.objects()[objects.front()].label(),
                                             layer.objects()[objects.back()].label())
                               : name_first_of(layer, objects);
}

} // namespace fairway::analysis
