#include "warcraft/sim/compiled_scenario.hpp"

#include "warcraft/layer/staging.hpp"
#include "warcraft/sim/angles.hpp"

#include <utility>

namespace fairway::sim {
namespace {

using namespace warcraft;
using UnitsById = std::map<std::string, UnitIndex, std::less<>>;

/// Radians a tick. A unit that could not turn at all would never finish an order.
constexpr double least_turn_rate = 0.01;

Result<UnitDef> define_unit(const StaticLayer& layer, scenario::UnitEntry entry) {
    const Catalogue& catalogue = layer.map().catalogue;
    // A submerged form is its surfaced type under water, since that is what it becomes.
    const UnitType* given = catalogue.unit(entry.mover.type);
    const bool submerged = given != nullptr && given->abilities.submerge && given->abilities.submerge->starts_submerged;
    if (submerged && catalogue.unit(given->abilities.submerge->surfaced_type) != nullptr) {
        entry.mover.type = given->abilities.submerge->surfaced_type;
    }
    const Result<Mover> mover = resolve_mover(catalogue, entry.mover, layer.rules());
    if (!mover) {
        return fail(mover.error());
    }
    const std::string& plain_name = entry.mover.type.empty() ? entry.id : mover->type.name;
    return UnitDef{.id = entry.id,
                   .name = one_line(entry.name.empty() ? plain_name : entry.name),
                   .type = mover->type,
                   .policy = mover->policy,
                   .owner = entry.owner,
                   .appears = tick_at(entry.time),
                   .start = entry.at,
                   .facing = vector_of_degrees(entry.facing),
                   .starts_submerged = submerged,
                   .turn_per_tick =
                       vector_of_radians(std::clamp(mover->type.turn_rate, least_turn_rate, std::numbers::pi)),
                   .advance_cosine = vector_of_degrees(std::min(mover->type.advance_window, 180.0)).x};
}

Result<std::vector<UnitDef>> define_units(const StaticLayer& layer, const scenario::Scenario& scenario) {
    std::vector<UnitDef> units;
    for (const Object& object : layer.objects()) {
        if (scenario.map_units && object.kind == ObjectKind::unit && !object.removed && !object.dead) {
            const scenario::UnitEntry entry{.id = object.id,
                                            .mover = {.type = object.type, .speed = object.speed},
                                            .at = object.at,
                                            .facing = object.facing,
                                            .owner = object.owner};
            units.push_back(define_unit(layer, entry).value());
        }
    }
    for (std::size_t index = 0; index < scenario.units.size(); ++index) {
        Result<UnitDef> def = define_unit(layer, scenario.units[index]);
        if (!def) {
            return fail("units[{}]: {}", index, def.error().message);
        }
        if (def->type.structure) {
            return fail(R"(units[{}]: "{}" ({}) is a structure; list it under "objects")", index, def->type.id,
                        def->type.name);
        }
        units.push_back(std::move(*def));
    }
    std::map<std::string_view, int> uses_by_name;
    std::ranges::for_each(units, [&](const UnitDef& unit) { ++uses_by_name[unit.name]; });
    for (UnitDef& unit : units) {
        unit.label = uses_by_name[unit.name] == 1 ? unit.name : fmt::format("{} ({})", unit.name, one_line(unit.id));
    }
    return units;
}

Result<UnitOrObject> find_target(const StaticLayer& layer, const UnitsById& units, const scenario::OrderEntry& order) {
    const bool changes_layer = !scenario::needs_of(order.kind).units;
    if (const auto unit = units.find(order.target); unit != units.end() && !changes_layer) {
        return UnitOrObject::unit(unit->second);
    }
    const std::optional<ObjectIndex> object = layer.find_object(order.target);
    const ObjectKind kind = object ? layer.objects()[*object].kind : ObjectKind::unit;
    if (!object || (changes_layer && kind != ObjectKind::destructable && kind != ObjectKind::structure)) {
        return fail(R"(no {} has the id "{}")", changes_layer ? "destructable or structure" : "unit or object",
                    order.target);
    }
    return UnitOrObject::object(*object);
}

Result<ScheduledOrder> schedule_order(const StaticLayer& layer, const UnitsById& units,
                                      const scenario::OrderEntry& order) {
    ScheduledOrder scheduled{
        .tick = tick_at(order.time), .kind = order.kind, .to = order.to.value_or(WorldPoint{}), .queue = order.queue};
    for (const std::string& id : order.units) {
        const auto unit = units.find(id);
        if (unit == units.end()) {
            return fail(R"(no unit has the id "{}"{})", id,
                        scenario::is_map_id(id) ? R"(; the map's own need "map_units": true)" : "");
        }
        if (std::ranges::find(scheduled.units, unit->second) == scheduled.units.end()) {
            scheduled.units.push_back(unit->second);
        }
    }
    if (!order.target.empty()) {
        const Result<UnitOrObject> target = find_target(layer, units, order);
        if (!target) {
            return fail(target.error());
        }
        scheduled.target = *target;
    }
    if (order.kind == OrderKind::build) {
        Result<Object> site = make_placeable(layer.map().catalogue, order.type, scheduled.to, scenario::default_facing);
        if (!site) {
            return fail(site.error());
        }
        scheduled.to = site->at = snapped_position(*site);
        scheduled.site = std::move(*site);
    }
    return scheduled;
}

std::vector<ObjectChange> object_changes_in(std::span<const ScheduledOrder> orders) {
    std::vector<ObjectChange> changes;
    for (const ScheduledOrder& scheduled : orders) {
        if (scheduled.changes_layer()) {
            changes.push_back({scheduled.tick, scheduled.target.index, scheduled.kind == OrderKind::destroy});
        }
    }
    return changes;
}

} // namespace

std::optional<UnitIndex> CompiledScenario::find_unit(std::string_view id) const {
    const auto found = std::ranges::find(units, id, &UnitDef::id);
    return found == units.end() ? std::nullopt : std::optional<UnitIndex>(found - units.begin());
}

Tick CompiledScenario::last_scheduled_tick() const {
    Tick last = orders.empty() ? 0 : orders.back().tick;
    for (const UnitDef& def : units) {
        last = std::max(last, def.appears);
    }
    return last;
}

Result<CompiledScenario> compile(LayerPointer layer, const scenario::Scenario& scenario) {
    Result<std::vector<UnitDef>> units = define_units(*layer, scenario);
    if (!units) {
        return fail(units.error());
    }
    CompiledScenario compiled{.layer = std::move(layer), .units = std::move(*units), .planner = scenario.planner};
    UnitsById by_id;
    for (UnitIndex index = 0; index < compiled.units.size(); ++index) {
        if (!by_id.emplace(compiled.units[index].id, index).second) {
            return fail(R"(the id "{}" belongs to one of the map's own units)", compiled.units[index].id);
        }
    }
    for (std::size_t index = 0; index < scenario.orders.size(); ++index) {
        Result<ScheduledOrder> scheduled = schedule_order(*compiled.layer, by_id, scenario.orders[index]);
        if (!scheduled) {
            return fail("orders[{}]: {}", index, scheduled.error().message);
        }
        compiled.orders.emplace_back(std::move(*scheduled)).entry = index;
    }
    std::ranges::sort(compiled.orders, {},
                      [](const ScheduledOrder& scheduled) { return std::pair(scheduled.tick, scheduled.entry); });
    compiled.layers = std::make_shared<const LayerSequence>(compiled.layer, object_changes_in(compiled.orders));
    return compiled;
}

} // namespace fairway::sim
