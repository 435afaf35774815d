#pragma once

#include "warcraft/sim/standing_bodies.hpp"
#include "warcraft/sim/state.hpp"

namespace fairway::sim {

/// Which bodies a test is made against.
enum class Among : std::uint8_t { standing, all };

/// A state together with the spatial indexes of its bodies. Orders read and change the state through this class, which
/// keeps the indexes up to date.
class World {
public:
    /// `compiled` must outlive the world.
    World(const CompiledScenario& compiled, State state);

    const CompiledScenario& compiled() const { return *compiled_; }
    const State& state() const { return state_; }
    State& state() { return state_; }
    Tick tick() const { return state_.tick; }
    const warcraft::StaticLayer& layer() const { return *layer_; }
    const warcraft::LayerPointer& shared_layer() const { return layer_; }

    Unit& unit(UnitIndex index) { return state_.units[index]; }
    const Unit& unit(UnitIndex index) const { return state_.units[index]; }
    const UnitDef& def_of(const Unit& unit) const { return compiled_->units[unit.index]; }
    const warcraft::NavGrid& nav_grid(const Unit& unit) const;
    /// For sentences: a unit's id, or an object's name and place.
    std::string label(UnitOrObject which) const;

    Body body(const Unit& unit) const {
        return {UnitOrObject::unit(unit.index), unit.at, def_of(unit).policy.radius, def_of(unit).policy.domains};
    }
    const BodyIndex& bodies(Among among = Among::all) const {
        return among == Among::all ? bodies_ : standing_.index();
    }
    const StandingBodies& standing() const { return standing_; }
    bool is_standing(UnitOrObject which) const { return !which.is_unit() || unit(which.index).is_standing(); }
    /// Whether `mover` would hit any body while moving to `to`.
    bool would_hit(const Body& mover, WorldPoint to, Among among) const;
    /// Of the bodies that `mover` would hit while moving to `to`, the owner that comes first: units in creation order,
    /// then structures.
    std::optional<UnitOrObject> first_hit(const Body& mover, WorldPoint to, Among among) const;
    /// Whether `unit` could be at `point`: on a legal node, and clear of other circles.
    bool has_room(const Unit& unit, WorldPoint point, Among among) const;
    /// Runs Unstuck from `wanted`, avoiding other bodies as well as illegal nodes.
    std::optional<WorldPoint> room_near(const Unit& unit, WorldPoint wanted, Among among = Among::all) const;

    /// Applies `change` and updates the indexes. Use it for every change to a unit's position or to whether it is
    /// solid.
    template <typename Change>
    void change_body(Unit& unit, const Change& change) {
        remove_from_indexes(unit);
        change(unit);
        add_to_indexes(unit);
        state_.last_change = state_.tick;
    }
    /// These two move the unit with its passengers. `leap_to` also records the move as a teleport.
    void step_to(Unit& unit, WorldPoint point);
    void leap_to(Unit& unit, WorldPoint point);

    /// Moves on to the next layer of the run, in which `object` has been destroyed or restored.
    void change_layer(warcraft::ObjectIndex object);
    void set_status(Unit& unit, UnitStatus status) const;
    /// From now on the unit is not standing.
    void start_walk(Unit& unit, Walk walk);
    /// Ends the unit's walk, if it has one, so that others route round it.
    void come_to_rest(Unit& unit);

    /// `predicate` completes a sentence that starts with the unit's id.
    void report(const Unit& unit, EventKind kind, std::string_view predicate);
    std::vector<Event>& events() { return events_; }
    const std::vector<Event>& events() const { return events_; }

private:
    /// A unit is removed from the indexes before its body changes, and added again afterwards.
    void remove_from_indexes(const Unit& unit);
    void add_to_indexes(const Unit& unit);
    /// Does nothing for an object that has no body.
    void add_structure(warcraft::ObjectIndex object);

    const CompiledScenario* compiled_;
    State state_;
    warcraft::LayerPointer layer_;
    BodyIndex bodies_;
    /// The standing bodies alone, so that a moving crowd does not slow down route searches.
    StandingBodies standing_;
    mutable std::vector<std::shared_ptr<const warcraft::NavGrid>> nav_grids_; ///< By unit, filled on first use.
    std::vector<Event> events_;
};

} // namespace fairway::sim
