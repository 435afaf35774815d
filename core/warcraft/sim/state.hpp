#pragma once

#include "routing/smoothing.hpp"
#include "warcraft/routes/approach.hpp"
#include "warcraft/sim/compiled_scenario.hpp"

#include <variant>

namespace fairway::sim {

/// Walk until the gap to `target` is `range` at most.
struct Approach {
    warcraft::Target target;
    double range = 0;
};

/// An exact point, something to walk up to, or the entry of a way gate.
using Destination = std::variant<WorldPoint, Approach, WorldRect>;

/// A route that a unit is following. Plans never change, so states share them.
struct Plan {
    struct Leg {
        WorldPoint to;
        std::optional<warcraft::ObjectIndex> gate; ///< The leg is a jump through this way gate.
        double beyond = 0;                         ///< The length of all the later legs, in world units.
    };

    Tick made = 0;
    std::uint64_t surroundings = 0; ///< The value of `State::surroundings` when the plan was made.
    bool complete = false;          ///< False for a partial route.
    bool is_lost = false;           ///< A route exists, and the game's planner does not find it.
    std::vector<Leg> legs;
    std::vector<routing::Waypoint> raw;
};

/// A move under way.
struct Walk {
    Destination destination;
    /// Made on the walk's first tick, so that units that were ordered together are all moving by then.
    std::shared_ptr<const Plan> plan;
    std::size_t leg = 0;
    Tick last_replan_check = 0; ///< When the unit last considered replanning.

    double least_remaining = 0; ///< The shortest that the remaining route has been, in world units.
    Tick last_progress = 0;     ///< When the unit last lowered `least_remaining`.
    /// Ticks without progress, not counting those spent turning or regaining lost ground. A unit in a queue takes the
    /// count of the unit ahead if that is lower.
    int stalled_ticks = 0;
    std::optional<UnitOrObject> last_in_the_way;

    int yield_ticks = 0; ///< Ticks left to spend backing away from `yield_to`.
    UnitIndex yield_to = 0;
    bool just_yielded = false;
    /// A crowd at an exit makes it look worthwhile to jump back and try again, so a walk takes each way gate only once.
    std::vector<warcraft::ObjectIndex> gates_taken;
};

inline bool has_leg(const Walk& walk) {
    return walk.plan && walk.leg < walk.plan->legs.size();
}

/// The leg that the unit is on. Requires `has_leg`.
inline const Plan::Leg& leg_of(const Walk& walk) {
    return walk.plan->legs[walk.leg];
}

/// What a group order adds to each member's own order.
struct Formation {
    WorldPoint click;
    double arrival_radius = 0; ///< A member that ends this near to the click has arrived.
    double speed = 0;          ///< The slowest member's speed, in world units a second.
};

/// One unit's part of a scheduled order, and its progress.
struct Order {
    const ScheduledOrder* scheduled = nullptr;
    WorldPoint to; ///< The unit's goal. In a formation, this is its own slot.
    std::optional<Formation> formation;
    bool begun = false;

    WorldPoint patrol_from;
    std::optional<UnitIndex> enemy; ///< The enemy that the unit is chasing on an attack-move or a patrol.
    WorldPoint enemy_seen_at;
    std::vector<UnitIndex> enemies_met;    ///< Units never die in the simulation, so each enemy is chased only once.
    std::optional<Tick> due;               ///< When its next timed step happens, or its wait ends.
    std::optional<WorldPoint> reported_at; ///< Where a pursuing unit last reported that it was in range.

    OrderKind kind() const { return scheduled->kind; }
};

struct Unit {
    UnitIndex index = 0;
    bool present = false; ///< It has appeared.
    WorldPoint at;
    WorldVector heading;
    UnitStatus status = UnitStatus::idle;
    Tick status_since = 0;
    Tick last_leap = -1; ///< When it last changed place without walking: a gate, a blink, Unstuck or a transport.
    bool submerged = false;
    std::optional<UnitIndex> carried_by;
    std::vector<UnitIndex> passengers; ///< In boarding order.
    std::vector<Order> orders;         ///< The current order first, then the queued ones.
    std::optional<Walk> walk;

    /// Searches route round standing units only. A unit that waits, turns or yields during a walk is not standing.
    bool is_standing() const { return !walk; }
    bool is_solid() const { return present && !carried_by && !submerged; }
};

/// Everything that changes during a run. It points into its `CompiledScenario`, which must outlive it.
struct State {
    Tick tick = 0;
    std::size_t layer_changes = 0; ///< How many destroy and restore orders have been given.
    std::vector<Unit> units;
    std::size_t next_order = 0;
    Tick last_change = -1; ///< When a body last moved, appeared or disappeared, or the layer changed.
    /// A counter that rises whenever routes may have become longer: when a unit comes to rest or the layer changes.
    std::uint64_t surroundings = 0;
};

enum class EventKind : std::uint8_t {
    arrived,
    partial,
    blocked,
    out_of_range,
    refused,
    stranded,
    replanned,
    unstuck,
    jumped,
    blinked,
    engaged,
    loaded,
    unloaded,
    submerged,
    surfaced,
    destroyed,
    restored,
};

inline constexpr Names<EventKind, 17> event_names{
    {"arrived", "partial", "blocked", "out_of_range", "refused", "stranded", "replanned", "unstuck", "jumped",
     "blinked", "engaged", "loaded", "unloaded", "submerged", "surfaced", "destroyed", "restored"}};

struct Event {
    Tick tick = 0;
    EventKind kind = EventKind::arrived;
    std::optional<UnitIndex> unit;
    WorldPoint at;
    std::string text; ///< A sentence.

    /// Whether the event reports a failed order or a stranded unit.
    bool is_trouble() const { return kind >= EventKind::partial && kind <= EventKind::stranded; }
};

} // namespace fairway::sim
