#include "render/warcraft/scenery.hpp"
#include "support/drawn_maps.hpp"
#include "support/property.hpp"

// An edited layer is repaired from the one before it, and so are its nav grids and its scene. None of that may show.
namespace fairway::test {
namespace {

using namespace warcraft;

/// Crowded, so that decks, rails, trees and gates overlap.
LayerPointer pick_crowded_layer(GridSize size) {
    std::vector<scenario::ObjectEntry> objects;
    for (int count = 0; count < 3; ++count) {
        objects.push_back(bridge(pick_point(size.rect()), {"MMMMMMM", "BBBBBBB", "BBBBBBB", "BBBBBBB", "MMMMMMM"}));
        objects.push_back(textured(pick_point(size.rect()), {"RG.", "R.Y"}, 90 * pick(0, 3)));
        objects.push_back({.type = "LTlt", .at = pick_point(size.rect())});
    }
    objects.push_back({.type = "nwgt", .at = pick_point(size.rect()), .destination = pick_point(size.rect())});
    for (std::size_t index = 0; index < objects.size(); ++index) {
        objects[index].id = std::to_string(index);
    }
    return drawn_layer(pick_rows(size), std::move(objects));
}

LayerPointer pick_edit_of(const StaticLayer& layer) {
    const auto object = static_cast<ObjectIndex>(pick(0, static_cast<int>(layer.objects().size()) - 1));
    const CellRect grid = layer.grid().size().rect();
    std::vector<Cell> cells;
    for (const Cell cell : CellRect::of(pick_cell(grid)).grown(pick(0, 4)).clipped(grid)) {
        cells.push_back(cell);
    }
    switch (pick(0, 4)) {
    case 0: return layer.with_painted(cells, pick_from(std::array{nowalk, nowater}));
    case 1: return layer.with_cleared(cells, pick_from(std::array{nowalk, nowater}));
    case 2: return layer.without([&](ObjectIndex index) { return index == object; });
    default: return layer.with_object(object, !layer.objects()[object].dead);
    }
}

/// Calls `check` after each of a series of edits, with the repaired layer and one that is built from nothing.
void for_each_edit(const LayerPointer& first,
                   const std::function<void(const LayerPointer&, const StaticLayer&)>& check) {
    LayerPointer layer = first;
    for (int count = 0; count < 6; ++count) {
        const LayerPointer before = std::exchange(layer, pick_edit_of(*layer));
        const std::shared_ptr<const Map> map(layer, &layer->map());
        check(layer, StaticLayer(map, {layer->unpainted(), layer->terrain(), layer->objects()}));
    }
}

TEST(LayerRepair, GivesTheFlagsBridgesAndNodesOfALayerBuiltAfresh) {
    for_all(60, [] {
        const LayerPointer first = pick_crowded_layer({pick(12, 70), pick(12, 70)});
        const MovePolicy policy = policy_for(pick_from(moving_types), pick(0, 50));
        first->nav_grid(policy);
        for_each_edit(first, [&](const LayerPointer& repaired, const StaticLayer& fresh) {
            require(repaired->grid() == fresh.grid(), "same flags");
            require(repaired->active_gates() == fresh.active_gates(), "same gates");
            for (const Cell cell : fresh.grid().size().rect()) {
                const auto top = [&](const StaticLayer& layer) {
                    const Bridge* bridge = layer.bridges().at(cell);
                    return bridge != nullptr ? std::optional(std::pair(bridge->object, bridge->height)) : std::nullopt;
                };
                require(top(*repaired) == top(fresh), "same bridge on top, at the same height");
            }
            const NavGrid unaided(fresh, policy.mask, policy.footprint);
            require(repaired->nav_grid(policy)->nodes.rows() == unaided.nodes.rows(), "same nodes");
        });
    });
}

TEST(LayerRepair, GivesTheSceneOfALayerBuiltAfresh) {
    for_all(40, [] {
        const LayerPointer first = pick_crowded_layer({pick(12, 50), pick(12, 50)});
        render::LayerScene shown{first, render::build_scene(*first, nullptr)};
        for_each_edit(first, [&](const LayerPointer& repaired, const StaticLayer& fresh) {
            shown = shown.for_layer(repaired);
            const std::shared_ptr<const render::Scene> expected = render::build_scene(fresh, nullptr);
            require(shown.scene->cells == expected->cells, "same cells");
            require(shown.scene->props == expected->props, "same props");
        });
    });
}

} // namespace
} // namespace fairway::test
