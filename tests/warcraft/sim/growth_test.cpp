// Legal scenarios whose time or memory could outgrow the job.

#include "support/play.hpp"
#include "warcraft/sim/query_layer.hpp"

namespace fairway::test {
namespace {

TEST(Growth, LargeStatesAreKeptLessOftenAndScrubbingStillFindsThem) {
    Play play(filled(40, 8, '.'));
    play.add("guard", MoveType::foot, centre(2, 2));
    play.add("mage", MoveType::foot, centre(2, 6));
    play.order({"mage"}, OrderKind::blink, centre(20, 6)).time = 0.3;
    play.order({"guard"}, OrderKind::patrol, centre(36, 2));
    // A simulation reports only what it has replayed, so the blink at tick 10 tells where it began.
    const auto begins_before_the_blink = [&] {
        std::optional<sim::Simulation> scrubbed;
        play.recording().seek(scrubbed, 40);
        return !scrubbed->events().empty();
    };
    play.run(120);
    EXPECT_FALSE(begins_before_the_blink());

    play.scenario.orders.resize(10'000, {.units = {"guard"}, .kind = OrderKind::stop, .queue = true});
    play.run(120);
    EXPECT_TRUE(begins_before_the_blink());
    sim::Simulation straight(play.recording().compiled());
    std::optional<sim::Simulation> scrubbed;
    for (const sim::Tick tick : {63, 64, 1000, 1050, 3999}) {
        while (straight.state().tick < tick) {
            straight.step();
        }
        play.recording().seek(scrubbed, tick);
        EXPECT_EQ(scrubbed->world().unit(0).at, straight.world().unit(0).at) << "tick " << tick;
    }
}

TEST(Growth, OnlyTheLayersThatAreInUseAreKept) {
    const warcraft::LayerPointer layer = drawn_layer(filled(512, 512, '.'), {textured(centre(4, 4), {"R"})});
    scenario::Scenario scenario;
    for (std::size_t count = 0; count < limits::object_changes; ++count) {
        scenario.orders.push_back({.time = static_cast<double>(count),
                                   .kind = count % 2 == 0 ? OrderKind::destroy : OrderKind::restore,
                                   .target = "thing"});
    }
    const sim::CompiledScenario compiled = must(sim::compile(layer, scenario));
    const warcraft::LayerPointer held = compiled.layers->after(1);
    const std::weak_ptr passed = compiled.layers->after(2);
    EXPECT_TRUE(compiled.layers->after(9999)->objects()[0].dead);
    EXPECT_FALSE(compiled.layers->after(5000)->objects()[0].dead);
    EXPECT_TRUE(passed.expired());
    EXPECT_EQ(compiled.layers->at(0), held);
    EXPECT_NE(held->grid().row(4).data(), layer->grid().row(4).data());
    EXPECT_EQ(held->grid().row(400).data(), layer->grid().row(400).data()) << "what did not change is shared";
}

TEST(Growth, TheNearestPlaceIsFoundFromFarInlandAndNoneOnAMapWithoutOne) {
    Play play(Rows(9, std::string(5, '~') + std::string(200, '.')));
    play.add("ship", MoveType::floating, centre(1, 1), 8);
    play.add("moored", MoveType::floating, centre(4, 8), 8);
    play.add("hulk", MoveType::floating, centre(100, 4), 8).mover.footprint = 6;
    play.run();
    const sim::QueryLayer layer(play.world(), play.unit("ship"));
    EXPECT_EQ(layer.nearest_legal(centre(200, 4)), centre(4, 4));
    EXPECT_EQ(layer.nearest_legal(centre(200, 8)), centre(4, 7));
    EXPECT_EQ(sim::QueryLayer(play.world(), play.unit("hulk")).nearest_legal(centre(200, 4)), std::nullopt);
}

} // namespace
} // namespace fairway::test
