#include "render/warcraft/scenery.hpp"

#include "base/cell_sets.hpp"
#include "render/blur.hpp"
#include "render/map_palette.hpp"

#include <numbers>
#include <set>
#include <utility>

namespace fairway::render {
namespace {

using scenario::ObjectClass;
using warcraft::Object;
using warcraft::ObjectKind;

/// These three are in world units.
constexpr double deck_thickness = 12;
constexpr double rail_height = 16;
constexpr double foundation_depth = 16; ///< Keeps a solid on a slope from hovering.

/// The ways in which one tree or boulder differs from the next.
enum class Trait : std::uint8_t { tone = 1, height, turn };

/// From 0 to 1, and always the same for one place, so that a wood is not a row of copies.
double variety(WorldPoint at, Trait trait) {
    const auto salt = static_cast<std::uint32_t>(trait);
    auto hash = static_cast<std::uint32_t>(std::lround(at.x)) * 0x9E3779B1U ^
                (static_cast<std::uint32_t>(std::lround(at.y)) + salt) * 0x85EBCA77U;
    hash = (hash ^ hash >> 15U) * 0x2C1B3C6DU;
    return (hash >> 16U) / 65535.0;
}

/// Covers the chosen cells of `area` with few rectangles.
template <typename Chosen>
std::vector<CellRect> rectangles_in(const CellRect& area, const Chosen& chosen) {
    std::vector<Cell> cells;
    for (const Cell cell : area) {
        if (chosen(cell)) {
            cells.push_back(cell);
        }
    }
    return rects_of(cells);
}

Cover deck_cover(std::span<const Cell> surface, const CellRect& stamp) {
    if (stamp.width != stamp.height) {
        return stamp.width > stamp.height ? Cover::deck_east : Cover::deck_north;
    }
    double lean = 0;
    double spread = 0; // Along x, less that along y.
    for (const Cell cell : surface) {
        const WorldVector from_middle{cell.x - stamp.x - (stamp.width - 1) / 2.0,
                                      cell.y - stamp.y - (stamp.height - 1) / 2.0};
        lean += 2 * from_middle.x * from_middle.y;
        spread += from_middle.x * from_middle.x - from_middle.y * from_middle.y;
    }
    if (std::abs(lean) <= std::abs(spread)) {
        return spread >= 0 ? Cover::deck_east : Cover::deck_north;
    }
    return lean > 0 ? Cover::deck_north_east : Cover::deck_north_west;
}

Cover cover_of(const Object& object) {
    if (object.kind == ObjectKind::doodad) {
        return contains_ignoring_case(object.name, "tree") ? Cover::wood : Cover::rock;
    }
    switch (object.object_class) {
    case ObjectClass::tree: return Cover::wood;
    case ObjectClass::structure: return Cover::building;
    case ObjectClass::bridge: return object.dead ? Cover::wreck : Cover::rail;
    case ObjectClass::decoration: return Cover::blocker;
    default: return Cover::debris;
    }
}

/// The `Prop::owner` of an object's props. Bridges come first, so that what stands on one covers it.
std::uint32_t owner_for(warcraft::ObjectIndex object, bool is_bridge) {
    return static_cast<std::uint32_t>(object) | (is_bridge ? 0 : 1U << 31U);
}

/// Adds the props of objects to a scene, and lays their cover on those of its cells that lie in `areas`.
class SceneBuilder {
public:
    SceneBuilder(const warcraft::StaticLayer& layer, std::span<const CellRect> areas, Scene& scene)
        : layer_(layer), areas_(areas), scene_(scene) {}

    /// `objects` is in order.
    void add(std::span<const warcraft::ObjectIndex> objects) {
        for (const warcraft::ObjectIndex index : objects) {
            if (const warcraft::Bridge* bridge = layer_.bridges().of(index)) {
                owner_ = owner_for(index, true);
                add_bridge(*bridge);
            }
        }
        for (const warcraft::ObjectIndex index : objects) {
            const Object& object = layer_.objects()[index];
            const bool drawn = (object.is_stamped() || object.kind == ObjectKind::doodad) && !object.is_bridge();
            if (const std::optional<Stamp> stamp = drawn ? object.stamp(layer_.frame()) : std::nullopt) {
                owner_ = owner_for(index, false);
                add_object(object, *stamp);
            }
        }
    }

private:
    void add_bridge(const warcraft::Bridge& bridge) {
        const Object& object = layer_.objects()[bridge.object];
        const Stamp stamp = *object.stamp(layer_.frame());
        const bool visible = object.object_class == ObjectClass::bridge;
        const Cover cover = visible ? deck_cover(bridge.surface(), stamp.cells()) : Cover::platform;
        for (const Cell cell : bridge.surface()) {
            set_cover(cell, std::max(cover_at(cell), cover));
        }
        if (cover == Cover::deck_north_east || cover == Cover::deck_north_west) {
            add_diagonal_solids(bridge, stamp, cover);
            return;
        }
        const auto is_on_top = [&](Cell cell) { return layer_.bridges().at(cell) == &bridge; };
        for (const CellRect& slab : rectangles_in(cells_under(stamp), is_on_top)) {
            add_prop(Shape::box, cover, slab, bridge.height - deck_thickness, deck_thickness,
                     visible ? palette::deck : palette::platform);
        }
        for (const CellRect& rail : lay(stamp, Cover::rail)) {
            add_prop(Shape::box, Cover::rail, rail, bridge.height - deck_thickness, deck_thickness + rail_height,
                     palette::rail.lit(1.25));
        }
    }

    void add_object(const Object& object, const Stamp& stamp) {
        const Cover cover = cover_of(object);
        if (cover == Cover::building) {
            lay_yard(stamp);
        }
        const std::vector<CellRect> blocks = lay(stamp, cover);
        for (const CellRect& block : blocks) {
            add_solid(cover, block, blocks.size() == 1);
        }
    }

    Cover cover_at(Cell cell) const { return std::as_const(scene_.cells)[cell].cover; }

    void set_cover(Cell cell, Cover cover) {
        if (std::ranges::any_of(areas_, [=](const CellRect& area) { return area.contains(cell); })) {
            scene_.cells[cell].cover = cover;
        }
    }

    CellRect cells_under(const Stamp& stamp) const { return stamp.cells().clipped(scene_.cells.size().rect()); }

    void add_diagonal_solids(const warcraft::Bridge& bridge, const Stamp& stamp, Cover deck) {
        const Cover rail = deck == Cover::deck_north_east ? Cover::rail_north_east : Cover::rail_north_west;
        std::vector<Cell> rail_cells;
        for (const CellRect& block : lay(stamp, rail)) {
            for (const Cell cell : block) {
                rail_cells.push_back(cell);
            }
        }
        const double foot = bridge.height - deck_thickness;
        add_diagonal_box(deck, bridge.surface(), foot, deck_thickness, palette::deck);
        for (const std::vector<Cell>& side : touching_groups(std::move(rail_cells))) {
            add_diagonal_box(rail, side, foot, deck_thickness + rail_height, palette::rail.lit(1.25));
        }
    }

    /// A box round the middles of `cells`, turned by 45 degrees.
    void add_diagonal_box(Cover cover, std::span<const Cell> cells, double z, double height, Colour colour) {
        if (cells.empty() || scene_.props.size() == most_props) {
            return;
        }
        const auto turned = [](WorldPoint point, double sign) {
            return WorldPoint{(point.x + sign * point.y) / std::numbers::sqrt2,
                              (point.y - sign * point.x) / std::numbers::sqrt2};
        };
        const WorldPoint first = turned(layer_.frame().centre(cells.front()), 1);
        WorldRect area{first, first};
        for (const Cell cell : cells) {
            area = area.including(turned(layer_.frame().centre(cell), 1));
        }
        const WorldPoint centre = turned(area.centre(), -1);
        const WorldVector half = area.grown(2).size() * 0.5;
        const auto narrow = [](double value) { return static_cast<float>(value); };
        scene_.props.push_back({narrow(centre.x), narrow(centre.y), narrow(z), std::numbers::pi_v<float> / 4,
                                narrow(half.x), narrow(half.y), narrow(height), colour, Shape::box, cover, owner_});
    }

    void lay_yard(const Stamp& stamp) {
        for (const Cell cell : cells_under(stamp)) {
            if (!stamp.at(cell).empty() && cover_at(cell) == Cover::none) {
                set_cover(cell, Cover::yard);
            }
        }
    }

    /// Covers the cells that the stamp really blocks, and returns them.
    std::vector<CellRect> lay(const Stamp& stamp, Cover cover) {
        std::vector<CellRect> blocks = rectangles_in(
            cells_under(stamp), [&](Cell cell) { return (stamp.at(cell) & layer_.grid()[cell]).has_all(red_pixel); });
        for (const CellRect& block : blocks) {
            for (const Cell cell : block) {
                set_cover(cell, cover);
            }
        }
        return blocks;
    }

    /// `whole` says that the block is all of its object.
    void add_solid(Cover cover, const CellRect& block, bool whole) {
        const WorldPoint centre = layer_.frame().area(block).centre();
        const warcraft::Elevation elevation = layer_.map().relief(centre);
        const double foot = elevation.ground - foundation_depth;
        const double to_surface = elevation.wet() - foot;
        const double side = cell_side * std::min(block.width, block.height);
        const bool is_round = whole && block.width == block.height && block.width <= 8;
        const double tone = 0.9 + 0.22 * variety(centre, Trait::tone);
        if (cover == Cover::wood && is_round) {
            add_prop(Shape::tree, cover, block, elevation.wet() - 6,
                     side * (0.8 + 0.35 * variety(centre, Trait::height)), palette::crown.lit(tone * 1.06));
        } else if (cover == Cover::rock && is_round) {
            add_prop(Shape::boulder, cover, block, foot,
                     to_surface + side * (0.22 + 0.14 * variety(centre, Trait::height)), palette::rock.lit(tone));
        } else if (cover == Cover::building) {
            const double walls = to_surface + (whole ? 28 + side * 0.1 : 48);
            add_prop(Shape::box, cover, block, foot, walls, palette::building);
            if (whole) {
                add_prop(Shape::roof, cover, block, foot + walls, side * 0.16, palette::roof);
            }
        } else if (cover != Cover::blocker && cover != Cover::wreck) {
            add_prop(Shape::box, cover, block, foot, to_surface + 28,
                     cover == Cover::debris ? palette::debris : palette::rock);
        }
    }

    void add_prop(Shape shape, Cover cover, const CellRect& cells, double z, double height, Colour colour) {
        if (scene_.props.size() == most_props) {
            return;
        }
        const WorldRect area = layer_.frame().area(cells);
        const bool is_natural = shape == Shape::tree || shape == Shape::boulder;
        const auto narrow = [](double value) { return static_cast<float>(value); };
        scene_.props.push_back({narrow(area.centre().x), narrow(area.centre().y), narrow(z),
                                is_natural ? narrow(6.28 * variety(area.centre(), Trait::turn)) : 0,
                                narrow(area.size().x / 2), narrow(area.size().y / 2), narrow(height), colour, shape,
                                cover, owner_});
    }

    const warcraft::StaticLayer& layer_;
    std::span<const CellRect> areas_;
    Scene& scene_;
    std::uint32_t owner_ = 0;
};

void lay_ground(const warcraft::StaticLayer& layer, const CellRect& area, SharedTable<CoverCell>& cells) {
    for (const Cell cell : area) {
        cells[cell] = {.flags = layer.grid()[cell],
                       .border = static_cast<std::uint8_t>(layer.terrain()[cell].has_all(every_channel) ? 255 : 0)};
    }
}

/// A shadow reaches one cell beyond what casts it, so those round `changed` are cast again too.
void cast_shadows(const CellRect& changed, SharedTable<CoverCell>& cells) {
    const CellRect casting = changed.grown(2).clipped(cells.size().rect());
    const CellStep offset = casting.south_west() - Cell{};
    CellTable<std::uint8_t> shadows({casting.width, casting.height});
    for (const Cell cell : casting) {
        const Cover cover = std::as_const(cells)[cell].cover;
        const bool is_flat =
            cover == Cover::none || cover == Cover::yard || cover == Cover::blocker || cover == Cover::platform;
        shadows[cell - offset] = is_flat ? 0 : 255;
    }
    blur(shadows, [](int before, int middle, int after) {
        return static_cast<std::uint8_t>((before + 2 * middle + after) / 4);
    });
    for (const Cell cell : changed.grown(1).clipped(casting)) {
        cells[cell].shadow = shadows[cell - offset];
    }
}

/// Draws `areas` of the scene afresh. Returns the objects that lie there, whose props it has added.
std::vector<warcraft::ObjectIndex> draw_areas(const warcraft::StaticLayer& layer, std::span<const CellRect> areas,
                                              Scene& scene) {
    std::vector<warcraft::ObjectIndex> objects;
    for (const CellRect& area : areas) {
        lay_ground(layer, area, scene.cells);
        std::ranges::copy(layer.objects_in(area), std::back_inserter(objects));
    }
    std::ranges::sort(objects);
    objects.erase(std::ranges::unique(objects).begin(), objects.end());
    SceneBuilder(layer, areas, scene).add(objects);
    for (const CellRect& area : areas) {
        cast_shadows(area, scene.cells);
    }
    return objects;
}

} // namespace

std::shared_ptr<const Scene> build_scene(const warcraft::StaticLayer& layer, std::shared_ptr<const Terrain> terrain) {
    Scene scene{.terrain = std::move(terrain), .cells = SharedTable<CoverCell>(layer.grid().size())};
    draw_areas(layer, std::array{scene.cells.size().rect()}, scene);
    return std::make_shared<const Scene>(std::move(scene));
}

LayerScene LayerScene::for_layer(const warcraft::LayerPointer& other) const {
    if (other == layer) {
        return *this;
    }
    if (&other->map() != &layer->map() || other->rules().name != layer->rules().name) {
        return {other, build_scene(*other, scene->terrain)};
    }
    Scene repaired{.terrain = scene->terrain, .cells = scene->cells};
    std::set<std::uint32_t> outdated;
    for (const auto& objects : {draw_areas(*other, changed_areas(*layer, *other), repaired),
                                other->objects().differences(layer->objects())}) {
        for (const warcraft::ObjectIndex object : objects) {
            outdated.insert({owner_for(object, true), owner_for(object, false)});
        }
    }
    const auto redrawn = std::ssize(repaired.props);
    std::ranges::copy_if(scene->props, std::back_inserter(repaired.props),
                         [&](const Prop& prop) { return !outdated.contains(prop.owner); });
    if (std::max(scene->props.size(), repaired.props.size()) >= most_props) {
        return {other, build_scene(*other, scene->terrain)}; // Which props are left out depends on all the others.
    }
    std::ranges::inplace_merge(repaired.props, repaired.props.begin() + redrawn, {}, &Prop::owner);
    return {other, std::make_shared<const Scene>(std::move(repaired))};
}

} // namespace fairway::render
