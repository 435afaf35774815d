// What a static layer builds on first use, and keeps in its map's cache.

#include "base/cache.hpp"
#include "routing/index/route_index.hpp"
#include "warcraft/layer/ground.hpp"
#include "warcraft/layer/nav_grid.hpp"
#include "warcraft/retail/hierarchy.hpp"

namespace fairway::warcraft {
namespace {

/// Movers with one mask and footprint share their indexes. The result fits 16 bits.
std::uint32_t variant_of(const MovePolicy& policy) {
    return policy.mask.channels.bits | static_cast<unsigned>(policy.mask.match) << 8U |
           static_cast<unsigned>(policy.footprint.side) << 9U;
}

/// A failed attempt is kept too, so that it is not made again.
struct RouteIndexAttempt {
    std::shared_ptr<const NavGrid> nav_grid; ///< The index points into it.
    std::unique_ptr<const routing::RouteIndex> index;

    std::size_t bytes() const { return nav_grid->bytes() + (index ? index->bytes() : 0); }
};

} // namespace

std::shared_ptr<const NavGrid> StaticLayer::nav_grid(const MovePolicy& policy) const {
    return map_->cache->get<NavGrid>({this, variant_of(policy)}, [&] {
        const std::shared_ptr<const NavGrid> similar = map_->cache->latest<NavGrid>(variant_of(policy));
        return std::make_shared<const NavGrid>(*this, policy.mask, policy.footprint, similar.get());
    });
}

std::shared_ptr<const routing::RouteIndex> StaticLayer::route_index(const MovePolicy& policy,
                                                                    std::uint16_t most_corners) const {
    const auto attempt =
        map_->cache->get<RouteIndexAttempt>({this, variant_of(policy) | std::uint32_t{most_corners} << 16U}, [&] {
            const std::shared_ptr<const NavGrid> grid = nav_grid(policy);
            return std::make_shared<const RouteIndexAttempt>(RouteIndexAttempt{
                grid, routing::RouteIndex::build(grid->nodes, map_->costs.steps, grid->links, most_corners)});
        });
    return {attempt, attempt->index.get()};
}

std::shared_ptr<const FlagGrid> StaticLayer::bare() const {
    return map_->cache->get<FlagGrid>({this}, [this] { return std::make_shared<const FlagGrid>(bare_ground(*this)); });
}

LayerPointer StaticLayer::under_retail_rules() const {
    if (rules_.name == retail_rules.name) {
        return shared_from_this();
    }
    return map_->cache->get<StaticLayer>(
        {this}, [this] { return std::make_shared<const StaticLayer>(map_, contents_, retail_rules); });
}

std::shared_ptr<const retail::Hierarchy> StaticLayer::hierarchy(MoveType type, bool with_gates) const {
    const Channels own = usual_policy(type, retail_rules).mask.channels;
    const Channels blocking = own == nowalk ? nowalk | nofly : own; // The game's one for the ground counts nofly too.
    return map_->cache->get<retail::Hierarchy>({this, blocking.bits | (with_gates ? 1U << 8U : 0)}, [&] {
        return std::make_shared<const retail::Hierarchy>(under_retail_rules()->make_hierarchy(blocking, with_gates));
    });
}

retail::Hierarchy StaticLayer::make_hierarchy(Channels blocking, bool with_gates) const {
    std::vector<retail::GateEntry> gates;
    for (const Object& object : objects()) {
        if (with_gates && object.gate && object.is_standing()) {
            gates.push_back(
                {frame().cells_in(object.gate->entry),
                 object.gate->is_active() ? std::optional(frame().cell_at(*object.gate->destination)) : std::nullopt});
        }
    }
    if (!map_->is_repainted()) {
        return {grid_, {blocking}, gates};
    }
    // `SetTerrainPathable` leaves the game's hierarchy as it was.
    FlagGrid terrain = contents_.terrain;
    for (const Cell cell : terrain.size().rect()) {
        terrain[cell] = terrain[cell] == map_->terrain[cell] ? map_->placed->terrain[cell] : terrain[cell];
    }
    return {StaticLayer(map_->placed, {map_->placed->terrain, terrain, objects()}, rules_).grid_, {blocking}, gates};
}

} // namespace fairway::warcraft
