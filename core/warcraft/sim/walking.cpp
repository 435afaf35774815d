#include "warcraft/sim/walking.hpp"

#include "warcraft/sim/angles.hpp"
#include "warcraft/sim/planner.hpp"
#include "warcraft/sim/right_of_way.hpp"

namespace fairway::sim {
namespace {

constexpr Tick replan_interval = 10;   ///< 0.3 s.
constexpr int look_ahead_interval = 8; ///< Ticks.
constexpr int yield_duration = 10;     ///< Ticks.
constexpr int stuck_ticks = 25;        ///< Stalled ticks before a unit replaces its whole plan.
constexpr int max_wait = 80;           ///< Stalled ticks (2.4 s) before a unit gives up.
constexpr double least_progress = 1;   ///< World units.
constexpr double notable_detour = 128; ///< World units by which a new plan must differ to be worth an event.

constexpr std::array sidestep_turns{vector_of_degrees(15), vector_of_degrees(30), vector_of_degrees(45),
                                    vector_of_degrees(60), vector_of_degrees(75), vector_of_degrees(90)};

double remaining_length(const Unit& unit) {
    if (!has_leg(*unit.walk)) {
        return 0;
    }
    const Plan::Leg& leg = leg_of(*unit.walk);
    return leg.beyond + (leg.gate ? 0 : distance(unit.at, leg.to));
}

// A new plan keeps the old `least_remaining`, or a unit could seem to progress for ever by replanning. The value shifts
// with the route's length only when the surroundings have changed, or the goal has become reachable or unreachable.
void adopt(World& world, Unit& unit, std::shared_ptr<const Plan> plan) {
    Walk& walk = *unit.walk;
    const double before = remaining_length(unit);
    const std::shared_ptr<const Plan> old = std::exchange(walk.plan, std::move(plan));
    walk.leg = 0;
    const double change = remaining_length(unit) - before;
    if (!old || old->surroundings != walk.plan->surroundings || old->complete != walk.plan->complete) {
        walk.least_remaining += change;
    }
    if (old && !is_closing_in(unit) && (std::abs(change) >= notable_detour || old->complete != walk.plan->complete)) {
        world.report(unit, EventKind::replanned,
                     fmt::format("replanned: {} to go instead of {}{}", grouped(before + change), grouped(before),
                                 walk.plan->complete ? "" : ", and short of its goal"));
    }
}

/// One unit's tick of walking.
class Stride {
public:
    Stride(World& world, Unit& unit) : world_(world), unit_(unit), walk_(*unit.walk), def_(world.def_of(unit)) {
        const std::optional<Formation>& formation = unit.orders.front().formation;
        step_length_ = (formation ? formation->speed : def_.type.speed) * tick_seconds;
    }

    WalkResult take() {
        walk_.just_yielded = walk_.yield_ticks > 0;
        if (walk_.just_yielded) {
            give_way();
        } else if (has_leg(walk_)) {
            follow_plan();
        }
        return has_leg(walk_) ? judge_progress() : conclude();
    }

private:
    void follow_plan() {
        drop_waypoint_if_passed();
        if (leg_of(walk_).gate) {
            jump();
            return;
        }
        excused_ = !turn_towards(leg_of(walk_).to);
        if (excused_) {
            return;
        }
        if (try_step_along_leg()) {
            // A unit this far behind its best has yielded to others. Regaining that ground does not count as stalling.
            excused_ = remaining_length(unit_) > walk_.least_remaining + yield_duration * step_length_ / 2;
            return;
        }
        if (reconsider()) {
            if (!has_leg(walk_) || leg_of(walk_).gate || (faces(leg_of(walk_).to) && try_step_along_leg())) {
                return;
            }
            excused_ = is_free(step_towards(leg_of(walk_).to));
        }
        if (!excused_) {
            steer_round(step_towards(leg_of(walk_).to));
        }
    }

    void drop_waypoint_if_passed() {
        const std::vector<Plan::Leg>& legs = walk_.plan->legs;
        // Testing a long line is slow, so a distant waypoint is tested only once every few ticks.
        const bool due = (world_.tick() + unit_.index) % look_ahead_interval == 0 ||
                         distance(unit_.at, legs[walk_.leg].to) < look_ahead_interval * step_length_;
        if (due && walk_.leg + 1 < legs.size() && !legs[walk_.leg].gate && !legs[walk_.leg + 1].gate &&
            is_open_to(legs[walk_.leg + 1].to)) {
            ++walk_.leg;
        }
    }

    /// Considers replanning after a failed step, and returns whether the plan is new. Searches see only the map and
    /// standing bodies, so a search rarely helps while those leave the line to the waypoint clear. A stuck unit replans
    /// anyway, because it may have been jostled past its waypoint and be pressing back against the crowd.
    bool reconsider() {
        if (world_.tick() - std::max(walk_.plan->made, walk_.last_replan_check) < replan_interval) {
            return false;
        }
        walk_.last_replan_check = world_.tick();
        const bool stuck = walk_.stalled_ticks >= stuck_ticks && world_.tick() - walk_.plan->made >= stuck_ticks;
        if (!stuck && is_open_to(leg_of(walk_).to)) {
            return false;
        }
        const bool rest_is_good = !stuck && walk_.leg + 1 < walk_.plan->legs.size() && !is_closing_in(unit_);
        auto plan = rest_is_good ? rejoin_plan(world_, unit_, *walk_.plan, walk_.leg) : nullptr;
        adopt(world_, unit_, plan ? std::move(plan) : make_plan(world_, unit_, walk_.destination));
        return true;
    }

    bool is_open_to(WorldPoint point) const {
        return world_.nav_grid(unit_).is_clear(unit_.at, point) &&
               !world_.would_hit(world_.body(unit_), point, Among::standing);
    }

    void jump() {
        const Plan::Leg leg = leg_of(walk_);
        const warcraft::Object& gate = world_.layer().objects()[*leg.gate];
        const std::optional<WorldPoint> landing = world_.room_near(unit_, *gate.gate->destination);
        if (!landing) {
            return;
        }
        world_.leap_to(unit_, *landing);
        world_.report(unit_, EventKind::jumped, "came through " + gate.label());
        walk_.gates_taken.push_back(*leg.gate);
        ++walk_.leg;
        if (*landing != leg.to) {
            replan(world_, unit_);
        }
    }

    bool faces(WorldPoint point) const {
        const WorldVector wanted = direction(point - unit_.at);
        return point == unit_.at || unit_.heading == wanted || dot(unit_.heading, wanted) > def_.advance_cosine;
    }

    /// Returns whether the unit then faces `point` well enough to advance.
    bool turn_towards(WorldPoint point) {
        const WorldVector wanted = direction(point - unit_.at);
        const WorldVector turn = def_.turn_per_tick;
        if (point != unit_.at) {
            if (dot(unit_.heading, wanted) >= turn.x) {
                unit_.heading = wanted;
            } else {
                const bool turns_left = cross(unit_.heading, wanted) >= 0;
                unit_.heading = direction(turned(unit_.heading, turns_left ? turn : mirrored(turn)));
            }
        }
        return faces(point);
    }

    WorldPoint step_towards(WorldPoint point) const {
        return distance(unit_.at, point) <= step_length_ ? point
                                                         : unit_.at + direction(point - unit_.at) * step_length_;
    }

    bool is_free(WorldPoint to) const {
        return world_.nav_grid(unit_).is_clear(unit_.at, to) && !world_.would_hit(world_.body(unit_), to, Among::all);
    }

    bool try_step(WorldPoint to) {
        const bool free = is_free(to);
        if (free) {
            world_.step_to(unit_, to);
        }
        return free;
    }

    bool try_step_along_leg() {
        const WorldPoint waypoint = leg_of(walk_).to;
        const bool stepped = try_step(step_towards(waypoint));
        if (stepped && unit_.at == waypoint) {
            ++walk_.leg;
        }
        return stepped;
    }

    void give_way() {
        --walk_.yield_ticks;
        held_by(UnitOrObject::unit(walk_.yield_to));
        const WorldPoint away = unit_.at + direction(unit_.at - world_.unit(walk_.yield_to).at) * step_length_;
        if (!try_step(away)) {
            steer_round(away);
        }
    }

    /// After the step to `wanted` has failed: asks those in its way to yield, and tries ever wider headings.
    void steer_round(WorldPoint wanted) {
        const Body mover = world_.body(unit_);
        std::vector<Body> neighbours;
        neighbours.reserve(16);
        world_.bodies().near(unit_.at, unit_.at, mover.radius + step_length_, [&](const Body& other) {
            const double reach = mover.radius + other.radius + step_length_;
            if (dot(other.at - mover.at, other.at - mover.at) <= reach * reach && mover.collides_with(other) &&
                std::ranges::count(neighbours, other.owner, &Body::owner) == 0) {
                neighbours.push_back(other);
            }
        });
        std::ranges::sort(neighbours, std::greater{}, &Body::owner);
        for (const Body& other : neighbours) {
            if (mover.would_hit(other, wanted)) {
                walk_.last_in_the_way = other.owner;
                held_by(other.owner);
                ask_to_yield(other.owner);
            }
        }
        const WorldVector step = direction(wanted - unit_.at) * step_length_;
        const auto sidestep = [&](WorldVector turn) {
            const WorldPoint to = unit_.at + turned(step, turn);
            const bool free =
                std::ranges::none_of(neighbours, [&](const Body& other) { return mover.would_hit(other, to); }) &&
                world_.nav_grid(unit_).is_clear(unit_.at, to);
            if (free) {
                world_.step_to(unit_, to);
            }
            return free;
        };
        for (const WorldVector turn : sidestep_turns) {
            if (sidestep(turn) || sidestep(mirrored(turn))) {
                return;
            }
        }
    }

    /// A unit that waits in a queue keeps waiting for as long as the unit ahead does.
    void held_by(UnitOrObject other) {
        if (!world_.is_standing(other)) {
            walk_.stalled_ticks = std::min(walk_.stalled_ticks, world_.unit(other.index).walk->stalled_ticks);
        }
    }

    void ask_to_yield(UnitOrObject blocker) const {
        if (world_.is_standing(blocker)) {
            return;
        }
        Unit& other = world_.unit(blocker.index);
        Walk& walk = *other.walk;
        if (walk.yield_ticks == 0 && !walk.just_yielded && must_give_way(world_, other, unit_)) {
            walk.yield_ticks = yield_duration;
            walk.yield_to = unit_.index;
        }
    }

    WalkResult judge_progress() {
        const double remaining = remaining_length(unit_);
        if (remaining <= walk_.least_remaining - least_progress) {
            walk_.least_remaining = remaining;
            walk_.last_progress = world_.tick();
            walk_.stalled_ticks = 0;
        } else if (!excused_) {
            ++walk_.stalled_ticks;
        }
        const bool hopeless = walk_.stalled_ticks >= max_wait || world_.tick() - walk_.last_progress >= longest_wait;
        return hopeless ? WalkResult::gave_up : WalkResult::under_way;
    }

    /// The unit that made a plan partial may have left since, so this unit replans once more before it stops.
    WalkResult conclude() {
        if (!walk_.plan->complete && !walk_.plan->is_lost && walk_.plan->made != world_.tick()) {
            replan(world_, unit_);
        }
        if (has_leg(walk_)) {
            return judge_progress();
        }
        return walk_.plan->complete ? WalkResult::reached : WalkResult::stopped_short;
    }

    World& world_;
    Unit& unit_;
    Walk& walk_;
    const UnitDef& def_;
    double step_length_ = 0;
    /// This tick does not count as stalled, because the unit spent it turning or regaining ground.
    bool excused_ = false;
};

} // namespace

void set_off(World& world, Unit& unit, Destination destination) {
    world.start_walk(unit, {.destination = std::move(destination), .last_progress = world.tick()});
    world.set_status(unit, UnitStatus::moving);
}

WalkResult advance(World& world, Unit& unit) {
    if (!unit.walk->plan) {
        replan(world, unit);
    }
    return Stride(world, unit).take();
}

void replan(World& world, Unit& unit) {
    adopt(world, unit, make_plan(world, unit, unit.walk->destination));
}

} // namespace fairway::sim
