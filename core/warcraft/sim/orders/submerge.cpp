#include "warcraft/layer/heights.hpp"
#include "warcraft/sim/orders/orders.hpp"

// Submerge and surface. That the ability's duration is the delay is unconfirmed.
namespace fairway::sim {
namespace {

Outcome begin_depth_change(World& world, Unit& unit, Order& order) {
    const std::optional<warcraft::Abilities::Submerge>& ability = world.def_of(unit).type.abilities.submerge;
    const bool diving = order.kind() == OrderKind::submerge;
    if (!ability) {
        return refuse("It has no Submerge ability");
    }
    if (unit.submerged == diving) {
        return Ending{};
    }
    const Cell cell = world.layer().frame().cell_at(unit.at);
    if (diving && !warcraft::is_open_deep_water(world.layer(), cell)) {
        return refuse(world.layer().bridges().at(cell) != nullptr ? "Submerge is not possible on a bridge"
                                                                  : "Submerge needs water too deep to walk");
    }
    order.due = world.tick() + tick_at(ability->delay);
    return std::nullopt;
}

Outcome proceed_depth_change(World& world, Unit& unit, Order& order) {
    if (world.tick() < *order.due) {
        return std::nullopt;
    }
    world.change_body(unit, [](Unit& changing) { changing.submerged = !changing.submerged; });
    const EventKind kind = unit.submerged ? EventKind::submerged : EventKind::surfaced;
    world.report(unit, kind, event_names[kind]);
    return Ending{};
}

} // namespace

const OrderRules submerge_rules{begin_depth_change, proceed_depth_change};
const OrderRules surface_rules{begin_depth_change, proceed_depth_change};

} // namespace fairway::sim
