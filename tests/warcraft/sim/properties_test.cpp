#include "grid/legal_nodes.hpp"
#include "support/play.hpp"
#include "support/property.hpp"
#include "warcraft/sim/angles.hpp"

namespace fairway::test {
namespace {

constexpr GridSize size{48, 36};

void pick_order(Play& play, bool one_shot) {
    using enum OrderKind;
    const auto kind = static_cast<OrderKind>(pick(0, static_cast<int>(restore)));
    const scenario::OrderNeeds needs = scenario::needs_of(kind);
    scenario::OrderEntry order{.time = pick(0, 40) / 10.0,
                               .kind = kind == patrol && one_shot ? move : kind,
                               .type = needs.type ? "hhou" : "",
                               .queue = pick(0, 3) == 0};
    for (int count = needs.units ? pick(1, 4) : 0; count > 0; --count) {
        order.units.push_back(pick_from(play.scenario.units).id);
    }
    if (needs.to) {
        order.to = pick_point(size.rect().grown(2));
    } else if (needs.target) {
        order.target = !needs.units || kind == gate || pick(0, 4) == 0 ? pick_from(play.scenario.objects).id
                                                                       : pick_from(play.scenario.units).id;
    }
    play.scenario.orders.push_back(order);
}

/// Any orders on any map, with a bridge, a farm and a way gate.
void pick_and_run(Play& play, bool one_shot) {
    play.scenario.objects = {
        bridge(pick_point(size.rect()), {"MMMMMMMM", "BBBBBBBB", "BBBBBBBB", "BBBBBBBB", "MMMMMMMM"}),
        {.id = "farm", .type = "hhou", .at = pick_point(size.rect())},
        {.id = "gate", .type = "nwgt", .at = pick_point(size.rect()), .destination = pick_point(size.rect())}};
    for (int count = pick(1, 12); count > 0; --count) {
        scenario::UnitEntry& unit =
            play.add(std::to_string(count), pick_from(warcraft::moving_types), pick_point(size.rect()), pick(0, 56));
        unit.mover.speed = pick(100, 522);
        unit.owner = pick(0, 3) / 3;
        unit.time = pick(0, 3) == 0 ? pick(0, 20) / 10.0 : 0;
    }
    for (int count = pick(1, 14); count > 0; --count) {
        pick_order(play, one_shot);
    }
    play.run(one_shot ? limits::default_run_seconds : 20);
}

bool same(const sim::State& a, const sim::State& b) {
    return a.tick == b.tick && a.layer_changes == b.layer_changes &&
           std::ranges::equal(a.units, b.units, [](const sim::Unit& one, const sim::Unit& other) {
               return one.at == other.at && one.heading == other.heading && one.status == other.status &&
                      one.submerged == other.submerged && one.carried_by == other.carried_by &&
                      one.orders.size() == other.orders.size() && one.walk.has_value() == other.walk.has_value();
           });
}

void require_lawful_step(const sim::State& before, const sim::World& world, const sim::Unit& unit) {
    const sim::Unit& earlier = before.units[unit.index];
    const warcraft::MovePolicy& policy = world.def_of(unit).policy;
    if (!earlier.is_solid() || !unit.is_solid() || earlier.at == unit.at) {
        return;
    }
    // A bridge that falls in this tick does so after the step.
    const auto is_legal_on = [&](const warcraft::StaticLayer& layer) {
        return is_legal_node(layer.grid(), policy.mask, policy.footprint, layer.frame().cell_at(unit.at));
    };
    require(is_legal_on(world.layer()) || is_legal_on(*world.compiled().layers->after(before.layer_changes)),
            "it enters no illegal cell");
    require(unit.last_leap == world.tick() ||
                distance(earlier.at, unit.at) <= world.def_of(unit).type.speed * sim::tick_seconds + 1e-9,
            "it keeps to its speed");
    for (const sim::Unit& other : world.state().units) {
        const sim::Unit& other_earlier = before.units[other.index];
        if (other.is_solid() && other_earlier.is_solid() && world.body(unit).collides_with(world.body(other))) {
            const double touching = policy.radius + world.body(other).radius;
            require(distance(unit.at, other.at) >= std::min(touching, distance(earlier.at, other_earlier.at)) - 1e-6,
                    "it overlaps nobody further");
        }
    }
}

TEST(SimulationProperties, NoUnitEntersAnIllegalCellOverlapsFurtherOrExceedsItsSpeed) {
    for_all(150, [] {
        Play play(pick_rows(size));
        pick_and_run(play, false);
        for (sim::Simulation simulation(play.recording().compiled());
             simulation.state().tick < play.recording().last_tick();) {
            const sim::State before = simulation.state();
            simulation.step();
            for (const sim::Unit& unit : simulation.state().units) {
                require_lawful_step(before, simulation.world(), unit);
            }
        }
    });
}

TEST(SimulationProperties, EveryOneShotOrderEndsAndRestIsFinal) {
    for_all(300, [] {
        Play play(pick_rows(size));
        pick_and_run(play, true);
        sim::Simulation later(play.recording().compiled(), play.recording().final_state());
        require(later.is_at_rest(), "the run comes to rest");
        later.step();
        for (const sim::Unit& unit : later.state().units) {
            require(unit.status != UnitStatus::moving && unit.at == play.world().unit(unit.index).at,
                    "nobody moves any more");
        }
    });
}

TEST(SimulationProperties, ScrubbingBackAndReplayingGivesTheSameState) {
    for_all(60, [] {
        Play play(pick_rows(size));
        pick_and_run(play, false);
        sim::Simulation straight(play.recording().compiled());
        std::vector states{straight.state()};
        while (straight.state().tick < play.recording().last_tick()) {
            straight.step();
            states.push_back(straight.state());
        }
        std::optional<sim::Simulation> scrubbed;
        for (int count = 0; count < 10; ++count) {
            const sim::State& expected = states[pick(0, play.recording().last_tick())];
            play.recording().seek(scrubbed, expected.tick);
            require(same(scrubbed->state(), expected), "the state is the same");
        }
    });
}

TEST(Angles, TheSeriesAgreesWithTheLibrary) {
    for (int degrees = -720; degrees <= 720; degrees += 7) {
        const double radians = degrees * std::numbers::pi / 180;
        EXPECT_NEAR(sim::vector_of_degrees(degrees).x, std::cos(radians), 1e-14);
        EXPECT_NEAR(sim::vector_of_degrees(degrees).y, std::sin(radians), 1e-14);
    }
}

} // namespace
} // namespace fairway::test
