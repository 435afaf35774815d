#include "warcraft/sim/simulation.hpp"

#include "warcraft/layer/heights.hpp"
#include "warcraft/sim/formation.hpp"
#include "warcraft/sim/walking.hpp"

namespace fairway::sim {
namespace {

State before_the_start(const CompiledScenario& compiled) {
    State state;
    for (const UnitDef& def : compiled.units) {
        state.units.push_back(
            {.index = state.units.size(), .at = def.start, .heading = def.facing, .submerged = def.starts_submerged});
    }
    return state;
}

bool moves_in_formation(OrderKind kind) {
    return kind == OrderKind::move || kind == OrderKind::patrol || kind == OrderKind::attack_move;
}

} // namespace

Simulation::Simulation(const CompiledScenario& compiled) : world_(compiled, before_the_start(compiled)) {
    give_due_orders();
}

void Simulation::step() {
    ++world_.state().tick;
    for (Unit& unit : world_.state().units) {
        if (!unit.present || unit.carried_by || unit.orders.empty()) {
            continue;
        }
        Order& order = unit.orders.front();
        const Outcome outcome = order.begun ? rules_of(order.kind()).proceed(world_, unit, order) : std::nullopt;
        if (outcome) {
            end_order(unit, *outcome);
        }
        begin_orders(unit);
    }
    give_due_orders();
}

bool Simulation::is_at_rest() const {
    return world_.tick() >= last_scheduled_tick_ && std::ranges::all_of(state().units, [&](const Unit& unit) {
               // A pursuer that is in range has work again only if something has moved since it looked.
               return unit.orders.empty() || unit.carried_by ||
                      (unit.status == UnitStatus::arrived && unit.orders.size() == 1 &&
                       state().last_change < world_.tick());
           });
}

void Simulation::give_due_orders() {
    State& state = world_.state();
    for (Unit& unit : state.units) {
        if (!unit.present && world_.def_of(unit).appears == state.tick) {
            spawn(unit);
        }
    }
    const std::vector<ScheduledOrder>& orders = world_.compiled().orders;
    for (; state.next_order < orders.size() && orders[state.next_order].tick <= state.tick; ++state.next_order) {
        const ScheduledOrder& scheduled = orders[state.next_order];
        if (scheduled.changes_layer()) {
            change_layer(scheduled);
        } else {
            command(scheduled);
        }
    }
}

void Simulation::spawn(Unit& unit) {
    const WorldPoint wanted = unit.at;
    const std::optional<WorldPoint> room =
        world_.def_of(unit).policy.can_move() ? world_.room_near(unit, wanted) : wanted;
    world_.change_body(unit, [&](Unit& appearing) {
        appearing.present = true;
        appearing.at = room.value_or(wanted);
        appearing.status_since = appearing.last_leap = world_.tick();
    });
    if (!room) {
        world_.set_status(unit, UnitStatus::stranded);
        world_.report(unit, EventKind::stranded, "is stranded: it has no room where it was put, nor anywhere near");
    } else if (*room != wanted) {
        world_.report(unit, EventKind::unstuck,
                      fmt::format("had no room at {}, and appeared nearby", warcraft::describe_point(wanted)));
    }
    begin_orders(unit);
}

// A unit that has not appeared yet keeps its orders until it does.
void Simulation::command(const ScheduledOrder& scheduled) {
    std::vector<Order> orders =
        moves_in_formation(scheduled.kind)
            ? form_up(world_, scheduled)
            : std::vector(scheduled.units.size(), Order{.scheduled = &scheduled, .to = scheduled.to});
    for (std::size_t position = 0; position < scheduled.units.size(); ++position) {
        Unit& unit = world_.unit(scheduled.units[position]);
        if (unit.carried_by && !scheduled.queue) {
            world_.report(unit, EventKind::refused,
                          refuse("It is aboard " + world_.label(UnitOrObject::unit(*unit.carried_by))).predicate);
            continue;
        }
        if (!scheduled.queue) {
            unit.orders.clear();
        }
        unit.orders.push_back(std::move(orders[position]));
        begin_orders(unit);
    }
}

void Simulation::change_layer(const ScheduledOrder& scheduled) {
    world_.change_layer(scheduled.target.index);
    ++world_.state().surroundings;
    world_.state().last_change = world_.tick();
    const warcraft::Object& object = world_.layer().objects()[scheduled.target.index];
    const EventKind kind = object.dead ? EventKind::destroyed : EventKind::restored;
    const std::string event_text = fmt::format("{} was {}", object.label(), event_names[kind]);
    world_.events().push_back({.tick = world_.tick(), .kind = kind, .at = object.at, .text = event_text + "."});

    for (Unit& unit : world_.state().units) {
        if (!unit.present || unit.carried_by || !world_.def_of(unit).policy.can_move()) {
            continue;
        }
        const bool legal = world_.nav_grid(unit).is_legal(unit.at);
        if (!legal && unit.status != UnitStatus::stranded) {
            unit.orders.clear();
            end_order(unit, {UnitStatus::stranded, "is stranded where it cannot stand, because " + event_text});
        } else if (legal && unit.status == UnitStatus::stranded) {
            world_.set_status(unit, UnitStatus::idle);
        } else if (unit.walk && unit.walk->plan) {
            replan(world_, unit);
        }
    }
}

void Simulation::begin_orders(Unit& unit) {
    while (unit.present && !unit.carried_by && !unit.orders.empty() && !unit.orders.front().begun) {
        Order& order = unit.orders.front();
        order.begun = true;
        world_.come_to_rest(unit);
        if (const Outcome outcome = rules_of(order.kind()).begin(world_, unit, order)) {
            end_order(unit, *outcome);
        } else {
            world_.set_status(unit, UnitStatus::moving);
        }
    }
}

void Simulation::end_order(Unit& unit, const Ending& ending) {
    if (!unit.orders.empty()) {
        unit.orders.erase(unit.orders.begin());
    }
    world_.come_to_rest(unit);
    unit.status = ending.status;
    unit.status_since = world_.tick(); // Also after an instant order, which never left the status.
    if (!ending.predicate.empty()) {
        // Each status in which an order can end with something to say has an event of the same name.
        world_.report(unit, *event_names.find(scenario::unit_status_names[ending.status]), ending.predicate);
    }
}

double render_height(const World& world, const Unit& unit) {
    const UnitDef& def = world.def_of(unit.carried_by ? world.unit(*unit.carried_by) : unit);
    return warcraft::render_height(world.layer(), def.policy.type, def.type.move_height, unit.at);
}

bool is_swimming(const World& world, const Unit& unit) {
    return !unit.carried_by && warcraft::stance_at(world.layer(), world.def_of(unit).policy.type, unit.at).footing ==
                                   warcraft::Footing::swimming;
}

} // namespace fairway::sim
