#include "support/play.hpp"
#include "warcraft/sim/query_layer.hpp"

namespace fairway::test {
namespace {

using enum MoveType;

struct Meeting {
    bool goal_displaced = false;
    bool step_fails = false;

    bool operator==(const Meeting&) const = default;
};

constexpr Meeting collide{true, true};
constexpr Meeting ignore{false, false};

/// Sends `mover` to where `blocker` stands, in open shallows.
Meeting meet(MoveType mover, MoveType blocker) {
    Play play(filled(12, 7, '-'));
    play.add("mover", mover, centre(1, 3), 8);
    play.add("blocker", blocker, centre(8, 3), 8);
    play.order({"mover"}, OrderKind::move, centre(8, 3));
    play.run(0);
    const bool step_fails =
        play.world().first_hit(play.world().body(play.unit("mover")), centre(8, 3), sim::Among::all).has_value();
    play.run();
    EXPECT_EQ(play.status("mover"), "arrived");
    return {play.unit("mover").at != centre(8, 3), step_fails};
}

/// Whether `mover` gets past an oncoming `other` in a corridor that fits one.
bool passes_in_a_corridor(MoveType mover, MoveType other) {
    Play play(filled(30, 2, '-'));
    play.add("mover", mover, centre(2, 1), 31);
    play.add("other", other, centre(27, 1), 31).facing = 180;
    play.order({"mover"}, OrderKind::move, centre(24, 1));
    play.order({"other"}, OrderKind::move, centre(5, 1));
    play.run();
    return play.status("mover") == "arrived";
}

TEST(Acceptance, Case8OnlySharedDomainsDisplaceAGoalOrStopAStep) {
    for (const MoveType mover : {foot, floating, amph, fly}) {
        for (const MoveType blocker : {foot, floating, amph, fly}) {
            const bool shared =
                mover == blocker || (mover != fly && blocker != fly && (mover == amph || blocker == amph));
            EXPECT_EQ(meet(mover, blocker), shared ? collide : ignore)
                << scenario::move_type_names[mover] << " to " << scenario::move_type_names[blocker];
        }
    }
}

TEST(NavalContract, AnAmphibiousDestinationRejectsAGroundOrASeaUnit) {
    for (const MoveType blocker : {foot, floating}) {
        EXPECT_EQ(sim::channels_stamped(warcraft::policy_for(amph, 8), warcraft::policy_for(blocker, 8)),
                  nowalk | nowater);
        EXPECT_EQ(meet(amph, blocker), collide);
    }
}

TEST(NavalContract, GroundAndSeaMoversIgnoreEachOther) {
    EXPECT_EQ(meet(foot, floating), ignore);
    EXPECT_EQ(meet(floating, foot), ignore);
}

TEST(NavalContract, AMovingFloatIgnoresGroundUnitsAndHitsSeaUnits) {
    EXPECT_TRUE(passes_in_a_corridor(floating, foot));
    EXPECT_FALSE(passes_in_a_corridor(floating, floating));
}

TEST(NavalContract, AMovingAmphHitsBoth) {
    EXPECT_FALSE(passes_in_a_corridor(amph, foot));
    EXPECT_FALSE(passes_in_a_corridor(amph, floating));
}

TEST(Collision, DisabledUnitsAndThoseWithNoRadiusBlockNobody) {
    EXPECT_EQ(meet(foot, disabled), ignore);
    Play play(filled(12, 1, '.'));
    play.add("mover", foot, centre(0, 0), 8);
    play.add("ghost", foot, centre(5, 0), 0);
    play.order({"mover"}, OrderKind::move, centre(5, 0));
    play.run();
    EXPECT_EQ(play.unit("mover").at, centre(5, 0));
}

TEST(Collision, AStructuresCircleClosesAGapThatAPlainRouteCallsOpenButNeverToFlyers) {
    for (const MoveType type : {foot, floating, fly}) {
        Play play(filled(30, 8, '-'));
        play.scenario.objects = {{.id = "farm", .type = "hhou", .at = {{480, 64}}}};
        play.add("giant", type, {96, 192}, 90);
        play.order({"giant"}, OrderKind::move, WorldPoint{864, 192});
        play.run();
        EXPECT_EQ(route(play.world().shared_layer(), type, {3, 6}, {27, 6}, 90).status, RouteStatus::reached);
        EXPECT_EQ(play.status("giant"), type == fly ? "arrived" : "partial");
        EXPECT_EQ(static_cast<bool>(mentions(play.event_log(), "Farm at (480, 64) is in the way")), type != fly);
    }
}

TEST(Collision, AUnitWhoseFootprintOverlapsTheRequestersIsNotStamped) {
    Play play(filled(12, 6, '.'));
    play.add("asker", foot, {66, 80}, 16);
    play.add("neighbour", foot, {104, 80}, 16);
    play.add("stranger", foot, {300, 80}, 16);
    play.run();
    const sim::QueryLayer layer(play.world(), play.unit("asker"));
    EXPECT_EQ(layer.stamp_of(play.unit("neighbour")), std::nullopt);
    EXPECT_EQ(layer.stamp_of(play.unit("stranger")), (CellRect{8, 1, 2, 2}));
}

} // namespace
} // namespace fairway::test
